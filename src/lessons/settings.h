/* What a lesson can change about a run: the tuning, and how the host hands over the input. */
#ifndef LESSONS_SETTINGS_H
#define LESSONS_SETTINGS_H

#include "content/tuning/tuning_file.h"
#include "ui/slider.h"

/* Both are in ticks. */
typedef enum input_setting {
    INPUT_INTERVAL, /* between two readings of the keys */
    INPUT_DELAY,    /* from a reading to the step that gets it */
    INPUT_SETTING_COUNT
} input_setting;

enum {
    INPUT_SETTING_MAX = 60
};

/* As files write them, ending in NULL. */
extern const char *const input_setting_names[INPUT_SETTING_COUNT + 1];

/* The least value, which is also how the game itself reads input. */
int32_t input_setting_min(input_setting setting);

typedef struct lesson_settings {
    cy_tuning tuning;
    int32_t input[INPUT_SETTING_COUNT];
} lesson_settings;

/* Zeroed, it changes nothing. */
typedef struct settings_overrides {
    tuning_overrides tuning;
    bool has_input[INPUT_SETTING_COUNT];
    int32_t input[INPUT_SETTING_COUNT];
} settings_overrides;

typedef struct lesson_slider {
    const char *label;
    bool is_input;
    input_setting input; /* if it is one */
    tuning_key key;      /* if it is not */
    slider_range range;
} lesson_slider;

/* The classic preset, with the input read on every tick and at once. */
lesson_settings settings_classic(void);
void settings_apply(lesson_settings *settings, const settings_overrides *overrides);

double settings_get(const lesson_settings *settings, const lesson_slider *which);
void settings_set(lesson_settings *settings, const lesson_slider *which, double value);

#endif
