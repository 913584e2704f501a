/* The lab's verdicts on the open level and on all levels. Tests wait for them, and time nothing. */
#include "lab/lab_rig.h"

#define SOUND "✓ A route, and no trap found"
#define UPDATING "Updating…"
#define GAP_LEVEL                                                                                  \
    "{\"name\": \"Gap\", \"tuning\": {\"dash.count\": 0, \"wall.jump_speed\": 0%s}, \"tiles\": "   \
    "[\"\", \"\", \"\","                                                                           \
    "\".P.          .G.\", \"###%s###\", \"\"]}"

/* Nine tiles can be jumped only with coyote time. */
static const char needs_coyote[] = "         #";
static const char bridged[] = "##########";

static const char *write_third_level(const char *more_tuning, const char *floor)
{
    const char *name = scratch_format("%s/shipped/03-gap.json", bench.rig->name);
    scratch_write(name, scratch_format(GAP_LEVEL, more_tuning, floor));
    rig_list_campaign(bench.rig, "\"01-one.json\", \"02-two.json\", \"03-gap.json\"");
    return scratch_path(name);
}

static void open_lab_on(const char *path)
{
    bench.rig->runs_playtests = true;
    rig_relaunch(bench.rig);
    rig_open(bench.rig, path);
    lab_rig_press(SDL_SCANCODE_F1);
    rig_await_playtest(bench.rig);
}

static const campaign *all_levels(void)
{
    return playtester_campaign(game_tool_context(bench.rig->game)->playtester);
}

static void the_verdict_follows_the_tuning_and_says_when_it_is_behind(void **state)
{
    rig *r = *state;
    open_lab_on(write_third_level("", needs_coyote));
    assert_non_null(rig_shows(r, SOUND));
    assert_non_null(rig_shows_part(r, "Hardest: jump"));
    game_run_command(r->game, COMMAND_ASSISTS);
    lab_rig_wait(0);
    assert_non_null(rig_shows(r, UPDATING));
    assert_null(rig_shows(r, SOUND));
    rig_await_playtest(r);
    assert_non_null(rig_shows(r, "▲ No route was found"));
    assert_null(rig_shows(r, UPDATING));
}

static void a_cosmetic_value_leaves_the_verdict_as_it_is(void **state)
{
    rig *r = *state;
    open_lab_on(write_third_level("", bridged));
    const playtester *tester = game_tool_context(r->game)->playtester;
    const playtest_report *before = playtester_level(tester).whole.report;
    lab_rig_enter("camera.look_ahead", "3.25");
    assert_true(lab_rig_value(TUNE_CAMERA_LOOK_AHEAD) == 3.25);
    assert_false(playtester_level(tester).is_updating);
    assert_ptr_equal(playtester_level(tester).whole.report, before);
}

static void all_levels_are_playtested_on_request_and_the_failing_named(void **state)
{
    rig *r = *state;
    write_third_level("", needs_coyote);
    open_lab_on(scratch_format("%s/01-one.json", r->levels_folder));
    assert_int_equal(all_levels()->count, 0);
    lab_rig_click("All levels");
    rig_await(r, "✓ A route, and no trap found, in 3 of 3 levels");

    game_run_command(r->game, COMMAND_ASSISTS);
    lab_rig_wait(0);
    lab_rig_wait(0);
    assert_non_null(rig_shows(r, "Updating… 0 of 3"));
    assert_null(rig_shows_part(r, "in 3 of 3 levels"));
    rig_await(r, "▲ 1 of 3 levels fails: Gap");

    lab_rig_click("Gap");
    assert_string_equal(session_level(r->session)->name, "Gap");
    lab_rig_press(SDL_SCANCODE_E);
    assert_non_null(rig_shows(r, "Measured"));
}

static void a_level_that_sets_the_changed_value_itself_is_not_played_again(void **state)
{
    rig *r = *state;
    write_third_level(", \"jump.speed\": 25", bridged);
    open_lab_on(scratch_format("%s/01-one.json", r->levels_folder));
    lab_rig_press(SDL_SCANCODE_E);
    rig_await(r, "✓ A route, and no trap found, in 3 of 3 levels");
    lab_rig_select("jump.speed");
    game_run_command(r->game, COMMAND_ROW_MORE);
    lab_rig_wait(0);
    assert_false(all_levels()->rows[0].is_current);
    assert_true(all_levels()->rows[2].is_current);
}

static void an_edit_of_the_open_level_reaches_its_row(void **state)
{
    rig *r = *state;
    open_lab_on(write_third_level(", \"assist.coyote\": false", "          "));
    lab_rig_press(SDL_SCANCODE_E);
    rig_await(r, "▲ 1 of 3 levels fails: Gap");
    write_third_level(", \"assist.coyote\": false", bridged);
    game_run_command(r->game, COMMAND_RELOAD);
    rig_await(r, "✓ A route, and no trap found, in 3 of 3 levels");
}

static void a_file_that_cannot_be_read_fails_by_its_name(void **state)
{
    rig *r = *state;
    rig_write(r, "levels/100%s.json", "{");
    open_lab_on(rig_write(r, "levels/mine.json", "{\"tiles\": [\"PG\", \"##\"]}"));
    lab_rig_press(SDL_SCANCODE_E);
    rig_await(r, "▲ 1 of 4 levels fails: 100%s.json");
    assert_non_null(rig_shows(r, "▲ unreadable"));
}

static void a_tick_needs_a_route_and_a_whole_search_for_traps(void **state)
{
    (void)state;
    playtest_summary found = {PART_ROUTE, .has_goal = true, .solved = true};
    assert_string_equal(summary_headline(&found, false).text, "A route; looking for traps…");
    found.is_final = true;
    assert_string_equal(summary_headline(&found, false).text, "A route; traps are unknown");
    assert_string_equal(summary_details(&found, false).text, "Windows unknown · Coins unknown");
    assert_string_equal(summary_needs(&found).text, "Needs unknown");
    found.trap_count = 2;
    assert_string_equal(summary_headline(&found, false).text, "▲ A route, but at least 2 traps");
    found.known_parts = PART_ALL;
    assert_string_equal(summary_headline(&found, false).text, "▲ A route, but 2 traps");
    assert_string_equal(summary_brief(&found, false).text, "▲ 2 traps");
    found.trap_count = 0;
    assert_string_equal(summary_headline(&found, false).text, SOUND);
    found = (playtest_summary){.has_goal = true, .is_final = true};
    assert_string_equal(summary_headline(&found, false).text, "Gave up: the route is unknown");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_verdict_follows_the_tuning_and_says_when_it_is_behind),
        LAB_TEST(a_cosmetic_value_leaves_the_verdict_as_it_is),
        LAB_TEST(all_levels_are_playtested_on_request_and_the_failing_named),
        LAB_TEST(a_level_that_sets_the_changed_value_itself_is_not_played_again),
        LAB_TEST(an_edit_of_the_open_level_reaches_its_row),
        LAB_TEST(a_file_that_cannot_be_read_fails_by_its_name),
        cmocka_unit_test(a_tick_needs_a_route_and_a_whole_search_for_traps),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
