#include "analysis/lint/linter.h"

#include <math.h>

#include "content/import/import.h"

static json_anchor anchor_of_cell(const linter *lint, grid_cell cell)
{
    /* Finding the row walks along a list, which a warning that is only counted can skip. */
    const bool listed = diagnostics_has_room(lint->document->report, SEVERITY_WARNING);
    const cJSON *rows = listed ? json_member(lint->native_root, "tiles") : NULL;
    return json_in_string(cJSON_GetArrayItem(rows, cell.row), (size_t)cell.column);
}

void linter_warn_at_cell(const linter *lint, grid_cell cell, const char *name, const char *problem)
{
    json_report(lint->document, SEVERITY_WARNING, anchor_of_cell(lint, cell),
                "the %s at column %d, row %d %s", name, (int)cell.column, (int)cell.row, problem);
}

void linter_warn_of_ground(const linter *lint, grid_cell cell, const char *name,
                           const char *problem)
{
    char advised[DIAGNOSTIC_CAUSE_SIZE];
    snprintf(advised, sizeof advised, "%s%s", problem,
             lint->native_root == NULL ? IMPORT_ADVICE : "");
    linter_warn_at_cell(lint, cell, name, advised);
}

const cJSON *linter_entity_source(const linter *lint, int32_t entity)
{
    return cJSON_GetArrayItem(json_member(lint->native_root, "entities"), entity);
}

void linter_warn_at_entity(const linter *lint, int32_t entity, const char *key, const char *format,
                           ...)
{
    char problem[DIAGNOSTIC_CAUSE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);

    const world_entity *subject = &lint->world->entities[entity];
    const cJSON *object = linter_entity_source(lint, entity);
    const cJSON *member = key != NULL ? json_member(object, key) : NULL;
    json_warning(lint->document, member != NULL ? member : object, "the %s at column %d, row %d %s",
                 subject->type->name, (int)fixed_cell(subject->position.x),
                 (int)fixed_cell(subject->position.y), problem);
}

grid_cell linter_cell_at(const linter *lint, cy_vec feet)
{
    return (grid_cell){int_clamp(fixed_cell(feet.x), 0, lint->world->width - 1),
                       int_clamp(fixed_cell(feet.y - 1), 0, lint->world->height - 1)};
}

box linter_body_at(const linter *lint, cy_vec feet)
{
    const cy_fixed half_width = lint->tuning->value[TUNE_BODY_WIDTH] / 2;
    return (box){feet.x - half_width, feet.y - lint->tuning->value[TUNE_BODY_HEIGHT],
                 feet.x + half_width, feet.y};
}

bool linter_entity_is_in_level(const linter *lint, int32_t entity)
{
    const world_entity *subject = &lint->world->entities[entity];
    const cy_fixed margin = (subject->type->traits & OBJECT_ENEMY) != 0 ? ENEMY_MAX_STOMP_REACH : 0;
    return box_overlaps(box_grown(subject->range, -margin),
                        (box){0, 0, lint->world->width * CY_ONE, lint->world->height * CY_ONE});
}

bool cell_is_block(cy_cell cell)
{
    return (cell_type_of(cell)->traits & TRAIT_BLOCK) != 0;
}

bool linter_find_cell(linter *lint, box area, cell_test *test, grid_cell *found)
{
    const box cells = world_cells_under(lint->world, area);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            lint->steps_left--;
            if (test(world_cell(lint->world, column, row))) {
                if (found != NULL) {
                    *found = (grid_cell){column, row};
                }
                return true;
            }
        }
    }
    return false;
}

bool linter_find_cell_on_segment(linter *lint, cy_vec from, cy_vec to, cy_vec size, cell_test *test,
                                 grid_cell *found)
{
    const double rise = (double)to.y - from.y;
    const double run = (double)to.x - from.x;
    const int32_t last = fixed_cell(int_max(from.y, to.y) + size.y - 1);
    for (int32_t row = fixed_cell(int_min(from.y, to.y)); row <= last && lint->steps_left > 0;
         row++) {
        const box cell = box_of_cell(0, row);
        const double enters = rise != 0 ? ((double)cell.top - size.y - from.y) / rise : 0;
        const double leaves = rise != 0 ? ((double)cell.bottom - from.y) / rise : 1;
        const cy_fixed a = (cy_fixed)lround(from.x + run * fmin(fmax(enters, 0), 1));
        const cy_fixed b = (cy_fixed)lround(from.x + run * fmin(fmax(leaves, 0), 1));
        lint->steps_left--;
        if (linter_find_cell(lint,
                             (box){int_min(a, b), cell.top, int_max(a, b) + size.x, cell.bottom},
                             test, found)) {
            return true;
        }
    }
    return false;
}
