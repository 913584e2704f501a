/* What reaches the pixels, through SDL's software renderer and the game's real art. */
#include "base/assets.h"
#include "view/rig.h"
#include "view/scene/cells/autotile.h"

enum {
    PIXEL_COUNT = CANVAS_WIDTH * CANVAS_HEIGHT,
    UNPAINTED = 0xFF00FF /* no art has this colour */
};

static const SDL_Rect whole = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};

static struct {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
    scene *scene;
    Uint32 kept[CANVAS_HEIGHT][CANVAS_WIDTH];
} screen;

static int open_screen(void **unused)
{
    (void)unused;
    screen.surface =
        SDL_CreateRGBSurfaceWithFormat(0, CANVAS_WIDTH, CANVAS_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    screen.renderer = SDL_CreateSoftwareRenderer(screen.surface);
    screen.scene = scene_create(screen.renderer);
    return screen.scene == NULL;
}

static int close_screen(void **unused)
{
    (void)unused;
    scene_destroy(screen.scene);
    SDL_DestroyRenderer(screen.renderer);
    SDL_FreeSurface(screen.surface);
    SDL_Quit();
    return 0;
}

static void show(rig *r)
{
    r->scene = screen.scene;
    scene_start(r->scene, &r->level, &r->tuning, &r->state);
    scene_cut(r->scene, &r->tuning, &r->state);
}

static Uint32 pixel(int x, int y)
{
    return assets_picture_row(screen.surface, y)[x] & 0xFFFFFFU;
}

static void keep(void)
{
    SDL_RenderFlush(screen.renderer);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        screen.kept[i / CANVAS_WIDTH][i % CANVAS_WIDTH] = pixel(i % CANVAS_WIDTH, i / CANVAS_WIDTH);
    }
}

static void wipe_and_keep(void)
{
    SDL_RenderFlush(screen.renderer);
    SDL_FillRect(screen.surface, NULL, UNPAINTED);
    keep();
}

typedef struct change {
    SDL_Rect bounds;
    int count;
} change;

static change change_since_kept(void)
{
    change found = {{0}, 0};
    SDL_RenderFlush(screen.renderer);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        const SDL_Rect at = {i % CANVAS_WIDTH, i / CANVAS_WIDTH, 1, 1};
        if (pixel(at.x, at.y) != screen.kept[at.y][at.x]) {
            SDL_UnionRect(&found.bounds, &at, &found.bounds);
            found.count++;
        }
    }
    return found;
}

static void assert_rect(SDL_Rect actual, SDL_Rect expected)
{
    assert_int_equal(actual.x, expected.x);
    assert_int_equal(actual.y, expected.y);
    assert_int_equal(actual.w, expected.w);
    assert_int_equal(actual.h, expected.h);
}

/* What a cell or an entity adds to a bare level, whose tile (10, 5) is at pixel (160, 80). */
static change drawn_for(cy_cell cell, const cy_entity *entity, level_theme theme)
{
    const viewport view = {whole, {0, 0}, TILE_PIXELS};
    for (int pass = 0; pass < 2; pass++) {
        rig r;
        rig_open(&r, ";{30}P;#{60}", entity, entity != NULL ? pass : 0);
        r.level.theme = theme;
        r.level.entities[0].text = "A sign";
        r.level.world->cells[5 * 60 + 10] = (uint8_t)(pass == 1 ? cell : CY_CELL_EMPTY);
        show(&r);
        keep();
        scene_draw_through(r.scene, &view, 1);
        rig_close(&r);
    }
    return change_since_kept();
}

TEST(every_cell_has_its_own_picture_in_every_theme)
{
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        Uint32 seen[CELL_KIND_COUNT] = {0};
        for (int cell = CY_CELL_SOLID; cell < CELL_KIND_COUNT; cell++) {
            if (cell == CY_CELL_COIN) {
                continue; /* a coin must be there when the world is made; see below */
            }
            assert_true(drawn_for((cy_cell)cell, NULL, (level_theme)theme).count > 40);
            for (int i = 0; i < TILE_PIXELS * TILE_PIXELS; i++) {
                seen[cell] = seen[cell] * 31 + pixel(160 + i % TILE_PIXELS, 80 + i / TILE_PIXELS);
            }
            for (int other = 0; other < cell; other++) {
                assert_int_not_equal(seen[other], seen[cell]);
            }
        }
    }
}

