#include "analysis/playtest/playtest.h"

#include "analysis/playtest/graph/guide.h"
#include "analysis/playtest/mirror.h"
#include "analysis/playtest/run.h"

enum {
    DEFAULT_MEMORY = 360 * 1024 * 1024
};

playtest_options playtest_defaults(void)
{
    return (playtest_options){.parts = PART_ALL,
                              .hold_ticks = TASK_DEFAULT_HOLD_TICKS,
                              .memory = DEFAULT_MEMORY,
                              .threads = SDL_GetCPUCount()};
}

static bool run_facing(const cy_world *world, bool is_image, const cy_tuning *tuning,
                       playtest_options options, playtest_result *result)
{
    box avoided[PLAYTEST_MAX_AVOIDED];
    if (is_image) {
        for (size_t i = 0; i < options.avoided_count; i++) {
            avoided[i] = box_mirrored(options.avoided[i], world);
        }
        options.avoided = avoided;
        options.target.column = world->width - 1 - options.target.column;
    }
    if (options.guide != NULL && options.guide->is_mirrored != is_image) {
        options.guide = NULL;
    }
    const bool succeeded = run_parts(world, tuning, &options, result);
    if (result->guide != NULL) {
        result->guide->is_mirrored = is_image;
    }
    if (is_image) {
        result_mirror(result, world);
    }
    return succeeded;
}

/* With the goal straight above or below it, a body starts facing right in the image too. */
static bool plays_back(const cy_world *world, const cy_tuning *tuning,
                       const playtest_options *options, const playtest_result *result)
{
    playtest_task task = run_task_of(world, tuning, options);
    return !result->solved || route_arrives(&result->route, &task);
}

bool playtest_run(const cy_world *world, const cy_tuning *tuning, const playtest_options *options,
                  playtest_result *result)
{
    *result = (playtest_result){0};
    cy_world *copy = world_copy_for_play(world, false);
    cy_world *image = world_copy_for_play(world, true);
    bool succeeded = copy != NULL && image != NULL;
    bool uses_image = succeeded && world_leads_left(copy, image);
    if (uses_image) {
        succeeded = run_facing(image, true, tuning, *options, result);
        uses_image = plays_back(world, tuning, options, result);
    }
    if (succeeded && !uses_image) {
        playtest_result_free(result);
        succeeded = run_facing(copy, false, tuning, *options, result);
    }
    cy_world_destroy(copy);
    cy_world_destroy(image);
    return succeeded;
}
