/* The strip below the game: measured figures and plots for both slots, and what the assists did. */
#ifndef APP_LAB_DOCK_H
#define APP_LAB_DOCK_H

#include "analysis/assists.h"
#include "app/lab/desk.h"
#include "view/ui/widgets.h"

void dock_pass(widgets *w, SDL_Rect area, desk *d, assist_summary assists);

#endif
