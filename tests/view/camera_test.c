/* The camera, and the interpolation and rounding that it shares with all that moves. */
#include <math.h>

#include "view/object_art.h"
#include "view/rig.h"

static const char long_floor[] = ";{29}.{100}P;#{400}";
static const double frame_rates[] = {59.94, 60, 75, 144, 240};

/* Steps the run as a game loop would, and returns how far the next tick has come. */
static double advance_frame(rig *r, cy_frame_input input, double alpha, double frame_rate)
{
    double ticks;
    alpha = modf(alpha + CY_TICK_RATE / frame_rate, &ticks);
    rig_step(r, input, (int)ticks);
    return alpha;
}

static SDL_Point player_pixel(const rig *r, double alpha)
{
    return rig_pixel(r, scene_state_player(&r->shown, alpha).feet, alpha);
}

static void run_steadily(double frame_rate, int direction)
{
    const cy_frame_input input = direction > 0 ? hold_right : hold_left;
    rig r;
    rig_open(&r, long_floor, NULL, 0);
    rig_step(&r, input, 3 * CY_TICK_RATE);
    const double pace =
        fixed_to_double(cy_state_body(&r.state).velocity.x) * TILE_PIXELS / frame_rate;
    const SDL_Point start = player_pixel(&r, 0);
    int ground = rig_pixel(&r, (vec2){0, 0}, 0).x;
    double alpha = 0;
    assert_true(pace * direction > 0.5);
    for (int frame = 0; frame < 2 * frame_rate; frame++) {
        alpha = advance_frame(&r, input, alpha, frame_rate);
        assert_int_equal(player_pixel(&r, alpha).x, start.x);
        assert_int_equal(player_pixel(&r, alpha).y, start.y);
        const int now = rig_pixel(&r, (vec2){0, 0}, alpha).x;
        assert_near(ground - now, pace, 1);
        ground = now;
    }
    rig_close(&r);
}

TEST(a_steady_run_has_no_judder_at_any_frame_rate)
{
    for (int i = 0; i < COUNT_OF(frame_rates); i++) {
        run_steadily(frame_rates[i], 1);
        run_steadily(frame_rates[i], -1);
    }
}

TEST(the_level_never_scrolls_backwards_from_start_to_stop)
{
    for (int i = 0; i < COUNT_OF(frame_rates); i++) {
        rig r;
        rig_open(&r, long_floor, NULL, 0);
        const int start = rig_pixel(&r, (vec2){0, 0}, 0).x;
        int ground = start;
        double alpha = 0;
        for (int frame = 0; frame < 3 * frame_rates[i]; frame++) {
            alpha = advance_frame(&r, frame < frame_rates[i] ? hold_right : hold_nothing, alpha,
                                  frame_rates[i]);
            const int now = rig_pixel(&r, (vec2){0, 0}, alpha).x;
            assert_true(now <= ground);
            ground = now;
        }
        assert_true(ground < start - 5 * TILE_PIXELS);
        rig_close(&r);
    }
}

TEST(a_standing_player_does_not_jitter_while_the_camera_settles)
{
    rig r;
    rig_open(&r, long_floor, NULL, 0);
    rig_set(&r, TUNE_CAMERA_SMOOTHING, 1);
    rig_step(&r, hold_right, 101);
    rig_step(&r, hold_nothing, 40);
    const SDL_Point ground = rig_pixel(&r, (vec2){0, 0}, 0);
    const int offset = player_pixel(&r, 0).x - ground.x;
    double alpha = 0;
    for (int frame = 0; frame < 200; frame++) {
        alpha = advance_frame(&r, hold_nothing, alpha, 144);
        assert_int_equal(player_pixel(&r, alpha).x - rig_pixel(&r, (vec2){0, 0}, alpha).x, offset);
    }
    assert_true(rig_pixel(&r, (vec2){0, 0}, alpha).x < ground.x - 10);
    rig_close(&r);
}

