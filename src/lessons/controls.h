/* The rows along the bottom of a lesson: the timeline, the sliders, and a row of buttons. */
#ifndef LESSONS_CONTROLS_H
#define LESSONS_CONTROLS_H

#include "lessons/playback.h"

typedef enum lesson_button {
    LESSON_BUTTON_TRY,
    LESSON_BUTTON_PAUSE,
    LESSON_BUTTON_RESET,
    LESSON_BUTTON_PREVIOUS,
    LESSON_BUTTON_NEXT,
    LESSON_BUTTON_LIST,
    LESSON_BUTTON_COUNT,
    LESSON_BUTTON_NONE = LESSON_BUTTON_COUNT
} lesson_button;

typedef struct lesson_controls {
    menu *rows; /* the screen's */
    widgets *widgets;
    playback *playback;
    lesson_button focus;
    bool is_disabled[LESSON_BUTTON_COUNT];
} lesson_controls;

/* The rows for a lesson, with the buttons selected. */
menu lesson_controls_menu(const lesson *l);

/* Works the timeline and the sliders, and returns any button that was chosen. */
lesson_button lesson_controls_input(lesson_controls *c, nav_action nav);

void lesson_controls_draw(const lesson_controls *c);

#endif
