/* Runs the real step on a level drawn as text. A mirrored rig answers as if it were not. */
#ifndef TESTS_CORE_RIG_H
#define TESTS_CORE_RIG_H

#include "core/events.h"
#include "core/state.h"
#include "support/check.h"

typedef enum held_key {
    NONE = 0,
    JUMP = CY_BUTTON_JUMP,
    DASH = CY_BUTTON_DASH,
    GRAB = CY_BUTTON_GRAB,
    RETRY = CY_BUTTON_RETRY,
    RUN = CY_BUTTON_RUN,
    LEFT = 32,
    RIGHT = 64,
    UP = 128,
    DOWN = 256
} held_key;

typedef struct rig {
    cy_world *world;
    cy_tuning tuning;
    cy_state state;
    cy_events events;             /* of the last tick */
    int counts[EVENT_KIND_COUNT]; /* of all ticks */
    int sign;                     /* -1 if mirrored */
    int airborne_ticks;
    double peak; /* the least y so far */
} rig;

/* Defines a test that runs twice, plain and mirrored, with a rig named r for it to open. */
#define RIG_TEST(name)                                                                             \
    static void name##_with(rig *r);                                                               \
    TEST(name)                                                                                     \
    {                                                                                              \
        rig_both_ways(name##_with);                                                                \
    }                                                                                              \
    static void name##_with(rig *r)

void rig_both_ways(void (*test)(rig *r));

/* Rows are separated by ';' and use the level legend. A rig may be opened again and again. */
void rig_open(rig *r, const char *preset, const char *rows);
void rig_open_with(rig *r, const char *preset, const char *rows, const cy_entity *entities,
                   int count);

/* A room with a floor, and perhaps a wall on its right; the spawn is in the middle of the floor. */
void rig_open_room(rig *r, const char *preset, int width, int height, bool walled);

void rig_set(rig *r, tuning_key key, double value);
void rig_restart(rig *r);
void rig_place(rig *r, double x, double y);
void rig_push(rig *r, double x, double y);
void rig_forget(rig *r); /* clears the counts and the peak */

cy_frame_input rig_input(const rig *r, unsigned held);
void rig_run(rig *r, int ticks, unsigned held);

/* Runs up to and including the tick of an event, and returns the ticks that took. */
int rig_run_until(rig *r, cy_event_kind kind, unsigned held);

/* Runs up to and including the tick that finds the ground gone. */
void rig_run_off(rig *r, unsigned held);

bool rig_saw(const rig *r, cy_event_kind kind); /* in the last tick */
int rig_value(const rig *r, cy_event_kind kind);
bool rig_is_active(const rig *r, int entity);
cy_cell rig_cell(const rig *r, int column, int row);
cy_body rig_body(const rig *r); /* as it is, even if mirrored */
player_activity rig_activity(const rig *r);
player_timers rig_timers(const rig *r);
double rig_x(const rig *r);
double rig_y(const rig *r);
double rig_vx(const rig *r);
double rig_vy(const rig *r);

cy_vec vec_of(double x, double y);
cy_entity entity_at(cy_entity_kind kind, double x, double y, double width, double height);

#define UNIT (1.0 / CY_ONE)
#define assert_exactly(actual, expected) assert_near(actual, expected, UNIT / 2)

#endif
