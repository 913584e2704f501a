#include "lab/level_overlay.h"

#include "lab/panel.h"
#include "view/overlay/legend.h"
#include "view/overlay/marks.h"
#include "view/overlay/overlay.h"

enum {
    DIMMING = 120, /* these four of 255 */
    OLD_ALPHA = 80,
    NEW_ALPHA = 150,
    GHOST_ALPHA = 150,
    SILHOUETTE_MARGIN = 100, /* pixels before scaling */
    MARK_LIFETIME = 3 * CY_TICK_RATE,
    LONGEST_FLIGHT = 3 * CY_TICK_RATE
};

/* Paints what is listed so far, so that the scene can draw over it. */
static void flush(const level_overlay_frame *f)
{
    painter_paint(f->graphics->painter, f->draw.list);
    draw_list_clear(f->draw.list);
    draw_clip(f->draw.list, f->draw.view->area);
}

/* Sprites go straight into the window, whose pixels may not be the view's units. */
static void draw_character(const level_overlay_frame *f, const ghost *shape)
{
    const viewport pixels = graphics_view_in_pixels(f->graphics, f->draw.view);
    scene_draw_ghost(f->graphics->scene, &pixels, shape);
}

/* At alpha 0 it is only a line, which hides less of the overlay. */
static void draw_trail(level_overlay *s, const level_overlay_frame *f, const trajectory *path,
                       SDL_Color colour, int alpha)
{
    for (int32_t i = 0; alpha > 0 && i < path->pose_count; i++) {
        const trajectory_pose *pose = &path->poses[i];
        const ghost shape = {&pose->body, vec2_of(player_body(&pose->body).position), pose->tick,
                             GHOST_SILHOUETTE, colour_with_alpha(colour, alpha)};
        if (debug_draw_sees(&f->draw, shape.feet, SILHOUETTE_MARGIN)) {
            draw_character(f, &shape);
            label_space_take_body(&s->labels, &f->draw, &pose->body);
        }
    }
    marks_draw_path(&f->draw, path, colour);
    label_space_take_path(&s->labels, &f->draw, path);
}

/* False if the attempt went nowhere, and so there is nothing to show. */
static bool draw_trails(level_overlay *s, const level_overlay_frame *f, tick_span attempt,
                        level_overlay_layers layers)
{
    trajectory_replay(&s->first, f->run, attempt, NULL);
    if (s->first.pose_count <= 2) {
        return false;
    }
    draw_fill(f->draw.list, f->draw.view->area, colour_with_alpha(THEME_SHADE, DIMMING));
    flush(f);
    draw_trail(s, f, &s->first, THEME_TEXT, layers.overlay ? 0 : OLD_ALPHA);
    if (layers.fork) {
        attempt.from = cy_state_tick(timeline_state(f->run));
        trajectory_replay(&s->first, f->run, attempt, NULL);
    }
    trajectory_replay(&s->second, f->run, attempt, &f->slots->in_use);
    if (!trajectory_equals(&s->first, &s->second)) {
        draw_trail(s, f, &s->second, slot_colour(f->slots->active), layers.overlay ? 0 : NEW_ALPHA);
    }
    const cy_state *present = timeline_state(f->run);
    if (state_phase(present) != PHASE_DEAD) {
        label_space_take_body(&s->labels, &f->draw, state_player(present));
        draw_character(f, &(ghost){state_player(present),
                                   scene_player_feet(f->graphics->scene, f->alpha),
                                   cy_state_tick(present),
                                   GHOST_TINTED,
                                   {255, 255, 255, 255}});
    }
    return true;
}

/* Where the player stands, or in the air where the jump began. False if there is no such place. */
static bool find_take_off(const timeline *run, cy_state *from)
{
    *from = *timeline_state(run);
    if (state_phase(from) != PHASE_ALIVE || cy_state_body(from).grounded) {
        return state_phase(from) == PHASE_ALIVE;
    }
    const uint32_t since =
        cy_state_tick(from) > LONGEST_FLIGHT ? cy_state_tick(from) - LONGEST_FLIGHT : 0;
    const timeline_events events = timeline_events_between(run, since, cy_state_tick(from));
    for (int32_t i = events.count - 1; i >= 0; i--) {
        const cy_event_kind kind = events.list[i].event.kind;
        if (kind == CY_EVENT_JUMP) {
            timeline_recall(run, events.list[i].tick - 1, from, NULL);
            return true;
        }
        /* A buffered jump's landing is listed before it, so this is a fall from a ledge. */
        if (kind == CY_EVENT_LAND || kind == CY_EVENT_RESPAWN) {
            break;
        }
    }
    return false;
}

static void draw_arcs(level_overlay *s, const level_overlay_frame *f)
{
    cy_state from;
    if (find_take_off(f->run, &from)) {
        trajectory_jump(&s->first, timeline_world(f->run), &f->slots->in_use, &from, false);
        marks_draw_arc(&f->draw, &s->first, THEME_TEXT);
        trajectory_jump(&s->first, timeline_world(f->run), &f->slots->in_use, &from, true);
        marks_draw_arc(&f->draw, &s->first, slot_colour(f->slots->active));
    }
}

static void draw_ghost(level_overlay *s, const level_overlay_frame *f)
{
    tuning_ghost_follow(&s->ghost, f->run, &f->slots->other);
    const player *body = state_player(&s->ghost.state);
    const cy_vec at = state_feet(&s->ghost.state);
    const cy_vec own = state_feet(timeline_state(f->run));
    if (state_phase(&s->ghost.state) == PHASE_DEAD) {
        debug_draw_cross(&f->draw, vec2_of(at), 10, slot_colour(!f->slots->active));
    } else if (at.x != own.x || at.y != own.y) {
        const vec2 feet = vec2_lerp(vec2_of(s->ghost.previous_feet), vec2_of(at), f->alpha);
        draw_character(f, &(ghost){body, feet, s->ghost.tick, GHOST_SILHOUETTE,
                                   colour_with_alpha(slot_colour(!f->slots->active), GHOST_ALPHA)});
    }
}

