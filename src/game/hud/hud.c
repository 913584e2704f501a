#include "game/hud/hud.h"

#include "base/translate.h"
#include "game/hud/numbers.h"
#include "ui/menu_style.h"

enum {
    ICON_GAP = 4,
    KEY_MARGIN = 2,
    KEYS_A_ROW = 4,
    PROGRESS_HEIGHT = 4,
    CAPTION_WIDTH = 300,
    BANNER_WIDTH = 400
};

/* All digits count as the widest, so that a running number does not shake its plate. */
static int counter_width(const font *f, short_text value)
{
    for (char *at = value.text; *at != '\0'; at++) {
        if (SDL_isdigit(*at)) {
            *at = '0';
        }
    }
    const font_face face = menu_bold(MENU_TEXT, ALIGN_LEFT).face;
    return 2 * HUD_MARGIN + ICON_PIXELS + ICON_GAP + font_width(f, face, value.text);
}

typedef struct counter {
    scene_icon icon;
    short_text value;
    SDL_Color colour;
    int32_t variant; /* of the icon */
} counter;

/* Returns where the next one in its row goes. */
static int draw_counter(graphics *g, int x, int y, counter shown)
{
    const SDL_Rect plate = {x, y, counter_width(g->font, shown.value), HUD_PLATE_HEIGHT};
    draw_plate(g->list, plate);
    graphics_icon_variant(g, shown.icon, shown.variant, x + HUD_MARGIN - 1,
                          y + (plate.h - ICON_PIXELS) / 2);
    draw_text(g->list, x + HUD_MARGIN + ICON_PIXELS + ICON_GAP, y + 3,
              menu_bold(shown.colour, ALIGN_LEFT), shown.value.text);
    return x + plate.w + ICON_GAP;
}

/* In short rows, which leave the middle free for the caption. */
static void draw_keys(graphics *g, int x, const cy_state *state)
{
    int count = 0;
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        if (state_has_key(state, channel)) {
            graphics_icon_variant(g, ICON_KEY, channel,
                                  x + ICON_GAP + count % KEYS_A_ROW * TILE_PIXELS,
                                  HUD_EDGE + KEY_MARGIN + count / KEYS_A_ROW * TILE_PIXELS);
            count++;
        }
    }
    if (count > 0) {
        const int rows = (count + KEYS_A_ROW - 1) / KEYS_A_ROW;
        draw_plate(g->list,
                   (SDL_Rect){x, HUD_EDGE, int_min(count, KEYS_A_ROW) * TILE_PIXELS + 2 * ICON_GAP,
                              rows * TILE_PIXELS + 2 * KEY_MARGIN});
    }
}

/* The time left of each timed switch, in a column that ends at x. Returns the y below it. */
static int draw_switch_timers(graphics *g, int x, const cy_state *state)
{
    int y = HUD_EDGE;
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        const uint32_t ticks = state_flip_ticks_left(state, channel);
        if (ticks > 0) {
            const short_text left = format_countdown(ticks);
            draw_counter(g, x - counter_width(g->font, left), y,
                         (counter){ICON_CHANNEL, left,
                                   ticks <= CY_TICK_RATE ? MENU_ACCENT : MENU_TEXT, channel});
            y += HUD_PLATE_HEIGHT + 2;
        }
    }
    return y;
}

int hud_draw_counters(graphics *g, const cy_world *world, const cy_state *state)
{
    const run_status status = state_status(state);
    int x = HUD_EDGE;
    if (world->coin_count > 0) {
        x = draw_counter(
            g, x, HUD_EDGE,
            (counter){ICON_COIN, format_fraction(status.coins, world->coin_count),
                      .colour = status.coins == world->coin_count ? MENU_GOLD : MENU_TEXT});
    }
    if (status.deaths > 0) {
        x = draw_counter(g, x, HUD_EDGE,
                         (counter){ICON_SKULL, format_count(status.deaths), .colour = MENU_TEXT});
    }
    draw_keys(g, x, state);

    const short_text time = format_time(cy_state_tick(state));
    x = CANVAS_WIDTH - HUD_EDGE - counter_width(g->font, time);
    draw_counter(g, x, HUD_EDGE,
                 (counter){ICON_CLOCK, time,
                           .colour = status.phase == PHASE_FINISHED ? MENU_GOLD : MENU_TEXT});
    return int_max(draw_switch_timers(g, x - ICON_GAP, state), HUD_EDGE + HUD_PLATE_HEIGHT + 2);
}

static SDL_Rect centred(int y, int width, int height)
{
    return (SDL_Rect){(CANVAS_WIDTH - width) / 2, y, width, height};
}

