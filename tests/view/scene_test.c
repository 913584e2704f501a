/* What reaches the pixels, through SDL's software renderer and the game's real art. */
#include "support/scratch.h"
#include "view/noise.h"
#include "view/object_art.h"
#include "view/rig.h"
#include "view/screen.h"

/* The cell in which tests put things, in mid-air. */
enum {
    COLUMN = 10,
    ROW = 5
};

static const viewport from_origin = {{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, {0, 0}, TILE_PIXELS};

/* The pixels of an area that is given in tiles from that cell's top-left corner. */
static SDL_Rect area_in_cell(double left, double top, double right, double bottom)
{
    return viewport_rect(&from_origin, (vec2){COLUMN + left, ROW + top},
                         (vec2){COLUMN + right, ROW + bottom});
}

static void draw_level_with(cy_cell cell, const cy_entity *entity, level_theme theme)
{
    rig r;
    rig_open(&r,
             scratch_format(";{%d}.{%d}%c;.;{14}={60};.;{8}P;#{60}", ROW, COLUMN,
                            cell_type_of(cell)->symbol),
             entity, entity != NULL);
    r.lvl.theme = theme;
    rig_show(&r, screen_scene());
    scene_draw_through(r.scene, &from_origin, 1);
    rig_close(&r);
}

/* What a cell or an object adds to the picture of an empty level. */
static changes drawn_for(cy_cell cell, const cy_entity *entity, level_theme theme)
{
    draw_level_with(CY_CELL_EMPTY, NULL, theme);
    screen_remember();
    draw_level_with(cell, entity, theme);
    return screen_changes();
}

TEST(every_cell_has_its_own_picture_in_every_theme)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        uint64_t pictures[CELL_KIND_COUNT] = {0};
        for (int cell = CY_CELL_SOLID; cell < CELL_KIND_COUNT; cell++) {
            assert_true(drawn_for((cy_cell)cell, NULL, (level_theme)theme).count > 40);
            pictures[cell] = screen_hash(area_in_cell(0, 0, 1, 1));
            for (int other = 0; other < cell; other++) {
                assert_int_not_equal(pictures[other], pictures[cell]);
            }
        }
    }
}

TEST(spikes_fill_the_half_of_the_cell_at_their_base)
{
    assert_rect(drawn_for(CY_CELL_SPIKE_UP, NULL, THEME_DESERT).bounds, area_in_cell(0, 0.5, 1, 1));
    assert_rect(drawn_for(CY_CELL_SPIKE_DOWN, NULL, THEME_CAVE).bounds, area_in_cell(0, 0, 1, 0.5));
    assert_rect(drawn_for(CY_CELL_SPIKE_LEFT, NULL, THEME_SNOW).bounds, area_in_cell(0.5, 0, 1, 1));
    assert_rect(drawn_for(CY_CELL_SPIKE_RIGHT, NULL, THEME_SNOW).bounds,
                area_in_cell(0, 0, 0.5, 1));
}

TEST(a_platform_of_any_size_fills_its_box)
{
    const vec2 sizes[] = {{0.25, 0.25}, {1, 1}, {1.4375, 0.5625}, {6.25, 3.5625}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const cy_entity platform = {
            .position = {COLUMN * CY_ONE, ROW * CY_ONE},
            .size = {fixed_from_double(sizes[i].x), fixed_from_double(sizes[i].y)}};
        const SDL_Rect expected = area_in_cell(0, 0, sizes[i].x, sizes[i].y);
        const changes found = drawn_for(CY_CELL_EMPTY, &platform, THEME_DESERT);
        assert_rect(found.bounds, expected);
        assert_int_equal(found.count, expected.w * expected.h - 4); /* the corners are round */
    }
}

TEST(every_kind_of_object_but_a_room_is_drawn_in_every_theme)
{
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        cy_entity entity = entity_default((cy_entity_kind)kind);
        entity.position = (cy_vec){COLUMN * CY_ONE, ROW * CY_ONE};
        entity.size = (cy_vec){4 * CY_ONE, 4 * CY_ONE};
        entity.one_way = true;
        entity.velocity.x = 8 * CY_ONE;
        for (int theme = 0; theme < THEME_COUNT; theme++) {
            const changes found = drawn_for(CY_CELL_EMPTY, &entity, (level_theme)theme);
            assert_int_equal(found.count > 20, kind != CY_ENTITY_ROOM);
        }
        assert_non_null(object_art_of(entity.kind)->overlay_colour);
    }
}

