#include "lessons/live_number.h"

#include <math.h>

#include "base/json_fields.h"
#include "lessons/lesson_run.h"

/* Each function gives NAN where there is no value. */

static double jump_key(const lesson_run *run)
{
    return (lesson_run_held(run, run->tick).buttons & CY_BUTTON_JUMP) != 0;
}

static double input_age(const lesson_run *run)
{
    return run->tick > 0 ? (double)(run->tick - run->read_tick) : NAN;
}

static double input_x(const lesson_run *run)
{
    return fixed_to_double(run->report.input.x);
}

static double jump_down(const lesson_run *run)
{
    return run->report.jump_down;
}

static double jump_held(const lesson_run *run)
{
    return run->report.jump_held;
}

static double jump_up(const lesson_run *run)
{
    return run->report.jump_up;
}

/* Before the first tick, nothing has changed in any phase. */
static phase_report phase_of(const lesson_run *run, tick_phase phase)
{
    const phase_report *found = tick_report_find(&run->report, phase);
    const tick_values now = tick_values_of(&run->state);
    return found != NULL ? *found : (phase_report){phase, now, now};
}

static double grounded(const lesson_run *run)
{
    return phase_of(run, TICK_CONTACTS).after.grounded;
}

static double rays_down(const lesson_run *run)
{
    int hits = 0;
    for (int32_t i = 0; i < run->probes.count; i++) {
        const cy_probe *ray = &run->probes.list[i];
        hits += ray->kind == CY_PROBE_RAY && ray->to.y > ray->from.y && ray->hit;
    }
    return hits;
}

static double run_speed_before(const lesson_run *run)
{
    return fixed_to_double(phase_of(run, TICK_WALK).before.velocity.x);
}

static double run_speed(const lesson_run *run)
{
    return fixed_to_double(phase_of(run, TICK_WALK).after.velocity.x);
}

static double fall_speed_before(const lesson_run *run)
{
    return fixed_to_double(phase_of(run, TICK_GRAVITY).before.velocity.y);
}

static double fall_speed(const lesson_run *run)
{
    return fixed_to_double(phase_of(run, TICK_GRAVITY).after.velocity.y);
}

static double rise_speed(const lesson_run *run)
{
    return fixed_to_double(-phase_of(run, TICK_MOVE).before.velocity.y);
}

static double rise(const lesson_run *run)
{
    const phase_report move = phase_of(run, TICK_MOVE);
    return fixed_to_double(move.before.position.y - move.after.position.y);
}

static double measured_speed(const lesson_run *run)
{
    return run->report.gravity != 0 ? fixed_to_double(int_abs(run->report.measured_fall)) : NAN;
}

static double apex(const lesson_run *run)
{
    return fixed_to_double(run->report.apex);
}

static double gravity(const lesson_run *run)
{
    return fixed_to_double(run->report.gravity) * CY_TICK_RATE;
}

static double jump_cut(const lesson_run *run)
{
    return run->report.jump_is_cut;
}

static double cut_multiplier(const lesson_run *run)
{
    const cy_fixed multiplier = run->settings.tuning.value[TUNE_JUMP_RELEASE_GRAVITY];
    return run->report.jump_is_cut ? fixed_to_double(multiplier) : 1;
}

static double uncut_gravity(const lesson_run *run)
{
    return run->report.gravity != 0 ? gravity(run) / cut_multiplier(run) : NAN;
}

static double coyote_age(const lesson_run *run)
{
    const int32_t age = phase_of(run, TICK_JUMP).before.coyote_age;
    return age > 0 ? (double)age : NAN;
}

static double coyote_ticks(const lesson_run *run)
{
    return run->settings.tuning.rule[TUNE_JUMP_COYOTE_TIME];
}

static double buffer_age(const lesson_run *run)
{
    const int32_t age = phase_of(run, TICK_JUMP).before.buffer_age;
    return age > 0 ? (double)age : NAN;
}

/* The tick of the press always counts. */
static double buffer_ticks(const lesson_run *run)
{
    return int_max(run->settings.tuning.rule[TUNE_JUMP_BUFFER_TIME], 1);
}

static double jumped(const lesson_run *run)
{
    return events_find(&run->events, CY_EVENT_JUMP) != NULL;
}

