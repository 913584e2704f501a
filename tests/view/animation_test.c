/* The character's poses, and the effects that the core's events set off. */
#include "view/cell_art.h"
#include "view/rig.h"
#include "view/screen.h"

static const cy_frame_input hold_dash = {CY_ONE, 0, CY_BUTTON_DASH};

static animation current_animation(const rig *r)
{
    return rig_sprite(r).pose.row;
}

static bool reaches_animation(rig *r, cy_frame_input input, animation wanted)
{
    for (int tick = 0; tick < 3 * CY_TICK_RATE && current_animation(r) != wanted; tick++) {
        rig_step(r, input, 1);
    }
    return current_animation(r) == wanted;
}

static void open_with_every_move(rig *r, const char *rows)
{
    rig_open(r, rows, NULL, 0);
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    rig_set(r, TUNE_DASH_COUNT, 1);
    rig_set(r, TUNE_WALL_SLIDE_SPEED, 4);
    rig_set(r, TUNE_WALL_CLIMB_SPEED, 4);
    rig_set(r, TUNE_LEDGE_GRAB_REACH, 0.4);
}

TEST(moves_in_the_open_have_their_own_animations)
{
    const struct {
        cy_frame_input input;
        animation wanted;
    } script[] = {{hold_nothing, ANIMATION_IDLE},
                  {hold_jump, ANIMATION_RISE},
                  {hold_jump, ANIMATION_APEX},
                  {hold_nothing, ANIMATION_FALL},
                  {hold_nothing, ANIMATION_LAND},
                  {hold_jump, ANIMATION_APEX},
                  {hold_nothing, ANIMATION_FALL},
                  {hold_jump, ANIMATION_AIR_JUMP},
                  {{.y = CY_ONE}, ANIMATION_FAST_FALL},
                  {{.y = CY_ONE}, ANIMATION_CROUCH},
                  {{CY_ONE, CY_ONE, 0}, ANIMATION_CRAWL},
                  {hold_right, ANIMATION_RUN},
                  {hold_dash, ANIMATION_DASH},
                  {hold_right, ANIMATION_RUN},
                  {hold_left, ANIMATION_SKID},
                  {hold_right, ANIMATION_RUN},
                  {{CY_ONE, CY_ONE, 0}, ANIMATION_SLIDE},
                  {hold_right, ANIMATION_GOAL}};
    rig r;
    open_with_every_move(&r, ";{20}P.{25}G;#{30}");
    for (int i = 0; i < COUNT_OF(script); i++) {
        if (!reaches_animation(&r, script[i].input, script[i].wanted)) {
            fail_msg("step %d shows animation %d", i, current_animation(&r));
        }
    }
    rig_close(&r);
}

TEST(climbing_moves_have_their_own_animations)
{
    rig r;
    open_with_every_move(&r, ";{6}.#;{8}P#;##");
    assert_true(
        reaches_animation(&r, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, ANIMATION_WALL_SLIDE));
    const cy_frame_input climb = {CY_ONE, -CY_ONE, CY_BUTTON_GRAB};
    assert_true(reaches_animation(&r, climb, ANIMATION_WALL_CLIMB));
    assert_true(reaches_animation(&r, climb, ANIMATION_LEDGE_CLIMB));
    rig_close(&r);

    open_with_every_move(&r, ";P#;.#;{8}##");
    assert_true(reaches_animation(&r, hold_right, ANIMATION_LEDGE_HANG));
    rig_close(&r);

    open_with_every_move(&r, "H;{5}P;#");
    assert_true(reaches_animation(&r, (cy_frame_input){.y = -CY_ONE}, ANIMATION_LADDER));
    rig_close(&r);
}

/* The hill's surface is at these heights at each whole column. */
static double hill_surface(double x)
{
    static const double rows[] = {5, 5, 5, 4, 3.5, 3, 3, 3.5, 4, 5, 5, 5, 5};
    const int column = (int)x;
    return rows[column] + (rows[column + 1] - rows[column]) * (x - column);
}

