/* A tuning as source code for another game: a template from assets/export, filled in. */
#ifndef CONTENT_EXPORT_EXPORT_H
#define CONTENT_EXPORT_EXPORT_H

#include "base/diagnostics.h"
#include "content/tuning/units.h"

typedef enum export_target {
    EXPORT_GODOT,
    EXPORT_UNITY,
    EXPORT_C, /* for libcoyote, and so always in tiles and seconds */
    EXPORT_COUNT
} export_target;

enum {
    EXPORT_NAME_SIZE = 96,
    EXPORT_MAX_LEFT_OUT = 16
};

/* As the command line names them, ending in NULL. */
extern const char *const export_target_names[EXPORT_COUNT + 1];

/* The name may be any text. For the caller to free; NULL after an error. */
char *export_text(export_target target, const cy_tuning *tuning, const char *name, units chosen,
                  diagnostics *report);

typedef struct export_name {
    char text[EXPORT_NAME_SIZE];
} export_name;

/* What the export declares, made of the name's ASCII letters and digits: "RunnerMovement". */
export_name export_identifier(export_target target, const char *name);

/* Such as "runner_movement.gd". Unity needs a file to be named for its class. */
export_name export_file_name(export_target target, const char *name);

typedef struct export_omissions {
    const char *phrases[EXPORT_MAX_LEFT_OUT]; /* in English, and marked for translation */
    int32_t count;
} export_omissions;

/* The moves that the tuning has on, and the export does not. */
export_omissions export_left_out(export_target target, const cy_tuning *tuning);

#endif
