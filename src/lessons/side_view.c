#include "lessons/side_view.h"

#include <math.h>

#include "view/overlay/colours.h"
#include "view/overlay/overlay.h"

enum {
    HEADING_HEIGHT = 16,
    HEADROOM_PIXELS = 10, /* kept in view above the body */
    DOT_TICKS = 4,        /* between the dots of a path */
    TRAIL_TICKS = 3 * CY_TICK_RATE / 2
};

SDL_Color side_view_colour(rule_side which)
{
    return which == RULE_ON ? MENU_GOOD : MENU_DIM;
}

/* It rests on the level's bottom, and follows the body only where that would leave the view. */
static viewport view_of(const lesson_run *run, SDL_Rect area, vec2 feet)
{
    const cy_world *world = run->lesson->level.world;
    const double scale = TILE_PIXELS * run->lesson->zoom;
    const double spare = world->width - area.w / scale;
    const double head = feet.y - fixed_to_double(cy_state_body(&run->state).size.y);
    const vec2 corner = {spare < 1 ? spare / 2 : fmin(fmax(feet.x - area.w / scale / 2, 0), spare),
                         fmin(world->height - area.h / scale, head - HEADROOM_PIXELS / scale)};
    return (viewport){area, vec2_snapped(corner), scale};
}

static void draw_path(const debug_draw *dd, const lesson_run *run, int32_t first, int32_t last,
                      bool is_past)
{
    for (int32_t tick = first; tick <= last; tick++) {
        if (tick % DOT_TICKS == 0) {
            const vec2 at = vec2_of(lesson_run_feet(run, tick));
            if (is_past) {
                debug_draw_dot(dd, at, 4, MENU_INK);
            }
            debug_draw_dot(dd, at, 2, colour_with_alpha(MENU_TEXT, is_past ? 255 : 190));
        }
    }
}

static void draw_stop_mark(const debug_draw *dd, const lesson *l)
{
    const cy_fixed floor = l->level.world->spawn.y;
    const box mark = {l->success.left, floor - CY_ONE * 3 / 2, l->success.right, floor};
    const SDL_Rect area = viewport_box(dd->view, mark);
    draw_fill(dd->list, area, colour_with_alpha(THEME_GREEN, 60));
    draw_fill(dd->list, (SDL_Rect){area.x, area.y + area.h, area.w, 3}, THEME_GREEN);
}

/* The overlay's marks, on a dimmed body and with a dot on each ray, which is only pixels long. */
static void draw_rays(const debug_draw *dd, const lesson_run *run)
{
    draw_fill(dd->list, viewport_box(dd->view, run->probes.start),
              colour_with_alpha(MENU_INK, 110));
    overlay_draw_probes(dd, &(overlay_source){.world = run->lesson->level.world,
                                              .tuning = &run->settings.tuning,
                                              .state = &run->state,
                                              .seen = &run->probes});
    for (int32_t i = 0; i < run->probes.count; i++) {
        const cy_probe *ray = &run->probes.list[i];
        if (ray->kind == CY_PROBE_RAY) {
            debug_draw_dot(dd, vec2_of(ray->to), ray->hit ? 8 : 4, MENU_INK);
            debug_draw_dot(dd, vec2_of(ray->to), ray->hit ? 6 : 2,
                           ray->hit ? OVERLAY_RAY_HIT : OVERLAY_RAY_MISS);
        }
    }
}

static void draw_hit_boxes(const debug_draw *dd, const lesson_run *run)
{
    debug_draw_edged_box(dd, player_box(state_player(&run->state)), THEME_CYAN);
    for (int32_t i = 0; i < run->probes.count; i++) {
        const cy_probe *tested = &run->probes.list[i];
        if (tested->kind == CY_PROBE_HAZARD || tested->kind == CY_PROBE_ITEM) {
            draw_fill(dd->list, viewport_box(dd->view, tested->area),
                      colour_with_alpha(THEME_YELLOW, 120));
            debug_draw_edged_box(dd, tested->area, THEME_YELLOW);
        }
    }
}

