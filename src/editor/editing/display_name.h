/*
 * What the window shows for a name that files use, such as "Spike up" for "spike_up", and for the
 * help in the core's tables. Both are in the player's language. The core cannot mark its texts, so
 * tests/cli/catalogue_test.c lists them from the tables.
 */
#ifndef EDITOR_EDITING_DISPLAY_NAME_H
#define EDITOR_EDITING_DISPLAY_NAME_H

typedef struct display_name {
    char text[96];
} display_name;

/* A cell, an object or a map's role. */
display_name display_name_of_kind(const char *name);

/* An object's field, or one axis of it such as "velocity_x". */
display_name display_name_of_field(const char *key);

/* A theme, or one of a field's choices. */
display_name display_name_of_choice(const char *name);

/* Of an object or a field. */
const char *display_help(const char *help);

#endif
