/* Choosing roles for a Tiled map in the editor, as seen in the level and in the sidecar. */
#include "base/file.h"
#include "content/import/roles.h"
#include "editor/editing/display_name.h"
#include "editor/map_rig.h"

static void one_click_gives_a_role_and_undo_leaves_no_file(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    assert_non_null(rig_shows(r, "No role yet"));
    assert_null(rig_shows(r, "Brush"));
    map_rig_choose(r, "Thorns");
    assert_int_equal(map_rig_cell(r, 3, 2), CY_CELL_THORNS);
    const char *written =
        "{\n  \"format\": 1,\n  \"objects\": {\n    \"urn %s\": \"thorns\"\n  }\n}\n";
    assert_string_equal(map_rig_sidecar(r), written);

    const uint32_t revision = session_level_revision(r->session);
    rig_wait(r, 0.5);
    assert_int_equal(session_level_revision(r->session), revision);
    map_rig_undo(r);
    assert_int_equal(map_rig_cell(r, 3, 2), CY_CELL_EMPTY);
    assert_false(file_exists(rig_path(r, SIDECAR)));
    rig_click(r, "Redo");
    assert_string_equal(map_rig_sidecar(r), written);
    rig_click(r, "Back to the guess");
    assert_string_equal(map_rig_sidecar(r), "{\n  \"format\": 1\n}\n");
    assert_string_equal(scratch_read(rig_path(r, "cave.tmj")), map_rig_text);
}

static void a_suggestion_waits_for_a_click(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    assert_int_equal(session_level(r->session)->world->entity_count, 0);
    rig_click(r, "Flyer?");
    assert_int_equal(session_level(r->session)->world->entity_count, 2);
    assert_null(rig_shows(r, "Flyer?"));
}

static void clicks_on_the_level_find_a_group_and_then_one_of_it(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(6.5, 2.5));
    assert_non_null(rig_shows(r, "bat · No role"));
    editor_rig_click(r, 6, 2);
    assert_non_null(rig_shows(r, "Object \"bat\", in 2 places"));
    editor_rig_click(r, 6, 2);
    map_rig_choose(r, "Coin");
    assert_contains(map_rig_sidecar(r), "\"id:6\": \"coin\"");
    assert_true(map_rig_cell(r, 5, 2) == CY_CELL_EMPTY && map_rig_cell(r, 6, 2) == CY_CELL_COIN);
}

static void pointing_at_an_entry_marks_its_places(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    const SDL_Point corner = editor_rig_pixel(5, 2);
    const SDL_Rect place = {corner.x, corner.y, 8, 8};
    const uint32_t plain = rig_draw_area(r, place);
    rig_mouse(r, SDL_MOUSEMOTION, rig_find(r, "bat"));
    assert_int_not_equal(rig_draw_area(r, place), plain);
}

static void a_solid_layer_leaves_the_guessed_ground(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    rig_click(r, "Shelves");
    map_rig_choose(r, "Solid");
    assert_true(map_rig_cell(r, 2, 1) == CY_CELL_SOLID && map_rig_cell(r, 0, 3) == CY_CELL_SOLID);
}

static void every_role_can_be_chosen_and_makes_its_entity(void **state)
{
    rig *r = *state;
    r->size = (SDL_Point){1280, 720};
    rig_relaunch(r);
    map_rig_open(r, NULL);
    rig_click(r, "▶ Shapes");
    for (int kind = 0; kind < ROLE_COUNT; kind++) {
        const char *name = role_name((role)kind);
        map_rig_choose(r, display_name_of_kind(name).text);
        assert_contains(map_rig_sidecar(r), scratch_format("\"%s\"", name));
        assert_int_equal(session_level(r->session)->world->entity_count,
                         role_is_entity((role)kind));
    }
}

static void an_entitys_values_can_be_set(void **state)
{
    rig *r = *state;
    r->size = (SDL_Point){1280, 720};
    rig_relaunch(r);
    map_rig_open(r, NULL);
    map_rig_choose(r, "Pickup");
    map_rig_choose(r, "▶");
    assert_contains(map_rig_sidecar(r), "{\"role\": \"pickup\", \"grants\": \"air_jump\"}");
    map_rig_choose(r, "Wind");
    assert_true(session_level(r->session)->entities[0].definition.velocity.y < 0);
    map_rig_choose(r, "Sign");
    map_rig_choose(r, "Hello");
    rig_send(r, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "Mind \"it\""}});
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_string_equal(session_level(r->session)->entities[0].text, "Mind \"it\"");
}

static void one_objects_value_keeps_the_others_of_its_group(void **state)
{
    rig *r = *state;
    r->size = (SDL_Point){1280, 720};
    rig_relaunch(r);
    map_rig_open(r, "{\"objects\": {\"bat\": {\"role\": \"flyer\", \"move_y\": -2}}}");
    editor_rig_click(r, 6, 2);
    editor_rig_click(r, 6, 2);
    rig_click(r, "Spiked");
    assert_contains(map_rig_sidecar(r),
                    "\"id:6\": {\"role\": \"flyer\", \"spiked\": true, \"move_y\": -2}");
}

static void the_spawn_and_goal_are_placed_moved_and_removed(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    rig_click(r, "Place spawn");
    editor_rig_click(r, 1, 2);
    assert_int_equal(session_level(r->session)->world->spawn.x, 3 * CY_ONE / 2);
    for (int column = 6; column <= 7; column++) {
        rig_tap(r, SDL_SCANCODE_X);
        editor_rig_click(r, column, 1);
    }
    assert_true(map_rig_cell(r, 6, 1) == CY_CELL_EMPTY && map_rig_cell(r, 7, 1) == CY_CELL_GOAL);
    for (int i = 0; i < 2; i++) {
        rig_click(r, i == 0 ? "Place spawn" : "Place goal");
        rig_click(r, "Remove the placed one");
    }
    assert_string_equal(map_rig_sidecar(r), "{\n  \"format\": 1\n}\n");
}

static void only_its_own_button_makes_a_coyote_level(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_S);
    assert_contains(session_path(r->session), "cave.tmj");
    rig_click(r, "Save as a Coyote level");
    assert_contains(session_path(r->session), rig_path(r, "levels/"));
    assert_non_null(rig_shows(r, "Brush"));
}

static void the_playtester_follows_a_choice(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    rig_await_playtest(r);
    assert_null(rig_shows_part(r, "A route"));
    map_rig_choose(r, "Goal");
    rig_await_playtest(r);
    assert_non_null(rig_shows_part(r, "A route"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(one_click_gives_a_role_and_undo_leaves_no_file),
        EDITOR_TEST(a_suggestion_waits_for_a_click),
        EDITOR_TEST(clicks_on_the_level_find_a_group_and_then_one_of_it),
        EDITOR_TEST(pointing_at_an_entry_marks_its_places),
        EDITOR_TEST(a_solid_layer_leaves_the_guessed_ground),
        EDITOR_TEST(every_role_can_be_chosen_and_makes_its_entity),
        EDITOR_TEST(an_entitys_values_can_be_set),
        EDITOR_TEST(one_objects_value_keeps_the_others_of_its_group),
        EDITOR_TEST(the_spawn_and_goal_are_placed_moved_and_removed),
        EDITOR_TEST(only_its_own_button_makes_a_coyote_level),
        PLAYTEST_TEST(the_playtester_follows_a_choice),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
