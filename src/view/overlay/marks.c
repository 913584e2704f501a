#include "view/overlay/marks.h"

#include "analysis/assists.h"
#include "view/event_art.h"

enum {
    ARC_DOT_TICKS = 4,
    PATH_SEGMENT_TICKS = 2,
    MAX_TAGS = 8
};

#define TAG_LIFT 2.0 /* tiles, to clear the character's head */

static void draw_end(const debug_draw *dd, const trajectory *path, SDL_Color colour)
{
    const vec2 end = vec2_of(path->feet[path->count - 1]);
    if (path->end == PHASE_DEAD) {
        debug_draw_cross(dd, end, 10, THEME_RED);
    } else {
        debug_draw_dot(dd, end, 9, THEME_SHADE);
        debug_draw_dot(dd, end, 7, colour);
    }
}

void marks_draw_arc(const debug_draw *dd, const trajectory *arc, SDL_Color colour)
{
    const int size = dd->view->scale > TILE_PIXELS * dd->scale ? 3 : 2;
    for (int32_t i = ARC_DOT_TICKS; i < arc->count; i += ARC_DOT_TICKS) {
        debug_draw_dot(dd, vec2_of(arc->feet[i]), size + 2, THEME_SHADE);
        debug_draw_dot(dd, vec2_of(arc->feet[i]), size, colour);
    }
    if (arc->count > 0) {
        draw_end(dd, arc, colour);
    }
}

void marks_draw_path(const debug_draw *dd, const trajectory *path, SDL_Color colour)
{
    const debug_draw thick = {dd->list, dd->view, 2 * dd->scale};
    for (int32_t i = 0; i + 1 < path->count; i += PATH_SEGMENT_TICKS) {
        const cy_vec from = path->feet[i];
        const cy_vec to = path->feet[int_min(i + PATH_SEGMENT_TICKS, path->count - 1)];
        if (from.x != to.x || from.y != to.y) {
            debug_draw_line(&thick, vec2_of(from), vec2_of(to), colour);
        }
    }
    if (path->count > 0) {
        draw_end(dd, path, colour);
    }
}

SDL_Color marks_colour(cy_event_kind kind)
{
    const SDL_Color *colour = event_art_of(kind)->mark_colour;
    return colour != NULL ? *colour : THEME_FAINT;
}

/* Moves a tag up until it covers none of the others. */
static SDL_Rect stack_above(SDL_Rect tag, const SDL_Rect *others, int count, int gap)
{
    for (int i = 0; i < count; i++) {
        if (SDL_HasIntersection(&tag, &others[i])) {
            tag.y = others[i].y - tag.h - gap;
            return stack_above(tag, others, count, gap);
        }
    }
    return tag;
}

void marks_draw_assists(const debug_draw *dd, timeline_events events)
{
    SDL_Rect tags[MAX_TAGS];
    int count = 0;
    for (int32_t i = events.count - 1; i >= 0 && count < MAX_TAGS; i--) {
        const cy_event *event = &events.list[i].event;
        const vec2 at = vec2_of(event->at);
        char text[64];
        if (!debug_draw_sees(dd, at, 0) || !assists_describe(event, text, sizeof text)) {
            continue;
        }
        const SDL_Color colour = marks_colour(event->kind);
        const SDL_Rect tag = stack_above(
            debug_draw_tag_area(dd, (vec2){at.x, at.y - TAG_LIFT}, text), tags, count, dd->scale);
        tags[count++] = tag;

        const SDL_Point foot = viewport_pixel(dd->view, at);
        draw_line(dd->list, foot, (SDL_Point){foot.x, tag.y + tag.h}, dd->scale, colour);
        debug_draw_dot(dd, at, 7, THEME_SHADE);
        debug_draw_dot(dd, at, 5, colour);
        debug_draw_tag(dd, tag, text, colour);
    }
}
