#include "game/session/race.h"

#include <math.h>

#include "content/replay/par.h"
#include "game/session/run_result.h"

enum {
    SPLIT_TICKS = 5 * CY_TICK_RATE / 2,
    GHOST_OPACITY = 160
};

/* Par's is deeper than its words, to stand out from the desert's sky. */
static const SDL_Color silhouettes[GHOST_CHOICE_COUNT] = {
    [GHOST_BEST] = {102, 203, 234, 255}, [GHOST_PAR] = {240, 20, 170, 255}};

SDL_Color ghost_colour(ghost_choice which)
{
    return which == GHOST_PAR ? (SDL_Color){255, 140, 225, 255} : silhouettes[which];
}

static void clear_ghost(ghost_run *g)
{
    replay_free(&g->recording);
    splits_free(&g->splits);
    *g = (ghost_run){0};
}

static cy_vec feet_of(const ghost_run *g)
{
    return cy_state_body(&g->playback.state).position;
}

static void go_to_spawn(ghost_run *g, const cy_world *world)
{
    if (g->present) {
        replay_player_start(&g->playback, &g->recording, world, &g->recording.tuning);
        g->previous_feet = feet_of(g);
        splits_restart(&g->splits);
    }
}

static void set_ghost(ghost_run *g, replay *recording, const cy_world *world, time_key key)
{
    clear_ghost(g);
    g->present = true;
    g->key = key;
    g->recording = *recording;
    *recording = (replay){0};
    g->splits = splits_of(&g->recording, world);
    go_to_spawn(g, world);
}

static bool ghost_is_of(const ghost_run *g, time_key key)
{
    return g->present && time_key_equals(g->key, key);
}

/* One step, unless the ghost has only just been chosen. At the goal it stands still. */
static void step_to(ghost_run *g, uint32_t tick)
{
    bool has_stepped = true;
    while (has_stepped && cy_state_tick(&g->playback.state) < tick) {
        const cy_vec before = feet_of(g);
        const bool was_alive = state_phase(&g->playback.state) == PHASE_ALIVE;
        has_stepped = replay_player_step(&g->playback, NULL, NULL);
        g->previous_feet = was_alive ? before : feet_of(g);
    }
}

void race_clear(race *r)
{
    clear_ghost(&r->best);
    clear_ghost(&r->par);
    *r = (race){0};
}

void race_load_par(race *r, const level *lvl, time_key intended)
{
    if (ghost_is_of(&r->par, intended)) {
        return;
    }
    clear_ghost(&r->par);
    r->par_ticks = 0;
    par loaded = {0};
    if (lvl->files.count > 0) {
        par_load(&loaded, lvl->files.paths[0], lvl->world, NULL);
    }
    if (par_is_for(&loaded, intended.tuning_hash)) {
        r->par_ticks = par_time(loaded.route_ticks);
        set_ghost(&r->par, &loaded.recording, lvl->world, intended);
    }
    par_free(&loaded);
}

void race_set_best(race *r, replay *recording, const timeline *run)
{
    set_ghost(&r->best, recording, timeline_world(run), run_time_key(run));
}

void race_start(race *r, const profile *user, const timeline *run)
{
    const time_key key = run_time_key(run);
    replay recording;
    if (ghost_is_of(&r->best, key)) {
        go_to_spawn(&r->best, timeline_world(run));
    } else if (profile_load_ghost(user, key, &recording)) {
        race_set_best(r, &recording, run);
    } else {
        clear_ghost(&r->best);
    }
    go_to_spawn(&r->par, timeline_world(run));
    r->par_fits = ghost_is_of(&r->par, key);
    r->is_on = true;
    r->split = (shown_split){0};
}

void race_stop(race *r)
{
    r->is_on = false;
    r->split = (shown_split){0};
}

/* A run that has been retuned has left the par's tuning, as well as setting no time. */
static bool has_par(const race *r, const timeline *run)
{
    return r->par_fits && r->par.present && timeline_is_fair(run);
}

ghost_choice race_ghost(const race *r, ghost_choice chosen, const timeline *run)
{
    if (!r->is_on || chosen == GHOST_NONE || state_phase(timeline_state(run)) == PHASE_FINISHED) {
        return GHOST_NONE;
    }
    if (chosen == GHOST_PAR && has_par(r, run)) {
        return GHOST_PAR;
    }
    return r->best.present ? GHOST_BEST : GHOST_NONE;
}

/* Both are passed, as the choice may change during the run. */
static void take_split(race *r, bool races_par, const timeline *run)
{
    const cy_state *state = timeline_state(run);
    const uint32_t best = splits_pass(&r->best.splits, state, timeline_last_events(run));
    const uint32_t par_tick = splits_pass(&r->par.splits, state, timeline_last_events(run));
    const bool against_par = has_par(r, run) && (races_par || !r->best.present);
    const uint32_t other = against_par ? par_tick : best;
    if (other > 0) {
        r->split = (shown_split){SPLIT_TICKS, against_par ? GHOST_PAR : GHOST_BEST,
                                 (int32_t)cy_state_tick(state) - (int32_t)other};
    }
}

void race_step(race *r, ghost_choice chosen, const timeline *run)
{
    const ghost_choice raced = race_ghost(r, chosen, run);
    if (raced != GHOST_NONE) {
        step_to(raced == GHOST_PAR ? &r->par : &r->best, cy_state_tick(timeline_state(run)));
    }
    r->split.ticks_left -= r->split.ticks_left > 0;
    if (r->is_on && timeline_is_fair(run)) {
        take_split(r, raced == GHOST_PAR, run);
    }
}

ghost_sighting race_find_ghost(const race *r, ghost_choice chosen, const timeline *run,
                               const scene *s, double alpha)
{
    const ghost_choice which = race_ghost(r, chosen, run);
    const ghost_run *g = which == GHOST_PAR ? &r->par : &r->best;
    if (which == GHOST_NONE || !cy_state_body(&g->playback.state).alive) {
        return (ghost_sighting){.which = GHOST_NONE};
    }
    const vec2 feet = vec2_lerp(vec2_of(g->previous_feet), vec2_of(feet_of(g)), alpha);
    /* It fades within a tile of the player, whom it would otherwise tint. */
    const vec2 own = scene_player_feet(s, alpha);
    const double distance = hypot(feet.x - own.x, feet.y - own.y);
    SDL_Color colour = silhouettes[which];
    colour.a = (Uint8)(GHOST_OPACITY * fmin(distance, 1));
    return (ghost_sighting){which, feet, colour, distance >= 1};
}

void race_draw_ghost(const race *r, ghost_sighting seen, scene *s, const viewport *view)
{
    if (seen.which != GHOST_NONE) {
        const cy_state *state = &(seen.which == GHOST_PAR ? &r->par : &r->best)->playback.state;
        scene_draw_ghost(s, view,
                         &(ghost){state_player(state), seen.feet, cy_state_tick(state),
                                  GHOST_SILHOUETTE, seen.colour});
    }
}
