#include "analysis/lint.h"

#include <math.h>
#include <string.h>

#include "analysis/playtest/distance_field.h"
#include "base/json_fields.h"
#include "content/profile/actions.h"

enum {
    PATH_BUDGET = 1 << 26 /* cells looked at along all paths, which bounds the time taken */
};

typedef struct linter {
    const level *lvl;
    const cy_world *world;
    json_document *document;
    const cJSON *native_root; /* NULL for an imported map, whose warnings have no line */
    const lint_options *options;
    int64_t cells_left; /* of PATH_BUDGET */
} linter;

static json_anchor anchor_of_cell(const linter *lint, grid_cell cell)
{
    /* Finding the row walks along a list, which a warning that is only counted can skip. */
    const bool listed = diagnostics_has_room(lint->document->report, SEVERITY_WARNING);
    const cJSON *rows = listed ? json_member(lint->native_root, "tiles") : NULL;
    return json_in_string(cJSON_GetArrayItem(rows, cell.row), (size_t)cell.column);
}

static void warn_at_cell(const linter *lint, grid_cell cell, const char *name, const char *problem)
{
    json_report(lint->document, SEVERITY_WARNING, anchor_of_cell(lint, cell),
                "the %s at column %d, row %d %s", name, (int)cell.column, (int)cell.row, problem);
}

static grid_cell spawn_cell(const cy_world *world)
{
    return (grid_cell){int_clamp(fixed_cell(world->spawn.x), 0, world->width - 1),
                       int_clamp(fixed_cell(world->spawn.y - 1), 0, world->height - 1)};
}

/* The solid cell, if any, among those that a box overlaps. */
static bool find_block(linter *lint, box area, grid_cell *found)
{
    const box cells = world_cells_under(lint->world, area);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            lint->cells_left--;
            if ((world_traits_at(lint->world, column, row) & TRAIT_BLOCK) != 0) {
                *found = (grid_cell){column, row};
                return true;
            }
        }
    }
    return false;
}

static cy_tuning effective_tuning(const level *lvl, const lint_options *options)
{
    cy_tuning tuning;
    if (options->tuning != NULL) {
        tuning = *options->tuning;
    } else {
        tuning_load_preset(&tuning, "default");
    }
    tuning_apply_overrides(&tuning, &lvl->tuning);
    if (options->settings != NULL) {
        tuning_apply_overrides(&tuning, options->settings);
    }
    return tuning;
}

static box body_at_spawn(const level *lvl, const cy_tuning *tuning)
{
    const cy_vec feet = lvl->world->spawn;
    const cy_fixed half_width = tuning->value[TUNE_BODY_WIDTH] / 2;
    return (box){feet.x - half_width, feet.y - tuning->value[TUNE_BODY_HEIGHT], feet.x + half_width,
                 feet.y};
}

static bool falls_to_its_death(const cy_world *world, box body)
{
    for (int32_t i = 0; i < world->entity_count; i++) {
        const box range = world->entities[i].range;
        if ((world->entities[i].type->traits & OBJECT_PASSIVE) == 0 &&
            box_shares_columns(range, body)) {
            return false;
        }
    }
    for (int32_t row = fixed_cell(body.bottom - 1); row < world->height; row++) {
        uint32_t traits = 0;
        for (int32_t x = fixed_cell(body.left); x <= fixed_cell(body.right - 1); x++) {
            const cell_type *type = world_cell_type(world, x, row);
            const bool throws = (type->traits & TRAIT_ITEM) != 0 && type->direction.y < 0;
            traits |= throws ? TRAIT_BLOCK : type->traits & ~(uint32_t)TRAIT_ITEM;
        }
        if (traits != 0) {
            return traits == TRAIT_HAZARD;
        }
    }
    return true;
}

