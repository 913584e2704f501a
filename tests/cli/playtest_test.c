/* The answers of coyote playtest, on levels that are easy to get wrong. */
#include <string.h>

#include "analysis/playtest/moves.h"
#include "cli/search_run.h"
#include "support/check.h"
#include "view/playtest_style.h"

#define FAULT(name) SOURCE_DIR "/tests/cli/faults/" name ".json"

static const char pit[] = FAULT("pit");
static const char sealed[] = FAULT("sealed-under-crumble");
static const char over_pit[] = FAULT("checkpoint-over-pit");
static const char thorns[] = FAULT("thorns-over-spawn");
static const char pocket[] = FAULT("tight-pocket");
static const char roof[] = FAULT("roof-skip");
static const char needle[] = FAULT("dash-needle");

TEST(a_pit_with_no_way_out_is_a_trap_with_a_recording_into_it)
{
    const program_result result = run_coyote("playtest", pit, "--json", "-o", "out");
    assert_status(result, 4);
    assert_field(result.out, "verdict", "\"trap\"");
    assert_field(result.out, "solved", "true");
    assert_field(result.out, "traps.#", "1");
    assert_field(result.out, "traps.0.kind", "\"stuck\"");
    assert_near(number_field(result.out, "traps.0.x"), 8.5, 1.5);
    assert_field(result.out, "traps.0.y", "12");
    assert_field(result.out, "traps.0.replay", "\"out/pit.trap-1.json\"");
    assert_field(result.out, "sections.#", "2");
    const program_result played = run_coyote("sim", pit, "--replay", "out/pit.trap-1.json");
    assert_status(played, 0);
    assert_field(played.out, "y", "12");
    assert_status(run_coyote("solve", pit), 0);
}

TEST(the_text_and_the_map_show_a_trap_and_claim_no_proof)
{
    const program_result result = run_coyote("playtest", pit, "--map", "pit.png");
    assert_status(result, 4);
    assert_contains(result.out, "A route, and 1 trap.\nTrap 1: stuck at column ");
    assert_contains(result.out,
                    ", row 11, in columns 7 to 9. No way to finish or to die was found.");
    assert_contains(result.out, "evidence, not proof");
    assert_true(pixels_of_colour("pit.png", GROUND_TRAP_COLOUR) > 1000);
}

TEST(a_chamber_is_a_trap_once_its_crumbling_block_has_returned)
{
    const program_result result = run_coyote("playtest", sealed, "--json", "-o", "out");
    assert_status(result, 4);
    assert_field(result.out, "traps.#", "1");
    assert_field(result.out, "traps.0.kind", "\"stuck\"");
    const program_result played =
        run_coyote("sim", sealed, "--replay", "out/sealed-under-crumble.trap-1.json");
    assert_status(played, 0);
    assert_field(played.out, "y", "6");
}

TEST(a_checkpoint_over_a_pit_is_a_trap_unless_the_respawn_can_steer_to_safety)
{
    assert_contains(run_coyote("check", over_pit).err,
                    "checkpoint at column 4, row 2 has no safe ground");
    assert_status(run_coyote("playtest", over_pit), 0);
    const program_result result = run_coyote("playtest", over_pit, "--json", "--tuning", "classic",
                                             "--set", "walk.acceleration=5");
    assert_status(result, 4);
    assert_field(result.out, "traps.0.kind", "\"checkpoint\"");
    assert_field(result.out, "traps.0.x", "4.5");
}

TEST(thorns_over_the_spawn_are_warned_of_and_leave_no_route)
{
    assert_contains(run_coyote("check", thorns).err, "spawn at column 1, row 1 is not safe");
    const program_result result = run_coyote("playtest", thorns, "--json", "--tuning", "classic");
    assert_status(result, 3);
    assert_field(result.out, "verdict", "\"no_route\"");
}

TEST(a_pocket_as_wide_as_the_body_has_a_route)
{
    const char *inputs = FAULT("tight-pocket.inputs");
    assert_field(run_coyote("sim", pocket, "--replay", inputs).out, "goal", "true");
    assert_field(run_coyote("playtest", pocket, "--json").out, "solved", "true");
    assert_status(run_coyote("solve", pocket), 0);
}

TEST(a_tunnel_can_be_skipped_by_an_easier_way_over_its_roof)
{
    const program_result over = run_coyote("playtest", roof, "--json", "--avoid", "10,7,20,3");
    assert_status(over, 0);
    assert_field(over.out, "hardest", "null");
    const program_result through = run_coyote("playtest", roof, "--json", "--avoid", "0,0,8,4");
    assert_field(through.out, "solved", "true");
    assert_near(number_field(through.out, "hardest.x"), 20, 12);
    assert_status(run_coyote("playtest", roof, "--avoid", "0,0,8,4", "--avoid", "10,7,20,3"), 3);
}

TEST(a_level_is_as_hard_as_the_way_over_its_roof_and_not_its_tunnel)
{
    assert_field(run_coyote("playtest", roof, "--json").out, "hardest", "null");
}

