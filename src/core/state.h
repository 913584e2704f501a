/* All that changes during a run. It holds no pointer, so a copy is a snapshot. */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/tuning.h"
#include "core/world.h"

enum {
    STATE_MAX_CRUMBLING = 128, /* while this many blocks are going or gone, the others hold */
    STATE_MAX_REFILLS = 16,    /* while this many are away, taking another brings one back */
    FIRST_HOST_BOX = WORLD_MAX_ENTITIES /* a host's boxes are numbered from here, as platforms */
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

/* States are packed and compared as bytes, so they must have no padding. */
#ifdef __GNUC__
#pragma GCC diagnostic push
#pragma GCC diagnostic error "-Wpadded"
#endif

/*
 * The controller's part. An age is 0 when its window is closed or spent, 1 on the tick that opens
 * it, and then counts up; the window is open while the age is at most its length in ticks. Other
 * timers count down to 0.
 */
typedef struct player {
    CORE_PRIVATE cy_vec position; /* the middle of the feet */
    CORE_PRIVATE cy_vec velocity; /* tiles/s, not counting a platform's or the wind's */
    CORE_PRIVATE cy_fixed half_width, height;
    CORE_PRIVATE int32_t facing; /* -1 or 1 */
    CORE_PRIVATE player_mode mode;
    CORE_PRIVATE player_stance stance;
    CORE_PRIVATE int32_t mode_ticks; /* since the mode began */

    CORE_PRIVATE bool grounded;
    CORE_PRIVATE bool propped;      /* stepped mover: held up by something that its rays miss */
    CORE_PRIVATE bool wall_sliding; /* against the wall that it faces */
    CORE_PRIVATE bool fast_falling;
    CORE_PRIVATE bool head_pushed; /* a ceiling stopped it in the last tick */
    CORE_PRIVATE bool press_waits; /* the buffered press passed up a wall or air jump for now */
    CORE_PRIVATE uint8_t locked_abilities; /* bit 1 << cy_ability for each that awaits a pickup */
    CORE_PRIVATE uint8_t unused;           /* for a new flag; see state_key.c before adding one */
    CORE_PRIVATE uint32_t ray_hits;        /* bit 1 << side for each side on which a ray hit */
    CORE_PRIVATE int32_t wall_pushed;      /* the side of a wall that stopped it last tick, or 0 */
    CORE_PRIVATE cy_cell ground;   /* underfoot; CY_CELL_EMPTY in the air or on a platform */
    CORE_PRIVATE int32_t platform; /* the entity or host box that carries it, or NO_ENTITY */

    CORE_PRIVATE cy_fixed measured_fall; /* how fast it really fell in the last tick, tiles/s */
    CORE_PRIVATE cy_fixed impact_speed;  /* lost to the floor, until the landing is reported */
    CORE_PRIVATE cy_fixed apex;          /* 0 to CY_ONE */
    CORE_PRIVATE cy_fixed apex_push;     /* the part of velocity.x that the last apex bonus added */

    CORE_PRIVATE jump_phase jump;
    CORE_PRIVATE int32_t coyote_age; /* since the ground was lost */
    CORE_PRIVATE int32_t buffer_age; /* since jump was pressed */
    CORE_PRIVATE int32_t sustain_ticks;
    CORE_PRIVATE int32_t air_jumps_used;
    CORE_PRIVATE cy_fixed kept_rise; /* tiles/s left of a rise that a jump or dash replaced */

    CORE_PRIVATE int32_t dashes_used;
    CORE_PRIVATE int32_t dash_buffer_age;
    CORE_PRIVATE int32_t dash_cooldown;
    CORE_PRIVATE cy_vec dash_direction; /* -1, 0 or 1 on each axis */

    CORE_PRIVATE int32_t wall_side; /* of the last wall in reach */
    CORE_PRIVATE int32_t wall_age;  /* since it was in reach */
    CORE_PRIVATE int32_t steer_lock;
    CORE_PRIVATE int32_t grip_lock;    /* ticks before it can take hold of anything again */
    CORE_PRIVATE int32_t stamina_used; /* ticks */
    CORE_PRIVATE cy_fixed ladder_lead; /* how far a jump up a ladder is ahead of a climb */

    CORE_PRIVATE cy_vec lent_speed; /* a platform's, for the next jump */
    CORE_PRIVATE int32_t lent_ticks;
    CORE_PRIVATE cy_fixed coast; /* the lent part of velocity.x, which does not brake in the air */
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
    CORE_PRIVATE uint8_t unused;
} crumbling_block;

typedef struct taken_refill {
    CORE_PRIVATE int32_t slot;
    CORE_PRIVATE uint32_t return_tick;
} taken_refill;

/* What the body has done to the level's objects. Channels and abilities have one bit each. */
typedef struct object_state {
    CORE_PRIVATE uint16_t keys;    /* the channels that are open for good */
    CORE_PRIVATE uint16_t toggled; /* the channels that are flipped until the next touch */
    CORE_PRIVATE uint32_t granted_abilities;
    CORE_PRIVATE uint32_t flip_end_tick[CHANNEL_COUNT]; /* of each channel's last timed switch */
    CORE_PRIVATE taken_refill refills[STATE_MAX_REFILLS];
    CORE_PRIVATE uint32_t defeated[WORLD_MAX_ENTITIES / 32]; /* by slot */
    CORE_PRIVATE uint32_t broken[WORLD_MAX_BREAKABLE / 32];
} object_state;

struct cy_state {
    /* Packed only where they differ from a base state. A new field that affects play goes here. */
    CORE_PRIVATE player player;
    CORE_PRIVATE run_phase phase;
    CORE_PRIVATE int32_t dead_ticks; /* since the death, while dead */
    CORE_PRIVATE uint32_t world_id;
    CORE_PRIVATE cy_vec checkpoint;       /* where the feet respawn */
    CORE_PRIVATE uint16_t room_number;    /* 1 + the entity that the body is in, or 0 */
    CORE_PRIVATE bool room_needs_respawn; /* the body has passed no safe ground since it entered */
    CORE_PRIVATE bool triggers_are_stale; /* the body was moved or killed between ticks */

