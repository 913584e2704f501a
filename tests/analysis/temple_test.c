/* The second pack: its levels are sound, cannot be skipped, and get harder as the manual shows. */
#include <string.h>

#include "analysis/shipped_level.h"
#include "content/pack/pack.h"
#include "support/check.h"
#include "support/scratch.h"

enum {
    EASIEST_START_MS = 250,
    HARDEST_END_MS = 100,
    HARDEST_COIN_MS = 50,
    QUICK_HAND_TICKS = CY_TICK_RATE / 10
};

#define KIND(name) (1U << CY_ENTITY_##name)

typedef struct level_design {
    const char *file;
    uint32_t needed_kinds; /* with these objects taken out, there is no route; or 0 */
    grid_cell hard_coin;   /* at the end of an optional line */
} level_design;

static const level_design designs[] = {
    {"01-beetle-path.json", KIND(WALKER), {162, 12}},
    {"02-moth-bridge.json", KIND(FLYER), {201, 5}},
    {"03-the-sawmill.json", KIND(PLATFORM), {188, 11}},
    {"04-three-keys.json", KIND(KEY), {24, 38}},
    {"05-closing-time.json", KIND(SWITCH), {82, 14}},
    {"06-the-way-back.json", 0, {83, 14}},
    {"07-six-chambers.json", KIND(REFILL), {157, 32}},
    {"08-the-great-tree.json", 0, {60, 29}},
    {"09-the-sun-gate.json", 0, {232, 45}},
};

enum {
    LEVEL_COUNT = COUNT_OF(designs)
};

/* Each level is playtested once, for all the tests. */
static pack temple;
static shipped_level levels[LEVEL_COUNT];
static playtest_result results[LEVEL_COUNT], coin_results[LEVEL_COUNT];

static playtest_result playtest_hard_coin(const shipped_level *opened, grid_cell coin)
{
    playtest_result result = {0};
    playtest_options options = playtest_defaults();
    options.parts = PART_ROUTE | PART_WINDOWS;
    options.has_target = true;
    options.target = coin;
    assert_true(playtest_run(opened->lvl.world, &opened->tuning, &options, &result));
    return result;
}

static int playtest_pack(void **unused)
{
    (void)unused;
    assert_true(pack_load(&temple, LEVELS "/temple", NULL));
    assert_int_equal(temple.level_count, LEVEL_COUNT);
    for (int i = 0; i < LEVEL_COUNT; i++) {
        assert_string_equal(temple.levels[i].name, designs[i].file);
        levels[i] = shipped_open(temple.levels[i].path);
        results[i] = shipped_playtest(&levels[i], PART_ALL, TASK_DEFAULT_HOLD_TICKS);
        coin_results[i] = playtest_hard_coin(&levels[i], designs[i].hard_coin);
    }
    return 0;
}

static int free_pack(void **unused)
{
    (void)unused;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        playtest_result_free(&coin_results[i]);
        playtest_result_free(&results[i]);
        level_free(&levels[i].lvl);
    }
    pack_free(&temple);
    return 0;
}

static int32_t narrowest_ticks(const playtest_result *result)
{
    return result->hardest != NULL ? timed_move_window(result->hardest) : WINDOW_MAX_TICKS;
}

static int32_t narrowest_ms(const playtest_result *result)
{
    return ticks_to_milliseconds(narrowest_ticks(result));
}

TEST(every_level_is_sound_and_leaves_the_feel_to_the_sliders)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        shipped_check_is_sound(&levels[i], &results[i]);
        shipped_check_only_moves_are_set(&levels[i]);
        assert_int_equal(levels[i].lvl.theme, THEME_JUNGLE);
    }
}

TEST(ten_changes_of_input_a_second_finish_every_level)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        shipped_check_has_route(&levels[i], QUICK_HAND_TICKS);
    }
}

TEST(each_main_route_is_harder_than_the_last)
{
    assert_in_range(narrowest_ms(&results[0]), EASIEST_START_MS, INT32_MAX);
    for (int i = 1; i < LEVEL_COUNT; i++) {
        assert_in_range(narrowest_ms(&results[i]), HARDEST_END_MS,
                        narrowest_ms(&results[i - 1]) - 1);
    }
}

TEST(each_level_has_a_coin_that_is_harder_than_its_main_route)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const grid_cell coin = designs[i].hard_coin;
        assert_int_equal(world_cell(levels[i].lvl.world, coin.column, coin.row), CY_CELL_COIN);
        assert_true(coin_results[i].solved);
        assert_in_range(narrowest_ms(&coin_results[i]), HARDEST_COIN_MS,
                        narrowest_ms(&results[i]) - 1);
    }
}

static void check_route_reaches(const shipped_level *opened, const route *rt, int32_t entity)
{
    replay recording = {0};
    assert_true(route_record(rt, "", opened->lvl.world, &opened->tuning, &recording));
    replay_player playback;
    replay_player_start(&playback, &recording, opened->lvl.world, &opened->tuning);
    bool is_reached = false;
    for (cy_events events; replay_player_step(&playback, &events, NULL);) {
        for (int32_t i = 0; i < events.count; i++) {
            const cy_event *event = &events.list[i];
            is_reached |= event->value == entity &&
                          (event->kind == CY_EVENT_KEY || event->kind == CY_EVENT_PICKUP);
        }
    }
    replay_free(&recording);
    if (!is_reached) {
        fail_msg("%s has a route that skips entity %d", opened->path, entity);
    }
}

