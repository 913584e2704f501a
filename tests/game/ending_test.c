/* A pack's ending: the way in and out, its scene, its totals, and the texts of any pack. */
#include <string.h>

#include "base/file.h"
#include "game/hud/numbers.h"
#include "game/pack_rig.h"
#include "game/text_fit.h"
#include "support/messages.h"

static const SDL_Rect beside_the_panel = {0, 0, 640, 660};

static void enter_ending(rig *r)
{
    rig_await(r, tr("See the ending"));
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_int_equal(rig_screen(r), SCREEN_ENDING);
}

static void finish_into_ending(rig *r, const char *last_level)
{
    rig_open(r, last_level);
    rig_run_to_results(r, 0);
    enter_ending(r);
}

static void reach_ending_of_caves(rig *r, const char *members)
{
    finish_into_ending(
        r, scratch_format("%s/2.json", pack_rig_write(r, "levels/caves", "Caves", members)));
}

/* After long enough for the press to count. */
static void press(rig *r, SDL_Scancode key)
{
    rig_wait(r, 1.3);
    rig_tap(r, key);
}

static void turn_to_totals(rig *r)
{
    press(r, SDL_SCANCODE_RETURN);
    press(r, SDL_SCANCODE_RETURN);
    rig_await(r, tr("Time"));
}

static void it_goes_from_the_scene_by_words_totals_and_credits_to_the_choices(void **state)
{
    rig *r = *state;
    reach_ending_of_caves(r, "\"ending\": \"Out {1} %s\\nLevels\", \"credits\": [\"Maps: Bo\"], ");
    rig_wait(r, 2);
    const uint32_t running = rig_draw(r);
    assert_int_equal(r->drawn_count, 0);
    rig_wait(r, 2);
    assert_int_not_equal(rig_draw(r), running);
    rig_wait(r, 4);
    assert_non_null(rig_shows(r, "Out {1} %s"));
    rig_click(r, "Caves");
    assert_non_null(rig_shows(r, "Your run"));
    press(r, SDL_SCANCODE_RIGHT);
    assert_non_null(rig_shows(r, "Maps: Bo"));
    assert_non_null(rig_shows(r, "The Coyote project"));
    press(r, SDL_SCANCODE_LEFT);
    assert_non_null(rig_shows(r, "Your run"));
    press(r, SDL_SCANCODE_ESCAPE);
    assert_null(rig_shows_part(r, "Next pack"));
    rig_wait(r, 1);
    rig_click(r, "Watch the ending again");
    assert_null(rig_shows(r, "What next?"));
    press(r, SDL_SCANCODE_ESCAPE);
    press(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(r), SCREEN_TITLE);
}

static void presses_left_over_from_the_level_skip_nothing(void **state)
{
    rig *r = *state;
    reach_ending_of_caves(r, "");
    rig_frame(r, 5); /* a stall */
    for (int i = 0; i < 8; i++) {
        rig_tap(r, i % 2 == 0 ? SDL_SCANCODE_SPACE : SDL_SCANCODE_ESCAPE);
        rig_wait(r, 0.1);
    }
    press(r, SDL_SCANCODE_RIGHT);
    assert_null(rig_shows(r, "Skip"));
    rig_tap(r, SDL_SCANCODE_SPACE);
    rig_tap(r, SDL_SCANCODE_SPACE);
    assert_non_null(rig_shows_part(r, "Thank you for playing"));
}

static void a_gamepad_turns_the_pages_and_skips(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    reach_ending_of_caves(r, "\"author\": \"Ada\", ");
    rig_wait(r, 2);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    assert_non_null(rig_shows(r, "Caves"));
    assert_non_null(rig_shows(r, "by Ada"));
    rig_wait(r, 1);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_B);
    assert_non_null(rig_shows(r, "What next?"));
    pad_unplug(pad);
}

static void with_reduced_motion_each_theme_has_its_own_still_picture(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"reduced_motion\": true");
    uint32_t pictures[THEME_COUNT];
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        pack_rig_write(r, "levels/caves", "Caves", "");
        finish_into_ending(
            r, rig_write(r, "levels/caves/2.json",
                         scratch_format("{\"theme\": \"%s\", \"tiles\": [\"P.G\", \"###\"]}",
                                        level_theme_names[theme])));
        assert_non_null(rig_shows(r, "Caves"));
        pictures[theme] = rig_draw_area(r, beside_the_panel);
        rig_wait(r, 3);
        assert_int_equal(rig_draw_area(r, beside_the_panel), pictures[theme]);
        for (int other = 0; other < theme; other++) {
            assert_int_not_equal(pictures[theme], pictures[other]);
        }
    }
}

