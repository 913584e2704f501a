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
    CY_CELL_GOAL
} cy_cell;

typedef enum cy_entity_kind {
    CY_ENTITY_PLATFORM, /* travels to and fro along its path; carries, pushes and crushes */
    CY_ENTITY_WIND,
    CY_ENTITY_BUMPER,
    CY_ENTITY_TRIGGER /* only reports CY_EVENT_ENTER and CY_EVENT_LEAVE */
} cy_entity_kind;

typedef struct cy_entity {
    cy_entity_kind kind;
    cy_vec position;    /* top-left corner, within 256 tiles of the grid */
    cy_vec size;        /* tiles, at least 0.25 */
    const cy_vec *path; /* platform: up to 64 further places of the corner */
    int32_t path_count;
    cy_fixed speed;  /* platform: tiles/s, up to 40; at 0 it stands still */
    cy_fixed wait;   /* platform: seconds of rest at each end, up to 60 */
    bool one_way;    /* platform: solid only from above */
    cy_vec velocity; /* wind: the air's speed in tiles/s, up to 100 on each axis */
} cy_entity;

typedef struct cy_world_def {
    int32_t width, height; /* cells: up to 16,384 a side and 16,777,216 in all */
    const uint8_t *cells;  /* a cy_cell each, row by row from the top; up to 4,096 coins */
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

/* State: everything that changes during a run. Use it only with the world that it is in. */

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

cy_body cy_state_body(const cy_state *state);
uint32_t cy_state_tick(const cy_state *state);

/* A cell as it is in this run: empty if it is a coin that was taken or a block that is gone. */
cy_cell cy_state_cell(const cy_state *state, const cy_world *world, int32_t column, int32_t row);

/* The next four act between ticks, and report no events. */

/* Adds to the velocity, in tiles/s, and ends any dash or climb. */
void cy_state_push(cy_state *state, cy_vec impulse);

/* Kills a living character, which respawns as after any death. */
void cy_state_kill(cy_state *state);

/* Puts the feet at rest at a place, or the nearest free one. A dead or finished run goes on. */
void cy_state_place(cy_state *state, const cy_world *world, const cy_tuning *tuning, cy_vec feet);

/*
 * Carries a run into another world, such as this one with a door open. The body keeps its speed
 * and its place, or the nearest free one; coins and the checkpoint are kept where they still exist.
 */
void cy_state_transfer(cy_state *state, const cy_world *from, const cy_world *to,
                       const cy_tuning *tuning);

/* Step. */

typedef enum cy_button {
    CY_BUTTON_JUMP = 1,
    CY_BUTTON_DASH = 2,
    CY_BUTTON_GRAB = 4,
    CY_BUTTON_RETRY = 8 /* a press is a death, and so a way back to the checkpoint */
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
    CY_EVENT_BUFFER_MISSED  /* ticks by which a press came before the window */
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

/* Advances the state by one tick, and overwrites events with what happened unless it is NULL. */
void cy_step(const cy_world *world, const cy_tuning *tuning, cy_state *state, cy_frame_input input,
             cy_events *events);

#ifdef __cplusplus
}
#endif

#endif
