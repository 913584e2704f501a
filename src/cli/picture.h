/* Pictures as files. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include <SDL.h>

#include "base/diagnostics.h"
#include "view/schematic/route_map.h"

/* Writes a PNG, whole or not at all. A failure adds an error to the report. */
void picture_save(SDL_Surface *picture, const char *path, diagnostics *report);

/* The same for the picture of a search's result. */
void picture_save_map(const route_map *map, const char *path, diagnostics *report);

#endif