static uint32_t finish_level(rig *r, const char *path, double delay)
{
    rig_open(r, rig_path(r, path));
    rig_run_to_results(r, delay);
    return (uint32_t)session_get_status(r->session)->result.run.ticks;
}

static void the_totals_add_up_the_latest_finishes_and_survive_quitting(void **state)
{
    rig *r = *state;
    pack_rig_write(r, "levels/caves", "Caves", "");
    rig_write(r, "levels/caves/1.json", "{\"tiles\": [\"P.oo.G#o\", \"########\"]}");
    rig_relaunch(r);
    const uint32_t best = finish_level(r, "levels/caves/1.json", 0);
    const uint32_t latest = finish_level(r, "levels/caves/1.json", 1);
    assert_true(latest > best);
    rig_relaunch(r);
    const uint32_t last = finish_level(r, "levels/caves/2.json", 0);
    enter_ending(r);
    turn_to_totals(r);
    assert_non_null(rig_shows(r, format_time(latest + last).text));
    assert_non_null(rig_shows(r, "2/3"));
    assert_non_null(rig_shows(r, "From your latest finish of each level"));
    assert_non_null(rig_shows(r, "0/1"));
    assert_non_null(rig_shows(r, "2/2"));
    assert_null(rig_shows(r, "Par"));

    press(r, SDL_SCANCODE_ESCAPE);
    rig_wait(r, 1);
    rig_click(r, "Levels: 1 medal to win");
    assert_int_equal(rig_screen(r), SCREEN_LEVELS);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_await(r, "Levels: 1 medal to win");
}

/* The game's own manifests, over levels that are finished by holding right. */
static void ship_short_levels(rig *r)
{
    static const char *const folders[] = {".", "temple"};
    for (int i = 0; i < COUNT_OF(folders); i++) {
        const char *manifest = scratch_format(SOURCE_DIR "/levels/%s/pack.json", folders[i]);
        pack shipped;
        assert_true(pack_load(&shipped, manifest, NULL));
        rig_write(r, scratch_format("game/%s/pack.json", folders[i]), scratch_read(manifest));
        for (int32_t n = 0; n < shipped.level_count; n++) {
            pack_rig_write_level(r,
                                 scratch_format("game/%s/%s", folders[i], shipped.levels[n].name),
                                 scratch_format("%c%d", "CT"[i], n + 1), 1);
        }
        pack_free(&shipped);
    }
    r->levels_folder = rig_path(r, "game");
    rig_relaunch(r);
}

static void levels_that_were_skipped_or_finished_by_the_first_release_are_not_counted(void **state)
{
    rig *r = *state;
    rig_write(r, "progress.json", scratch_read(SOURCE_DIR "/tests/formats/frozen/progress-1.json"));
    ship_short_levels(r);
    const uint32_t ticks =
        finish_level(r, "game/02-thin-air.json", 0) + finish_level(r, "game/15-the-summit.json", 0);
    enter_ending(r);
    turn_to_totals(r);
    assert_non_null(rig_shows(r, "From your latest finish of 2 of 15 levels"));
    assert_non_null(rig_shows(r, format_time(ticks).text));
}

static void the_campaigns_ending_and_then_the_title_lead_to_the_second_pack(void **state)
{
    rig *r = *state;
    ship_short_levels(r);
    rig_click(r, "Play");
    for (int i = 1; i <= 15; i++) {
        pack_rig_assert_playing(r, scratch_format("C%d", i));
        rig_run_to_results(r, 0);
        rig_tap(r, SDL_SCANCODE_RETURN);
    }
    press(r, SDL_SCANCODE_ESCAPE);
    assert_non_null(rig_shows(r, "Next pack: The Temple"));
    press(r, SDL_SCANCODE_RETURN);
    pack_rig_assert_playing(r, "T1");
    rig_run_to_results(r, 0);
    assert_contains(scratch_read(rig_path(r, "progress.json")), "\"temple/01-");

    rig_relaunch(r);
    rig_click(r, "Continue");
    pack_rig_assert_playing(r, "T2");
}

