/* The public functions, the tuning table and the entity index. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "rig.h"

static const uint8_t floor_cells[] = {0, 0, 0, 0, 1, 1, 1, 1};

static cy_world_def floor_def(void)
{
    return (cy_world_def){.width = 4, .height = 2, .cells = floor_cells, .spawn = {CY_ONE, CY_ONE}};
}

static void assert_refused(cy_world_def def, const char *cause)
{
    const char *error = NULL;
    assert_null(cy_world_create(&def, &error));
    assert_contains(error, cause);
}

TEST(a_host_can_run_snapshot_and_retune_through_the_public_header)
{
    const cy_world_def def = floor_def();
    cy_world *world = cy_world_create(&def, NULL);
    cy_tuning *tuning = cy_tuning_create("classic");
    cy_state *state = cy_state_create(world, tuning);
    cy_state *snapshot = cy_state_create(world, tuning);
    const cy_frame_input jump = {.buttons = CY_BUTTON_JUMP};
    assert_true(cy_state_body(state).grounded);

    cy_step(world, tuning, state, jump, NULL);
    assert_int_equal(cy_state_body(state).velocity.y, -30 * CY_ONE);
    cy_state_copy(state, snapshot);
    assert_int_equal(cy_state_tick(state), 0);
    assert_true(cy_tuning_apply(tuning, &(cy_setting){"jump.speed", 12}, 1));
    cy_step(world, tuning, state, jump, NULL);
    assert_int_equal(cy_state_body(state).velocity.y, -12 * CY_ONE);

    cy_state_destroy(snapshot);
    cy_state_destroy(state);
    cy_tuning_destroy(tuning);
    cy_world_destroy(world);
}

TEST(one_bad_setting_changes_nothing)
{
    const cy_setting bad[] = {{"jump.sped", 1},      {NULL, 1},
                              {"jump.speed", 101},   {"jump.speed", NAN},
                              {"jump.speed", 1e300}, {"dash.count", 1.5}};
    assert_null(cy_tuning_create("unheard of"));
    cy_tuning *tuning = cy_tuning_create("default");
    const uint64_t hash = tuning_hash(tuning);
    for (int i = 0; i < COUNT_OF(bad); i++) {
        const cy_setting settings[] = {{"gravity.base", 50}, bad[i]};
        assert_false(cy_tuning_apply(tuning, settings, 2));
        assert_int_equal(tuning_hash(tuning), hash);
    }
    cy_tuning_destroy(tuning);
}

TEST(a_bad_grid_is_refused_with_its_cause)
{
    static uint8_t cells[WORLD_MAX_COINS + 1];
    assert_refused((cy_world_def){0}, "no cells");
    assert_refused((cy_world_def){.width = 16385, .height = 1, .cells = cells}, "16,384");
    assert_refused((cy_world_def){.width = 16384, .height = 1025, .cells = cells}, "16,777,216");
    assert_refused((cy_world_def){.width = 1, .height = 1, .cells = cells, .spawn = {-1, 0}},
                   "spawn");
    memset(cells, CY_CELL_COIN, sizeof cells);
    assert_refused((cy_world_def){.width = COUNT_OF(cells), .height = 1, .cells = cells}, "coins");
    cells[0] = CELL_KIND_COUNT;
    assert_refused((cy_world_def){.width = 1, .height = 1, .cells = cells}, "cy_cell");
}

TEST(a_bad_entity_is_refused_with_its_cause)
{
    const cy_vec one = {CY_ONE, CY_ONE};
    const cy_vec far = {INT32_MAX, 0};
    const struct {
        cy_entity entity;
        const char *cause;
    } cases[] = {
        {{.size = {0, 0}}, "at least"},
        {{.size = one, .position = far}, "within"},
        {{.size = one, .path = &far, .path_count = 1}, "path"},
        {{.size = one, .path_count = 1}, "path"},
        {{.size = one, .speed = -1}, "speed"},
        {{.size = one, .wait = INT32_MAX}, "wait"},
        {{.size = one, .kind = CY_ENTITY_WIND, .velocity = far}, "wind"},
        {{.size = one, .kind = (cy_entity_kind)99}, "kind"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cy_world_def def = floor_def();
        def.entities = &cases[i].entity;
        def.entity_count = 1;
        assert_refused(def, cases[i].cause);
    }
}

TEST(every_row_of_the_table_is_filled_in_and_found_by_its_key)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const tuning_info *info = tuning_describe(key);
        tuning_key found = TUNE_COUNT;
        assert_non_null(info->help);
        assert_true(tuning_find(info->key, &found));
        assert_int_equal(found, key);
        assert_true(info->min < info->max);
        assert_true(tuning_accepts(key, fixed_to_double(info->classic)));
    }
    for (cy_event_kind kind = 0; (int)kind < EVENT_KIND_COUNT; kind++) {
        assert_non_null(event_name(kind));
    }
}

TEST(a_tuning_hash_follows_the_rules_and_not_the_looks)
{
    cy_tuning tuning;
    tuning_load_preset(&tuning, "default");
    const uint64_t hash = tuning_hash(&tuning);
    tuning_set(&tuning, TUNE_EFFECTS_SHAKE, 0);
    assert_int_equal(tuning_hash(&tuning), hash);
    tuning_set(&tuning, TUNE_JUMP_SPEED, tuning.value[TUNE_JUMP_SPEED] + 1);
    assert_int_not_equal(tuning_hash(&tuning), hash);
}

TEST(the_index_lists_every_entity_in_reach_however_large_they_are)
{
    static cy_entity entities[WORLD_MAX_ENTITIES];
    static uint8_t cells[1024 * 1024];
    for (int size = 1; size <= 512; size *= 512) {
        for (int i = 0; i < WORLD_MAX_ENTITIES; i++) {
            entities[i] = (cy_entity){.position = vec_of(i * 37 % 600 - 20, i * 101 % 600 - 20),
                                      .size = vec_of(size, size)};
        }
        const cy_world_def def = {1024, 1024, cells, {0, 0}, entities, WORLD_MAX_ENTITIES};
        cy_world *world = cy_world_create(&def, NULL);
        assert_non_null(world);
        for (int i = 0; i < 500; i++) {
            const cy_vec at = vec_of(i * 13 % 640 - 25.5, i * 59 % 640 - 25.5);
            const box reach = box_grown((box){at.x, at.y, at.x, at.y}, ENTITY_INDEX_REACH);
            const entity_list near = world_entities_near(world, at);
            int missing = 0;
            for (int j = 0; j < WORLD_MAX_ENTITIES; j++) {
                missing += box_overlaps(world->entities[j].range, reach);
            }
            for (int j = 0; j < near.count; j++) {
                missing -= box_overlaps(world->entities[near.items[j]].range, reach);
            }
            assert_int_equal(missing, 0);
            assert_true(size > 1 || near.count < 20);
        }
        cy_world_destroy(world);
    }
}

TEST(a_failed_create_that_is_passed_on_fails_too)
{
    const cy_world_def def = floor_def();
    cy_world *world = cy_world_create(&def, NULL);
    cy_tuning *tuning = cy_tuning_create("default");
    assert_null(cy_world_create(NULL, NULL));
    assert_null(cy_state_create(world, cy_tuning_create("Default")));
    assert_null(cy_state_create(NULL, tuning));
    assert_false(cy_tuning_apply(NULL, &(cy_setting){"jump.speed", 12}, 1));
    assert_false(cy_tuning_apply(tuning, NULL, 1));
    cy_tuning_destroy(tuning);
    cy_world_destroy(world);
}

RIG_TEST(a_host_can_kill_once_and_go_on_past_a_goal)
{
    rig_open(r, "default", "P..G....;########");
    cy_state_kill(&r->state);
    cy_state_kill(&r->state);
    assert_false(cy_state_body(&r->state).alive);
    rig_run_until(r, CY_EVENT_RESPAWN, NONE);
    rig_run_until(r, CY_EVENT_GOAL, RIGHT);
    cy_state_kill(&r->state);
    assert_int_equal(state_status(&r->state).deaths, 1);

    rig_place(r, 5, 1);
    rig_run(r, 20, RIGHT);
    assert_true(rig_x(r) > 5);
}

RIG_TEST(a_host_sees_coins_go_and_blocks_go_and_return)
{
    rig_open(r, "default", ".P.;#%#;...;.o.;###");
    assert_int_equal(cy_state_cell(&r->state, r->world, 1, 3), CY_CELL_COIN);
    rig_run_until(r, CY_EVENT_COIN, NONE);
    assert_int_equal(cy_state_cell(&r->state, r->world, 1, 3), CY_CELL_EMPTY);
    assert_int_equal(cy_state_cell(&r->state, r->world, 1, 1), CY_CELL_EMPTY);
    rig_run(r, 10 * CY_TICK_RATE, NONE);
    assert_int_equal(cy_state_cell(&r->state, r->world, 1, 1), CY_CELL_CRUMBLE);
    assert_int_equal(cy_state_cell(&r->state, r->world, -1, INT32_MAX), CY_CELL_EMPTY);
}

RIG_TEST(the_body_names_its_move)
{
    static const struct {
        unsigned held;
        cy_event_kind until;
        cy_move move;
    } steps[] = {
        {DOWN, CY_EVENT_CROUCH, CY_MOVE_CROUCH},
        {DASH, CY_EVENT_DASH, CY_MOVE_DASH},
        {RIGHT | JUMP, CY_EVENT_JUMP, CY_MOVE_FREE},
        {RIGHT | JUMP, CY_EVENT_WALL_SLIDE, CY_MOVE_WALL_SLIDE},
        {GRAB, CY_EVENT_WALL_GRAB, CY_MOVE_WALL_GRAB},
    };
    rig_open_room(r, "default", 8, 12, true);
    for (int i = 0; i < COUNT_OF(steps); i++) {
        rig_run_until(r, steps[i].until, steps[i].held);
        assert_int_equal(cy_state_body(&r->state).move, steps[i].move);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_host_can_run_snapshot_and_retune_through_the_public_header),
        cmocka_unit_test(one_bad_setting_changes_nothing),
        cmocka_unit_test(a_bad_grid_is_refused_with_its_cause),
        cmocka_unit_test(a_bad_entity_is_refused_with_its_cause),
        cmocka_unit_test(every_row_of_the_table_is_filled_in_and_found_by_its_key),
        cmocka_unit_test(a_tuning_hash_follows_the_rules_and_not_the_looks),
        cmocka_unit_test(the_index_lists_every_entity_in_reach_however_large_they_are),
        cmocka_unit_test(a_failed_create_that_is_passed_on_fails_too),
        cmocka_unit_test(a_host_can_kill_once_and_go_on_past_a_goal),
        cmocka_unit_test(a_host_sees_coins_go_and_blocks_go_and_return),
        cmocka_unit_test(the_body_names_its_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
