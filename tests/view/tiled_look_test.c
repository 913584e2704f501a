/* Maps look as they do in Tiled. */
#include "support/messages.h"
#include "view/rig.h"
#include "view/screen.h"

#define ART SOURCE_DIR "/tests/content/import/art/"

/* The first tiles of the sheets, in order, and other pictures. */
enum {
    RED = 0xC80000,
    GREEN = 0x00A000,
    BLUE = 0x0000DC,
    YELLOW = 0xDCC800,
    MAGENTA = 0xFF00FF,
    ORANGE = 0xFF8000,
    CYAN = 0x00C8C8,
    GREY = 0x808080,
    SKY = 0x202020
};

static viewport view;

/* Draws 12 by 8 cells from a column. */
static void draw_from(const char *path, double left)
{
    rig r;
    rig_open_file(&r, path);
    rig_show(&r, screen_scene());
    view = (viewport){{0, 0, 12 * TILE_PIXELS, 8 * TILE_PIXELS}, {left, 0}, TILE_PIXELS};
    scene_draw_through(r.scene, &view, 1);
    rig_close(&r);
}

static Uint32 colour_at(double x, double y)
{
    return screen_colour(&view, (vec2){x, y});
}

/* A map of 400 by 8 cells with a grey sky, and these layers. */
static const char *write_map(const char *layers)
{
    return scratch_write("map.tmj", with_double_quotes(scratch_format(
                                        "{'width': 400, 'height': 8, 'tilewidth': 16, "
                                        "'tileheight': 16, 'backgroundcolor': '#808080',"
                                        " 'tilesets': [], 'layers': [%s]}",
                                        layers)));
}

TEST(a_sheet_is_cut_by_its_real_size)
{
#ifndef COYOTE_HAS_EXPAT
    skip();
#endif
    static const char *const maps[] = {ART "grown.tmj", ART "wider.tmj"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        draw_from(maps[i], 0);
        assert_int_equal(colour_at(4.5, 4.5), BLUE);
        assert_int_equal(colour_at(5.5, 4.5), YELLOW);
    }
}

TEST(one_image_can_have_two_transparent_colours)
{
    draw_from(ART "key.tmj", 0);
    assert_int_equal(colour_at(4.25, 4.5), MAGENTA);
    assert_int_equal(colour_at(6.25, 4.5), SKY);
    assert_int_equal(colour_at(6.75, 4.5), GREEN);
}

TEST(a_grey_png_with_a_transparent_colour_and_an_os2_bitmap_are_read)
{
    draw_from(ART "grey-trns.tmj", 0);
    assert_int_equal(colour_at(4.25, 4.5), SKY);
    assert_int_equal(colour_at(4.75, 4.5), GREY);
    assert_int_equal(colour_at(6.25, 4.5), MAGENTA);
}

TEST(a_tile_that_is_fitted_to_the_grid_keeps_its_aspect_and_scales_its_offset)
{
    draw_from(ART "fillmode.tmj", 0);
    assert_int_equal(colour_at(4.3, 3.5), SKY);
    assert_int_equal(colour_at(4.5, 3.5), ORANGE);
    assert_int_equal(colour_at(4.7, 3.5), SKY);
    assert_int_equal(colour_at(7.5, 3.4), SKY);
    assert_int_equal(colour_at(7.5, 3.6), CYAN);
    assert_int_equal(colour_at(7.5, 4.4), CYAN);
    assert_int_equal(colour_at(7.5, 4.6), SKY);
}

TEST(an_image_wider_than_a_texture_stays_sharp_across_the_join)
{
    const char *map = write_map("{'type': 'imagelayer', 'image': '" ART "wide.png'}");
    draw_from(map, 250);
    for (int x = 250 * TILE_PIXELS; x < 262 * TILE_PIXELS; x++) {
        assert_int_equal(colour_at((x + 0.5) / TILE_PIXELS, 0.5), x % 2 != 0 ? 0xFFFFFF : 0);
    }
}

/* Over the grey sky, an image whose left half is transparent and whose right half is grey. */
static void assert_blend(const char *mode, double opacity, int expected)
{
    draw_from(write_map(scratch_format(
                  "{'type': 'group', 'mode': '%s', 'opacity': %g, 'layers': [{'type': "
                  "'imagelayer', 'offsetx': 64, 'image': '" ART "grey-trns.png'}]}",
                  mode, opacity)),
              0);
    assert_int_equal(colour_at(4.25, 0.5), GREY);
    assert_near(colour_at(4.75, 0.5) & 0xFF, expected, 2);
}

TEST(layers_are_multiplied_or_added_by_their_opacity)
{
    assert_blend("multiply", 1, 64);
    assert_blend("multiply", 0.5, 96);
    assert_blend("add", 0.5, 192);
    draw_from(ART "multiply.tmj", 0); /* by white */
    assert_int_equal(colour_at(5.5, 5.5), SKY);
    assert_int_equal(colour_at(5.5, 7.5), RED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sheet_is_cut_by_its_real_size),
        cmocka_unit_test(one_image_can_have_two_transparent_colours),
        cmocka_unit_test(a_grey_png_with_a_transparent_colour_and_an_os2_bitmap_are_read),
        cmocka_unit_test(a_tile_that_is_fitted_to_the_grid_keeps_its_aspect_and_scales_its_offset),
        cmocka_unit_test(an_image_wider_than_a_texture_stays_sharp_across_the_join),
        cmocka_unit_test(layers_are_multiplied_or_added_by_their_opacity),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
