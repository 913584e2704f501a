#include "view/assets.h"

#include <SDL_image.h>
#include <stdio.h>
#include <sys/stat.h>

/* From the program's folder: unpacked or built, installed, then a build tree's tests and tools. */
static const char *const data_folders[] = {"", "../share/coyote/", "../", "../../"};

static bool join(char path[ASSETS_PATH_SIZE], const char *base, const char *folder,
                 const char *name)
{
    const int length = snprintf(path, ASSETS_PATH_SIZE, "%s%s%s", base, folder, name);
    if (length < 0 || length >= ASSETS_PATH_SIZE) {
        SDL_SetError("the path of %s is too long", name);
        return false;
    }
    return true;
}

bool assets_path_from(const char *program_folder, const char *name, char path[ASSETS_PATH_SIZE])
{
    for (size_t i = 0; i < SDL_arraysize(data_folders); i++) {
        struct stat status;
        if (join(path, program_folder, data_folders[i], "assets/sprites") &&
            stat(path, &status) == 0) {
            return join(path, program_folder, data_folders[i], name);
        }
    }
    SDL_SetError("cannot find the game's files: there is no assets/sprites in %s or in "
                 "%s../share/coyote",
                 program_folder, program_folder);
    return false;
}

bool assets_path(const char *name, char path[ASSETS_PATH_SIZE])
{
    char *program_folder = SDL_GetBasePath();
    const bool found = assets_path_from(program_folder != NULL ? program_folder : "./", name, path);
    SDL_free(program_folder);
    return found;
}

SDL_Surface *assets_load_picture(const char *path, int width, int height)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        SDL_SetError("%s: the picture is missing", path);
        return NULL;
    }
    SDL_Surface *loaded = IMG_Load(path);
    if (loaded == NULL) {
        char cause[256];
        SDL_SetError("%s: cannot read the picture: %s", path, SDL_GetErrorMsg(cause, sizeof cause));
        return NULL;
    }
    SDL_Surface *picture = NULL;
    if (width != 0 && (loaded->w != width || loaded->h != height)) {
        SDL_SetError("%s: the picture is %dx%d pixels, but must be %dx%d", path, loaded->w,
                     loaded->h, width, height);
    } else {
        picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    }
    SDL_FreeSurface(loaded);
    return picture;
}
