/* Writes a level in Coyote's own format. */
#include <string.h>

#include "content/level/level_native.h"

/* Whether a "P" in the grid would give exactly this spawn, and hide no cell. */
static bool spawn_fits_a_cell(const cy_world *world)
{
    const cy_vec feet = world->spawn;
    const int32_t column = fixed_cell(feet.x);
    const int32_t row = fixed_cell(feet.y) - 1;
    const cy_vec of_cell = level_feet_in_cell(column, row);
    return feet.x == of_cell.x && feet.y == of_cell.y && column >= 0 && column < world->width &&
           row >= 0 && row < world->height && world_cell(world, column, row) == CY_CELL_EMPTY;
}

static void put_grid(json_writer *writer, const cy_world *world)
{
    const bool marks_spawn = spawn_fits_a_cell(world);
    char line[WORLD_MAX_SIDE + 1];
    json_begin_array(writer, "tiles", JSON_LINES);
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            line[column] = level_cell_symbol(world_cell(world, column, row));
        }
        line[world->width] = '\0';
        if (marks_spawn && row == fixed_cell(world->spawn.y) - 1) {
            line[fixed_cell(world->spawn.x)] = SPAWN_SYMBOL;
        }
        json_put_string(writer, NULL, line);
    }
    json_end_array(writer);
    if (!marks_spawn) {
        json_put_vector(writer, "spawn", world->spawn);
    }
}

static void put_overrides(json_writer *writer, const tuning_overrides *overrides)
{
    if (memchr(overrides->has, true, sizeof overrides->has) == NULL) {
        return;
    }
    json_begin_object(writer, "tuning", JSON_LINES);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (overrides->has[key]) {
            tuning_put_value(writer, tuning_describe(key)->key, key, overrides->value[key]);
        }
    }
    json_end_object(writer);
}

static void put_needs(json_writer *writer, const level *lvl)
{
    if (memchr(lvl->needs, true, sizeof lvl->needs) == NULL) {
        return;
    }
    json_begin_array(writer, "needs", JSON_ONE_LINE);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (lvl->needs[key]) {
            json_put_string(writer, NULL, tuning_describe(key)->key);
        }
    }
    json_end_array(writer);
}

void level_put(json_writer *writer, const level *lvl)
{
    json_begin_object(writer, NULL, JSON_LINES);
    json_put_integer(writer, "format", LEVEL_FORMAT);
    json_put_string(writer, "name", lvl->name);
    json_put_string(writer, "theme", level_theme_names[lvl->theme]);
    put_grid(writer, lvl->world);
    if (lvl->world->entity_count > 0) {
        json_begin_array(writer, "entities", JSON_LINES);
        for (int32_t i = 0; i < lvl->world->entity_count; i++) {
            entity_put(writer, &lvl->entities[i]);
        }
        json_end_array(writer);
    }
    put_overrides(writer, &lvl->tuning);
    put_needs(writer, lvl);
    json_end_object(writer);
}

bool level_save(const level *lvl, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    level_put(&writer, lvl);
    return json_save(&writer, path, report);
}