    /* Always packed. */
    CORE_PRIVATE uint32_t tick;    /* it stops at the goal, so it is also the run's timer */
    CORE_PRIVATE uint16_t buttons; /* held in the last tick */
    CORE_PRIVATE uint16_t crumbling_count;
    CORE_PRIVATE crumbling_block crumbling[STATE_MAX_CRUMBLING];

    /* From here on, packed in chunks where they differ from the base. */
    CORE_PRIVATE object_state objects;

    /* The score: all that follows has no effect on the body, and the playtester clears it. */
    CORE_PRIVATE int32_t deaths;
    CORE_PRIVATE int32_t coins;
    CORE_PRIVATE uint32_t coins_taken[WORLD_MAX_COINS / 32];
    CORE_PRIVATE uint32_t triggers_entered[WORLD_MAX_ENTITIES / 32]; /* by entity */
};

#ifdef __GNUC__
#pragma GCC diagnostic pop
#endif

_Static_assert(sizeof(player) < 256, "the playtester stores players by the million");
_Static_assert(sizeof(cy_state) < 4096, "the timeline stores states by the thousand");

/* Tick 0, at the world's spawn. */
CORE_API void state_start(cy_state *state, const cy_world *world, const cy_tuning *tuning);

/*
 * Reading a state. coyote.h adds cy_state_body, cy_state_tick and cy_state_cell. The simplest are
 * inline, since the playtester calls them on every tick.
 */
CORE_PRIVATE_BEGIN

typedef struct run_status {
    run_phase phase;
    int32_t dead_ticks; /* since the death, while dead */
    int32_t deaths, coins;
    cy_vec checkpoint; /* where the feet respawn */
} run_status;

typedef struct crumbling_list {
    const crumbling_block *items; /* they point into the state */
    int32_t count;
} crumbling_list;

static inline run_status state_status(const cy_state *state)
{
    return (run_status){state->phase, state->dead_ticks, state->deaths, state->coins,
                        state->checkpoint};
}

static inline run_phase state_phase(const cy_state *state)
{
    return state->phase;
}

static inline cy_vec state_feet(const cy_state *state)
{
    return state->player.position;
}

static inline const player *state_player(const cy_state *state)
{
    return &state->player;
}

/* Those held in the last tick. */
static inline uint32_t state_buttons(const cy_state *state)
{
    return state->buttons;
}

/* The blocks that are shaking or gone. */
static inline crumbling_list state_crumbling_blocks(const cy_state *state)
{
    return (crumbling_list){state->crumbling, state->crumbling_count};
}

/* NULL unless the block in this cell is shaking or gone. */
CORE_API const crumbling_block *state_crumbling(const cy_state *state, int32_t column, int32_t row);

/* Bit 1 << channel for each key that is held. */
static inline uint32_t state_keys(const cy_state *state)
{
    return state->objects.keys;
}

static inline bool state_has_key(const cy_state *state, int32_t channel)
{
    return (state_keys(state) >> channel & 1) != 0;
}

/* Bit 1 << cy_ability for each pickup that is taken. */
static inline uint32_t state_granted_abilities(const cy_state *state)
{
    return state->objects.granted_abilities;
}

/* For how much longer a timed switch keeps a channel flipped. */
static inline uint32_t state_flip_ticks_left(const cy_state *state, int32_t channel)
{
    const uint32_t end = state->objects.flip_end_tick[channel];
    return end > state->tick ? end - state->tick : 0;
}

static inline bool state_channel_is_flipped(const cy_state *state, int32_t channel)
{
    return ((state->objects.toggled >> channel & 1) != 0) !=
           (state_flip_ticks_left(state, channel) > 0);
}

/* The entity of the room that the body is in, or NO_ENTITY. */
static inline int32_t state_room(const cy_state *state)
{
    return state->room_number - 1;
}

/* Reading a player. */

/* What it is doing and touching, in more detail than a cy_body gives. */
typedef struct player_activity {
    player_mode mode;
    int32_t mode_ticks; /* since the mode began */
    player_stance stance;
    jump_phase jump;
    cy_vec dash_direction; /* -1, 0 or 1 on each axis */
    bool wall_sliding, fast_falling;
    bool propped;      /* stepped mover: held up by something that its rays miss */
    uint32_t ray_hits; /* bit 1 << side for each side on which a ray hit */
    cy_cell ground;    /* what it stands on; CY_CELL_EMPTY in the air or on a platform */
    int32_t platform;  /* the entity that carries it, or NO_ENTITY */
    int32_t wall_side; /* of the last wall in reach for a jump */
} player_activity;

/* Its windows, timers and counts, in ticks, each as the player's member of that name. */
typedef struct player_timers {
    cy_fixed apex; /* how near the top of a jump it is, 0 to CY_ONE */
    int32_t coyote_age, buffer_age, wall_age;
    int32_t sustain_ticks, dash_cooldown, steer_lock;
    int32_t air_jumps_used, dashes_used, stamina_used;
    int32_t lent_ticks; /* for which a jump still gains lent_speed from a platform */
    cy_vec lent_speed;
} player_timers;

/* A player alone does not know of deaths, so its body is always alive. */
CORE_API cy_body player_body(const player *p);

static inline player_activity player_activity_of(const player *p)
{
    return (player_activity){
        .mode = p->mode,
        .mode_ticks = p->mode_ticks,
        .stance = p->stance,
        .jump = p->jump,
        .dash_direction = p->dash_direction,
        .wall_sliding = p->wall_sliding,
        .fast_falling = p->fast_falling,
        .propped = p->propped,
        .ray_hits = p->ray_hits,
        .ground = p->ground,
        .platform = p->platform,
        .wall_side = p->wall_side,
    };
}

static inline player_timers player_timers_of(const player *p)
{
    return (player_timers){
        .apex = p->apex,
        .coyote_age = p->coyote_age,
        .buffer_age = p->buffer_age,
        .wall_age = p->wall_age,
        .sustain_ticks = p->sustain_ticks,
        .dash_cooldown = p->dash_cooldown,
        .steer_lock = p->steer_lock,
        .air_jumps_used = p->air_jumps_used,
        .dashes_used = p->dashes_used,
        .stamina_used = p->stamina_used,
        .lent_ticks = p->lent_ticks,
        .lent_speed = p->lent_speed,
    };
}

static inline box player_box(const player *p)
{
    return (box){p->position.x - p->half_width, p->position.y - p->height,
                 p->position.x + p->half_width, p->position.y};
}

/* On the ground, and not just leaving it. */
static inline bool player_is_standing(const player *p)
{
    return p->grounded && p->velocity.y >= 0;
}

/* Whether the move awaits a pickup. The tuning may also have it off. */
static inline bool player_is_locked(const player *p, cy_ability ability)
{
    return (p->locked_abilities >> ability & 1) != 0;
}

/* Whether it holds a ladder, wall or ledge. */
CORE_API bool player_holds_on(const player *p);

/* Whether the body stands or holds on, or a jump on the next tick would be in coyote time. */
CORE_API bool player_has_footing(const player *p, const cy_tuning *tuning);

/* Whether the body has footing, an air jump, or a wall in reach to jump from. */
CORE_API bool player_can_jump(const player *p, const cy_tuning *tuning);

CORE_PRIVATE_END

/* 1 for down, -1 for up, or 0. It takes half a push, as a stick that sags must not crouch or drop.
 */
static inline int32_t input_vertical(cy_frame_input input)
{
    return (input.y >= CY_ONE / 2) - (input.y <= -CY_ONE / 2);
}

/* Changing a state, for trials that are not the player's run. */

/* Makes a button that is held on the next tick a press. */
CORE_API void state_release_buttons(cy_state *state);

/* Moves the body and changes nothing else. The caller must know that the place is free. */
CORE_API void state_set_feet(cy_state *state, cy_vec feet);

/* Forgets the coins, the count of deaths and the triggers. */
CORE_API void state_clear_score(cy_state *state);

/* As after a long wait: crumbled blocks and refills are back, and timed switches have ended. */
CORE_API void state_end_timers(cy_state *state);

/* Takes the respawn, and all that has been done to the objects, from a state of the same world. */
CORE_API void state_copy_objects(cy_state *state, const cy_state *from);

/* Packing, comparing and hashing. */

/* What has changed the whole level: a bit for each channel, or for each cy_ability. */
typedef struct unlocks {
    uint16_t keys;
    uint16_t flipped; /* but for the channels that a key has opened */
    uint16_t abilities;
} unlocks;

static inline bool unlocks_equal(unlocks a, unlocks b)
{
    return a.keys == b.keys && a.flipped == b.flipped && a.abilities == b.abilities;
}

CORE_API unlocks state_unlocks(const cy_state *state, const cy_world *world);

/* As they will be once the timed switches have ended. */
CORE_API unlocks state_lasting_unlocks(const cy_state *state);

/* Whether state_end_timers would change anything. */
CORE_API bool state_has_timers(const cy_state *state);

/* Until the first of the timed switches that are running ends, or 0 if none is. */
CORE_API uint32_t state_flip_ticks_until_first_ends(const cy_state *state, const cy_world *world);

/* What a state lets the body do next. The playtester adds the place, the speed and the time. */
typedef struct state_key {
    /* What has been spent or gained; it is in each of the playtester's keys.
     */
    uint64_t resources;
    int32_t posture;        /* the mode, which moves are open, and what is gone near the body */
    int32_t crumbling;      /* how far the blocks near the feet have crumbled */
    bool changes_with_time; /* even if the body stands still */
} state_key;

CORE_API state_key state_key_of(const cy_state *state, const cy_world *world,
                                const cy_tuning *tuning);

enum {
    STATE_PACKED_MAX_WORDS = sizeof(cy_state) / sizeof(uint32_t) + 3 /* and the masks */
};

/* Writes a whole state as its differences from a base, and returns the number of words. */
CORE_API size_t state_pack(const cy_state *state, const cy_state *base, uint32_t *packed);
CORE_API void state_unpack(cy_state *state, const cy_state *base, const uint32_t *packed);

CORE_API bool state_equals(const cy_state *a, const cy_state *b);

/*
 * Covers what can be observed of a run: tick, body, phase, deaths, checkpoint, coins and objects.
 * Recordings store it, so it leaves out the controller's workings, which a later release may
 * rearrange.
 */
CORE_API uint64_t state_hash(const cy_state *state);

#endif