TEST(a_rider_does_not_jitter_against_its_platform)
{
    const cy_vec end = {90 * CY_ONE, 11 * CY_ONE};
    const cy_entity lift = {.position = {FIXED(49.3), 30 * CY_ONE},
                            .size = {3 * CY_ONE, CY_ONE},
                            .path = &end,
                            .path_count = 1,
                            .speed = FIXED(7.3)};
    for (int i = 0; i < COUNT_OF(frame_rates); i++) {
        rig r;
        rig_open(&r, ";{29}.{50}P;{9}#{200}", &lift, 1);
        rig_step(&r, hold_nothing, 10);
        double alpha = 0;
        SDL_Point first = {0};
        for (int frame = 0; frame < 8 * frame_rates[i]; frame++) {
            alpha = advance_frame(&r, hold_nothing, alpha, frame_rates[i]);
            const frame_time when = scene_state_time(&r.shown, alpha);
            const SDL_Point platform = rig_pixel(&r, object_position(r.lvl.world, 0, when), alpha);
            const SDL_Point feet = player_pixel(&r, alpha);
            first = frame == 0 ? (SDL_Point){feet.x - platform.x, 0} : first;
            assert_int_equal(feet.x - platform.x, first.x);
            assert_int_equal(feet.y, platform.y);
        }
        rig_close(&r);
    }
}

TEST(a_respawn_puts_the_camera_and_the_sprite_back_at_once)
{
    rig r;
    rig_open(&r, ";{29}.{50}P.{30}^;#{200}", NULL, 0);
    const viewport fresh = scene_state_viewport(&r.shown, 1);
    const vec2 spawn = scene_state_player(&r.shown, 1).feet;
    rig_step_until(&r, hold_right, CY_EVENT_DEATH);
    assert_true(rig_camera(&r).x > fresh.corner.x + 20);
    rig_step_until(&r, hold_nothing, CY_EVENT_RESPAWN);
    for (int frame = 0; frame < 30; frame++) {
        const double alpha = frame % 3 / 2.0;
        assert_near(scene_state_viewport(&r.shown, alpha).corner.x, fresh.corner.x, 0);
        assert_near(scene_state_viewport(&r.shown, alpha).corner.y, fresh.corner.y, 0);
        assert_near(scene_state_player(&r.shown, alpha).feet.x, spawn.x, 0);
        assert_near(scene_state_player(&r.shown, alpha).feet.y, spawn.y, 0);
        rig_step(&r, hold_nothing, frame % 3 / 2);
    }
    rig_close(&r);
}

TEST(scrubbing_back_through_a_run_never_jerks_the_camera)
{
    rig r;
    rig_open(&r, long_floor, NULL, 0);
    cy_state past[200];
    for (int i = 0; i < COUNT_OF(past); i++) {
        rig_step(&r, i < 120 ? hold_right : hold_left, 1);
        past[i] = r.state;
    }
    for (int i = COUNT_OF(past) - 1; i >= 0; i--) {
        const double before = rig_camera(&r).x;
        scene_state_cut(&r.shown, &r.tuning, &past[i]);
        assert_near(scene_state_viewport(&r.shown, 0).corner.x, before, 0.25);
        assert_near(player_pixel(&r, 0).x, CANVAS_WIDTH / 2.0, 6 * TILE_PIXELS);
    }
    rig_close(&r);
}

TEST(moving_inside_the_dead_zone_leaves_the_camera_still)
{
    rig r;
    rig_open(&r, ";{29}.{100}P;#{200};{30}", NULL, 0);
    rig_set(&r, TUNE_CAMERA_DEAD_ZONE_WIDTH, 8);
    rig_set(&r, TUNE_CAMERA_DEAD_ZONE_HEIGHT, 12);
    const vec2 start = rig_camera(&r);
    rig_step(&r, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, 30);
    assert_true(state_feet(&r.state).x > 101 * CY_ONE);
    assert_near(rig_camera(&r).x, start.x, 0);
    assert_near(rig_camera(&r).y, start.y, 0);
    rig_step(&r, hold_right, 60);
    assert_true(rig_camera(&r).x > start.x + 1);
    rig_close(&r);
}

