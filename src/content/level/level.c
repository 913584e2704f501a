#include "content/level/level.h"

#include <stdlib.h>
#include <string.h>

#include "content/level/map_art.h"

const char *const level_theme_names[THEME_COUNT + 1] = {
    [THEME_DESERT] = "desert",
    [THEME_CAVE] = "cave",
    [THEME_SNOW] = "snow",
    [THEME_JUNGLE] = "jungle",
};

bool level_cell_of_symbol(char symbol, cy_cell *cell)
{
    if (symbol == ' ') {
        symbol = level_cell_symbol(CY_CELL_EMPTY);
    }
    return cell_from_symbol(symbol, cell);
}

level_symbols level_list_symbols(void)
{
    level_symbols symbols = {".#PGCo^v<>*=/L1234HS~%B"}; /* as the manual lists them */
    for (int32_t cell = 0; cell < CELL_KIND_COUNT; cell++) {
        const char symbol = level_cell_symbol((cy_cell)cell);
        if (strchr(symbols.text, symbol) == NULL) {
            symbols.text[strlen(symbols.text)] = symbol;
        }
    }
    return symbols;
}

bool level_check_size(json_document *document, const cJSON *at, int64_t width, int64_t height)
{
    if (width < 1 || height < 1) {
        return json_error(document, at, "the level has no cells");
    }
    if (width > WORLD_MAX_SIDE || height > WORLD_MAX_SIDE) {
        return json_error(document, at, "the level is %lld x %lld; the limit is %d cells a side",
                          (long long)width, (long long)height, WORLD_MAX_SIDE);
    }
    if (width * height > WORLD_MAX_CELLS) {
        return json_error(document, at,
                          "the level is %lld x %lld; the limit is 16 million cells (%d)",
                          (long long)width, (long long)height, WORLD_MAX_CELLS);
    }
    return true;
}

cy_world *level_create_world(const level_parts *parts, const char **error)
{
    cy_entity *definitions = calloc((size_t)parts->entity_count + 1, sizeof *definitions);
    if (definitions == NULL) {
        return NULL;
    }
    for (int32_t i = 0; i < parts->entity_count; i++) {
        definitions[i] = parts->entities[i].definition;
    }
    const cy_world_def definition = {.width = parts->width,
                                     .height = parts->height,
                                     .cells = parts->cells,
                                     .spawn = parts->spawn,
                                     .entities = definitions,
                                     .entity_count = parts->entity_count};
    cy_world *world = cy_world_create(&definition, error);
    free(definitions);
    return world;
}

bool level_entity_copy_into(level_entity *entity, arena *memory)
{
    cy_entity *definition = &entity->definition;
    const char *text = entity->text;
    if ((object_type_of(definition->kind)->traits & OBJECT_HAS_PATH) == 0) {
        definition->path_count = 0;
    }
    definition->path =
        arena_copy(memory, definition->path, (size_t)definition->path_count * sizeof(cy_vec));
    entity->text = text != NULL ? arena_copy(memory, text, strlen(text)) : NULL;
    return definition->path != NULL && (text == NULL || entity->text != NULL);
}

bool level_build(level *result, const level_parts *parts, const char *path, diagnostics *report)
{
    const char *error = "out of memory";
    result->world = level_create_world(parts, &error);
    if (result->world == NULL) {
        return diagnostics_fail(report, path, "%s", error);
    }
    const bool is_named = parts->name != NULL && parts->name[0] != '\0';
    const char *name = is_named ? parts->name : path_name(path);
    const size_t length = is_named ? strlen(name) : (size_t)(path_extension(path) - name);
    result->name = arena_copy(&result->memory, name, length);
    result->entities = arena_copy(&result->memory, parts->entities,
                                  (size_t)parts->entity_count * sizeof(level_entity));
    bool copied = result->name != NULL && result->entities != NULL;
    for (int32_t i = 0; i < parts->entity_count && copied; i++) {
        copied = level_entity_copy_into(&result->entities[i], &result->memory);
    }
    return copied || diagnostics_fail(report, path, "out of memory");
}

bool level_build_blank(level *result, diagnostics *report)
{
    enum {
        WIDTH = 40,
        HEIGHT = 22,
        FLOOR_ROW = 18,
        INSET = 3 /* of the spawn and the goal, from the sides */
    };
    uint8_t cells[HEIGHT][WIDTH] = {{CY_CELL_EMPTY}};
    for (int row = FLOOR_ROW; row < HEIGHT; row++) {
        memset(cells[row], CY_CELL_SOLID, WIDTH);
    }
    cells[FLOOR_ROW - 1][WIDTH - 1 - INSET] = CY_CELL_GOAL;
    const level_parts parts = {"My level", WIDTH, HEIGHT, (const uint8_t *)cells,
                               .spawn = level_feet_in_cell(INSET, FLOOR_ROW - 1)};
    *result = (level){0};
    return level_build(result, &parts, parts.name, report);
}

void level_free(level *lvl)
{
    cy_world_destroy(lvl->world);
    arena_free(&lvl->memory);
    path_list_free(&lvl->files);
    map_art_free(lvl->art);
    diagnostics_free(&lvl->left_out);
    *lvl = (level){0};
}

cy_tuning level_tuning(const level *lvl, const cy_tuning *base, const tuning_overrides *settings)
{
    cy_tuning tuning = *base;
    tuning_apply_overrides(&tuning, &lvl->tuning);
    if (settings != NULL) {
        tuning_apply_overrides(&tuning, settings);
    }
    return tuning;
}

/* These two scale a speed, so they are off at 1. */
static cy_fixed value_when_off(tuning_key key)
{
    return key == TUNE_JUMP_RELEASE_KEEP || key == TUNE_SPRING_JUMP_SCALE ? CY_ONE : 0;
}

const char *level_unmet_need(const level *lvl, const cy_tuning *tuning)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (lvl->needs[key] && tuning->value[key] == value_when_off(key)) {
            return tuning_describe(key)->key;
        }
    }
    return NULL;
}
