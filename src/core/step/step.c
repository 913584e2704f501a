/* One tick, from top to bottom in the order in which it happens. */
#include "core/moves/moves.h"
#include "core/step/body.h"
#include "core/step/contacts.h"
#include "core/step/phases.h"

static void read_input(step_context *c, cy_frame_input input)
{
    input.x = int_clamp(input.x, -CY_ONE, CY_ONE);
    c->input = input;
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
    body_fit(c);
    contacts_find(c);
    wall_find(c);
    choose_move(c);
    crouch_update(c);
    if (p->mode == MODE_FREE) {
        walk_update(c);
        apex_update(c);
        gravity_update(c);
        wall_slide_update(c);
    } else {
        p->apex = 0;
        p->apex_push = 0;
        p->wall_sliding = false;
        p->fast_falling = false;
    }
    if (p->kept_rise != 0) {
        gravity_keep_rise(c);
    }
    jump_update(c);
    mover_move(c);
    if (p->ladder_lead != 0) {
        ladder_lead_update(c);
    }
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

static void update_living(step_context *c)
{
    const player *p = c->player;
    c->entities = (entity_list){NULL, 0};
    c->wind = c->carried = (cy_vec){0, 0};
    c->stopped = 0;

    if (c->world->entity_count > 0) {
        c->entities = world_entities_near(c->world, p->position);
        c->last_touch = c->state->tick > 1 ? player_box(p) : box_nowhere();
    }
    if ((c->pressed & CY_BUTTON_RETRY) != 0) {
        life_die(c);
        return;
    }
    obstacles_init(&c->obstacles, c->world, c->state, c->entities.count > 0, player_box(p));

    run_timers(c);
    if (c->entities.count > 0) {
        update_entities(c);
    }
    if (c->state->phase == PHASE_ALIVE) {
        move_player(c);
    }
    if (c->state->phase == PHASE_ALIVE) {
        if (c->entities.count > 0) {
            contacts_find_platform(c);
        }
        cells_after_move(c);
        life_check_bounds(c);
    }
}

void step_probed(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                 cy_frame_input input, cy_events *events, probes *probe_log)
{
    if (events != NULL) {
        events->count = 0;
    }
    if (probe_log != NULL) {
        probe_log->count = 0;
        probe_log->start = player_box(&state->player);
    }
    if (state->phase == PHASE_FINISHED) {
        return;
    }

    step_context c; /* large, so each phase sets its own part instead of clearing the whole */
    c.world = world;
    c.rule = tuning->rule;
    c.version = tuning->version;
    c.state = state;
    c.player = &state->player;
    c.events = events;
    c.probe_log = probe_log;

    state->tick++;
    read_input(&c, input);
    cells_before_move(&c);
    if (state->phase == PHASE_DEAD) {
        respawn_update(&c, tuning, cy_step);
    } else {
        update_living(&c);
    }
}

void cy_step(const cy_world *world, const cy_tuning *tuning, cy_state *state, cy_frame_input input,
             cy_events *events)
{
    step_probed(world, tuning, state, input, events, NULL);
}
