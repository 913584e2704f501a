/*
 * libcoyote: a forgiving platformer controller on a tile grid.
 *
 * A run is a pure function of a world, a tuning and one input a tick. The arithmetic is integer,
 * so the same run gives the same state with any compiler on any CPU. The library does no I/O, has
 * no globals, and allocates only in the functions named create.
 *
 * One unit is one tile; x runs right and y down from the grid's top-left corner. The left and
 * right edges are walls, the top is open, and below the grid is death.
 *
 * Later releases may add enum values and add fields at the end of a struct, where zero keeps
 * today's behaviour. So zero a struct before filling it, and ignore events that you do not know.
 */
#ifndef COYOTE_H
#define COYOTE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CY_TICK_RATE 120 /* calls of cy_step that make one second */
#define CY_ONE 65536     /* 1.0 as a cy_fixed */

typedef int32_t cy_fixed;

typedef struct cy_vec {
    cy_fixed x, y;
} cy_vec;

/* Edges that meet touch; they do not overlap. */
typedef struct cy_rect {
    cy_fixed left, top, right, bottom;
} cy_rect;

/* World: never changes once created, so any number of states and threads can share it. */

typedef enum cy_cell {
    CY_CELL_EMPTY,
    CY_CELL_SOLID,
    CY_CELL_ONE_WAY,          /* a ledge along the cell's top, solid only from above */
    CY_CELL_SLOPE_RISE,       /* 45 degrees, rising to the right */
    CY_CELL_SLOPE_FALL,       /* 45 degrees, falling to the right */
    CY_CELL_GENTLE_RISE_LOW,  /* the left cell of a two-cell rise */
    CY_CELL_GENTLE_RISE_HIGH, /* ... and its right cell */
    CY_CELL_GENTLE_FALL_HIGH, /* the left cell of a two-cell fall */
    CY_CELL_GENTLE_FALL_LOW,  /* ... and its right cell */
    CY_CELL_ICE,
    CY_CELL_CRUMBLE, /* gives way when stood on, and returns */
    CY_CELL_LADDER,
    CY_CELL_SPRING,
    CY_CELL_SPIKE_UP, /* spikes point the way they are named */
    CY_CELL_SPIKE_DOWN,
    CY_CELL_SPIKE_LEFT,
    CY_CELL_SPIKE_RIGHT,
    CY_CELL_THORNS, /* hurts from every side */
    CY_CELL_COIN,
    CY_CELL_CHECKPOINT,
    CY_CELL_GOAL,
    CY_CELL_BREAKABLE /* solid until a head or a dash breaks it */
} cy_cell;

typedef enum cy_entity_kind {
    CY_ENTITY_PLATFORM, /* travels to and fro along its path; carries, pushes and crushes */
    CY_ENTITY_WIND,
    CY_ENTITY_BUMPER,
    CY_ENTITY_TRIGGER, /* only reports CY_EVENT_ENTER and CY_EVENT_LEAVE */
    CY_ENTITY_WALKER,  /* an enemy that turns at walls, brinks and hazards; up to 8 tiles a side */
    CY_ENTITY_FLYER,   /* an enemy that travels as a platform does */
    CY_ENTITY_SAW,     /* travels likewise, and kills from every side */
    CY_ENTITY_KEY,     /* opens the doors of its channel for good */
    CY_ENTITY_SWITCH,  /* a touch flips the doors of its channel */
    CY_ENTITY_DOOR,    /* solid while closed; it waits rather than close on the body */
    CY_ENTITY_REFILL,  /* gives back dashes and air jumps */
    CY_ENTITY_PICKUP,  /* its ability is locked in this world until it is taken */
    CY_ENTITY_ROOM     /* entering it sets the respawn */
} cy_entity_kind;

typedef enum cy_side {
    CY_SIDE_LEFT,
    CY_SIDE_RIGHT,
    CY_SIDE_UP,
    CY_SIDE_DOWN
} cy_side;

typedef enum cy_ability {
    CY_ABILITY_DASH,
    CY_ABILITY_AIR_JUMP,
    CY_ABILITY_WALL_JUMP,
    CY_ABILITY_WALL_CLIMB
} cy_ability;

