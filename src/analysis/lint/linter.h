/* What the checks share: the level, ways to point at a part of it, and searches of its cells. */
#ifndef ANALYSIS_LINT_LINTER_H
#define ANALYSIS_LINT_LINTER_H

#include "analysis/distance_field.h"
#include "analysis/lint.h"
#include "base/json_fields.h"

typedef struct linter {
    const level *lvl;
    const cy_world *world;
    const cy_tuning *tuning; /* with the level's own values and the settings */
    json_document *document;
    const cJSON *native_root; /* NULL for an imported map, whose warnings have no line */
    const lint_options *options;
    int64_t steps_left; /* of the searches along paths, which bounds the time taken */
} linter;

/* The entity's object in the file, or NULL. */
const cJSON *linter_entity_source(const linter *lint, int32_t entity);

/* Each says "the NAME at column C, row R" and then the problem. */
void linter_warn_at_cell(const linter *lint, grid_cell cell, const char *name, const char *problem);

/* The same, for a problem that an importer's guess may have caused: it says how to mend that. */
void linter_warn_of_ground(const linter *lint, grid_cell cell, const char *name,
                           const char *problem);

/* Points at the entity's key if one is given and the file has it, and otherwise at the entity. */
void linter_warn_at_entity(const linter *lint, int32_t entity, const char *key, const char *format,
                           ...) PRINTF_LIKE(4, 5);

/* The cell of the grid that is nearest to some feet. */
grid_cell linter_cell_at(const linter *lint, cy_vec feet);

/* The standing body, with the middle of its feet at a place. */
box linter_body_at(const linter *lint, cy_vec feet);

/* Whether any of the entity is ever in the grid. */
bool linter_entity_is_in_level(const linter *lint, int32_t entity);

/* The end of the leg that starts at a point of the route. One that stands still has one leg. */
static inline cy_vec entity_leg_end(const world_entity *entity, int32_t point)
{
    return entity_route_point(entity, int_min(point + 1, entity_route_count(entity) - 1));
}

typedef bool cell_test(cy_cell cell);

bool cell_is_block(cy_cell cell);

/* The first cell that passes a test, among those that a box overlaps. Found may be NULL. */
bool linter_find_cell(linter *lint, box area, cell_test *test, grid_cell *found);

/* The same for a box that moves between two places. It stops when no steps are left. */
bool linter_find_cell_on_segment(linter *lint, cy_vec from, cy_vec to, cy_vec size, cell_test *test,
                                 grid_cell *found);

#endif
