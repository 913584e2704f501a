#include "lab/lab.h"

#include <stdlib.h>

#include "lab/lab_state.h"
#include "view/overlay/legend.h"

#define AUTOSAVE_SECONDS 0.25
#define AUTOSAVE_SECONDS_IN_DRAG 2.0 /* a write waits for the disk, which a drag would feel */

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

static void give_tuning_to_session(const lab *l)
{
    const tuning_overrides forced = slots_forced(l->slots);
    session_set_tuning(l->with->session, &slots_active(l->slots)->own, &forced);
}

/* The assists' switch and --set go along, since they are no part of either tuning. */
static void follow_pack(lab *l)
{
    const pack_tuning *of_pack = session_pack_tuning(l->with->session);
    const tuning_overrides forced = slots_active(l->slots)->forced;
    workspace *wanted =
        of_pack != NULL ? workspace_for_pack(&l->of_packs, l->with, of_pack, &forced) : l->own;
    if (wanted == NULL || wanted == l->work) {
        return;
    }
    panel_change_store(&l->panel, &wanted->store);
    autosave_write(&l->work->autosave, &l->work->store);
    wanted->store.slots->assists_off = l->slots->assists_off;
    l->work = wanted;
    l->slots = wanted->store.slots;
    l->changed = true;
}

static void follow_level(lab *l)
{
    session *s = l->with->session;
    follow_pack(l);
    l->slots->level = session_level(s)->tuning;
    asked_outcomes_follow(&l->asked, l->work, l->units.shown);
    slots_refresh(l->slots);
    give_tuning_to_session(l);
    /* The run began without any unsaved changes to a pack's tuning, and a change sets no time. */
    if (l->level_opening != session_level_opening(s) && !session_is_watching(s) &&
        cy_state_tick(session_state(s)) == 0 &&
        tuning_hash(timeline_tuning(session_timeline(s))) != tuning_hash(session_tuning(s))) {
        session_restart(s);
    }
    l->level_opening = session_level_opening(s);
}

/* Takes up a new level's pack and values, and lets time run again after a restart. */
static void follow_session(lab *l)
{
    const session *s = l->with->session;
    if (l->level_revision != session_level_revision(s)) {
        l->level_revision = session_level_revision(s);
        follow_level(l);
    }
    if (l->attempt != session_get_status(s)->attempt) {
        l->attempt = session_get_status(s)->attempt;
        l->time = (time_controls){.slow_level = l->time.slow_level, .zoom = l->time.zoom};
    }
}

static void destroy(void *self)
{
    lab *l = self;
    units_choice_keep(&l->units, l->with->profile);
    workspace_destroy(l->own);
    workspace_destroy(l->of_packs);
    panel_close(&l->panel);
    close_pane(&l->panel_pane);
    close_pane(&l->bar_pane);
    draw_list_destroy(l->timeline_list);
    free(l);
}

/* NULL without memory. */
static lab *open_lab(const tool_context *context, const source *first, bool is_given,
                     const tuning_overrides *forced)
{
    lab *l = calloc(1, sizeof *l);
    if (l == NULL) {
        return NULL;
    }
    const font *f = context->graphics->font;
    l->with = context;
    l->own = l->work = workspace_create(context, first,
                                        is_given ? WORKSPACE_OF_FLAG : WORKSPACE_LAST_USED, forced);
    l->timeline_list = draw_list_create(f);
    if (l->own == NULL || l->timeline_list == NULL || !open_pane(&l->panel_pane, f) ||
        !open_pane(&l->bar_pane, f)) {
        destroy(l);
        return NULL;
    }
    l->slots = l->work->store.slots;
    l->arcs_shown = l->marks_shown = true;
    l->units.shown = context->profile->options.units;
    panel_open(&l->panel, &l->work->store, &l->units);
    if (is_given) {
        session_ignore_pack_tunings(context->session);
    }
    give_tuning_to_session(l);
    return l;
}

lab *lab_create(const tool_context *context, const char *tuning, const tuning_overrides *forced)
{
    diagnostics report = {0};
    source first;
    lab *l = NULL;
    if (source_load(&first, tuning != NULL ? tuning : "default", &report)) {
        l = open_lab(context, &first, tuning != NULL, forced);
        if (l == NULL) {
            diagnostics_fail(&report, first.name, "out of memory");
        }
    }
    if (l == NULL) {
        diagnostics_print(&report, stderr);
        diagnostics_free(&report);
    } else {
        notice_report(context->notices, NOTICE_STATUS, "Loaded, with a warning", &report);
    }
    return l;
}

