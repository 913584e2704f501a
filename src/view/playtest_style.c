#include "view/playtest_style.h"

#include "analysis/playtest/moves.h"

window_grade window_grade_of(int32_t window_ticks)
{
    static const int32_t under_ms[GRADE_EASY] = {50, 125, 250};
    window_grade grade = GRADE_VERY_TIGHT;
    while (grade < GRADE_EASY && ticks_to_milliseconds(window_ticks) >= under_ms[grade]) {
        grade++;
    }
    return grade;
}

/* None is a colour of the ground, which the route runs along. */
SDL_Color window_grade_colour(window_grade grade)
{
    const SDL_Color colours[GRADE_COUNT] = {THEME_PINK, THEME_ORANGE, THEME_YELLOW, THEME_CYAN};
    return colours[grade];
}

const char *window_grade_label(window_grade grade)
{
    static const char *const labels[GRADE_COUNT] = {"< 50", "< 125", "< 250", "250+"};
    return labels[grade];
}
