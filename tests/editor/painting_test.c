/* Editing cells with the mouse and keys, as seen in the saved file. */
#include <string.h>

#include "editor/editing/display_name.h"
#include "editor/editing/palette_items.h"
#include "editor/editor_rig.h"

#define LEVEL(a, b, c, d) "{\"tiles\": [ // mine\n\"" a "\",\n\"" b "\",\n\"" c "\",\n\"" d "\"]}"
#define PLAIN LEVEL("........", "........", "P......G", "########")
#define CELL(column, row) ((SDL_Point){column, row})

static cy_cell shown_cell(const rig *r, int32_t column, int32_t row)
{
    return world_cell(session_level(r->session)->world, column, row);
}

static void a_stroke_shows_as_it_goes_has_no_gaps_and_is_one_step_of_undo(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, PLAIN);
    rig_mouse(r, SDL_MOUSEBUTTONDOWN, editor_rig_pixel(1.5, 0.5));
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(5.5, 0.5));
    rig_frame(r, 0);
    assert_int_equal(shown_cell(r, 3, 0), CY_CELL_SOLID);
    rig_mouse(r, SDL_MOUSEBUTTONUP, editor_rig_pixel(5.5, 1.5));
    assert_string_equal(editor_rig_save(r), LEVEL(".#####..", ".....#..", "P......G", "########"));
    rig_click(r, "Undo");
    assert_string_equal(editor_rig_save(r), PLAIN);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_Y);
    assert_int_equal(shown_cell(r, 5, 1), CY_CELL_SOLID);
}

static void a_shape_leaves_nothing_where_it_was_on_the_way(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, PLAIN);
    rig_click(r, "Box");
    rig_mouse(r, SDL_MOUSEBUTTONDOWN, editor_rig_pixel(1.5, 0.5));
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(6.5, 2.5));
    rig_frame(r, 0);
    assert_non_null(rig_shows(r, "6 × 3"));
    rig_mouse(r, SDL_MOUSEBUTTONUP, editor_rig_pixel(2.5, 1.5));
    rig_tap(r, SDL_SCANCODE_L);
    editor_rig_drag(r, SDL_BUTTON_RIGHT, CELL(3, 3), CELL(5, 3));
    assert_string_equal(editor_rig_save(r), LEVEL(".##.....", ".##.....", "P......G", "###...##"));
}

static void fill_uses_what_was_picked_and_spikes_turn_unless_that_is_off(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, LEVEL("~.......", "....#...", "P...#..G", "##==####"));
    rig_tap(r, SDL_SCANCODE_I);
    editor_rig_click(r, 0, 0);
    rig_tap(r, SDL_SCANCODE_F);
    editor_rig_click(r, 2, 3);
    rig_tap(r, SDL_SCANCODE_B);
    editor_rig_choose(r, "spike_up");
    editor_rig_click(r, 3, 1);
    rig_tap(r, SDL_SCANCODE_T);
    editor_rig_click(r, 5, 1);
    assert_string_equal(editor_rig_save(r), LEVEL("~.......", "...<#^..", "P...#..G", "##~~####"));
}

static void a_selection_is_moved_nudged_mirrored_and_pasted(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, LEVEL("/#......", "........", "P......G", "########"));
    rig_tap(r, SDL_SCANCODE_V);
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(0, 0), CELL(1, 0));
    editor_rig_drag(r, SDL_BUTTON_LEFT, CELL(1, 0), CELL(2, 1));
    rig_tap(r, SDL_SCANCODE_DOWN);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_C);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_V);
    rig_tap(r, SDL_SCANCODE_M);
    editor_rig_click(r, 4, 2);
    assert_string_equal(editor_rig_save(r), LEVEL("........", "........", "P/##L..G", "########"));

    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_V);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(4.5, 0.5));
    rig_frame(r, 0);
    assert_int_equal(shown_cell(r, 3, 0), CY_CELL_SOLID);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_A);
    rig_click(r, "Mirror");
    assert_string_equal(editor_rig_save(r), LEVEL("........", "........", "G../##LP", "########"));
}

