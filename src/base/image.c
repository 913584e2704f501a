#include "base/image.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum {
    HEADER_SIZE = 26,
    MOST_JPEG_SEGMENTS = 256
};

typedef struct dimensions {
    uint32_t width, height;
} dimensions;

static uint32_t big_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = 0; i < count; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}

static uint32_t little_endian(const uint8_t *bytes, int count)
{
    uint32_t value = 0;
    for (int i = count - 1; i >= 0; i--) {
        value = value << 8 | bytes[i];
    }
    return value;
}

/* The size is in the segment that starts the frame: C0 to CF, but for three tables among them. */
static dimensions jpeg_size(FILE *stream)
{
    long place = 2;
    uint8_t segment[9];
    for (int i = 0; i < MOST_JPEG_SEGMENTS && fseek(stream, place, SEEK_SET) == 0 &&
                    fread(segment, sizeof segment, 1, stream) == 1 && segment[0] == 0xFF;
         i++) {
        const uint8_t kind = segment[1];
        if (kind >> 4 == 0xC && kind != 0xC4 && kind != 0xC8 && kind != 0xCC) {
            return (dimensions){big_endian(segment + 7, 2), big_endian(segment + 5, 2)};
        }
        place += kind == 0xFF ? 1 : 2 + (long)big_endian(segment + 2, 2);
    }
    return (dimensions){0};
}

static dimensions read_size(FILE *stream)
{
    uint8_t header[HEADER_SIZE];
    if (fread(header, sizeof header, 1, stream) != 1) {
        return (dimensions){0};
    }
    if (memcmp(header, "\x89PNG", 4) == 0) {
        return (dimensions){big_endian(header + 16, 4), big_endian(header + 20, 4)};
    }
    if (memcmp(header, "GIF8", 4) == 0) {
        return (dimensions){little_endian(header + 6, 2), little_endian(header + 8, 2)};
    }
    if (memcmp(header, "BM", 2) == 0) {
        const uint32_t height = little_endian(header + 22, 4); /* negative if it is top down */
        return (dimensions){little_endian(header + 18, 4),
                            height > INT32_MAX ? 0 - height : height};
    }
    return memcmp(header, "\xFF\xD8", 2) == 0 ? jpeg_size(stream) : (dimensions){0};
}

const char *image_size(const char *path, int32_t *width, int32_t *height)
{
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return strerror(errno);
    }
    const dimensions size = read_size(stream);
    fclose(stream);
    if (size.width == 0 || size.height == 0 || size.width > INT32_MAX || size.height > INT32_MAX) {
        return "it is not a PNG, JPEG, GIF or BMP file";
    }
    *width = (int32_t)size.width;
    *height = (int32_t)size.height;
    return NULL;
}