TEST(the_camera_rests_at_one_height_over_any_ground_and_is_still_through_a_jump)
{
    rig r;
    rig_open(&r, ";{29}.{50}P;.{50}#;{12};#{200};{30}", NULL, 0);
    const int rest = player_pixel(&r, 1).y;
    assert_true(rest > CANVAS_HEIGHT / 2);
    cy_state_place(&r.state, r.lvl.world, &r.tuning, (cy_vec){53 * CY_ONE, 30 * CY_ONE});
    rig_step(&r, hold_nothing, 3 * CY_TICK_RATE);
    assert_int_equal(player_pixel(&r, 1).y, rest);
    const double corner = rig_camera(&r).y;
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        rig_step(&r, hold_jump, 1);
        assert_near(rig_camera(&r).y, corner, 0);
    }
    rig_close(&r);
}

TEST(the_camera_looks_ahead_by_the_tuned_distance)
{
    for (int direction = -1; direction <= 1; direction += 2) {
        rig r;
        rig_open(&r, long_floor, NULL, 0);
        rig_set(&r, TUNE_CAMERA_DEAD_ZONE_WIDTH, 0);
        rig_set(&r, TUNE_CAMERA_SMOOTHING, 0);
        rig_set(&r, TUNE_CAMERA_LOOK_AHEAD, 5);
        rig_step(&r, direction > 0 ? hold_right : hold_left, 3 * CY_TICK_RATE);
        assert_int_equal(player_pixel(&r, 1).x, CANVAS_WIDTH / 2 - direction * 5 * TILE_PIXELS);
        rig_close(&r);
    }
}

TEST(the_camera_stays_inside_the_level_and_keeps_the_player_in_sight)
{
    rig r;
    rig_open(&r, ".{30}P;{90}#{60}", NULL, 0);
    rig_set(&r, TUNE_CAMERA_SMOOTHING, 1);
    for (int tick = 0; tick < 12 * CY_TICK_RATE; tick++) {
        rig_step(&r, tick < 4 * CY_TICK_RATE ? hold_left : hold_right, 1);
        const vec2 corner = rig_camera(&r);
        assert_true(corner.x >= 0 &&
                    corner.x <= r.lvl.world->width - (double)CANVAS_WIDTH / TILE_PIXELS);
        assert_true(corner.y >= 0 &&
                    corner.y <= r.lvl.world->height - (double)CANVAS_HEIGHT / TILE_PIXELS);
        assert_in_range(player_pixel(&r, 1).x, 0, CANVAS_WIDTH);
        assert_in_range(player_pixel(&r, 1).y, 0, CANVAS_HEIGHT);
    }
    rig_close(&r);
}

TEST(a_level_smaller_than_the_screen_is_centred_and_does_not_scroll)
{
    rig r;
    rig_open(&r, ";{3}P;#{20}", NULL, 0);
    for (int tick = 0; tick < 200; tick++) {
        rig_step(&r, hold_right, 1);
        assert_int_equal(rig_pixel(&r, (vec2){10, 5}, 1).x, CANVAS_WIDTH / 2);
        assert_int_equal(rig_pixel(&r, (vec2){10, 5}, 1).y, CANVAS_HEIGHT - 4 * TILE_PIXELS);
    }
    rig_close(&r);
}

static const char high_floor[] = ";{29}.{100}P;#{400};{30}#{400}";
static const cy_frame_input hold_up = {.y = -CY_ONE};
static const cy_frame_input hold_down = {.y = CY_ONE};

/* Returns how far the camera went down, after checking that it went one way and gently. */
static double glide(rig *r, cy_frame_input input, int ticks, int direction)
{
    const double start = rig_camera(r).y;
    for (int i = 0; i < ticks; i++) {
        const double before = rig_camera(r).y;
        rig_step(r, input, 1);
        assert_near((rig_camera(r).y - before) * direction, 0.15, 0.15 + 1e-9);
    }
    return rig_camera(r).y - start;
}

