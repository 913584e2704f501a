/* Turns the bytes of a text file, as any editor saves it, into UTF-8 and back. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H

#include "base/text.h"

typedef struct wide_encoding wide_encoding;

/* Zeroed, it is plain UTF-8. */
typedef struct text_encoding {
    const wide_encoding *wide; /* a form of UTF-16 or UTF-32, or NULL */
    bool has_mark;             /* the text begins with a byte order mark */
} text_encoding;

/*
 * Converts a buffer of UTF-8, UTF-16 or UTF-32, and drops any byte order mark. Returns NULL, or
 * else what is wrong. Bad UTF-8 is left as it is, for the reader to report in its place.
 */
const char *encoding_decode(text_buffer *text, text_encoding *found);

/* The reverse, for valid UTF-8. The caller frees the result, which has failed without memory. */
text_buffer encoding_encode(const char *utf8, text_encoding encoding);

/* Like encoding_decode, for a reader: a lone carriage return also becomes a line feed. */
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