/* Returns whether the body fits at the spawn. */
static bool check_spawn(linter *lint, box body)
{
    grid_cell block;
    const bool buried = find_block(lint, body, &block);
    if (buried) {
        warn_at_cell(lint, spawn_cell(lint->world), "spawn",
                     "is buried: the body does not fit, and will start squeezed or at the nearest "
                     "free place");
    } else if (falls_to_its_death(lint->world, body)) {
        warn_at_cell(lint, spawn_cell(lint->world), "spawn", "has no safe ground below it");
    }
    return !buried;
}

static void check_cell(const linter *lint, grid_cell place, bool is_walled_off)
{
    const cell_type *type = world_cell_type(lint->world, place.column, place.row);
    if (type->is_objective && is_walled_off) {
        warn_at_cell(lint, place, type->name, "is buried: walls part it from the spawn");
    }
    if (type->partner_side != 0 &&
        world_cell(lint->world, place.column + type->partner_side, place.row) != type->partner) {
        char problem[64];
        snprintf(problem, sizeof problem, "is only half: \"%c\" needs a \"%c\" on its %s",
                 type->symbol, cell_type_of(type->partner)->symbol,
                 type->partner_side > 0 ? "right" : "left");
        warn_at_cell(lint, place, "gentle slope", problem);
    }
}

static void check_cells(const linter *lint, bool spawn_is_open)
{
    const cy_world *world = lint->world;
    distance_field from_spawn = {0};
    const bool has_distances = spawn_is_open && distance_field_create(&from_spawn, world);
    if (has_distances) {
        /* Its neighbours too, since the cell nearest to a spawn above the grid may be a wall. */
        const grid_cell spawn = spawn_cell(world);
        for (int32_t offset = -1; offset <= 1; offset++) {
            distance_field_add_target(&from_spawn, spawn.column + offset, spawn.row);
            distance_field_add_target(&from_spawn, spawn.column, spawn.row + offset);
        }
        distance_field_compute(&from_spawn);
    }
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            check_cell(lint, (grid_cell){column, row},
                       has_distances &&
                           distance_field_at(&from_spawn, column, row) == DISTANCE_UNREACHABLE);
        }
    }
    distance_field_free(&from_spawn);
}

/* The first solid cell, row by row, that a box sweeps through between two places. */
static bool find_block_on_segment(linter *lint, cy_vec from, cy_vec to, cy_vec size,
                                  grid_cell *found)
{
    const double rise = (double)to.y - from.y;
    const double run = (double)to.x - from.x;
    const int32_t last = fixed_cell(int_max(from.y, to.y) + size.y - 1);
    for (int32_t row = fixed_cell(int_min(from.y, to.y)); row <= last && lint->cells_left > 0;
         row++) {
        const box cell = box_of_cell(0, row);
        const double enters = rise != 0 ? ((double)cell.top - size.y - from.y) / rise : 0;
        const double leaves = rise != 0 ? ((double)cell.bottom - from.y) / rise : 1;
        const cy_fixed a = (cy_fixed)lround(from.x + run * fmin(fmax(enters, 0), 1));
        const cy_fixed b = (cy_fixed)lround(from.x + run * fmin(fmax(leaves, 0), 1));
        lint->cells_left--;
        if (find_block(lint, (box){int_min(a, b), cell.top, int_max(a, b) + size.x, cell.bottom},
                       found)) {
            return true;
        }
    }
    return false;
}

static void check_path(linter *lint, const cy_entity *entity, const cJSON *object)
{
    const char *name = object_type_of(entity->kind)->name;
    if (entity->path_count > 0 && entity->speed == 0) {
        json_warning(lint->document, object, "the %s has a path, but its speed is 0", name);
        return;
    }
    const bool is_solid = (object_type_of(entity->kind)->traits & OBJECT_SOLID) != 0;
    cy_vec from = entity->position;
    for (int32_t i = 0; is_solid && i < entity->path_count; i++) {
        grid_cell wall;
        if (find_block_on_segment(lint, from, entity->path[i], entity->size, &wall)) {
            json_warning(lint->document, cJSON_GetArrayItem(json_member(object, "path"), i),
                         "the %s's path goes through the wall at column %d, row %d", name,
                         (int)wall.column, (int)wall.row);
            return;
        }
        from = entity->path[i];
    }
}

