/* One tick, from top to bottom in the order in which it happens. */
#include "core/moves/moves.h"
#include "core/objects/trigger.h"
#include "core/step/body.h"
#include "core/step/contacts.h"
#include "core/step/phases.h"
#include "core/step/reporting.h"

static void read_input(step_context *c, cy_frame_input input)
{
    input.x = int_clamp(input.x, -CY_ONE, CY_ONE);
    c->input = input;
    report_input(c);
    c->pressed = input.buttons & ~(uint32_t)c->state->buttons;
    c->state->buttons = (uint16_t)input.buttons;
    c->move_x = int_sign(input.x);
    c->move_y = input_vertical(input);
}

static void count_age(int32_t *age)
{
    if (*age != 0) {
        *age = *age < AGE_LIMIT ? *age + 1 : 0;
    }
}

static void count_down(int32_t *ticks)
{
    if (*ticks > 0) {
        --*ticks;
    }
}

static void run_timers(step_context *c)
{
    player *p = c->player;
    count_age(&p->coyote_age);
    count_age(&p->buffer_age);
    count_age(&p->dash_buffer_age);
    count_age(&p->wall_age);
    count_down(&p->dash_cooldown);
    count_down(&p->steer_lock);
    count_down(&p->grip_lock);
    count_down(&p->lent_ticks);
    if ((c->pressed & CY_BUTTON_JUMP) != 0) {
        p->buffer_age = 1;
    }
    if ((c->pressed & CY_BUTTON_DASH) != 0) {
        p->dash_buffer_age = 1;
    }
}

static void (*const continue_move[])(step_context *c) = {
    [MODE_DASH] = dash_continue,
    [MODE_LADDER] = ladder_continue,
    [MODE_WALL_GRAB] = wall_grab_continue,
    [MODE_LEDGE_HANG] = ledge_hang_continue,
    [MODE_LEDGE_CLIMB] = ledge_climb_continue,
};

/* Lets the present move go on or end, and then lets a free body start one. */
static void choose_move(step_context *c)
{
    player *p = c->player;
    if (p->mode != MODE_FREE) {
        p->mode_ticks = int_min(p->mode_ticks + 1, INT16_MAX);
        continue_move[p->mode](c);
    }
    dash_try(c);
    if (p->mode == MODE_FREE && p->grip_lock == 0 && !ladder_try(c) && has_wall_in_reach(c) &&
        !wall_grab_try(c)) {
        ledge_grab_try(c);
    }
}

static void move_player(step_context *c)
{
    player *p = c->player;
    tick_report *const report = c->report;
    body_fit(c);
    contacts_find(c);
    wall_find(c);
    report_phase(report, c->state, TICK_CONTACTS);
    choose_move(c);
    crouch_update(c);
    report_phase(report, c->state, TICK_OTHER_MOVES);
    if (p->mode == MODE_FREE) {
        walk_update(c);
        report_phase(report, c->state, TICK_WALK);
        apex_update(c);
        report_phase(report, c->state, TICK_APEX);
        gravity_update(c);
        wall_slide_update(c);
    } else {
        p->apex = 0;
        report_phase(report, c->state, TICK_APEX);
        p->apex_push = 0;
        p->wall_sliding = false;
        p->fast_falling = false;
    }
    if (p->kept_rise != 0) {
        gravity_keep_rise(c);
    }
    report_phase(report, c->state, TICK_GRAVITY);
    jump_update(c);
    report_phase(report, c->state, TICK_JUMP);
    mover_move(c);
    if (p->ladder_lead != 0) {
        ladder_lead_update(c);
    }
    report_phase(report, c->state, TICK_MOVE);
}

/* Entities act before the body moves. A body that they leave no room for is crushed. */
NOINLINE static void update_entities(step_context *c)
{
    entities_before_move(c);
    if (!entities_move_body(c)) {
        return;
    }
    if (obstacles_leave_room(&c->obstacles, player_box(c->player)) || swept_escape(c)) {
        touch_update(c);
    } else {
        step_report(c, CY_EVENT_CRUSH, 0);
        life_die(c);
    }
}

static void cells_before_move(step_context *c)
{
    for (int32_t i = 0; i < c->world->ticking_count; i++) {
        if (c->world->ticking[i]->before_move != NULL) {
            c->world->ticking[i]->before_move(c);
        }
    }
}

