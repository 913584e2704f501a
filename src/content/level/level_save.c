/* Writes a level in Coyote's own format. */
#include <string.h>

#include "content/level/level_native.h"

bool level_spawn_fits_a_cell(cy_vec spawn, const uint8_t *cells, int32_t width, int32_t height)
{
    const int32_t column = fixed_cell(spawn.x);
    const int32_t row = fixed_cell(spawn.y) - 1;
    return column >= 0 && column < width && row >= 0 && row < height &&
           vec_equals(spawn, level_feet_in_cell(column, row)) &&
           cells[(ptrdiff_t)row * width + column] == CY_CELL_EMPTY;
}

static void put_grid(json_writer *writer, const cy_world *world)
{
    const bool marks_spawn =
        level_spawn_fits_a_cell(world->spawn, world->cells, world->width, world->height);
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

void level_put_tuning(json_writer *writer, const char *name, const tuning_overrides *overrides)
{
    json_begin_object(writer, name, JSON_LINES);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (overrides->has[key]) {
            tuning_put_value(writer, tuning_describe(key)->key, key, overrides->value[key]);
        }
    }
    json_end_object(writer);
}

void level_put_needs(json_writer *writer, const char *name, const bool needs[TUNE_COUNT])
{
    json_begin_array(writer, name, JSON_ONE_LINE);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (needs[key]) {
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
    if (memchr(lvl->tuning.has, true, sizeof lvl->tuning.has) != NULL) {
        level_put_tuning(writer, "tuning", &lvl->tuning);
    }
    if (memchr(lvl->needs, true, sizeof lvl->needs) != NULL) {
        level_put_needs(writer, "needs", lvl->needs);
    }
    json_end_object(writer);
}

bool level_save(const level *lvl, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    level_put(&writer, lvl);
    return json_save(&writer, path, report);
}
