/* Editing objects and the level's settings, with the mouse and in the inspector. */
#include <string.h>

#include "editor/editor_rig.h"

#define CELL(column, row) ((SDL_Point){column, row})

static void edit_with(rig *r, const char *entities)
{
    editor_rig_edit(r, scratch_format("{\"tiles\": [\"\", \"\", \"\", \"\", \"P..............G\","
                                      " \"################\"], \"entities\": [%s]}",
                                      entities));
}

static const level *shown(const rig *r)
{
    return session_level(r->session);
}

static cy_entity entity_at(const rig *r, int32_t index)
{
    assert_true(index < shown(r)->world->entity_count);
    return shown(r)->entities[index].definition;
}

static void assert_saved(rig *r, const char *part)
{
    const char *text = editor_rig_save(r);
    if (strstr(text, part) == NULL) {
        fail_msg("no %s in %s", part, text);
    }
}

static void type(rig *r, const char *text)
{
    SDL_Event typed = {.text.type = SDL_TEXTINPUT};
    text_copy(typed.text.text, sizeof typed.text.text, text);
    rig_send(r, typed);
}

static void click_field(rig *r, const char *label)
{
    const SDL_Point field = {r->size.x - 70, rig_find(r, label).y};
    rig_drag(r, field, field);
}

static void an_object_is_placed_by_a_drag_then_moved_and_resized_by_a_corner(void **state)
{
    rig *r = *state;
    edit_with(r, "");
    editor_rig_choose(r, "door");
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(5, 4), CELL(5, 2));
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(5, 3), CELL(8, 3));
    rig_drag(r, editor_rig_pixel(8, 2), editor_rig_pixel(7, 0));
    assert_saved(r, "[{\"type\": \"door\", \"x\": 7, \"y\": 0, \"width\": 2, \"height\": 5}]");
    editor_rig_drag(r, SDL_BUTTON_RIGHT, CELL(7, 3), CELL(7, 5));
    assert_int_equal(shown(r)->world->entity_count, 0);
    assert_int_equal(world_cell(shown(r)->world, 7, 5), CY_CELL_SOLID);
}

static void stops_are_added_moved_and_removed_and_go_with_their_object(void **state)
{
    rig *r = *state;
    edit_with(r, "{\"type\": \"saw\", \"x\": 2, \"y\": 1}");
    rig_tap(r, SDL_SCANCODE_P);
    editor_rig_click(r, 2, 1);
    editor_rig_click(r, 6, 1);
    editor_rig_click(r, 6, 3);
    editor_rig_click(r, 9, 3);
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(6, 1), CELL(7, 0));
    editor_rig_drag(r, SDL_BUTTON_RIGHT, CELL(6, 3), CELL(6, 3));
    rig_tap(r, SDL_SCANCODE_V);
    rig_tap(r, SDL_SCANCODE_RIGHT);
    assert_saved(r, "\"x\": 3, \"y\": 1, \"path\": [[8, 0], [10, 3]]}");
}

static void a_new_object_has_the_channel_last_picked_linked_or_set(void **state)
{
    rig *r = *state;
    edit_with(r, "{\"type\": \"door\", \"x\": 2, \"y\": 1, \"channel\": \"blue\"},"
                 "{\"type\": \"key\", \"x\": 4, \"y\": 1, \"channel\": \"red\"}");
    rig_tap(r, SDL_SCANCODE_I);
    editor_rig_click(r, 2, 1);
    editor_rig_click(r, 6, 1);
    assert_int_equal(entity_at(r, 2).channel, 2);

    rig_tap(r, SDL_SCANCODE_K);
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(4, 1), CELL(6, 1));
    editor_rig_choose(r, "switch");
    editor_rig_click(r, 8, 1);
    assert_int_equal(entity_at(r, 3).channel, 1);

    rig_click(r, "▶");
    rig_click(r, "▶");
    editor_rig_click(r, 10, 1);
    assert_int_equal(entity_at(r, 4).channel, 3);
}

static void a_link_joins_a_channel_or_gives_a_pair_their_own(void **state)
{
    rig *r = *state;
    edit_with(r,
              "{\"type\": \"key\", \"x\": 2, \"y\": 1}, {\"type\": \"door\", \"x\": 4, \"y\": 1},"
              "{\"type\": \"key\", \"x\": 6, \"y\": 1}, {\"type\": \"door\", \"x\": 8, \"y\": 1}");
    rig_click(r, "Link");
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(6, 1), CELL(8, 1));
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(6, 1), CELL(4, 1));
    for (int32_t i = 0; i < 4; i++) {
        assert_int_equal(entity_at(r, i).channel, i > 0);
    }
    rig_wait(r, 0.5);
    assert_non_null(rig_shows(r, "1 likely mistake"));
}

static void a_drag_in_a_room_selects_cells_and_a_click_the_room(void **state)
{
    rig *r = *state;
    edit_with(r, "{\"type\": \"room\", \"x\": 0, \"y\": 0, \"width\": 16, \"height\": 6}");
    rig_tap(r, SDL_SCANCODE_V);
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(3, 3), CELL(4, 5));
    rig_tap(r, SDL_SCANCODE_DELETE);
    assert_int_equal(world_cell(shown(r)->world, 4, 5), CY_CELL_EMPTY);
    assert_int_equal(entity_at(r, 0).position.x, 0);
    editor_rig_click(r, 8, 2);
    rig_tap(r, SDL_SCANCODE_DELETE);
    assert_int_equal(shown(r)->world->entity_count, 0);
}

