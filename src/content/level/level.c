#include "content/level/level.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

#include "content/level/map_art.h"

const char *const level_theme_names[THEME_COUNT + 1] = {
    [THEME_DESERT] = "desert",
    [THEME_CAVE] = "cave",
    [THEME_SNOW] = "snow",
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
    level_symbols symbols = {".#PGCo^v<>*=/L1234HS~%"}; /* as the manual lists them */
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

static cy_world *create_world(const level_parts *parts, const char **error)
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

static size_t path_length(const level_entity *entity)
{
    const bool has_path = (object_type_of(entity->definition.kind)->traits & OBJECT_HAS_PATH) != 0;
    return has_path ? (size_t)entity->definition.path_count : 0;
}

static size_t text_size(const level_entity *entity)
{
    return entity->text != NULL ? strlen(entity->text) + 1 : 0;
}

/* One block holds the entities, then their paths, then their texts. */
static level_entity *copy_entities(const level_entity *entities, int32_t count)
{
    size_t point_count = 0;
    size_t text_bytes = 1;
    for (int32_t i = 0; i < count; i++) {
        point_count += path_length(&entities[i]);
        text_bytes += text_size(&entities[i]);
    }
    level_entity *copies =
        malloc((size_t)count * sizeof *copies + point_count * sizeof(cy_vec) + text_bytes);
    if (copies == NULL) {
        return NULL;
    }
    cy_vec *points = (cy_vec *)(copies + count);
    char *texts = (char *)(points + point_count);
    for (int32_t i = 0; i < count; i++) {
        const level_entity *entity = &entities[i];
        copies[i] = *entity;
        copies[i].definition.path = points;
        copies[i].definition.path_count = (int32_t)path_length(entity);
        for (size_t point = 0; point < path_length(entity); point++) {
            *points++ = entity->definition.path[point];
        }
        if (entity->text != NULL) {
            copies[i].text = memcpy(texts, entity->text, text_size(entity));
            texts += text_size(entity);
        }
    }
    return copies;
}

/* To be freed with SDL_free. */
static char *copy_name(const char *given, const char *path)
{
    if (given != NULL && given[0] != '\0') {
        return SDL_strdup(given);
    }
    char *stem = path_stem(path);
    char *name = stem != NULL ? SDL_strdup(stem) : NULL;
    free(stem);
    return name;
}

bool level_build(level *result, const level_parts *parts, const char *path, diagnostics *report)
{
    const char *error = "out of memory";
    cy_world *world = create_world(parts, &error);
    if (world == NULL) {
        return diagnostics_fail(report, path, "%s", error);
    }
    char *name = copy_name(parts->name, path);
    level_entity *entities = copy_entities(parts->entities, parts->entity_count);
    if (name == NULL || entities == NULL) {
        SDL_free(name);
        free(entities);
        cy_world_destroy(world);
        return diagnostics_fail(report, path, "out of memory");
    }
    result->world = world;
    result->name = name;
    result->entities = entities;
    return true;
}

void level_free(level *lvl)
{
    cy_world_destroy(lvl->world);
    SDL_free(lvl->name);
    free(lvl->entities);
    free(lvl->row_lines);
    path_list_free(&lvl->files);
    map_art_free(lvl->art);
    diagnostics_free(&lvl->left_out);
    *lvl = (level){0};
}

const char *level_unmet_need(const level *lvl, const cy_tuning *tuning)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (lvl->needs[key] && tuning->value[key] == 0) {
            return tuning_describe(key)->key;
        }
    }
    return NULL;
}
