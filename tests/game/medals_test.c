/* Par, medals, the choice of ghost and splits, as a player meets them. */
#include <inttypes.h>

#include "analysis/route_trim.h"
#include "content/replay/par.h"
#include "game/hud/numbers.h"
#include "game/screens/medal_display.h"
#include "game/text_fit.h"

enum {
    TIME = 1 << MEDAL_TIME,
    COINS = 1 << MEDAL_COINS,
    NO_DEATHS = 1 << MEDAL_NO_DEATHS
};

/* Holding right takes under two seconds, and its par is three. */
static const char course[] = "{\"name\": \"One\", \"tiles\": [\"P.o.....C...........G\","
                             "                                \"#####################\"]}";

/* Gives the campaign's first level this text, and a par that holds right. */
static const char *write_level_with_par(rig *r, const char *text)
{
    const char *path = scratch_write(scratch_format("%s/shipped/01-one.json", r->name), text);
    rig_open(r, path);
    route rt = {0};
    replay recording = {0};
    assert_true(route_append(&rt, (route_leg){10 * CY_TICK_RATE, CONTROL_RIGHT}));
    assert_true(route_record(&rt, "One", session_level(r->session)->world,
                             session_tuning(r->session), &recording));
    assert_true(par_save(&recording, path, NULL));
    replay_free(&recording);
    route_free(&rt);
    rig_open(r, path);
    return path;
}

static run_result finish(rig *r, double delay)
{
    session_restart(r->session);
    rig_frame(r, 0);
    rig_run_to_results(r, delay);
    return session_get_status(r->session)->result;
}

static run_result finish_after_a_death(rig *r)
{
    session_restart(r->session);
    rig_wait(r, 0.05);
    rig_tap(r, SDL_SCANCODE_R);
    rig_run_to_results(r, 0.05);
    const run_result result = session_get_status(r->session)->result;
    assert_int_equal(result.run.deaths, 1);
    return result;
}

static void medals_add_up_over_runs_and_are_new_only_once(void **state)
{
    rig *r = *state;
    const char *path = write_level_with_par(r, course);
    assert_int_equal(finish(r, 2).earned, COINS | NO_DEATHS);
    rig_wait(r, MEDAL_CELEBRATION_SECONDS);
    assert_non_null(rig_shows(r, "New medal!"));
    assert_non_null(rig_shows(r, "Par 0:03.00"));
    rig_assert_text_fits(r);

    rig_relaunch(r);
    rig_open(r, path);
    const run_result quick = finish_after_a_death(r);
    assert_int_equal(quick.held, COINS | NO_DEATHS);
    assert_int_equal(quick.earned, TIME | COINS);

    assert_int_equal(finish(r, 2).held, TIME | COINS | NO_DEATHS);
    rig_wait(r, MEDAL_CELEBRATION_SECONDS);
    assert_null(rig_shows(r, "New medal!"));
}

static void only_a_fair_run_at_the_intended_feel_earns_medals(void **state)
{
    rig *r = *state;
    write_level_with_par(r, course);
    rig_wait(r, 0.2);
    timeline_seek(session_timeline(r->session), 1);
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.earned, 0);

    tuning_overrides faster = {0};
    assert_true(tuning_parse_setting(&faster, "walk.max_speed=20", "test", NULL));
    session_set_tuning(r->session, session_tuning(r->session), &faster);
    assert_int_equal(finish(r, 0).earned, 0);
    assert_non_null(rig_shows_part(r, "Medals need the level's own feel"));
    assert_null(rig_shows_part(r, "Par 0:"));
    rig_assert_text_fits(r);
    assert_int_equal(finish(r, 0).held, 0);
}

static void the_par_of_another_version_of_the_level_is_not_offered(void **state)
{
    rig *r = *state;
    const char *path = write_level_with_par(r, course);
    scratch_write(scratch_format("%s/shipped/01-one.json", r->name),
                  "{\"tiles\": [\"P..G\", \"####\"]}");
    rig_open(r, path);
    assert_int_equal(finish(r, 0).earned, NO_DEATHS);
    assert_null(rig_shows_part(r, "Par"));
}

