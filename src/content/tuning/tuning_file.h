/* Tunings as people write them: presets by name, files, and values inside other files. */
#ifndef CONTENT_TUNING_TUNING_FILE_H
#define CONTENT_TUNING_TUNING_FILE_H

#include "base/json_writer.h"
#include "content/tuning/tuning_overrides.h"

enum {
    TUNING_FORMAT = 1,
    TUNING_LABEL_SIZE = 64
};

typedef struct tuning_label {
    char text[TUNING_LABEL_SIZE];
} tuning_label;

/* A preset's name, or a file's without its folder and ".json". */
tuning_label tuning_label_of(const char *preset_or_path);

bool tuning_is_preset(const char *name);

/* Whether an earlier release had no such preset, and so took the name for a file's. */
bool tuning_preset_yields_to_file(const char *name);

/* The end of a message about a word that names no preset. */
name_hint tuning_preset_hint(const char *word);

/* Loads a preset, or else the file of that name; NULL is "default". Failure changes nothing. */
bool tuning_load(cy_tuning *tuning, const char *preset_or_path, diagnostics *report);

/* Reads a tuning file that is already open. Failure changes nothing. */
bool tuning_read(cy_tuning *tuning, json_document *document);

/* These write every value, so the file keeps its feel even if a preset changes. */
bool tuning_save(const cy_tuning *tuning, const char *path, diagnostics *report);
char *tuning_to_json(const cy_tuning *tuning); /* for the caller to free; NULL without memory */

/* Marks the keys in a list like ["dash.count"], which may be NULL. */
void tuning_read_keys(json_document *document, const cJSON *list, bool listed[TUNE_COUNT]);

/* For files that hold values of their own, in an object like {"jump.speed": 28}. */
void tuning_read_values(json_document *document, const cJSON *object, tuning_overrides *overrides);
void tuning_put_value(json_writer *writer, const char *name, tuning_key key, cy_fixed value);
void tuning_put_values(json_writer *writer, const char *name, const cy_tuning *tuning);

/* For the command line's JSON: a value in a tuner's units, and those units unless they are tiles.
 */
void tuning_put_value_in(json_writer *writer, const char *name, units chosen, tuning_key key,
                         cy_fixed value);
void tuning_put_units(json_writer *writer, units chosen);

#endif
