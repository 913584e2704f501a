/* Turns the bytes of a text file, as any editor saves it, into UTF-8. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

/*
 * Reads UTF-8, UTF-16 or UTF-32, with or without a byte order mark, into a zeroed buffer. A lone
 * carriage return becomes a line feed. Damage is passed on as invalid UTF-8, for the reader to
 * report in its place.
 */
void encoding_to_utf8(text_buffer *text, const char *bytes, size_t size);

static inline bool utf16_is_high(uint32_t unit)
{
    return unit >= 0xD800 && unit < 0xDC00;
}

static inline bool utf16_is_low(uint32_t unit)
{
    return unit >= 0xDC00 && unit < 0xE000;
}

#endif
