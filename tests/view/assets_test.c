/* Finding the game's files, and what is said when a picture is wrong. */
#include <SDL_image.h>

#include "base/assets.h"
#include "base/image.h"
#include "support/check.h"
#include "support/scratch.h"
#include "view/scene/sprite_sheets.h"

TEST(an_installed_game_finds_its_files_wherever_it_is_moved)
{
    scratch_write("moved é/bin/coyote", "");
    scratch_write("moved é/share/coyote/assets/sprites/coyote.png", "");
    scratch_write("moved é/share/coyote/levels/first.json", "the level");
    char path[ASSETS_PATH_SIZE];
    assert_true(assets_path_from(scratch_path("moved é/bin/"), "levels/first.json", path));
    assert_string_equal(scratch_read(path), "the level");
}

TEST(a_built_program_finds_the_checkouts_files)
{
    char path[ASSETS_PATH_SIZE];
    assert_true(assets_path("assets/sprites/icon.png", path));
    assert_true(image_check_png(path, 128, 128));
}

TEST(a_build_folder_outside_the_checkout_needs_no_link_to_it)
{
    scratch_write("checkout é/assets/sprites/coyote.png", "");
    scratch_write("checkout é/levels/first.json", "the level");
    scratch_write("far/away/build/data-folder.txt", scratch_path("checkout é/"));
    char path[ASSETS_PATH_SIZE];
    assert_true(assets_path_from(scratch_path("far/away/build/"), "levels/first.json", path));
    assert_string_equal(scratch_read(path), "the level");
}

TEST(a_program_without_its_files_says_where_it_looked)
{
    scratch_write("a/lonely/bin/coyote", "");
    char path[ASSETS_PATH_SIZE];
    assert_false(assets_path_from(scratch_path("a/lonely/bin/"), "levels", path));
    assert_contains(SDL_GetError(), "lonely/bin/../share/coyote");
}

static const char *write_picture(const char *name, int width, int height)
{
    const char *path = scratch_write(name, "");
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 24, SDL_PIXELFORMAT_RGB24);
    assert_int_equal(IMG_SavePNG(picture, path), 0);
    SDL_FreeSurface(picture);
    return path;
}

static void write_backgrounds(const char *folder)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        write_picture(scratch_format("%s/background_%s.png", folder, level_theme_names[theme]),
                      CANVAS_WIDTH, BACKGROUND_HEIGHT);
    }
}

static void assert_refused(const char *folder, const char *message)
{
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormat(0, 1, 1, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(target);
    sprite_sheets art;
    assert_false(sprite_sheets_load(&art, renderer, scratch_path(folder)));
    assert_contains(SDL_GetError(), message);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(target);
}

TEST(a_missing_picture_is_named)
{
    write_picture("missing/coyote.png", 384, 840);
    assert_refused("missing", "background_desert.png: cannot open");
    write_backgrounds("missing");
    assert_refused("missing", "objects.png: cannot open the picture: No such file");
}

TEST(a_picture_of_the_wrong_size_is_named_with_both_sizes)
{
    write_picture("small/coyote.png", 32, 16);
    write_backgrounds("small");
    assert_refused("small", "coyote.png: the picture is 32x16 pixels, but must be 384x840");
}

TEST(another_kind_of_file_is_named)
{
    scratch_write("text/coyote.png", "This is long enough to be a header, but is only text.");
    write_backgrounds("text");
    assert_refused("text", "coyote.png: the picture is not a PNG file");
}

TEST(a_picture_that_is_cut_short_is_named)
{
    const char *whole = scratch_read(write_picture("whole.png", 384, 840));
    scratch_write_bytes("short/coyote.png", whole, 60);
    write_backgrounds("short");
    assert_refused("short", "coyote.png: the picture is damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_installed_game_finds_its_files_wherever_it_is_moved),
        cmocka_unit_test(a_built_program_finds_the_checkouts_files),
        cmocka_unit_test(a_build_folder_outside_the_checkout_needs_no_link_to_it),
        cmocka_unit_test(a_program_without_its_files_says_where_it_looked),
        cmocka_unit_test(a_missing_picture_is_named),
        cmocka_unit_test(a_picture_of_the_wrong_size_is_named_with_both_sizes),
        cmocka_unit_test(another_kind_of_file_is_named),
        cmocka_unit_test(a_picture_that_is_cut_short_is_named),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
