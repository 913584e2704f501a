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

/*
 * Loads a PNG as ARGB8888, for the caller to free. NULL, with the file and the cause in
 * SDL_GetError, if it cannot be read or is not width by height pixels (0 by 0 accepts any size).
 */
SDL_Surface *assets_load_picture(const char *path, int width, int height);

/* Finds most of the same faults from a PNG's first bytes, for a picture that is loaded later. */
bool assets_check_picture(const char *path, int width, int height);

/* The pixels of one row of a loaded picture. */
static inline Uint32 *assets_picture_row(const SDL_Surface *picture, int y)
{
    return (Uint32 *)picture->pixels + (size_t)y * ((size_t)picture->pitch / sizeof(Uint32));
}

#endif
