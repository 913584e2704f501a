/* Control of the game's time: freeze, step, rewind and slow motion, and the timeline to scrub. */
#ifndef LAB_TIME_CONTROLS_H
#define LAB_TIME_CONTROLS_H

#include "analysis/timeline.h"
#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct transport {
    bool frozen;
    int steps_due; /* new ticks to be played while frozen */
    int slowness;  /* the speed is halved this many times */

    bool rewind_key, rewind_button;
    double rewound_seconds; /* since the rewind began */
    double rewind_ticks;    /* owed, as a frame may be worth less than one */

    int zoom;           /* notches of the wheel from the usual span */
    int64_t last_shown; /* the tick at the timeline's right end */
} transport;

bool transport_is_rewinding(const transport *t);
double transport_speed(const transport *t);
const char *transport_speed_text(const transport *t);

void transport_change_speed(transport *t);

/* Freezing just after a respawn goes back to the death, which is where the trail leads. */
void transport_toggle_freeze(transport *t, timeline *run);

/* Freezes time and moves one tick, through the history or else on into new play. */
void transport_step(transport *t, timeline *run, int direction);

/* Rewinds for a frame of real time, if that is asked for. */
void transport_update(transport *t, timeline *run, double seconds);

/* The clock, and a bar of the inputs and events that moves the present when it is dragged. */
void transport_timeline_pass(transport *t, widgets *w, int id, SDL_Rect area, timeline *run);

#endif