TEST(the_feet_meet_the_surface_all_over_a_hill)
{
    rig r;
    rig_open(&r, ";{3}...12#34;P./#####L;#{12}", NULL, 0);
    rig_set(&r, TUNE_WALK_MAX_SPEED, 4);
    for (int tick = 0; tick < 4 * CY_TICK_RATE; tick++) {
        rig_step(&r, hold_right, 1);
        const vec2 feet = rig_sprite(&r).feet;
        assert_near(feet.y, hill_surface(feet.x), 0.5 / TILE_PIXELS);
    }
    assert_true(state_feet(&r.state).x > 11 * CY_ONE);
    rig_close(&r);
}

TEST(the_feet_do_not_sink_at_the_edge_of_a_step)
{
    rig r;
    rig_open(&r, ";{3}P;#;###", NULL, 0);
    cy_state_place(&r.state, r.lvl.world, &r.tuning, (cy_vec){FIXED(1.3), 4 * CY_ONE});
    rig_step(&r, hold_nothing, 5);
    assert_near(rig_sprite(&r).feet.y, 4, 0);
    rig_close(&r);
}

static vec2 sprite_scale_for(double width, double height)
{
    rig r;
    rig_open(&r, ";{4}..P..;#####", NULL, 0);
    rig_set(&r, TUNE_BODY_WIDTH, width);
    rig_set(&r, TUNE_BODY_HEIGHT, height);
    rig_step(&r, hold_nothing, CY_TICK_RATE);
    const vec2 scale = rig_sprite(&r).scale;
    rig_close(&r);
    return scale;
}

TEST(the_sprite_is_scaled_only_for_a_body_far_from_the_arts_size)
{
    assert_near(sprite_scale_for(0.78, 1.2).x, 1, 0);
    assert_near(sprite_scale_for(0.78, 1.2).y, 1, 0);
    assert_near(sprite_scale_for(1.5, 2.5).x, 2, 0.001);
    assert_near(sprite_scale_for(1.5, 2.5).y, 2, 0.001);
}

/* The pixels that have the colour of ice's dust, shortly after a landing. */
static int frost_after_landing(const char *rows)
{
    rig r;
    rig_open(&r, rows, NULL, 0);
    rig_show(&r, screen_scene());
    rig_step_until(&r, hold_nothing, CY_EVENT_LAND);
    assert_true(rig_sprite(&r).scale.y < 1);
    rig_step(&r, hold_nothing, 15);
    scene_draw(r.scene, 1);
    const int with_dust = screen_count(*cell_art_of(CY_CELL_ICE)->dust);
    rig_show(&r, screen_scene());
    scene_draw(r.scene, 1);
    rig_close(&r);
    return with_dust - screen_count(*cell_art_of(CY_CELL_ICE)->dust);
}

TEST(a_harder_landing_raises_more_dust_in_the_grounds_colour)
{
    const int soft = frost_after_landing("...P;;~{7}");
    assert_true(soft > 0);
    assert_true(frost_after_landing("...P;.;{19}~{7}") >= 2 * soft);
    assert_int_equal(frost_after_landing("...P;.;{19}#{7}"), 0);
}

/* What was seen during a run, a dash and a death. */
typedef struct observed {
    bool squash, lean, shake, wipe;
    uint64_t running, dashing, dead; /* hashes of the picture */
} observed;

static uint64_t picture_of(const rig *r)
{
    scene_draw(r->scene, 1);
    return screen_hash(SCREEN_AREA);
}