static void the_second_pack_is_listed_after_the_campaign_and_is_open_from_the_start(void **state)
{
    rig *r = *state;
    ship_short_levels(r);
    pack_rig_write_level(r, "game/playground.json", "Ground", 1);
    rig_click(r, "Levels");
    assert_true(rig_find(r, "Campaign").y < rig_find(r, "The Temple").y);
    assert_true(rig_find(r, "The Temple").y < rig_find(r, "Playgrounds").y);
    rig_tap(r, SDL_SCANCODE_DOWN);
    assert_null(rig_shows(r, "Edit"));
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_RETURN);
    pack_rig_assert_playing(r, "T1");
}

static void a_pack_that_disappears_leaves_its_ending_for_the_title(void **state)
{
    rig *r = *state;
    reach_ending_of_caves(r, "");
    press(r, SDL_SCANCODE_ESCAPE);
    press(r, SDL_SCANCODE_RETURN);
    assert_int_equal(rig_screen(r), SCREEN_LEVELS);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rename(rig_path(r, "levels/caves"), rig_path(r, "gone")), 0);
    press(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(r), SCREEN_TITLE);
}

/* Returns how often a character was shown, on all the pages. */
static int check_pages(rig *r, const char *allowed_english, const char *character)
{
    int count = 0;
    press(r, SDL_SCANCODE_RETURN);
    for (bool is_last = false; !is_last; press(r, SDL_SCANCODE_RETURN)) {
        if (rig_shows(r, tr("Your run")) != NULL) {
            rig_await(r, tr("Time"));
        }
        is_last = rig_shows(r, tr("What next?")) != NULL;
        rig_assert_text_fits(r);
        if (allowed_english != NULL) {
            rig_assert_translated(r, allowed_english);
        }
        for (size_t i = 0; i < r->drawn_count; i++) {
            for (const char *at = r->drawn[i].text; (at = strstr(at, character)) != NULL; at++) {
                count++;
            }
        }
    }
    return count;
}

static void the_games_own_endings_fit_in_each_language(void **state)
{
    static const char *const last_levels[] = {"game/15-the-summit.json",
                                              "game/temple/09-the-sun-gate.json"};
    rig *r = *state;
    ship_short_levels(r);
    for (int i = 0; i < 2 * COUNT_OF(last_levels); i++) {
        const bool is_chinese = i >= COUNT_OF(last_levels);
        rig_set_options(r, is_chinese ? "\"language\": \"zh-CN\"" : "");
        finish_into_ending(r, rig_path(r, last_levels[i % COUNT_OF(last_levels)]));
        assert_int_equal(check_pages(r, is_chinese ? "SDL" : NULL, "cJSON"), 1);
    }
}

static void all_of_the_longest_texts_is_shown_and_fits(void **state)
{
    rig *r = *state;
    const char *name = repeated("名", PACK_MAX_TEXT);
    const char *line = scratch_format("\"%s\", ", repeated("Æ", PACK_MAX_CREDIT));
    const char *members = scratch_format(
        "\"author\": \"%s\", \"ending\": \"%s\", \"credits\": [%s], ", repeated("W", PACK_MAX_TEXT),
        repeated("Æ终\\n", PACK_MAX_ENDING / 3), repeated(line, PACK_MAX_CREDITS));
    finish_into_ending(r,
                       scratch_format("%s/2.json", pack_rig_write(r, "levels/a", name, members)));
    assert_int_equal(check_pages(r, NULL, "Æ"),
                     PACK_MAX_ENDING / 3 + PACK_MAX_CREDITS * PACK_MAX_CREDIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(it_goes_from_the_scene_by_words_totals_and_credits_to_the_choices),
        RIG_TEST(presses_left_over_from_the_level_skip_nothing),
        RIG_TEST(a_gamepad_turns_the_pages_and_skips),
        RIG_TEST(with_reduced_motion_each_theme_has_its_own_still_picture),
        RIG_TEST(the_totals_add_up_the_latest_finishes_and_survive_quitting),
        RIG_TEST(levels_that_were_skipped_or_finished_by_the_first_release_are_not_counted),
        RIG_TEST(the_campaigns_ending_and_then_the_title_lead_to_the_second_pack),
        RIG_TEST(the_second_pack_is_listed_after_the_campaign_and_is_open_from_the_start),
        RIG_TEST(a_pack_that_disappears_leaves_its_ending_for_the_title),
        RIG_TEST(the_games_own_endings_fit_in_each_language),
        RIG_TEST(all_of_the_longest_texts_is_shown_and_fits),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
