/* Enemies, items, doors and breakable blocks, as they reach the pixels during a run. */
#include "view/object_art.h"
#include "view/rig.h"
#include "view/screen.h"

/* The floor's top is row 10, and the player starts in column 2. */
static const char yard[] = ";{9}..P;={30}";
static const viewport from_origin = {{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, {0, 0}, TILE_PIXELS};

static SDL_Rect tiles(double x, double y, double width, double height)
{
    return viewport_rect(&from_origin, (vec2){x, y}, (vec2){x + width, y + height});
}

/* With no particles, so that only the objects show. */
static void open_and_show(rig *r, const char *rows, const cy_entity *objects, int32_t count)
{
    rig_open(r, rows, objects, count);
    rig_set(r, TUNE_EFFECTS_BURST, 0);
    rig_set(r, TUNE_EFFECTS_DUST, 0);
    scene_set_reduced_motion(screen_scene(), true);
    rig_show(r, screen_scene());
}

static uint64_t picture_of(const rig *r, SDL_Rect area)
{
    scene_draw_through(r->scene, &from_origin, 1);
    return screen_hash(area);
}

static bool is_empty(const rig *r, SDL_Rect area)
{
    const uint64_t picture = picture_of(r, area);
    area.y = 0; /* plain sky */
    return picture == screen_hash(area);
}

/* Moves the player, as a run would but in one tick, so that the scene sees no seek. */
static void move_to(rig *r, double x, double y)
{
    cy_state_place(&r->state, r->lvl.world, &r->tuning,
                   (cy_vec){fixed_from_double(x), fixed_from_double(y)});
    rig_step(r, hold_nothing, 1);
}

/* What one object adds to the yard at tick 0. */
static changes drawn_for(cy_entity object, const viewport *view, double alpha)
{
    for (int32_t count = 0; count <= 1; count++) {
        rig r;
        open_and_show(&r, yard, &object, count);
        rig_step(&r, hold_nothing, 1);
        screen_remember();
        scene_draw_through(r.scene, view, alpha);
        rig_close(&r);
    }
    return screen_changes();
}

static uint64_t picture_of_object(cy_entity object)
{
    drawn_for(object, &from_origin, 1);
    return screen_hash(SCREEN_AREA);
}

static int count_particles(const rig *r, particle_kind kind)
{
    int count = 0;
    for (int i = 0; i < PARTICLES_MAX; i++) {
        const particle *p = &r->shown.effects.pool[i];
        count += p->age < p->life && p->kind == kind;
    }
    return count;
}

TEST(an_enemy_or_saw_of_any_size_covers_its_box_and_little_more)
{
    const double lengths[] = {0.5, 1, 1.75, 4};
    for (cy_entity_kind kind = CY_ENTITY_WALKER; kind <= CY_ENTITY_SAW; kind++) {
        for (int i = 0; i < COUNT_OF(lengths); i++) {
            const double length = lengths[i];
            cy_entity enemy = rig_object(kind, 15, 10 - length, length, length);
            enemy.speed = 0;
            const SDL_Rect drawn = drawn_for(enemy, &from_origin, 1).bounds;
            const SDL_Rect own = tiles(15, 10 - length, length, length);
            assert_near(drawn.x, own.x, own.w / 4.0);
            assert_near(drawn.x + drawn.w, own.x + own.w, own.w / 4.0);
            assert_near(drawn.y, own.y, own.h / 4.0);
            assert_near(drawn.y + drawn.h, own.y + own.h, own.h / 4.0);
        }
    }
}

TEST(a_door_of_any_size_fills_its_box)
{
    const vec2 sizes[] = {{0.25, 0.25}, {0.5, 0.625}, {1, 3}, {4, 1}, {6.25, 3.5625}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        const SDL_Rect expected = tiles(15, 4, sizes[i].x, sizes[i].y);
        const changes found =
            drawn_for(rig_object(CY_ENTITY_DOOR, 15, 4, sizes[i].x, sizes[i].y), &from_origin, 1);
        assert_rect(found.bounds, expected);
        assert_int_equal(found.count, expected.w * expected.h);
    }
}

TEST(spikes_that_reach_into_the_view_are_drawn_though_their_enemy_is_outside_it)
{
    cy_entity giant = rig_object(CY_ENTITY_FLYER, 10, 30, 16, 16);
    giant.spiked = true;
    const viewport above = {SCREEN_AREA, {0, 5}, TILE_PIXELS};
    assert_true(drawn_for(giant, &above, 1).count > 0);
}

TEST(a_saw_is_drawn_between_its_two_ticks)
{
    const cy_vec end = {FIXED(28), FIXED(4)};
    cy_entity saw = rig_object(CY_ENTITY_SAW, 10, 4, 1, 1);
    saw.path = &end;
    saw.path_count = 1;
    saw.speed = FIXED(30); /* four pixels a tick */
    const SDL_Rect above_track = tiles(9, 4, 3, 0.25);
    drawn_for(saw, &from_origin, 0);
    const uint64_t sky = screen_hash(tiles(0, 0, 3, 0.25));
    const uint64_t start = screen_hash(above_track);
    assert_int_not_equal(start, sky);
    drawn_for(saw, &from_origin, 0.5);
    assert_int_equal(screen_hash(tiles(9.125, 4, 3, 0.25)), start);
}

TEST(a_walker_faces_the_way_that_it_goes_also_after_a_seek)
{
    cy_entity walker = rig_object(CY_ENTITY_WALKER, 27, 9, 1, 1);
    walker.direction = CY_SIDE_RIGHT;
    rig r;
    open_and_show(&r, yard, &walker, 1);
    draw_context ctx = {.lvl = &r.lvl, .state = &r.state, .changes = r.shown.changes};
    for (int tick = 0; tick < 2 * CY_TICK_RATE; tick++) {
        rig_step(&r, hold_nothing, 1);
        ctx.time = scene_state_time(&r.shown, 0.5);
        const bool goes_left = cy_entity_position(r.lvl.world, 0, ctx.time.current_tick).x <
                               cy_entity_position(r.lvl.world, 0, ctx.time.previous_tick).x;
        assert_int_equal(enemy_pose(&ctx, 0).is_mirrored, goes_left);
    }
    scene_state_cut(&r.shown, &r.tuning, &r.state);
    ctx.time = scene_state_time(&r.shown, 1);
    assert_true(enemy_pose(&ctx, 0).is_mirrored);
    rig_close(&r);

    walker.speed = 0;
    const uint64_t facing_right = picture_of_object(walker);
    walker.direction = CY_SIDE_LEFT;
    assert_int_not_equal(picture_of_object(walker), facing_right);
}

TEST(a_stomped_enemy_lingers_and_goes_and_a_rewind_or_respawn_brings_it_back)
{
    const SDL_Rect place = tiles(5, 9.25, 1, 0.75);
    for (cy_entity_kind kind = CY_ENTITY_WALKER; kind <= CY_ENTITY_FLYER; kind++) {
        cy_entity enemy = rig_object(kind, 5, 9, 1, 1);
        enemy.speed = 0;
        rig r;
        open_and_show(&r, yard, &enemy, 1);
        const cy_state start = r.state;
        const uint64_t alive = picture_of(&r, place);
        move_to(&r, 5.5, 8);
        rig_step_until(&r, hold_nothing, CY_EVENT_STOMP);
        rig_step(&r, hold_right, 10);
        assert_false(is_empty(&r, place));
        rig_step(&r, hold_right, CY_TICK_RATE);
        assert_true(is_empty(&r, place));

        scene_cut(r.scene, &r.tuning, &start);
        assert_int_equal(picture_of(&r, place), alive);
        scene_cut(r.scene, &r.tuning, &r.state);
        assert_true(is_empty(&r, place));

        rig_step_until(&r, (cy_frame_input){.buttons = CY_BUTTON_RETRY}, CY_EVENT_RESPAWN);
        assert_false(is_empty(&r, place));
        rig_close(&r);
    }
}

/* The symbol's ink as bits, which leaves out the channel's colour. */
static uint64_t symbol_shape(vec2 corner)
{
    uint64_t shape = 0;
    for (int y = 0; y < 7; y++) {
        for (int x = 0; x < 7; x++) {
            const Uint32 colour =
                screen_colour(&from_origin, vec2_plus_pixels(corner, x + 0.5, y + 0.5));
            shape = shape << 1 | (colour == 0x1C1226);
        }
    }
    return shape;
}

TEST(each_channel_has_its_own_picture_on_keys_switches_and_doors)
{
    for (cy_entity_kind kind = CY_ENTITY_KEY; kind <= CY_ENTITY_DOOR; kind++) {
        uint64_t pictures[CHANNEL_COUNT];
        for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
            cy_entity object = rig_object(kind, 15, 4, 1, 1);
            object.channel = channel;
            pictures[channel] = picture_of_object(object);
            for (int32_t other = 0; other < channel; other++) {
                assert_int_not_equal(pictures[other], pictures[channel]);
            }
        }
    }
}

