/* Playing packs, with no tool: their order, progress, total time and tuning, and their faults. */
#include <stdio.h>

#include "game/hud/numbers.h"
#include "game/pack_rig.h"

/* Returns its time. */
static uint32_t finish_level(rig *r)
{
    rig_run_to_results(r, 0);
    return (uint32_t)session_get_status(r->session)->result.run.ticks;
}

static void a_pack_plays_in_order_and_ends_with_its_total_time(void **state)
{
    rig *r = *state;
    pack_rig_write(r, "levels/caves", "Caves", "\"author\": \"100%s {jump}\", ");
    rig_click(r, "Levels");
    rig_await(r, "2 levels · by 100%s {jump}");
    rig_click(r, "Caves");
    rig_tap(r, SDL_SCANCODE_RETURN);
    pack_rig_assert_playing(r, "Caves 1");
    uint32_t total = finish_level(r);
    assert_null(rig_shows_part(r, "Pack finished"));
    rig_click(r, "Next level");
    pack_rig_assert_playing(r, "Caves 2");
    total += finish_level(r);
    rig_await(r, scratch_format("Total time %s", format_time(total).text));
    assert_non_null(rig_shows(r, "★ Pack finished"));
    assert_null(rig_shows(r, "Next level"));

    rig_relaunch(r);
    rig_click(r, "Levels");
    rig_await(r, format_time(total).text);
    assert_non_null(rig_shows(r, "2/2"));
}

static void the_last_level_alone_does_not_finish_a_pack(void **state)
{
    rig *r = *state;
    pack_rig_write(r, "levels/caves", "Caves", "");
    rig_open(r, rig_path(r, "levels/caves/2.json"));
    finish_level(r);
    rig_await(r, "1 of 2");
    assert_null(rig_shows_part(r, "Pack finished"));
}

static void progress_belongs_to_one_pack_and_moves_with_it(void **state)
{
    rig *r = *state;
    const char *caves = pack_rig_write(r, "a", "Caves", "");
    pack_rig_drop(r, caves);
    finish_level(r);
    pack_rig_drop(r, scratch_format("%s/pack.json", pack_rig_write(r, "b", "Hills", "")));
    pack_rig_assert_playing(r, "Hills 1");

    assert_int_equal(rename(caves, rig_path(r, "moved")), 0);
    rig_relaunch(r);
    pack_rig_drop(r, rig_path(r, "moved"));
    pack_rig_assert_playing(r, "Caves 2");
    finish_level(r);
    pack_rig_drop(r, rig_path(r, "moved/"));
    pack_rig_assert_playing(r, "Caves 1");
}

static void loose_levels_and_plain_folders_go_in_natural_order(void **state)
{
    static const char *const folders[] = {"levels", "plain"};
    static const char *const names[] = {"1", "2", "10"};
    rig *r = *state;
    for (int folder = 0; folder < COUNT_OF(folders); folder++) {
        for (int i = 0; i < COUNT_OF(names); i++) {
            pack_rig_write_level(r, scratch_format("%s/%s.json", folders[folder], names[i]),
                                 names[i], 1);
        }
        pack_rig_drop(r, rig_path(r, folders[folder]));
        for (int i = 0; i < COUNT_OF(names); i++) {
            pack_rig_assert_playing(r, names[i]);
            finish_level(r);
            assert_int_equal(rig_shows(r, "Next level") != NULL, i + 1 < COUNT_OF(names));
            rig_tap(r, SDL_SCANCODE_RETURN);
        }
    }
    assert_contains(scratch_read(rig_path(r, "progress.json")), "\"user/10.json\"");
}

static void the_first_releases_progress_still_shows(void **state)
{
    rig *r = *state;
    rig_write(r, "progress.json", scratch_read(SOURCE_DIR "/tests/formats/frozen/progress-1.json"));
    pack_rig_write_level(r, "levels/cañón.json", "Canyon", 1);
    r->levels_folder = SOURCE_DIR "/levels";
    rig_relaunch(r);
    rig_click(r, "Levels");
    assert_non_null(rig_shows(r, "1/15"));
    assert_non_null(rig_shows(r, "1/1"));
    rig_click(r, "Back");
    rig_click(r, "Continue");
    pack_rig_assert_playing(r, "Thin air");
}

static const char *write_faulty_pack(const rig *r)
{
    pack_rig_write(r, "levels/caves", "Caves", "");
    pack_rig_write_level(r, "levels/outside.json", "Outside", 1);
    rig_write(r, "levels/caves/bad.json", "{\n\"tiles\": 3}");
    return rig_write(r, "levels/caves/pack.json",
                     "{\"name\": \"Caves\", \"levels\": [\"1.json\", \"gone.json\","
                     "\"../outside.json\", \"2.json\", \"bad.json\"]}");
}

static void next_level_passes_over_what_cannot_be_played_and_says_so(void **state)
{
    rig *r = *state;
    pack_rig_drop(r, write_faulty_pack(r));
    finish_level(r);
    rig_click(r, "Next level");
    pack_rig_assert_playing(r, "Caves 2");
    assert_contains(rig_notice(r, NOTICE_TOP), "Passed over “gone.json”: it is missing. 1 more");
    finish_level(r);
    rig_await(r, "★ Pack finished");
    assert_non_null(rig_shows(r, "2 of 5, 3 not playable"));
    assert_null(rig_shows(r, "Next level"));
}