typedef struct cy_entity {
    cy_entity_kind kind;
    cy_vec position;    /* top-left corner, within 256 tiles of the grid */
    cy_vec size;        /* tiles, at least 0.25 */
    const cy_vec *path; /* platform, flyer, saw: up to 64 further places of the corner */
    int32_t path_count;
    cy_fixed speed;    /* those and walker: tiles/s, up to 40; at 0 it stands still */
    cy_fixed wait;     /* platform, flyer, saw: seconds of rest at each end, up to 60 */
    bool one_way;      /* platform: solid only from above */
    cy_vec velocity;   /* wind: the air's speed in tiles/s, up to 100 on each axis */
    cy_side direction; /* walker: left or right, the way it sets off */
    bool spiked;       /* walker, flyer: it cannot be stomped */
    bool open;         /* door: open until a switch flips it */
    int32_t channel;   /* key, switch, door: 0 to 15 */
    cy_fixed seconds;  /* switch: how long its flip lasts, up to 600; at 0, until the next touch */
    cy_ability grants; /* pickup */
} cy_entity;

typedef struct cy_world_def {
    int32_t width, height; /* cells: up to 16,384 a side and 16,777,216 in all */
    const uint8_t *cells;  /* a cy_cell each, in rows; up to 4,096 coins and 4,096 breakable */
    cy_vec spawn;          /* the middle of the feet */
    const cy_entity *entities;
    int32_t entity_count; /* up to 1,024 */
} cy_world_def;

typedef struct cy_world cy_world;

/* Copies all that def points to. Fails with NULL and, if error is given, a static message. */
cy_world *cy_world_create(const cy_world_def *def, const char **error);
void cy_world_destroy(cy_world *world);

/* The top-left corner at a tick of the entity with this index in the world's definition. */
cy_vec cy_entity_position(const cy_world *world, int32_t entity, uint32_t tick);

/* Tuning: the feel. It may change between any two ticks. */

typedef struct cy_tuning cy_tuning;

/* A key such as "jump.speed" and its value, in the tiles and seconds of the tuning reference. */
typedef struct cy_setting {
    const char *key;
    double value;
} cy_setting;

/* Starts from a preset such as "default" or "classic". NULL if there is none of that name. */
cy_tuning *cy_tuning_create(const char *preset);
void cy_tuning_destroy(cy_tuning *tuning);

/* Sets all, or returns false and sets none if a key is unknown or a value is out of range. */
bool cy_tuning_apply(cy_tuning *tuning, const cy_setting *settings, int32_t count);

/* State: everything that changes during a run. */

typedef struct cy_state cy_state;

/* What the body is doing, for choosing its animation. */
typedef enum cy_move {
    CY_MOVE_FREE, /* standing, running, rising or falling */
    CY_MOVE_DASH,
    CY_MOVE_LADDER,
    CY_MOVE_WALL_GRAB,
    CY_MOVE_LEDGE_HANG,
    CY_MOVE_LEDGE_CLIMB,
    CY_MOVE_WALL_SLIDE,
    CY_MOVE_CROUCH,
    CY_MOVE_SLIDE
} cy_move;

typedef struct cy_body {
    cy_vec position; /* the middle of the feet */
    cy_vec velocity; /* tiles/s, not counting a platform's or a side wind's */
    cy_vec size;     /* tiles */
    int32_t facing;  /* -1 left, 1 right */
    bool grounded;
    bool alive;
    cy_move move;
} cy_body;

/* A character at the world's spawn, at tick 0. NULL without memory, a world or a tuning. */
cy_state *cy_state_create(const cy_world *world, const cy_tuning *tuning);
void cy_state_destroy(cy_state *state);

/* Takes or restores a snapshot. */
void cy_state_copy(cy_state *to, const cy_state *from);

#define CY_MAX_SAVE_SIZE 4096 /* bytes */

/* Writes bytes that load on any CPU and in any later release. Returns how many; 0 without room. */
size_t cy_state_save(const cy_state *state, void *bytes, size_t capacity);

/*
 * Replaces the state with one that was saved in this world or an equal one. It trusts nothing in
 * the bytes. Fails with false, the state as it was and, if error is given, a static message.
 */
