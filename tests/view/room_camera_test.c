/* The camera in rooms. The screen is 40 by 22.5 tiles. */
#include "view/rig.h"
#include "view/screen.h"

static const char hall[] = ";{49}.{55}P;#{300};{9}#{300}"; /* the floor's top is row 50 */

/* A screen, a small room and a long one in a row. Beyond column 220 there is none. */
static void open_rooms(rig *r)
{
    const cy_entity rooms[] = {rig_object(CY_ENTITY_ROOM, 20, 30, 40, 23),
                               rig_object(CY_ENTITY_ROOM, 60, 40, 20, 12),
                               rig_object(CY_ENTITY_ROOM, 80, 30, 140, 23)};
    rig_open(r, hall, rooms, COUNT_OF(rooms));
}

static const vec2 first_corner = {20, 30.25};
static const vec2 second_corner = {50, 34.75};

static void assert_camera(const rig *r, vec2 corner)
{
    assert_near(rig_camera(r).x, corner.x, 0);
    assert_near(rig_camera(r).y, corner.y, 0);
}

static void seek_to(rig *r, int32_t column)
{
    cy_state_place(&r->state, r->lvl.world, &r->tuning, level_feet_in_cell(column, 49));
    scene_state_cut(&r->shown, &r->tuning, &r->state);
}

TEST(a_room_that_fits_the_screen_is_centred_and_never_scrolls)
{
    const cy_frame_input inputs[] = {hold_left, hold_jump, hold_nothing, {.y = CY_ONE}};
    rig r;
    open_rooms(&r);
    rig_set(&r, TUNE_EFFECTS_SHAKE, 0);
    for (int tick = 0; tick < 8 * CY_TICK_RATE; tick++) {
        assert_camera(&r, first_corner);
        rig_step(&r, inputs[tick / (2 * CY_TICK_RATE)], 1);
    }
    rig_close(&r);
}

TEST(the_camera_slides_to_the_next_room_with_the_player_in_view)
{
    rig r;
    open_rooms(&r);
    rig_step_until(&r, hold_right, CY_EVENT_ROOM);
    assert_camera(&r, first_corner);
    for (int tick = 0; tick < CY_TICK_RATE / 2; tick++) {
        const double before = rig_camera(&r).x;
        rig_step(&r, hold_right, 1);
        const double step = rig_camera(&r).x - before;
        assert_true(step >= 0 && step < 1);
        assert_near(scene_state_viewport(&r.shown, 0.5).corner.x, before + step / 2, 1e-9);
        assert_in_range(rig_pixel(&r, rig_sprite(&r).feet, 1).x, 0, CANVAS_WIDTH + TILE_PIXELS / 2);
    }
    assert_camera(&r, second_corner);
    rig_close(&r);
}

TEST(turning_back_during_a_slide_does_not_jump)
{
    rig r;
    open_rooms(&r);
    rig_step_until(&r, hold_right, CY_EVENT_ROOM);
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        const double before = rig_camera(&r).x;
        rig_step(&r, hold_left, 1);
        assert_near(rig_camera(&r).x, before, 1);
    }
    assert_camera(&r, first_corner);
    rig_close(&r);
}

TEST(a_long_room_scrolls_between_its_ends_and_beyond_it_the_camera_is_free)
{
    rig r;
    open_rooms(&r);
    seek_to(&r, 81);
    assert_camera(&r, (vec2){80, first_corner.y});
    while (state_room(&r.state) != NO_ENTITY) {
        assert_true(rig_camera(&r).x <= 180);
        rig_step(&r, hold_right, 1);
    }
    assert_near(rig_camera(&r).x, 180, 0);

    rig plain;
    rig_open(&plain, hall, NULL, 0);
    seek_to(&plain, 210);
    while (state_feet(&plain.state).x < state_feet(&r.state).x) {
        rig_step(&plain, hold_right, 1);
    }
    rig_step(&r, hold_right, 3 * CY_TICK_RATE);
    rig_step(&plain, hold_right, 3 * CY_TICK_RATE);
    assert_near(rig_camera(&r).x, rig_camera(&plain).x, 0.1);
    assert_near(rig_camera(&r).y, rig_camera(&plain).y, 0);
    rig_close(&plain);
    rig_close(&r);
}

TEST(a_seek_a_respawn_and_reduced_motion_cut_to_the_room)
{
    rig r;
    open_rooms(&r);
    seek_to(&r, 70);
    assert_camera(&r, second_corner);
    rig_step_until(&r, (cy_frame_input){.buttons = CY_BUTTON_RETRY}, CY_EVENT_RESPAWN);
    assert_camera(&r, first_corner);

    rig_step_until(&r, hold_right, CY_EVENT_ROOM);
    rig_step(&r, hold_right, 10);
    scene_state_cut(&r.shown, &r.tuning, &r.state);
    assert_camera(&r, second_corner);

    r.shown.reduced_motion = true;
    rig_step_until(&r, hold_left, CY_EVENT_ROOM);
    assert_near(scene_state_viewport(&r.shown, 0).corner.x, first_corner.x, 0);
    rig_close(&r);
}

TEST(an_edit_to_the_room_shows_without_another_tick)
{
    const cy_entity moved = rig_object(CY_ENTITY_ROOM, 30, 32, 30, 20);
    rig r;
    rig edited;
    open_rooms(&r);
    rig_open(&edited, hall, &moved, 1);
    cy_state_transfer(&r.state, r.lvl.world, edited.lvl.world, &r.tuning);
    r.shown.world = edited.lvl.world;
    scene_state_follow_edit(&r.shown, &r.tuning, &r.state);
    assert_camera(&r, (vec2){25, 30.75});
    assert_near(scene_state_viewport(&r.shown, 0).corner.x, 25, 0);
    rig_close(&edited);
    rig_close(&r);
}

TEST(only_what_is_beyond_the_room_is_dimmed)
{
    rig r;
    open_rooms(&r);
    seek_to(&r, 70);
    rig_show(&r, screen_scene());
    const viewport view = scene_draw(r.scene, 1);
    const vec2 inside = {60.5, 51.5};
    const vec2 outside[] = {{59.5, 51.5}, {80.5, 51.5}, {70.5, 52.5}};
    Uint32 dimmed[COUNT_OF(outside)];
    for (int i = 0; i < COUNT_OF(outside); i++) {
        dimmed[i] = screen_colour(&view, outside[i]);
    }
    const Uint32 lit = screen_colour(&view, inside);
    scene_draw_through(r.scene, &view, 1);
    assert_int_equal(screen_colour(&view, inside), lit);
    for (int i = 0; i < COUNT_OF(outside); i++) {
        assert_true(dimmed[i] < screen_colour(&view, outside[i]));
    }
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_room_that_fits_the_screen_is_centred_and_never_scrolls),
        cmocka_unit_test(the_camera_slides_to_the_next_room_with_the_player_in_view),
        cmocka_unit_test(turning_back_during_a_slide_does_not_jump),
        cmocka_unit_test(a_long_room_scrolls_between_its_ends_and_beyond_it_the_camera_is_free),
        cmocka_unit_test(a_seek_a_respawn_and_reduced_motion_cut_to_the_room),
        cmocka_unit_test(an_edit_to_the_room_shows_without_another_tick),
        cmocka_unit_test(only_what_is_beyond_the_room_is_dimmed),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