static void the_list_names_each_fault_and_hides_nothing_else(void **state)
{
    rig *r = *state;
    write_faulty_pack(r);
    rig_write(r, "levels/broken/pack.json", "{\n\"levels\": 3}");
    rig_write(r, "levels/tilesets/rock.png", "");
    rig_click(r, "Levels");
    rig_await(r, "5 levels, 3 not playable");
    assert_non_null(rig_shows_part(r, "pack.json, line 2"));
    assert_null(rig_shows(r, "tilesets"));
    rig_click(r, "Caves");
    rig_await(r, "Caves 2");
    rig_click(r, "gone.json");
    assert_non_null(rig_shows(r, "it is missing"));
    rig_click(r, "../outside.json");
    assert_non_null(rig_shows_part(r, "a path must stay"));
    assert_int_equal(rig_screen(r), SCREEN_LEVELS);

    notices_clear(game_notices(r->game), NOTICE_TOP);
    pack_rig_drop(r, rig_path(r, "levels/broken"));
    assert_contains(rig_notice(r, NOTICE_TOP), "pack.json, line 2");
    rig_await(r, "Caves");
}

static void a_packs_tuning_is_its_intended_feel_and_ends_with_it(void **state)
{
    rig *r = *state;
    const char *folder = pack_rig_write(r, "caves", "Caves", "\"tuning\": \"feel.json\", ");
    rig_write(r, "caves/feel.json", "{\"values\": {\"jump.speed\": 19, \"walk.max_speed\": 7}}");
    rig_write(r, "caves/1.json",
              "{\"tiles\": [\"P.G\", \"###\"], \"tuning\": {\"jump.speed\": 11}}");
    pack_rig_drop(r, folder);
    assert_int_equal(session_tuning(r->session)->value[TUNE_JUMP_SPEED], 11 * CY_ONE);
    assert_int_equal(session_tuning(r->session)->value[TUNE_WALK_MAX_SPEED], 7 * CY_ONE);
    assert_false(session_run_warnings(r->session).feel_is_changed);
    const uint32_t best = finish_level(r);

    rig_open(r, scratch_format("%s/01-one.json", r->levels_folder));
    assert_int_equal(session_tuning(r->session)->value[TUNE_JUMP_SPEED], 25 * CY_ONE);
    assert_false(session_run_warnings(r->session).feel_is_changed);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "Levels");
    rig_await(r, format_time(best).text);
}

static void an_edited_level_keeps_its_packs_tuning_and_a_copy_joins_the_list(void **state)
{
    rig *r = *state;
    pack_rig_drop(r, pack_rig_write(r, "caves", "Caves", "\"tuning\": \"heavy\", "));
    const uint64_t heavy = tuning_hash(session_tuning(r->session));
    level edited;
    assert_true(level_build_blank(&edited, NULL));
    session_swap_level(r->session, &edited, false);
    assert_int_equal(tuning_hash(session_tuning(r->session)), heavy);
    assert_int_equal(session_position(r->session).level, 0);

    assert_true(
        level_load(&edited, pack_rig_write_level(r, "levels/c.json", "Copy", 3), NULL, NULL));
    session_swap_level(r->session, &edited, true);
    assert_int_equal(tuning_hash(session_tuning(r->session)), heavy);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "Levels");
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_non_null(rig_shows(r, "Your levels"));
    rig_await(r, "Copy");
}

static void a_gamepad_reaches_the_pack_editor_and_the_list_follows_it(void **state)
{
    rig *r = *state;
    pack_rig_write(r, "levels/caves", "Caves", "");
    SDL_Joystick *pad = pad_plug();
    rig_click(r, "Levels");
    assert_null(rig_shows(r, "Edit pack"));
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(rig_screen(r), SCREEN_PACK_EDITOR);
    pack_rig_write(r, "levels/hills", "Hills", "");
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_B);
    rig_await(r, "Hills");
    pad_unplug(pad);

    rig_click(r, "Edit pack");
    assert_int_equal(rig_screen(r), SCREEN_PACK_EDITOR);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "New pack");
    assert_int_equal(rig_screen(r), SCREEN_PACK_EDITOR);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pack_plays_in_order_and_ends_with_its_total_time),
        RIG_TEST(the_last_level_alone_does_not_finish_a_pack),
        RIG_TEST(progress_belongs_to_one_pack_and_moves_with_it),
        RIG_TEST(loose_levels_and_plain_folders_go_in_natural_order),
        RIG_TEST(the_first_releases_progress_still_shows),
        RIG_TEST(next_level_passes_over_what_cannot_be_played_and_says_so),
        RIG_TEST(the_list_names_each_fault_and_hides_nothing_else),
        RIG_TEST(a_packs_tuning_is_its_intended_feel_and_ends_with_it),
        RIG_TEST(an_edited_level_keeps_its_packs_tuning_and_a_copy_joins_the_list),
        RIG_TEST(a_gamepad_reaches_the_pack_editor_and_the_list_follows_it),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
