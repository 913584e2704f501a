/* One run through a lesson's level, with the rule off or on, by the real step. It draws nothing. */
#ifndef LESSONS_LESSON_RUN_H
#define LESSONS_LESSON_RUN_H

#include "core/events.h"
#include "core/tick_report.h"
#include "lessons/lesson.h"

enum {
    RUN_HISTORY_TICKS = LESSON_MAX_INPUT_TICKS + LESSON_SETTLE_TICKS + 1,
    RUN_JUMP_TICKS = 2 * CY_TICK_RATE /* the rest of a longer jump is not plotted */
};

typedef enum run_outcome {
    RUN_UNDECIDED,
    RUN_SUCCEEDED,
    RUN_MISSED_EVENT, /* it got there, but not in the lesson's way */
    RUN_DIED
} run_outcome;

/* A value for each tick in the air since the last take-off. */
typedef struct jump_trace {
    cy_fixed apex[RUN_JUMP_TICKS];
    cy_fixed gravity[RUN_JUMP_TICKS]; /* tiles/s² */
    int32_t count;
    bool is_growing;
} jump_trace;

typedef struct lesson_run {
    const lesson *lesson;
    lesson_settings settings;
    cy_state state;
    int32_t tick;
    int32_t read_tick; /* the one whose keys the last step was given */
    run_outcome outcome;
    bool saw_event;

    /* Of the last step. */
    cy_events events;
    cy_probes probes;
    tick_report report;

    /* The latest ticks, each at its number modulo the length. */
    cy_frame_input held[RUN_HISTORY_TICKS];
    cy_vec feet[RUN_HISTORY_TICKS];
    jump_trace jump;
} lesson_run;

/* The settings are those with the rule on; the lesson says how the other side differs. */
void lesson_run_start(lesson_run *run, const lesson *l, const lesson_settings *settings,
                      rule_side which);

/* Takes what is held on the keys. False, with no step, once the outcome is decided. */
bool lesson_run_step(lesson_run *run, cy_frame_input held);

/* Plays the whole demonstration on a run that has just started. */
void lesson_run_demonstrate(lesson_run *run);

/* Ticks count from 1, and nothing is held before that. */
static inline cy_frame_input lesson_run_held(const lesson_run *run, int32_t tick)
{
    return tick > 0 ? run->held[tick % RUN_HISTORY_TICKS] : (cy_frame_input){0};
}

static inline cy_vec lesson_run_feet(const lesson_run *run, int32_t tick)
{
    return run->feet[tick % RUN_HISTORY_TICKS];
}

#endif
