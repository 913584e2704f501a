/* Making, ordering and naming a pack, from the Levels screen. */
#include <string.h>

#include "base/file.h"
#include "content/pack/pack.h"
#include "game/rig.h"
#include "support/messages.h"

static const char *write_level(const rig *r, const char *file, const char *name)
{
    return rig_write(r, scratch_format("levels/%s", file),
                     scratch_format("{\"name\": \"%s\", \"tiles\": [\"P..G\", \"####\"]}", name));
}

static void type_text(rig *r, const char *text)
{
    for (; *text != '\0'; text++) {
        rig_send(r, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}});
    }
}

static void tap_times(rig *r, SDL_Scancode key, int times)
{
    for (int i = 0; i < times; i++) {
        rig_tap(r, key);
    }
}

static void open_list_of_packs(rig *r)
{
    rig_click(r, "Levels");
    if (rig_shows(r, "New pack") == NULL) {
        rig_tap(r, SDL_SCANCODE_ESCAPE);
    }
}

static void begin_new_pack(rig *r)
{
    open_list_of_packs(r);
    rig_click(r, "New pack");
    assert_int_equal(rig_screen(r), SCREEN_PACK_EDITOR);
}

/* The folder "trio" has the levels A, B and C. The manifest may be NULL. */
static void edit_trio(rig *r, const char *manifest)
{
    write_level(r, "trio/a.json", "A");
    write_level(r, "trio/b.json", "B");
    write_level(r, "trio/c.json", "C");
    if (manifest != NULL) {
        rig_write(r, "levels/trio/pack.json", with_double_quotes(manifest));
    }
    open_list_of_packs(r);
    const SDL_Point row = rig_find(r, "trio");
    rig_send(r, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = row.x, .y = row.y}});
    rig_click(r, "Edit pack");
    assert_int_equal(rig_screen(r), SCREEN_PACK_EDITOR);
}

static void click_in_row(rig *r, const char *row, const char *label)
{
    rig_await(r, row);
    const SDL_Point at = {rig_find(r, label).x, rig_find(r, row).y};
    rig_drag(r, at, at);
}

/* "name|author|tuning|level level" */
static const char *saved_pack(const rig *r, const char *folder)
{
    pack p;
    assert_true(pack_load(&p, rig_path(r, scratch_format("levels/%s", folder)), NULL));
    const char *text =
        scratch_format("%s|%s|%s|", p.name, p.author, p.tuning_name != NULL ? p.tuning_name : "");
    for (int32_t i = 0; i < p.level_count; i++) {
        text = scratch_format("%s%s%s", text, i > 0 ? " " : "", p.levels[i].name);
    }
    pack_free(&p);
    return text;
}

static void a_pack_is_named_filled_and_ordered_by_keyboard(void **state)
{
    rig *r = *state;
    write_level(r, "mine.json", "Mine");
    begin_new_pack(r);
    type_text(r, " Deep Cavez");
    rig_tap(r, SDL_SCANCODE_BACKSPACE); /* these work a menu at any other time */
    rig_tap(r, SDL_SCANCODE_SPACE);
    type_text(r, "s ");
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_RETURN);
    type_text(r, "Ada");
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_false(SDL_IsTextInputActive());

    rig_tap(r, SDL_SCANCODE_RETURN);
    tap_times(r, SDL_SCANCODE_DOWN, 2);
    rig_tap(r, SDL_SCANCODE_RETURN);
    tap_times(r, SDL_SCANCODE_DOWN, 2);
    tap_times(r, SDL_SCANCODE_RETURN, 3); /* a level that is ticked is not added again */
    rig_tap(r, SDL_SCANCODE_DOWN);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_string_equal(saved_pack(r, "deep-caves"),
                        "Deep Caves|Ada|classic|mine.json 01-one.json");

    tap_times(r, SDL_SCANCODE_DOWN, 2);
    rig_tap(r, SDL_SCANCODE_RIGHT);
    tap_times(r, SDL_SCANCODE_RETURN, 2); /* the first level can go no higher */
    assert_string_equal(saved_pack(r, "deep-caves"),
                        "Deep Caves|Ada|classic|01-one.json mine.json");
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(r), SCREEN_LEVELS);
    rig_await(r, "Deep Caves");
}

static void leaving_without_a_change_makes_no_folder(void **state)
{
    rig *r = *state;
    begin_new_pack(r);
    type_text(r, "Never");
    tap_times(r, SDL_SCANCODE_ESCAPE, 2);
    assert_int_equal(rig_screen(r), SCREEN_LEVELS);
    assert_false(file_exists(rig_path(r, "levels")));
}

static void a_click_elsewhere_or_a_quit_keeps_what_was_typed(void **state)
{
    rig *r = *state;
    begin_new_pack(r);
    type_text(r, repeated("n", PACK_MAX_TEXT + 5));
    rig_click(r, "Author");
    rig_send(r, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "Zoë"}});
    rig_relaunch(r);
    const char *name = repeated("n", PACK_MAX_TEXT);
    assert_string_equal(saved_pack(r, name), scratch_format("%s|Zoë||", name));
}

