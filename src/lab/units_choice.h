/* The tuner's choice of units, as three settings that the panel lists and the options keep. */
#ifndef LAB_UNITS_CHOICE_H
#define LAB_UNITS_CHOICE_H

#include "game/profile.h"
#include "ui/slider.h"

typedef enum units_setting {
    SETTING_SYSTEM,
    SETTING_TILE_SIZE,
    SETTING_FRAME_RATE,
    SETTING_COUNT
} units_setting;

/* Its texts are in English. */
typedef struct units_setting_info {
    const char *label, *unit, *advice, *help;
    const char *terms; /* further words for the search */
    slider_range range;
} units_setting_info;

const units_setting_info *units_setting_describe(units_setting which);
int32_t units_setting_value(units chosen, units_setting which);

typedef struct units_choice {
    units shown;     /* the options' own, unless the command line named others */
    bool is_unsaved; /* the user has changed them */
} units_choice;

/* The value must be in the setting's range. */
void units_choice_set(units_choice *choice, units_setting which, int32_t value);

/* Writes the options, if the user has changed the choice since it was last kept. */
void units_choice_keep(units_choice *choice, profile *user);

#endif
