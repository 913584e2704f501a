/* A session's level: opening it, reloading it and closing it. */
#include "game/session/session_state.h"

#include <stdlib.h>
#include <string.h>

#include "game/session/hot_reload.h"

session *session_create(const session_config *config)
{
    session *s = calloc(1, sizeof *s);
    if (s != NULL) {
        s->with = *config;
        played_pack_open(&s->pack);
        tuning_load_preset(&s->own_base, "default");
        session_refresh_tuning(s, true);
    }
    return s;
}

/* Frees the level that is being closed, but leaves its world to whoever still reads it. */
static void close_level(session *s, level *closed)
{
    if (s->shared != NULL) {
        closed->world = NULL;
        shared_world_release(s->shared);
        s->shared = NULL;
    }
    level_free(closed);
}

void session_destroy(session *s)
{
    if (s == NULL) {
        return;
    }
    race_clear(&s->race);
    timeline_destroy(s->run);
    file_watch_clear(&s->files);
    played_pack_close(&s->pack);
    replay_free(&s->demonstration);
    close_level(s, &s->level);
    free(s);
}

/* Returns the old level, which the timeline reads once more before it can be freed. */
static level replace_level(session *s, level *next)
{
    session_record(s);
    const level old = s->level;
    s->level = *next;
    *next = (level){0};
    s->level_revision++;
    session_refresh_tuning(s, false);
    s->replay.script = NULL;
    race_clear(&s->race);
    return old;
}

static void watch_files(session *s)
{
    file_watch_clear(&s->files);
    file_watch_add(&s->files, &s->level.files);
}

bool session_open_in_pack(session *s, level *opened, uint64_t pack_key)
{
    timeline *run = s->run != NULL ? s->run : timeline_create(opened->world, &s->tuning);
    if (run == NULL) {
        level_free(opened);
        notice_warn(s->with.notices, NOTICE_TOP, "There is not enough memory to play the level.");
        return false;
    }
    level old = replace_level(s, opened);
    played_pack_join(&s->pack, s->with.levels, s->level.files.count > 0 ? session_path(s) : NULL,
                     pack_key);
    session_refresh_tuning(s, played_pack_take_tuning(&s->pack, s->with.levels));
    s->run = run;
    s->level_opening++;
    s->reloader = NULL;
    s->is_unsaved = false;
    s->status.timers = (session_timers){0};
    session_restart(s);
    close_level(s, &old);

    notices_clear(s->with.notices, NOTICE_BANNER);
    watch_files(s);
    return true;
}

bool session_open(session *s, level *opened)
{
    return session_open_in_pack(s, opened, s->pack.key);
}

bool session_open_file(session *s, const char *path)
{
    level opened = {0};
    diagnostics report = {0};
    const level_options how = {.room = level_list_room(s->with.levels, path)};
    if (!level_load(&opened, path, &how, &report)) {
        level_free(&opened);
        notice_report(s->with.notices, NOTICE_TOP, "The level cannot be played", &report);
        return false;
    }
    diagnostics_free(&report);
    return session_open(s, &opened);
}

void session_set_reloader(session *s, session_reloader *reload, void *context)
{
    s->reloader = reload;
    s->reloader_context = context;
}

void session_swap_level(session *s, level *edited, bool is_saved)
{
    level old = replace_level(s, edited);
    s->is_unsaved = !is_saved;
    if (s->level.files.count > 0 &&
        (old.files.count == 0 || strcmp(old.files.paths[0], session_path(s)) != 0)) {
        watch_files(s);
    }
    /* A copy has progress of its own, but a save must not change how the level feels. */
    if (is_saved && s->level.files.count > 0) {
        played_pack_join(&s->pack, s->with.levels, session_path(s), s->pack.key);
    }
    timeline_swap_world(s->run, s->level.world);
    close_level(s, &old);
    scene_replace_level(s->with.scene, &s->level, &s->tuning, session_state(s));
    session_reset_after_jump(s);
    if (s->pause == PAUSE_REPLAY_ENDED) {
        s->pause = PAUSE_UNTIL_INPUT;
    }
    /* The goal may have moved, and the results would hide the edit. */
    if (session_is_finished(s) && !timeline_is_whole(s->run)) {
        session_place(s, cy_state_body(session_state(s)).position);
        s->pause = PAUSE_UNTIL_INPUT;
    }
}

void session_reload(session *s)
{
    level edited;
    const char *path = session_path(s);
    if (s->reloader != NULL) {
        s->reloader(s->reloader_context);
    } else if (hot_reload_read(&edited, path, level_list_room(s->with.levels, path), &s->tuning,
                               &s->files, s->with.notices)) {
        session_swap_level(s, &edited, true);
    }
}

void session_poll_files(session *s, double seconds)
{
    if (played_pack_poll(&s->pack, seconds)) {
        session_refresh_tuning(s, true);
    }
    if (file_watch_poll(&s->files, seconds)) {
        session_reload(s);
    }
}

const level *session_level(const session *s)
{
    return s->run != NULL ? &s->level : NULL;
}

uint32_t session_level_revision(const session *s)
{
    return s->level_revision;
}

uint32_t session_level_opening(const session *s)
{
    return s->level_opening;
}

shared_world *session_share_world(session *s)
{
    if (s->shared == NULL) {
        s->shared = shared_world_create(s->level.world);
    }
    return s->shared != NULL ? shared_world_retain(s->shared) : NULL;
}

level_position session_position(const session *s)
{
    return played_pack_position(&s->pack, s->with.levels);
}
