/* Walkers, flyers and saws. */
#include <math.h>

#include "rig.h"

static const char hall[] = "................;................;................;................;"
                           "................;................;................;................;"
                           "................;.P..............;################";

static cy_entity walker_at(double x, double y)
{
    cy_entity walker = entity_at(CY_ENTITY_WALKER, x, y, 1, 1);
    walker.speed = 3 * CY_ONE;
    return walker;
}

/* The enemy stands still on the hall's floor, from x 8 to 9. */
static void open_with_enemy(rig *r, cy_entity_kind kind, bool spiked)
{
    cy_entity enemy = entity_at(kind, 8, 9, 1, 1);
    enemy.spiked = spiked;
    rig_open_with(r, "default", hall, &enemy, 1);
}

static double enemy_x(const rig *r, uint32_t tick)
{
    const double x = fixed_to_double(cy_entity_position(r->world, 0, tick).x);
    return r->sign > 0 ? x : r->world->width - x - fixed_to_double(r->world->entities[0].size.x);
}

static double enemy_y(const rig *r, uint32_t tick)
{
    return fixed_to_double(cy_entity_position(r->world, 0, tick).y);
}

static void assert_patrols(const rig *r, double left, double right)
{
    double least = INFINITY;
    double most = -INFINITY;
    for (uint32_t tick = 0; tick < world_entity_period(r->world, 0); tick++) {
        least = fmin(least, enemy_x(r, tick));
        most = fmax(most, enemy_x(r, tick));
    }
    assert_exactly(least, left);
    assert_exactly(most, right);
}

RIG_TEST(a_walker_turns_at_walls_brinks_hazards_and_the_levels_edges)
{
    static const struct {
        const char *rows;
        double left, right;
    } cases[] = {
        {"P.........;..........;##########", 0, 9}, {"P.........;.#......#.;##########", 2, 7},
        {"P.........;..........;#.#####.##", 2, 6}, {"P.........;..^....*..;##########", 3, 6},
        {"P.........;.B.......%;#%B=~#H###", 2, 8}, {"P.........;oC.H.S=.G.;##########", 0, 9},
        {"P.........;..........;#^^####^^#", 3, 6}, {"P.........;..L....../;##########", 2, 9},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const cy_entity walker = walker_at(4, 1);
        rig_open_with(r, "default", cases[i].rows, &walker, 1);
        assert_patrols(r, cases[i].left, cases[i].right);
    }
}

RIG_TEST(a_walker_sets_off_its_way_at_its_speed_from_where_it_is_put)
{
    for (cy_side way = CY_SIDE_LEFT; way <= CY_SIDE_RIGHT; way++) {
        cy_entity walker = walker_at(8, 2);
        walker.direction = way;
        rig_open_with(r, "default", hall, &walker, 1);
        assert_exactly(enemy_x(r, 0), 8);
        assert_exactly(enemy_y(r, 0), 9);
        assert_near(enemy_x(r, CY_TICK_RATE), way == CY_SIDE_LEFT ? 5 : 11, 0.001);
    }
}

RIG_TEST(a_walker_keeps_its_middle_on_slopes)
{
    const cy_entity walker = walker_at(0, 1);
    rig_open_with(r, "default", "P.........;../#34....;##########", &walker, 1);
    assert_patrols(r, 0, 9);
    for (uint32_t tick = 0; tick < world_entity_period(r->world, 0); tick++) {
        const double middle = enemy_x(r, tick) + 0.5;
        const double height = fmax(fmin(fmin(middle - 2, 1), (6 - middle) / 2), 0);
        assert_near(enemy_y(r, tick) + 1, 2 - height, 0.001);
    }
}

RIG_TEST(a_walker_turns_at_doors_and_keeps_to_a_platform_that_stands_still)
{
    cy_entity entities[] = {walker_at(8, 9), entity_at(CY_ENTITY_DOOR, 4.5, 8, 1, 2),
                            entity_at(CY_ENTITY_PLATFORM, 7, 5, 4.25, 1)};
    rig_open_with(r, "default", hall, entities, 3);
    assert_patrols(r, 5.5, 15);
    entities[0] = walker_at(8, 2);
    rig_open_with(r, "default", hall, entities, 3);
    assert_patrols(r, 7, 10.25);
    assert_exactly(enemy_y(r, 0), 4);
}

RIG_TEST(a_tall_walker_turns_at_a_low_ceiling_and_one_with_no_floor_stands_still)
{
    cy_entity walker = walker_at(4, 0);
    walker.size.y = 2 * CY_ONE;
    rig_open_with(r, "default", ".......#..;P.........;##########", &walker, 1);
    assert_patrols(r, 0, 6);
    rig_open_with(r, "default", "..........;P.........;##......##", &walker, 1);
    assert_patrols(r, 4, 4);
}

