/* coyote check: whether levels load, and what is in them. */
#include "analysis/lint.h"
#include "base/file.h"
#include "cli/level_operands.h"
#include "cli/settings.h"
#include "cli/subcommands.h"
#include "content/replay/par.h"

static const struct {
    const char *name;
    cell_trait trait;
} counted[] = {
    {"solid", TRAIT_BLOCK},   {"one_way", TRAIT_ONE_WAY}, {"slope", TRAIT_SLOPE},
    {"ladder", TRAIT_LADDER}, {"hazard", TRAIT_HAZARD},
};

static int32_t count_with_trait(const int32_t cells[CELL_KIND_COUNT], cell_trait trait)
{
    int32_t count = 0;
    for (int32_t kind = 0; kind < CELL_KIND_COUNT; kind++) {
        count += (cell_type_of((cy_cell)kind)->traits & trait) != 0 ? cells[kind] : 0;
    }
    return count;
}

static void put_contents(json_writer *writer, const cy_world *world)
{
    int32_t cells[CELL_KIND_COUNT] = {0};
    for (int32_t i = 0; i < world->width * world->height; i++) {
        cells[world->cells[i]]++;
    }
    json_put_integer(writer, "width", world->width);
    json_put_integer(writer, "height", world->height);
    json_put_vector(writer, "spawn", world->spawn);
    json_begin_object(writer, "cells", JSON_ONE_LINE);
    for (size_t i = 0; i < sizeof counted / sizeof counted[0]; i++) {
        json_put_integer(writer, counted[i].name, count_with_trait(cells, counted[i].trait));
    }
    json_put_integer(writer, "coin", cells[CY_CELL_COIN]);
    json_put_integer(writer, "checkpoint", cells[CY_CELL_CHECKPOINT]);
    json_put_integer(writer, "goal", cells[CY_CELL_GOAL]);
    json_end_object(writer);
    json_put_integer(writer, "entities", world->entity_count);
}

static void put_no_contents(json_writer *writer)
{
    static const char *const keys[] = {"width", "height", "spawn", "cells", "entities"};
    for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
        json_put_null(writer, keys[i]);
    }
}

static void put_messages(json_writer *writer, const char *key, const diagnostics *report,
                         severity kind)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (int32_t i = 0; i < report->count; i++) {
        if (report->list[i].severity == kind) {
            json_put_string(writer, NULL, diagnostic_headline(&report->list[i]).text);
        }
    }
    json_end_array(writer);
}

static void print_json(const char *path, const cy_world *world, const diagnostics *report)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_string(&writer, "file", path);
    json_put_bool(&writer, "ok", world != NULL);
    if (world != NULL) {
        put_contents(&writer, world);
    } else {
        put_no_contents(&writer);
    }
    put_messages(&writer, "notes", report, SEVERITY_NOTE);
    put_messages(&writer, "warnings", report, SEVERITY_WARNING);
    put_messages(&writer, "errors", report, SEVERITY_ERROR);
    json_end_object(&writer);
    json_print(&writer, stdout);
}

static void print_count(int32_t count, const char *one, const char *several)
{
    if (count > 0) {
        printf(", %d %s", (int)count, count == 1 ? one : several);
    }
}

static void print_summary(const char *path, const cy_world *world, const diagnostics *report)
{
    printf("%s: %s", path, world != NULL ? "ok" : "failed");
    if (world != NULL) {
        printf(", %d x %d", (int)world->width, (int)world->height);
        print_count(world->coin_count, "coin", "coins");
        print_count(world->entity_count, "entity", "entities");
        fputs(world->goal_count == 0 ? ", no goal" : "", stdout);
    }
    print_count(report->totals[SEVERITY_ERROR], "error", "errors");
    print_count(report->totals[SEVERITY_WARNING], "warning", "warnings");
    putchar('\n');
}

/* Lint needs the settings as it reads a level, and outcomes need the level's values before that. */
static bool solve_settings(tuning_overrides *settings, const level_operand *operand,
                           const arguments *given, diagnostics *report)
{
    level lvl = {0};
    if (request_has_outcomes(&given->settings) && file_is_regular(operand->file)) {
        level_load(&lvl, operand->file, &(level_options){.room = given->room}, NULL);
    }
    const bool solved =
        settings_solve(settings, given, &lvl, &operand->tuning, operand->file, report);
    level_free(&lvl);
    return solved;
}

/* The game passes over a par that does not fit in silence, so its author hears of it here. */
static void check_par(const char *file, const level *lvl, diagnostics *report)
{
    par loaded;
    diagnostics flaws = {0};
    const par_status status = par_load(&loaded, file, lvl->world, &flaws);
    const diagnostic *flaw = diagnostics_worst(&flaws);
    if (status != PAR_FITS && flaw != NULL && file_exists(flaw->file)) {
        diagnostics_add(report, SEVERITY_WARNING, (file_place){.file = flaw->file},
                        "the game will not use this par, and \"coyote par\" makes another: %s",
                        flaw->cause);
    }
    diagnostics_free(&flaws);
    par_free(&loaded);
}

static bool check_level(const level_operand *operand, const arguments *given)
{
    tuning_overrides settings;
    const lint_options options = {
        .room = given->room, .tuning = &operand->tuning, .settings = &settings};
    diagnostics report = {0};
    level lvl = {0};
    bool loaded = false;
    if (operand->problem != NULL) {
        diagnostics_fail(&report, operand->file, "%s", operand->problem);
    } else {
        loaded = solve_settings(&settings, operand, given, &report) &&
                 lint_load_level(&lvl, operand->file, &options, &report);
        if (loaded && given->room == NULL) {
            check_par(operand->file, &lvl, &report);
        }
        diagnostics_print(&report, stderr);
    }
    (given->json ? print_json : print_summary)(operand->file, lvl.world, &report);
    fflush(stdout); /* keeps each result beside its messages when both go to one file */
    level_free(&lvl);
    diagnostics_free(&report);
    return loaded;
}

exit_status run_check(const arguments *given)
{
    level_operands operands;
    const bool has_operands = level_operands_load(&operands, given);
    exit_status status = has_operands ? STATUS_DONE : STATUS_FAILED;
    for (int32_t i = 0; has_operands && i < operands.count; i++) {
        if (!check_level(&operands.levels[i], given)) {
            status = STATUS_FAILED;
        }
    }
    level_operands_free(&operands);
    return status;
}