TEST(a_taken_coin_is_not_drawn)
{
    for (int taken = 0; taken <= 1; taken++) {
        rig r;
        rig_open(&r, scratch_format(";{%d}P.{%d}o.{9};={20}", ROW, COLUMN - 1), NULL, 0);
        rig_step(&r, hold_right, taken * 3 * CY_TICK_RATE);
        assert_int_equal(state_status(&r.state).coins, taken);
        rig_show(&r, screen_scene());
        scene_draw_through(r.scene, &from_origin, 1);
        const bool is_like_the_air_above =
            screen_hash(area_in_cell(0, 0, 1, 1)) == screen_hash(area_in_cell(0, -1, 1, 0));
        assert_int_equal(is_like_the_air_above, taken);
        rig_close(&r);
    }
}

TEST(the_backgrounds_layers_scroll_unless_motion_is_reduced)
{
    for (int reduced = 1; reduced >= 0; reduced--) {
        scene_set_reduced_motion(screen_scene(), reduced);
        rig r;
        rig_open(&r, ";{29}.{30}P;={200}", NULL, 0);
        for (int i = 0; i < 2; i++) {
            cy_state_place(&r.state, r.lvl.world, &r.tuning, level_feet_in_cell(30 + 40 * i, 29));
            rig_show(&r, screen_scene());
            screen_remember();
            scene_draw(r.scene, 1);
        }
        /* The weather alone changes a few hundred pixels. */
        assert_true(reduced ? screen_changes().count == 0 : screen_changes().count > 5000);
        rig_close(&r);
    }
}

TEST(every_theme_has_weather_that_drifts)
{
    rig r;
    rig_open(&r, ";{29}.{30}P;={200}", NULL, 0);
    const SDL_Rect above_the_player = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT / 2};
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        r.lvl.theme = (level_theme)theme;
        rig_show(&r, screen_scene());
        rig_step(&r, hold_nothing, 3 * CY_TICK_RATE);
        scene_draw(r.scene, 1);
        const uint64_t before = screen_hash(above_the_player);
        rig_step(&r, hold_nothing, CY_TICK_RATE);
        scene_draw(r.scene, 1);
        assert_int_not_equal(screen_hash(above_the_player), before);
    }
    rig_close(&r);
}

TEST(rock_picks_its_edges_and_corners_from_its_neighbours)
{
    rig r;
    rig_open(&r, "P;..#;./##~;.###~.", NULL, 0);
    const autotile_grid grid = autotile_grid_of(r.lvl.world);
    assert_int_equal(autotile_open_sides(&grid, 2, 1), OPEN_UP | OPEN_LEFT | OPEN_RIGHT);
    assert_int_equal(autotile_open_sides(&grid, 2, 2), 0);
    assert_int_equal(autotile_open_corners(&grid, 2, 2, 0), 1 | 2);
    assert_int_equal(autotile_open_sides(&grid, 1, 3), OPEN_LEFT);
    assert_int_equal(autotile_open_sides(&grid, 4, 2), OPEN_UP | OPEN_LEFT | OPEN_RIGHT);
    assert_int_equal(autotile_cell(&grid, -1, -50), CY_CELL_SOLID);
    assert_int_equal(autotile_cell(&grid, 2, 9), CY_CELL_SOLID);
    assert_int_equal(autotile_cell(&grid, 5, 9), CY_CELL_EMPTY);
    rig_close(&r);
}

TEST(the_scene_and_the_backdrop_cover_the_canvas_in_every_theme)
{
    rig r;
    rig_open(&r, "P;#", NULL, 0);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        r.lvl.theme = (level_theme)theme;
        rig_show(&r, screen_scene());
        screen_clear_and_remember();
        scene_draw(r.scene, 0.5);
        assert_int_equal(screen_changes().count, CANVAS_WIDTH * CANVAS_HEIGHT);
        screen_clear_and_remember();
        scene_draw_backdrop(r.scene, (level_theme)theme, 1234.5);
        assert_int_equal(screen_changes().count, CANVAS_WIDTH * CANVAS_HEIGHT);
    }
    rig_close(&r);
}

TEST(a_free_camera_fills_its_area_and_no_more_at_any_zoom)
{
    const SDL_Rect area = {50, 40, 301, 203};
    const double scales[] = {0.01, 1, 4.9, 7.3, 16, 100};
    rig r;
    rig_open(&r, ";{4}P.o.C/L.G;#{10}", NULL, 0);
    rig_show(&r, screen_scene());
    for (int i = 0; i < COUNT_OF(scales); i++) {
        const viewport view = viewport_centred(area, (vec2){1.2, 4.6}, scales[i]);
        screen_clear_and_remember();
        scene_draw_through(r.scene, &view, 1);
        assert_rect(screen_changes().bounds, area);
        assert_int_equal(screen_changes().count, area.w * area.h);
    }
    rig_close(&r);
}