static void check_skips_nothing(const shipped_level *opened, const route *rt)
{
    for (int32_t i = 0; i < opened->lvl.world->entity_count; i++) {
        if (((1U << opened->lvl.entities[i].definition.kind) & (KIND(KEY) | KIND(PICKUP))) != 0) {
            check_route_reaches(opened, rt, i);
        }
    }
}

TEST(neither_the_easiest_route_nor_the_first_found_skips_a_key_or_pickup)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        playtest_result first = shipped_playtest(&levels[i], PART_ROUTE, TASK_DEFAULT_HOLD_TICKS);
        check_skips_nothing(&levels[i], &first.route);
        check_skips_nothing(&levels[i], &results[i].route);
        playtest_result_free(&first);
    }
}

static shipped_level without_kinds(const shipped_level *from, uint32_t kinds)
{
    static level_entity kept[WORLD_MAX_ENTITIES];
    const cy_world *world = from->lvl.world;
    level_parts parts = {NULL, world->width, world->height, world->cells, world->spawn, kept, 0};
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (((1U << from->lvl.entities[i].definition.kind) & kinds) == 0) {
            kept[parts.entity_count++] = from->lvl.entities[i];
        }
    }
    shipped_level result = {.path = from->path, .tuning = from->tuning};
    assert_true(level_build(&result.lvl, &parts, from->path, NULL));
    return result;
}

TEST(no_level_can_be_finished_without_the_objects_that_it_is_about)
{
    for (int i = 0; i < LEVEL_COUNT; i++) {
        if (designs[i].needed_kinds == 0) {
            continue;
        }
        shipped_level bare = without_kinds(&levels[i], designs[i].needed_kinds);
        playtest_result result = shipped_playtest(&bare, PART_ROUTE, TASK_DEFAULT_HOLD_TICKS);
        if (result.solved) {
            fail_msg("%s has a route without its objects", bare.path);
        }
        playtest_result_free(&result);
        level_free(&bare.lvl);
    }
}

TEST(a_move_that_a_pickup_grants_is_needed_and_listed_in_needs)
{
    static const optional_move moves[] = {[CY_ABILITY_DASH] = OPTIONAL_DASH,
                                          [CY_ABILITY_AIR_JUMP] = OPTIONAL_AIR_JUMP,
                                          [CY_ABILITY_WALL_JUMP] = OPTIONAL_WALL_JUMP,
                                          [CY_ABILITY_WALL_CLIMB] = OPTIONAL_WALL_CLIMB};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const level *lvl = &levels[i].lvl;
        assert_true(designs[i].needed_kinds != 0 || lvl->world->locked_abilities != 0);
        for (int ability = 0; ability < COUNT_OF(moves); ability++) {
            if ((lvl->world->locked_abilities >> ability & 1) != 0) {
                assert_true(results[i].needs >> moves[ability] & 1);
                assert_true(lvl->needs[optional_move_key(moves[ability])]);
            }
        }
    }
}

TEST(every_kind_of_object_and_the_breakable_block_are_used)
{
    uint32_t kinds = 0;
    bool has_block = false;
    for (int i = 0; i < LEVEL_COUNT; i++) {
        const level *lvl = &levels[i].lvl;
        for (int32_t n = 0; n < lvl->world->entity_count; n++) {
            kinds |= 1U << lvl->entities[n].definition.kind;
        }
        has_block |=
            memchr(lvl->world->cells, CY_CELL_BREAKABLE, world_cell_count(lvl->world)) != NULL;
    }
    assert_int_equal(kinds, (1U << OBJECT_KIND_COUNT) - 1);
    assert_true(has_block);
}

TEST(the_manual_shows_the_curve)
{
    text_buffer chart = {0};
    for (int i = 0; i < LEVEL_COUNT; i++) {
        text_append_format(&chart, "%d %-15s %3d ms  %3d ms  ", i + 1, levels[i].lvl.name,
                           narrowest_ms(&results[i]), narrowest_ms(&coin_results[i]));
        for (int32_t t = 0; t < narrowest_ticks(&results[i]); t++) {
            text_append(&chart, t < narrowest_ticks(&coin_results[i]) ? "█" : "░");
        }
        text_append(&chart, "\n");
    }
    if (strstr(scratch_read(SOURCE_DIR "/docs/campaign.md"), chart.data) == NULL) {
        fputs(chart.data, stderr);
        fail_msg("docs/campaign.md should have the chart above");
    }
    text_buffer_free(&chart);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_sound_and_leaves_the_feel_to_the_sliders),
        cmocka_unit_test(ten_changes_of_input_a_second_finish_every_level),
        cmocka_unit_test(each_main_route_is_harder_than_the_last),
        cmocka_unit_test(each_level_has_a_coin_that_is_harder_than_its_main_route),
        cmocka_unit_test(neither_the_easiest_route_nor_the_first_found_skips_a_key_or_pickup),
        cmocka_unit_test(no_level_can_be_finished_without_the_objects_that_it_is_about),
        cmocka_unit_test(a_move_that_a_pickup_grants_is_needed_and_listed_in_needs),
        cmocka_unit_test(every_kind_of_object_and_the_breakable_block_are_used),
        cmocka_unit_test(the_manual_shows_the_curve),
    };
    return cmocka_run_group_tests(tests, playtest_pack, free_pack);
}