TEST(spikes_fill_the_half_of_the_cell_at_their_base)
{
    assert_rect(drawn_for(CY_CELL_SPIKE_UP, NULL, THEME_DESERT).bounds, (SDL_Rect){160, 88, 16, 8});
    assert_rect(drawn_for(CY_CELL_SPIKE_DOWN, NULL, THEME_CAVE).bounds, (SDL_Rect){160, 80, 16, 8});
    assert_rect(drawn_for(CY_CELL_SPIKE_LEFT, NULL, THEME_SNOW).bounds, (SDL_Rect){168, 80, 8, 16});
    assert_rect(drawn_for(CY_CELL_SPIKE_RIGHT, NULL, THEME_SNOW).bounds,
                (SDL_Rect){160, 80, 8, 16});
}

TEST(a_platform_of_any_size_fills_its_box)
{
    const SDL_Point sizes[] = {{4, 4}, {16, 16}, {23, 9}, {100, 57}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const cy_entity platform = {.position = {10 * CY_ONE, 5 * CY_ONE},
                                    .size = {sizes[i].x * CY_ONE / 16, sizes[i].y * CY_ONE / 16}};
        const change found = drawn_for(CY_CELL_EMPTY, &platform, THEME_DESERT);
        assert_rect(found.bounds, (SDL_Rect){160, 80, sizes[i].x, sizes[i].y});
        assert_int_equal(found.count, sizes[i].x * sizes[i].y - 4); /* the corners are round */
    }
}

TEST(every_entity_is_drawn)
{
    for (int kind = CY_ENTITY_PLATFORM; kind <= CY_ENTITY_TRIGGER; kind++) {
        const cy_entity entity = {.kind = (cy_entity_kind)kind,
                                  .position = {10 * CY_ONE, 5 * CY_ONE},
                                  .size = {4 * CY_ONE, 4 * CY_ONE},
                                  .one_way = true,
                                  .velocity = {8 * CY_ONE, 0}};
        assert_true(drawn_for(CY_CELL_EMPTY, &entity, THEME_CAVE).count > 20);
    }
}

TEST(a_taken_coin_is_not_drawn)
{
    rig r;
    rig_open(&r, ";{4}P.....o;#{10}", NULL, 0);
    show(&r);
    const viewport view = scene_draw(r.scene, 1);
    keep();
    r.state.coins_taken[0] = 1;
    show(&r);
    scene_draw(r.scene, 1);
    const SDL_Point cell = viewport_pixel(&view, (vec2){6, 4});
    assert_rect(change_since_kept().bounds, (SDL_Rect){cell.x + 2, cell.y + 2, 12, 12});
    rig_close(&r);
}

TEST(rock_picks_its_edges_and_corners_from_its_neighbours)
{
    rig r;
    rig_open(&r, "P;..#;./##~;.###~.", NULL, 0);
    const land l = land_of(r.level.world);
    assert_int_equal(land_open_sides(&l, 2, 1), OPEN_UP | OPEN_LEFT | OPEN_RIGHT);
    assert_int_equal(land_open_sides(&l, 2, 2), 0);
    assert_int_equal(land_open_corners(&l, 2, 2, 0), 1 | 2);
    assert_int_equal(land_open_sides(&l, 1, 3), OPEN_LEFT);
    assert_int_equal(land_open_sides(&l, 4, 2), OPEN_UP | OPEN_LEFT | OPEN_RIGHT);
    assert_int_equal(land_cell(&l, -1, -50), CY_CELL_SOLID);
    assert_int_equal(land_cell(&l, 2, 9), CY_CELL_SOLID);
    assert_int_equal(land_cell(&l, 5, 9), CY_CELL_EMPTY);
    rig_close(&r);
}

