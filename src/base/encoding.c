#include "base/encoding.h"

#include <SDL.h>
#include <string.h>

#define UTF8_MARK "\xEF\xBB\xBF"

struct wide_encoding {
    const char *name;
    const char *mark; /* U+FEFF, the byte order mark */
    size_t width;     /* bytes in a unit */
    size_t low_byte;  /* its index in a unit */
};

/* UTF-32 comes first, as its little-endian mark begins with UTF-16's. */
static const wide_encoding wide_encodings[] = {{"UTF-32LE", "\xFF\xFE\0\0", 4, 0},
                                               {"UTF-32BE", "\0\0\xFE\xFF", 4, 3},
                                               {"UTF-16LE", "\xFF\xFE", 2, 0},
                                               {"UTF-16BE", "\xFE\xFF", 2, 1}};

/* Format 1 needs no mark: JSON and XML begin with ASCII, whose zero bytes show the encoding. */
static const wide_encoding *find_wide_encoding(const text_buffer *text)
{
    for (size_t i = 0; i < SDL_arraysize(wide_encodings); i++) {
        const wide_encoding *encoding = &wide_encodings[i];
        if (text->length < encoding->width) {
            continue;
        }
        char ascii[4] = {0};
        ascii[encoding->low_byte] = (char)(text->data[encoding->low_byte] & 0x7F);
        if (memcmp(text->data, encoding->mark, encoding->width) == 0 ||
            (ascii[encoding->low_byte] != 0 && memcmp(text->data, ascii, encoding->width) == 0)) {
            return encoding;
        }
    }
    return NULL;
}

/* The bytes that a UTF-8 text takes in another encoding. */
static size_t encoded_size(const char *text, const wide_encoding *encoding)
{
    size_t size = 0;
    while (*text != '\0') {
        size += utf8_next(&text) > 0xFFFF ? 4 : encoding->width;
    }
    return size;
}

/*
 * SDL skips or replaces what it cannot convert, depending on the system, so the text is sound only
 * if it converts back to the same bytes. SDL terminates its result only if its input is.
 */
static bool convert(text_buffer *text, const wide_encoding *from)
{
    static const char zeros[8] = {0}; /* a whole unit, however many bytes were skipped */
    const size_t size = text->length;
    text_append_bytes(text, zeros, sizeof zeros);
    char *utf8 =
        text->failed ? NULL : SDL_iconv_string("UTF-8", from->name, text->data, text->length);
    if (utf8 == NULL) {
        return false;
    }
    text_buffer back = encoding_encode(utf8, (text_encoding){.wide = from});
    const bool valid =
        back.data != NULL && back.length == size && memcmp(back.data, text->data, size) == 0;
    text->failed = back.failed;
    if (valid) {
        text->length = 0;
        text_append(text, utf8);
    }
    text_buffer_free(&back);
    SDL_free(utf8);
    return valid;
}

const char *encoding_decode(text_buffer *text, text_encoding *found)
{
    const wide_encoding *wide = text->failed ? NULL : find_wide_encoding(text);
    *found = (text_encoding){.wide = wide};
    const bool valid = wide == NULL || convert(text, wide);
    if (text->failed) {
        return "out of memory";
    }
    if (!valid) {
        return "the file begins as UTF-16 or UTF-32 text, but is damaged or cut short; save it as "
               "UTF-8";
    }
    found->has_mark = strncmp(text->data, UTF8_MARK, strlen(UTF8_MARK)) == 0;
    if (found->has_mark) {
        text->length -= strlen(UTF8_MARK);
        memmove(text->data, text->data + strlen(UTF8_MARK), text->length + 1);
    }
    return NULL;
}

text_buffer encoding_encode(const char *utf8, text_encoding encoding)
{
    text_buffer bytes = {0};
    const wide_encoding *wide = encoding.wide;
    if (wide == NULL) {
        text_append(&bytes, encoding.has_mark ? UTF8_MARK : "");
        text_append(&bytes, utf8);
        return bytes;
    }
    char *converted = SDL_iconv_string(wide->name, "UTF-8", utf8, strlen(utf8) + 1);
    if (converted == NULL) {
        return (text_buffer){.failed = true};
    }
    text_append_bytes(&bytes, wide->mark, encoding.has_mark ? wide->width : 0);
    text_append_bytes(&bytes, converted, encoded_size(utf8, wide));
    SDL_free(converted);
    return bytes;
}

const char *encoding_to_utf8(text_buffer *text)
{
    text_encoding found;
    const char *problem = encoding_decode(text, &found);
    if (problem != NULL) {
        return problem;
    }
    for (char *c = strchr(text->data, '\r'); c != NULL; c = strchr(c + 1, '\r')) {
        if (c[1] != '\n') {
            *c = '\n';
        }
    }
    return NULL;
}