/* TUNE_COUNT switches every effect off. */
static observed play_with_only(tuning_key effect)
{
    observed seen = {0};
    rig r;
    open_with_every_move(&r, ";{4}P.{20}^;#{30}");
    rig_show(&r, screen_scene());
    for (int key = TUNE_EFFECTS_SQUASH; key <= TUNE_EFFECTS_TRANSITION; key++) {
        rig_set(&r, (tuning_key)key, key == (int)effect);
    }
    const double resting_y = rig_camera(&r).y;
    for (int tick = 0; tick < 3 * CY_TICK_RATE; tick++) {
        rig_step(&r, tick == 40 ? hold_dash : hold_right, 1);
        seen.squash |= rig_sprite(&r).scale.y != 1;
        seen.lean |= rig_sprite(&r).lean != 0;
        seen.shake |= rig_camera(&r).y != resting_y;
        seen.wipe |= scene_state_wipe(&r.shown, 1) > 0;
        if (tick == 39 || tick == 55) {
            *(tick == 39 ? &seen.running : &seen.dashing) = picture_of(&r);
        } else if (state_status(&r.state).dead_ticks == 45) {
            seen.dead = picture_of(&r);
        }
    }
    assert_true(state_status(&r.state).deaths > 0);
    rig_close(&r);
    return seen;
}

TEST(squash_lean_shake_and_the_wipe_each_follow_their_own_slider)
{
    for (int on = TUNE_EFFECTS_SQUASH; on <= TUNE_EFFECTS_TRANSITION; on++) {
        const observed seen = play_with_only((tuning_key)on);
        assert_int_equal(seen.squash, on == TUNE_EFFECTS_SQUASH);
        assert_int_equal(seen.lean, on == TUNE_EFFECTS_LEAN);
        assert_int_equal(seen.shake, on == TUNE_EFFECTS_SHAKE);
        assert_int_equal(seen.wipe, on == TUNE_EFFECTS_TRANSITION);
    }
}

TEST(dust_trails_and_bursts_each_follow_their_own_slider)
{
    const tuning_key keys[] = {TUNE_EFFECTS_DUST, TUNE_EFFECTS_TRAIL, TUNE_EFFECTS_BURST};
    const observed none = play_with_only(TUNE_COUNT);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const observed seen = play_with_only(keys[i]);
        assert_int_equal(seen.running != none.running, keys[i] == TUNE_EFFECTS_DUST);
        assert_int_equal(seen.dashing != none.dashing, keys[i] != TUNE_EFFECTS_BURST);
        assert_int_equal(seen.dead != none.dead, keys[i] == TUNE_EFFECTS_BURST);
    }
}

TEST(reduced_motion_has_no_shake_or_wipe)
{
    rig r;
    rig_open(&r, ";{4}P..^;####", NULL, 0);
    r.shown = (scene_state){.world = r.lvl.world, .reduced_motion = true};
    scene_state_start(&r.shown, &r.tuning, &r.state);
    const vec2 corner = rig_camera(&r);
    while (state_status(&r.state).deaths < 2) {
        assert_near(scene_state_wipe(&r.shown, 1), 0, 0);
        assert_near(rig_camera(&r).y, corner.y, 0);
        rig_step(&r, hold_right, 1);
    }
    rig_close(&r);
}

TEST(a_goal_reached_in_the_air_ends_on_the_ground)
{
    rig r;
    rig_open(&r, "P;;G;;{12}/", NULL, 0);
    rig_step_until(&r, hold_nothing, CY_EVENT_GOAL);
    rig_step(&r, hold_nothing, CY_TICK_RATE);
    assert_near(scene_state_player(&r.shown, 1).feet.y, 15.5, 0);
    assert_int_equal(current_animation(&r), ANIMATION_GOAL);
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_in_the_open_have_their_own_animations),
        cmocka_unit_test(climbing_moves_have_their_own_animations),
        cmocka_unit_test(the_feet_meet_the_surface_all_over_a_hill),
        cmocka_unit_test(the_feet_do_not_sink_at_the_edge_of_a_step),
        cmocka_unit_test(the_sprite_is_scaled_only_for_a_body_far_from_the_arts_size),
        cmocka_unit_test(a_harder_landing_raises_more_dust_in_the_grounds_colour),
        cmocka_unit_test(squash_lean_shake_and_the_wipe_each_follow_their_own_slider),
        cmocka_unit_test(dust_trails_and_bursts_each_follow_their_own_slider),
        cmocka_unit_test(reduced_motion_has_no_shake_or_wipe),
        cmocka_unit_test(a_goal_reached_in_the_air_ends_on_the_ground),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
