/* The schematic renderer, and the minimap that is drawn with it. */
#include "view/schematic/schematic.h"

#include "analysis/playtest/marks.h"
#include "base/image.h"
#include "view/rig.h"
#include "view/schematic/minimap.h"
#include "view/screen.h"

enum {
    SIDE = 96 /* pixels */
};

/* In the test's palette, each entry's red is its own index. */
typedef struct picture {
    schematic_colour pixels[SIDE][SIDE];
    int area; /* of all the rectangles together */
} picture;

static const SDL_Rect whole = {0, 0, SIDE, SIDE};

static void record(void *target, SDL_Rect area, SDL_Color colour)
{
    picture *drawn = target;
    assert_true(area.x >= 0 && area.y >= 0 && area.x + area.w <= SIDE && area.y + area.h <= SIDE);
    for (int i = 0; i < area.w * area.h; i++) {
        drawn->pixels[area.y + i / area.w][area.x + i % area.w] = (schematic_colour)colour.r;
    }
    drawn->area += area.w * area.h;
}

/* Draws with every palette entry but one. */
static picture draw_without(schematic_colour left_out, schematic map, const viewport *view)
{
    SDL_Color palette[SCHEMATIC_COLOUR_COUNT];
    for (int i = 0; i < SCHEMATIC_COLOUR_COUNT; i++) {
        palette[i] = (SDL_Color){.r = (Uint8)i, .a = i == (int)left_out ? 0 : 255};
    }
    picture drawn = {0};
    map.palette = palette;
    schematic_draw(&map, view, record, &drawn);
    return drawn;
}

static picture draw(schematic map, const viewport *view)
{
    return draw_without(SCHEMATIC_SURFACE, map, view);
}

static schematic_colour colour_at(const picture *drawn, const viewport *view, double x, double y)
{
    const SDL_Point at = pixel_containing(view, (vec2){x, y});
    return drawn->pixels[at.y][at.x];
}

TEST(every_kind_of_cell_shows_in_its_rows_colour_at_every_detail)
{
    const viewport view = {whole, {1, 0}, SIDE};
    for (int cell = CY_CELL_SOLID; cell < CELL_KIND_COUNT; cell++) {
        const schematic_colour expected = cell_art_of((cy_cell)cell)->colour;
        const char rows[] = {'P', cell_type_of((cy_cell)cell)->symbol, '\0'};
        const uint8_t marks[2] = {0};
        rig r;
        rig_open(&r, rows, NULL, 0);
        assert_int_not_equal(expected, SCHEMATIC_AIR);
        for (int detail = DETAIL_SQUARES; detail <= DETAIL_SYMBOLS; detail++) {
            const schematic map = {r.lvl.world, NULL, (schematic_detail)detail, .marks = marks};
            const picture drawn = draw_without(SCHEMATIC_AIR, map, &view);
            int count = 0;
            for (int i = 0; i < SIDE * SIDE; i++) {
                count += drawn.pixels[i / SIDE][i % SIDE] == expected;
            }
            assert_true(count > SIDE * SIDE / 8);
            assert_int_equal(count, drawn.area);
        }
        rig_close(&r);
    }
}

TEST(each_pixel_is_filled_once_at_any_scale)
{
    const double scales[] = {0.001, 0.37, 1, 2.5, 7.3, 500};
    static const uint8_t marks[300 * 60];
    rig r;
    rig_open(&r, "P;#.^o/={295};{58}#{300}", NULL, 0);
    for (int i = 0; i < 2 * COUNT_OF(scales); i++) {
        const viewport view = viewport_centred(whole, (vec2){3.2, 4.6}, scales[i / 2]);
        const schematic map = {r.lvl.world, NULL, i % 2 ? DETAIL_SYMBOLS : DETAIL_SQUARES,
                               marks,       NULL, NULL};
        assert_int_equal(draw(map, &view).area, SIDE * SIDE);
    }
    rig_close(&r);
}

TEST(neighbours_of_one_colour_are_one_rectangle_with_the_sprites_edges)
{
    const viewport view = {whole, {-0.3, -0.6}, 4.7};
    rig r;
    rig_open(&r, "P;.##/L#.", NULL, 0);
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {[SCHEMATIC_ROCK] = {.a = 255}};
    static draw_list list;
    schematic_draw_on_list(&(schematic){.world = r.lvl.world, .palette = palette}, &view, &list);
    const SDL_Rect expected = viewport_rect(&view, (vec2){1, 1}, (vec2){6, 2});
    assert_int_equal(list.count, 1);
    assert_rect(list.commands[0].area, expected);
    rig_close(&r);
}

