/* Control of the game's time: freeze, step, rewind and slow motion, and the timeline to scrub. */
#ifndef LAB_TIME_CONTROLS_H
#define LAB_TIME_CONTROLS_H

#include "game/session/session.h"
#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct time_controls {
    bool frozen;
    int slow_level; /* the speed is halved this many times */

    bool rewind_key, rewind_button;
    double rewound_seconds; /* since the rewind began */
    double rewind_ticks;    /* owed, as a frame may be worth less than one */

    int zoom;           /* notches of the wheel from the usual span */
    int64_t last_shown; /* the tick at the timeline's right end */
} time_controls;

bool time_is_rewinding(const time_controls *t);
double time_speed(const time_controls *t);
const char *time_speed_text(const time_controls *t);

void time_change_speed(time_controls *t);

/* Ends any freeze, rewind and slow motion. */
void time_run_normally(time_controls *t);

/* Freezing just after a respawn goes back to the death, which is where the trail leads. */
void time_toggle_freeze(time_controls *t, timeline *run);

/* Freezes time and moves one tick, through the history or else on into new play. */
void time_step(time_controls *t, session *s, int direction);

/* Rewinds for a frame of real time, if that is asked for. */
void time_update(time_controls *t, timeline *run, double seconds);

/* The clock, and a bar of the inputs and events that moves the present when it is dragged. */
void time_timeline_pass(time_controls *t, widgets *w, int id, SDL_Rect area, timeline *run);

#endif
