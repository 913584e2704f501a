/* What users stored must open whole. Neither the frozen files nor these figures may ever change. */
#include "content/pack/pack.h"
#include "content/reading.h"

#define FROZEN(name) SOURCE_DIR "/tests/formats/frozen/" name

static level frozen_level(void)
{
    diagnostics report = {0};
    level lvl;
    level_load(&lvl, FROZEN("level-1.json"), NULL, &report);
    assert_string_equal(printed(&report), "");
    return lvl;
}

TEST(a_level_of_format_1_is_the_same_world)
{
    level lvl = frozen_level();
    assert_int_equal(world_hash(lvl.world), 0x0521FC7D0B1E350A);
    assert_string_equal(lvl.name, "Frozen ★");
    assert_int_equal(lvl.theme, THEME_SNOW);
    assert_string_equal(lvl.entities[0].text, "Hold {jump}\nto go higher");
    assert_int_equal(lvl.tuning.value[TUNE_JUMP_AIR_JUMPS], CY_ONE);
    level_free(&lvl);
}

TEST(a_tuning_of_format_1_is_the_same_feel)
{
    diagnostics report = {0};
    cy_tuning tuning;
    tuning_load(&tuning, FROZEN("tuning-1.json"), &report);
    assert_string_equal(printed(&report), "");
    assert_int_equal(tuning_hash(&tuning), 0x0B1AF7A8D14162BF);
    assert_int_equal(tuning.value[TUNE_JUMP_SPEED], FIXED(27.5));
}

TEST(a_recording_of_format_1_plays_to_the_same_end)
{
    level lvl = frozen_level();
    diagnostics report = {0};
    replay run;
    assert_true(replay_load(&run, FROZEN("recording-1.json"), &report));
    replay_player playback;
    replay_player_start(&playback, &run, lvl.world, &run.tuning);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    assert_true(run.has_level_hash && run.has_final_hash);
    replay_verify_level(&run, lvl.world, "recording", &report);
    replay_verify_end(&run, &playback.state, "recording", &report);
    assert_string_equal(printed(&report), "");
    assert_int_equal(cy_state_tick(&playback.state), 1520);
    replay_free(&run);
    level_free(&lvl);
}

TEST(a_pack_of_format_1_has_the_same_levels_and_feel)
{
    diagnostics report = {0};
    pack p;
    assert_true(pack_load(&p, FROZEN("pack-1"), &report));
    assert_string_equal(printed(&report), "");
    assert_string_equal(p.name, "Frozen ★");
    assert_string_equal(p.author, "Zoë");
    assert_int_equal(p.tuning.value[TUNE_JUMP_SPEED], FIXED(27.5));
    assert_int_equal(p.level_count, 2);
    assert_string_equal(p.levels[0].path, FROZEN("pack-1/start.json"));
    assert_string_equal(p.levels[1].path, FROZEN("pack-1/more/end.json"));
    pack_free(&p);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_level_of_format_1_is_the_same_world),
        cmocka_unit_test(a_tuning_of_format_1_is_the_same_feel),
        cmocka_unit_test(a_recording_of_format_1_plays_to_the_same_end),
        cmocka_unit_test(a_pack_of_format_1_has_the_same_levels_and_feel),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
