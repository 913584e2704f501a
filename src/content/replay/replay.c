#include "content/replay/replay.h"

#include <stdlib.h>

#include "base/array.h"

enum {
    RESERVED_SPANS = 60 * 60 * CY_TICK_RATE,
    RESERVED_CHANGES = 1 << 16
};

void replay_free(replay *run)
{
    free(run->spans);
    free(run->changes);
    *run = (replay){0};
}

uint32_t replay_ticks(const replay *run)
{
    return run->span_count > 0 ? run->spans[run->span_count - 1].end : 0;
}

cy_tuning replay_start_tuning(const replay *run, const cy_tuning *given)
{
    cy_tuning tuning = run->has_tuning ? run->tuning : *given;
    tuning.version = run->has_rules ? run->rules : RULES_NEWEST;
    return tuning;
}

/* The index of the span that holds the step after this many ticks, or the count of spans. */
static int32_t find_span(const replay *run, uint32_t tick)
{
    int32_t low = 0;
    for (int32_t high = run->span_count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (run->spans[middle].end <= tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

/* The index of the first change at or after a tick, or the count of changes. */
static int32_t find_change(const replay *run, uint32_t tick)
{
    int32_t low = 0;
    for (int32_t high = run->change_count; low < high;) {
        const int32_t middle = low + (high - low) / 2;
        if (run->changes[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

cy_frame_input replay_input(const replay *run, uint32_t tick)
{
    const int32_t span = find_span(run, tick);
    return span < run->span_count ? run->spans[span].input : (cy_frame_input){0};
}

void replay_apply_changes(const replay *run, uint32_t tick, cy_tuning *tuning)
{
    for (int32_t i = find_change(run, tick); i < run->change_count && run->changes[i].tick == tick;
         i++) {
        tuning_set(tuning, run->changes[i].key, run->changes[i].value);
    }
}

bool replay_begin(replay *run, const char *level_name, const cy_world *world,
                  const cy_tuning *tuning)
{
    replay_truncate(run, 0);
    run->has_tuning = true;
    run->tuning = *tuning;
    run->has_rules = true;
    run->rules = tuning->version;
    run->has_level_hash = true;
    run->level_hash = world_hash(world);
    text_copy(run->level_name, sizeof run->level_name, level_name != NULL ? level_name : "");
    return ARRAY_RESERVE(run->spans, run->span_capacity, RESERVED_SPANS) &&
           ARRAY_RESERVE(run->changes, run->change_capacity, RESERVED_CHANGES);
}

static bool same_input(cy_frame_input a, cy_frame_input b)
{
    return a.x == b.x && a.y == b.y && a.buttons == b.buttons;
}

bool replay_append(replay *run, cy_frame_input input, uint32_t ticks)
{
    const uint32_t start = replay_ticks(run);
    if (ticks > REPLAY_MAX_TICKS - start) {
        return false;
    }
    if (ticks == 0) {
        return true;
    }
    if (run->span_count == 0 || !same_input(run->spans[run->span_count - 1].input, input)) {
        if (!ARRAY_RESERVE(run->spans, run->span_capacity, run->span_count + 1)) {
            return false;
        }
        run->span_count++;
    }
    run->spans[run->span_count - 1] = (replay_span){start + ticks, input};
    run->has_final_hash = false;
    return true;
}

bool replay_add_change(replay *run, replay_change change)
{
    /* A slider dragged while paused leaves only its last value. */
    for (int32_t i = find_change(run, change.tick); i < run->change_count; i++) {
        if (run->changes[i].key == change.key) {
            run->changes[i] = change;
            return true;
        }
    }
    if (!ARRAY_RESERVE(run->changes, run->change_capacity, run->change_count + 1)) {
        return false;
    }
    run->changes[run->change_count++] = change;
    return true;
}

bool replay_append_change(replay *run, tuning_key key, cy_fixed value)
{
    return replay_add_change(run, (replay_change){replay_ticks(run), key, value});
}

bool replay_append_changes(replay *run, const cy_tuning *before, const cy_tuning *after)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (before->value[key] != after->value[key] &&
            !replay_append_change(run, key, after->value[key])) {
            return false;
        }
    }
    return true;
}

void replay_truncate(replay *run, uint32_t ticks)
{
    if (ticks == 0) {
        run->span_count = 0;
    } else if (ticks < replay_ticks(run)) {
        run->span_count = find_span(run, ticks - 1) + 1;
        run->spans[run->span_count - 1].end = ticks;
    }
    run->change_count = find_change(run, ticks);
    run->has_final_hash = false;
}

void replay_end(replay *run, const cy_state *state)
{
    run->has_final_hash = true;
    run->final_hash = state_hash(state);
}
