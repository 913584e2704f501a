#include "view/overlay/marks.h"

#include "analysis/assists.h"

enum {
    ARC_DOT_TICKS = 4,
    PATH_SEGMENT_TICKS = 2,
    MAX_TAGS = 8
};

#define TAG_LIFT 2.0 /* tiles, to clear the character's head */

static void draw_end(const debug_draw *p, const trajectory *path, SDL_Color colour)
{
    const vec2 end = vec2_of(path->feet[path->count - 1]);
    if (path->end == PHASE_DEAD) {
        debug_draw_cross(p, end, 10, THEME_RED);
    } else {
        debug_draw_dot(p, end, 9, THEME_SHADE);
        debug_draw_dot(p, end, 7, colour);
    }
}

void marks_draw_arc(const debug_draw *p, const trajectory *arc, SDL_Color colour)
{
    const int size = p->view->scale > TILE_PIXELS * p->scale ? 3 : 2;
    for (int32_t i = ARC_DOT_TICKS; i < arc->count; i += ARC_DOT_TICKS) {
        debug_draw_dot(p, vec2_of(arc->feet[i]), size + 2, THEME_SHADE);
        debug_draw_dot(p, vec2_of(arc->feet[i]), size, colour);
    }
    if (arc->count > 0) {
        draw_end(p, arc, colour);
    }
}

void marks_draw_path(const debug_draw *p, const trajectory *path, SDL_Color colour)
{
    const debug_draw thick = {p->list, p->view, 2 * p->scale};
    for (int32_t i = 0; i + 1 < path->count; i += PATH_SEGMENT_TICKS) {
        const cy_vec from = path->feet[i];
        const cy_vec to = path->feet[int_min(i + PATH_SEGMENT_TICKS, path->count - 1)];
        if (from.x != to.x || from.y != to.y) {
            debug_draw_line(&thick, vec2_of(from), vec2_of(to), colour);
        }
    }
    if (path->count > 0) {
        draw_end(p, path, colour);
    }
}

SDL_Color marks_colour(cy_event_kind kind)
{
    switch (kind) {
    case CY_EVENT_COYOTE:
        return THEME_ORANGE;
    case CY_EVENT_BUFFERED:
        return THEME_CYAN;
    case CY_EVENT_NUDGE:
    case CY_EVENT_CHECKPOINT:
    case CY_EVENT_GOAL:
        return THEME_GREEN;
    case CY_EVENT_COYOTE_MISSED:
    case CY_EVENT_BUFFER_MISSED:
    case CY_EVENT_DEATH:
        return THEME_RED;
    case CY_EVENT_COIN:
        return THEME_YELLOW;
    case CY_EVENT_DASH:
        return THEME_VIOLET;
    case CY_EVENT_JUMP:
        return THEME_TEXT;
    default:
        return THEME_FAINT;
    }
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

void marks_draw_assists(const debug_draw *p, timeline_events events)
{
    SDL_Rect tags[MAX_TAGS];
    int count = 0;
    for (int32_t i = events.count - 1; i >= 0 && count < MAX_TAGS; i--) {
        const cy_event *event = &events.list[i].event;
        const vec2 at = vec2_of(event->at);
        char text[64];
        if (!debug_draw_sees(p, at, 0) || !assists_describe(event, text, sizeof text)) {
            continue;
        }
        const SDL_Color colour = marks_colour(event->kind);
        const SDL_Rect tag = stack_above(
            debug_draw_tag_area(p, (vec2){at.x, at.y - TAG_LIFT}, text), tags, count, p->scale);
        tags[count++] = tag;

        const SDL_Point foot = debug_draw_point(p, at);
        draw_line(p->list, foot, (SDL_Point){foot.x, tag.y + tag.h}, p->scale, colour);
        debug_draw_dot(p, at, 7, THEME_SHADE);
        debug_draw_dot(p, at, 5, colour);
        debug_draw_tag(p, tag, text, colour);
    }
}
