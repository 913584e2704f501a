#include "editor/playtest/route_overlay.h"

#include <math.h>

#include "base/translate.h"
#include "view/playtest_style.h"

/* Pixels are before scaling. */
enum {
    LINE_PIXELS = 2,
    THIN_LINE_PIXELS = 1,
    EDGE_PIXELS = 2,        /* on both sides together */
    LEAST_PIECE_PIXELS = 4, /* shorter pieces are merged, which bounds the work when zoomed out */
    PICK_PIXELS = 5,
    PRESS_DOT_PIXELS = 6,
    TAG_RISE_PIXELS = 18,
    TAG_MARGIN_PIXELS = 20,
    MOST_TAGS = 48
};

static const double trap_tag_rise = 2; /* tiles: above the head of a player who stands there */

static SDL_Color colour_of_piece(const trace_point *end, dated_report shown)
{
    const int32_t window = end->move != NULL ? timed_move_window(end->move) : WINDOW_MAX_TICKS;
    const bool knows_windows = (shown.report->result.known_parts & PART_WINDOWS) != 0;
    return colour_if_stale(knows_windows ? window_colour(window) : THEME_TEXT, shown.is_stale);
}

/* The last point of the piece that begins at one: it is of one colour, and not too short to see. */
static size_t piece_end(const debug_draw *dd, const route_trace *trace, size_t start)
{
    const trace_point *points = trace->points;
    const double least = LEAST_PIECE_PIXELS * dd->scale / dd->view->scale;
    const vec2 from = vec2_of(points[start].middle);
    size_t end = start + 1;
    while (end + 1 < trace->count && points[end].is_joined && points[end + 1].is_joined &&
           points[end + 1].move == points[end].move) {
        const vec2 to = vec2_of(points[end].middle);
        if (fabs(to.x - from.x) + fabs(to.y - from.y) >= least) {
            break;
        }
        end++;
    }
    return end;
}

/* In one colour, or with NULL in those of the report's windows. */
static void draw_trace(const debug_draw *dd, const route_trace *trace, int pixels,
                       const SDL_Color *colour, dated_report shown)
{
    const bool is_enlarged = dd->view->scale > TILE_PIXELS * dd->scale;
    const debug_draw pen = {dd->list, dd->view, (pixels + is_enlarged) * dd->scale};
    for (size_t start = 0; start + 1 < trace->count;) {
        const size_t end = piece_end(dd, trace, start);
        const trace_point *to = &trace->points[end];
        if (to->is_joined) {
            debug_draw_line(&pen, vec2_of(trace->points[start].middle), vec2_of(to->middle),
                            colour != NULL ? *colour : colour_of_piece(to, shown));
        }
        start = end;
    }
}

static vec2 place_of_press(const playtest_report *report, const timed_move *move)
{
    return vec2_of(route_trace_at(&report->route, move->tick)->middle);
}

static bool is_tagged(const playtest_report *report, const timed_move *move)
{
    return move == report->result.hardest || window_grade_of(timed_move_window(move)) < GRADE_EASY;
}

void route_overlay_draw_route(const debug_draw *dd, dated_report newest, bool is_thin)
{
    const playtest_report *report = newest.report;
    if (report == NULL) {
        return;
    }
    if (!is_thin) {
        draw_trace(dd, &report->route, LINE_PIXELS + EDGE_PIXELS, &THEME_SHADE, newest);
    }
    draw_trace(dd, &report->route, is_thin ? THIN_LINE_PIXELS : LINE_PIXELS, NULL, newest);
    for (size_t i = 0; report->result.solved && i < report->result.move_count; i++) {
        const timed_move *move = &report->result.moves[i];
        if (is_tagged(report, move)) {
            const vec2 at = place_of_press(report, move);
            debug_draw_dot(dd, at, PRESS_DOT_PIXELS + EDGE_PIXELS, THEME_SHADE);
            debug_draw_dot(dd, at, PRESS_DOT_PIXELS, summary_of_move(move, newest.is_stale).colour);
        }
    }
}

