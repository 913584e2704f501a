#include "editor/playtest/playtest_view.h"

#include <math.h>

#include "editor/playtest/ground_shading.h"
#include "editor/playtest/playtest_panel.h"
#include "editor/playtest/route_overlay.h"

enum {
    ROUTE_LEAD_TICKS = CY_TICK_RATE,      /* a route is played from this long before the click */
    WAY_IN_LEAD_TICKS = 4 * CY_TICK_RATE, /* and a way into a trap from this long before its end */
    POINTER_GAP = 10,                     /* pixels before scaling, as is the next */
    POINTED_DOT_PIXELS = 7
};

/* What a click would play: one of the two, or neither. */
typedef struct click_target {
    const playtest_report *report;
    const trace_point *point;
    const trap *trap;
} click_target;

static debug_draw pen_of(const playtest_view *v)
{
    return (debug_draw){v->with->graphics->list, &v->view, graphics_tool_scale(v->with->graphics)};
}

/* Without a route all ground is a trap's, and the verdict says more. */
static bool is_in_trap(const playtest_view *v, dated_report whole)
{
    if (whole.report == NULL || whole.is_stale || !whole.report->result.solved) {
        return false;
    }
    bool on_trap = false;
    for (int32_t column = v->last_ground.left; column <= v->last_ground.right; column++) {
        const uint8_t marks = report_marks_at(whole.report, column, v->last_ground.top);
        if ((marks & (REACH_STOOD | REACH_TRAP)) == REACH_STOOD) {
            return false;
        }
        on_trap |= (marks & REACH_TRAP) != 0;
    }
    return on_trap;
}

static panel_content content_of(const playtest_view *v)
{
    const level_playtest known = playtester_level(v->with->playtester);
    return (panel_content){known, !v->is_editing && is_in_trap(v, known.whole), v->is_editing,
                           .pointed = NULL};
}

static playtest_panel panel_of(const playtest_view *v)
{
    const debug_draw dd = pen_of(v);
    const panel_content content = content_of(v);
    return playtest_panel_layout(v->space, &dd, &content);
}

int playtest_view_covered_height(const playtest_view *v)
{
    return v->shown ? playtest_panel_least_height(graphics_tool_scale(v->with->graphics)) : 0;
}

void playtest_view_add_status(const playtest_view *v, tool_status *status)
{
    if (v->shown) {
        status->is_open = true;
        status->playtests.level = true;
        status->covered_height = panel_of(v).area.h;
    }
}

void playtest_view_point(playtest_view *v, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        v->pointer = (SDL_Point){event->motion.x, event->motion.y};
        v->is_pointing = true;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        v->pointer = (SDL_Point){event->button.x, event->button.y};
        v->is_pointing = true;
    } else if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_LEAVE) {
        v->is_pointing = false;
    }
}

/* The cell itself counts, and the hatching above it. */
static const trap *pointed_trap_ground(const playtest_view *v, const playtest_report *report)
{
    const vec2 at = viewport_to_level(&v->view, v->pointer.x + 0.5, v->pointer.y + 0.5);
    const int32_t column = (int32_t)floor(at.x);
    const trap *found = report_trap_at(report, column, (int32_t)floor(at.y));
    return found != NULL ? found
                         : report_trap_at(report, column, (int32_t)floor(at.y + SHADING_HEIGHT));
}

bool playtest_view_points_at_panel(const playtest_view *v)
{
    if (!v->shown || !v->is_pointing) {
        return false;
    }
    const SDL_Rect area = panel_of(v).area;
    return SDL_PointInRect(&v->pointer, &area);
}

/* What is out of date is no target, as it would not play the same. */
static click_target find_target(const playtest_view *v)
{
    const level_playtest known = playtester_level(v->with->playtester);
    const playtest_report *report = known.newest.report;
    click_target target = {.report = report};
    if (!v->shown || !v->is_pointing || report == NULL || known.newest.is_stale ||
        !SDL_PointInRect(&v->pointer, &v->view.area)) {
        return target;
    }
    const debug_draw dd = pen_of(v);
    if (playtest_view_points_at_panel(v)) {
        const playtest_panel panel = panel_of(v);
        target.point = report == known.whole.report
                           ? playtest_panel_point_at(&panel, dd.scale, report, v->pointer)
                           : NULL;
        return target;
    }
    target.trap = route_overlay_trap_at(&dd, report, v->pointer);
    if (target.trap == NULL && !v->is_editing) {
        target.point = route_overlay_point_at(&dd, report, v->pointer);
    }
    if (target.trap == NULL && target.point == NULL) {
        target.trap = pointed_trap_ground(v, report);
    }
    return target;
}

static const route_trace *way_in_of(click_target target)
{
    return &target.report->ways_in[target.trap - target.report->result.traps];
}

/* A trap that is the spawn has no way in. */
static bool is_playable(click_target target)
{
    return target.point != NULL || (target.trap != NULL && target.trap->way_in.count > 0);
}

bool playtest_view_has_target(const playtest_view *v)
{
    return is_playable(find_target(v));
}

