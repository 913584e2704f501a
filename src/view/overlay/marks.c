#include "view/overlay/marks.h"

#include "analysis/assists.h"
#include "base/text.h"
#include "base/translate.h"
#include "view/event_art.h"
#include "view/overlay/colours.h"

enum {
    ARC_DOT_TICKS = 4,
    PATH_SEGMENT_TICKS = 2,
    MAX_ASSIST_TAGS = 8,
    MAX_CUT_TAGS = 2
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

void marks_draw_cuts(const debug_draw *dd, const trajectory *path)
{
    const debug_draw thick = {dd->list, dd->view, 3 * dd->scale};
    for (int32_t i = 0; i + 1 < path->count; i++) {
        if (path->is_cut[i]) {
            debug_draw_line(&thick, vec2_of(path->feet[i]), vec2_of(path->feet[i + 1]),
                            OVERLAY_JUMP_CUT);
        }
    }
}

typedef struct tag {
    vec2 at;
    SDL_Color colour;
    char text[128];
    SDL_Rect area;
} tag;

static int list_assists(const debug_draw *dd, timeline_events events, units shown, tag *tags)
{
    int count = 0;
    for (int32_t i = events.count - 1; i >= 0 && count < MAX_ASSIST_TAGS; i--) {
        const cy_event *event = &events.list[i].event;
        tag *next = &tags[count];
        next->at = vec2_of(event->at);
        next->colour = marks_colour(event->kind);
        count += debug_draw_sees(dd, next->at, 0) &&
                 assists_describe(event, shown, next->text, sizeof next->text);
    }
    return count;
}

static int list_cuts(const debug_draw *dd, const trajectory *path, tag *tags)
{
    int count = 0;
    for (int32_t i = path->count - 1; i > 0 && count < MAX_CUT_TAGS; i--) {
        const vec2 at = vec2_of(path->feet[i]);
        if (path->is_cut[i] && !path->is_cut[i - 1] && debug_draw_sees(dd, at, 0)) {
            tags[count] = (tag){.at = at, .colour = OVERLAY_JUMP_CUT};
            text_copy(tags[count].text, sizeof tags[count].text, tr("jump cut"));
            count++;
        }
    }
    return count;
}

/* A dot, and a line from it to the nearest point of the tag. */
static void draw_pointer(const debug_draw *dd, const tag *t)
{
    const SDL_Point dot = viewport_pixel(dd->view, t->at);
    const SDL_Point edge = {SDL_clamp(dot.x, t->area.x, t->area.x + t->area.w),
                            SDL_clamp(dot.y, t->area.y, t->area.y + t->area.h)};
    draw_line(dd->list, dot, edge, dd->scale, t->colour);
    debug_draw_dot(dd, t->at, 7, THEME_SHADE);
    debug_draw_dot(dd, t->at, 5, t->colour);
}

void marks_draw_tags(const debug_draw *dd, timeline_events events, const trajectory *cut_path,
                     units shown, label_space *space)
{
    tag tags[MAX_ASSIST_TAGS + MAX_CUT_TAGS];
    int count = list_assists(dd, events, shown, tags);
    count += cut_path != NULL ? list_cuts(dd, cut_path, tags + count) : 0;
    for (tag *t = tags; t < tags + count; t++) {
        const vec2 above = {t->at.x, t->at.y - TAG_LIFT};
        t->area = label_space_place(space, dd, debug_draw_tag_area(dd, above, t->text));
        draw_pointer(dd, t);
    }
    /* Last, so that no line crosses a text. */
    for (const tag *t = tags; t < tags + count; t++) {
        debug_draw_tag(dd, t->area, t->text, t->colour);
    }
}