void route_overlay_draw_way_in(const debug_draw *dd, const route_trace *way_in)
{
    draw_trace(dd, way_in, LINE_PIXELS + EDGE_PIXELS, &THEME_SHADE, (dated_report){0});
    draw_trace(dd, way_in, LINE_PIXELS, &GROUND_TRAP_COLOUR, (dated_report){0});
}

typedef struct placed_tag {
    SDL_Rect area;
    summary_line line;
} placed_tag;

/* Tags are placed first and drawn last, so that no stem crosses one. */
typedef struct tag_layout {
    const debug_draw *dd;
    const playtest_report *traps; /* whose traps' tags must stay clear; may be NULL */
    placed_tag placed[MOST_TAGS];
    int count;
} tag_layout;

/* Joins a place to the tag that is above or below it. */
static void draw_stem(const debug_draw *dd, SDL_Point place, SDL_Rect tag, SDL_Color colour)
{
    const SDL_Point end = {place.x, tag.y};
    draw_line(dd->list, place, end, (1 + EDGE_PIXELS) * dd->scale, THEME_SHADE);
    draw_line(dd->list, place, end, dd->scale, colour);
}

static const char *trap_text(const trap *t)
{
    return tr(t->kind == TRAP_STUCK ? "▲ stuck" : "▲ checkpoint trap");
}

/* Empty if the trap is out of view. */
static SDL_Rect trap_tag_area(const debug_draw *dd, const trap *t)
{
    const vec2 feet = vec2_of(t->feet);
    const double rise = fmax(trap_tag_rise, TAG_RISE_PIXELS * dd->scale / dd->view->scale);
    return debug_draw_sees(dd, feet, TAG_MARGIN_PIXELS)
               ? debug_draw_tag_area(dd, (vec2){feet.x, feet.y - rise}, trap_text(t))
               : (SDL_Rect){0};
}

/* Unlike the other tags, it is filled, and is never left out. */
static void draw_trap(const debug_draw *dd, const trap *t, bool is_stale)
{
    const SDL_Rect area = trap_tag_area(dd, t);
    if (SDL_RectEmpty(&area)) {
        return;
    }
    const SDL_Color colour = colour_if_stale(GROUND_TRAP_COLOUR, is_stale);
    const SDL_Point feet = viewport_pixel(dd->view, vec2_of(t->feet));
    draw_stem(dd, feet, area, colour);
    draw_rounded(dd->list, rect_inset(area, -dd->scale, -dd->scale), dd->scale, THEME_SHADE);
    draw_rounded(dd->list, area, dd->scale, colour);
    draw_label(dd->list, area, (text_style){{dd->scale, false}, THEME_SHADE, ALIGN_CENTRE, false},
               trap_text(t));
}

static bool is_free(const tag_layout *tags, SDL_Rect area)
{
    for (int i = 0; i < tags->count; i++) {
        if (SDL_HasIntersection(&tags->placed[i].area, &area)) {
            return false;
        }
    }
    for (size_t i = 0; tags->traps != NULL && i < tags->traps->result.trap_count; i++) {
        const SDL_Rect taken = trap_tag_area(tags->dd, &tags->traps->result.traps[i]);
        if (SDL_HasIntersection(&taken, &area)) {
            return false;
        }
    }
    return true;
}

/* Above its place, or else below. It is left out if it would cover another. */
static void place_tag(tag_layout *tags, vec2 at, summary_line line)
{
    const debug_draw *dd = tags->dd;
    if (tags->count == MOST_TAGS || !debug_draw_sees(dd, at, 0)) {
        return;
    }
    const SDL_Point place = viewport_pixel(dd->view, at);
    const int rise = TAG_RISE_PIXELS * dd->scale;
    SDL_Rect area = debug_draw_tag_area(dd, at, line.text);
    const int tops[] = {area.y - rise, place.y + rise};
    for (size_t i = 0; i < SDL_arraysize(tops); i++) {
        area.y = tops[i];
        if (is_free(tags, area)) {
            draw_stem(dd, place, area, line.colour);
            tags->placed[tags->count++] = (placed_tag){area, line};
            return;
        }
    }
}