TEST(a_silhouette_is_one_colour_and_mirrors_with_the_body)
{
    const SDL_Color green = {0, 255, 0, 255};
    const vec2 feet = {COLUMN, ROW};
    SDL_Rect bounds[2];
    for (int i = 0; i < 2; i++) {
        rig r;
        rig_open(&r, "...P...;#{7}", NULL, 0);
        rig_step(&r, i == 0 ? hold_left : hold_right, 2);
        rig_step(&r, hold_nothing, CY_TICK_RATE);
        rig_show(&r, screen_scene());
        screen_clear_and_remember();
        scene_draw_ghost(r.scene, &from_origin,
                         &(ghost){state_player(&r.state), feet, 0, GHOST_SILHOUETTE, green});
        bounds[i] = screen_changes().bounds;
        assert_int_equal(screen_count(green), screen_changes().count);
        rig_close(&r);
    }
    const int middle = viewport_pixel(&from_origin, feet).x;
    assert_int_not_equal(bounds[0].x, bounds[1].x);
    assert_int_equal(middle - bounds[0].x, bounds[1].x + bounds[1].w - middle);
}

TEST(the_picture_is_the_same_after_the_art_is_reloaded)
{
    rig r;
    rig_open(&r, ";{4}P.o.C/L.G;#{10}", NULL, 0);
    rig_show(&r, screen_scene());
    rig_step(&r, hold_right, 40);
    scene_draw(r.scene, 1);
    screen_remember();
    assert_true(scene_reload(r.scene));
    scene_draw(r.scene, 1);
    assert_int_equal(screen_changes().count, 0);
    rig_close(&r);
}

TEST(the_canvas_keeps_its_shape_and_stays_in_its_space)
{
    const SDL_Rect space = {10, 20, 320, 300};
    canvas c;
    assert_true(canvas_open(&c, screen_renderer()));
    screen_clear_and_remember();
    canvas_begin(&c);
    scene_draw_backdrop(screen_scene(), THEME_DESERT, 0);
    const SDL_Rect fit = canvas_present(&c, space);
    const int height = space.w * CANVAS_HEIGHT / CANVAS_WIDTH;
    assert_rect(fit, (SDL_Rect){space.x, space.y + (space.h - height) / 2, space.w, height});
    assert_rect(screen_changes().bounds, space);
    assert_rect(canvas_fit((SDL_Rect){0, 0, 2000, 720}), (SDL_Rect){360, 0, 1280, 720});

    const viewport on_canvas = {SCREEN_AREA, {3, 4}, TILE_PIXELS};
    const viewport stretched = viewport_stretched(&on_canvas, fit);
    const vec2 far_corner = viewport_to_level(&on_canvas, CANVAS_WIDTH, CANVAS_HEIGHT);
    assert_rect(viewport_rect(&stretched, on_canvas.corner, far_corner), fit);
    assert_near(viewport_to_level(&stretched, fit.x, fit.y + fit.h).y, far_corner.y, 0);
    canvas_close(&c);
}

TEST(exactly_the_objects_in_view_are_found_among_many)
{
    cy_entity many[600];
    for (int i = 0; i < COUNT_OF(many); i++) {
        many[i] = (cy_entity){.kind = CY_ENTITY_BUMPER,
                              .position = {(int32_t)(noise_bits(i, 0) % 400) * CY_ONE,
                                           (int32_t)(noise_bits(i, 1) % 60) * CY_ONE},
                              .size = {CY_ONE / 2, CY_ONE / 2}};
    }
    rig r;
    rig_open(&r, "P;{60}#{400}", many, COUNT_OF(many));
    for (int x = -10; x < 400; x += 7) {
        const viewport view = {SCREEN_AREA, {x, x % 40}, TILE_PIXELS};
        const cell_range cells = viewport_cells(&view, 1);
        visible_objects found;
        visible_objects_find(r.lvl.world, &view, &found);
        int32_t count = 0;
        for (int i = 0; i < COUNT_OF(many); i++) {
            const SDL_Point at = {fixed_cell(many[i].position.x), fixed_cell(many[i].position.y)};
            if (at.x >= cells.left && at.x < cells.right && at.y >= cells.top &&
                at.y < cells.bottom) {
                assert_int_equal(found.items[count++], i);
            }
        }
        assert_int_equal(found.count, count);
    }
    rig_close(&r);
}

