/* One lesson, as its file gives it; see docs/lessons.md. Its texts are in English. */
#ifndef LESSONS_LESSON_H
#define LESSONS_LESSON_H

#include "base/translate.h"
#include "content/level/level.h"
#include "content/replay/replay.h"
#include "lessons/live_number.h"
#include "lessons/settings.h"

enum {
    LESSON_FORMAT = 1,
    LESSON_MAX_SLIDERS = 3,
    LESSON_MAX_NUMBER_LINES = 2,
    LESSON_MAX_VALUES = 9, /* in a line of numbers */
    LESSON_MAX_INPUT_TICKS = 5 * CY_TICK_RATE,
    LESSON_SETTLE_TICKS = CY_TICK_RATE / 2 /* for which a run goes on after its inputs or its end */
};

typedef enum rule_side {
    RULE_OFF,
    RULE_ON,
    RULE_SIDE_COUNT
} rule_side;

typedef enum lesson_panel {
    LESSON_PANEL_NONE,
    LESSON_PANEL_PHASES,
    LESSON_PANEL_APEX_PLOTS
} lesson_panel;

/* Which of the things that the step tested are drawn. */
typedef enum lesson_probes {
    LESSON_PROBES_NONE,
    LESSON_PROBES_RAYS, /* and the mover's tries */
    LESSON_PROBES_HIT_BOXES
} lesson_probes;

typedef struct number_line {
    const char *text; /* with {1} to {9} */
    live_number values[LESSON_MAX_VALUES];
    int32_t value_count;
} number_line;

typedef struct lesson_success {
    bool is_stop;         /* at rest on the ground, and not at the goal */
    cy_fixed left, right; /* between which the feet must stop */
    bool needs_event;
    cy_event_kind event; /* that must have happened on the way */
    const char *hint;    /* for a player who got there without it */
} lesson_success;

/* Zeroed, it is empty and safe to free. */
typedef struct lesson {
    arena memory;   /* holds the texts */
    const char *id; /* its file's name */
    const char *title, *summary, *text, *formula, *task;
    number_line numbers[LESSON_MAX_NUMBER_LINES];
    int32_t number_count;
    const char *labels[RULE_SIDE_COUNT];
    settings_overrides sides[RULE_SIDE_COUNT];
    lesson_slider sliders[LESSON_MAX_SLIDERS];
    int32_t slider_count;
    level level;
    replay demonstration;
    int32_t pause_at; /* the tick that decides the demonstration, or 0 */
    lesson_success success;
    int32_t zoom;
    lesson_probes probes;
    lesson_panel panel;
} lesson;

/* Both overwrite the result, and leave it empty on failure. */
bool lesson_load(lesson *result, const char *path, diagnostics *report);
bool lesson_read(lesson *result, json_document *document);
void lesson_free(lesson *l);

/* With the rule on, before any slider has moved. */
lesson_settings lesson_start_settings(const lesson *l);

static inline int32_t lesson_demonstration_ticks(const lesson *l)
{
    return (int32_t)replay_ticks(&l->demonstration) + LESSON_SETTLE_TICKS;
}

/* One of a lesson's texts, in the player's language. */
static inline const char *lesson_tr(const char *english)
{
    return tr_in("lesson", english);
}

#endif