static void progress_of_format_1_keeps_the_medals_that_it_deserves(void **state)
{
    rig *r = *state;
    const char *path = write_level_with_par(r, course);
    const time_key key = run_time_key(session_timeline(r->session));
    rig_write(
        r, "progress.json",
        scratch_format("{\"format\": 1, \"finished\": [{\"id\": \"01-one.json\", \"coins\": 1}],"
                       "\"best_times\": [{\"level_hash\": \"%016" PRIx64
                       "\", \"tuning_hash\": \"%016" PRIx64
                       "\", \"ticks\": 900, \"deaths\": 0, \"coins\": 0}]}",
                       key.level_hash, key.tuning_hash));
    rig_relaunch(r);
    rig_open(r, path);
    const run_result replacing = finish_after_a_death(r);
    assert_int_equal(replacing.rank, RUN_BEST);
    assert_int_equal(replacing.held, COINS | NO_DEATHS);
    rig_relaunch(r);
    rig_open(r, path);
    assert_int_equal(finish_after_a_death(r).held, TIME | COINS | NO_DEATHS);
}

static ghost_choice ghost_of_next_run(rig *r)
{
    session_restart(r->session);
    rig_wait(r, 0.5);
    return session_race(r->session).ghost.which;
}

static void the_results_choose_the_ghost_and_the_choice_is_kept(void **state)
{
    rig *r = *state;
    const char *path = write_level_with_par(r, course);
    assert_int_equal(ghost_of_next_run(r), GHOST_NONE);
    finish(r, 0);
    assert_int_equal(ghost_of_next_run(r), GHOST_BEST);
    assert_non_null(rig_shows(r, "Best"));

    finish(r, 0);
    rig_click(r, "Ghost to race");
    rig_relaunch(r);
    rig_open(r, path);
    assert_int_equal(ghost_of_next_run(r), GHOST_PAR);
    assert_non_null(rig_shows(r, "0:03.00"));

    finish(r, 0);
    rig_click(r, "Ghost to race");
    assert_int_equal(ghost_of_next_run(r), GHOST_NONE);
    assert_contains(scratch_read(rig_path(r, "options.json")), "\"ghost\": false");
}

/* Holds a direction until the feet pass a column, and returns the split that is then new, if any.
 */
static shown_split walk_to(rig *r, int column)
{
    const int32_t direction = int_sign(column * CY_ONE - state_feet(rig_state(r)).x);
    shown_split seen = {0};
    while (int_sign(column * CY_ONE - state_feet(rig_state(r)).x) == direction &&
           !session_is_finished(r->session)) {
        const int32_t before = session_race(r->session).split.ticks_left;
        session_step(r->session, (cy_frame_input){.x = direction * CY_ONE});
        const shown_split now = session_race(r->session).split;
        seen = now.ticks_left >= before && now.ticks_left > 0 ? now : seen;
        assert_true(cy_state_tick(rig_state(r)) < 60 * CY_TICK_RATE);
    }
    return seen;
}

static void a_split_is_against_par_until_there_is_a_best(void **state)
{
    rig *r = *state;
    write_level_with_par(r, course);
    session_skip(r->session, 60);
    const shown_split first = walk_to(r, 10);
    assert_int_equal(first.against, GHOST_PAR);
    assert_int_equal(first.ticks_behind, 60);
    assert_non_null(rig_shows(r, "+0.50"));
    walk_to(r, 30);

    session_restart(r->session);
    session_skip(r->session, 30);
    assert_int_equal(walk_to(r, 10).against, GHOST_BEST);
    assert_non_null(rig_shows(r, "-0.25"));
}

