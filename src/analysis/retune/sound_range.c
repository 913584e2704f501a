#include "analysis/retune/sound_range.h"

#include <math.h>
#include <stdlib.h>

#define ON_STEP 0.025 /* of a step: a value this near a multiple, as after rounding, is on it */

typedef struct range_search {
    const range_query *query;
    sound_range *range;
    route_guide **guides; /* each level's, from its last playtest that found a route */
    bool is_out_of_memory;
} range_search;

static bool has_stopped(const range_search *search)
{
    return search->range->was_cancelled || search->is_out_of_memory;
}

static range_trial run_trial(range_search *search, size_t level_index, cy_fixed value)
{
    const range_query *query = search->query;
    const range_level *subject = &query->levels[level_index];
    route_guide **guide = &search->guides[level_index];
    cy_tuning tuning = subject->tuning;
    tuning_set(&tuning, query->key, value);
    playtest_options options = query->options;
    options.parts = PART_TRAPS;
    options.guide = *guide;
    if (query->before_playtest != NULL) {
        query->before_playtest(query->context, level_index, value);
    }

    playtest_result result;
    search->is_out_of_memory = !playtest_run(subject->world, &tuning, &options, &result);
    search->range->playtest_count++;
    range_trial trial = {.level_index = level_index,
                         .value = value,
                         .verdict = soundness_of(&result),
                         .solved = result.solved};
    if (trial.verdict == SOUNDNESS_TRAP) {
        trial.first_trap = result.traps[0].kind;
        trial.trap_feet = result.traps[0].feet;
    }
    search->range->was_cancelled = trial.verdict == SOUNDNESS_UNKNOWN &&
                                   query->is_cancelled != NULL &&
                                   query->is_cancelled(query->context);
    if (result.guide != NULL) {
        route_guide_free(*guide);
        *guide = result.guide;
        result.guide = NULL;
    }
    playtest_result_free(&result);
    return trial;
}

/* The value so many steps from the present one, in a direction of 1 or -1. */
static cy_fixed value_at(const range_query *query, int32_t direction, int32_t steps)
{
    if (steps == 0) {
        return query->present;
    }
    const tuning_info *info = tuning_describe(query->key);
    const double first = floor(direction * fixed_to_double(query->present) / query->step + ON_STEP);
    const cy_fixed value = fixed_from_double(direction * (first + steps) * query->step);
    return int_clamp(value, info->min, info->max);
}

static int32_t steps_to_limit(const range_query *query, int32_t direction)
{
    const tuning_info *info = tuning_describe(query->key);
    int32_t steps = 0;
    while (value_at(query, direction, steps) != (direction > 0 ? info->max : info->min)) {
        steps++;
    }
    return steps;
}

/* The most steps, up to a number, at which a level is sound. That number is tried first. */
static int32_t furthest_sound(range_search *search, size_t level_index, int32_t direction,
                              int32_t most_steps, range_end *end)
{
    int32_t sound = 0;
    int32_t unsound = most_steps + 1;
    for (int32_t steps = most_steps; steps > sound; steps = (sound + unsound) / 2) {
        const range_trial trial =
            run_trial(search, level_index, value_at(search->query, direction, steps));
        if (has_stopped(search)) {
            break;
        }
        if (trial.verdict == SOUNDNESS_SOUND) {
            sound = steps;
        } else {
            unsound = steps;
            end->has_failure = true;
            end->failure = trial;
        }
    }
    return sound;
}

/* It goes round the levels until all of them in turn have been sound at one value. */
static void find_end(range_search *search, int32_t direction, range_end *end)
{
    const range_query *query = search->query;
    int32_t steps = steps_to_limit(query, direction);
    size_t agreeing = tuning_is_cosmetic(query->key) ? query->level_count : 0;
    for (size_t i = 0; agreeing < query->level_count && !has_stopped(search);
         i = (i + 1) % query->level_count) {
        const int32_t reached = furthest_sound(search, i, direction, steps, end);
        agreeing = reached == steps ? agreeing + 1 : 1;
        steps = reached;
    }
    if (!has_stopped(search)) {
        end->is_known = true;
        end->value = value_at(query, direction, steps);
    }
}

static void test_present(range_search *search)
{
    const range_query *query = search->query;
    sound_range *range = search->range;
    range->is_sound_at_present = true;
    for (size_t i = 0; i < query->level_count; i++) {
        const range_trial untested = {
            .level_index = i, .value = query->present, .verdict = SOUNDNESS_UNKNOWN};
        range->present[i] = has_stopped(search) ? untested : run_trial(search, i, query->present);
        range->is_sound_at_present &= range->present[i].verdict == SOUNDNESS_SOUND;
    }
}

bool sound_range_find(const range_query *query, sound_range *range)
{
    *range = (sound_range){.present = calloc(query->level_count + 1, sizeof *range->present),
                           .low.value = query->present,
                           .high.value = query->present};
    range_search search = {query, range, calloc(query->level_count + 1, sizeof(route_guide *)),
                           false};
    if (range->present == NULL || search.guides == NULL) {
        free(search.guides);
        return false;
    }
    test_present(&search);
    if (range->is_sound_at_present) {
        find_end(&search, -1, &range->low);
        find_end(&search, 1, &range->high);
    }
    for (size_t i = 0; i < query->level_count; i++) {
        route_guide_free(search.guides[i]);
    }
    free(search.guides);
    return !search.is_out_of_memory;
}

void sound_range_free(sound_range *range)
{
    free(range->present);
    *range = (sound_range){0};
}