RIG_TEST(walking_into_an_enemy_kills_only_past_the_inset)
{
    for (int i = 0; i < 4; i++) {
        open_with_enemy(r, i % 2 == 0 ? CY_ENTITY_WALKER : CY_ENTITY_FLYER, false);
        const double inset = i < 2 ? 0.25 : 0;
        rig_set(r, TUNE_ENEMY_INSET, inset);
        const double reach = fixed_to_double(rig_body(r).size.x) / 2;
        rig_place(r, 8 + inset - reach, 10);
        rig_run(r, 10, NONE);
        assert_true(rig_body(r).alive);
        rig_run(r, 1, RIGHT);
        assert_false(rig_body(r).alive);
    }
}

RIG_TEST(a_stomp_reaches_past_the_enemy_unless_the_assist_is_off)
{
    for (int i = 0; i < 3; i++) {
        open_with_enemy(r, CY_ENTITY_WALKER, false);
        rig_set(r, TUNE_STOMP_REACH, 0.25);
        rig_set(r, TUNE_ASSIST_TOUCH, i != 2);
        rig_place(r, 8 - fixed_to_double(rig_body(r).size.x) / 2 - (i == 1 ? 0.25 : 0.24), 5);
        rig_run_until(r, CY_EVENT_LAND, NONE);
        assert_int_equal(r->counts[CY_EVENT_STOMP], i == 0);
        assert_int_equal(rig_is_active(r, 0), i != 0);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
    }
}

RIG_TEST(no_fall_is_too_fast_to_stomp_the_smallest_enemy)
{
    for (int speed = 0; speed <= 250; speed += 10) {
        const cy_entity flyer = entity_at(CY_ENTITY_FLYER, 8, 7, 0.25, 0.25);
        rig_open_with(r, "default", hall, &flyer, 1);
        rig_set(r, TUNE_ASSIST_TOUCH, 0);
        rig_set(r, TUNE_GRAVITY_MAX_FALL_SPEED,
                fixed_to_double(tuning_describe(TUNE_GRAVITY_MAX_FALL_SPEED)->max));
        rig_place(r, 8, 2);
        rig_push(r, 0, speed);
        rig_run_until(r, CY_EVENT_STOMP, NONE);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
    }
}

RIG_TEST(spikes_and_saws_kill_from_above_and_a_flyer_from_below)
{
    static const cy_entity_kind kinds[] = {CY_ENTITY_WALKER, CY_ENTITY_FLYER, CY_ENTITY_SAW};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        open_with_enemy(r, kinds[i], true);
        rig_place(r, 8.5, 5);
        rig_run_until(r, CY_EVENT_DEATH, NONE);
        assert_int_equal(r->counts[CY_EVENT_STOMP], 0);
    }
    const cy_entity flyer = entity_at(CY_ENTITY_FLYER, 1, 6, 1, 1);
    rig_open_with(r, "default", hall, &flyer, 1);
    rig_run_until(r, CY_EVENT_DEATH, JUMP);
    assert_int_equal(r->counts[CY_EVENT_STOMP], 0);
}

RIG_TEST(a_saw_spares_the_corners_of_its_box)
{
    const cy_entity saw = entity_at(CY_ENTITY_SAW, 8, 5.2, 4, 4);
    rig_open_with(r, "default", hall, &saw, 1);
    rig_run_until(r, CY_EVENT_DEATH, RIGHT);
    assert_in_range(rig_x(r) * 100, 830, 950);
}

/* Drops onto the enemy, holding jump from and until so many ticks before the stomp. */
static double bounce_height(rig *r, int from, int until)
{
    rig_restart(r);
    rig_place(r, 8.5, 2);
    const int fall = rig_run_until(r, CY_EVENT_STOMP, NONE);
    rig_restart(r);
    rig_place(r, 8.5, 2);
    rig_run(r, fall - 1 - from, NONE);
    rig_run(r, from - int_max(until, -1), JUMP);
    rig_run(r, int_max(until + 1, 0), NONE);
    assert_true(rig_saw(r, CY_EVENT_STOMP));
    assert_int_equal(r->counts[CY_EVENT_AIR_JUMP], 0);
    const double start = rig_y(r);
    rig_forget(r);
    rig_run(r, int_max(-until - 1, 0), JUMP);
    rig_run(r, 60, NONE);
    return start - r->peak;
}

