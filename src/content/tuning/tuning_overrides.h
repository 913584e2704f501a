/* Values to lay over a tuning, and how people write one: by a key, or in a KEY=VALUE setting. */
#ifndef CONTENT_TUNING_TUNING_OVERRIDES_H
#define CONTENT_TUNING_TUNING_OVERRIDES_H

#include "base/diagnostics.h"
#include "base/names.h"
#include "content/tuning/units.h"

enum {
    SETTING_LONGEST_WORD = 80
};

/* Zeroed, it changes nothing. */
typedef struct tuning_overrides {
    bool has[TUNE_COUNT];
    /*
     * The value of air.deceleration_scale is Tarodev's AirDeceleration, in tiles/s². It becomes a
     * share of walk.deceleration only when it is applied, since a pack or a level may set that.
     */
    bool air_deceleration_is_absolute;
    cy_fixed value[TUNE_COUNT];
} tuning_overrides;

void tuning_apply_overrides(cy_tuning *tuning, const tuning_overrides *overrides);

void tuning_override(tuning_overrides *overrides, tuning_key key, cy_fixed value);

/* False, changing nothing, if the key does not take that number or word. */
bool tuning_override_number(tuning_overrides *overrides, tuning_key key, double number);
bool tuning_override_word(tuning_overrides *overrides, tuning_key key, const char *word);

/* The end of a message about a wrong value. */
name_hint tuning_expected_value(tuning_key key);

/* A value as files write it: "0.15", "true" or "swept". */
number_text tuning_value_text(tuning_key key, cy_fixed value);

/* The same in a tuner's units. */
number_text tuning_value_text_in(units chosen, tuning_key key, cy_fixed value);

typedef struct tuning_key_names {
    const char *names[TUNE_COUNT + 1];
} tuning_key_names;

tuning_key_names tuning_list_keys(void);

/* The key or the original's name that was probably meant by a word, or NULL. */
const char *tuning_nearest_name(const char *word);

/* The end of a message about a name that is no key, and no mere misspelling of one; or "". */
name_hint tuning_explain_name(const char *name);

/* Finds a key by its name. Messages name its source, such as "--find". */
bool tuning_parse_key(tuning_key *key, const char *name, const char *source, diagnostics *report);

/* Adds a setting such as "jump.speed=28", or "_jumpHeight=28" with the original's name. */
bool tuning_parse_setting(tuning_overrides *overrides, const char *setting, const char *source,
                          diagnostics *report);

/* The two sides of a setting's "=", without the spaces round them. */
typedef struct setting_parts {
    char name[SETTING_LONGEST_WORD + 1], word[SETTING_LONGEST_WORD + 1];
} setting_parts;

bool tuning_split_setting(setting_parts *parts, const char *setting, const char *source,
                          diagnostics *report);

/*
 * Adds a setting whose number is in a tuner's units. A misspelt name may also be taken for one of
 * the caller's own, which end in NULL.
 */
bool tuning_add_setting(tuning_overrides *overrides, const setting_parts *parts, units chosen,
                        const char *const *other_names, const char *source, diagnostics *report);

/* Fails if AirDeceleration was out of reach of the tuning to which the settings were applied. */
bool tuning_check_settings(const tuning_overrides *settings, const cy_tuning *applied, units chosen,
                           const char *source, diagnostics *report);

#endif
