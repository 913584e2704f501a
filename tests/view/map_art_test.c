/* An imported map's own art, as it reaches the pixels. */
#include <SDL_image.h>

#include "support/scratch.h"
#include "view/overlay/overlay.h"
#include "view/rig.h"
#include "view/screen.h"

enum {
    RED = 0xFF0000,
    GREEN = 0x00FF00,
    BLUE = 0x0000FF,
    WHITE = 0xFFFFFF,
    SKY = 0x102030
};

/* One tile whose quarters are red, green, blue and white, in reading order. */
static void write_tile(const char *name, int size)
{
    static const Uint32 quarters[] = {RED, GREEN, BLUE, WHITE};
    SDL_Surface *tile = SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_RGB888);
    for (int i = 0; i < COUNT_OF(quarters); i++) {
        SDL_FillRect(tile, &(SDL_Rect){i % 2 * size / 2, i / 2 * size / 2, size / 2, size / 2},
                     quarters[i]);
    }
    assert_int_equal(IMG_SavePNG(tile, scratch_path(name)), 0);
    SDL_FreeSurface(tile);
}

/*
 * Eight columns by two rows. Tile 1 is tile.png, and tile 2 other.png. The player is at the left.
 */
static void open_map(rig *r, int size, const char *layers)
{
    char *text = (char *)scratch_format(
        "{'width': 8, 'height': 2, 'tilewidth': %d, 'tileheight': %d, 'backgroundcolor': "
        "'#102030', "
        "'tilesets': [{'firstgid': 1, 'tilewidth': 1, 'tiles': [{'id': 0, 'image': 'tile.png'}, "
        "{'id': 1, 'image': 'other.png'}]}], 'layers': [%s]}",
        size, size, layers);
    for (char *quote = text; (quote = SDL_strchr(quote, '\'')) != NULL;) {
        *quote = '"';
    }
    write_tile("tile.png", size);
    rig_open_file(r, scratch_write("map.tmj", text));
    rig_show(r, screen_scene());
}

/* Draws the map with a column at the view's left edge, and returns the colour at a position. */
static Uint32 colour_from(const rig *r, double left, double x, double y)
{
    const viewport view = {{0, 0, 8 * TILE_PIXELS, 2 * TILE_PIXELS}, {left, 0}, TILE_PIXELS};
    scene_cut(r->scene, &r->tuning, &r->state);
    scene_draw_through(r->scene, &view, 1);
    return screen_colour(&view, (vec2){x, y});
}

static Uint32 colour_at(const rig *r, double x, double y)
{
    return colour_from(r, 0, x, y);
}

#define LAYER(name, more, top, bottom)                                                             \
    "{'type': 'tilelayer', 'name': '" name "', " more " 'width': 8, 'height': 2, 'data': [" top    \
    "," bottom "]},"
#define NOTHING "0, 0, 0, 0, 0, 0, 0, 0"
#define FLOOR LAYER("Ground", "", NOTHING, "1, 1, 1, 1, 1, 1, 1, 1")

TEST(a_tile_of_any_size_fills_one_cell_and_flips_diagonally_first)
{
    static const int sizes[] = {8, 16, 18, 70, 128};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        rig r;
        open_map(&r, sizes[i],
                 LAYER("Ground", "", NOTHING, "1, 0, 0, 1, 2147483649, 1073741825, 2684354561, 0"));
        assert_int_equal(colour_at(&r, 3.01, 1.01), RED);
        assert_int_equal(colour_at(&r, 3.49, 1.49), RED);
        assert_int_equal(colour_at(&r, 3.99, 1.99), WHITE);
        assert_int_equal(colour_at(&r, 2.99, 1.5), SKY);
        assert_int_equal(colour_at(&r, 4.25, 1.25), GREEN);
        assert_int_equal(colour_at(&r, 5.25, 1.25), BLUE);
        assert_int_equal(colour_at(&r, 6.75, 1.25), RED); /* a quarter turn clockwise */
        assert_int_equal(colour_at(&r, 6.75, 1.75), GREEN);
        rig_close(&r);
    }
}

TEST(layers_are_drawn_in_order_with_their_opacity)
{
    rig r;
    open_map(&r, 16,
             FLOOR LAYER("Veil", "'opacity': 0.5,", NOTHING, "0, 0, 0, 0, 2147483649, 0, 0, 0"));
    const Uint32 mixed = colour_at(&r, 4.25, 1.25);
    assert_near(mixed >> 16, 128, 3);
    assert_near(mixed >> 8 & 0xFF, 128, 3);
    rig_close(&r);
}

TEST(a_layer_with_parallax_lags_the_camera_and_a_repeated_one_never_ends)
{
    rig r;
    open_map(&r, 16,
             FLOOR
             "{'type': 'imagelayer', 'image': 'tile.png', 'parallaxx': 0.5, 'repeatx': true}");
    assert_int_equal(colour_from(&r, 0, 5.25, 0.25), RED);
    assert_int_equal(colour_from(&r, 1, 5.25, 0.25), GREEN);
    rig_close(&r);
}

TEST(a_tile_object_is_stretched_and_rotated_about_its_foot)
{
    rig r;
    open_map(&r, 16,
             FLOOR "{'type': 'objectgroup', 'objects': [{'gid': 1, 'x': 64, 'y': 0, 'width': 32, "
                   "'height': 32, 'rotation': 90}]}");
    assert_int_equal(colour_at(&r, 5.5, 0.5), RED);
    assert_int_equal(colour_at(&r, 4.5, 1.5), WHITE);
    rig_close(&r);
}

