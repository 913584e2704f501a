/* Image files: their size from the header alone, and PNGs as surfaces. */
#ifndef BASE_IMAGE_H
#define BASE_IMAGE_H

#include <SDL.h>
#include <stdbool.h>

typedef enum image_format {
    IMAGE_UNKNOWN,
    IMAGE_PNG,
    IMAGE_JPEG,
    IMAGE_GIF,
    IMAGE_BMP
} image_format;

typedef struct image_header {
    image_format format;   /* IMAGE_UNKNOWN too if the size is not a possible one */
    int32_t width, height; /* pixels */
} image_header;

/*
 * SDL_image gives a size only by decoding every pixel, which a limit on size has to prevent. False,
 * with the cause in SDL_GetError, if the file cannot be opened.
 */
bool image_read_header(const char *path, image_header *header);

/* Any format, as ARGB8888, for the caller to free. NULL, with the cause in SDL_GetError. */
SDL_Surface *image_load(const char *path);

/*
 * Loads a PNG as ARGB8888, for the caller to free. NULL, with the file and the cause in
 * SDL_GetError, if it cannot be read or is not width by height pixels (0 by 0 accepts any size).
 */
SDL_Surface *image_load_png(const char *path, int width, int height);

/* Finds most of the same faults from the header, for an image that is loaded later. */
bool image_check_png(const char *path, int width, int height);

/* The pixels of one row of a surface that has 32 bits to a pixel. */
static inline Uint32 *image_row(const SDL_Surface *image, int y)
{
    return (Uint32 *)image->pixels + (size_t)y * ((size_t)image->pitch / sizeof(Uint32));
}

#endif
