/* The strip below the game: measured figures and plots for both slots, and what the assists did. */
#ifndef LAB_STATS_BAR_H
#define LAB_STATS_BAR_H

#include "analysis/assists.h"
#include "lab/tuning_slots.h"
#include "ui/widgets.h"

void stats_bar_pass(widgets *w, SDL_Rect area, tuning_slots *slots, assist_summary assists,
                    units shown);

#endif
