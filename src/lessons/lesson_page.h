/* The page of one lesson: its text, both views, its formula and its controls. */
#ifndef LESSONS_LESSON_PAGE_H
#define LESSONS_LESSON_PAGE_H

#include "lessons/controls.h"
#include "lessons/course.h"

/* Zeroed, it is safe to close. It must not move once it is open. */
typedef struct lesson_page {
    screen *screen;
    course *course;
    int32_t index;
    playback playback;
    lesson_controls controls;
    run_outcome last_attempt;
    double praise_seconds; /* left, after a success */
} lesson_page;

/* It takes over the screen's menu. Failure posts a notice. */
bool lesson_page_open(lesson_page *page, screen *owner, course *c, int32_t index);
void lesson_page_close(lesson_page *page);

/* False if the player asks for the list of lessons. */
bool lesson_page_input(lesson_page *page, screen_input input);

/* Returns whether the picture changed. */
bool lesson_page_update(lesson_page *page, double seconds);
void lesson_page_draw(const lesson_page *page);

#endif