TEST(a_coins_own_picture_goes_when_it_is_taken)
{
    rig r;
    open_map(&r, 16, FLOOR LAYER("Coins", "", "0, 0, 1, 0, 0, 0, 0, 0", NOTHING));
    assert_int_equal(colour_at(&r, 2.25, 0.25), RED);
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        cy_step(r.lvl.world, &r.tuning, &r.state, hold_right, NULL);
    }
    assert_int_equal(colour_at(&r, 2.25, 0.25), SKY);
    rig_close(&r);
}

TEST(the_games_tiles_replace_a_missing_or_damaged_image_until_it_is_mended)
{
    write_tile("other.png", 16);
    const char *damaged = scratch_read(scratch_path("other.png"));
    for (int attempt = 0; attempt < 2; attempt++) {
        remove(scratch_path("other.png"));
        if (attempt == 1) {
            scratch_write_bytes("other.png", damaged, 40);
        }
        rig r;
        open_map(&r, 16, LAYER("Ground", "", NOTHING, "1, 0, 0, 1, 0, 2, 0, 0"));
        assert_int_equal(colour_at(&r, 3.25, 1.25), RED);
        assert_int_not_equal(colour_at(&r, 5.25, 1.25), SKY);
        assert_int_not_equal(colour_at(&r, 5.25, 1.25), RED);

        write_tile("other.png", 16);
        level_free(&r.lvl);
        assert_true(level_load(&r.lvl, scratch_path("map.tmj"), NULL, NULL));
        scene_replace_level(r.scene, &r.lvl, &r.tuning, &r.state);
        assert_int_equal(colour_at(&r, 5.25, 1.25), RED);
        rig_close(&r);
    }
}

TEST(the_overlay_tints_each_run_of_cells_over_the_art)
{
    rig r;
    open_map(&r, 16,
             LAYER("Ground", "", NOTHING, "1, 1, 1, 0, 0, 0, 0, 0")
                 LAYER("Lava", "", NOTHING, "0, 0, 0, 1, 0, 0, 0, 0"));
    colour_at(&r, 0, 0);
    assert_true(scene_shows_own_art(r.scene));
    static draw_list list;
    const viewport view = {SCREEN_AREA, {0, 0}, TILE_PIXELS};
    overlay_tint_cells(&(debug_draw){&list, &view, 1},
                       &(overlay_source){.world = r.lvl.world, .state = &r.state});
    assert_int_equal(list.count, 2);
    assert_rect(list.commands[0].area, viewport_rect(&view, (vec2){0, 1}, (vec2){3, 2}));
    assert_true(list.commands[1].colour.r > list.commands[1].colour.b);
    rig_close(&r);
}

/* The floor, and an object whose picture is tile 1, in the top row. */
static void open_with_object(rig *r, const char *class_name, int column, const char *more)
{
    open_map(r, 16,
             scratch_format(FLOOR "{'type': 'objectgroup', 'objects': [{'gid': 1, 'type': '%s', "
                                  "'x': %d, 'y': 16, 'width': 16, 'height': 16}%s]}",
                            class_name, 16 * column, more));
    assert_true(r->lvl.world->entity_count > 0);
}

TEST(a_walkers_own_picture_turns_with_it)
{
    rig r;
    open_with_object(&r, "coyote_walker", 6, "");
    cy_state_place(&r.state, r.lvl.world, &r.tuning, (cy_vec){FIXED(7.5), FIXED(-200)});
    assert_int_equal(colour_at(&r, 6.25, 0.25), RED);
    rig_step(&r, hold_nothing, 2 * CY_TICK_RATE + CY_TICK_RATE / 3);
    assert_near(fixed_to_double(cy_entity_position(r.lvl.world, 0, cy_state_tick(&r.state)).x), 1,
                0.05);
    assert_int_equal(colour_at(&r, 1.25, 0.25), GREEN);
    rig_close(&r);
}

TEST(a_keys_own_picture_goes_and_a_doors_leaves_an_outline)
{
    rig r;
    open_with_object(
        &r, "coyote_key", 2,
        ", {'gid': 1, 'type': 'coyote_door', 'x': 96, 'y': 16, 'width': 16, 'height': 16}");
    assert_int_equal(colour_at(&r, 2.25, 0.25), RED);
    assert_int_equal(colour_at(&r, 6.05, 0.4), RED);
    rig_step_until(&r, hold_right, CY_EVENT_KEY);
    rig_step(&r, hold_left, CY_TICK_RATE);
    assert_int_equal(colour_at(&r, 2.25, 0.25), SKY);
    assert_int_not_equal(colour_at(&r, 6.05, 0.4), RED);
    assert_int_not_equal(colour_at(&r, 6.5, 0.5), SKY);
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tile_of_any_size_fills_one_cell_and_flips_diagonally_first),
        cmocka_unit_test(layers_are_drawn_in_order_with_their_opacity),
        cmocka_unit_test(a_layer_with_parallax_lags_the_camera_and_a_repeated_one_never_ends),
        cmocka_unit_test(a_tile_object_is_stretched_and_rotated_about_its_foot),
        cmocka_unit_test(a_coins_own_picture_goes_when_it_is_taken),
        cmocka_unit_test(the_games_tiles_replace_a_missing_or_damaged_image_until_it_is_mended),
        cmocka_unit_test(the_overlay_tints_each_run_of_cells_over_the_art),
        cmocka_unit_test(a_walkers_own_picture_turns_with_it),
        cmocka_unit_test(a_keys_own_picture_goes_and_a_doors_leaves_an_outline),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
