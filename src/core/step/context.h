/* What the phases of one tick share. It lives on the stack, and nothing in it outlasts the tick. */
#ifndef CORE_STEP_CONTEXT_H
#define CORE_STEP_CONTEXT_H

#include "core/collision/obstacles.h"
#include "core/tick_report.h"

enum {
    MAX_SPEED = 250 * CY_ONE, /* on each axis, tiles/s; it bounds the work of a tick */
    AGE_LIMIT = CY_TICK_RATE  /* longer than any window, after which an age returns to 0 */
};

/* The winds that blow on the body along one axis. */
typedef struct wind_sum {
    int64_t total; /* of each one's speed times the area of the body that is in it */
    box hull;      /* round those parts of the body; all zero before the first */
} wind_sum;

typedef struct step_context {
    const cy_world *world;
    const int32_t *rule; /* the tuning, by tuning_key */
    rules_version version;
    cy_state *state;
    player *player;
    cy_events *events;
    cy_probes *probe_log;
    tick_report *report;

    cy_frame_input input;
    uint32_t pressed;       /* the buttons that went down on this tick */
    int32_t move_x, move_y; /* the input as -1, 0 or 1 */

    entity_list entities;    /* those within reach */
    sweep_hit clearance[4];  /* by side: how far it is free, as of the contact phase */
    uint32_t support;        /* the traits of what it stands on */
    uint32_t stopped;        /* bit 1 << side for each side on which it was stopped */
    cy_vec wind;             /* tiles/s */
    wind_sum wind_x, wind_y; /* from which that is worked out */
    cy_vec carried;          /* how fast platforms have moved it on this tick, tiles/s */
    box last_touch;          /* the body when touches were last tested */
    obstacle_list obstacles;
} step_context;

static inline void step_report_at(step_context *c, cy_event_kind kind, cy_vec at, int32_t value)
{
    if (c->events != NULL && c->events->count < CY_MAX_EVENTS) {
        c->events->list[c->events->count++] = (cy_event){kind, at, value};
    }
}

/* Reports an event at the feet. */
static inline void step_report(step_context *c, cy_event_kind kind, int32_t value)
{
    step_report_at(c, kind, c->player->position, value);
}

static inline void step_probe_line(step_context *c, cy_probe_kind kind, cy_vec from, cy_vec to,
                                   bool hit)
{
    if (c->probe_log != NULL && c->probe_log->count < CY_MAX_PROBES) {
        c->probe_log->list[c->probe_log->count++] =
            (cy_probe){.kind = kind, .hit = hit, .from = from, .to = to};
    }
}

static inline void step_probe_box(step_context *c, cy_probe_kind kind, box area, bool hit)
{
    if (c->probe_log != NULL && c->probe_log->count < CY_MAX_PROBES) {
        c->probe_log->list[c->probe_log->count++] =
            (cy_probe){.kind = kind, .hit = hit, .area = area};
    }
}

static inline bool step_holds(const step_context *c, cy_button button)
{
    return (c->input.buttons & button) != 0;
}

static inline bool step_has_fix(const step_context *c, rules_fix fix)
{
    return (int32_t)c->version >= (int32_t)fix;
}

static inline bool step_is_swept(const step_context *c)
{
    return c->rule[TUNE_MOVER_KIND] == MOVER_SWEPT;
}

static inline cy_fixed step_side_wind(const step_context *c)
{
    return c->player->mode == MODE_FREE ? c->wind.x : 0;
}

/* The speed that platforms and the wind add to the body's own. */
static inline cy_vec step_drift(const step_context *c)
{
    return (cy_vec){c->carried.x + step_side_wind(c), c->carried.y};
}

static inline uint32_t side_bit(side which)
{
    return 1U << which;
}

static inline bool window_is_open(int32_t age, int32_t length)
{
    return age > 0 && age <= length;
}

static inline void player_set_mode(player *p, player_mode mode)
{
    p->mode = mode;
    p->mode_ticks = 0;
}

/* Gives back the air jumps and dashes. */
static inline void player_refill(player *p)
{
    p->air_jumps_used = 0;
    p->dashes_used = 0;
}

/* Leaves the ground on purpose, which gives no coyote time. */
static inline void player_leave_ground(player *p)
{
    p->grounded = false;
    p->propped = false;
    p->ground = CY_CELL_EMPTY;
    p->platform = NO_ENTITY;
    p->coyote_age = 0;
}

/* Every impulse goes through here. It sets the speed, so impulses on one tick cannot stack. */
static inline void player_launch(player *p, cy_vec velocity)
{
    p->velocity.x = int_clamp(velocity.x, -MAX_SPEED, MAX_SPEED);
    p->velocity.y = int_clamp(velocity.y, -MAX_SPEED, MAX_SPEED);
    p->apex_push = 0;
    p->coast = 0;
    p->impact_speed = 0;
    p->jump = JUMP_NONE;
    p->sustain_ticks = 0;
    p->kept_rise = 0;
    p->press_waits = false;
    p->wall_sliding = false;
    player_set_mode(p, MODE_FREE);
    if (velocity.y < 0) {
        player_leave_ground(p);
    }
}

#endif