TEST(ground_under_air_has_the_surface_colour_and_rock_can_extend_past_the_edges)
{
    const viewport view = {whole, {-2, 0}, 8};
    rig r;
    rig_open(&r, "P;##;##", NULL, 0);
    const autotile_grid grid = autotile_grid_of(r.lvl.world);
    const picture plain = draw_without(SCHEMATIC_AIR, (schematic){.world = r.lvl.world}, &view);
    assert_int_equal(colour_at(&plain, &view, 0.5, 1.5), SCHEMATIC_SURFACE);
    assert_int_equal(colour_at(&plain, &view, 0.5, 2.5), SCHEMATIC_ROCK);
    assert_int_equal(colour_at(&plain, &view, -1.5, 2.5), SCHEMATIC_AIR);
    const picture extended = draw((schematic){.world = r.lvl.world, .extended = &grid}, &view);
    assert_int_equal(colour_at(&extended, &view, -1.5, 2.5), SCHEMATIC_ROCK);
    rig_close(&r);
}

TEST(symbols_show_the_solvers_marks_and_a_lone_hazard_survives_shrinking)
{
    const uint8_t marks[4 * 4] = {[0] = REACH_PASSED, [4] = REACH_STOOD};
    rig r;
    rig_open(&r, "P;####;####;###^", NULL, 0);
    const schematic map = {r.lvl.world, NULL, DETAIL_SYMBOLS, .marks = marks};
    const viewport large = {whole, {0, 0}, 20};
    picture drawn = draw(map, &large);
    assert_int_equal(colour_at(&drawn, &large, 0.5, 0.5), SCHEMATIC_REACHED);
    assert_int_equal(colour_at(&drawn, &large, 0.5, 1.1), SCHEMATIC_STOOD);
    assert_int_equal(colour_at(&drawn, &large, 1.5, 1.1), SCHEMATIC_ROCK);
    const viewport tiny = {whole, {0, 0}, 0.5};
    drawn = draw(map, &tiny);
    assert_int_equal(colour_at(&drawn, &tiny, 3.5, 3.5), SCHEMATIC_HAZARD);
    rig_close(&r);
}

TEST(a_minimap_is_centred_in_its_space_and_keeps_the_levels_shape)
{
    const SDL_Rect space = {10, 20, 200, 60};
    SDL_Surface *map = SDL_CreateRGBSurfaceWithFormat(0, 256, 100, 32, SDL_PIXELFORMAT_RGB888);
    assert_non_null(map);
    rig r;
    rig_open(&r, "#{400};{20}.{200}P;#{400};{19}#{400}", NULL, 0);
    minimap_draw(map, space, &r.lvl);
    SDL_Rect bounds = {0};
    for (int i = 0; i < map->w * map->h; i++) {
        if (image_row(map, i / map->w)[i % map->w] != 0) {
            SDL_UnionRect(&bounds, &(SDL_Rect){i % map->w, i / map->w, 1, 1}, &bounds);
        }
    }
    SDL_FreeSurface(map);
    const int height = space.w * r.lvl.world->height / r.lvl.world->width;
    assert_rect(bounds, (SDL_Rect){space.x, space.y + (space.h - height) / 2, space.w, height});
    rig_close(&r);
}

TEST(a_minimap_shows_enemies_items_doors_and_rooms)
{
    const SDL_Rect space = {0, 0, 120, 60};
    for (cy_entity_kind kind = CY_ENTITY_WALKER; kind <= CY_ENTITY_ROOM; kind++) {
        SDL_Surface *map =
            SDL_CreateRGBSurfaceWithFormat(0, space.w, space.h, 32, SDL_PIXELFORMAT_RGB888);
        assert_non_null(map);
        const cy_entity object = rig_object(kind, 10, 7, 2, 2);
        rig r;
        rig_open(&r, ";{8}P;#{20}", &object, 1);
        minimap_draw(map, space, &r.lvl);
        assert_int_not_equal(image_row(map, 48)[66], 0);
        assert_int_equal(image_row(map, 48)[80], 0);
        SDL_FreeSurface(map);
        rig_close(&r);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_cell_shows_in_its_rows_colour_at_every_detail),
        cmocka_unit_test(each_pixel_is_filled_once_at_any_scale),
        cmocka_unit_test(neighbours_of_one_colour_are_one_rectangle_with_the_sprites_edges),
        cmocka_unit_test(
            ground_under_air_has_the_surface_colour_and_rock_can_extend_past_the_edges),
        cmocka_unit_test(symbols_show_the_solvers_marks_and_a_lone_hazard_survives_shrinking),
        cmocka_unit_test(a_minimap_is_centred_in_its_space_and_keeps_the_levels_shape),
        cmocka_unit_test(a_minimap_shows_enemies_items_doors_and_rooms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
