/* The size of a picture, from its header alone. */
#ifndef BASE_IMAGE_H
#define BASE_IMAGE_H

#include <stdint.h>

/* Knows PNG, JPEG, GIF and BMP. Returns NULL, or else why the file is of no use. */
const char *image_size(const char *path, int32_t *width, int32_t *height);

#endif
