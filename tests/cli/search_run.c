#include "cli/search_run.h"

#include <string.h>
#include <time.h>

#include "base/image.h"
#include "support/check.h"

const char *vast_level(void)
{
    enum {
        WIDTH = 4000
    };
    char floor[WIDTH + 1] = {0};
    for (int i = 0; i < WIDTH; i++) {
        floor[i] = i % 7 < 4 ? '#' : '.';
    }
    const char *sky = "\"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\", \"\"";
    return scratch_write("vast.json", scratch_format("{\"tiles\": [\"G\", %s, %s, \".P\", \"%s\"]}",
                                                     sky, sky, floor));
}

void wait_for_progress(running_program running)
{
    for (int i = 0; i < 6000 && strchr(scratch_read(running.err_path), '\n') == NULL; i++) {
        nanosleep(&(struct timespec){0, 20000000}, NULL);
    }
}

int pixels_of_colour(const char *name, SDL_Color colour)
{
    SDL_Surface *picture = image_load_png(scratch_path(name), 0, 0);
    assert_non_null(picture);
    const Uint32 wanted = SDL_MapRGB(picture->format, colour.r, colour.g, colour.b);
    int count = 0;
    for (int y = 0; y < picture->h; y++) {
        for (int x = 0; x < picture->w; x++) {
            count += image_row(picture, y)[x] == wanted;
        }
    }
    SDL_FreeSurface(picture);
    return count;
}