static int count_tries(const lesson_run *run, mover_try_kind kind, bool fits)
{
    int count = 0;
    for (int32_t i = 0; i < run->report.try_count; i++) {
        count += run->report.tries[i].kind == kind && run->report.tries[i].fits == fits;
    }
    return count;
}

static double blocked(const lesson_run *run)
{
    return count_tries(run, TRY_DESTINATION, false) > 0;
}

static double points_fitting(const lesson_run *run)
{
    return blocked(run) != 0 ? (double)count_tries(run, TRY_POINT, true) : NAN;
}

static double push(const lesson_run *run)
{
    cy_fixed sideways = 0;
    for (int32_t i = 0; i < run->probes.count; i++) {
        const cy_probe *shift = &run->probes.list[i];
        sideways += shift->kind == CY_PROBE_NUDGE ? int_abs(shift->to.x - shift->from.x) : 0;
    }
    return fixed_to_double(sideways);
}

/* To the nearest that the step tested; below 0 if they overlap. */
static double hazard_gap(const lesson_run *run)
{
    const box body = player_box(state_player(&run->state));
    double nearest = NAN;
    for (int32_t i = 0; i < run->probes.count; i++) {
        const box hazard = run->probes.list[i].area;
        if (run->probes.list[i].kind == CY_PROBE_HAZARD) {
            const cy_fixed across = int_max(hazard.left - body.right, body.left - hazard.right);
            const cy_fixed down = int_max(hazard.top - body.bottom, body.top - hazard.bottom);
            nearest = fmin(nearest, fixed_to_double(int_max(across, down)));
        }
    }
    return nearest;
}

enum {
    TRUTH = -1 /* in place of a count of decimals */
};

static const struct {
    const char *name;
    double (*value)(const lesson_run *run);
    int decimals;
} table[] = {
    {"jump_key", jump_key, TRUTH},
    {"input_age", input_age, 0},
    {"x", input_x, 1},
    {"jump_down", jump_down, TRUTH},
    {"jump_held", jump_held, TRUTH},
    {"jump_up", jump_up, TRUTH},
    {"grounded", grounded, TRUTH},
    {"rays_down", rays_down, 0},
    {"run_speed_before", run_speed_before, 2},
    {"run_speed", run_speed, 2},
    {"fall_speed_before", fall_speed_before, 2},
    {"fall_speed", fall_speed, 2},
    {"rise_speed", rise_speed, 1},
    {"rise", rise, 2},
    {"measured_speed", measured_speed, 1},
    {"apex", apex, 2},
    {"gravity", gravity, 0},
    {"uncut_gravity", uncut_gravity, 0},
    {"jump_cut", jump_cut, TRUTH},
    {"cut_multiplier", cut_multiplier, 2},
    {"coyote_age", coyote_age, 0},
    {"coyote_ticks", coyote_ticks, 0},
    {"buffer_age", buffer_age, 0},
    {"buffer_ticks", buffer_ticks, 0},
    {"jumped", jumped, TRUTH},
    {"blocked", blocked, TRUTH},
    {"points_fitting", points_fitting, 0},
    {"push", push, 2},
    {"hazard_gap", hazard_gap, 2},
};

void live_number_read(live_number *result, json_document *document, const cJSON *name)
{
    const char *text = NULL;
    if (!json_as_string(document, name, &text)) {
        return;
    }
    const char *names[SDL_arraysize(table) + 1] = {0};
    for (size_t i = 0; i < SDL_arraysize(table); i++) {
        names[i] = table[i].name;
    }
    result->is_tuning = tuning_find(text, &result->key);
    result->row = names_find(names, text);
    if (!result->is_tuning && result->row < 0) {
        json_error(document, name, "\"%.80s\" is not a live number or a tuning key%s", text,
                   json_hint(document, SEVERITY_ERROR, names, text).text);
    }
}

number_text live_number_text(live_number which, const lesson_run *run)
{
    if (which.is_tuning) {
        return tuning_value_text(which.key, run->settings.tuning.value[which.key]);
    }
    const double value = table[which.row].value(run);
    number_text shown = {"–"};
    if (table[which.row].decimals == TRUTH) {
        text_copy(shown.text, sizeof shown.text,
                  value != 0 ? tr_in("truth", "true") : tr_in("truth", "false"));
    } else if (!isnan(value)) {
        shown = number_with_decimals(value, table[which.row].decimals);
    }
    return shown;
}