static void place_press_tag(tag_layout *tags, dated_report newest, const timed_move *move)
{
    place_tag(tags, place_of_press(newest.report, move), summary_of_move(move, newest.is_stale));
}

/* The tightest go first, so that those are the ones that find room. */
static void place_press_tags(tag_layout *tags, dated_report newest)
{
    const playtest_result *result = &newest.report->result;
    if (result->hardest != NULL) {
        place_press_tag(tags, newest, result->hardest);
    }
    for (window_grade grade = 0; grade < GRADE_EASY; grade++) {
        for (size_t i = 0; i < result->move_count; i++) {
            const timed_move *move = &result->moves[i];
            if (move != result->hardest && window_grade_of(timed_move_window(move)) == grade) {
                place_press_tag(tags, newest, move);
            }
        }
    }
}

void route_overlay_draw_tags(const debug_draw *dd, const level_playtest *known)
{
    const playtest_report *whole = known->whole.report;
    tag_layout tags = {.dd = dd, .traps = whole};
    const playtest_report *newest = known->newest.report;
    if (newest != NULL && newest->result.solved) {
        place_press_tags(&tags, known->newest);
    } else if (newest != NULL && summary_verdict(&newest->summary) == VERDICT_NO_ROUTE &&
               !newest->result.goal_is_walled_off) {
        const vec2 at = vec2_of(newest->result.closest);
        const SDL_Color colour = colour_if_stale(THEME_YELLOW, known->newest.is_stale);
        debug_draw_dot(dd, at, PRESS_DOT_PIXELS + EDGE_PIXELS, THEME_SHADE);
        debug_draw_dot(dd, at, PRESS_DOT_PIXELS, colour);
        place_tag(&tags, at, summary_line_of(tr("nearest to the goal"), colour));
    }
    for (const placed_tag *tag = tags.placed; tag < tags.placed + tags.count; tag++) {
        debug_draw_tag(dd, tag->area, tag->line.text, tag->line.colour);
    }
    for (size_t i = 0; whole != NULL && i < whole->result.trap_count; i++) {
        draw_trap(dd, &whole->result.traps[i], known->whole.is_stale);
    }
}

static double distance_to_line(vec2 at, vec2 from, vec2 to)
{
    const vec2 along = {to.x - from.x, to.y - from.y};
    const double square = along.x * along.x + along.y * along.y;
    const double reach = (at.x - from.x) * along.x + (at.y - from.y) * along.y;
    const vec2 nearest = vec2_lerp(from, to, square > 0 ? SDL_clamp(reach / square, 0, 1) : 0);
    return hypot(at.x - nearest.x, at.y - nearest.y);
}

const trace_point *route_overlay_point_at(const debug_draw *dd, const playtest_report *report,
                                          SDL_Point pixel)
{
    const vec2 at = viewport_to_level(dd->view, pixel.x + 0.5, pixel.y + 0.5);
    const trace_point *found = NULL;
    double least = PICK_PIXELS * dd->scale / dd->view->scale;
    for (size_t i = 1; i < report->route.count; i++) {
        const trace_point *to = &report->route.points[i];
        const double distance = distance_to_line(at, vec2_of(to[-1].middle), vec2_of(to->middle));
        if (to->is_joined && distance < least) {
            found = to;
            least = distance;
        }
    }
    return found;
}

const trap *route_overlay_trap_at(const debug_draw *dd, const playtest_report *report,
                                  SDL_Point pixel)
{
    for (size_t i = report->result.trap_count; i-- > 0;) {
        const SDL_Rect area = trap_tag_area(dd, &report->result.traps[i]);
        if (SDL_PointInRect(&pixel, &area)) {
            return &report->result.traps[i];
        }
    }
    return NULL;
}