static void a_dragged_edge_grows_or_crops_and_the_cells_stay_under_the_pointer(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, PLAIN);
    const SDL_Point goal = editor_rig_pixel(7.5, 2.5);
    rig_drag(r, editor_rig_pixel(-0.2, 1.5), editor_rig_pixel(-2.2, 1.5));
    assert_near(editor_rig_pixel(9.5, 2.5).x, goal.x, 1);
    rig_drag(r, editor_rig_pixel(3.5, -0.2), editor_rig_pixel(3.5, 0.8));
    assert_string_equal(editor_rig_save(r), "{\"tiles\": [ // mine\n\"..........\",\n"
                                            "\"..P......G\",\n\"##########\"]}");
}

static void every_item_of_the_palette_can_be_put_in_a_level(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, PLAIN);
    rig_tap(r, SDL_SCANCODE_T);
    uint32_t cells = 1U << CY_CELL_EMPTY;
    uint32_t objects = 0;
    for (int32_t i = 0; i < PALETTE_ITEM_COUNT; i++) {
        editor_rig_choose(r, palette_item_at(i).name);
        editor_rig_click(r, 3, 1);
        const cy_world *world = session_level(r->session)->world;
        cells |= 1U << shown_cell(r, 3, 1);
        objects |= world->entity_count == 1 ? 1U << world->entities[0].kind : 0;
        assert_non_null(rig_shows(r, display_name_of_kind(palette_item_at(i).name).text));
        editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_Z);
    }
    assert_int_equal(cells, (1U << CELL_KIND_COUNT) - 1);
    assert_int_equal(objects, (1U << OBJECT_KIND_COUNT) - 1);
    assert_string_equal(editor_rig_save(r), PLAIN);
}

static void a_key_that_the_player_has_bound_is_still_the_editors(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"keyboard\": {\"jump\": [\"E\"]}");
    editor_rig_edit(r, PLAIN);
    rig_tap(r, SDL_SCANCODE_E);
    editor_rig_click(r, 3, 3);
    assert_int_equal(shown_cell(r, 3, 3), CY_CELL_EMPTY);
}

static void a_change_on_both_sides_asks_and_takes_no_stroke_until_it_is_answered(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, PLAIN);
    editor_rig_click(r, 1, 0);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_write(r, "edit.json", LEVEL("......oo", "........", "P......G", "########"));
    rig_wait(r, 0.5);
    editor_rig_click(r, 0, 3);
    rig_click(r, "Take the file's");
    assert_null(rig_shows(r, "Keep my edits"));
    assert_int_equal(shown_cell(r, 7, 0), CY_CELL_COIN);
    assert_int_equal(shown_cell(r, 1, 0), CY_CELL_EMPTY);
}

static void unsaved_work_is_offered_after_a_quit(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, PLAIN);
    editor_rig_click(r, 1, 0);
    rig_relaunch(r);
    rig_open(r, rig_path(r, "edit.json"));
    assert_non_null(strstr(rig_notice(r, NOTICE_TOP), "unsaved edits"));
    assert_int_equal(shown_cell(r, 1, 0), CY_CELL_EMPTY);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_equal(shown_cell(r, 1, 0), CY_CELL_SOLID);
    rig_click(r, "Revert");
    assert_int_equal(shown_cell(r, 1, 0), CY_CELL_EMPTY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_stroke_shows_as_it_goes_has_no_gaps_and_is_one_step_of_undo),
        EDITOR_TEST(a_shape_leaves_nothing_where_it_was_on_the_way),
        EDITOR_TEST(fill_uses_what_was_picked_and_spikes_turn_unless_that_is_off),
        EDITOR_TEST(a_selection_is_moved_nudged_mirrored_and_pasted),
        EDITOR_TEST(a_dragged_edge_grows_or_crops_and_the_cells_stay_under_the_pointer),
        EDITOR_TEST(every_item_of_the_palette_can_be_put_in_a_level),
        EDITOR_TEST(a_key_that_the_player_has_bound_is_still_the_editors),
        EDITOR_TEST(a_change_on_both_sides_asks_and_takes_no_stroke_until_it_is_answered),
        EDITOR_TEST(unsaved_work_is_offered_after_a_quit),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
