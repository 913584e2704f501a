#include "game/hud/hud.h"

#include "game/hud/numbers.h"
#include "ui/menu_style.h"

enum {
    EDGE = 6,
    PLATE_HEIGHT = 20,
    MARGIN = 6,
    ICON_GAP = 4,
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
    return 2 * MARGIN + ICON_PIXELS + ICON_GAP + font_width(f, face, value.text);
}

/* Returns where the next one goes. */
static int draw_counter(graphics *g, int x, scene_icon icon, short_text value, SDL_Color colour)
{
    const SDL_Rect plate = {x, EDGE, counter_width(g->font, value), PLATE_HEIGHT};
    draw_plate(g->list, plate);
    graphics_icon(g, icon, x + MARGIN - 1, plate.y + (plate.h - ICON_PIXELS) / 2);
    draw_text(g->list, x + MARGIN + ICON_PIXELS + ICON_GAP, plate.y + 3,
              menu_bold(colour, ALIGN_LEFT), value.text);
    return x + plate.w + ICON_GAP;
}

void hud_draw_counters(graphics *g, const cy_world *world, const cy_state *state)
{
    int x = EDGE;
    if (world->coin_count > 0) {
        x = draw_counter(g, x, ICON_COIN,
                         format_fraction(state_status(state).coins, world->coin_count),
                         state_status(state).coins == world->coin_count ? MENU_GOLD : MENU_TEXT);
    }
    if (state_status(state).deaths > 0) {
        draw_counter(g, x, ICON_SKULL, format_count(state_status(state).deaths), MENU_TEXT);
    }
    const short_text time = format_time(cy_state_tick(state));
    draw_counter(g, CANVAS_WIDTH - EDGE - counter_width(g->font, time), ICON_CLOCK, time,
                 state_phase(state) == PHASE_FINISHED ? MENU_GOLD : MENU_TEXT);
}

static SDL_Rect centred(int y, int width, int height)
{
    return (SDL_Rect){(CANVAS_WIDTH - width) / 2, y, width, height};
}

void hud_draw_caption(draw_list *list, const char *text)
{
    const text_style style = menu_bold(MENU_GOLD, ALIGN_CENTRE);
    const int width = int_min(font_width(list->font, style.face, text), CAPTION_WIDTH);
    draw_plate(list, centred(EDGE, width + 4 * MARGIN, PLATE_HEIGHT));
    draw_label(list, centred(EDGE + 1, width, PLATE_HEIGHT), style, text);
}

void hud_draw_badges(draw_list *list, const devices *input, hud_badges shown)
{
    const struct {
        bool applies;
        const char *text;
        SDL_Color colour;
    } badges[] = {
        {shown.warnings.feel_is_changed, "Not the level's feel", MENU_GOLD},
        {shown.warnings.sets_no_time, "This run sets no time", MENU_GOLD},
        {shown.grab_is_on, "{grab} Grab is on", MENU_TEXT},
    };
    int widths[SDL_arraysize(badges)] = {0};
    int total = -ICON_GAP;
    for (size_t i = 0; i < SDL_arraysize(badges); i++) {
        if (badges[i].applies) {
            widths[i] =
                prompt_measure(list->font, input, badges[i].text, CAPTION_WIDTH).x + 2 * MARGIN;
            total += widths[i] + ICON_GAP;
        }
    }
    SDL_Rect plate =
        centred(EDGE + (shown.below_caption ? PLATE_HEIGHT + ICON_GAP : 0), total, PLATE_HEIGHT);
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
    static const char text[] = "Hold {restart} to restart the level";
    const int width = prompt_measure(list->font, input, text, BANNER_WIDTH).x;
    const SDL_Rect panel = centred(CANVAS_HEIGHT / 4, width + 2 * DIALOG_PADDING,
                                   PROMPT_LINE_HEIGHT + PROGRESS_HEIGHT + 3 * MARGIN);
    SDL_Rect bar =
        centred(panel.y + panel.h - MARGIN - PROGRESS_HEIGHT - 2, width, PROGRESS_HEIGHT);
    draw_panel(list, panel);
    prompt_draw(list, input, text, BANNER_WIDTH, (SDL_Point){CANVAS_WIDTH / 2, panel.y + MARGIN},
                MENU_TEXT);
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

void hud_draw_banner(draw_list *list, const devices *input, const char *heading, const char *prompt)
{
    const text_style style = menu_bold(MENU_GOLD, ALIGN_CENTRE);
    const SDL_Point size = prompt_measure(list->font, input, prompt, BANNER_WIDTH);
    const int width = int_max(size.x, font_width(list->font, style.face, heading));
    const int height = size.y + PROMPT_LINE_HEIGHT + 2 * MARGIN;
    const SDL_Rect panel = centred(CANVAS_HEIGHT - 8 - height, width + 2 * DIALOG_PADDING, height);
    draw_panel(list, panel);
    draw_text(list, CANVAS_WIDTH / 2, panel.y + MARGIN, style, heading);
    prompt_draw(list, input, prompt, BANNER_WIDTH,
                (SDL_Point){CANVAS_WIDTH / 2, panel.y + MARGIN + PROMPT_LINE_HEIGHT - 1},
                MENU_TEXT);
}
