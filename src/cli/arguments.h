/* The command line, parsed. The tables in subcommands.c say what it may hold. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "analysis/outcome_request.h"
#include "analysis/playtest/playtest.h"
#include "content/export/export.h"
#include "content/tuning/tuning_file.h"

typedef enum exit_status {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* a bad file or value, or a failed verification */
    STATUS_USAGE = 2,
    STATUS_NO_ROUTE = 3,
    STATUS_TRAP = 4 /* a route, and a trap */
} exit_status;

/* Strings point into argv. Whatever was not given is NULL, false or 0, unless noted. */
typedef struct arguments {
    const char **files; /* the operands: levels, and packs for a command that takes them */
    int32_t file_count;
    const char *room;
    const char *language;
    const char *tuning;       /* a preset or a path, even if a saved name was given */
    outcome_request settings; /* from --set, in tiles and seconds; see settings_solve */
    units units;              /* units_standard(), but for the parts that were given */
    bool has_units, has_tile_size, has_frame_rate;
    const char *replay;
    const char *record;
    const char *output;
    const char *map;
    const char *against;        /* as it was named, for reports */
    const char *against_source; /* a preset or a path */
    bool has_from, has_to, has_find;
    grid_cell from, to;
    box avoided[PLAYTEST_MAX_AVOIDED]; /* in cells, with the last column and row included */
    size_t avoided_count;
    tuning_key find;
    export_target target;
    int32_t threads;
    int32_t tick; /* -1 if not given */
    int32_t width, height;
    int32_t hold_ms;
    double seconds;
    bool trace, overlay, panel, inspect, design, json;
} arguments;

/* Parses a command line, and runs the command or answers --help or --version. */
exit_status arguments_run(int count, char *const *words);

#endif
