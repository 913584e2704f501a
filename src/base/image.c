#include "base/image.h"

#include <SDL_image.h>
#include <errno.h>
#include <string.h>

enum {
    SHORTEST_FILE = 26, /* bytes: up to the end of a BMP's height */
    MOST_JPEG_SEGMENTS = 256
};

/* The size is in the segment that starts the frame: C0 to CF, but for three tables among them. */
static image_header read_jpeg_header(SDL_RWops *stream)
{
    Sint64 place = 2;
    uint8_t segment[9];
    for (int i = 0; i < MOST_JPEG_SEGMENTS && SDL_RWseek(stream, place, RW_SEEK_SET) == place &&
                    SDL_RWread(stream, segment, sizeof segment, 1) == 1 && segment[0] == 0xFF;
         i++) {
        const uint8_t kind = segment[1];
        if (kind >> 4 == 0xC && kind != 0xC4 && kind != 0xC8 && kind != 0xCC) {
            return (image_header){IMAGE_JPEG, segment[7] << 8 | segment[8],
                                  segment[5] << 8 | segment[6]};
        }
        place += kind == 0xFF ? 1 : 2 + (segment[2] << 8 | segment[3]);
    }
    return (image_header){0};
}

static image_header read_header(SDL_RWops *stream)
{
    uint8_t start[SHORTEST_FILE];
    image_header header = {0};
    if (SDL_RWread(stream, start, sizeof start, 1) != 1) {
        return header;
    }
    if (memcmp(start, "\x89PNG", 4) == 0) {
        SDL_RWseek(stream, 16, RW_SEEK_SET);
        header = (image_header){IMAGE_PNG, .width = (int32_t)SDL_ReadBE32(stream)};
        header.height = (int32_t)SDL_ReadBE32(stream);
    } else if (memcmp(start, "GIF8", 4) == 0) {
        header = (image_header){IMAGE_GIF, start[6] | start[7] << 8, start[8] | start[9] << 8};
    } else if (memcmp(start, "BM", 2) == 0) {
        SDL_RWseek(stream, 18, RW_SEEK_SET);
        header = (image_header){IMAGE_BMP, .width = (int32_t)SDL_ReadLE32(stream)};
        const uint32_t height = SDL_ReadLE32(stream); /* negative if it is top down */
        header.height = (int32_t)(height > INT32_MAX ? 0 - height : height);
    } else if (memcmp(start, "\xFF\xD8", 2) == 0) {
        header = read_jpeg_header(stream);
    }
    return header.width > 0 && header.height > 0 ? header : (image_header){0};
}

bool image_read_header(const char *path, image_header *header)
{
    SDL_RWops *stream = SDL_RWFromFile(path, "rb");
    if (stream == NULL) {
        return false;
    }
    *header = read_header(stream);
    SDL_RWclose(stream);
    return true;
}

bool image_check_png(const char *path, int width, int height)
{
    image_header header;
    if (!image_read_header(path, &header)) {
        SDL_SetError("%s: cannot open the picture: %s", path, strerror(errno));
        return false;
    }
    if (header.format != IMAGE_PNG) {
        SDL_SetError("%s: the picture is not a PNG file", path);
        return false;
    }
    if (width != 0 && (header.width != width || header.height != height)) {
        SDL_SetError("%s: the picture is %dx%d pixels, but must be %dx%d", path, (int)header.width,
                     (int)header.height, width, height);
        return false;
    }
    return true;
}

SDL_Surface *image_load_png(const char *path, int width, int height)
{
    if (!image_check_png(path, width, height)) {
        return NULL;
    }
    SDL_Surface *loaded = IMG_Load(path);
    if (loaded == NULL) {
        char cause[256];
        SDL_SetError("%s: the picture is damaged: %s", path, SDL_GetErrorMsg(cause, sizeof cause));
        return NULL;
    }
    SDL_Surface *image = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return image;
}
