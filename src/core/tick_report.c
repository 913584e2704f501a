#include "core/tick_report.h"

#include <string.h>

#include "core/step/reporting.h"

void tick_report_clear(tick_report *report)
{
    memset(report, 0, offsetof(tick_report, phases));
    report->try_count = 0;
}

const phase_report *tick_report_find(const tick_report *report, tick_phase phase)
{
    for (int32_t i = 0; i < report->phase_count; i++) {
        if (report->phases[i].phase == phase) {
            return &report->phases[i];
        }
    }
    return NULL;
}

tick_values tick_values_of(const cy_state *state)
{
    const player *p = &state->player;
    return (tick_values){
        .position = p->position,
        .velocity = p->velocity,
        .apex = p->apex,
        .coyote_age = p->coyote_age,
        .buffer_age = p->buffer_age,
        .ray_hits = p->ray_hits,
        .jump = p->jump,
        .move = player_body(p).move,
        .life = state->phase,
        .grounded = p->grounded,
    };
}

bool tick_values_equal(const tick_values *a, const tick_values *b)
{
    return vec_equals(a->position, b->position) && vec_equals(a->velocity, b->velocity) &&
           a->apex == b->apex && a->coyote_age == b->coyote_age && a->buffer_age == b->buffer_age &&
           a->ray_hits == b->ray_hits && a->jump == b->jump && a->move == b->move &&
           a->life == b->life && a->grounded == b->grounded;
}

COLD void tick_report_begin(tick_report *report, const cy_state *state, cy_frame_input input)
{
    const bool was_held = (state->buttons & CY_BUTTON_JUMP) != 0;
    report->input = input;
    report->jump_held = (input.buttons & CY_BUTTON_JUMP) != 0;
    report->jump_down = report->jump_held && !was_held;
    report->jump_up = was_held && !report->jump_held;
    report->phases[0].before = tick_values_of(state);
    tick_report_add_phase(report, state, TICK_INPUT);
}

COLD void tick_report_add_phase(tick_report *report, const cy_state *state, tick_phase phase)
{
    phase_report *added = &report->phases[report->phase_count];
    if (report->phase_count > 0) {
        added->before = report->phases[report->phase_count - 1].after;
    }
    report->phase_count++;
    added->phase = phase;
    added->after = tick_values_of(state);
    if (phase == TICK_APEX) {
        report->measured_fall = state->player.measured_fall;
        report->apex = state->player.apex;
    }
}
