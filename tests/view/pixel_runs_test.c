#include "view/art/pixel_runs.h"

#include "support/check.h"

#define RED 0xFFFF0000U
#define BLUE 0xFF0000FFU
#define CLEAR 0x00123456U
#define FAINT_RED 0x33FF0000U
#define RED_ON_BLUE 0xFF3300CCU

enum {
    WIDTH = 6,
    HEIGHT = 4
};

static Uint32 pixels[HEIGHT][WIDTH] = {
    {RED, RED, CLEAR, FAINT_RED, FAINT_RED, RED},
    {CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, CLEAR},
    {RED, RED, RED, RED, RED, RED},
    {FAINT_RED, FAINT_RED, FAINT_RED, FAINT_RED, FAINT_RED, FAINT_RED},
};

static Uint32 over_blue(Uint32 pixel)
{
    if (pixel == CLEAR) {
        return BLUE;
    }
    return pixel == FAINT_RED ? RED_ON_BLUE : pixel;
}

TEST(a_row_is_copied_blended_and_wrapped_at_every_shift)
{
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, WIDTH, HEIGHT, 32, sizeof pixels[0], SDL_PIXELFORMAT_ARGB8888);
    pixel_runs runs;
    assert_true(pixel_runs_find(&runs, picture));
    for (int y = 0; y < HEIGHT; y++) {
        assert_int_equal(pixel_runs_cover(&runs, y), y == 2);
        for (int shift = 0; shift <= WIDTH; shift++) {
            Uint32 row[WIDTH] = {BLUE, BLUE, BLUE, BLUE, BLUE, BLUE};
            pixel_runs_draw(&runs, y, shift, row);
            for (int x = 0; x < WIDTH; x++) {
                assert_int_equal(row[x], over_blue(pixels[y][(x + shift) % WIDTH]));
            }
        }
    }
    pixel_runs_free(&runs);
    SDL_FreeSurface(picture);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_is_copied_blended_and_wrapped_at_every_shift),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