TEST(holding_up_or_down_looks_that_way_after_a_delay_and_letting_go_looks_back)
{
    for (int direction = -1; direction <= 1; direction += 2) {
        const cy_frame_input held = direction < 0 ? hold_up : hold_down;
        rig r;
        rig_open(&r, high_floor, NULL, 0);
        rig_set(&r, TUNE_CAMERA_SMOOTHING, 0);
        for (int press = 0; press < 3; press++) {
            assert_near(glide(&r, held, CY_TICK_RATE / 3, direction), 0, 0);
            rig_step(&r, hold_nothing, 1);
        }
        assert_near(glide(&r, held, 2 * CY_TICK_RATE, direction), 5 * direction, 0);
        assert_near(glide(&r, hold_nothing, CY_TICK_RATE / 2, -direction), -5 * direction, 0);
        rig_close(&r);
    }
}

TEST(a_run_a_crawl_and_a_sagging_stick_do_not_look)
{
    static const cy_frame_input inputs[] = {
        {.x = CY_ONE, .y = -CY_ONE}, {.x = -CY_ONE, .y = CY_ONE}, {.y = CY_ONE / 3}};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        rig r;
        rig_open(&r, high_floor, NULL, 0);
        assert_near(glide(&r, inputs[i], 2 * CY_TICK_RATE, 1), 0, 0);
        rig_close(&r);
    }
}

TEST(a_climb_does_not_look_even_where_a_ceiling_stops_it)
{
    rig r;
    rig_open(&r, ";{20}###;.H;{6}PH;###;{30}###", NULL, 0);
    for (int i = 0; i < CY_TICK_RATE && state_feet(&r.state).x < FIXED(1.3); i++) {
        rig_step(&r, hold_right, 1);
    }
    rig_step(&r, hold_up, 4 * CY_TICK_RATE);
    assert_int_equal(player_activity_of(state_player(&r.state)).mode, MODE_LADDER);
    assert_near(r.shown.current.camera.look, 0, 0);
    rig_close(&r);
}

TEST(looking_keeps_the_view_in_the_level_and_the_player_in_view)
{
    static const char *const levels[] = {high_floor, long_floor, ";;P;#{60};{40}#", ";P;#"};
    for (int i = 0; i < 2 * COUNT_OF(levels); i++) {
        rig r;
        rig_open(&r, levels[i / 2], NULL, 0);
        const double spare = r.lvl.world->height - (double)CANVAS_HEIGHT / TILE_PIXELS;
        const double start = rig_camera(&r).y;
        rig_step(&r, i % 2 == 0 ? hold_up : hold_down, 3 * CY_TICK_RATE);
        assert_in_range(player_pixel(&r, 1).y, 2 * TILE_PIXELS, CANVAS_HEIGHT - TILE_PIXELS);
        assert_near(rig_camera(&r).y, spare > 0 ? spare / 2 : start, fmax(spare / 2, 0));
        rig_close(&r);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_run_has_no_judder_at_any_frame_rate),
        cmocka_unit_test(the_level_never_scrolls_backwards_from_start_to_stop),
        cmocka_unit_test(a_standing_player_does_not_jitter_while_the_camera_settles),
        cmocka_unit_test(a_rider_does_not_jitter_against_its_platform),
        cmocka_unit_test(a_respawn_puts_the_camera_and_the_sprite_back_at_once),
        cmocka_unit_test(scrubbing_back_through_a_run_never_jerks_the_camera),
        cmocka_unit_test(moving_inside_the_dead_zone_leaves_the_camera_still),
        cmocka_unit_test(
            the_camera_rests_at_one_height_over_any_ground_and_is_still_through_a_jump),
        cmocka_unit_test(the_camera_looks_ahead_by_the_tuned_distance),
        cmocka_unit_test(the_camera_stays_inside_the_level_and_keeps_the_player_in_sight),
        cmocka_unit_test(a_level_smaller_than_the_screen_is_centred_and_does_not_scroll),
        cmocka_unit_test(holding_up_or_down_looks_that_way_after_a_delay_and_letting_go_looks_back),
        cmocka_unit_test(a_run_a_crawl_and_a_sagging_stick_do_not_look),
        cmocka_unit_test(a_climb_does_not_look_even_where_a_ceiling_stops_it),
        cmocka_unit_test(looking_keeps_the_view_in_the_level_and_the_player_in_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
