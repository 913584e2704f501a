#include "cli/level_operands.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "cli/inputs.h"
#include "content/pack/pack.h"

/* These return false without memory. */
static bool add_level(level_operands *operands, const char *file, const char *problem,
                      const cy_tuning *tuning)
{
    const level_operand added = {
        .file = arena_copy(&operands->memory, file, strlen(file)),
        .problem = problem != NULL ? arena_copy(&operands->memory, problem, strlen(problem)) : NULL,
        .tuning = *tuning};
    if (added.file == NULL || (problem != NULL && added.problem == NULL) ||
        !ARRAY_RESERVE(operands->levels, operands->capacity, operands->count + 1)) {
        return false;
    }
    operands->levels[operands->count++] = added;
    return true;
}

static bool add_pack_levels(level_operands *operands, const pack *p, const cy_tuning *tuning)
{
    bool added = true;
    for (int32_t i = 0; added && i < p->level_count; i++) {
        /* A level that was refused has no path, and still needs a name in the results. */
        char *file = path_join(p->folder, p->levels[i].name);
        added = file != NULL && add_level(operands, file, p->levels[i].problem, tuning);
        if (added) {
            operands->levels[operands->count - 1].is_of_pack = true;
        }
        free(file);
    }
    return added;
}

/* The tuning that replaces the pack's may be NULL. */
static bool add_pack(level_operands *operands, const char *path, const cy_tuning *replacement)
{
    diagnostics report = {0};
    pack p;
    bool added = false;
    if (pack_load(&p, path, &report) && p.level_count > 0) {
        added = add_pack_levels(operands, &p, replacement != NULL ? replacement : &p.tuning);
    } else if (diagnostics_worst(&report) != NULL) {
        added = add_level(operands, path, diagnostics_worst(&report)->cause, &p.tuning);
    }
    report_finish(&report);
    pack_free(&p);
    operands->has_pack = true;
    return added;
}

bool level_operands_load(level_operands *result, const arguments *given)
{
    *result = (level_operands){0};
    diagnostics report = {0};
    cy_tuning tuning;
    bool loaded = tuning_load(&tuning, given->tuning, &report);
    for (int32_t i = 0; loaded && i < given->file_count; i++) {
        const char *path = given->files[i];
        const bool added = pack_is_at(path)
                               ? add_pack(result, path, given->tuning != NULL ? &tuning : NULL)
                               : add_level(result, path, NULL, &tuning);
        loaded = added || diagnostics_fail(&report, path, "out of memory");
    }
    return report_finish(&report) == STATUS_DONE;
}

void level_operands_free(level_operands *operands)
{
    free(operands->levels);
    arena_free(&operands->memory);
    *operands = (level_operands){0};
}
