/* The character's poses, and the effects that the core's events set off. */
#include "view/rig.h"

static const cy_frame_input hold_dash = {CY_ONE, 0, CY_BUTTON_DASH};

static animation shown(const rig *r)
{
    return r->playback.actor.figure.pose.row;
}

static bool comes_to(rig *r, cy_frame_input input, animation wanted)
{
    for (int tick = 0; tick < 3 * CY_TICK_RATE && shown(r) != wanted; tick++) {
        rig_step(r, input, 1);
    }
    return shown(r) == wanted;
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
        if (!comes_to(&r, script[i].input, script[i].wanted)) {
            fail_msg("step %d shows animation %d", i, shown(&r));
        }
    }
    rig_close(&r);
}

TEST(climbing_moves_have_their_own_animations)
{
    rig r;
    open_with_every_move(&r, ";{6}.#;{8}P#;##");
    assert_true(comes_to(&r, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, ANIMATION_WALL_SLIDE));
    const cy_frame_input climb = {CY_ONE, -CY_ONE, CY_BUTTON_GRAB};
    assert_true(comes_to(&r, climb, ANIMATION_WALL_CLIMB));
    assert_true(comes_to(&r, climb, ANIMATION_LEDGE_CLIMB));
    rig_close(&r);

    open_with_every_move(&r, ";P#;.#;{8}##");
    assert_true(comes_to(&r, hold_right, ANIMATION_LEDGE_HANG));
    rig_close(&r);

    open_with_every_move(&r, "H;{5}P;#");
    assert_true(comes_to(&r, (cy_frame_input){.y = -CY_ONE}, ANIMATION_LADDER));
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
        const vec2 feet = r.playback.actor.figure.feet;
        assert_near(feet.y, hill_surface(feet.x), 0.001);
    }
    assert_true(r.state.player.position.x > 11 * CY_ONE);
    rig_close(&r);
}

TEST(the_feet_do_not_sink_at_the_edge_of_a_step)
{
    rig r;
    rig_open(&r, ";{3}P;#;###", NULL, 0);
    cy_state_place(&r.state, r.level.world, &r.tuning, (cy_vec){FIXED(1.3), 4 * CY_ONE});
    rig_step(&r, hold_nothing, 5);
    assert_near(r.playback.actor.figure.feet.y, 4, 0);
    rig_close(&r);
}

TEST(the_sprite_follows_the_size_of_the_body)
{
    const pose_memory memory = {0};
    player body = {.half_width = FIXED(0.39), .height = FIXED(1.2), .facing = 1};
    assert_near(figure_of(NULL, &body, &memory).scale.x, 1, 0);
    assert_near(figure_of(NULL, &body, &memory).scale.y, 1, 0);
    body = (player){.half_width = FIXED(0.75), .height = FIXED(2.5), .facing = 1};
    assert_near(figure_of(NULL, &body, &memory).scale.x, 2, 0.001);
    assert_near(figure_of(NULL, &body, &memory).scale.y, 2, 0.001);
}

static int dust_from_landing(const char *rows)
{
    rig r;
    rig_open(&r, rows, NULL, 0);
    rig_step_until(&r, hold_nothing, CY_EVENT_LAND);
    const particles *all = &r.playback.effects.particles;
    const int count = particles_count(all);
    assert_memory_equal(&all->pool[0].colour, &r.playback.swatches[SWATCH_DUST], sizeof(SDL_Color));
    assert_true(r.playback.actor.figure.scale.y < 1);
    rig_close(&r);
    return count;
}

TEST(a_harder_landing_raises_more_dust_in_the_grounds_colour)
{
    assert_true(dust_from_landing("P;{20}#") >= 2 * dust_from_landing("P;;#"));
}

typedef struct sightings {
    bool seen[TUNE_COUNT];
} sightings;

/* Runs, dashes and dies with only one effect switched on, or none. */
static sightings play_with_only(tuning_key effect)
{
    sightings found = {{false}};
    rig r;
    open_with_every_move(&r, ";{4}P.{20}^;#{30}");
    for (int key = TUNE_EFFECTS_SQUASH; key <= TUNE_EFFECTS_TRANSITION; key++) {
        rig_set(&r, (tuning_key)key, key == (int)effect);
    }
    for (int tick = 0; tick < 3 * CY_TICK_RATE; tick++) {
        rig_step(&r, tick == 40 ? hold_dash : hold_right, 1);
        const playback *p = &r.playback;
        const bool any_particles = particles_count(&p->effects.particles) > 0;
        found.seen[TUNE_EFFECTS_SQUASH] |= p->actor.figure.scale.y != 1;
        found.seen[TUNE_EFFECTS_LEAN] |= p->actor.figure.lean != 0;
        found.seen[TUNE_EFFECTS_DUST] |= any_particles && tick < 40;
        found.seen[TUNE_EFFECTS_TRAIL] |= p->actor.trail[0].strength > 0;
        found.seen[TUNE_EFFECTS_BURST] |= any_particles && r.state.dead_ticks == 45;
        found.seen[TUNE_EFFECTS_SHAKE] |= effects_shake(&p->effects).y != 0;
        found.seen[TUNE_EFFECTS_TRANSITION] |= p->newer.wipe > 0;
    }
    assert_true(r.state.deaths > 0);
    rig_close(&r);
    return found;
}

TEST(each_effect_answers_to_its_own_slider)
{
    for (int on = TUNE_EFFECTS_SQUASH; on <= TUNE_EFFECTS_TRANSITION; on++) {
        const sightings found = play_with_only((tuning_key)on);
        for (int key = TUNE_EFFECTS_SQUASH; key <= TUNE_EFFECTS_TRANSITION; key++) {
            if (found.seen[key] != (key == on)) {
                fail_msg("with only %s on, %s is wrong", tuning_describe((tuning_key)on)->key,
                         tuning_describe((tuning_key)key)->key);
            }
        }
    }
}

TEST(reduced_motion_has_no_shake_or_wipe)
{
    rig r;
    rig_open(&r, ";{4}P..^;####", NULL, 0);
    r.playback.reduced_motion = true;
    playback_start(&r.playback, &r.tuning, &r.state);
    const vec2 corner = playback_viewport(&r.playback, 1).corner;
    while (r.state.deaths < 2) {
        assert_near(r.playback.newer.wipe, 0, 0);
        assert_near(playback_viewport(&r.playback, 1).corner.y, corner.y, 0);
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
    assert_near(playback_feet(&r.playback, 1).y, 15.5, 0);
    assert_int_equal(shown(&r), ANIMATION_GOAL);
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_in_the_open_have_their_own_animations),
        cmocka_unit_test(climbing_moves_have_their_own_animations),
        cmocka_unit_test(the_feet_meet_the_surface_all_over_a_hill),
        cmocka_unit_test(the_feet_do_not_sink_at_the_edge_of_a_step),
        cmocka_unit_test(the_sprite_follows_the_size_of_the_body),
        cmocka_unit_test(a_harder_landing_raises_more_dust_in_the_grounds_colour),
        cmocka_unit_test(each_effect_answers_to_its_own_slider),
        cmocka_unit_test(reduced_motion_has_no_shake_or_wipe),
        cmocka_unit_test(a_goal_reached_in_the_air_ends_on_the_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
