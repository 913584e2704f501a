/* Visits the game's screens in English and in Chinese, and checks all the text on each. */
#include <string.h>

#include "base/file.h"
#include "base/translate.h"
#include "content/pack/pack.h"
#include "game/pack_rig.h"
#include "game/text_fit.h"

/* The names of presets are the same in each language. */
static const char untranslated[] = "default classic tarodev celeste floaty heavy runner crisp";

static bool is_chinese;

static void check(rig *r)
{
    rig_assert_text_fits(r);
    if (is_chinese) {
        rig_assert_translated(r, untranslated);
    }
}

/* Waits for a text, so that the check is of the state that was meant. */
static void check_showing(rig *r, const char *text)
{
    rig_await(r, text);
    check(r);
}

static void start(rig *r, const char *more_options)
{
    r->levels_folder = SOURCE_DIR "/levels";
    rig_set_options(
        r, scratch_format("\"language\": \"%s\"%s", is_chinese ? "zh-CN" : "en", more_options));
}

static void check_rows(rig *r, int count)
{
    for (int row = 0; row < count; row++) {
        check(r);
        rig_tap(r, SDL_SCANCODE_DOWN);
    }
}

static const char *level_with(const char *members)
{
    return scratch_format("{\"name\": \"A\", \"tiles\": [\"P.o.....G\", \"#########\"]%s}",
                          members);
}

static void start_from_pause_menu(rig *r, const char *choice)
{
    start(r, "");
    rig_play(r, level_with(""));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, tr(choice));
}

static void check_shipped_levels(rig *r, int count)
{
    for (int row = 0; row < count; row++) {
        check_showing(r, tr("Best with this tuning"));
        rig_tap(r, SDL_SCANCODE_DOWN);
    }
    rig_tap(r, SDL_SCANCODE_ESCAPE);
}

static void the_lists_of_packs_and_levels(void **state)
{
    rig *r = *state;
    pack_rig_write_level(r, "levels/a/1.json", "A", 2);
    rig_write(r, "levels/a/pack.json",
              "{\"name\": \"P1\", \"author\": \"Al\", \"tuning\": \"heavy\", \"levels\": "
              "[\"gone.json\", \"1.json\"]}");
    rig_write(r, "levels/b/pack.json", "{\"name\": \"P2\", \"levels\": []}");
    start_from_pause_menu(r, "Levels");
    check_showing(r, tr("No levels yet"));
    check_rows(r, 8);
    rig_click(r, tr_in("level", "Campaign"));
    check_shipped_levels(r, 15);
    rig_click(r, tr_in("level", "The Temple"));
    check_shipped_levels(r, 9);
    rig_click(r, tr("Playgrounds"));
    check_shipped_levels(r, 2);
    rig_click(r, "P2");
    check_showing(r, tr("Go back and edit the pack to add some."));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "P1");
    check_showing(r, tr("Best with this tuning"));
    rig_tap(r, SDL_SCANCODE_UP);
    rig_await(r, tr("This level cannot be played"));
    rig_assert_text_fits(r); /* what is wrong with a file stays English */
}

static void the_pack_editor(void **state)
{
    rig *r = *state;
    rig_write(r, "tunings/t1.json", "{}");
    start_from_pause_menu(r, "Levels");
    rig_click(r, tr("New pack"));
    rig_send(r, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "P"}});
    check_showing(r, tr("It is made at the first change."));
    rig_tap(r, SDL_SCANCODE_RETURN);
    check_rows(r, 5);
    rig_click(r, tr("Change…"));
    check_showing(r, tr("One of yours. The pack gets a copy."));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, tr("Add levels…"));
    rig_await(r, tr_in("level", "Cold snap")); /* the last in view to be read */
    check_showing(r, tr_in("level", "Hang time"));
    rig_click(r, tr_in("level", "Thin air"));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_DOWN);
    for (int column = 0; column < 4; column++) {
        check_showing(r, tr_in("level", "Thin air"));
        rig_tap(r, SDL_SCANCODE_RIGHT);
    }
}

static void the_controls(void **state)
{
    rig *r = *state;
    start_from_pause_menu(r, "Options");
    rig_click(r, tr("Controls…"));
    check_rows(r, ACTION_COUNT + 2);
    rig_tap(r, SDL_SCANCODE_RETURN);
    check_showing(r, tr("Press a key…"));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_RIGHT);
    rig_tap(r, SDL_SCANCODE_RETURN);
    check_showing(r, tr("Press a button…"));
}

static void the_pause_menu_with_every_badge(void **state)
{
    rig *r = *state;
    start(r, ", \"grab_toggle\": true");
    rig_play(r, level_with(""));
    check_showing(r, tr("Grab"));
    cy_tuning changed = *session_tuning(r->session);
    tuning_set(&changed, TUNE_WALK_MAX_SPEED, 3 * CY_ONE);
    session_set_tuning(r->session, &changed, &(tuning_overrides){0});
    session_place(r->session, state_feet(rig_state(r)));
    rig_tap(r, SDL_SCANCODE_Z);
    rig_wait(r, 0.1);
    assert_true(session_run_warnings(r->session).feel_is_changed);
    assert_true(session_run_warnings(r->session).sets_no_time);
    check(r);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    check_showing(r, tr("Resume"));
}