static void play(const playtest_view *v, const route *rt, uint32_t tick, uint32_t lead_ticks)
{
    session *s = v->with->session;
    const level *lvl = session_level(s);
    replay recording = {0};
    if (route_record(rt, lvl->name, lvl->world, session_tuning(s), &recording)) {
        session_demonstrate(s, &recording, tick > lead_ticks ? tick - lead_ticks : 0);
    } else {
        notice_warn(v->with->notices, NOTICE_TOP, "There is not enough memory to play the route.");
    }
    replay_free(&recording);
}

bool playtest_view_click(playtest_view *v)
{
    const click_target target = find_target(v);
    if (!is_playable(target)) {
        return playtest_view_points_at_panel(v);
    }
    if (target.point != NULL) {
        const timed_move *press = target.point->move;
        play(v, &target.report->result.route, press != NULL ? press->tick : target.point->tick,
             ROUTE_LEAD_TICKS);
    } else {
        play(v, &target.trap->way_in, route_ticks(&target.trap->way_in), WAY_IN_LEAD_TICKS);
    }
    v->is_pointing = false; /* or the hint would hide what is being played */
    return true;
}

/* The ground is remembered through a jump, so that the warning does not blink. */
void playtest_view_update(playtest_view *v)
{
    const session *s = v->with->session;
    const cy_body body = cy_state_body(session_state(s));
    const uint32_t revision = timeline_revision(session_timeline(s));
    if (!body.alive || revision != v->ground_revision) {
        v->last_ground = (box){0, -1, 0, -1};
    }
    v->ground_revision = revision;
    if (body.alive && body.grounded) {
        const int32_t row = fixed_cell(body.position.y);
        v->last_ground = (box){fixed_cell(body.position.x - body.size.x / 2), row,
                               fixed_cell(body.position.x + body.size.x / 2 - 1), row};
    }
}

/* Each layer gets the whole list, which a large level seen from afar could fill. */
static void next_layer(const playtest_view *v)
{
    graphics_flush(v->with->graphics);
    draw_clip(v->with->graphics->list, v->view.area);
}

void playtest_view_draw_overlay(playtest_view *v, const viewport *view)
{
    v->view = *view;
    if (!v->shown) {
        return;
    }
    const debug_draw dd = pen_of(v);
    const level_playtest known = playtester_level(v->with->playtester);
    const click_target target = find_target(v);
    next_layer(v);
    ground_shading_draw(&dd, known.whole, !v->is_thin);
    next_layer(v);
    route_overlay_draw_route(&dd, known.newest, v->is_thin);
    next_layer(v);
    if (target.trap != NULL) {
        route_overlay_draw_way_in(&dd, way_in_of(target));
    } else if (target.point != NULL) {
        debug_draw_dot(&dd, vec2_of(target.point->middle), POINTED_DOT_PIXELS + 2, THEME_SHADE);
        debug_draw_dot(&dd, vec2_of(target.point->middle), POINTED_DOT_PIXELS, THEME_TEXT);
    }
    next_layer(v);
    route_overlay_draw_tags(&dd, &known);
    graphics_flush(v->with->graphics);
}

static tr_text describe_target(click_target target)
{
    if (target.point != NULL && target.point->move != NULL) {
        return tr_format("{1} · Click to play the route from here",
                         summary_of_move(target.point->move, false).text);
    }
    if (target.point != NULL) {
        return tr_format("Click to play the route from here");
    }
    if (!is_playable(target)) {
        return tr_format("No route was found from the spawn");
    }
    return tr_format(target.trap->kind == TRAP_STUCK
                         ? "No way out was found · Click to play the way in"
                         : "No route was found from this respawn · Click to play the way in");
}

/* Under the pointer, where it hides no tag; or above the panel, if it would meet that. */
static void draw_hint(const playtest_view *v, const debug_draw *dd, click_target target,
                      SDL_Rect panel_area)
{
    const tr_text hint = describe_target(target);
    SDL_Rect area =
        debug_draw_tag_area(dd, viewport_to_level(&v->view, v->pointer.x, v->pointer.y), hint.text);
    area.y = v->pointer.y + 2 * POINTER_GAP * dd->scale;
    if (area.y + area.h > panel_area.y) {
        area.y =
            int_min(v->pointer.y - POINTER_GAP * dd->scale, panel_area.y - 2 * dd->scale) - area.h;
    }
    draw_rounded(dd->list, rect_inset(area, -dd->scale, -dd->scale), dd->scale, THEME_DIM);
    debug_draw_tag(dd, area, hint.text, THEME_TEXT);
}

void playtest_view_draw_panel(const playtest_view *v)
{
    if (!v->shown) {
        return;
    }
    const debug_draw dd = pen_of(v);
    const click_target target = find_target(v);
    const playtest_panel panel = panel_of(v);
    panel_content content = content_of(v);
    content.pointed = target.point;
    playtest_panel_draw(&panel, &dd, &content);
    if (target.point != NULL || (target.trap != NULL && !v->is_editing)) {
        draw_hint(v, &dd, target, panel.area);
    }
    graphics_flush(v->with->graphics);
}
