/* The lessons, as a screen to hand to game_add_lessons: their list, and the page of each. */
#ifndef LESSONS_LESSONS_SCREEN_H
#define LESSONS_LESSONS_SCREEN_H

#include "game/screens/screen.h"

extern const screen_type lessons_screen;

#endif
