/* The player's options, as kept in options.json in the user's folder. */
#ifndef CONTENT_PROFILE_OPTIONS_H
#define CONTENT_PROFILE_OPTIONS_H

#include "base/json.h"
#include "content/profile/actions.h"
#include "content/tuning/units.h"

enum {
    OPTIONS_FORMAT = 2,
    LANGUAGE_CODE_SIZE = 16,
    TOOL_SIZE_LEAST = 100, /* per cent */
    TOOL_SIZE_STEP = 50,
    TOOL_SIZE_MOST = 400
};

typedef enum option_key {
    OPTION_VOLUME,
    OPTION_MUSIC_VOLUME,
    OPTION_FULL_SCREEN,
    OPTION_REDUCED_MOTION,
    OPTION_GAME_SPEED,
    OPTION_GHOST,
    OPTION_RUMBLE,
    OPTION_DEAD_ZONE,
    OPTION_GRAB_TOGGLE,
    OPTION_COUNT
} option_key;

typedef enum ghost_choice {
    GHOST_BEST,
    GHOST_PAR,
    GHOST_NONE,
    GHOST_CHOICE_COUNT
} ghost_choice;

/* An option is a percentage, or a switch whose range is 0 to 1. */
typedef struct option_info {
    const char *key;
    const char *label;
    const char *help;
    int32_t min, max, step, standard;
} option_info;

typedef struct options {
    int32_t value[OPTION_COUNT];
    char language[LANGUAGE_CODE_SIZE]; /* such as "zh-CN", or "" for the system's */
    int32_t tool_size;                 /* per cent, or 0 to suit the window */
    units units;                       /* of the lab */
    bool races_par;                    /* while OPTION_GHOST is on */
    control_names controls;
    bool buttons_by_label; /* format 1: "a" is the button marked A, and not the bottom one */
} options;

const option_info *option_describe(option_key key);
bool option_is_switch(option_key key);

ghost_choice options_ghost(const options *settings);

void options_reset(options *settings);

/*
 * What the file leaves out or gets wrong takes its default, and the rest is kept, but the music's
 * volume is that of the sounds if it is left out. Returns whether there was no error. A format that
 * cannot be read changes nothing.
 */
bool options_read(options *settings, json_document *document);

/* Writes format 1 for as long as the buttons go by label. */
bool options_save(const options *settings, const char *path, diagnostics *report);

#endif
