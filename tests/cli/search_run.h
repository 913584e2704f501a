/* For the tests of the commands that search. */
#ifndef CLI_SEARCH_RUN_H
#define CLI_SEARCH_RUN_H

#include <SDL.h>

#include "support/program.h"

/* The path of a level with no route, and room for far more states than any test waits for. */
const char *vast_level(void);

/* Returns once the program has printed a line to standard error. */
void wait_for_progress(running_program running);

/* The same, and then sends it Ctrl-C and waits for its end. */
program_result run_until_interrupted(const char *const *words);

/*
 * The value at a path such as "traps.0.kind" in the first line of a text, as compact JSON; "#" as
 * the last step counts a list's items. It fails the test if there is none.
 */
const char *field(const char *json, const char *path);
double number_field(const char *json, const char *path);

/* What follows the first line. */
const char *next_line(const char *text);

#define assert_field(json, path, expected) assert_string_equal(field(json, path), expected)

/* In a PNG file of the scratch folder. */
int pixels_of_colour(const char *name, SDL_Color colour);

#endif
