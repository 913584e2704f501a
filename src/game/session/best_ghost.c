#include "game/session/best_ghost.h"

#include <math.h>

#include "game/session/run_result.h"

static const SDL_Color ghost_colour = {102, 203, 234, 150};

void best_ghost_clear(best_ghost *best)
{
    replay_free(&best->recording);
    *best = (best_ghost){0};
}

static cy_vec feet_of(const best_ghost *best)
{
    return cy_state_body(&best->playback.state).position;
}

static void go_to_spawn(best_ghost *best, const cy_world *world)
{
    replay_player_start(&best->playback, &best->recording, world, &best->recording.tuning);
    best->previous_feet = feet_of(best);
}

void best_ghost_set(best_ghost *best, replay *recording, const timeline *run)
{
    best_ghost_clear(best);
    best->present = true;
    best->key = run_time_key(run);
    best->recording = *recording;
    *recording = (replay){0};
    go_to_spawn(best, timeline_world(run));
}

void best_ghost_start(best_ghost *best, const profile *user, const timeline *run)
{
    const time_key key = run_time_key(run);
    replay recording;
    if (best->present && time_key_equals(best->key, key)) {
        go_to_spawn(best, timeline_world(run));
    } else if (profile_load_ghost(user, key, &recording)) {
        best_ghost_set(best, &recording, run);
    } else {
        best_ghost_clear(best);
    }
}

void best_ghost_step(best_ghost *best)
{
    if (best->present) {
        const cy_vec before = feet_of(best);
        const bool was_alive = state_phase(&best->playback.state) == PHASE_ALIVE;
        replay_player_step(&best->playback, NULL, NULL);
        best->previous_feet = was_alive ? before : feet_of(best);
    }
}

void best_ghost_draw(const best_ghost *best, scene *s, const viewport *view, double alpha)
{
    const cy_state *state = &best->playback.state;
    if (!best->present || !cy_state_body(state).alive) {
        return;
    }
    const vec2 feet = vec2_lerp(vec2_of(best->previous_feet), vec2_of(feet_of(best)), alpha);
    /* It fades within a tile of the player, whom it would otherwise tint. */
    const vec2 own = scene_player_feet(s, alpha);
    SDL_Color colour = ghost_colour;
    colour.a = (Uint8)(colour.a * fmin(hypot(feet.x - own.x, feet.y - own.y), 1));
    scene_draw_ghost(
        s, view,
        &(ghost){state_player(state), feet, cy_state_tick(state), GHOST_SILHOUETTE, colour});
}