TEST(light_channels_differ_in_the_shape_of_their_dark_ink)
{
    const int32_t light[] = {0, 5, 6, 7, 8, 10, 13};
    uint64_t shapes[COUNT_OF(light)];
    for (int i = 0; i < COUNT_OF(light); i++) {
        cy_entity door = rig_object(CY_ENTITY_DOOR, 15, 4, 1, 1);
        door.channel = light[i];
        picture_of_object(door);
        shapes[i] = symbol_shape((vec2){15.25, 4.25});
        assert_int_not_equal(shapes[i], 0);
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(shapes[other], shapes[i]);
        }
    }
}

TEST(a_door_opens_over_time_but_at_once_after_a_seek_or_an_edit)
{
    const cy_entity objects[] = {rig_object(CY_ENTITY_KEY, 4, 9, 1, 1),
                                 rig_object(CY_ENTITY_DOOR, 25, 6, 1, 4)};
    const SDL_Rect door = tiles(25, 6, 1, 4);
    rig r;
    open_and_show(&r, yard, objects, COUNT_OF(objects));
    const uint64_t closed = picture_of(&r, door);
    rig_step_until(&r, hold_right, CY_EVENT_KEY);
    rig_step(&r, hold_right, 10);
    const cy_state midway = r.state;
    const uint64_t moving = picture_of(&r, door);
    rig_step(&r, hold_right, CY_TICK_RATE / 2);
    const uint64_t open = picture_of(&r, door);
    assert_true(moving != closed && moving != open && open != closed);
    assert_false(is_empty(&r, door));
    assert_true(is_empty(&r, tiles(4, 8, 1, 2)));

    state_start(&r.state, r.lvl.world, &r.tuning);
    scene_cut(r.scene, &r.tuning, &r.state);
    assert_int_equal(picture_of(&r, door), closed);
    scene_cut(r.scene, &r.tuning, &midway);
    assert_int_equal(picture_of(&r, door), open);

    rig edited;
    rig_open(&edited, yard, (cy_entity[]){objects[1], rig_object(CY_ENTITY_SAW, 9, 2, 1, 1)}, 2);
    edited.state = midway;
    cy_state_transfer(&edited.state, r.lvl.world, edited.lvl.world, &r.tuning);
    scene_replace_level(r.scene, &edited.lvl, &r.tuning, &edited.state);
    assert_int_equal(picture_of(&r, door), open);
    rig_close(&edited);
    rig_close(&r);
}

