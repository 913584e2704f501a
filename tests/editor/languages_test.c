/* Every state of the editor fits its text and is translated, in a small window and a large one. */
#include <string.h>

#include "editor/editing/display_name.h"
#include "editor/editing/editing.h"
#include "editor/map_rig.h"
#include "editor/roles/role_style.h"
#include "game/text_fit.h"

#define FLAT                                                                                       \
    "{\"name\": \"A\", \"tiles\": [\"\", \"\", \"\", \"\", \"P..............G\","                  \
    " \"################\"]}"

/* It has a long verdict: a trap, a move that is needed, and a coin and a checkpoint out of reach.
 */
static const char pit[] =
    "{\"name\": \"A\", \"tuning\": {\"wall.jump_speed\": 0, \"wall.slide_speed\": 0,"
    " \"wall.climb_speed\": 0, \"ledge.grab_reach\": 0}, \"tiles\": ["
    "\"....................\", \"####\", \"#oC#\", \"####\", \"\", \"\", \"\","
    "\".P...............G.\", \"####...........####\", \"####...........####\","
    "\"####...........####\", \"####...........####\", \"####...........####\","
    "\"####...........####\", \"####...........####\", \"####...........####\","
    "\"####...........####\", \"####...........####\", \"####...........####\","
    "\"###################\"]}";

/* What the files hold: a new sign's text, a level's name, and the names in the map. */
static const char own_words[] = "Hello One Ground Shelves Things player urn bat";

static bool is_chinese;

static void check(rig *r)
{
    rig_assert_text_fits(r);
    if (is_chinese) {
        rig_assert_translated(r, own_words);
    }
}

static void check_pointing(rig *r, SDL_Point at)
{
    rig_mouse(r, SDL_MOUSEMOTION, at);
    check(r);
}

/* Points at each text in an area, which brings up its hint. */
static void check_hints(rig *r, SDL_Rect area)
{
    SDL_Point places[128];
    size_t count = 0;
    rig_draw(r);
    for (const drawn_item *item = r->drawn; item < r->drawn + r->drawn_count; item++) {
        const SDL_Point at = {item->area.x + item->area.w / 2, item->area.y + item->area.h / 2};
        if (item->kind == DRAW_TEXT && strlen(item->text) > strlen("−") &&
            SDL_PointInRect(&at, &area)) {
            assert_true(count < SDL_arraysize(places));
            places[count++] = at;
        }
    }
    assert_true(count > 0);
    for (size_t i = 0; i < count; i++) {
        check_pointing(r, places[i]);
    }
}

static void check_all_hints(rig *r)
{
    check_hints(r, (SDL_Rect){0, 0, r->size.x, r->size.y});
}

/* The inspector's rows, between its first heading and its list of keys. */
static void check_form_hints(rig *r)
{
    const drawn_item *heading = rig_shows(r, tr("Keys"));
    assert_non_null(heading);
    const SDL_Rect keys = heading->area;
    check_hints(r, (SDL_Rect){keys.x, 70, r->size.x - keys.x, keys.y - 70});
}

static void visit_tools(rig *r)
{
    editor_rig_edit(r, FLAT);
    check_all_hints(r);
    for (mouse_mode mode = 0; mode < MOUSE_MODE_COUNT; mode++) {
        rig_click(r, tr(command_describe(mouse_mode_command(mode))->label));
        check_pointing(r, editor_rig_pixel(5.5, 4.5));
    }
    check_pointing(r, editor_rig_pixel(5.5, -0.1));
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_A);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_C);
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_V);
    check_pointing(r, editor_rig_pixel(7.5, 2.5));
    assert_non_null(rig_shows(r, tr(command_describe(COMMAND_EDIT_UNDO)->label)));
}

static void visit_palette(rig *r)
{
    rig_open(r, scratch_format("%s/01-one.json", r->levels_folder));
    rig_tap(r, SDL_SCANCODE_F3);
    editor_rig_click(r, 3, 0);
    rig_draw(r);
    for (int32_t i = 0; i < PALETTE_ITEM_COUNT; i++) {
        check_pointing(r, editor_rig_palette_button(i));
        assert_non_null(rig_shows(r, display_name_of_kind(palette_item_at(i).name).text));
    }
}

static void visit_objects(rig *r)
{
    editor_rig_edit(r, FLAT);
    for (int32_t i = PALETTE_CELL_COUNT; i < PALETTE_ITEM_COUNT; i++) {
        editor_rig_choose(r, palette_item_at(i).name);
        editor_rig_click(r, 3, 2);
        assert_non_null(rig_shows(r, tr("Width")));
        check_pointing(r, editor_rig_pixel(3.5, 2.5));
        check_form_hints(r);
        editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_Z);
    }
}

static void visit_warnings_and_the_conflict(rig *r)
{
    editor_rig_edit(r, FLAT);
    editor_rig_choose(r, "door");
    editor_rig_click(r, 3, 2);
    rig_wait(r, 0.5);
    assert_non_null(rig_shows(r, tr_plural(1, "{1} likely mistake", "{1} likely mistakes").text));
    rig_assert_text_fits(r); /* a diagnostic stays in English */
    rig_tap(r, SDL_SCANCODE_DELETE);
    editor_rig_choose(r, "coin");
    editor_rig_click(r, 3, 4);
    rig_wait(r, 0.5);
    rig_write(r, "edit.json", "{\"tiles\": [\"P.G\", \"###\"]}");
    game_run_command(r->game, COMMAND_RELOAD);
    rig_await(r, tr("The file was changed by another program"));
    check(r);
}

