/* A lesson's two runs in time: on the demonstration's inputs, or on the player's. */
#ifndef LESSONS_PLAYBACK_H
#define LESSONS_PLAYBACK_H

#include "game/screens/screen.h"
#include "game/session/frame_clock.h"
#include "lessons/lesson_run.h"

typedef enum playback_mode {
    PLAYBACK_DEMONSTRATION, /* over and over, in slow motion */
    PLAYBACK_PAUSED,
    PLAYBACK_TRYING
} playback_mode;

/* Zeroed, it is safe to close. */
typedef struct playback {
    const screen_context *with;
    scene *scenes[RULE_SIDE_COUNT];
    uint32_t graphics_resets; /* when the scenes' art was loaded */

    const lesson *lesson;
    lesson_settings settings; /* with the rule on, as the sliders have them */
    playback_mode mode;
    frame_clock clock;
    int32_t tick; /* it goes on after the runs have ended */
    double hold;  /* seconds for which the demonstration still rests on its deciding tick */
    lesson_run runs[RULE_SIDE_COUNT];
    lesson_run previews[RULE_SIDE_COUNT]; /* the whole demonstration */
} playback;

/* Fails with the cause in SDL_GetError. */
bool playback_open(playback *p, const screen_context *with);
void playback_close(playback *p);

/* Starts a lesson's demonstration. The lesson is borrowed. */
void playback_show(playback *p, const lesson *l);

/* Call it after changing the settings. It starts again; a paused one returns to the same tick. */
void playback_rerun(playback *p);

/* Going into or out of PLAYBACK_TRYING starts again. */
void playback_set_mode(playback *p, playback_mode mode);

/* Pauses the demonstration after this many ticks. */
void playback_seek(playback *p, int32_t tick);

/* Returns how an attempt of the player's ended, once, or else RUN_UNDECIDED. */
run_outcome playback_update(playback *p, double seconds);

#endif
