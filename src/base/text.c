#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"

/* Makes room for this many more bytes and a terminator. */
static bool reserve(text_buffer *buffer, size_t count)
{
    buffer->failed = buffer->failed ||
                     !ARRAY_RESERVE(buffer->data, buffer->capacity, buffer->length + count + 1);
    return !buffer->failed;
}

void text_append_bytes(text_buffer *buffer, const char *bytes, size_t count)
{
    if (reserve(buffer, count)) {
        memcpy(buffer->data + buffer->length, bytes, count);
        buffer->length += count;
        buffer->data[buffer->length] = '\0';
    }
}

void text_append(text_buffer *buffer, const char *text)
{
    text_append_bytes(buffer, text, strlen(text));
}

static size_t utf8_encode(uint32_t character, char bytes[4])
{
    static const uint8_t lead_bits[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    const size_t length = 1U + (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    for (size_t i = length - 1; i > 0; i--) {
        bytes[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    bytes[0] = (char)(lead_bits[length] | character);
    return length;
}

void text_append_character(text_buffer *buffer, uint32_t character)
{
    char bytes[4];
    text_append_bytes(buffer, bytes, utf8_encode(character, bytes));
}

void text_append_format(text_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !reserve(buffer, (size_t)length)) {
        buffer->failed = true;
        return;
    }
    va_start(arguments, format);
    vsnprintf(buffer->data + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

void text_buffer_free(text_buffer *buffer)
{
    free(buffer->data);
    *buffer = (text_buffer){0};
}

void text_copy(char *to, size_t size, const char *from)
{
    const char *end = memchr(from, '\0', size - 1);
    size_t length = end != NULL ? (size_t)(end - from) : size - 1;
    while (length > 0 && utf8_is_continuation(from[length])) {
        length--;
    }
    memcpy(to, from, length);
    to[length] = '\0';
}

void text_concatenate(char *to, size_t size, const char *from)
{
    const size_t used = strlen(to);
    text_copy(to + used, size - used, from);
}

bool text_append_printable(char *to, size_t size, const char **text)
{
    const char *start = *text;
    const uint32_t character = utf8_next(text);
    size_t length = (size_t)(*text - start);
    if (character == '\t' || character == '\n') {
        start = " ";
    } else if (character_is_control(character) || character == REPLACEMENT_CHARACTER) {
        start = "?";
        length = 1;
    }
    const size_t used = strlen(to);
    if (used + length >= size) {
        return false;
    }
    memcpy(to + used, start, length);
    to[used + length] = '\0';
    return true;
}

void text_copy_printable(char *to, size_t size, const char *from)
{
    to[0] = '\0';
    while (*from != '\0' && text_append_printable(to, size, &from)) {
    }
}

size_t utf8_decode(const char *text, uint32_t *character)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t lead = (uint8_t)text[0];
    if (lead < 0x80) {
        *character = lead;
        return 1;
    }
    if (lead < 0xC0 || lead > 0xF4) {
        return 0;
    }
    const size_t length = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    uint32_t value = lead & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if (!utf8_is_continuation(text[i])) {
            return 0;
        }
        value = value << 6 | ((uint8_t)text[i] & 0x3FU);
    }
    if (value < least[length] || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *character = value;
    return length;
}

uint32_t utf8_next(const char **text)
{
    uint32_t character = REPLACEMENT_CHARACTER;
    const size_t length = utf8_decode(*text, &character);
    *text += length > 0 ? length : 1;
    return character;
}

character_name character_describe(uint32_t character)
{
    character_name name;
    char bytes[5] = {0};
    utf8_encode(character, bytes);
    if (character == '\t') {
        snprintf(name.text, sizeof name.text, "a tab");
    } else if (character_is_control(character)) {
        snprintf(name.text, sizeof name.text, "U+%04X", (unsigned)character);
    } else if (character < 0x80) {
        snprintf(name.text, sizeof name.text, "\"%s\"", bytes);
    } else {
        snprintf(name.text, sizeof name.text, "\"%s\" (U+%04X)", bytes, (unsigned)character);
    }
    return name;
}

bool text_is_utf8(const text_buffer *text)
{
    size_t length = 1;
    for (size_t at = 0; at < text->length && length > 0; at += length) {
        uint32_t character = 0;
        length = utf8_decode(text->data + at, &character);
    }
    return length > 0;
}