/*
 * The canvas has been shown by now, so its middle serves to draw the inset small, which is then
 * scaled once. It is dimmed so that the overlay's thin lines stand out from the art.
 */
static void draw_magnified(const level_overlay_frame *f, const viewport *inset)
{
    const int width = (int)(inset->area.w * TILE_PIXELS / inset->scale);
    const int height = (int)(inset->area.h * TILE_PIXELS / inset->scale);
    const SDL_Rect middle = {(CANVAS_WIDTH - width) / 2, (CANVAS_HEIGHT - height) / 2, width,
                             height};
    graphics_begin_canvas(f->graphics);
    scene_draw_through(f->graphics->scene, &(viewport){middle, inset->corner, TILE_PIXELS},
                       f->alpha);
    draw_unclip(f->draw.list);
    draw_fill(f->draw.list, middle, colour_with_alpha(THEME_SHADE, DIMMING));
    flush(f);
    graphics_end_canvas(f->graphics);
    const SDL_Rect pixels = graphics_view_in_pixels(f->graphics, inset).area;
    SDL_RenderCopy(f->graphics->renderer, f->graphics->canvas.picture, &middle, &pixels);
}

static overlay_source source_of(const level_overlay_frame *f)
{
    const timeline *run = f->run;
    return (overlay_source){timeline_world(run),  timeline_tuning(run),      timeline_state(run),
                            timeline_probes(run), timeline_tick_report(run), f->units};
}

static void draw_probes(const level_overlay_frame *f, level_overlay_layers layers)
{
    const overlay_source shown = source_of(f);
    if (scene_shows_own_art(f->graphics->scene)) {
        overlay_tint_cells(&f->draw, &shown);
    }
    overlay_draw_collision(&f->draw, &shown);
    overlay_draw_probes(&f->draw, &shown);
    if (layers.try_number > 0) {
        overlay_draw_try(&f->draw, &shown, layers.try_number - 1);
    }
}

/* Finds the places of the inset, the readout and the legend, and keeps tags off them. */
static overlay_panels place_panels(level_overlay *s, const level_overlay_frame *f, bool has_legend)
{
    const debug_draw *dd = &f->draw;
    const overlay_source shown = source_of(f);
    const SDL_Rect legend =
        has_legend ? legend_area(dd->list->font, dd->view->area, dd->scale) : (SDL_Rect){0};
    const overlay_panels panels = overlay_layout_panels(
        dd, &shown, scene_player_feet(f->graphics->scene, f->alpha), legend.h);
    const SDL_Rect areas[] = {panels.inset.area, panels.readout, panels.hud, legend};
    for (size_t i = 0; i < SDL_arraysize(areas); i++) {
        label_space_take(&s->labels, dd, areas[i]);
    }
    return panels;
}

static void draw_panels(const level_overlay_frame *f, const overlay_panels *panels,
                        level_overlay_layers layers)
{
    const debug_draw *dd = &f->draw;
    const overlay_source shown = source_of(f);
    if (layers.try_number > 0) {
        overlay_draw_try_close_up(dd->list, panels->inset.area, dd->scale, &shown,
                                  layers.try_number - 1);
    } else {
        flush(f);
        draw_magnified(f, &panels->inset);
        overlay_draw_inset(dd, &shown, &panels->inset);
    }
    overlay_draw_readout(dd, &shown, panels->readout);
    if (layers.legend) {
        legend_draw(dd->list, dd->view->area, dd->scale);
    }
}

/* The path as it was played in the marked ticks, since the last respawn unless there are trails. */
static const trajectory *find_cuts(level_overlay *s, const level_overlay_frame *f, tick_span marked,
                                   bool has_trails)
{
    const timeline_events events = timeline_events_between(f->run, marked.from, marked.until);
    for (int32_t i = 0; !has_trails && i < events.count; i++) {
        if (events.list[i].event.kind == CY_EVENT_RESPAWN) {
            marked.from = events.list[i].tick;
        }
    }
    trajectory_replay(&s->first, f->run, marked, NULL);
    return &s->first;
}

void level_overlay_draw(level_overlay *s, const level_overlay_frame *frame,
                        level_overlay_layers layers)
{
    const uint32_t present = cy_state_tick(timeline_state(frame->run));
    tick_span marked = {present > MARK_LIFETIME ? present - MARK_LIFETIME : 0, present};
    draw_list_clear(frame->draw.list);
    draw_clip(frame->draw.list, frame->draw.view->area);
    s->labels.count = 0;
    const overlay_panels panels =
        layers.overlay ? place_panels(s, frame, layers.legend) : (overlay_panels){0};
    if (layers.trails) {
        marked = trajectory_find_attempt(frame->run);
        layers.trails = draw_trails(s, frame, marked, layers);
    }
    if (layers.arcs && !layers.trails) {
        draw_arcs(s, frame);
    }
    if (layers.ghost) {
        draw_ghost(s, frame);
    }
    const trajectory *cut_path = NULL;
    if (layers.overlay) {
        cut_path = find_cuts(s, frame, marked, layers.trails);
        marks_draw_cuts(&frame->draw, cut_path);
        draw_probes(frame, layers);
    }
    if (layers.marks) {
        marks_draw_tags(&frame->draw,
                        timeline_events_between(frame->run, marked.from, marked.until), cut_path,
                        frame->units, &s->labels);
    }
    if (layers.overlay) {
        draw_panels(frame, &panels, layers);
    }
    flush(frame);
}
