#include "game/hud/signs.h"

#include "base/translate.h"
#include "ui/menu_style.h"

enum {
    REACH_SIDEWAYS = 3 * CY_ONE, /* round a sign */
    REACH_UPWARDS = 3 * CY_ONE,
    REACH_DOWNWARDS = CY_ONE,

    LINGER_TICKS = CY_TICK_RATE * 3 / 2,

    TEXT_WIDTH = 230,
    MARGIN_X = 9,
    MARGIN_Y = 5,
    TAIL = 5,
    CLEARANCE = 22, /* between the sign and its bubble, for the character's head */
    HUD_HEIGHT = 28,
    EDGE = 4
};

static int32_t sign_in_reach(const level *lvl, const cy_state *state)
{
    const box body = player_box(state_player(state));
    const cy_vec middle = box_middle(body);
    const entity_list nearby = world_entities_near(lvl->world, state_feet(state));
    int32_t nearest = NO_ENTITY;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < nearby.count; i++) {
        const int32_t entity = nearby.items[i];
        const char *text = lvl->entities[entity].text;
        const box sign = world_entity_box(lvl->world, entity, cy_state_tick(state));
        const box reach = {sign.left - REACH_SIDEWAYS, sign.top - REACH_UPWARDS,
                           sign.right + REACH_SIDEWAYS, sign.bottom + REACH_DOWNWARDS};
        if (text == NULL || text[0] == '\0' || !box_overlaps(body, reach)) {
            continue;
        }
        const int64_t distance = (int64_t)int_abs(box_middle(sign).x - middle.x) +
                                 int_abs(box_middle(sign).y - middle.y);
        if (distance < least) {
            least = distance;
            nearest = entity;
        }
    }
    return nearest;
}

sign_bubble sign_bubble_tick(sign_bubble before, const level *lvl, const cy_state *state)
{
    if (state_phase(state) != PHASE_ALIVE) {
        return (sign_bubble){0};
    }
    const int32_t entity = sign_in_reach(lvl, state);
    return entity != NO_ENTITY ? (sign_bubble){entity, LINGER_TICKS}
                               : (sign_bubble){before.entity, int_max(before.ticks_left - 1, 0)};
}

/* The narrowest column that needs no more lines, so that no word is left alone on the last. */
static int balanced_width(const font *f, const devices *input, const char *text)
{
    const SDL_Point loosest = prompt_measure(f, input, text, TEXT_WIDTH);
    const int lines = loosest.y / PROMPT_LINE_HEIGHT;
    if (lines == 1 || lines == PROMPT_MAX_LINES) {
        return TEXT_WIDTH;
    }
    int enough = TEXT_WIDTH;
    int too_narrow = TEXT_WIDTH / 2;
    while (enough - too_narrow > MARGIN_X) {
        const int middle = (enough + too_narrow) / 2;
        const bool fits = prompt_measure(f, input, text, middle).y == loosest.y;
        enough = fits ? middle : enough;
        too_narrow = fits ? too_narrow : middle;
    }
    return enough;
}

static void draw_bubble(draw_list *list, SDL_Rect bubble, SDL_Point sign, int opacity)
{
    const SDL_Color fill = colour_with_alpha(MENU_INK, opacity);
    const int bottom = bubble.y + bubble.h;
    const int tip = int_clamp(sign.x, bubble.x + 2 * TAIL, bubble.x + bubble.w - 2 * TAIL);
    draw_rounded(list, bubble, 2, fill);
    for (int row = 0; row < TAIL && bottom + TAIL <= sign.y; row++) {
        const int half = TAIL - row;
        draw_fill(list, (SDL_Rect){tip - half, bottom + row, 2 * half, 1}, fill);
    }
}

void sign_bubble_draw(draw_list *list, const devices *input, sign_bubble sign_shown,
                      const level *lvl, const cy_state *state, const viewport *view, bool at_bottom,
                      int bottom)
{
    if (sign_shown.ticks_left == 0) {
        return;
    }
    const char *text = tr_in("level", lvl->entities[sign_shown.entity].text);
    const box sign = world_entity_box(lvl->world, sign_shown.entity, cy_state_tick(state));
    const cy_vec board = {box_middle(sign).x, sign.bottom - CY_ONE};
    const SDL_Point top = viewport_pixel(view, vec2_of(board));
    const int width = balanced_width(list->font, input, text);
    const SDL_Point size = prompt_measure(list->font, input, text, width);
    SDL_Rect bubble = {.w = size.x + 2 * MARGIN_X, .h = size.y + 2 * MARGIN_Y};
    bubble.x = int_clamp(top.x - bubble.w / 2, EDGE, view->area.w - bubble.w - EDGE);
    const int lowest = bottom - bubble.h - EDGE;
    bubble.y = at_bottom ? lowest : int_clamp(top.y - CLEARANCE - bubble.h, HUD_HEIGHT, lowest);

    /* It thins while the character is behind it. */
    const SDL_Point middle =
        viewport_pixel(view, vec2_of(box_middle(player_box(state_player(state)))));
    const SDL_Rect cover = rect_inset(bubble, -TILE_PIXELS / 2, -TILE_PIXELS / 2);
    draw_bubble(list, bubble, top, SDL_PointInRect(&middle, &cover) ? 110 : 215);
    prompt_draw(list, input, text, width, (SDL_Point){bubble.x + bubble.w / 2, bubble.y + MARGIN_Y},
                MENU_TEXT);
}
