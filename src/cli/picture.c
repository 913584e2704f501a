#include "cli/picture.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/file.h"

void picture_save(SDL_Surface *picture, const char *path, diagnostics *report)
{
    /* Enough for a picture that does not compress at all. */
    const size_t room = (size_t)picture->h * ((size_t)picture->pitch + 16) * 9 / 8 + 4096;
    char *bytes = room <= INT32_MAX ? malloc(room) : NULL;
    SDL_RWops *stream = bytes != NULL ? SDL_RWFromMem(bytes, (int)room) : NULL;
    if (stream == NULL || IMG_SavePNG_RW(picture, stream, 0) != 0) {
        diagnostics_fail(report, path, "cannot make the picture: %s",
                         bytes == NULL ? "out of memory" : SDL_GetError());
    } else {
        file_write(path, bytes, (size_t)SDL_RWtell(stream), report);
    }
    if (stream != NULL) {
        SDL_RWclose(stream);
    }
    free(bytes);
}

void picture_save_map(const route_map *map, const char *path, diagnostics *report)
{
    SDL_Surface *picture = route_map_draw(map);
    if (picture == NULL) {
        diagnostics_fail(report, path, "cannot make the picture: %s", SDL_GetError());
    } else {
        picture_save(picture, path, report);
    }
    SDL_FreeSurface(picture);
    SDL_Quit();
}
