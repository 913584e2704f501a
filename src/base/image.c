#include "base/image.h"

#include <SDL_image.h>
#include <string.h>

#include "base/os.h"

enum {
    SHORTEST_FILE = 26, /* bytes: up to the end of a BMP's height */
    MOST_JPEG_SEGMENTS = 256,
    LARGEST_FILTERED_FILE = 16 * 1024 * 1024 /* bytes; a larger one is not held in memory */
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

static image_header read_bmp_header(SDL_RWops *stream)
{
    enum {
        OS2_HEADER_SIZE = 12 /* its width and height have 16 bits */
    };
    SDL_RWseek(stream, 14, RW_SEEK_SET);
    const bool is_os2 = SDL_ReadLE32(stream) == OS2_HEADER_SIZE;
    const uint32_t width = is_os2 ? SDL_ReadLE16(stream) : SDL_ReadLE32(stream);
    const uint32_t height = is_os2 ? SDL_ReadLE16(stream) : SDL_ReadLE32(stream);
    /* The height is negative if the rows go from the top down. */
    return (image_header){IMAGE_BMP, (int32_t)width,
                          (int32_t)(height > INT32_MAX ? 0 - height : height)};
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
        header = read_bmp_header(stream);
    } else if (memcmp(start, "\xFF\xD8", 2) == 0) {
        header = read_jpeg_header(stream);
    }
    return header.width > 0 && header.height > 0 ? header : (image_header){0};
}

/* NULL, with the cause in SDL_GetError. On Windows SDL_RWFromFile fails on a file being edited. */
static SDL_RWops *open_picture(const char *path)
{
    FILE *file = NULL;
    const int error = os_open_to_read(path, &file);
    if (error != 0) {
        SDL_SetError("%s", os_error_text(error));
        return NULL;
    }
    SDL_RWops *stream = SDL_RWFromFP(file, SDL_TRUE);
    if (stream == NULL) {
        fclose(file);
    }
    return stream;
}

bool image_read_header(const char *path, image_header *header)
{
    SDL_RWops *stream = open_picture(path);
    if (stream == NULL) {
        return false;
    }
    *header = read_header(stream);
    SDL_RWclose(stream);
    return true;
}

/* Puts the file and the problem before the cause that SDL_GetError holds. */
static void set_error_of(const char *path, const char *problem)
{
    char cause[256];
    SDL_SetError("%s: %s: %s", path, problem, SDL_GetErrorMsg(cause, sizeof cause));
}

bool image_check_png(const char *path, int width, int height)
{
    image_header header;
    if (!image_read_header(path, &header)) {
        set_error_of(path, "cannot open the picture");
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

/*
 * libpng prints warnings of its own about colour profiles and other optional chunks, of which
 * SDL_image uses only the transparency. Returns the size that is left.
 */
static size_t drop_optional_png_chunks(uint8_t *bytes, size_t size)
{
    enum {
        SIGNATURE_SIZE = 8,
        CHUNK_OVERHEAD = 12, /* its length, type and checksum */
        OPTIONAL_BIT = 0x20  /* in the first letter of its type */
    };
    if (size < SIGNATURE_SIZE || memcmp(bytes, "\x89PNG", 4) != 0) {
        return size;
    }
    size_t kept = SIGNATURE_SIZE;
    for (size_t at = SIGNATURE_SIZE; size - at >= CHUNK_OVERHEAD;) {
        Uint32 stated = 0;
        memcpy(&stated, bytes + at, sizeof stated);
        const size_t length =
            SDL_min(SDL_SwapBE32(stated), size - at - CHUNK_OVERHEAD) + CHUNK_OVERHEAD;
        if ((bytes[at + 4] & OPTIONAL_BIT) == 0 || memcmp(bytes + at + 4, "tRNS", 4) == 0) {
            memmove(bytes + kept, bytes + at, length);
            kept += length;
        }
        at += length;
    }
    return kept;
}

static SDL_Surface *decode(const char *path)
{
    SDL_RWops *stream = open_picture(path);
    if (stream == NULL || SDL_RWsize(stream) > LARGEST_FILTERED_FILE) {
        return stream != NULL ? IMG_Load_RW(stream, true) : NULL;
    }
    size_t size = 0;
    uint8_t *bytes = SDL_LoadFile_RW(stream, &size, true);
    if (bytes == NULL) {
        return NULL;
    }
    size = drop_optional_png_chunks(bytes, size);
    SDL_Surface *image = IMG_Load_RW(SDL_RWFromConstMem(bytes, (int)size), true);
    SDL_free(bytes);
    return image;
}

/*
 * For a grey PNG with a transparent colour, SDL_image before 2.8 gives a byte of grey and one of
 * alpha, and calls them a colour of 16 bits. No other PNG has that depth once it is decoded.
 */
static bool is_grey_and_alpha(const SDL_Surface *loaded, const char *path)
{
    image_header header;
    return loaded->format->BytesPerPixel == 2 && image_read_header(path, &header) &&
           header.format == IMAGE_PNG;
}

static SDL_Surface *convert_grey_and_alpha(const SDL_Surface *loaded)
{
    SDL_Surface *image =
        SDL_CreateRGBSurfaceWithFormat(0, loaded->w, loaded->h, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; image != NULL && y < image->h; y++) {
        const uint8_t *pair = (const uint8_t *)loaded->pixels + (ptrdiff_t)y * loaded->pitch;
        for (int x = 0; x < image->w; x++, pair += 2) {
            image_row(image, y)[x] = (Uint32)pair[1] << 24 | pair[0] * 0x010101U;
        }
    }
    return image;
}

SDL_Surface *image_load(const char *path)
{
    SDL_Surface *loaded = decode(path);
    if (loaded == NULL) {
        return NULL;
    }
    SDL_Surface *image = is_grey_and_alpha(loaded, path)
                             ? convert_grey_and_alpha(loaded)
                             : SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(loaded);
    return image;
}

SDL_Surface *image_load_png(const char *path, int width, int height)
{
    if (!image_check_png(path, width, height)) {
        return NULL;
    }
    SDL_Surface *image = image_load(path);
    if (image == NULL) {
        set_error_of(path, "the picture is damaged");
    }
    return image;
}