RIG_TEST(a_bounce_is_higher_with_jump_held_or_tapped_within_the_buffer)
{
    open_with_enemy(r, CY_ENTITY_WALKER, false);
    rig_set(r, TUNE_STOMP_BUFFER_TIME, 0.1);
    const double low = bounce_height(r, 0, 0);
    const double high = bounce_height(r, 20, -60);
    assert_true(low > 1 && high > 2 * low);
    assert_near(bounce_height(r, 11, 9), high, 0.3);
    assert_exactly(bounce_height(r, 12, 10), low);
    assert_true(bounce_height(r, 20, -5) < high - 1);
    rig_set(r, TUNE_ASSIST_BUFFER, 0);
    assert_exactly(bounce_height(r, 3, 1), low);
}

RIG_TEST(in_every_preset_a_bounce_clears_a_tile_and_holding_jump_never_lowers_it)
{
    open_with_enemy(r, CY_ENTITY_WALKER, false);
    for (int i = 0; tuning_preset_name(i) != NULL; i++) {
        assert_true(tuning_load_preset(&r->tuning, tuning_preset_name(i)));
        const double low = bounce_height(r, 0, 0);
        assert_true(low > 1);
        for (int held = 1; held < 30; held += 4) {
            assert_true(bounce_height(r, 20, -held) >= low);
        }
    }
}

RIG_TEST(a_press_just_before_a_stomp_is_not_spent_on_an_air_jump)
{
    open_with_enemy(r, CY_ENTITY_WALKER, false);
    const double tapped = bounce_height(r, 6, 3);
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    assert_exactly(bounce_height(r, 6, 3), tapped);
}

RIG_TEST(a_stomp_refills_and_a_death_brings_the_enemy_back)
{
    open_with_enemy(r, CY_ENTITY_FLYER, false);
    rig_place(r, 8.5, 3);
    rig_run(r, 1, DASH | DOWN);
    assert_int_equal(rig_timers(r).dashes_used, 1);
    rig_run_until(r, CY_EVENT_STOMP, NONE);
    assert_int_equal(rig_timers(r).dashes_used, 0);
    rig_run_until(r, CY_EVENT_LAND, NONE);
    assert_false(rig_is_active(r, 0));
    rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
    assert_true(rig_is_active(r, 0));
}

RIG_TEST(landing_between_two_enemies_does_not_hurt)
{
    const cy_entity pair[] = {entity_at(CY_ENTITY_WALKER, 7.8, 9, 1, 1),
                              entity_at(CY_ENTITY_WALKER, 8.2, 9, 1, 1)};
    rig_open_with(r, "default", hall, pair, 2);
    rig_place(r, 8.5, 1);
    rig_run_until(r, CY_EVENT_LAND, NONE);
    assert_int_equal(r->counts[CY_EVENT_STOMP], 2);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
}

RIG_TEST(a_respawn_keeps_clear_of_a_walker_that_passes_the_spawn)
{
    const cy_entity walker = walker_at(5, 9);
    for (int delay = 0; delay < 360; delay += 15) {
        rig_open_with(r, "default", hall, &walker, 1);
        rig_place(r, 14, 10);
        rig_run(r, delay, NONE);
        rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
        rig_run(r, CY_TICK_RATE / 2, NONE);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walker_turns_at_walls_brinks_hazards_and_the_levels_edges),
        cmocka_unit_test(a_walker_sets_off_its_way_at_its_speed_from_where_it_is_put),
        cmocka_unit_test(a_walker_keeps_its_middle_on_slopes),
        cmocka_unit_test(a_walker_turns_at_doors_and_keeps_to_a_platform_that_stands_still),
        cmocka_unit_test(a_tall_walker_turns_at_a_low_ceiling_and_one_with_no_floor_stands_still),
        cmocka_unit_test(walking_into_an_enemy_kills_only_past_the_inset),
        cmocka_unit_test(a_stomp_reaches_past_the_enemy_unless_the_assist_is_off),
        cmocka_unit_test(no_fall_is_too_fast_to_stomp_the_smallest_enemy),
        cmocka_unit_test(spikes_and_saws_kill_from_above_and_a_flyer_from_below),
        cmocka_unit_test(a_saw_spares_the_corners_of_its_box),
        cmocka_unit_test(a_bounce_is_higher_with_jump_held_or_tapped_within_the_buffer),
        cmocka_unit_test(in_every_preset_a_bounce_clears_a_tile_and_holding_jump_never_lowers_it),
        cmocka_unit_test(a_press_just_before_a_stomp_is_not_spent_on_an_air_jump),
        cmocka_unit_test(a_stomp_refills_and_a_death_brings_the_enemy_back),
        cmocka_unit_test(landing_between_two_enemies_does_not_hurt),
        cmocka_unit_test(a_respawn_keeps_clear_of_a_walker_that_passes_the_spawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