static void draw_marks(const debug_draw *dd, const playback *p, rule_side which)
{
    const lesson_run *run = &p->runs[which];
    if (p->lesson->success.is_stop) {
        draw_stop_mark(dd, p->lesson);
    }
    if (p->mode == PLAYBACK_TRYING) {
        draw_path(dd, run, int_max(run->tick - TRAIL_TICKS, 1), run->tick, true);
    } else {
        draw_path(dd, run, 1, run->tick, true);
        draw_path(dd, &p->previews[which], run->tick + 1, p->previews[which].tick, false);
    }
    if (p->lesson->probes == LESSON_PROBES_RAYS) {
        draw_rays(dd, run);
    } else if (p->lesson->probes == LESSON_PROBES_HIT_BOXES) {
        draw_hit_boxes(dd, run);
    }
    if (run->outcome == RUN_DIED) {
        debug_draw_cross(dd, vec2_of(box_middle(player_box(state_player(&run->state)))), 10,
                         THEME_RED);
    }
}

/* A demonstration tells how it will end from the start, so that a slider's effect shows at once. */
static void draw_verdict(const playback *p, rule_side which, SDL_Rect area)
{
    const bool is_trying = p->mode == PLAYBACK_TRYING;
    const run_outcome end = (is_trying ? p->runs : p->previews)[which].outcome;
    if (is_trying && end == RUN_UNDECIDED) {
        return;
    }
    draw_list *list = p->with->graphics->list;
    const bool arrives = end == RUN_SUCCEEDED || end == RUN_MISSED_EVENT;
    const char *text = tr(arrives ? "✓ Makes it" : "× Fails");
    const text_style style = menu_bold(arrives ? MENU_GOOD : THEME_RED, ALIGN_CENTRE);
    const int width = font_width(list->font, style.face, text) + 10;
    const SDL_Rect plate = {area.x, area.y + area.h - HEADING_HEIGHT, width, HEADING_HEIGHT};
    draw_fill(list, plate, MENU_INK);
    draw_label(list, plate, style, text);
}

void side_view_draw(const playback *p, rule_side which, SDL_Rect area)
{
    graphics *g = p->with->graphics;
    const char *label = lesson_tr(p->lesson->labels[which]);
    const SDL_Rect heading = {area.x, area.y, area.w, HEADING_HEIGHT};
    const SDL_Rect picture = {area.x, area.y + heading.h, area.w, area.h - heading.h};
    draw_fill(g->list, heading, side_view_colour(which));
    draw_label(g->list, rect_inset(heading, 4, 0), menu_bold(MENU_INK, ALIGN_LEFT),
               tr_format(which == RULE_ON ? "Rule on: {1}" : "Rule off: {1}", label).text);
    graphics_flush(g);

    /* Probes belong to a whole tick, so the sprite must not be drawn between two. */
    const double alpha = p->lesson->probes != LESSON_PROBES_NONE ? 1 : p->clock.alpha;
    const viewport view =
        view_of(&p->runs[which], picture, scene_player_feet(p->scenes[which], alpha));
    scene_draw_through(p->scenes[which], &view, alpha);
    draw_clip(g->list, picture);
    draw_marks(&(debug_draw){g->list, &view, 1}, p, which);
    draw_unclip(g->list);
    draw_verdict(p, which, picture);
    graphics_flush(g);
}

void side_view_draw_numbers(const playback *p, rule_side which, SDL_Rect area)
{
    draw_list *list = p->with->graphics->list;
    draw_fill(list, area, MENU_INK);
    for (int32_t i = 0; i < p->lesson->number_count; i++) {
        const number_line *line = &p->lesson->numbers[i];
        number_text values[LESSON_MAX_VALUES];
        const char *parts[1 + LESSON_MAX_VALUES + 1] = {lesson_tr(line->text)};
        for (int32_t j = 0; j < line->value_count; j++) {
            values[j] = live_number_text(line->values[j], &p->runs[which]);
            parts[1 + j] = values[j].text;
        }
        const SDL_Rect row = {area.x + 4, area.y + i * FONT_LINE_HEIGHT, area.w - 8,
                              FONT_LINE_HEIGHT};
        draw_label(list, row, menu_text(side_view_colour(which), ALIGN_LEFT),
                   tr_fill_parts(parts).text);
    }
}
