#include "episode.h"

#include <stdlib.h>
#include <string.h>

#include "../rig.h"

/* From low to high, inclusive. */
static int32_t pick(uint64_t *random, int32_t low, int32_t high)
{
    *random = *random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return low + (int32_t)((*random >> 32) * (uint64_t)(high - low + 1) >> 32);
}

static bool one_in(uint64_t *random, int32_t count)
{
    return pick(random, 1, count) == 1;
}

/* Often a multiple of a quarter, as exact fits are where geometry goes wrong. */
static cy_fixed pick_fixed(uint64_t *random, cy_fixed low, cy_fixed high)
{
    const cy_fixed value = pick(random, low, high);
    return one_in(random, 2) ? int_clamp(value / (CY_ONE / 4) * (CY_ONE / 4), low, high) : value;
}

static cy_vec pick_vec(uint64_t *random, box range)
{
    const cy_fixed x = pick_fixed(random, range.left, range.right);
    return (cy_vec){x, pick_fixed(random, range.top, range.bottom)};
}

static cy_fixed pick_slider(uint64_t *random, tuning_key key)
{
    const tuning_info *info = tuning_describe(key);
    if (one_in(random, 3)) {
        return one_in(random, 2) ? info->min : info->max;
    }
    /* Most of these two ranges starts or stops the body in a tick, so the top is often lowered. */
    const bool is_wide = key == TUNE_WALK_ACCELERATION || key == TUNE_WALK_DECELERATION;
    return pick_fixed(random, info->min, is_wide ? info->max >> pick(random, 0, 8) : info->max);
}

static void generate_cells(episode *e, uint64_t *random, bool has_objects)
{
    memset(e->cells, 0, sizeof e->cells);
    memset(e->cells[EPISODE_HEIGHT - 1], one_in(random, 8) ? 0 : CY_CELL_SOLID, EPISODE_WIDTH);
    for (int strokes = pick(random, 5, 70); strokes > 0; strokes--) {
        const int last_kind = one_in(random, 5) ? CY_CELL_CHECKPOINT : CY_CELL_LADDER;
        const int cell = one_in(random, 3) ? CY_CELL_SOLID : pick(random, 1, last_kind);
        const bool breaks = has_objects && one_in(random, 6);
        const int dx = pick(random, 0, 1);
        const int dy = pick(random, -1, 1);
        int x = pick(random, 0, EPISODE_WIDTH - 1);
        int y = pick(random, 0, EPISODE_HEIGHT - 1);
        for (int n = pick(random, 1, 5); n > 0 && x < EPISODE_WIDTH && y >= 0 && y < EPISODE_HEIGHT;
             n--) {
            e->cells[y][x] = (uint8_t)(breaks ? CY_CELL_BREAKABLE : cell);
            x += dx;
            y += dy;
        }
    }
    /* No place is exactly at the mean of three, so a respawn faces opposite ways when mirrored. */
    e->cells[0][0] = CY_CELL_GOAL;
    e->cells[0][EPISODE_WIDTH - 1] = CY_CELL_GOAL;
    e->cells[1][EPISODE_WIDTH - 1] = CY_CELL_GOAL;

    const int column = pick(random, 5, EPISODE_WIDTH - 6);
    const int row = pick(random, 2, EPISODE_HEIGHT - 2);
    e->cells[row][column] = CY_CELL_EMPTY;
    e->spawn = vec_of(column + 0.5, row + 1);
}

/* Doors and switches are drawn most, and on few channels, so that they often meet. */
static cy_entity_kind pick_kind(uint64_t *random, bool has_objects)
{
    if (has_objects && !one_in(random, 5)) {
        if (one_in(random, 2)) {
            return one_in(random, 2) ? CY_ENTITY_DOOR : CY_ENTITY_SWITCH;
        }
        return (cy_entity_kind)pick(random, CY_ENTITY_WALKER, OBJECT_KIND_COUNT - 1);
    }
    return one_in(random, 4) ? (cy_entity_kind)pick(random, 1, CY_ENTITY_TRIGGER)
                             : CY_ENTITY_PLATFORM;
}

static void generate_object_fields(cy_entity *entity, uint64_t *random)
{
    entity->direction = one_in(random, 2) ? CY_SIDE_LEFT : CY_SIDE_RIGHT;
    entity->spiked = one_in(random, 4);
    entity->open = one_in(random, 2);
    entity->channel = one_in(random, 4) ? CHANNEL_COUNT - 1 : 0;
    entity->seconds = one_in(random, 2) ? 0 : pick(random, 1, CY_ONE);
    entity->grants = (cy_ability)pick(random, 0, ABILITY_COUNT - 1);
    if (entity->kind == CY_ENTITY_ROOM) {
        entity->size = (cy_vec){3 * entity->size.x, 3 * entity->size.y};
    }
}

