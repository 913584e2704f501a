/* UTF-8 text, and a buffer that grows as it is written to. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__MINGW32__) && !defined(__clang__) /* where gcc's "printf" is Microsoft's old one */
#define PRINTF_LIKE(pattern, first) __attribute__((format(gnu_printf, pattern, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#else
#define PRINTF_LIKE(pattern, first)
#endif

#define REPLACEMENT_CHARACTER 0xFFFDU /* stands for what cannot be shown */

/* Starts zeroed. Once memory runs out it ignores all appends, so check failed once, at the end. */
typedef struct text_buffer {
    char *data; /* terminated; NULL until the first append */
    size_t length, capacity;
    bool failed;
} text_buffer;

void text_append(text_buffer *buffer, const char *text);
void text_append_bytes(text_buffer *buffer, const char *bytes, size_t count);
void text_append_character(text_buffer *buffer, uint32_t character);
void text_append_format(text_buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void text_buffer_free(text_buffer *buffer);

/*
 * Copies as many whole characters as fit, and always terminates. Unlike SDL_utf8strlcpy, it does
 * not measure the rest of the text, which a file can make megabytes long.
 */
void text_copy(char *to, size_t size, const char *from);

/* Likewise, to the end of the text that is there. */
void text_concatenate(char *to, size_t size, const char *from);

/* Copies text from a file, with "?" for a bad byte or what could move a terminal's cursor. */
void text_copy_printable(char *to, size_t size, const char *from);

/* Appends the text's next character in that way, one for one. False if it does not fit. */
bool text_append_printable(char *to, size_t size, const char **text);

static inline bool utf8_is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* The length in bytes of the character that starts the text, or 0 if it is not valid UTF-8. */
size_t utf8_decode(const char *text, uint32_t *character);

/* Takes the next character of a text that has not ended. A bad byte is REPLACEMENT_CHARACTER. */
uint32_t utf8_next(const char **text);

/* The JSON reader takes any bytes in a comment, so a text that it has read may not be. */
bool text_is_utf8(const text_buffer *text);

static inline bool character_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

typedef struct character_name {
    char text[32];
} character_name;

/* For a message: "x" in quotes, with its code point if it is not ASCII. */
character_name character_describe(uint32_t character);

#endif
