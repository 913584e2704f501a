/*
 * A hop is the way from one place to the next, and its script is what the player does on the way:
 * a list of actions, each of which can be moved in time without the others.
 */
#ifndef ANALYSIS_PLAYTEST_HOPS_SCRIPT_H
#define ANALYSIS_PLAYTEST_HOPS_SCRIPT_H

#include "analysis/playtest/route.h"

enum {
    SCRIPT_MAX_ACTIONS = 96,
    CONTROL_AIM = 512 /* in place of left or right: whichever leads to the hop's end */
};

typedef enum action_kind {
    ACTION_STEER,   /* holds directions, pace and grab until the next */
    ACTION_JUMP,    /* presses and holds, after letting go for a moment if need be */
    ACTION_RELEASE, /* of jump */
    ACTION_DASH,
    ACTION_WALL_JUMPS /* from here on, jumps off each wall that it meets, until it is high enough */
} action_kind;

typedef struct action {
    int32_t tick;
    uint8_t kind;  /* an action_kind */
    controls held; /* the directions of a steer or a dash */
    int16_t ticks; /* for which a dash is held, or from meeting each wall to the press */
} action;

/* An action's followers are those after it in the list, even if they have been moved before it. */
typedef struct script {
    int32_t count;
    int32_t end; /* the tick at which it is expected to arrive, or 0 */
    action list[SCRIPT_MAX_ACTIONS];
} script;

typedef struct hop {
    cy_state start;
    script script;
} hop;

/* Whether the player must time it. Steering is taken to be free. */
static inline bool action_is_timed(action a)
{
    return a.kind != ACTION_STEER;
}

bool script_has_timed_action(const script *s);

/* These return false if the script is full. */
bool script_add(script *s, action added);
bool script_append(script *s, const script *tail, int32_t tick);
bool script_from_route(script *s, const route *rt, const cy_state *start);

void script_remove(script *s, int32_t index);

/* Moves an action and its followers in time. */
void script_shift(script *s, int32_t index, int32_t ticks);

/* Puts the list in order of time. */
void script_sort(script *s);

#endif