void lab_ask_outcomes(lab *l, const outcome_request *request)
{
    l->asked = (asked_outcomes){.request = *request};
}

void lab_show_units(lab *l, units shown)
{
    l->units.shown = shown;
}

/* Signs and banners keep above the legend, which lies along the bottom of the game's picture. */
static int legend_cover(const lab *l)
{
    if (!l->overlay_shown || l->legend_hidden) {
        return 0;
    }
    const lab_layout layout = layout_of(l);
    const SDL_Rect legend =
        legend_area(l->with->graphics->font, canvas_fit(layout.game), layout.scale);
    return layout.game.y + layout.game.h - legend.y;
}

static void add_status(const void *self, tool_status *status)
{
    const lab *l = self;
    status->game_area = layout_of(l).game;
    status->speed *= time_speed(&l->time);
    status->is_open |= l->panel_shown;
    status->signs_at_bottom |= l->panel_shown;
    status->playtests.level |= l->panel_shown;
    status->playtests.campaign |= l->panel_shown && l->campaign.shown;
    status->covered_height = SDL_max(status->covered_height, legend_cover(l));
    status->conditions |= WHEN_LAB | (lab_is_inspecting(l) ? WHEN_INSPECTING : 0U);
    if (l->panel_shown) {
        const bool arrows = panel_has_arrows(&l->panel);
        status->conditions |= WHEN_PANEL_OPEN | (l->shifted ? WHEN_PAD_SHIFTED : 0U) |
                              (arrows ? WHEN_PANEL_ARROWS : 0U) |
                              (arrows || lab_has_pointer(l) ? WHEN_PANEL_FOCUSED : 0U);
    }
}

static bool handle_event(void *self, const SDL_Event *event)
{
    follow_session(self);
    const bool used = lab_input_event(self, event);
    follow_session(self); /* a click may have opened a level */
    give_tuning_to_session(self);
    return used;
}

static void run_command(void *self, command_event command)
{
    lab *l = self;
    follow_session(l);
    lab_input_command(l, command);
    give_tuning_to_session(l);
    if (command.id == COMMAND_RESET_FEEL) {
        session_restart(l->with->session); /* a run that changes its tuning sets no time */
    }
}

static void update_autosave(lab *l, double seconds)
{
    l->unsaved_seconds += seconds;
    const double interval =
        l->widgets.dragged != WIDGET_NONE ? AUTOSAVE_SECONDS_IN_DRAG : AUTOSAVE_SECONDS;
    if (l->unsaved_seconds >= interval && autosave_write(&l->work->autosave, &l->work->store)) {
        l->unsaved_seconds = 0;
    }
    if (l->widgets.dragged == WIDGET_NONE) {
        units_choice_keep(&l->units, l->with->profile);
    }
}

static bool update(void *self, double seconds)
{
    lab *l = self;
    follow_session(l);
    lab_input_update(l, seconds);
    time_update(&l->time, session_timeline(l->with->session), seconds);
    store_watch(&l->work->store, seconds);
    update_autosave(l, seconds);
    layout_pass(l);
    give_tuning_to_session(l);

    const uint32_t tick = cy_state_tick(session_state(l->with->session));
    const bool changed = l->changed || tick != l->shown_tick;
    l->changed = false;
    l->shown_tick = tick;
    return changed;
}

static void draw_overlay(void *self, viewport *view)
{
    lab *l = self;
    graphics *g = l->with->graphics;
    const session *s = l->with->session;
    const level_overlay_layers layers = {
        .arcs = l->panel_shown && l->arcs_shown,
        .marks = (l->panel_shown && l->marks_shown) || l->overlay_shown || l->time.frozen,
        .ghost = l->panel_shown && l->ghost_shown,
        .overlay = l->overlay_shown,
        .trails = l->time.frozen,
        .fork = l->forked,
        .legend = !l->legend_hidden && SDL_RectEmpty(&l->with->status->own_view),
        .try_number = l->time.frozen ? tick_inspector_try(&l->inspector, session_timeline(s)) : 0,
    };
    const level_overlay_frame frame = {{g->list, view, graphics_tool_scale(g)},
                                       g,
                                       session_alpha(s),
                                       session_timeline(s),
                                       l->slots,
                                       l->units.shown};
    level_overlay_draw(&l->level_overlay, &frame, layers);
    draw_list_clear(g->list);
}

static void draw_interface(void *self)
{
    layout_draw(self);
}

const tool_type lab_tool = {destroy, add_status,   handle_event,  run_command,
                            update,  draw_overlay, draw_interface};
