#include "lessons/settings.h"

#include <math.h>

const char *const input_setting_names[INPUT_SETTING_COUNT + 1] = {
    [INPUT_INTERVAL] = "input_interval", [INPUT_DELAY] = "input_delay", NULL};

int32_t input_setting_min(input_setting setting)
{
    return setting == INPUT_INTERVAL ? 1 : 0;
}

lesson_settings settings_classic(void)
{
    lesson_settings settings = {0};
    tuning_load_preset(&settings.tuning, "classic");
    for (input_setting setting = 0; setting < INPUT_SETTING_COUNT; setting++) {
        settings.input[setting] = input_setting_min(setting);
    }
    return settings;
}

void settings_apply(lesson_settings *settings, const settings_overrides *overrides)
{
    tuning_apply_overrides(&settings->tuning, &overrides->tuning);
    for (input_setting setting = 0; setting < INPUT_SETTING_COUNT; setting++) {
        if (overrides->has_input[setting]) {
            settings->input[setting] = overrides->input[setting];
        }
    }
}

double settings_get(const lesson_settings *settings, const lesson_slider *which)
{
    return which->is_input ? settings->input[which->input]
                           : fixed_to_double(settings->tuning.value[which->key]);
}

void settings_set(lesson_settings *settings, const lesson_slider *which, double value)
{
    if (which->is_input) {
        settings->input[which->input] = (int32_t)lround(value);
    } else {
        tuning_set(&settings->tuning, which->key, fixed_from_double(value));
    }
}
