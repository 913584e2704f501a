/* Finds the files that come with the game, wherever it was installed, moved or built. */
#ifndef BASE_ASSETS_H
#define BASE_ASSETS_H

#include <SDL.h>
#include <stdbool.h>

enum {
    ASSETS_PATH_SIZE = 4096
};

/*
 * The full path of a name such as "assets/sprites/icon.png" or "levels", which need not exist.
 * Fails, with the cause in SDL_GetError, if the game's files are nowhere to be found.
 */
bool assets_path(const char *name, char path[ASSETS_PATH_SIZE]);

/* The same for a program in another folder, whose name ends in a separator. */
bool assets_path_from(const char *program_folder, const char *name, char path[ASSETS_PATH_SIZE]);

#endif