static void splits_go_by_place_when_checkpoints_are_skipped_or_revisited(void **state)
{
    rig *r = *state;
    write_level_with_par(r, "{\"tiles\": [\"..C..P...C.....C....G\", \"#####################\"]}");
    assert_int_equal(walk_to(r, 2).ticks_left, 0); /* par never went there */
    const shown_split first = walk_to(r, 11);
    assert_true(first.ticks_behind > 0);
    assert_int_equal(walk_to(r, 17).ticks_behind, first.ticks_behind);
    assert_int_equal(walk_to(r, 7).ticks_left, 0);
    assert_int_equal(walk_to(r, 17).ticks_left, 0);
}

static void coming_back_to_a_room_with_a_key_is_a_split_of_its_own(void **state)
{
    rig *r = *state;
    rig_play(r,
             "{\"tiles\": [\"G.....P.................\", \"########################\"],"
             "\"entities\": [{\"type\": \"room\", \"x\": 0, \"y\": 0, \"width\": 8, \"height\": 2},"
             "{\"type\": \"room\", \"x\": 8, \"y\": 0, \"width\": 16, \"height\": 2},"
             "{\"type\": \"key\", \"x\": 18, \"y\": 0}]}");
    walk_to(r, 19);
    walk_to(r, 0);
    session_restart(r->session);
    assert_true(walk_to(r, 12).ticks_left > 0);
    walk_to(r, 19);
    session_skip(r->session, 2 * CY_TICK_RATE);
    assert_true(walk_to(r, 5).ticks_behind > CY_TICK_RATE);
}

static void the_lists_show_the_total_against_the_par_of_the_same_levels(void **state)
{
    rig *r = *state;
    write_level_with_par(r, course);
    const int32_t ticks = finish(r, 0).run.ticks;
    rig_click(r, "Levels");
    rig_await(r, "Par 0:03.00");
    rig_assert_text_fits(r);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_await(r,
              scratch_format("Total time %s (par 0:03.00, %s)", format_time((uint32_t)ticks).text,
                             format_gap(ticks - 3 * CY_TICK_RATE).text));
    rig_await(r, "All coins");
    rig_assert_text_fits(r);
}

TEST(a_gap_in_time_has_its_sign)
{
    assert_string_equal(format_gap(0).text, "+0.00");
    assert_string_equal(format_gap(-1).text, "-0.01");
    assert_string_equal(format_gap(1500).text, "+12.50");
    assert_string_equal(format_gap(-7830).text, "-1:05.25");
}

static void a_pars_route_loses_its_needless_stops_and_turns(void **state)
{
    rig *r = *state;
    rig_play(r, course);
    const route_leg legs[] = {
        {40, CONTROL_RIGHT}, {90, 0}, {30, CONTROL_LEFT}, {400, CONTROL_RIGHT}};
    route rt = {0};
    for (int i = 0; i < COUNT_OF(legs); i++) {
        assert_true(route_append(&rt, legs[i]));
    }
    assert_true(route_trim(&rt, session_level(r->session)->world, session_tuning(r->session), 12));
    assert_int_equal(rt.count, 1);
    assert_int_equal(route_ticks(&rt), finish(r, 0).run.ticks);
    route_free(&rt);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(medals_add_up_over_runs_and_are_new_only_once),
        RIG_TEST(only_a_fair_run_at_the_intended_feel_earns_medals),
        RIG_TEST(the_par_of_another_version_of_the_level_is_not_offered),
        RIG_TEST(progress_of_format_1_keeps_the_medals_that_it_deserves),
        RIG_TEST(the_results_choose_the_ghost_and_the_choice_is_kept),
        RIG_TEST(a_split_is_against_par_until_there_is_a_best),
        RIG_TEST(splits_go_by_place_when_checkpoints_are_skipped_or_revisited),
        RIG_TEST(coming_back_to_a_room_with_a_key_is_a_split_of_its_own),
        RIG_TEST(the_lists_show_the_total_against_the_par_of_the_same_levels),
        cmocka_unit_test(a_gap_in_time_has_its_sign),
        RIG_TEST(a_pars_route_loses_its_needless_stops_and_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
