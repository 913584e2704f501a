#include "editor/reach_view.h"

#include <stdio.h>
#include <stdlib.h>

#include "game/game.h"
#include "view/overlay/reach_shading.h"

enum {
    STATUS_HEIGHT = 24, /* before scaling, as are the next two */
    STATUS_PADDING = 10,
    STATUS_RISE = 40, /* leaves room for the lab's messages */
    FOOT_SHARE = 12   /* the key hints take less than this part of the height */
};

static void forget_report(reach_shading *r)
{
    free(r->report.marks);
    r->report = (scout_report){0};
}

void reach_close(reach_shading *r)
{
    if (r->scout != NULL) {
        scout_destroy(r->scout);
    }
    forget_report(r);
    *r = (reach_shading){0};
}

static void call_off(reach_shading *r)
{
    if (r->scout != NULL) {
        scout_recall(r->scout);
    }
    forget_report(r);
    r->is_sent = false;
}

void reach_level_changed(reach_shading *r)
{
    call_off(r);
    r->has_level = false;
}

bool reach_event(reach_shading *r, const SDL_Event *event)
{
    if (event->type != SDL_KEYDOWN || event->key.keysym.scancode != SDL_SCANCODE_F4 ||
        (event->key.keysym.mod & KMOD_ALT) != 0) {
        return false;
    }
    if (event->key.repeat == 0) {
        r->shown = !r->shown;
        call_off(r);
    }
    return true;
}

static void send_scout(reach_shading *r, const level *lvl, const cy_tuning *tuning)
{
    r->scout = r->scout != NULL ? r->scout : scout_create();
    r->has_level = r->scout != NULL && scout_send(r->scout, r->has_level ? NULL : lvl, tuning);
    r->is_sent = true;
    r->tuning_hash = tuning_hash(tuning);
    r->report.status = r->has_level ? SCOUT_SEARCHING : SCOUT_GAVE_UP;
    r->report.solved = false;
}

void reach_update(app *a)
{
    reach_shading *r = &a->workbench.reach;
    if (!r->shown) {
        return;
    }
    const cy_tuning *tuning = lab_tuning(a->workbench.lab);
    if (!r->is_sent || r->tuning_hash != tuning_hash(tuning)) {
        send_scout(r, &a->session.level, tuning);
        a->changed = true;
    } else if (r->scout != NULL && scout_collect(r->scout, &r->report)) {
        a->changed = true;
    }
}

static const char *answer_for(const scout_report *report, bool has_goal)
{
    if (report->solved) {
        return "✓ The goal can be reached";
    }
    if (report->status == SCOUT_SEARCHING) {
        return "Searching…";
    }
    if (!has_goal) {
        return "The level has no goal";
    }
    return report->status == SCOUT_DONE ? "No route to the goal was found"
                                        : "The search gave up before it found the goal";
}

static void draw_status(const debug_draw *p, const scout_report *report, bool has_goal, int foot)
{
    const bool searching = report->status == SCOUT_SEARCHING;
    char detail[64] = "";
    if (searching && report->solved) {
        snprintf(detail, sizeof detail, " · searching on…");
    } else if (report->status == SCOUT_GAVE_UP && report->solved) {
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

void reach_draw(app *a, const viewport *view)
{
    const reach_shading *r = &a->workbench.reach;
    if (!r->shown) {
        return;
    }
    const cy_world *world = a->session.level.world;
    const SDL_Point size = graphics_size(&a->graphics);
    const debug_draw p = {a->graphics.list, view, theme_scale(size.x, size.y)};
    if (r->report.marks != NULL) {
        draw_clip(p.list, view->area);
        reach_shading_draw(&p, world, r->report.marks, r->report.status == SCOUT_DONE);
        draw_unclip(p.list);
        graphics_flush(&a->graphics);
    }
    draw_status(&p, &r->report, world->goal_count > 0, lab_dock_top(a->workbench.lab, size));
    graphics_flush(&a->graphics);
}