static void visit_playtest(rig *r)
{
    editor_rig_edit(r, pit);
    rig_tap(r, SDL_SCANCODE_HOME);
    rig_await_playtest(r);
    assert_non_null(rig_shows(r, tr("▲ stuck")));
    check(r);
    rig_tap(r, SDL_SCANCODE_RETURN);
    check(r);
    check_pointing(r, rig_find(r, tr("▲ stuck")));
    session_place(r->session, level_feet_in_cell(8, 17));
    rig_wait(r, 1);
    assert_non_null(rig_shows(r, tr("▲ You are on a trap's ground: no way out was found")));
    check(r);
    rig_tap(r, SDL_SCANCODE_F3);
    rig_tap(r, SDL_SCANCODE_F4);
    check(r);

    editor_rig_edit(r, "{\"name\": \"A\", \"tiles\": [\"\", \"\", \".P..........................."
                       "...........G\", \"###....................................##\", \"\"]}");
    rig_tap(r, SDL_SCANCODE_HOME);
    rig_await_playtest(r);
    assert_non_null(rig_shows(r, tr("nearest to the goal")));
    check(r);
}

static void visit_map_roles(rig *r)
{
    map_rig_open(r, "{}");
    check_all_hints(r);
    map_rig_choose(r, tr("▶ Shapes"));
    check(r);
    map_rig_choose(r, tr("▼ Shapes"));
    for (int kind = ROLE_SIGN; kind < ROLE_IGNORE; kind++) {
        map_rig_choose(r, role_label((role)kind).text);
        check(r);
    }
    notices_clear(game_notices(r->game), NOTICE_STATUS);
    for (int part = 0; part < 6; part++) {
        rig_tap(r, SDL_SCANCODE_RIGHTBRACKET);
        check(r);
    }
    static const SDL_Scancode keys[] = {SDL_SCANCODE_O, SDL_SCANCODE_X, SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_ESCAPE};
    for (size_t i = 0; i < SDL_arraysize(keys); i++) {
        rig_tap(r, keys[i]);
        check_pointing(r, editor_rig_pixel(3.5, 2.5));
    }
    assert_non_null(rig_shows(r, tr("Colours")));
}

/* Each visit has a user's folder of its own, so that it finds no draft. */
static void visit_each_way(rig *r, void (*visit)(rig *r))
{
    static const SDL_Point sizes[] = {{853, 480}, {1280, 720}};
    const char *name = r->name;
    for (size_t i = 0; i < 2 * SDL_arraysize(sizes); i++) {
        is_chinese = i % 2 == 1;
        r->size = sizes[i / 2];
        r->name = scratch_format("%s/%zu", name, i);
        r->user_folder = scratch_format("%s/user/", scratch_path(r->name));
        rig_set_options(r, scratch_format("\"language\": \"%s\"", is_chinese ? "zh-CN" : "en"));
        assert_int_equal(graphics_size(game_tool_context(r->game)->graphics).x, r->size.x);
        visit(r);
    }
}

static void the_tools_and_the_levels_form(void **state)
{
    visit_each_way(*state, visit_tools);
}

static void each_item_of_the_palette(void **state)
{
    visit_each_way(*state, visit_palette);
}

static void each_objects_form(void **state)
{
    visit_each_way(*state, visit_objects);
}

static void a_likely_mistake_and_a_conflict(void **state)
{
    visit_each_way(*state, visit_warnings_and_the_conflict);
}

static void the_playtesters_answers(void **state)
{
    visit_each_way(*state, visit_playtest);
}

static void a_maps_roles(void **state)
{
    visit_each_way(*state, visit_map_roles);
}

static void a_narrower_window_keeps_every_button_and_wraps_the_verdict(void **state)
{
    rig *r = *state;
    r->size = (SDL_Point){760, 480};
    rig_set_options(r, "\"language\": \"en\"");
    editor_rig_edit(r, pit);
    rig_await_playtest(r);
    rig_assert_text_fits(r);
    assert_non_null(rig_shows(r, "Undo"));
    assert_null(rig_shows(r, "Ctrl+Z"));
    const drawn_item *first_line = rig_shows_part(r, "Hardest");
    assert_non_null(first_line);
    assert_null(strstr(first_line->text, "checkpoint missed"));
}

static void a_refused_edit_gives_its_reason_in_chinese(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"language\": \"zh-CN\"");
    editor_rig_edit(r, "{\"tiles\": [\"P\"]}");
    rig_click(r, "−");
    assert_string_equal(rig_notice(r, NOTICE_STATUS), "未修改。关卡至少要保留一格。");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(the_tools_and_the_levels_form),
        EDITOR_TEST(each_item_of_the_palette),
        EDITOR_TEST(each_objects_form),
        EDITOR_TEST(a_likely_mistake_and_a_conflict),
        PLAYTEST_TEST(the_playtesters_answers),
        EDITOR_TEST(a_maps_roles),
        PLAYTEST_TEST(a_narrower_window_keeps_every_button_and_wraps_the_verdict),
        EDITOR_TEST(a_refused_edit_gives_its_reason_in_chinese),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