TEST(a_timed_switchs_bar_drains_and_goes)
{
    const SDL_Color bar = {255, 214, 90, 255};
    cy_entity lever = rig_object(CY_ENTITY_SWITCH, 4, 9, 1, 1);
    lever.seconds = FIXED(2);
    lever.channel = 2;
    rig r;
    open_and_show(&r, yard, &lever, 1);
    rig_step_until(&r, hold_right, CY_EVENT_SWITCH);
    int last = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        rig_step(&r, hold_right, CY_TICK_RATE / 2);
        scene_draw_through(r.scene, &from_origin, 1);
        assert_true(screen_count(bar) < last);
        last = screen_count(bar);
    }
    assert_int_equal(last, 0);
    rig_close(&r);
}

TEST(a_refill_leaves_its_outline_until_it_returns)
{
    const cy_entity refill = rig_object(CY_ENTITY_REFILL, 4, 8, 1, 1);
    const SDL_Rect middle = tiles(4.375, 8.375, 0.25, 0.25);
    rig r;
    open_and_show(&r, yard, &refill, 1);
    assert_false(is_empty(&r, middle));
    rig_step_until(&r, (cy_frame_input){CY_ONE, -CY_ONE / 2, CY_BUTTON_DASH}, CY_EVENT_REFILL);
    rig_step(&r, hold_right, CY_TICK_RATE);
    assert_true(is_empty(&r, middle));
    assert_false(is_empty(&r, tiles(4, 8, 1, 1)));
    rig_step(&r, hold_nothing, r.tuning.rule[TUNE_REFILL_RETURN_TIME]);
    assert_false(is_empty(&r, middle));
    rig_close(&r);
}