static int32_t random_between(int32_t *seed, int32_t low, int32_t high)
{
    return low + (int32_t)(noise_bits((*seed)++, 0) % (uint32_t)(high - low + 1));
}

static void open_at_random(rig *r, int32_t *seed)
{
    static const char symbols[] = "..............####=/L1234~%HS^v<>oCB";
    char rows[12 * 31 + 1] = "P";
    for (int i = 1; i < COUNT_OF(rows) - 1; i++) {
        rows[i] =
            (char)(i % 31 == 30 ? ';' : symbols[random_between(seed, 0, COUNT_OF(symbols) - 2)]);
    }
    const cy_vec end = {random_between(seed, -100, 100) * CY_ONE,
                        random_between(seed, -100, 100) * CY_ONE};
    cy_entity entities[OBJECT_KIND_COUNT];
    for (int kind = 0; kind < COUNT_OF(entities); kind++) {
        entities[kind] = (cy_entity){
            .kind = (cy_entity_kind)kind,
            .position = {random_between(seed, -CY_ONE, 20 * CY_ONE),
                         random_between(seed, 2 * CY_ONE, 9 * CY_ONE)},
            .size = {random_between(seed, ENTITY_MIN_SIZE,
                                    kind == CY_ENTITY_WALKER ? WALKER_MAX_SIZE : 9 * CY_ONE),
                     random_between(seed, ENTITY_MIN_SIZE, CY_ONE)},
            .path = &end,
            .path_count = (object_type_of((cy_entity_kind)kind)->traits & OBJECT_HAS_PATH) != 0,
            .speed = random_between(seed, 0, PLATFORM_MAX_SPEED),
            .velocity = {random_between(seed, -1, 1) * WIND_MAX_SPEED, random_between(seed, -1, 1)},
            .channel = random_between(seed, 0, 1),
            .seconds = random_between(seed, 0, CY_ONE)};
    }
    rig_open(r, rows, entities, COUNT_OF(entities));
    for (int key = 0; key < TUNE_COUNT; key++) {
        const tuning_info *info = tuning_describe((tuning_key)key);
        const cy_fixed values[] = {info->min, info->max, r->tuning.value[key]};
        tuning_set(&r->tuning, (tuning_key)key, values[random_between(seed, 0, 2)]);
    }
    state_start(&r->state, r->lvl.world, &r->tuning);
}

/* Under the sanitizers, this also rules out overflow and bad casts in all that is drawn. */
TEST(any_level_and_tuning_keeps_the_player_between_the_pictures_sides)
{
    int32_t seed = 0;
    for (int run = 0; run < 30; run++) {
        rig r;
        open_at_random(&r, &seed);
        rig_show(&r, screen_scene());
        for (int frame = 0; frame < 8; frame++) {
            const cy_frame_input input = {random_between(&seed, -1, 1) * CY_ONE,
                                          random_between(&seed, -1, 1) * CY_ONE,
                                          (uint32_t)random_between(&seed, 0, 7)};
            rig_step(&r, input, random_between(&seed, 1, 60));
            const viewport view = scene_draw(r.scene, 0.5);
            assert_in_range(viewport_pixel(&view, scene_player_feet(r.scene, 0.5)).x, 0,
                            CANVAS_WIDTH);
            SDL_RenderFlush(screen_renderer());
        }
        rig_close(&r);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_cell_has_its_own_picture_in_every_theme),
        cmocka_unit_test(spikes_fill_the_half_of_the_cell_at_their_base),
        cmocka_unit_test(a_platform_of_any_size_fills_its_box),
        cmocka_unit_test(every_kind_of_object_but_a_room_is_drawn_in_every_theme),
        cmocka_unit_test(a_taken_coin_is_not_drawn),
        cmocka_unit_test(the_backgrounds_layers_scroll_unless_motion_is_reduced),
        cmocka_unit_test(every_theme_has_weather_that_drifts),
        cmocka_unit_test(rock_picks_its_edges_and_corners_from_its_neighbours),
        cmocka_unit_test(the_scene_and_the_backdrop_cover_the_canvas_in_every_theme),
        cmocka_unit_test(a_free_camera_fills_its_area_and_no_more_at_any_zoom),
        cmocka_unit_test(a_silhouette_is_one_colour_and_mirrors_with_the_body),
        cmocka_unit_test(the_picture_is_the_same_after_the_art_is_reloaded),
        cmocka_unit_test(the_canvas_keeps_its_shape_and_stays_in_its_space),
        cmocka_unit_test(exactly_the_objects_in_view_are_found_among_many),
        cmocka_unit_test(any_level_and_tuning_keeps_the_player_between_the_pictures_sides),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