static void a_level_is_moved_taken_out_and_put_back_by_mouse(void **state)
{
    rig *r = *state;
    edit_trio(r, NULL);
    assert_false(file_exists(rig_path(r, "levels/trio/pack.json")));
    click_in_row(r, "A", "▼");
    click_in_row(r, "C", "▲");
    assert_string_equal(saved_pack(r, "trio"), "trio|||b.json c.json a.json");
    click_in_row(r, "B", "Take out");
    assert_string_equal(saved_pack(r, "trio"), "trio|||c.json a.json");
    rig_click(r, "Add levels…");
    click_in_row(r, "B", "B");
    assert_string_equal(saved_pack(r, "trio"), "trio|||c.json a.json b.json");
}

static void a_saved_tuning_is_copied_in_and_none_takes_it_off(void **state)
{
    rig *r = *state;
    const char *manifest = "{ // by hand\n  'levels': ['a.json']\n}";
    rig_write(r, "tunings/moon.json", "{\"base\": \"floaty\"}");
    edit_trio(r, manifest);
    rig_click(r, "Tuning");
    rig_click(r, "moon");
    assert_string_equal(saved_pack(r, "trio"), "trio||moon.tuning.json|a.json");
    rig_click(r, "Tuning");
    rig_click(r, "None");
    assert_string_equal(scratch_read(rig_path(r, "levels/trio/pack.json")),
                        with_double_quotes(manifest));
}

static void edit_opens_the_packs_copy_with_the_packs_tuning(void **state)
{
    rig *r = *state;
    edit_trio(r, NULL);
    rig_click(r, "Tuning");
    rig_click(r, "heavy");
    click_in_row(r, "B", "Edit");
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_true(file_is_same(session_path(r->session), rig_path(r, "levels/trio/b.json")));
    cy_tuning heavy;
    tuning_load(&heavy, "heavy", NULL);
    assert_int_equal(tuning_hash(session_tuning(r->session)), tuning_hash(&heavy));
}

static void a_missing_level_is_shown_and_can_be_taken_out(void **state)
{
    rig *r = *state;
    edit_trio(r, "{'levels': ['gone.json', 'a.json']}");
    click_in_row(r, "gone.json", "Edit");
    assert_non_null(rig_shows(r, "Cannot be played: it is missing"));
    click_in_row(r, "gone.json", "Take out");
    assert_string_equal(saved_pack(r, "trio"), "trio|||a.json");
}

static void a_broken_level_is_listed_by_its_file_and_is_not_added(void **state)
{
    rig *r = *state;
    rig_write(r, "levels/torn.json", "{\"tiles\": [\"P?\"]}");
    edit_trio(r, NULL);
    rig_click(r, "Add levels…");
    rig_await(r, "Two");
    rig_click(r, "torn.json");
    assert_contains(rig_notice(r, NOTICE_TOP), "is not a cell");
    assert_string_equal(saved_pack(r, "trio"), "trio|||a.json b.json c.json");
}

static void a_missing_tuning_can_be_replaced(void **state)
{
    rig *r = *state;
    edit_trio(r, "{'tuning': 'gone.json', 'levels': ['a.json']}");
    rig_click(r, "Author");
    assert_contains(rig_notice(r, NOTICE_TOP), "Mend the pack first");
    rig_click(r, "Tuning");
    rig_click(r, "heavy");
    assert_string_equal(saved_pack(r, "trio"), "trio||heavy|a.json");
}

static void a_change_from_outside_is_shown_and_not_overwritten(void **state)
{
    rig *r = *state;
    edit_trio(r, "{'levels': ['a.json', 'b.json']}");
    rig_write(r, "levels/trio/pack.json", "{\"levels\": [\"c.json\", \"a.json\"]}");
    click_in_row(r, "A", "Take out");
    assert_contains(rig_notice(r, NOTICE_TOP), "another program has changed");
    assert_string_equal(saved_pack(r, "trio"), "trio|||c.json a.json");
    rig_await(r, "C");
}

static void a_failed_save_says_why(void **state)
{
    rig *r = *state;
    rig_write(r, "levels", "a file where the folder should be");
    begin_new_pack(r);
    type_text(r, "Caves");
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_contains(rig_notice(r, NOTICE_TOP), "Not saved");
    assert_contains(rig_notice(r, NOTICE_TOP), "cannot make the folder");
}

static void a_gamepad_makes_a_pack_without_typing(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    open_list_of_packs(r);
    const SDL_Point row = rig_find(r, "New pack");
    rig_send(r, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = row.x, .y = row.y}});
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A); /* it can leave a field that it has entered */
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_B);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    assert_string_equal(saved_pack(r, "my-pack"), "My pack|||01-one.json");
    pad_unplug(pad);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_pack_is_named_filled_and_ordered_by_keyboard),
        RIG_TEST(leaving_without_a_change_makes_no_folder),
        RIG_TEST(a_click_elsewhere_or_a_quit_keeps_what_was_typed),
        RIG_TEST(a_level_is_moved_taken_out_and_put_back_by_mouse),
        RIG_TEST(a_saved_tuning_is_copied_in_and_none_takes_it_off),
        RIG_TEST(edit_opens_the_packs_copy_with_the_packs_tuning),
        RIG_TEST(a_missing_level_is_shown_and_can_be_taken_out),
        RIG_TEST(a_broken_level_is_listed_by_its_file_and_is_not_added),
        RIG_TEST(a_missing_tuning_can_be_replaced),
        RIG_TEST(a_change_from_outside_is_shown_and_not_overwritten),
        RIG_TEST(a_failed_save_says_why),
        RIG_TEST(a_gamepad_makes_a_pack_without_typing),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