TEST(a_broken_block_leaves_debris_and_then_nothing_at_any_zoom)
{
    const viewport far = {SCREEN_AREA, {0, 0}, 4};
    const vec2 block = {2.5, 6.5};
    rig r;
    open_and_show(&r, ";{6}..B;.;.;..P;={30}", NULL, 0);
    rig_set(&r, TUNE_EFFECTS_DUST, 1);
    scene_draw_through(r.scene, &far, 1);
    const Uint32 whole = screen_colour(&far, block);
    rig_step_until(&r, hold_jump, CY_EVENT_BREAK);
    assert_true(count_particles(&r, PARTICLE_DEBRIS) >= 4);
    rig_step(&r, hold_nothing, CY_TICK_RATE);
    assert_true(is_empty(&r, tiles(2, 6, 1, 1)));
    scene_draw_through(r.scene, &far, 1);
    assert_int_not_equal(screen_colour(&far, block), whole);
    rig_close(&r);
}

TEST(a_keys_sparks_have_its_channels_colour)
{
    cy_entity key = rig_object(CY_ENTITY_KEY, 2, 9, 1, 1);
    key.channel = 1;
    rig r;
    rig_open(&r, yard, &key, 1);
    rig_step_until(&r, hold_nothing, CY_EVENT_KEY);
    assert_true(count_particles(&r, PARTICLE_SPARK) > 0);
    assert_memory_equal(&r.shown.effects.pool[0].colour, &r.shown.channel_colours[1],
                        sizeof(SDL_Color));
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_enemy_or_saw_of_any_size_covers_its_box_and_little_more),
        cmocka_unit_test(a_door_of_any_size_fills_its_box),
        cmocka_unit_test(
            spikes_that_reach_into_the_view_are_drawn_though_their_enemy_is_outside_it),
        cmocka_unit_test(a_saw_is_drawn_between_its_two_ticks),
        cmocka_unit_test(a_walker_faces_the_way_that_it_goes_also_after_a_seek),
        cmocka_unit_test(a_stomped_enemy_lingers_and_goes_and_a_rewind_or_respawn_brings_it_back),
        cmocka_unit_test(each_channel_has_its_own_picture_on_keys_switches_and_doors),
        cmocka_unit_test(light_channels_differ_in_the_shape_of_their_dark_ink),
        cmocka_unit_test(a_door_opens_over_time_but_at_once_after_a_seek_or_an_edit),
        cmocka_unit_test(a_timed_switchs_bar_drains_and_goes),
        cmocka_unit_test(a_refill_leaves_its_outline_until_it_returns),
        cmocka_unit_test(a_broken_block_leaves_debris_and_then_nothing_at_any_zoom),
        cmocka_unit_test(a_keys_sparks_have_its_channels_colour),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