static void check_placeholders(const linter *lint, const char *text, const cJSON *source)
{
    const char *names[ACTION_COUNT + 3] = {"move", "tune"};
    for (action which = 0; which < ACTION_COUNT; which++) {
        names[which + 2] = action_name(which);
    }
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        char word[16];
        char closer = '\0';
        char ahead[sizeof word + 2];
        text_copy(ahead, sizeof ahead, at);
        if (sscanf(ahead, "{%15[A-Za-z]%c", word, &closer) == 2 && closer == '}' &&
            names_find(names, word) < 0) {
            json_report(lint->document, SEVERITY_WARNING,
                        json_in_string(source, (size_t)(at - text)),
                        "{%s} names no control, and will be shown as it is%s", word,
                        names_hint(names, word).text);
            return;
        }
    }
}

static void check_text(const linter *lint, const char *text, const cJSON *source)
{
    for (const char *at = text; *at != '\0';) {
        const size_t index = (size_t)(at - text);
        const uint32_t character = utf8_next(&at);
        if (character != '\n' && !lint->options->has_glyph(character)) {
            json_report(lint->document, SEVERITY_WARNING, json_in_string(source, index),
                        "the font cannot draw %s", character_describe(character).text);
            return;
        }
    }
}

static void check_entities(linter *lint)
{
    const box grid = {0, 0, lint->world->width * CY_ONE, lint->world->height * CY_ONE};
    for (int32_t i = 0; i < lint->world->entity_count; i++) {
        const level_entity *entity = &lint->lvl->entities[i];
        const cJSON *object = cJSON_GetArrayItem(json_member(lint->native_root, "entities"), i);
        if (!box_overlaps(lint->world->entities[i].range, grid)) {
            json_warning(lint->document, object, "an entity lies outside the level, at [%s, %s]",
                         number_of_fixed(entity->definition.position.x).text,
                         number_of_fixed(entity->definition.position.y).text);
        }
        if ((lint->world->entities[i].type->traits & OBJECT_HAS_PATH) != 0) {
            check_path(lint, &entity->definition, object);
        }
        if (entity->text != NULL) {
            check_text(lint, entity->text, json_member(object, SIGN_TEXT_KEY));
            check_placeholders(lint, entity->text, json_member(object, SIGN_TEXT_KEY));
        }
    }
}

static void check_level(const level *lvl, json_document *document, const lint_options *options)
{
    linter lint = {lvl,     lvl->world, document, lvl->row_lines != NULL ? document->root : NULL,
                   options, PATH_BUDGET};
    const cJSON *name = json_member(lint.native_root, "name");
    if (name != NULL) {
        check_text(&lint, name->valuestring, name);
    }
    const cy_tuning tuning = effective_tuning(lvl, options);
    const char *unmet = level_unmet_need(lvl, &tuning);
    if (unmet != NULL) {
        json_warning(document, json_member(lint.native_root, "needs"),
                     "the level needs %s, which is 0 in this tuning", unmet);
    }
    check_cells(&lint, check_spawn(&lint, body_at_spawn(lvl, &tuning)));
    check_entities(&lint);
}

bool lint_read_level(level *result, json_document *document, const lint_options *options)
{
    if (!level_read(result, document,
                    &(level_options){.room = options->room, .explain_guesses = true})) {
        return false;
    }
    check_level(result, document, options);
    return true;
}

bool lint_load_level(level *result, const char *path, const lint_options *options,
                     diagnostics *report)
{
    json_document document;
    level_open_document(&document, path, report);
    lint_read_level(result, &document, options);
    return json_close(&document);
}