static void the_banners_of_a_game_that_waits(void **state)
{
    rig *r = *state;
    start(r, "");
    rig_play(r, level_with(", \"needs\": [\"jump.air_jumps\"]"));
    check_showing(r, tr_format("This level needs {1}", "jump.air_jumps").text);
    rig_play(r, level_with(""));
    rig_hold(r, SDL_SCANCODE_R, true);
    rig_wait(r, 0.4);
    check(r);
    rig_hold(r, SDL_SCANCODE_R, false);
    session_pause(r->session, PAUSE_UNTIL_INPUT);
    check_showing(r, tr("Paused"));
    session_pause(r->session, PAUSE_PAD_UNPLUGGED);
    check_showing(r, tr("The gamepad was unplugged"));

    replay script = {0};
    assert_true(replay_append(&script, (cy_frame_input){0}, 30));
    session_watch(r->session, &script, "script");
    rig_wait(r, 1);
    check_showing(r, tr("The replay has ended"));
    session_demonstrate(r->session, &script, 0);
    rig_wait(r, 0.1);
    check(r);
    rig_wait(r, 1);
    check_showing(r, tr("The replay has ended"));
}

static void the_hints_for_a_gamepad(void **state)
{
    rig *r = *state;
    start(r, "");
    SDL_Joystick *pad = pad_plug();
    rig_play(r, level_with(""));
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_await(r, "Stick");
    rig_assert_text_fits(r); /* key caps stay English */
    pad_unplug(pad);
}

static void the_banners_of_unlocked_moves(void **state)
{
    static const char *const headings[ABILITY_COUNT] = {
        [CY_ABILITY_DASH] = "Dash unlocked",
        [CY_ABILITY_AIR_JUMP] = "Air jump unlocked",
        [CY_ABILITY_WALL_JUMP] = "Wall jump unlocked",
        [CY_ABILITY_WALL_CLIMB] = "Wall climb unlocked"};
    rig *r = *state;
    start(r, "");
    for (cy_ability each = 0; (int)each < ABILITY_COUNT; each++) {
        for (int air_jumps = 0; air_jumps <= (each == CY_ABILITY_AIR_JUMP); air_jumps++) {
            rig_play(r, level_with(scratch_format(
                            ", \"tuning\": {\"jump.air_jumps\": %d}, \"entities\": [{\"type\": "
                            "\"pickup\", \"x\": 0, \"y\": 0, \"grants\": \"%s\"}]",
                            air_jumps, ability_name(each))));
            rig_wait(r, 1);
            check_showing(r, tr(headings[each]));
        }
    }
}

static void check_results(rig *r, double delay, run_rank expected)
{
    rig_run_to_results(r, delay);
    assert_int_equal(session_get_status(r->session)->result.rank, expected);
    check(r);
    session_restart(r->session);
    rig_frame(r, 0);
}

static void the_results(void **state)
{
    rig *r = *state;
    start(r, "");
    pack_rig_drop(r, pack_rig_write(r, "levels/a", "P", ""));
    check_results(r, 0.5, RUN_BEST);
    check_results(r, 0, RUN_BEST);
    check_results(r, 0.5, RUN_SLOWER);
    rig_open(r, rig_path(r, "levels/a/2.json"));
    session_place(r->session, state_feet(rig_state(r)));
    check_results(r, 0, RUN_UNRANKED);
    rig_run_to_results(r, 0);
    check_showing(r, tr("★ Pack finished"));
    rig_click(r, tr("Levels"));
    rig_click(r, "P");
    check_showing(r, tr("Best with this tuning"));
}

static int check_signs(rig *r, const char *path)
{
    int count = 0;
    rig_open(r, path);
    rig_wait(r, 0.1);
    check_showing(r, tr_in("level", session_level(r->session)->name));
    const level *lvl = session_level(r->session);
    for (int32_t entity = 0; entity < lvl->world->entity_count; entity++) {
        if (lvl->entities[entity].text != NULL) {
            const box sign = world_entity_box(lvl->world, entity, 0);
            session_restart(r->session);
            session_place(r->session, (cy_vec){box_middle(sign).x, sign.bottom});
            rig_wait(r, 1);
            assert_int_equal(session_get_status(r->session)->sign.entity, entity);
            check(r);
            count++;
        }
    }
    return count;
}

static void every_shipped_sign(void **state)
{
    rig *r = *state;
    start(r, "");
    pack temple;
    assert_true(pack_load(&temple, SOURCE_DIR "/levels/temple", NULL));
    for (int32_t i = 0; i < temple.level_count; i++) {
        check_signs(r, temple.levels[i].path);
    }
    pack_free(&temple);
    path_list files = {0};
    assert_true(folder_list(r->levels_folder, &files, NULL));
    for (int32_t i = 0; i < files.count; i++) {
        assert_true(!pack_is_level_name(path_name(files.paths[i])) ||
                    check_signs(r, files.paths[i]) > 0);
    }
    path_list_free(&files);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_lists_of_packs_and_levels),
        RIG_TEST(the_pack_editor),
        RIG_TEST(the_controls),
        RIG_TEST(the_pause_menu_with_every_badge),
        RIG_TEST(the_banners_of_a_game_that_waits),
        RIG_TEST(the_hints_for_a_gamepad),
        RIG_TEST(the_banners_of_unlocked_moves),
        RIG_TEST(the_results),
        RIG_TEST(every_shipped_sign),
    };
    const int failures = cmocka_run_group_tests_name("English", tests, pads_setup, pads_teardown);
    is_chinese = true;
    return failures + cmocka_run_group_tests_name("Chinese", tests, pads_setup, pads_teardown);
}
