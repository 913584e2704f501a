#include "game/playtest/playtester.h"

#include <stdlib.h>

#include "base/translate.h"

typedef enum playtester_task {
    TASK_NONE,
    TASK_LEVEL,
    TASK_CAMPAIGN_ROW
} playtester_task;

/* All that a level's answer depends on. Cosmetic values, names and signs are in neither hash. */
typedef struct level_version {
    uint32_t opening;
    uint64_t world_hash, tuning_hash;
} level_version;

struct playtester {
    session *session;
    const level_list *levels;
    playtest_thread *thread;
    playtester_task task;
    bool has_news;

    level_version asked;    /* the reports are of this opening */
    bool has_failed;        /* that version got no report, for want of memory or a thread */
    playtest_report *whole; /* may be NULL */
    playtest_report *early; /* of the route alone, and newer than the whole one; or NULL */

    campaign campaign;
    int32_t campaign_row;       /* the one in hand */
    uint32_t campaign_revision; /* of the session's level, when the campaign was last told of it */
};

playtester *playtester_create(session *s, const level_list *levels)
{
    playtester *p = malloc(sizeof *p);
    playtest_thread *thread = playtest_thread_create();
    if (p == NULL || thread == NULL) {
        playtest_thread_destroy(thread);
        free(p);
        return NULL;
    }
    *p = (playtester){.session = s, .levels = levels, .thread = thread};
    return p;
}

void playtester_destroy(playtester *p)
{
    if (p != NULL) {
        playtest_thread_destroy(p->thread);
        report_destroy(p->whole);
        report_destroy(p->early);
        campaign_close(&p->campaign);
        free(p);
    }
}

static level_version present_version(const playtester *p)
{
    return (level_version){session_level_opening(p->session),
                           world_hash(session_level(p->session)->world),
                           tuning_hash(session_tuning(p->session))};
}

static bool same_version(level_version a, level_version b)
{
    return a.opening == b.opening && a.world_hash == b.world_hash && a.tuning_hash == b.tuning_hash;
}

static dated_report date_report(const playtester *p, const playtest_report *report,
                                level_version present)
{
    if (report == NULL || p->asked.opening != present.opening) {
        return (dated_report){0};
    }
    const cy_world *then = shared_world_get(report->world);
    const cy_world *now = session_level(p->session)->world;
    if (then->width != now->width || then->height != now->height) {
        return (dated_report){0};
    }
    return (dated_report){report, world_hash(then) != present.world_hash ||
                                      report->tuning_hash != present.tuning_hash};
}

static bool is_current(dated_report dated)
{
    return dated.report != NULL && !dated.is_stale;
}

level_playtest playtester_level(const playtester *p)
{
    const level_version present = present_version(p);
    const dated_report whole = date_report(p, p->whole, present);
    const dated_report early = date_report(p, p->early, present);
    if (p->has_failed && same_version(p->asked, present)) {
        return (level_playtest){0};
    }
    /* An undo can make the whole report the right one again. */
    const bool is_done = is_current(whole);
    return (level_playtest){is_done || early.report == NULL ? whole : early, whole, !is_done};
}

static void replace_report(playtester *p, playtest_report **held, playtest_report *next)
{
    playtest_thread_discard(p->thread, *held);
    *held = next;
}

static void take_answer(playtester *p, const playtest_answer *answer)
{
    if (p->task == TASK_CAMPAIGN_ROW) {
        campaign_set_answer(&p->campaign, p->campaign_row, &answer->file);
    } else if (answer->is_last) {
        replace_report(p, &p->early, NULL);
        replace_report(p, &p->whole, answer->report);
        p->has_failed = answer->report == NULL;
    } else {
        replace_report(p, &p->early, answer->report);
    }
    p->task = answer->is_last ? TASK_NONE : p->task;
}

bool playtester_collect(playtester *p)
{
    playtest_answer answer;
    const bool has_answer = p->task != TASK_NONE && playtest_thread_take(p->thread, &answer);
    if (has_answer) {
        take_answer(p, &answer);
    }
    const bool has_news = has_answer || p->has_news;
    p->has_news = false;
    return has_news;
}

static void cancel(playtester *p, playtester_task task)
{
    if (p->task == task) {
        playtest_thread_cancel(p->thread);
        p->task = TASK_NONE;
        p->has_news = true;
    }
}

static void follow_level(playtester *p)
{
    const level_version present = present_version(p);
    if (p->task == TASK_LEVEL && same_version(p->asked, present)) {
        return;
    }
    cancel(p, TASK_LEVEL);
    if (!playtester_level(p).is_updating) {
        return;
    }
    if (p->asked.opening != present.opening) {
        replace_report(p, &p->early, NULL);
        replace_report(p, &p->whole, NULL);
    }
    shared_world *world = session_share_world(p->session);
    p->asked = present;
    p->has_failed = world == NULL;
    p->has_news = true;
    if (world != NULL) {
        playtest_thread_ask_world(p->thread, world, session_tuning(p->session), present.opening);
        p->task = TASK_LEVEL;
    }
}

/* Marks the rows that the tuning, or an edit of the open level, has put out of date. */
static void check_campaign(playtester *p)
{
    const session *s = p->session;
    bool has_changed = campaign_set_tuning(&p->campaign, session_tuning_layers(s));
    if (p->campaign_revision != session_level_revision(s)) {
        p->campaign_revision = session_level_revision(s);
        campaign_notice_level(&p->campaign, session_path(s), session_level(s));
        has_changed = true;
    }
    if (has_changed) {
        cancel(p, TASK_CAMPAIGN_ROW);
        p->has_news = true;
    }
}

static void follow_campaign(playtester *p)
{
    campaign *c = &p->campaign;
    if (campaign_open(c, p->levels, session_position(p->session).pack)) {
        cancel(p, TASK_CAMPAIGN_ROW);
        p->has_news = true;
    }
    check_campaign(p);
    const int32_t next = campaign_next_row(c);
    if (p->task == TASK_NONE && next < c->count) {
        playtest_thread_ask_file(p->thread, c->rows[next].path, c->rows[next].room, &c->tuning);
        p->campaign_row = next;
        p->task = TASK_CAMPAIGN_ROW;
    }
}

void playtester_follow(playtester *p, playtest_demand demand)
{
    if (demand.level) {
        follow_level(p);
    } else {
        cancel(p, TASK_LEVEL);
    }
    if (demand.campaign) {
        follow_campaign(p);
    } else {
        cancel(p, TASK_CAMPAIGN_ROW);
    }
}

const campaign *playtester_campaign(const playtester *p)
{
    return &p->campaign;
}

void playtester_forget_campaign(playtester *p)
{
    cancel(p, TASK_CAMPAIGN_ROW);
    campaign_close(&p->campaign);
}

summary_line level_playtest_headline(const level_playtest *known)
{
    if (known->newest.report != NULL) {
        return summary_headline(&known->newest.report->summary, known->newest.is_stale);
    }
    return known->is_updating ? summary_line_of(tr("Playtesting…"), THEME_DIM)
                              : summary_line_of(tr("Too little memory to playtest"), THEME_YELLOW);
}

summary_line level_playtest_details(const level_playtest *known)
{
    return known->whole.report != NULL
               ? summary_details(&known->whole.report->summary, known->whole.is_stale)
               : (summary_line){"", THEME_DIM};
}
