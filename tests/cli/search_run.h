/* For the tests of the commands that search. */
#ifndef CLI_SEARCH_RUN_H
#define CLI_SEARCH_RUN_H

#include <SDL.h>

#include "support/program.h"

/* The path of a level with no route, and room for far more states than any test waits for. */
const char *vast_level(void);

/* Returns once the program has printed a line to standard error. */
void wait_for_progress(running_program running);

/* In a PNG file of the scratch folder. */
int pixels_of_colour(const char *name, SDL_Color colour);

#endif