static void generate_entities(episode *e, uint64_t *random, bool has_objects)
{
    box near = box_grown((box){e->spawn.x, e->spawn.y, e->spawn.x, e->spawn.y}, 6 * CY_ONE);
    if (has_objects) {
        /* Walkers and rooms feel the grid's left and top edges, which a shifted copy moves. */
        near.left = int_max(near.left, 0);
        near.top = int_max(near.top, 1);
        e->entity_count = pick(random, 1, EPISODE_MAX_ENTITIES);
    } else {
        e->entity_count = one_in(random, 3) ? 0 : pick(random, 1, 8);
    }
    for (int i = 0; i < e->entity_count; i++) {
        cy_entity *entity = &e->entities[i];
        entity->kind = pick_kind(random, has_objects);
        entity->position = pick_vec(random, near);
        entity->size = pick_vec(random, (box){CY_ONE / 4, CY_ONE / 4, 5 * CY_ONE, 3 * CY_ONE});
        generate_object_fields(entity, random);
        entity->one_way = one_in(random, 3);
        entity->speed = pick_fixed(random, 0, one_in(random, 3) ? PLATFORM_MAX_SPEED : 8 * CY_ONE);
        entity->wait = one_in(random, 2) ? 0 : pick(random, 0, CY_ONE / 2);
        entity->velocity =
            pick_vec(random, box_grown((box){0}, one_in(random, 4) ? WIND_MAX_SPEED : 10 * CY_ONE));
        entity->path = e->paths[i];
        entity->path_count = pick(random, 1, EPISODE_MAX_PATH);
        for (int j = 0; j < entity->path_count; j++) {
            e->paths[i][j] = pick_vec(random, near);
            const int axis = pick(random, 0, 2);
            e->paths[i][j].x = axis == 0 ? entity->position.x : e->paths[i][j].x;
            e->paths[i][j].y = axis == 1 ? entity->position.y : e->paths[i][j].y;
        }
    }
}

static void generate_tuning(episode *e, uint64_t *random)
{
    static const int32_t rarities[] = {1, 3, 10, 40};
    const int32_t rarity = rarities[pick(random, 0, COUNT_OF(rarities) - 1)];
    static const char *const presets[] = {"classic", "runner",  "crisp",
                                          "default", "default", "default"};
    tuning_load_preset(&e->tuning, presets[pick(random, 0, COUNT_OF(presets) - 1)]);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (one_in(random, key == TUNE_MOVER_KIND || key == TUNE_LEDGE_GRAB_REACH ? 2 : rarity)) {
            tuning_set(&e->tuning, key, pick_slider(random, key));
        }
    }
}

static cy_fixed pick_axis(uint64_t *random)
{
    return one_in(random, 5) ? pick(random, -CY_ONE, CY_ONE) : pick(random, -1, 1) * CY_ONE;
}

static void generate_turns(episode *e, uint64_t *random)
{
    const int32_t calm = pick(random, 2, 40);
    cy_frame_input input = {0};
    for (int tick = 0; tick < EPISODE_TICKS; tick++) {
        input.x = one_in(random, calm) ? pick_axis(random) : input.x;
        input.y = one_in(random, calm) ? pick_axis(random) : input.y;
        input.buttons ^= one_in(random, calm) ? CY_BUTTON_JUMP : 0;
        input.buttons ^= one_in(random, 4 * calm) ? CY_BUTTON_DASH : 0;
        input.buttons ^= one_in(random, 3 * calm) ? CY_BUTTON_GRAB : 0;
        input.buttons ^= one_in(random, 3 * calm) ? CY_BUTTON_RUN : 0;
        episode_turn turn = {.input = input, .slider = TUNE_COUNT};
        turn.input.buttons |= one_in(random, 1500) ? CY_BUTTON_RETRY : 0;
        if (one_in(random, 300)) {
            turn.impulse = pick_vec(random, box_grown((box){0}, pick(random, 1, 300) * CY_ONE));
        }
        if (one_in(random, 60)) {
            turn.slider =
                (tuning_key)(one_in(random, 4) ? pick(random, TUNE_BODY_WIDTH, TUNE_BODY_HEIGHT)
                                               : pick(random, 0, TUNE_COUNT - 1));
            turn.slider_value = pick_slider(random, turn.slider);
        }
        e->turns[tick] = turn;
    }
}

