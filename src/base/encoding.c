#include "base/encoding.h"

#include <string.h>

enum {
    BYTE_ORDER_MARK = 0xFEFF,
    LAST_CHARACTER = 0x10FFFF
};

static const char utf8_mark[] = "\xEF\xBB\xBF";
static const char invalid_byte[] = "\xFF";

typedef struct wide_encoding {
    size_t width; /* bytes in a unit */
    bool big_endian;
} wide_encoding;

/* UTF-32 comes first, as its little-endian mark begins with UTF-16's. */
static const wide_encoding wide_encodings[] = {{4, false}, {4, true}, {2, false}, {2, true}};

static uint32_t read_unit(wide_encoding encoding, const char *bytes)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < encoding.width; i++) {
        unit = unit << 8 | (uint8_t)bytes[encoding.big_endian ? i : encoding.width - 1 - i];
    }
    return unit;
}

/* JSON and XML both begin with ASCII, which shows the encoding when there is no mark. */
static bool starts_as(wide_encoding encoding, const char *bytes, size_t size)
{
    const uint32_t first = size >= encoding.width ? read_unit(encoding, bytes) : 0;
    return first == BYTE_ORDER_MARK || (first > 0 && first < 0x80);
}

static void decode_wide(text_buffer *text, wide_encoding encoding, const char *bytes, size_t size)
{
    const size_t width = encoding.width;
    size_t at = read_unit(encoding, bytes) == BYTE_ORDER_MARK ? width : 0;
    for (; at + width <= size; at += width) {
        uint32_t character = read_unit(encoding, bytes + at);
        if (utf16_is_high(character) && at + 2 * width <= size &&
            utf16_is_low(read_unit(encoding, bytes + at + width))) {
            at += width;
            character =
                0x10000 + ((character & 0x3FF) << 10 | (read_unit(encoding, bytes + at) & 0x3FF));
        }
        if (character <= LAST_CHARACTER) {
            text_append_character(text, character);
        } else {
            text_append(text, invalid_byte);
        }
    }
    text_append(text, at < size ? invalid_byte : "");
}

static void decode(text_buffer *text, const char *bytes, size_t size)
{
    for (size_t i = 0; i < sizeof wide_encodings / sizeof wide_encodings[0]; i++) {
        if (starts_as(wide_encodings[i], bytes, size)) {
            decode_wide(text, wide_encodings[i], bytes, size);
            return;
        }
    }
    const size_t mark = strlen(utf8_mark);
    const size_t skipped = size >= mark && memcmp(bytes, utf8_mark, mark) == 0 ? mark : 0;
    text_append_bytes(text, bytes + skipped, size - skipped);
}

void encoding_to_utf8(text_buffer *text, const char *bytes, size_t size)
{
    decode(text, bytes, size);
    if (text->failed) {
        return;
    }
    for (char *c = strchr(text->data, '\r'); c != NULL; c = strchr(c + 1, '\r')) {
        if (c[1] != '\n') {
            *c = '\n';
        }
    }
}
