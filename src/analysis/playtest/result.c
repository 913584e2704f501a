#include "analysis/playtest/result.h"

#include <stdlib.h>

void route_guide_free(route_guide *guide)
{
    free(guide);
}

void playtest_result_free(playtest_result *result)
{
    route_free(&result->route);
    route_guide_free(result->guide);
    free(result->unreached_coins.cells);
    free(result->unreached_checkpoints.cells);
    free(result->marks);
    for (size_t i = 0; i < result->trap_count; i++) {
        route_free(&result->traps[i].way_in);
    }
    free(result->traps);
    free(result->moves);
    free(result->sections);
    *result = (playtest_result){0};
}

const char *trap_kind_name(trap_kind kind)
{
    return kind == TRAP_STUCK ? "stuck" : "checkpoint";
}