bool cy_state_load(cy_state *state, const cy_world *world, const void *bytes, size_t size,
                   const char **error);

/* Whether it was made in, or last transferred to, this world or an equal one. */
bool cy_state_is_in(const cy_state *state, const cy_world *world);

cy_body cy_state_body(const cy_state *state);
uint32_t cy_state_tick(const cy_state *state);

/* A cell as it is in this run: empty if it is a coin that was taken or a block that is gone. */
cy_cell cy_state_cell(const cy_state *state, const cy_world *world, int32_t column, int32_t row);

/*
 * False for an enemy that is defeated, an item that is taken, a door that is open, a switch that is
 * not flipped, and a room or trigger that the body is not in.
 */
bool cy_entity_is_active(const cy_world *world, int32_t entity, const cy_state *state);

/* The next five act between ticks. The next step reports any trigger that was entered or left. */

/* Adds to the velocity, in tiles/s, and ends any dash or climb. */
void cy_state_push(cy_state *state, cy_vec impulse);

/* Bounces and refills the body as a stomp does: higher if jump is held or was just pressed. */
void cy_state_bounce(cy_state *state, const cy_tuning *tuning);

/* Kills a living character, which respawns as after any death. */
void cy_state_kill(cy_state *state);

/* Puts the feet at rest at a place, or the nearest free one. A dead or finished run goes on. */
void cy_state_place(cy_state *state, const cy_world *world, const cy_tuning *tuning, cy_vec feet);

/*
 * Carries a run into another world, such as an edited one. The body keeps its speed and its place,
 * or the nearest free one. It keeps its keys, switches and abilities; the checkpoint, and what is
 * taken, broken, crumbled or defeated, are kept where they still exist.
 */
void cy_state_transfer(cy_state *state, const cy_world *from, const cy_world *to,
                       const cy_tuning *tuning);

/* Step. */

typedef enum cy_button {
    CY_BUTTON_JUMP = 1,
    CY_BUTTON_DASH = 2,
    CY_BUTTON_GRAB = 4,
    CY_BUTTON_RETRY = 8, /* a press is a death, and so a way back to the checkpoint */
    CY_BUTTON_RUN = 16
} cy_button;

/* What is held during one tick. Presses and releases follow from the tick before. */
typedef struct cy_frame_input {
    cy_fixed x, y;    /* -CY_ONE to CY_ONE; right and down are positive */
    uint32_t buttons; /* cy_button bits */
} cy_frame_input;

/* The comments give the meaning of the event's value, where it has one. */
typedef enum cy_event_kind {
    CY_EVENT_JUMP,     /* any jump; the next four come beside it where they apply */
    CY_EVENT_COYOTE,   /* ticks late */
    CY_EVENT_BUFFERED, /* ticks early */
    CY_EVENT_AIR_JUMP,
    CY_EVENT_WALL_JUMP, /* the wall's side, -1 or 1 */
    CY_EVENT_LAND,      /* falling speed, tiles/s as a cy_fixed */
    CY_EVENT_BUMP,      /* the head met a ceiling: rising speed, likewise */
    CY_EVENT_NUDGE,     /* a cy_fixed distance by which the body was shifted round a corner */
    CY_EVENT_DASH,
    CY_EVENT_SPRING,
    CY_EVENT_COIN, /* the coin's number, in reading order from 0 */
    CY_EVENT_CHECKPOINT,
    CY_EVENT_DEATH,
    CY_EVENT_RESPAWN,
    CY_EVENT_GOAL,  /* ends the run: steps change nothing until cy_state_place */
    CY_EVENT_WALL,  /* the body ran into a wall: its side */
    CY_EVENT_CRUSH, /* comes beside CY_EVENT_DEATH */
    CY_EVENT_DROP,  /* through a one-way ledge, or from a ladder */
    CY_EVENT_FAST_FALL,
    CY_EVENT_WALL_SLIDE, /* this and the next six mark the move's start */
    CY_EVENT_WALL_GRAB,
    CY_EVENT_LEDGE_GRAB,
    CY_EVENT_LEDGE_CLIMB,
    CY_EVENT_LADDER,
    CY_EVENT_CROUCH,
    CY_EVENT_SLIDE,
    CY_EVENT_CRUMBLE,       /* a block began to give way */
    CY_EVENT_BUMPER,        /* the entity's index */
    CY_EVENT_ENTER,         /* the trigger's index */
    CY_EVENT_LEAVE,         /* the trigger's index */
    CY_EVENT_COYOTE_MISSED, /* ticks by which a press came after the window */
    CY_EVENT_BUFFER_MISSED, /* ticks by which a press came before the window */
    CY_EVENT_STOMP,         /* this and the next five: the entity's index */
    CY_EVENT_KEY,
    CY_EVENT_SWITCH,
    CY_EVENT_REFILL,
    CY_EVENT_PICKUP,
    CY_EVENT_ROOM,
    CY_EVENT_BREAK
} cy_event_kind;

