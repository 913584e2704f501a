#include "game/playtest/report.h"

#include <stdlib.h>

static bool trace_routes(playtest_report *report, const cy_tuning *tuning)
{
    const cy_world *world = shared_world_get(report->world);
    const playtest_result *result = &report->result;
    report->ways_in = calloc(result->trap_count + 1, sizeof *report->ways_in);
    bool traced = report->ways_in != NULL;
    for (size_t i = 0; traced && i < result->trap_count; i++) {
        traced =
            route_trace_make(&report->ways_in[i], &result->traps[i].way_in, NULL, 0, world, tuning);
    }
    return traced &&
           (!result->solved || route_trace_make(&report->route, &result->route, result->moves,
                                                result->move_count, world, tuning));
}

playtest_report *report_create(shared_world *world, const cy_tuning *tuning,
                               playtest_result *result, bool is_final)
{
    playtest_report *report = malloc(sizeof *report);
    if (report == NULL) {
        playtest_result_free(result);
        return NULL;
    }
    *report = (playtest_report){.world = shared_world_retain(world),
                                .tuning_hash = tuning_hash(tuning),
                                .result = *result,
                                .summary = summary_of(result, is_final)};
    *result = (playtest_result){0};
    if (!trace_routes(report, tuning)) {
        report_destroy(report);
        return NULL;
    }
    return report;
}

void report_destroy(playtest_report *report)
{
    if (report == NULL) {
        return;
    }
    for (size_t i = 0; report->ways_in != NULL && i < report->result.trap_count; i++) {
        route_trace_free(&report->ways_in[i]);
    }
    free(report->ways_in);
    route_trace_free(&report->route);
    playtest_result_free(&report->result);
    shared_world_release(report->world);
    free(report);
}

uint8_t report_marks_at(const playtest_report *report, int32_t column, int32_t row)
{
    const cy_world *world = shared_world_get(report->world);
    const bool is_inside = column >= 0 && column < world->width && row >= 0 && row < world->height;
    return is_inside && report->result.marks != NULL
               ? report->result.marks[world_cell_index(world, column, row)]
               : 0;
}

/* One trap's box may hold another's, so the smallest wins. */
const trap *report_trap_at(const playtest_report *report, int32_t column, int32_t row)
{
    if ((report_marks_at(report, column, row) & REACH_TRAP) == 0) {
        return NULL;
    }
    const trap *found = NULL;
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < report->result.trap_count; i++) {
        const box last = report->result.traps[i].cells;
        const box cells = {last.left, last.top, last.right + 1, last.bottom + 1};
        if (box_overlaps(cells, (box){column, row, column + 1, row + 1}) &&
            box_area(cells) < least) {
            found = &report->result.traps[i];
            least = box_area(cells);
        }
    }
    return found;
}