TEST(a_dash_can_be_the_hardest_move_and_is_needed)
{
    const program_result result = run_coyote("playtest", needle, "--json");
    assert_field(result.out, "solved", "true");
    assert_field(result.out, "hardest.move", "\"dash\"");
    assert_true(number_field(result.out, "hardest.window_ms") < 125);
    assert_field(result.out, "needs", "[\"dash\"]");
    const program_result text = run_coyote("playtest", needle, "--map", "needle.png");
    assert_contains(text.out, "Hardest move: dash at column ");
    assert_contains(text.out, "Needs: dash.\n");
    assert_field(run_coyote("solve", needle, "--json").out, "tightest_jump.move", "\"dash\"");
    assert_contains(text.out, "Taller is harder");
    const int32_t window =
        (int32_t)number_field(result.out, "hardest.window_ms") * CY_TICK_RATE / 1000;
    assert_true(pixels_of_colour("needle.png", window_colour(window)) > 500);
}

TEST(a_shipped_level_has_one_figure_whatever_the_hold)
{
    const char *level = SOURCE_DIR "/levels/08-night-shift.json";
    const program_result quick = run_coyote("solve", level, "--json", "--hold", "50");
    const program_result slow = run_coyote("solve", level, "--json", "--hold", "200");
    assert_near(number_field(slow.out, "tightest_jump.window_ms"),
                number_field(quick.out, "tightest_jump.window_ms"), 25);
}

TEST(the_answer_is_the_same_on_one_thread_and_on_three)
{
    const program_result one =
        run_coyote("playtest", pit, sealed, needle, "--json", "--threads", "1");
    assert_status(one, 4);
    assert_string_equal(run_coyote("playtest", pit, sealed, needle, "--json", "--threads", "3").out,
                        one.out);
}

TEST(no_route_beats_a_trap_and_a_table_is_followed_by_the_problems)
{
    const program_result result =
        run_coyote("playtest", pit, thorns, over_pit, "--tuning", "classic");
    assert_status(result, 3);
    assert_contains(result.out, "pit.json\n  A route, and 1 trap.\n  Trap 1: stuck at ");
    assert_contains(result.out, "thorns-over-spawn.json\n  No route found.\n");
    assert_status(run_coyote("playtest", thorns, pit, "--tuning", "classic"), 3);
}

TEST(from_to_and_avoid_ask_about_one_stretch)
{
    assert_status(run_coyote("playtest", pit, "--from", "8,11"), 3);
    assert_status(run_coyote("playtest", pit, "--avoid", "7,6,3,6"), 0);
    const program_result result =
        run_coyote("playtest", pit, "--from", "7,11", "--to", "9,11", "-o", "out");
    assert_status(result, 0);
    assert_contains(result.out, "Tested from column 7, row 11 to column 9, row 11.");
    const program_result played =
        run_coyote("sim", "out/pit.from-7-11.json", "--replay", "out/pit.from-7-11.route.json");
    assert_status(played, 0);
    assert_near(number_field(played.out, "x"), 9.1, 0.5);
}

TEST(a_route_that_needs_a_death_says_so)
{
    const char *level =
        scratch_write("death.json", "{\"tiles\": [\"##########\", \"..........\", \"...P.....G\", "
                                    "\"#.########\", \"#.########\", \"#.########\", "
                                    "\"#.########\", \"#.########\", \"#.########\", "
                                    "\"#.########\", \"#.########\", \"#^########\"],"
                                    "\"entities\": [{\"type\": \"door\", \"x\": 6, \"y\": 1, "
                                    "\"height\": 2}, {\"type\": \"key\", \"x\": 1, \"y\": 10}]}");
    assert_contains(run_coyote("playtest", level, "--tuning", "classic").out,
                    "The route needs a death");
    const program_result solved =
        run_coyote("solve", level, "--tuning", "classic", "-o", "died.json");
    assert_status(solved, 0);
    assert_contains(solved.out, "The route needs a death");
    assert_contains(run_coyote("sim", level, "--replay", "died.json").out,
                    "\"goal\": true, \"deaths\": 1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_with_no_way_out_is_a_trap_with_a_recording_into_it),
        cmocka_unit_test(the_text_and_the_map_show_a_trap_and_claim_no_proof),
        cmocka_unit_test(a_chamber_is_a_trap_once_its_crumbling_block_has_returned),
        cmocka_unit_test(a_checkpoint_over_a_pit_is_a_trap_unless_the_respawn_can_steer_to_safety),
        cmocka_unit_test(thorns_over_the_spawn_are_warned_of_and_leave_no_route),
        cmocka_unit_test(a_pocket_as_wide_as_the_body_has_a_route),
        cmocka_unit_test(a_tunnel_can_be_skipped_by_an_easier_way_over_its_roof),
        cmocka_unit_test(a_level_is_as_hard_as_the_way_over_its_roof_and_not_its_tunnel),
        cmocka_unit_test(a_dash_can_be_the_hardest_move_and_is_needed),
        cmocka_unit_test(a_shipped_level_has_one_figure_whatever_the_hold),
        cmocka_unit_test(the_answer_is_the_same_on_one_thread_and_on_three),
        cmocka_unit_test(no_route_beats_a_trap_and_a_table_is_followed_by_the_problems),
        cmocka_unit_test(from_to_and_avoid_ask_about_one_stretch),
        cmocka_unit_test(a_route_that_needs_a_death_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
