/* All that changes during a run. It holds no pointer, so a copy is a snapshot. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/tuning.h"
#include "core/world.h"

enum {
    STATE_MAX_CRUMBLING = 128, /* while this many blocks are going or gone, the others hold */
    NO_ENTITY = -1
};

/* Which rules move the body. */
typedef enum player_mode {
    MODE_FREE, /* walking, jumping and falling */
    MODE_DASH,
    MODE_LADDER,
    MODE_WALL_GRAB,
    MODE_LEDGE_HANG,
    MODE_LEDGE_CLIMB
} player_mode;

typedef enum player_stance {
    STANCE_STAND,
    STANCE_CROUCH,
    STANCE_SLIDE
} player_stance;

typedef enum jump_phase {
    JUMP_NONE, /* any rise comes from something else, and letting go does not cut it */
    JUMP_HELD,
    JUMP_CUT
} jump_phase;

/*
 * The controller's part. An age is 0 when its window is closed or spent, 1 on the tick that opens
 * it, and then counts up; the window is open while the age is at most its length in ticks. Other
 * timers count down to 0.
 */
typedef struct player {
    cy_vec position; /* the middle of the feet */
    cy_vec velocity; /* tiles/s, not counting a platform's or the wind's */
    cy_fixed half_width, height;
    int32_t facing; /* -1 or 1 */
    player_mode mode;
    player_stance stance;
    int32_t mode_ticks; /* since the mode began */

    bool grounded;
    bool propped;      /* stepped mover: held up by something that its rays miss */
    bool wall_sliding; /* against the wall that it faces */
    bool fast_falling;
    bool head_pushed;    /* a ceiling stopped it in the last tick */
    uint32_t ray_hits;   /* bit 1 << side for each side on which a ray hit */
    int32_t wall_pushed; /* the side of the wall that stopped it in the last tick, or 0 */
    cy_cell ground;      /* what it stands on; CY_CELL_EMPTY in the air or on a platform */
    int32_t platform;    /* the entity that carries it, or NO_ENTITY */

    cy_fixed measured_fall; /* how fast it really went down in the last tick, tiles/s */
    cy_fixed impact_speed;  /* falling speed lost to the floor, until the landing is reported */
    cy_fixed apex;          /* 0 to CY_ONE */
    cy_fixed apex_push;     /* the part of velocity.x that the last apex bonus added */

    jump_phase jump;
    int32_t coyote_age; /* since the ground was lost */
    int32_t buffer_age; /* since jump was pressed */
    int32_t sustain_ticks;
    int32_t air_jumps_used;

    int32_t dashes_used;
    int32_t dash_buffer_age;
    int32_t dash_cooldown;
    cy_vec dash_direction; /* -1, 0 or 1 on each axis */

    int32_t wall_side; /* of the last wall in reach */
    int32_t wall_age;  /* since it was in reach */
    int32_t steer_lock;
    int32_t grip_lock;    /* ticks before it can take hold of anything again */
    int32_t stamina_used; /* ticks */

    cy_vec lent_speed; /* a platform's, for the next jump */
    int32_t lent_ticks;
    cy_fixed coast; /* the part of velocity.x that was lent to this flight, which does not brake */
} player;

typedef enum run_phase {
    PHASE_ALIVE,
    PHASE_DEAD,
    PHASE_FINISHED
} run_phase;

/* It shakes while its age is below crumble.delay, and is then gone until it leaves the list. */
typedef struct crumbling_block {
    uint16_t column, row;
    uint16_t age; /* ticks */
    bool gone;
} crumbling_block;

struct cy_state {
    player player;
    uint32_t tick;    /* steps taken; it stops at the goal, so it is also the run's timer */
    uint32_t buttons; /* held in the last tick */
    run_phase phase;
    int32_t dead_ticks; /* since the death, while dead */
    int32_t deaths;
    cy_vec checkpoint; /* where the feet respawn */
    int32_t coins;
    int32_t crumbling_count;
    crumbling_block crumbling[STATE_MAX_CRUMBLING];
    uint32_t coins_taken[WORLD_MAX_COINS / 32];
};

_Static_assert(sizeof(player) < 256, "the solver stores players by the million");
_Static_assert(sizeof(cy_state) < 2048, "the timeline stores states by the thousand");

static inline box player_box(const player *p)
{
    return (box){p->position.x - p->half_width, p->position.y - p->height,
                 p->position.x + p->half_width, p->position.y};
}

/* To a ladder, wall or ledge. */
static inline bool player_holds_on(const player *p)
{
    return p->mode != MODE_FREE && p->mode != MODE_DASH;
}

static inline bool state_has_coin(const cy_state *state, int32_t number)
{
    return (state->coins_taken[number / 32] >> (number % 32) & 1U) != 0;
}

/* Tick 0, at the world's spawn. */
CORE void state_start(cy_state *state, const cy_world *world, const cy_tuning *tuning);

/* NULL unless the block in this cell is shaking or gone. */
CORE const crumbling_block *state_crumbling(const cy_state *state, int32_t column, int32_t row);

/*
 * Covers what can be observed of a run: tick, body, phase, deaths, checkpoint and coins. Recordings
 * store it, so it leaves out the controller's workings, which a later release may rearrange.
 */
CORE uint64_t state_hash(const cy_state *state);

#endif
