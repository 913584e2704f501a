/* Pictures as files. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include <SDL.h>

#include "base/diagnostics.h"

/* False, after a message on standard error, for a name that promises another kind of picture. */
bool picture_allow_name(const char *path);

/* Writes a PNG, whole or not at all. A failure adds an error to the report. */
void picture_save(SDL_Surface *picture, const char *path, diagnostics *report);

#endif
