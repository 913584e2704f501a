#include <SDL_image.h>

#include "base/file.h"
#include "support/check.h"
#include "support/program.h"

typedef struct picture {
    int width, height;
    uint32_t hash;
} picture;

static int write_inputs(void **state)
{
    (void)state;
    scratch_write("level.json", "{\"tiles\": [\"P..o......\", \"##########\"]}");
    scratch_write("script.json", "{\"inputs\": [\"20 right\", \"20 right jump\"]}");
    return 0;
}

static picture look(program_result result)
{
    assert_status(result, 0);
    SDL_Surface *image = IMG_Load(scratch_path("shot.png"));
    assert_non_null(image);
    picture seen = {image->w, image->h, 0};
    for (int i = 0; i < image->h * image->pitch; i++) {
        seen.hash = seen.hash * 31 + ((const uint8_t *)image->pixels)[i];
    }
    SDL_FreeSurface(image);
    return seen;
}

#define shoot(...) look(run_coyote("shot", "level.json", "-o", "shot.png", __VA_ARGS__))
#define shoot_script(...) shoot("--size", "960x540", "--replay", "script.json", __VA_ARGS__).hash

TEST(it_is_720p_unless_told_and_touches_no_user_folder)
{
    const picture usual = shoot(NULL);
    assert_int_equal(usual.width, 1280);
    assert_int_equal(usual.height, 720);
    const picture odd = shoot("--size", "333x401");
    assert_int_equal(odd.width, 333);
    assert_int_equal(odd.height, 401);
    assert_false(file_exists(scratch_path("data/coyote")));
}

TEST(it_shows_the_end_of_a_replay_unless_given_a_tick_and_each_flag_shows)
{
    const uint32_t end = shoot_script(NULL);
    assert_int_equal(shoot_script("--tick", "40"), end);
    assert_int_not_equal(shoot_script("--tick", "30"), end);
    assert_int_not_equal(shoot_script("--overlay"), end);
    assert_int_not_equal(shoot_script("--panel"), end);
    assert_int_not_equal(shoot_script("--inspect"), shoot_script("--panel", "--overlay"));
    assert_int_not_equal(shoot_script("--set", "jump.speed=5"), end);
}

TEST(a_picture_that_cannot_be_written_is_an_error)
{
    const program_result result = run_coyote("shot", "level.json", "-o", "missing/shot.png");
    assert_status(result, 1);
    assert_contains(result.err, "missing/shot.png");
    assert_status(run_coyote("shot", "level.json", "-o", "level.json"), 1);
    assert_contains(run_coyote("shot", "level.json", "-o", "shot.JPG").err, "in .png");
    assert_status(run_coyote("solve", "level.json", "--map", "map.svg"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_720p_unless_told_and_touches_no_user_folder),
        cmocka_unit_test(it_shows_the_end_of_a_replay_unless_given_a_tick_and_each_flag_shows),
        cmocka_unit_test(a_picture_that_cannot_be_written_is_an_error),
    };
    return cmocka_run_group_tests(tests, write_inputs, NULL);
}
