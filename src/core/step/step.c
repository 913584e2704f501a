/* One tick, from top to bottom in the order in which it happens. */
#include "core/step/context.h"

#include "core/moves/moves.h"
#include "core/objects/behaviour.h"
#include "core/step/body.h"
#include "core/step/contacts.h"
#include "core/step/mover.h"

enum {
    INPUT_UPRIGHT_THRESHOLD = CY_ONE / 2 /* a stick that sags must not crouch or drop */
};

static void read_input(step_context *c, cy_frame_input input)
{
    input.x = int_clamp(input.x, -CY_ONE, CY_ONE);
    c->input = input;
    c->pressed = input.buttons & ~c->state->buttons;
    c->state->buttons = input.buttons;
    c->move_x = int_sign(input.x);
    c->move_y = (input.y >= INPUT_UPRIGHT_THRESHOLD) - (input.y <= -INPUT_UPRIGHT_THRESHOLD);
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

/* Lets the present move go on or end, and then lets a free body start one. */
static void choose_move(step_context *c)
{
    player *p = c->player;
    if (p->mode != MODE_FREE) {
        p->mode_ticks = int_min(p->mode_ticks + 1, INT16_MAX);
    }
    switch (p->mode) {
    case MODE_FREE:
        break;
    case MODE_DASH:
        dash_continue(c);
        break;
    case MODE_LADDER:
        ladder_continue(c);
        break;
    case MODE_WALL_GRAB:
        wall_grab_continue(c);
        break;
    case MODE_LEDGE_HANG:
        ledge_hang_continue(c);
        break;
    case MODE_LEDGE_CLIMB:
        ledge_climb_continue(c);
        break;
    }
    dash_try(c);
    if (p->mode == MODE_FREE && p->grip_lock == 0 && !ladder_try(c) && has_wall_in_reach(c) &&
        !wall_grab_try(c)) {
        ledge_grab_try(c);
    }
}

static void control(step_context *c)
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
    jump_update(c);
    mover_move(c);
}

static void live(step_context *c)
{
    const player *p = c->player;
    c->entities = (entity_list){NULL, 0};
    c->wind = c->carried = (cy_vec){0, 0};
    c->stopped = 0;

    if (c->world->entity_count > 0) {
        c->entities = world_entities_near(c->world, p->position);
    }
    obstacles_init(&c->obstacles, c->world, c->state, c->entities.count > 0, player_box(p));

    run_timers(c);
    if (c->entities.count > 0) {
        c->last_touch = c->state->tick > 1 ? player_box(p) : box_nowhere();
        wind_find(c);
        platforms_move_body(c);
    }
    if (c->state->phase == PHASE_ALIVE) {
        control(c);
    }
    if (c->state->phase == PHASE_ALIVE) {
        if (c->entities.count > 0) {
            platforms_find_carrier(c);
        }
        crumble_disturb(c);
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
    c.state = state;
    c.player = &state->player;
    c.events = events;
    c.probe_log = probe_log;

    state->tick++;
    read_input(&c, input);
    crumble_age(&c);
    if (state->phase == PHASE_DEAD) {
        life_await_respawn(&c, tuning);
    } else {
        live(&c);
    }
}

void cy_step(const cy_world *world, const cy_tuning *tuning, cy_state *state, cy_frame_input input,
             cy_events *events)
{
    step_probed(world, tuning, state, input, events, NULL);
}

void cy_state_push(cy_state *state, cy_vec impulse)
{
    player *p = &state->player;
    if (state->phase == PHASE_ALIVE) {
        const cy_fixed most = 2 * MAX_SPEED;
        const jump_phase jump = impulse.y == 0 ? p->jump : JUMP_NONE;
        const int32_t sustain_ticks = impulse.y == 0 ? p->sustain_ticks : 0;
        player_launch(p, (cy_vec){p->velocity.x + int_clamp(impulse.x, -most, most),
                                  p->velocity.y + int_clamp(impulse.y, -most, most)});
        p->jump = jump;
        p->sustain_ticks = sustain_ticks;
        p->grip_lock = GRIP_LOCK_TICKS;
    }
}