/* A box drifts, and now and then changes its speed or size, jumps elsewhere or goes away. */
static void generate_box(episode *e, uint64_t *random, int index)
{
    const box near = box_grown((box){e->spawn.x, e->spawn.y, e->spawn.x, e->spawn.y}, 4 * CY_ONE);
    const bool one_way = one_in(random, 4);
    const cy_fixed squeeze = one_in(random, 2) ? 0 : pick_fixed(random, 0, CY_ONE);
    box area = {0};
    cy_vec speed = {0};
    for (int tick = 0; tick < EPISODE_TICKS; tick++) {
        const box from = area;
        if (tick == 0 || one_in(random, 150) || !box_overlaps(area, box_grown(near, 4 * CY_ONE))) {
            const cy_vec at = pick_vec(random, near);
            const cy_vec size =
                pick_vec(random, (box){CY_ONE / 8, CY_ONE / 8, 4 * CY_ONE, 3 * CY_ONE});
            area = (box){at.x, at.y, at.x + size.x, at.y + size.y};
        }
        if (one_in(random, 40)) {
            const cy_fixed most = one_in(random, 10) ? 2 * CY_ONE : CY_ONE / 16;
            speed = pick_vec(random, box_grown((box){0}, most));
        }
        area = box_moved(area, speed.x, speed.y);
        area = one_in(random, 10) ? box_grown(area, pick(random, -CY_ONE / 32, CY_ONE / 32)) : area;
        e->turns[tick].boxes[index] = (cy_box){from, area, one_way};
        e->turns[tick].box_count = one_in(random, 200) ? 0 : index + 1;
        e->turns[tick].squeeze = squeeze;
    }
}

void episode_generate(episode *e, uint64_t seed)
{
    uint64_t random = seed * UINT64_C(0x9e3779b97f4a7c15);
    const bool has_objects = one_in(&random, 2);
    generate_cells(e, &random, has_objects);
    generate_entities(e, &random, has_objects);
    generate_tuning(e, &random);
    generate_turns(e, &random);
    const int boxes = one_in(&random, 5) ? pick(&random, 1, EPISODE_MAX_BOXES) : 0;
    for (int i = 0; i < boxes; i++) {
        generate_box(e, &random, i);
    }
    const int far = pick(&random, 0, 100);
    e->shift_columns = far == 0 ? WORLD_MAX_SIDE - EPISODE_WIDTH : far % 2 * pick(&random, 1, 30);
    e->shift_rows = far == 2 ? WORLD_MAX_SIDE - EPISODE_HEIGHT : pick(&random, 1, 30);
    e->snapshot_tick = pick(&random, EPISODE_TICKS / 2, EPISODE_TICKS - 1);
}

static cy_vec vec_shifted(cy_vec place, int columns, int rows)
{
    return (cy_vec){place.x + columns * CY_ONE, place.y + rows * CY_ONE};
}

cy_world *episode_world(const episode *e, int sign, int columns, int rows)
{
    cy_world_def def = {.width = EPISODE_WIDTH + columns, .height = EPISODE_HEIGHT + rows};
    uint8_t *cells = calloc((size_t)def.width, (size_t)def.height);
    assert_non_null(cells);
    for (int y = 0; y < EPISODE_HEIGHT; y++) {
        for (int x = 0; x < EPISODE_WIDTH; x++) {
            cells[(y + rows) * def.width + x + columns] =
                sign > 0 ? e->cells[y][x]
                         : (uint8_t)cell_mirrored((cy_cell)e->cells[y][EPISODE_WIDTH - 1 - x]);
        }
    }
    def.cells = cells;
    def.spawn = vec_shifted(
        (cy_vec){sign > 0 ? e->spawn.x : EPISODE_WIDTH * CY_ONE - e->spawn.x, e->spawn.y}, columns,
        rows);

    cy_entity entities[EPISODE_MAX_ENTITIES];
    cy_vec paths[EPISODE_MAX_ENTITIES][EPISODE_MAX_PATH];
    for (int i = 0; i < e->entity_count; i++) {
        entities[i] =
            sign > 0 ? e->entities[i] : entity_mirrored(e->entities[i], EPISODE_WIDTH, paths[i]);
        entities[i].position = vec_shifted(entities[i].position, columns, rows);
        for (int j = 0; j < entities[i].path_count; j++) {
            paths[i][j] = vec_shifted(entities[i].path[j], columns, rows);
        }
        entities[i].path = paths[i];
    }
    def.entities = entities;
    def.entity_count = e->entity_count;
    cy_world *world = cy_world_create(&def, NULL);
    free(cells);
    assert_non_null(world);
    return world;
}
