#include "base/assets.h"

#include <SDL_image.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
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

static int read_size(const unsigned char *bytes)
{
    return (bytes[0] & 0x7F) << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

bool assets_check_picture(const char *path, int width, int height)
{
    static const char start[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";
    unsigned char header[sizeof start - 1 + 8];
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file == NULL) {
        SDL_SetError("%s: cannot open the picture: %s", path, strerror(errno));
        return false;
    }
    const bool whole = SDL_RWread(file, header, sizeof header, 1) == 1;
    SDL_RWclose(file);
    if (!whole || memcmp(header, start, sizeof start - 1) != 0) {
        SDL_SetError("%s: the picture is not a PNG file", path);
        return false;
    }
    const int found_width = read_size(header + sizeof start - 1);
    const int found_height = read_size(header + sizeof start - 1 + 4);
    if (width != 0 && (found_width != width || found_height != height)) {
        SDL_SetError("%s: the picture is %dx%d pixels, but must be %dx%d", path, found_width,
                     found_height, width, height);
        return false;
    }
    return true;
}

SDL_Surface *assets_load_picture(const char *path, int width, int height)
{
    if (!assets_check_picture(path, width, height)) {
        return NULL;
    }
    SDL_Surface *loaded = IMG_Load(path);
    if (loaded == NULL) {
        char cause[256];
        SDL_SetError("%s: the picture is damaged: %s", path, SDL_GetErrorMsg(cause, sizeof cause));
        return NULL;
    }
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return picture;
}
