#include "editor/reach_view.h"

#include <stdio.h>
#include <stdlib.h>

#include "view/overlay/reach_shading.h"

enum {
    STATUS_HEIGHT = 24, /* before scaling, as are the next two */
    STATUS_PADDING = 10,
    STATUS_RISE = 40, /* leaves room for the lab's messages */
    FOOT_SHARE = 12   /* the key hints take less than this part of the height */
};

static void forget_report(reach_view *r)
{
    free(r->report.marks);
    r->report = (reach_report){0};
}

void reach_view_close(reach_view *r)
{
    if (r->solver != NULL) {
        solver_thread_destroy(r->solver);
    }
    forget_report(r);
}

static void cancel_search(reach_view *r)
{
    if (r->solver != NULL) {
        solver_thread_cancel(r->solver);
    }
    forget_report(r);
    r->is_started = false;
}

void reach_view_toggle(reach_view *r)
{
    r->shown = !r->shown;
    cancel_search(r);
}

static void start_search(reach_view *r, bool has_level)
{
    const session *s = r->with->session;
    r->solver = r->solver != NULL ? r->solver : solver_thread_create();
    const bool started =
        r->solver != NULL &&
        solver_thread_start(r->solver, has_level ? NULL : session_level(s), session_tuning(s));
    r->is_started = true;
    r->level_revision = session_level_revision(s);
    r->tuning_hash = tuning_hash(session_tuning(s));
    r->report.status = started ? REACH_SEARCHING : REACH_GAVE_UP;
    r->report.solved = false;
}

bool reach_view_update(reach_view *r)
{
    const session *s = r->with->session;
    if (!r->shown) {
        return false;
    }
    if (r->level_revision != session_level_revision(s)) {
        cancel_search(r);
    }
    if (!r->is_started || r->tuning_hash != tuning_hash(session_tuning(s))) {
        start_search(r, r->is_started && r->report.status != REACH_GAVE_UP);
        return true;
    }
    return r->solver != NULL && solver_thread_poll(r->solver, &r->report);
}

static const char *answer_for(const reach_report *report, bool has_goal)
{
    if (report->solved) {
        return "✓ The goal can be reached";
    }
    if (report->status == REACH_SEARCHING) {
        return "Searching…";
    }
    if (!has_goal) {
        return "The level has no goal";
    }
    return report->status == REACH_DONE ? "No route to the goal was found"
                                        : "The search gave up before it found the goal";
}

static void draw_status(const debug_draw *p, const reach_report *report, bool has_goal, int foot)
{
    const bool searching = report->status == REACH_SEARCHING;
    char detail[64] = "";
    if (searching && report->solved) {
        snprintf(detail, sizeof detail, " · searching on…");
    } else if (report->status == REACH_GAVE_UP && report->solved) {
        snprintf(detail, sizeof detail, " · the search gave up on the rest");
    } else if (!searching && report->items_missed > 0) {
        snprintf(detail, sizeof detail, " · coins and checkpoints not reached: %zu",
                 report->items_missed);
    }
    char text[128];
    snprintf(text, sizeof text, "%s%s", answer_for(report, has_goal), detail);

    const SDL_Color unsolved = searching || !has_goal ? THEME_DIM : SHADING_MISSED;
    const text_style style = {
        {p->scale, true}, report->solved ? SHADING_REACHED : unsolved, ALIGN_CENTRE, false};
    const SDL_Rect whole = p->view->area;
    const int width = font_width(p->list->font, style.face, text) + 2 * STATUS_PADDING * p->scale;
    const SDL_Rect area = {whole.x + (whole.w - width) / 2,
                           SDL_min(foot, whole.y + whole.h - whole.h / FOOT_SHARE) -
                               (STATUS_RISE + STATUS_HEIGHT) * p->scale,
                           width, STATUS_HEIGHT * p->scale};
    draw_rounded(p->list, area, 2 * p->scale, THEME_PANEL);
    draw_label(p->list, area, style, text);
}

void reach_view_draw(const reach_view *r, const viewport *view)
{
    if (!r->is_started || r->level_revision != session_level_revision(r->with->session)) {
        return;
    }
    graphics *g = r->with->graphics;
    const cy_world *world = session_level(r->with->session)->world;
    const debug_draw p = {g->list, view, graphics_tool_scale(g)};
    if (r->report.marks != NULL) {
        draw_clip(p.list, view->area);
        reach_shading_draw(&p, world, r->report.marks, r->report.status == REACH_DONE);
        draw_unclip(p.list);
        graphics_flush(g);
    }
    draw_status(&p, &r->report, world->goal_count > 0, r->with->status->bar_top);
    graphics_flush(g);
}
