#include "lessons/lesson_run.h"

void lesson_run_start(lesson_run *run, const lesson *l, const lesson_settings *settings,
                      rule_side which)
{
    *run = (lesson_run){.lesson = l, .settings = *settings};
    if (which == RULE_OFF) {
        settings_apply(&run->settings, &l->sides[RULE_OFF]);
    }
    state_start(&run->state, l->level.world, &run->settings.tuning);
}

/* The tick of the latest reading of the keys that has reached the step. */
static int32_t tick_to_read(const lesson_run *run)
{
    const int32_t arrived = int_max(run->tick - run->settings.input[INPUT_DELAY], 0);
    return arrived - arrived % run->settings.input[INPUT_INTERVAL];
}

static void trace_jump(lesson_run *run)
{
    jump_trace *jump = &run->jump;
    if (events_find(&run->events, CY_EVENT_JUMP) != NULL) {
        jump->count = 0;
        jump->is_growing = true;
        return;
    }
    jump->is_growing &= run->report.gravity != 0 && jump->count < RUN_JUMP_TICKS;
    if (jump->is_growing) {
        jump->apex[jump->count] = run->report.apex;
        jump->gravity[jump->count++] = run->report.gravity * CY_TICK_RATE;
    }
}

static run_outcome outcome_of(const lesson_run *run)
{
    const lesson_success *wanted = &run->lesson->success;
    const cy_body body = cy_state_body(&run->state);
    const bool is_finished = state_phase(&run->state) == PHASE_FINISHED;
    const bool has_stopped = body.grounded && vec_equals(body.velocity, (cy_vec){0, 0}) &&
                             body.position.x >= wanted->left && body.position.x <= wanted->right;
    if (state_phase(&run->state) == PHASE_DEAD) {
        return RUN_DIED;
    }
    if (!(wanted->is_stop ? has_stopped : is_finished)) {
        return RUN_UNDECIDED;
    }
    return wanted->needs_event && !run->saw_event ? RUN_MISSED_EVENT : RUN_SUCCEEDED;
}

bool lesson_run_step(lesson_run *run, cy_frame_input held)
{
    if (run->outcome != RUN_UNDECIDED) {
        return false;
    }
    const int32_t slot = ++run->tick % RUN_HISTORY_TICKS;
    run->held[slot] = held;
    run->read_tick = tick_to_read(run);
    step_with_report(run->lesson->level.world, &run->settings.tuning, &run->state,
                     lesson_run_held(run, run->read_tick),
                     &(cy_step_options){.events = &run->events, .probes = &run->probes},
                     &run->report);
    run->feet[slot] = state_feet(&run->state);
    run->saw_event |= events_find(&run->events, run->lesson->success.event) != NULL;
    run->outcome = outcome_of(run);
    trace_jump(run);
    return true;
}

void lesson_run_demonstrate(lesson_run *run)
{
    const lesson *l = run->lesson;
    for (int32_t tick = 0; tick < lesson_demonstration_ticks(l); tick++) {
        lesson_run_step(run, replay_input(&l->demonstration, (uint32_t)tick));
    }
}