static void fields_are_typed_and_a_bad_number_is_refused_by_name(void **state)
{
    rig *r = *state;
    edit_with(r, "{\"y\": 4, \"x\": 5.0, \"type\": \"walker\"}");
    rig_tap(r, SDL_SCANCODE_V);
    editor_rig_click(r, 5, 4);
    click_field(r, "Speed");
    type(r, "99");
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_string_equal(rig_notice(r, NOTICE_STATUS), "Speed must be a number from 0 to 40.");
    click_field(r, "Speed");
    rig_tap(r, SDL_SCANCODE_BACKSPACE);
    type(r, "1.5");
    rig_click(r, "Spiked");
    rig_click(r, "▶");
    assert_int_equal(entity_at(r, 0).speed, FIXED(1.5));
    assert_true(entity_at(r, 0).spiked);
    assert_int_equal(entity_at(r, 0).direction, CY_SIDE_RIGHT);
    assert_saved(r, "\"x\": 5.0, \"type\": \"walker\"}");
}

static void a_signs_text_stays_text_and_saving_enters_it(void **state)
{
    rig *r = *state;
    edit_with(r, "");
    editor_rig_choose(r, "sign");
    editor_rig_click(r, 3, 4);
    rig_click(r, "Hello");
    type(r, "%s \"é\\");
    editor_rig_chord(r, KMOD_LSHIFT, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_P);
    type(r, "p");
    assert_saved(r, "\"text\": \"%s \\\"é\\\\\\np\"");
    assert_false(SDL_IsTextInputActive());
}

static void compose(rig *r, const char *text)
{
    SDL_Event composing = {.edit.type = SDL_TEXTEDITING};
    text_copy(composing.edit.text, sizeof composing.edit.text, text);
    rig_send(r, composing);
}

static void chinese_from_an_ime_reaches_the_name_and_a_sign(void **state)
{
    rig *r = *state;
    edit_with(r, "{\"type\": \"sign\", \"x\": 3, \"y\": 4, \"text\": \"Old\"}");
    click_field(r, "Name");
    compose(r, "xia gu");
    assert_non_null(rig_shows(r, "xia gu"));
    rig_tap(r, SDL_SCANCODE_ESCAPE); /* the IME's, so the typing goes on */
    type(r, "峡谷");
    assert_null(rig_shows(r, "xia gu"));
    assert_saved(r, "\"name\": \"峡谷\"");

    rig_tap(r, SDL_SCANCODE_V);
    editor_rig_click(r, 3, 4);
    rig_click(r, "Old");
    compose(r, "tiao");
    rig_tap(r, SDL_SCANCODE_RETURN);
    type(r, "跳过去吧");
    rig_tap(r, SDL_SCANCODE_BACKSPACE);
    compose(r, "unfinished");
    assert_saved(r, "\"text\": \"跳过去\"");
}

static void a_text_too_long_to_type_in_is_left_whole(void **state)
{
    rig *r = *state;
    edit_with(r, scratch_format(
                     "{\"type\": \"sign\", \"x\": 3, \"y\": 4, \"text\": \"Long\\n%2000s\"}", ""));
    rig_tap(r, SDL_SCANCODE_V);
    editor_rig_click(r, 3, 4);
    rig_click(r, "Long");
    assert_non_null(strstr(rig_notice(r, NOTICE_STATUS), "only in the file"));
    rig_tap(r, SDL_SCANCODE_RIGHT);
    assert_int_equal(strlen(shown(r)->entities[0].text), 2005);
}

static void the_name_theme_and_moves_are_set_and_one_switch_leaves_run_and_jump(void **state)
{
    rig *r = *state;
    edit_with(r, "");
    click_field(r, "Name");
    type(r, "Vault");
    rig_click(r, "▶");
    assert_string_equal(shown(r)->name, "Vault");
    assert_int_equal(shown(r)->theme, THEME_CAVE);

    const uint64_t usual = tuning_hash(session_tuning(r->session));
    rig_click(r, "Run and jump only");
    assert_int_equal(abilities_usable(session_tuning(r->session), rig_state(r)), 0);
    assert_int_equal(session_tuning(r->session)->value[TUNE_CROUCH_HEIGHT], 0);
    rig_click(r, "Run and jump only");
    assert_int_equal(tuning_hash(session_tuning(r->session)), usual);
    rig_click(r, "Air jump");
    assert_saved(r, "\"jump.air_jumps\": 1");
    assert_null(strstr(editor_rig_save(r), "dash"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(an_object_is_placed_by_a_drag_then_moved_and_resized_by_a_corner),
        EDITOR_TEST(stops_are_added_moved_and_removed_and_go_with_their_object),
        EDITOR_TEST(a_new_object_has_the_channel_last_picked_linked_or_set),
        EDITOR_TEST(a_link_joins_a_channel_or_gives_a_pair_their_own),
        EDITOR_TEST(a_drag_in_a_room_selects_cells_and_a_click_the_room),
        EDITOR_TEST(fields_are_typed_and_a_bad_number_is_refused_by_name),
        EDITOR_TEST(a_signs_text_stays_text_and_saving_enters_it),
        EDITOR_TEST(chinese_from_an_ime_reaches_the_name_and_a_sign),
        EDITOR_TEST(a_text_too_long_to_type_in_is_left_whole),
        EDITOR_TEST(the_name_theme_and_moves_are_set_and_one_switch_leaves_run_and_jump),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
