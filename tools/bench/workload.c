#include "bench/workload.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/file.h"
#include "bench/bench.h"
#include "content/pack/pack.h"

enum {
    ROOM_PLATFORMS = 300,
    ENTITY_SIDE = 2,
    TRACK_LENGTH = 8,
    ENTITY_MARGIN = 48 /* cells from the first room: out of reach, and out of sight */
};

const level_shape one_room = {1, 1, 0};
const level_shape ten_rooms = {10, 1, 0};
const level_shape hundred_rooms = {10, 10, 0};
const level_shape few_entities = {10, 1, 100};
const level_shape many_entities = {10, 1, 1000};

int32_t random_between(uint64_t *seed, int32_t low, int32_t high)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return low + (int32_t)((*seed >> 33) % (uint64_t)(high - low + 1));
}

static void build_room(uint8_t *corner, ptrdiff_t stride, uint64_t *seed)
{
    memset(corner, CY_CELL_SOLID, ROOM_WIDTH);
    memset(corner + (ROOM_HEIGHT - 1) * stride, CY_CELL_SOLID, ROOM_WIDTH);
    for (int32_t row = 0; row < ROOM_HEIGHT; row++) {
        corner[row * stride] = corner[row * stride + ROOM_WIDTH - 1] = CY_CELL_SOLID;
    }
    for (int32_t i = 0; i < ROOM_PLATFORMS; i++) {
        const int32_t length = random_between(seed, 2, 8);
        const int32_t column = random_between(seed, 1, ROOM_WIDTH - 1 - length);
        const int32_t row = random_between(seed, 3, ROOM_HEIGHT - 4);
        memset(corner + row * stride + column, CY_CELL_SOLID, (size_t)length);
    }
}

static cy_entity make_entity(int32_t index, int32_t width, cy_vec *path, uint64_t *seed)
{
    const int32_t column = random_between(seed, ROOM_WIDTH + ENTITY_MARGIN, width - 16);
    const int32_t row = random_between(seed, 2, ROOM_HEIGHT - 6);
    cy_entity entity = entity_default((cy_entity_kind)(index % OBJECT_KIND_COUNT));
    entity.position = (cy_vec){column * CY_ONE, row * CY_ONE};
    entity.size = (cy_vec){ENTITY_SIDE * CY_ONE, ENTITY_SIDE * CY_ONE};
    if ((object_type_of(entity.kind)->traits & OBJECT_HAS_PATH) != 0) {
        *path = (cy_vec){entity.position.x + TRACK_LENGTH * CY_ONE, entity.position.y};
        entity.path = path;
        entity.path_count = 1;
    } else if (entity.kind == CY_ENTITY_WIND) {
        entity.velocity.x = 6 * CY_ONE;
    }
    return entity;
}

/* So that no platform goes through a wall, which each reload would warn of. */
static void clear_track(uint8_t *cells, ptrdiff_t stride, cy_vec corner)
{
    uint8_t *first = cells + fixed_cell(corner.y) * stride + fixed_cell(corner.x);
    for (int32_t row = 0; row < ENTITY_SIDE; row++) {
        memset(first + row * stride, CY_CELL_EMPTY, TRACK_LENGTH + ENTITY_SIDE);
    }
}

level workload_level(const level_shape *shape)
{
    const int32_t width = shape->rooms_across * ROOM_WIDTH;
    const int32_t height = shape->rooms_down * ROOM_HEIGHT;
    uint64_t seed = 1;
    uint8_t *cells = allocate((size_t)width, (size_t)height);
    for (ptrdiff_t row = height - ROOM_HEIGHT; row >= 0; row -= ROOM_HEIGHT) {
        for (ptrdiff_t column = 0; column < width; column += ROOM_WIDTH) {
            build_room(cells + row * width + column, width, &seed);
        }
    }
    level_entity *entities = allocate(WORLD_MAX_ENTITIES, sizeof *entities);
    cy_vec *paths = allocate(WORLD_MAX_ENTITIES, sizeof *paths);
    for (int32_t i = 0; i < shape->entity_count; i++) {
        entities[i].definition = make_entity(i, width, &paths[i], &seed);
        clear_track(cells, width, entities[i].definition.position);
    }
    const level_parts parts = {.name = "Benchmark",
                               .width = width,
                               .height = height,
                               .cells = cells,
                               .spawn = level_feet_in_cell(ROOM_WIDTH / 2, height - 2),
                               .entities = entities,
                               .entity_count = shape->entity_count};
    level built = {0};
    diagnostics report = {0};
    require(level_build(&built, &parts, "workload", &report), "build the level");
    diagnostics_free(&report);
    free(paths);
    free(entities);
    free(cells);
    return built;
}

const char *workload_save(const level_shape *shape, const char *path)
{
    level built = workload_level(shape);
    require(level_save(&built, path, NULL), "write the level");
    level_free(&built);
    return path;
}

static void add_levels(path_list *levels, const char *name)
{
    char folder[ASSETS_PATH_SIZE];
    path_list entries = {0};
    require(assets_path(name, folder) && folder_list(folder, &entries, NULL), "list the levels");
    for (int32_t i = 0; i < entries.count; i++) {
        if (pack_is_level_name(path_name(entries.paths[i]))) {
            require(path_list_add(levels, entries.paths[i]), "list the levels");
        }
    }
    path_list_free(&entries);
}

path_list workload_shipped_levels(void)
{
    path_list levels = {0};
    add_levels(&levels, "levels");
    add_levels(&levels, "levels/temple");
    return levels;
}

cy_frame_input *workload_inputs(int32_t ticks)
{
    cy_frame_input *inputs = allocate((size_t)ticks, sizeof *inputs);
    cy_frame_input held = {0};
    uint64_t seed = 2;
    for (int32_t tick = 0, next_turn = 0, next_jump = 0; tick < ticks; tick++) {
        if (tick == next_turn) {
            held.x = random_between(&seed, 0, 1) == 0 ? -CY_ONE : CY_ONE;
            next_turn += random_between(&seed, 20, 180);
        }
        if (tick == next_jump) {
            held.buttons ^= CY_BUTTON_JUMP;
            next_jump += random_between(&seed, 10, 90);
        }
        inputs[tick] = held;
    }
    return inputs;
}