void hud_draw_caption(draw_list *list, const char *text)
{
    const text_style style = menu_bold(MENU_GOLD, ALIGN_CENTRE);
    const int width = int_min(font_width(list->font, style.face, text), CAPTION_WIDTH);
    draw_plate(list, centred(HUD_EDGE, width + 4 * HUD_MARGIN, HUD_PLATE_HEIGHT));
    draw_label(list, centred(HUD_EDGE + 1, width, HUD_PLATE_HEIGHT), style, text);
}

void hud_draw_badges(draw_list *list, const devices *input, hud_badges shown)
{
    const struct {
        bool applies;
        const char *text;
        SDL_Color colour;
    } badges[] = {
        {shown.warnings.feel_is_changed, tr("Not the level's feel"), MENU_GOLD},
        {shown.warnings.sets_no_time, tr("This run sets no time"), MENU_GOLD},
        {shown.is_demonstration, tr("The playtester is playing: {move} to take over"), MENU_TEXT},
        {shown.grab_is_on, tr("{grab} Grab is on"), MENU_TEXT},
    };
    int widths[SDL_arraysize(badges)] = {0};
    int total = -ICON_GAP;
    for (size_t i = 0; i < SDL_arraysize(badges); i++) {
        if (badges[i].applies) {
            widths[i] =
                prompt_measure(list->font, input, badges[i].text, CAPTION_WIDTH).x + 2 * HUD_MARGIN;
            total += widths[i] + ICON_GAP;
        }
    }
    SDL_Rect plate = centred(HUD_EDGE + (shown.below_caption ? HUD_PLATE_HEIGHT + ICON_GAP : 0),
                             total, HUD_PLATE_HEIGHT);
    for (size_t i = 0; i < SDL_arraysize(badges); i++) {
        if (badges[i].applies) {
            plate.w = widths[i];
            draw_plate(list, plate);
            prompt_draw(list, input, badges[i].text, CAPTION_WIDTH,
                        (SDL_Point){plate.x + plate.w / 2, plate.y + 2}, badges[i].colour);
            plate.x += plate.w + ICON_GAP;
        }
    }
}

void hud_draw_restart_progress(draw_list *list, const devices *input, double share)
{
    const char *text = tr("Hold {restart} to restart the level");
    const int width = prompt_measure(list->font, input, text, BANNER_WIDTH).x;
    const SDL_Rect panel = centred(CANVAS_HEIGHT / 4, width + 2 * DIALOG_PADDING,
                                   PROMPT_LINE_HEIGHT + PROGRESS_HEIGHT + 3 * HUD_MARGIN);
    SDL_Rect bar =
        centred(panel.y + panel.h - HUD_MARGIN - PROGRESS_HEIGHT - 2, width, PROGRESS_HEIGHT);
    draw_panel(list, panel);
    prompt_draw(list, input, text, BANNER_WIDTH,
                (SDL_Point){CANVAS_WIDTH / 2, panel.y + HUD_MARGIN}, MENU_TEXT);
    draw_fill(list, bar, MENU_WELL);
    bar.w = (int)(width * share);
    draw_fill(list, bar, MENU_GOLD);
}

void hud_draw_pause_button(draw_list *list)
{
    const SDL_Rect button = HUD_PAUSE_BUTTON;
    draw_plate(list, button);
    draw_fill(list, (SDL_Rect){button.x + 6, button.y + 5, 3, 10}, MENU_TEXT);
    draw_fill(list, (SDL_Rect){button.x + 11, button.y + 5, 3, 10}, MENU_TEXT);
}

static int banner_height(const font *f, const devices *input, const char *prompt)
{
    return prompt_measure(f, input, prompt, BANNER_WIDTH).y + PROMPT_LINE_HEIGHT + 2 * HUD_MARGIN;
}

SDL_Point hud_draw_banner_at(draw_list *list, const devices *input, const char *heading,
                             const char *prompt, int y)
{
    const text_style style = menu_bold(MENU_GOLD, ALIGN_CENTRE);
    const int heading_width = font_width(list->font, style.face, heading);
    const int width =
        int_max(prompt_measure(list->font, input, prompt, BANNER_WIDTH).x, heading_width);
    draw_panel(list,
               centred(y, width + 2 * DIALOG_PADDING, banner_height(list->font, input, prompt)));
    draw_text(list, CANVAS_WIDTH / 2, y + HUD_MARGIN, style, heading);
    prompt_draw(list, input, prompt, BANNER_WIDTH,
                (SDL_Point){CANVAS_WIDTH / 2, y + HUD_MARGIN + PROMPT_LINE_HEIGHT - 1}, MENU_TEXT);
    return (SDL_Point){(CANVAS_WIDTH - heading_width) / 2, y + HUD_MARGIN};
}

void hud_draw_banner(draw_list *list, const devices *input, const char *heading, const char *prompt)
{
    hud_draw_banner_at(list, input, heading, prompt,
                       CANVAS_HEIGHT - 8 - banner_height(list->font, input, prompt));
}