TEST(the_scene_and_the_backdrop_cover_the_canvas_in_every_theme)
{
    rig r;
    rig_open(&r, "P;#", NULL, 0);
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        r.level.theme = (level_theme)theme;
        show(&r);
        wipe_and_keep();
        scene_draw(r.scene, 0.5);
        assert_int_equal(change_since_kept().count, PIXEL_COUNT);
        wipe_and_keep();
        scene_draw_backdrop(r.scene, (level_theme)theme, 1234.5);
        assert_int_equal(change_since_kept().count, PIXEL_COUNT);
    }
    rig_close(&r);
}

TEST(a_free_camera_fills_its_area_and_no_more_at_any_zoom)
{
    const SDL_Rect area = {50, 40, 301, 203};
    const double scales[] = {0.01, 1, 4.9, 7.3, 16, 100};
    rig r;
    rig_open(&r, ";{4}P.o.C/L.G;#{10}", NULL, 0);
    show(&r);
    for (int i = 0; i < COUNT_OF(scales); i++) {
        const viewport view = viewport_centred(area, (vec2){1.2, 4.6}, scales[i]);
        wipe_and_keep();
        scene_draw_through(r.scene, &view, 1);
        assert_rect(change_since_kept().bounds, area);
        assert_int_equal(change_since_kept().count, area.w * area.h);
    }
    rig_close(&r);
}

TEST(a_silhouette_is_one_colour_and_mirrors_with_the_body)
{
    const viewport view = {whole, {0, 0}, TILE_PIXELS};
    rig r;
    rig_open(&r, "P;#", NULL, 0);
    show(&r);
    SDL_Rect bounds[2];
    for (int i = 0; i < 2; i++) {
        r.state.player.facing = 2 * i - 1;
        wipe_and_keep();
        scene_draw_ghost(
            r.scene, &view,
            &(ghost){&r.state.player, {20, 10}, 0, GHOST_SILHOUETTE, {0, 255, 0, 255}});
        bounds[i] = change_since_kept().bounds;
        assert_int_equal(pixel(320, 150), 0x00FF00);
        assert_int_equal(pixel(320, 143), 0x00FF00);
    }
    assert_int_not_equal(bounds[0].x, bounds[1].x);
    assert_int_equal(bounds[0].x, CANVAS_WIDTH - bounds[1].x - bounds[1].w);
    rig_close(&r);
}

TEST(the_picture_is_the_same_after_the_art_is_reloaded)
{
    rig r;
    rig_open(&r, ";{4}P.o.C/L.G;#{10}", NULL, 0);
    show(&r);
    rig_step(&r, hold_right, 40);
    scene_draw(r.scene, 1);
    keep();
    assert_true(scene_reload(r.scene));
    scene_draw(r.scene, 1);
    assert_int_equal(change_since_kept().count, 0);
    rig_close(&r);
}

TEST(the_canvas_keeps_its_shape_and_stays_in_its_space)
{
    const SDL_Rect space = {10, 20, 320, 300};
    canvas c;
    assert_true(canvas_open(&c, screen.renderer));
    wipe_and_keep();
    canvas_begin(&c);
    scene_draw_backdrop(screen.scene, THEME_DESERT, 0);
    const SDL_Rect fit = canvas_present(&c, space);
    assert_rect(fit, (SDL_Rect){10, 80, 320, 180});
    assert_rect(change_since_kept().bounds, space);
    assert_rect(canvas_fit((SDL_Rect){0, 0, 2000, 720}), (SDL_Rect){360, 0, 1280, 720});

    const viewport small = viewport_stretched(&(viewport){whole, {3, 4}, TILE_PIXELS}, fit);
    assert_int_equal(viewport_pixel(&small, (vec2){43, 26.5}).x, 330);
    assert_near(viewport_to_level(&small, 330, 260).y, 26.5, 0);
    canvas_close(&c);
}

