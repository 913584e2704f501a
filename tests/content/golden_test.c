/*
 * Recordings that must play the same in every release: users' recordings, ghosts and best times
 * rest on that. If one fails, put a new rule behind a tuning value that is off in classic,
 * or a correction behind a new version in core/rules.h.
 * tools/determinism/run plays the same files with other compilers and on another CPU.
 */
#include <inttypes.h>

#include "content/level/level.h"
#include "content/replay/replay.h"
#include "core/events.h"
#include "core/hash.h"
#include "support/check.h"
#include "support/scratch.h"

#define GOLDEN SOURCE_DIR "/tests/formats/golden/"

static const struct {
    const char *folder; /* which holds its gym */
    const char *name;
    uint32_t ticks;
    const char *digest; /* of the state's hash after every tick */
} recordings[] = {
    {GOLDEN, "classic", 8000, "584dea6bc99fa2ac"},
    {GOLDEN, "every-move", 10331, "84ad39ac4f446dab"},
    {GOLDEN, "long", 100000, "4de9e2039e94caa9"},
    /* Taking any one fix out of rules 2 changes this one. */
    {GOLDEN "rules-2/", "every-fix", 30017, "be73ae7a5b940c23"},
    {GOLDEN "objects/", "every-object", 12003, "7618d633b231ecb3"},
};

typedef struct usage {
    bool events[EVENT_KIND_COUNT];
    bool grounds[CELL_KIND_COUNT];
    bool rode_solid, rode_one_way, was_blown, crawled;
} usage;

static void note_usage(usage *used, const replay_player *playback, const cy_events *events)
{
    const player *p = state_player(&playback->state);
    const cy_body body = player_body(p);
    const player_activity activity = player_activity_of(p);
    const cy_world *world = playback->world;
    for (int32_t i = 0; i < events->count; i++) {
        used->events[events->list[i].kind] = true;
    }
    const cy_cell underfoot =
        world_cell(world, fixed_cell(body.position.x), fixed_cell(body.position.y));
    used->grounds[underfoot] |= body.grounded;
    used->crawled |= activity.stance == STANCE_CROUCH && body.velocity.x != 0;
    if (activity.platform != NO_ENTITY) {
        *(world->entities[activity.platform].one_way ? &used->rode_one_way : &used->rode_solid) =
            true;
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        used->was_blown |= world->entities[i].kind == CY_ENTITY_WIND &&
                           box_overlaps(world->entities[i].range, player_box(p));
    }
}

/* Fails unless the run ends as recorded. Returns its digest. */
static const char *play(int index, usage *used)
{
    const char *folder = recordings[index].folder;
    const char *path = scratch_format("%s%s.replay.json", folder, recordings[index].name);
    level gym = {0};
    replay run;
    assert_true(level_load(&gym, scratch_format("%sgym.json", folder), NULL, NULL));
    assert_true(replay_load(&run, path, NULL));
    assert_true(run.has_level_hash && run.has_final_hash);
    assert_true(replay_verify_level(&run, gym.world, path, NULL));

    uint64_t digest = HASH_START;
    replay_player playback;
    replay_player_start(&playback, &run, gym.world, NULL);
    for (cy_events events; replay_player_step(&playback, &events, NULL);) {
        digest = hash_int(digest, (int64_t)state_hash(&playback.state));
        note_usage(used, &playback, &events);
    }
    assert_int_equal(cy_state_tick(&playback.state), recordings[index].ticks);
    assert_true(replay_verify_end(&run, &playback.state, path, NULL));
    replay_free(&run);
    level_free(&gym);
    return scratch_format("%016" PRIx64, digest);
}

TEST(every_tick_of_the_golden_recordings_keeps_its_hash)
{
    usage used = {0};
    for (int i = 0; i < COUNT_OF(recordings); i++) {
        assert_string_equal(play(i, &used), recordings[i].digest);
    }
}

TEST(the_golden_recordings_use_every_move_and_object)
{
    usage used = {0};
    for (int i = 0; i < COUNT_OF(recordings); i++) {
        play(i, &used);
    }
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (!used.events[kind]) {
            fail_msg("no golden recording has the event %s", event_name((cy_event_kind)kind));
        }
    }
    for (cy_cell cell = CY_CELL_SOLID; cell <= CY_CELL_LADDER; cell++) {
        if (!used.grounds[cell]) {
            fail_msg("no golden recording stands on %c", level_cell_symbol(cell));
        }
    }
    assert_true(used.rode_solid && used.rode_one_way && used.was_blown && used.crawled);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_tick_of_the_golden_recordings_keeps_its_hash),
        cmocka_unit_test(the_golden_recordings_use_every_move_and_object),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
