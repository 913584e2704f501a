#include <stdlib.h>

#include "lab/lab_state.h"

#define WATCH_SECONDS 0.1
#define DRAFT_SECONDS 0.25
#define DRAFT_SECONDS_IN_DRAG 2.0 /* a write waits for the disk, which a drag would feel */

static bool open_pane(pane *p, const font *f)
{
    *p = (pane){draw_list_create(f), paint_cache_create()};
    return p->list != NULL && p->cache != NULL;
}

static void close_pane(pane *p)
{
    draw_list_destroy(p->list);
    paint_cache_destroy(p->cache);
}

static bool open_parts(lab *l, const lab_config *config, const source *first)
{
    l->desk = desk_create(first, config->forced);
    l->live = draw_list_create(config->font);
    l->scratch = draw_list_create(config->font);
    if (l->desk == NULL || l->live == NULL || l->scratch == NULL ||
        !open_pane(&l->panel_pane, config->font) || !open_pane(&l->dock_pane, config->font)) {
        return false;
    }
    text_copy(l->given, sizeof l->given, first->name);
    l->shelf =
        (shelf){l->desk, &l->notice, config->user_folder, config->tuning != NULL ? l->given : NULL};
    l->arcs_shown[true] = l->marks_shown[true] = true;
    draft_open(&l->draft, &l->shelf);
    panel_open(&l->panel, &l->shelf);
    return true;
}

lab *lab_create(const lab_config *config)
{
    diagnostics report = {0};
    source first;
    lab *l = NULL;
    if (source_load(&first, config->tuning, &report)) {
        l = calloc(1, sizeof *l);
        if (l == NULL || !open_parts(l, config, &first)) {
            diagnostics_fail(&report, first.name, "out of memory");
            lab_destroy(l);
            l = NULL;
        }
    }
    if (l == NULL) {
        diagnostics_print(&report, stderr);
        diagnostics_free(&report);
    } else {
        notice_report(&l->notice, "Loaded, with a warning.", &report);
    }
    return l;
}

void lab_destroy(lab *l)
{
    if (l == NULL) {
        return;
    }
    draft_keep(&l->draft, &l->shelf);
    draft_close(&l->draft);
    panel_close(&l->panel);
    close_pane(&l->panel_pane);
    close_pane(&l->dock_pane);
    draw_list_destroy(l->live);
    draw_list_destroy(l->scratch);
    desk_destroy(l->desk);
    free(l);
}

void lab_set_level(lab *l, const tuning_overrides *overrides)
{
    l->desk->level = overrides != NULL ? *overrides : (tuning_overrides){0};
    desk_refresh(l->desk);
}

const cy_tuning *lab_tuning(const lab *l)
{
    return &l->desk->in_use;
}

static void tend_files(lab *l, double seconds)
{
    l->watch_wait -= seconds;
    if (l->watch_wait <= 0) {
        l->watch_wait = WATCH_SECONDS;
        shelf_watch(&l->shelf);
    }
    l->draft_wait += seconds;
    const double interval =
        l->widgets.dragged != WIDGET_NONE ? DRAFT_SECONDS_IN_DRAG : DRAFT_SECONDS;
    if (l->draft_wait >= interval && draft_keep(&l->draft, &l->shelf)) {
        l->draft_wait = 0;
    }
}

void lab_update(lab *l, timeline *run, SDL_Point size, double seconds)
{
    l->size = size;
    const double notice_seconds = l->notice.seconds_left - seconds;
    const bool notice_ends = l->notice.seconds_left > 0 && notice_seconds <= 0;
    l->notice.seconds_left = notice_seconds;
    lab_follow_drag(l, run);
    lab_take_stick(l, run, seconds);
    transport_update(&l->transport, run, seconds);
    tend_files(l, seconds);
    l->stirred = notice_ends || l->notice.seconds_left != notice_seconds;
    surface_pass(l, run);
    lab_ask_for_text(l);
}

double lab_time_scale(const lab *l)
{
    return transport_speed(&l->transport);
}

bool lab_take_step(lab *l)
{
    const bool due = l->transport.steps_due > 0;
    l->transport.steps_due -= due;
    l->stirred = l->stirred || due; /* the timeline has yet to show the new tick */
    return due;
}

void lab_resume(lab *l)
{
    l->transport = (transport){.slowness = l->transport.slowness, .zoom = l->transport.zoom};
}

bool lab_is_idle(const lab *l)
{
    return !l->stirred && !transport_is_rewinding(&l->transport) && l->transport.steps_due == 0 &&
           l->stick.held == LAB_NOTHING && l->widgets.dragged == WIDGET_NONE;
}

SDL_Rect lab_game_area(const lab *l, SDL_Point size)
{
    return surface_arrange(l, size).game;
}

int lab_dock_top(const lab *l, SDL_Point size)
{
    return surface_arrange(l, size).dock.y;
}

void lab_draw(lab *l, graphics *g, const timeline *run, const viewport *view, double alpha)
{
    const lab_layout layout = surface_arrange(l, l->size);
    const level_overlay_layers layers = {.arcs = l->arcs_shown[l->panel_shown],
                                         .marks = l->marks_shown[l->panel_shown] ||
                                                  l->overlay_shown || l->transport.frozen,
                                         .ghost = l->ghost_shown,
                                         .overlay = l->overlay_shown,
                                         .trails = l->transport.frozen,
                                         .fork = l->forked};
    const level_overlay_frame frame = {
        {l->scratch, view, layout.scale}, g->painter, g->scene, &g->canvas, alpha, run, l->desk};
    level_overlay_draw(&l->level_overlay, &frame, layers);
    if (!SDL_RectEmpty(&layout.dock)) {
        painter_paint_cached(g->painter, l->dock_pane.cache, l->dock_pane.list, layout.dock);
    }
    if (!SDL_RectEmpty(&layout.panel)) {
        painter_paint_cached(g->painter, l->panel_pane.cache, l->panel_pane.list, layout.panel);
    }
    painter_paint(g->painter, l->live);
}

void lab_show_panel(lab *l, bool shown)
{
    l->panel_shown = shown;
    panel_rest(&l->panel);
}

void lab_show_overlay(lab *l, bool shown)
{
    l->overlay_shown = shown;
}

bool lab_panel_is_shown(const lab *l)
{
    return l->panel_shown;
}
