/* The colours of what a playtest has found, the same in the game and on a map. */
#ifndef VIEW_PLAYTEST_STYLE_H
#define VIEW_PLAYTEST_STYLE_H

#include "ui/theme.h"

#define GROUND_SAFE_COLOUR THEME_GREEN
#define GROUND_TRAP_COLOUR THEME_RED
#define GROUND_UNREACHED_COLOUR THEME_VIOLET /* also of coins and checkpoints that were missed */

/* Timing windows are shown in a few grades, which a legend can name. */
typedef enum window_grade {
    GRADE_VERY_TIGHT,
    GRADE_TIGHT,
    GRADE_FAIR,
    GRADE_EASY, /* also where there is nothing to time */
    GRADE_COUNT
} window_grade;

window_grade window_grade_of(int32_t window_ticks);
SDL_Color window_grade_colour(window_grade grade);

/* For a legend: "< 50", "< 125" and so on, in milliseconds. */
const char *window_grade_label(window_grade grade);

static inline SDL_Color window_colour(int32_t window_ticks)
{
    return window_grade_colour(window_grade_of(window_ticks));
}

#endif
