#include "base/assets.h"

#include <stdio.h>

#include "base/file.h"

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

static bool path_in_data_folder(const char *base, const char *folder, const char *name,
                                char path[ASSETS_PATH_SIZE])
{
    return join(path, base, folder, "assets/sprites") && file_exists(path) &&
           join(path, base, folder, name);
}

/* A build folder has no assets, but a file that names the checkout. */
static bool path_in_checkout(const char *base, const char *folder, const char *name,
                             char path[ASSETS_PATH_SIZE])
{
    text_buffer checkout = {0};
    const bool found = join(path, base, folder, "data-folder.txt") &&
                       file_read(path, &checkout, NULL) &&
                       path_in_data_folder(checkout.data, "", name, path);
    text_buffer_free(&checkout);
    return found;
}

bool assets_path_from(const char *program_folder, const char *name, char path[ASSETS_PATH_SIZE])
{
    for (size_t i = 0; i < SDL_arraysize(data_folders); i++) {
        if (path_in_data_folder(program_folder, data_folders[i], name, path) ||
            path_in_checkout(program_folder, data_folders[i], name, path)) {
            return true;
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
