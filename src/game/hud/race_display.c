#include "game/hud/race_display.h"

#include "base/translate.h"
#include "game/hud/hud.h"
#include "game/hud/numbers.h"
#include "ui/canvas.h"
#include "ui/menu_style.h"

enum {
    NAME_TICKS = 4 * CY_TICK_RATE, /* from a run's start */
    NAME_RISE = 38                 /* from the ghost's feet to the top of its name */
};

static const SDL_Color behind_colour = {255, 142, 134, 255};

static const char *name_of(ghost_choice which)
{
    return tr(which == GHOST_PAR ? "Par" : "Best");
}

static void draw_figure(draw_list *list, int y, ghost_choice which, short_text figure,
                        text_style style)
{
    const text_style name_style = menu_text(ghost_colour(which), ALIGN_LEFT);
    const int width = font_width(list->font, name_style.face, name_of(which)) +
                      font_width(list->font, style.face, figure.text) + 3 * HUD_MARGIN;
    const SDL_Rect plate = {CANVAS_WIDTH - HUD_EDGE - width, y, width, HUD_PLATE_HEIGHT};
    draw_plate(list, plate);
    draw_text(list, plate.x + HUD_MARGIN, y + 3, name_style, name_of(which));
    draw_text(list, plate.x + plate.w - HUD_MARGIN, y + 3, style, figure.text);
}

static void draw_name(draw_list *list, ghost_sighting seen, const viewport *view)
{
    text_style style = menu_text(MENU_TEXT, ALIGN_CENTRE);
    style.shadow = true;
    const SDL_Point feet = viewport_pixel(view, seen.feet);
    const int width = font_width(list->font, style.face, name_of(seen.which));
    const SDL_Rect area = {feet.x - width / 2, feet.y - NAME_RISE, width, FONT_LINE_HEIGHT};
    if (area.x > 0 && area.x + area.w < CANVAS_WIDTH && area.y > HUD_EDGE + HUD_PLATE_HEIGHT &&
        feet.y < CANVAS_HEIGHT) {
        draw_text(list, feet.x, area.y, style, name_of(seen.which));
    }
}

void race_display_name_ghost(draw_list *list, const session *s, const viewport *view)
{
    const ghost_sighting seen = session_race(s).ghost;
    if (seen.is_clear_of_player && cy_state_tick(session_state(s)) < NAME_TICKS) {
        draw_name(list, seen, view);
    }
}

void race_display_draw_split(draw_list *list, const session *s, int y)
{
    const race_status now = session_race(s);
    if (now.split.ticks_left > 0) {
        draw_figure(list, y, now.split.against, format_gap(now.split.ticks_behind),
                    menu_bold(now.split.ticks_behind > 0 ? behind_colour : MENU_GOOD, ALIGN_RIGHT));
    } else if (now.ghost.which == GHOST_PAR) {
        draw_figure(list, y, GHOST_PAR, format_time((uint32_t)now.par_ticks),
                    menu_text(MENU_TEXT, ALIGN_RIGHT));
    }
}