TEST(exactly_the_entities_in_view_are_found_among_many)
{
    cy_entity many[600];
    for (int i = 0; i < COUNT_OF(many); i++) {
        many[i] = (cy_entity){.kind = CY_ENTITY_BUMPER,
                              .position = {(int32_t)(scatter(i, 0) % 400) * CY_ONE,
                                           (int32_t)(scatter(i, 1) % 60) * CY_ONE},
                              .size = {CY_ONE / 2, CY_ONE / 2}};
    }
    rig r;
    rig_open(&r, "P;{60}#{400}", many, COUNT_OF(many));
    for (int x = -10; x < 400; x += 7) {
        const viewport view = {whole, {x, x % 40}, TILE_PIXELS};
        const cell_range cells = viewport_cells(&view, 1);
        entity_set found;
        entities_in_view(r.level.world, &view, &found);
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

static int32_t roll(int32_t *seed, int32_t low, int32_t high)
{
    return low + (int32_t)(scatter((*seed)++, 0) % (uint32_t)(high - low + 1));
}

static void open_at_random(rig *r, int32_t *seed)
{
    static const char symbols[] = "..............####=/L1234~%HS^v<>oC";
    char rows[12 * 31 + 1] = "P";
    for (int i = 1; i < COUNT_OF(rows) - 1; i++) {
        rows[i] = (char)(i % 31 == 30 ? ';' : symbols[roll(seed, 0, COUNT_OF(symbols) - 2)]);
    }
    const cy_vec end = {roll(seed, -100, 100) * CY_ONE, roll(seed, -100, 100) * CY_ONE};
    cy_entity entities[CY_ENTITY_TRIGGER + 1];
    for (int kind = 0; kind < COUNT_OF(entities); kind++) {
        entities[kind] = (cy_entity){
            .kind = (cy_entity_kind)kind,
            .position = {roll(seed, -CY_ONE, 20 * CY_ONE), roll(seed, 2 * CY_ONE, 9 * CY_ONE)},
            .size = {roll(seed, ENTITY_MIN_SIZE, 9 * CY_ONE), roll(seed, ENTITY_MIN_SIZE, CY_ONE)},
            .path = &end,
            .path_count = kind == CY_ENTITY_PLATFORM,
            .speed = roll(seed, 0, PLATFORM_MAX_SPEED),
            .velocity = {roll(seed, -1, 1) * WIND_MAX_SPEED, roll(seed, -1, 1)}};
    }
    rig_open(r, rows, entities, COUNT_OF(entities));
    for (int key = 0; key < TUNE_COUNT; key++) {
        const tuning_info *info = tuning_describe((tuning_key)key);
        const cy_fixed values[] = {info->min, info->max, r->tuning.value[key]};
        tuning_set(&r->tuning, (tuning_key)key, values[roll(seed, 0, 2)]);
    }
    state_start(&r->state, r->level.world, &r->tuning);
}

/* Under the sanitizers, this also rules out overflow and bad casts in all that is drawn. */
TEST(any_level_and_tuning_gives_a_picture_with_the_player_across_it)
{
    int32_t seed = 0;
    for (int run = 0; run < 30; run++) {
        rig r;
        open_at_random(&r, &seed);
        show(&r);
        for (int frame = 0; frame < 8; frame++) {
            const cy_frame_input input = {roll(&seed, -1, 1) * CY_ONE, roll(&seed, -1, 1) * CY_ONE,
                                          (uint32_t)roll(&seed, 0, 7)};
            rig_step(&r, input, roll(&seed, 1, 60));
            const viewport view = scene_draw(r.scene, 0.5);
            assert_in_range(viewport_pixel(&view, scene_player_feet(r.scene, 0.5)).x, 0,
                            CANVAS_WIDTH);
            SDL_RenderFlush(screen.renderer);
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
        cmocka_unit_test(every_entity_is_drawn),
        cmocka_unit_test(a_taken_coin_is_not_drawn),
        cmocka_unit_test(rock_picks_its_edges_and_corners_from_its_neighbours),
        cmocka_unit_test(the_scene_and_the_backdrop_cover_the_canvas_in_every_theme),
        cmocka_unit_test(a_free_camera_fills_its_area_and_no_more_at_any_zoom),
        cmocka_unit_test(a_silhouette_is_one_colour_and_mirrors_with_the_body),
        cmocka_unit_test(the_picture_is_the_same_after_the_art_is_reloaded),
        cmocka_unit_test(the_canvas_keeps_its_shape_and_stays_in_its_space),
        cmocka_unit_test(exactly_the_entities_in_view_are_found_among_many),
        cmocka_unit_test(any_level_and_tuning_gives_a_picture_with_the_player_across_it),
    };
    return cmocka_run_group_tests(tests, open_screen, close_screen);
}
