/* Turns the bytes of a text file, as any editor saves it, into UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

/*
 * Converts a buffer of UTF-8, UTF-16 or UTF-32, with or without a byte order mark. A lone carriage
 * return becomes a line feed. Returns NULL, or else what is wrong. Bad UTF-8 is left as it is, for
 * the reader to report in its place.
 */
const char *encoding_to_utf8(text_buffer *text);

static inline bool utf16_is_high(uint32_t unit)
{
    return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool utf16_is_low(uint32_t unit)
{
    return unit >= 0xDC00 && unit < 0xE000;
}

#endif
