/* What a lesson may show beside its two views: a tick's phases, or plots of a jump. */
#ifndef LESSONS_PANELS_H
#define LESSONS_PANELS_H

#include "lessons/playback.h"

void lesson_panel_draw(const playback *p, widgets *w, SDL_Rect area);

#endif
