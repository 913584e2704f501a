/* A designer's whole job in the real window, which is 1280 by 720. */
#include "base/file.h"
#include "support/check.h"
#include "support/desktop.h"
#include "support/scratch.h"
#include "ui/theme.h"

#define WINDOW ((SDL_Rect){0, 0, 1280, 720})
#define VERDICT ((SDL_Rect){196, 645, 400, 15})
#define LEVEL_FILE "coyote/levels/the-vault.json"
#define PACK_FILE "coyote/levels/deep-caves/pack.json"

/* Where things are drawn. */
static const SDL_Point new_level = {640, 430}, name_field = {1215, 59}, grow_bottom = {1265, 143},
                       run_and_jump_only = {1150, 184}, solid = {22, 66}, walker = {58, 338},
                       key = {22, 374}, door = {94, 374}, new_pack = {300, 418};

static SDL_Point cell(int column, int row)
{
    return (SDL_Point){226 + 21 * column, 120 + 21 * row};
}

static void point(desktop *screen, SDL_Point at)
{
    desktop_send(screen, "mousemove", scratch_format("%d", at.x), scratch_format("%d", at.y));
}

static void drag(desktop *screen, const char *pressed, SDL_Point from, SDL_Point to)
{
    point(screen, from);
    desktop_send(screen, "mousedown", pressed);
    point(screen, to);
    desktop_send(screen, "mouseup", pressed);
}

static void click(desktop *screen, SDL_Point at)
{
    drag(screen, "1", at, at);
}

static void make_a_level_with_a_trap(desktop *screen)
{
    click(screen, new_level);
    desktop_wait_for_title(screen, "My level");
    click(screen, name_field);
    desktop_wait_for_colour(screen, (SDL_Rect){1150, 48, 130, 22}, THEME_ORANGE);
    desktop_send(screen, "type", "The vault");
    for (int i = 0; i < 3; i++) {
        click(screen, grow_bottom);
    }
    click(screen, run_and_jump_only);
    desktop_send(screen, "key", "r");
    drag(screen, "1", cell(31, 0), cell(32, 14));
    drag(screen, "1", cell(13, 14), cell(20, 14));
    drag(screen, "3", cell(24, 18), cell(26, 23));
    click(screen, walker);
    click(screen, cell(17, 13));
    click(screen, key);
    click(screen, cell(10, 17));
    click(screen, door);
    drag(screen, "1", cell(31, 15), cell(32, 17));
    desktop_wait_for_colour(screen, VERDICT, THEME_RED);
    desktop_save_picture(screen, WINDOW, "editor-object");
}

static void mend_and_save(desktop *screen)
{
    click(screen, solid);
    point(screen, cell(23, 17));
    desktop_save_picture(screen, WINDOW, "editor");
    drag(screen, "1", cell(24, 18), cell(26, 18));
    desktop_wait_for_colour(screen, VERDICT, THEME_GREEN);
    desktop_send(screen, "key", "ctrl+s");
    desktop_wait_for_file(screen, LEVEL_FILE, "{\"type\": \"walker\", \"x\": 17, \"y\": 13");
}

static void put_it_in_a_pack(desktop *screen)
{
    desktop_send(screen, "key", "Escape", "Up", "Up", "Up", "Up", "Return");
    click(screen, new_pack);
    desktop_wait_for_colour(screen, (SDL_Rect){60, 116, 4, 8}, MENU_ACCENT);
    desktop_send(screen, "type", "Deep caves");
    desktop_send(screen, "key", "Return", "Down", "Down", "Down", "Return", "Return");
    desktop_wait_for_file(screen, PACK_FILE, "the-vault.json");
    desktop_save_picture(screen, WINDOW, "pack-editor");
    desktop_send(screen, "key", "Escape", "Escape");
}

static void a_level_is_made_mended_saved_put_in_a_pack_and_finished(void **state)
{
    desktop *screen = *state;
    assert_true(folder_create(scratch_format("%s/coyote", screen->folder), NULL));
    desktop_write(screen, "coyote/options.json", "{\"tool_size\": 100}"); /* as the places assume */
    desktop_launch(screen, NULL);
    make_a_level_with_a_trap(screen);
    mend_and_save(screen);
    put_it_in_a_pack(screen);
    desktop_send(screen, "key", "Return", "Return", "keydown", "Right");
    desktop_wait_for_title(screen, "The vault (finished)");
    desktop_send(screen, "keyup", "Right");
    desktop_wait_for_file(screen, "coyote/progress.json", "\"pack/");
    assert_int_equal(desktop_run(screen, "playtest", "coyote/levels/deep-caves"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_level_is_made_mended_saved_put_in_a_pack_and_finished,
                                        desktop_setup, desktop_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