static void cells_after_move(step_context *c)
{
    for (int32_t i = 0; i < c->world->ticking_count; i++) {
        if (c->world->ticking[i]->after_move != NULL) {
            c->world->ticking[i]->after_move(c);
        }
    }
}

/* Lists the entities near the body. Returns whether there are any, or any boxes. */
static bool find_objects(step_context *c)
{
    const box body = player_box(c->player);
    c->entities = world_entities_near(c->world, c->player->position);
    if (c->state->triggers_are_stale) {
        triggers_catch_up(c, body);
    }
    if (c->entities.count == 0 && c->obstacles.host == NULL) {
        return false;
    }
    c->last_touch = c->state->tick > 1 ? body : box_nowhere();
    c->obstacles.spared = body;
    return true;
}

static void update_living(step_context *c)
{
    player *p = c->player;
    c->entities.count = 0;
    c->wind = c->carried = (cy_vec){0, 0};
    c->stopped = 0;
    c->obstacles.has_objects =
        (c->world->entity_count > 0 || c->obstacles.host != NULL) && find_objects(c);
    if ((c->pressed & CY_BUTTON_RETRY) != 0) {
        life_die(c);
        return;
    }
    obstacles_gather(&c->obstacles, player_box(p));

    run_timers(c);
    report_phase(c->report, c->state, TICK_TIMERS);
    if (c->obstacles.has_objects) {
        update_entities(c);
        report_phase(c->report, c->state, TICK_OBJECTS);
        if (c->state->phase != PHASE_ALIVE) {
            return;
        }
    } else {
        p->platform = NO_ENTITY; /* the host may have taken its boxes away */
    }
    move_player(c);
    if (c->state->phase == PHASE_ALIVE) {
        if (c->obstacles.has_objects) {
            contacts_find_platform(c);
            if (c->obstacles.host != NULL) {
                host_contacts_report(c, false);
            }
        }
        cells_after_move(c);
        life_check_bounds(c);
    }
}

/* The context must have its events, probes, report and host. */
static void step(step_context *c, const cy_world *world, const cy_tuning *tuning, cy_state *state,
                 cy_frame_input input)
{
    if (state->phase == PHASE_FINISHED || !cy_state_is_in(state, world)) {
        return;
    }
    c->world = c->obstacles.world = world;
    c->obstacles.state = c->state = state;
    c->rule = tuning->rule;
    c->version = tuning->version;
    c->player = &state->player;

    state->tick++;
    read_input(c, input);
    cells_before_move(c);
    if (state->phase == PHASE_DEAD) {
        respawn_update(c, tuning, cy_step);
    } else {
        update_living(c);
    }
}

void cy_step(const cy_world *world, const cy_tuning *tuning, cy_state *state, cy_frame_input input,
             cy_events *events)
{
    step_context c; /* large, so each phase sets its own part instead of clearing the whole */
    c.events = events;
    c.probe_log = NULL;
    c.report = NULL;
    c.obstacles.host = NULL;
    if (events != NULL) {
        events->count = 0;
    }
    step(&c, world, tuning, state, input);
}

bool cy_step_with(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                  cy_frame_input input, const cy_step_options *options)
{
    return step_with_report(world, tuning, state, input, options, NULL);
}

bool step_with_report(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                      cy_frame_input input, const cy_step_options *options, tick_report *report)
{
    const cy_step_options given = options != NULL ? *options : (cy_step_options){0};
    if (given.events != NULL) {
        given.events->count = 0;
    }
    if (given.contacts != NULL) {
        given.contacts->count = 0;
    }
    if (given.probes != NULL) {
        given.probes->count = 0;
        given.probes->start = player_box(&state->player);
    }
    if (report != NULL) {
        tick_report_clear(report);
    }
    if (!cy_state_is_in(state, world) || given.box_count < 0 || given.box_count > CY_MAX_BOXES ||
        (given.box_count > 0 && given.boxes == NULL)) {
        return false;
    }
    step_context c;
    c.events = given.events;
    c.probe_log = given.probes;
    c.report = report;
    c.obstacles.host = given.box_count > 0 ? &given : NULL;
    c.obstacles.left_out = NO_ENTITY;
    step(&c, world, tuning, state, input);
    if (report != NULL && report->phase_count > 0) {
        report_phase(report, state, TICK_LIFE);
    }
    return true;
}