typedef struct cy_event {
    cy_event_kind kind;
    cy_vec at; /* the middle of the cell or entity concerned, or else the feet */
    int32_t value;
} cy_event;

#define CY_MAX_EVENTS 64 /* a tick's further events are not listed */

typedef struct cy_events {
    int32_t count;
    cy_event list[CY_MAX_EVENTS];
} cy_events;

/*
 * Advances the state by one tick, and overwrites events with what happened unless it is NULL. A
 * state that is not in this world is left as it is.
 */
void cy_step(const cy_world *world, const cy_tuning *tuning, cy_state *state, cy_frame_input input,
             cy_events *events);

/* Stepping among a host's own bodies, and seeing what a step looked at. */

/* A solid that the host moves. It carries, pushes and crushes as a platform does. */
typedef struct cy_box {
    cy_rect from; /* the last tick's `to`; a box that comes from over 2 tiles away just appears */
    cy_rect to;   /* where it is on this tick; if this is empty, there is no box */
    bool one_way; /* solid only from above */
} cy_box;

typedef struct cy_contact {
    int32_t box;    /* its index */
    cy_side side;   /* of the body: down is a box that it stands on */
    cy_fixed speed; /* of closing, tiles/s, on the tick of the impact; 0 if they only touch */
} cy_contact;

#define CY_MAX_BOXES 256
#define CY_MAX_CONTACTS 32 /* a tick's further contacts are not listed */

typedef struct cy_contacts {
    int32_t count;
    cy_contact list[CY_MAX_CONTACTS];
} cy_contacts;

typedef enum cy_probe_kind {
    CY_PROBE_RAY,       /* a contact ray: from, to (its whole length), hit */
    CY_PROBE_REACH_RAY, /* a ray that looks for a wall to jump from or a ledge to grab */
    CY_PROBE_BOX,       /* a place that the mover tried: area, and hit if it was blocked */
    CY_PROBE_NUDGE,     /* a shift round a corner: from, to */
    CY_PROBE_CARRY,     /* a shift by a platform or box: from, to */
    CY_PROBE_HAZARD,    /* the part of a nearby hazard or enemy that hurts: area, hit */
    CY_PROBE_ITEM,      /* the box through which a nearby item acts: area, hit */
    CY_PROBE_STOMP      /* the box through which a nearby enemy is stomped: area, hit */
} cy_probe_kind;

typedef struct cy_probe {
    cy_probe_kind kind;
    bool hit;
    cy_vec from, to;
    cy_rect area;
} cy_probe;

#define CY_MAX_PROBES 256 /* a tick's further probes are not listed */

typedef struct cy_probes {
    cy_rect start; /* the body when its rays were cast; the state holds where it went next */
    int32_t count;
    cy_probe list[CY_MAX_PROBES];
} cy_probes;

typedef struct cy_step_options {
    const cy_box *boxes; /* keep each at the same index from tick to tick */
    int32_t box_count;   /* up to CY_MAX_BOXES */
    cy_fixed squeeze;    /* tiles by which boxes can narrow or shorten the body before a crush */

    /* Each is overwritten unless it is NULL. Asking for one never changes the run. */
    cy_events *events;
    cy_contacts *contacts;
    cy_probes *probes;
} cy_step_options;

/* As cy_step. False, and no step, if the state is not in this world or box_count is invalid. */
bool cy_step_with(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                  cy_frame_input input, const cy_step_options *options);

#ifdef __cplusplus
}
#endif

#endif
