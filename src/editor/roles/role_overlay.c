#include "editor/roles/role_overlay.h"

#include <math.h>

#include "editor/roles/role_style.h"
#include "view/overlay/overlay.h"

enum {
    COMMANDS_PER_PLACE = 16, /* at most, in the draw list */
    SMALLEST_FRAMED = 6,     /* pixels; a smaller place is only filled */
    FILL_ALPHA = 70,
    TAG_RISE = 10 /* pixels above the pointer, before scaling */
};

void role_overlay_draw_tint(const debug_draw *dd, const map_roles *roles)
{
    const session *s = roles->with->session;
    if (roles->shows_tint) {
        cy_state start;
        state_start(&start, session_level(s)->world, session_tuning(s));
        overlay_tint_cells(
            dd, &(overlay_source){session_level(s)->world, session_tuning(s), .state = &start});
    }
}

/* Cut to a little more than the view, as an object may be of any size. False if it is not seen. */
static bool find_pixels(const viewport *view, const map_place *place, SDL_Rect *area)
{
    const cell_range seen = viewport_cells(view, 2);
    const vec2 from = {fmax(place->left, seen.left), fmax(place->top, seen.top)};
    const vec2 to = {fmin(place->right, seen.right), fmin(place->bottom, seen.bottom)};
    if (from.x >= to.x || from.y >= to.y) {
        return false;
    }
    *area = viewport_rect(view, from, to);
    *area = (SDL_Rect){area->x, area->y, int_max(area->w, 1), int_max(area->h, 1)};
    return true;
}

static void draw_places(const debug_draw *dd, const map_roles *roles, int32_t part,
                        SDL_Color colour)
{
    const map_parts *parts = &roles->parts;
    for (int32_t i = 0; i < parts->place_count && part != NO_PART; i++) {
        SDL_Rect area;
        if (!map_place_is_of(parts, &parts->places[i], part) ||
            !find_pixels(dd->view, &parts->places[i], &area)) {
            continue;
        }
        if (dd->list->count > DRAW_MAX_COMMANDS - COMMANDS_PER_PLACE) {
            graphics_flush(roles->with->graphics);
            draw_clip(dd->list, dd->view->area);
        }
        if (int_min(area.w, area.h) < SMALLEST_FRAMED) {
            draw_fill(dd->list, area, colour);
        } else {
            /* The dark line shows it against art of any colour. */
            draw_fill(dd->list, area, colour_with_alpha(colour, FILL_ALPHA));
            draw_frame(dd->list, area, 2 * dd->scale, THEME_SHADE);
            draw_frame(dd->list, rect_inset(area, -dd->scale, -dd->scale), 2 * dd->scale, colour);
        }
    }
}

void role_overlay_draw_parts(const debug_draw *dd, const map_roles *roles, const vec2 *pointer)
{
    if (roles->click != CLICK_SELECTS) {
        return;
    }
    draw_places(dd, roles, roles->selected, THEME_ORANGE);
    if (roles->pointed == NO_PART) {
        return;
    }
    /* A backdrop would light up wherever the pointer went. */
    const map_part *part = &roles->parts.list[roles->pointed];
    if (pointer == NULL || !part->is_scenery) {
        draw_places(dd, roles, roles->pointed, THEME_TEXT);
    }
    if (pointer != NULL) {
        const tr_text tag = tr_fill("{1} · {2}", part->name, part_role_label(part).text);
        const vec2 above = {pointer->x, pointer->y - TAG_RISE * dd->scale / dd->view->scale};
        debug_draw_tag(dd, debug_draw_tag_area(dd, above, tag.text), tag.text, THEME_TEXT);
    }
}

void role_overlay_show_selection(const map_roles *roles, design_camera *camera)
{
    const map_parts *parts = &roles->parts;
    const SDL_Rect clear = camera->clear;
    const vec2 from = design_camera_place_at(camera, (SDL_Point){clear.x, clear.y});
    const vec2 to =
        design_camera_place_at(camera, (SDL_Point){clear.x + clear.w, clear.y + clear.h});
    const vec2 middle = vec2_lerp(from, to, 0.5);
    vec2 move = {0, 0};
    double nearest = INFINITY;
    for (int32_t i = 0; i < parts->place_count && roles->selected != NO_PART; i++) {
        const map_place *place = &parts->places[i];
        if (!map_place_is_of(parts, place, roles->selected)) {
            continue;
        }
        if (place->right > from.x && place->left < to.x && place->bottom > from.y &&
            place->top < to.y) {
            return;
        }
        const vec2 away = {(place->left + place->right) / 2 - middle.x,
                           (place->top + place->bottom) / 2 - middle.y};
        if (hypot(away.x, away.y) < nearest) {
            nearest = hypot(away.x, away.y);
            move = away;
        }
    }
    /* An axis on which it is in view already is left alone. */
    design_camera_move(camera, (vec2){fabs(move.x) < (to.x - from.x) / 2 - 1 ? 0 : move.x,
                                      fabs(move.y) < (to.y - from.y) / 2 - 1 ? 0 : move.y});
}
