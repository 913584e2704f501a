/* The lab in a pack that has a tuning of its own. */
#include "game/pack_rig.h"
#include "lab/lab_rig.h"

static const char flat[] = "P.........;##########";

static void enter_pack(rig *r)
{
    pack_rig_drop(r, rig_path(r, "caves"));
    lab_rig_wait(0);
}

static void leave_pack(void)
{
    lab_rig_change_level(flat, NULL);
    lab_rig_wait(0);
}

static int setup(void **state)
{
    lab_rig_setup(state);
    pack_rig_write(*state, "caves", "Caves", "\"tuning\": \"feel.json\", ");
    rig_write(*state, "caves/feel.json", "{\"values\": {\"jump.speed\": 19}}");
    return 0;
}

static bool feel_is_changed(void)
{
    return session_run_warnings(bench.rig->session).feel_is_changed;
}

static void the_packs_tuning_and_the_players_each_keep_their_changes(void **state)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "31");
    enter_pack(*state);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 19, 0);
    assert_non_null(rig_shows(*state, "feel"));
    assert_false(feel_is_changed());
    lab_rig_enter("jump.speed", "21");
    assert_true(feel_is_changed());
    leave_pack();
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 31, 0);
    lab_rig_press(SDL_SCANCODE_U);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 25, 0);
    lab_rig_press(SDL_SCANCODE_Y);

    lab_rig_open(flat);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 31, 0);
    enter_pack(*state);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 21, 0);
    rig_wait(*state, 0.1);
    assert_true(timeline_is_fair(lab_rig_run()));
    game_run_command(bench.rig->game, COMMAND_RESET_FEEL);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 19, 0);
    assert_false(feel_is_changed());
}

static void a_save_makes_the_change_the_packs_intended_feel(void **state)
{
    lab_rig_open(flat);
    enter_pack(*state);
    lab_rig_enter("jump.speed", "21");
    lab_rig_press(SDL_SCANCODE_F6);
    assert_contains(scratch_read(rig_path(*state, "caves/feel.json")), "21");
    rig_wait(*state, 1);
    assert_false(feel_is_changed());
}

static void set_goes_over_the_packs_tuning_and_the_tuning_flag_replaces_it(void **state)
{
    bench.forced.has[TUNE_WALK_MAX_SPEED] = true;
    bench.forced.value[TUNE_WALK_MAX_SPEED] = 7 * CY_ONE;
    lab_rig_open(flat);
    enter_pack(*state);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 19, 0);
    assert_near(lab_rig_value(TUNE_WALK_MAX_SPEED), 7, 0);

    bench.tuning = "default";
    lab_rig_open(flat);
    enter_pack(*state);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 25, 0);
    assert_near(lab_rig_value(TUNE_WALK_MAX_SPEED), 7, 0);
    assert_true(feel_is_changed());
}

static double played_jump_height(void)
{
    cy_world *track = measure_create_track();
    const double height = measure_rise(track, lab_rig_tuning()).height;
    cy_world_destroy(track);
    return height;
}

static void an_outcome_from_set_holds_in_each_level_and_pack_until_an_edit(void **state)
{
    bench.asked = (outcome_request){.has = {[OUTCOME_JUMP_HEIGHT] = true},
                                    .target = {[OUTCOME_JUMP_HEIGHT] = 3}};
    lab_rig_open(flat);
    assert_near(played_jump_height(), 3, 0.001);
    enter_pack(*state);
    assert_near(played_jump_height(), 3, 0.001);
    lab_rig_change_level(flat, "jump.sustain_time=0.2");
    assert_near(played_jump_height(), 3, 0.001);

    lab_rig_enter("jump.speed", "31");
    lab_rig_change_level(flat, NULL);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 31, 0);
}

static void a_level_in_which_an_outcome_cannot_be_met_says_why(void **state)
{
    (void)state;
    bench.asked = (outcome_request){.has = {[OUTCOME_TIME_TO_FALL] = true},
                                    .target = {[OUTCOME_TIME_TO_FALL] = 0.3}};
    lab_rig_open(flat);
    lab_rig_change_level(flat, "gravity.max_fall_speed=5");
    assert_contains(lab_rig_notice(), "gravity.max_fall_speed limits the fall to 5 tiles/s");
}

static void all_levels_are_those_of_the_pack_being_played(void **state)
{
    rig *r = *state;
    r->runs_playtests = true;
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_E);
    rig_await(r, "Two");
    assert_int_equal(remove(rig_path(r, "caves/2.json")), 0);
    enter_pack(r);
    rig_await(r, "▲ 1 of 2 levels fails: 2.json");
    assert_null(rig_shows(r, "Two"));
}

#define PACK_TEST(name) cmocka_unit_test_setup_teardown(name, setup, rig_teardown)

int main(void)
{
    const struct CMUnitTest tests[] = {
        PACK_TEST(the_packs_tuning_and_the_players_each_keep_their_changes),
        PACK_TEST(a_save_makes_the_change_the_packs_intended_feel),
        PACK_TEST(set_goes_over_the_packs_tuning_and_the_tuning_flag_replaces_it),
        PACK_TEST(an_outcome_from_set_holds_in_each_level_and_pack_until_an_edit),
        PACK_TEST(a_level_in_which_an_outcome_cannot_be_met_says_why),
        PACK_TEST(all_levels_are_those_of_the_pack_being_played),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
