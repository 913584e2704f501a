/*
 * Saving in random play: every state that is reached loads, and no bytes that load harm a step. The
 * sanitizers see most kinds of harm. An argument sets the number of episodes.
 */
#include <stdlib.h>
#include <string.h>

#include "../rig.h"
#include "../saved.h"
#include "episode.h"

enum {
    USUAL_EPISODES = SANITIZED ? 20 : 60,
    TICKS_BETWEEN_SAVES = 5,
    FORGERIES = 4, /* in each episode */
    TICKS_AFTER_FORGERY = EPISODE_TICKS / FORGERIES,
    BODY_BYTES = 200 /* a save begins with the fields that matter most to a step */
};

static uint32_t random_below(uint64_t *random, size_t limit)
{
    *random = *random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (uint32_t)((*random >> 32) * limit >> 32);
}

static void play_turn(const cy_world *world, cy_tuning *tuning, cy_state *state,
                      const episode_turn *turn)
{
    if (turn->slider != TUNE_COUNT) {
        tuning_set(tuning, turn->slider, turn->slider_value);
    }
    if (turn->impulse.x != 0 || turn->impulse.y != 0) {
        cy_state_push(state, turn->impulse);
    }
    cy_events events;
    cy_contacts contacts;
    const cy_step_options options = {.boxes = turn->boxes,
                                     .box_count = turn->box_count,
                                     .squeeze = turn->box_count % 2 * CY_ONE / 4,
                                     .events = &events,
                                     .contacts = &contacts};
    assert_true(cy_step_with(world, tuning, state, turn->input, &options));
}

/* Now and then, does one of the things that a host can do between ticks. */
static void act_as_host(cy_world *worlds[2], const cy_tuning *tuning, cy_state *state,
                        uint64_t *random)
{
    cy_world *from = worlds[0];
    const cy_fixed x = (cy_fixed)random_below(random, 40 * (size_t)CY_ONE) - 8 * CY_ONE;
    const cy_fixed y = (cy_fixed)random_below(random, 40 * (size_t)CY_ONE) - 12 * CY_ONE;
    switch (random_below(random, 600)) {
    case 0:
        cy_state_kill(state);
        break;
    case 1:
        cy_state_bounce(state, tuning);
        break;
    case 2:
        cy_state_place(state, from, tuning, (cy_vec){x, y});
        break;
    case 3:
        cy_state_transfer(state, from, worlds[1], tuning);
        worlds[0] = worlds[1];
        worlds[1] = from;
        break;
    default:
        return;
    }
    saved_assert_round_trip(state, worlds[0]);
}

static void every_state_of_random_play_loads_as_it_was(void **given)
{
    const uint64_t *episodes = *given;
    static episode e;
    for (uint64_t seed = 1; seed <= *episodes; seed++) {
        episode_generate(&e, seed);
        uint64_t random = seed;
        cy_world *worlds[] = {episode_world(&e, 1, 0, 0), episode_world(&e, -1, 0, 0)};
        cy_state state;
        state_start(&state, worlds[0], &e.tuning);
        for (int tick = 0; tick < EPISODE_TICKS; tick++) {
            if (tick % TICKS_BETWEEN_SAVES == 0) {
                saved_assert_round_trip(&state, worlds[0]);
            }
            act_as_host(worlds, &e.tuning, &state, &random);
            play_turn(worlds[0], &e.tuning, &state, &e.turns[tick]);
        }
        cy_world_destroy(worlds[0]);
        cy_world_destroy(worlds[1]);
    }
}

/* Keeps a change to four bytes if the result loads, and then the state is that result. */
static bool try_value(saved *s, size_t at, int64_t value, const cy_world *world, cy_state *state)
{
    saved forged = *s;
    saved_forge(&forged, at, sizeof(uint32_t), (uint64_t)value);
    const bool is_loaded = saved_load(&forged, world, state) == NULL;
    if (is_loaded) {
        *s = forged;
    }
    return is_loaded;
}

/* Tries a value, often the largest. If that is refused, it looks for the furthest that is not. */
static void forge_word(saved *s, const cy_world *world, cy_state *state, uint64_t *random)
{
    const size_t last = s->size - SAVED_CHECKSUM_SIZE - sizeof(uint32_t);
    const size_t at = random_below(random, random_below(random, 4) > 0 ? BODY_BYTES : last + 1);
    const uint32_t shift = random_below(random, 2) == 0 ? 0 : random_below(random, 32);
    const int64_t magnitude = INT32_MAX >> shift;
    int64_t refused = random_below(random, 2) == 0 ? magnitude : -magnitude - 1;
    int64_t accepted = random_below(random, 2) * (int64_t)CY_ONE;
    if (try_value(s, at, refused, world, state) || !try_value(s, at, accepted, world, state)) {
        return;
    }
    while (llabs(refused - accepted) > 1) {
        const int64_t middle = (refused + accepted) / 2;
        *(try_value(s, at, middle, world, state) ? &accepted : &refused) = middle;
    }
}

static void assert_body_is_in_bounds(const cy_state *state, const cy_world *world)
{
    const box body = player_box(state_player(state));
    assert_true(body.left >= 0 && body.right <= world->width * CY_ONE);
    assert_false(box_is_empty(body));
}

static void forged_bytes_are_refused_or_safe_to_step(void **given)
{
    const uint64_t *episodes = *given;
    static episode e;
    uint64_t changed = 0;
    for (uint64_t seed = 1; seed <= *episodes; seed++) {
        episode_generate(&e, seed);
        uint64_t random = seed;
        cy_world *world = seed % 4 == 0 ? episode_world(&e, 1, e.shift_columns, e.shift_rows)
                                        : episode_world(&e, 1, 0, 0);
        cy_state state;
        state_start(&state, world, &e.tuning);
        cy_state honest = state;
        for (int tick = 0; tick < EPISODE_TICKS; tick++) {
            if (tick % TICKS_AFTER_FORGERY == 0) {
                saved s = saved_of(&honest);
                state = honest;
                for (uint32_t words = 1 + random_below(&random, 80); words > 0; words--) {
                    forge_word(&s, world, &state, &random);
                }
                assert_true(memcmp(saved_of(&state).bytes, s.bytes, s.size) == 0);
                changed += !state_equals(&state, &honest);
            }
            play_turn(world, &e.tuning, &honest, &e.turns[tick]);
            play_turn(world, &e.tuning, &state, &e.turns[tick]);
            assert_body_is_in_bounds(&state, world);
        }
        cy_world_destroy(world);
    }
    assert_true(changed > *episodes * FORGERIES / 2);
}

int main(int argc, char **argv)
{
    uint64_t episodes = argc > 1 ? strtoull(argv[1], NULL, 10) : USUAL_EPISODES;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_state_of_random_play_loads_as_it_was, &episodes),
        cmocka_unit_test_prestate(forged_bytes_are_refused_or_safe_to_step, &episodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
