#include "game/hud/hud.h"

#include "ui/menu_style.h"

enum {
    EDGE = 6,
    PLATE_HEIGHT = 20,
    MARGIN = 6,
    ICON_GAP = 4,
    CAPTION_WIDTH = 300,
    BANNER_WIDTH = 400,
    NOTICE_WIDTH = 480
};

/* All digits count as the widest, so that a running number does not shake its plate. */
static int counter_width(const font *f, short_text value)
{
    for (char *at = value.text; *at != '\0'; at++) {
        if (SDL_isdigit(*at)) {
            *at = '0';
        }
    }
    const font_face face = look_bold(LOOK_TEXT, ALIGN_LEFT).face;
    return 2 * MARGIN + ICON_PIXELS + ICON_GAP + font_width(f, face, value.text);
}

/* Returns where the next one goes. */
static int draw_counter(graphics *g, int x, scene_icon icon, short_text value, SDL_Color colour)
{
    const SDL_Rect plate = {x, EDGE, counter_width(g->font, value), PLATE_HEIGHT};
    look_plate(g->list, plate);
    graphics_icon(g, icon, x + MARGIN - 1, plate.y + (plate.h - ICON_PIXELS) / 2);
    draw_text(g->list, x + MARGIN + ICON_PIXELS + ICON_GAP, plate.y + 3,
              look_bold(colour, ALIGN_LEFT), value.text);
    return x + plate.w + ICON_GAP;
}

void hud_draw_counters(graphics *g, const cy_world *world, const cy_state *state)
{
    int x = EDGE;
    if (world->coin_count > 0) {
        x = draw_counter(g, x, ICON_COIN, text_of_share(state->coins, world->coin_count),
                         state->coins == world->coin_count ? LOOK_GOLD : LOOK_TEXT);
    }
    if (state->deaths > 0) {
        draw_counter(g, x, ICON_SKULL, text_of_count(state->deaths), LOOK_TEXT);
    }
    const short_text time = text_of_ticks(state->tick);
    draw_counter(g, CANVAS_WIDTH - EDGE - counter_width(g->font, time), ICON_CLOCK, time,
                 state->phase == PHASE_FINISHED ? LOOK_GOLD : LOOK_TEXT);
}

static SDL_Rect centred(int y, int width, int height)
{
    return (SDL_Rect){(CANVAS_WIDTH - width) / 2, y, width, height};
}

void hud_draw_caption(draw_list *list, const char *text)
{
    const text_style style = look_bold(LOOK_GOLD, ALIGN_CENTRE);
    const int width = int_min(font_width(list->font, style.face, text), CAPTION_WIDTH);
    look_plate(list, centred(EDGE, width + 4 * MARGIN, PLATE_HEIGHT));
    draw_label(list, centred(EDGE + 1, width, PLATE_HEIGHT), style, text);
}

void hud_draw_pause_button(draw_list *list)
{
    const SDL_Rect button = HUD_PAUSE_BUTTON;
    look_plate(list, button);
    draw_fill(list, (SDL_Rect){button.x + 6, button.y + 5, 3, 10}, LOOK_TEXT);
    draw_fill(list, (SDL_Rect){button.x + 11, button.y + 5, 3, 10}, LOOK_TEXT);
}

void hud_draw_banner(draw_list *list, const devices *input, const char *heading, const char *prompt)
{
    const text_style style = look_bold(LOOK_GOLD, ALIGN_CENTRE);
    const SDL_Point size = prompt_measure(list->font, input, prompt, BANNER_WIDTH);
    const int width = int_max(size.x, font_width(list->font, style.face, heading));
    const int height = size.y + PROMPT_LINE_HEIGHT + 2 * MARGIN;
    const SDL_Rect panel = centred(CANVAS_HEIGHT - 8 - height, width + 2 * LOOK_PADDING, height);
    look_panel(list, panel);
    draw_text(list, CANVAS_WIDTH / 2, panel.y + MARGIN, style, heading);
    prompt_draw(list, input, prompt, BANNER_WIDTH,
                (SDL_Point){CANVAS_WIDTH / 2, panel.y + MARGIN + PROMPT_LINE_HEIGHT - 1},
                LOOK_TEXT);
}

void hud_draw_notice(draw_list *list, const char *text)
{
    const text_style style = look_text(LOOK_TEXT, ALIGN_LEFT);
    const SDL_Point size = font_measure(list->font, style.face, text, NOTICE_WIDTH);
    const SDL_Rect panel = centred(30, size.x + 2 * LOOK_PADDING + MARGIN, size.y + 2 * MARGIN);
    look_panel(list, panel);
    draw_fill(list, (SDL_Rect){panel.x + MARGIN, panel.y + MARGIN, 3, size.y}, LOOK_ACCENT);
    draw_paragraph(list, panel.x + LOOK_PADDING + MARGIN, panel.y + MARGIN, NOTICE_WIDTH, style,
                   text);
}
