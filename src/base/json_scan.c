#include "base/json_scan.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"

enum {
    LONGEST_NUMBER = 63, /* characters: all that cJSON reads */
    LONGEST_QUOTED_WORD = 40,
    ROOT_MEMBER_DEPTH = 2,
    UNICODE_ESCAPE_LENGTH = 6,
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    ZERO_WIDTH_NO_BREAK_SPACE = 0xFEFF
};

/* The scan_ functions return false after an error from which the scan cannot go on. */
typedef struct scanner {
    json_document *document;
    json_scan *result;
    const json_list_limit *limits;
    const char *at;
} scanner;

static size_t offset_of(const scanner *s, const char *at)
{
    return (size_t)(at - s->document->source.data);
}

PRINTF_LIKE(3, 4) static bool fail(scanner *s, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(s->document, SEVERITY_ERROR, offset_of(s, at), format, arguments);
    va_end(arguments);
    return false;
}

static bool at_end(const scanner *s)
{
    return offset_of(s, s->at) == s->document->source.length;
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static bool is_word_character(char c)
{
    return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' ||
           c == '.' || c == '-' || c == '+';
}

static bool is_plain_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/* The length of a comment, or of an invisible character such as pasting leaves behind; or 0. */
static size_t filler_length(const char *at)
{
    if (at[0] == '/' && at[1] == '/') {
        return strcspn(at, "\n");
    }
    if (at[0] == '/' && at[1] == '*') {
        for (const char *c = at + 2; *c != '\0'; c++) {
            if (c[0] == '*' && c[1] == '/') {
                return (size_t)(c + 2 - at);
            }
        }
    }
    if ((uint8_t)at[0] < 0x80) {
        return 0;
    }
    uint32_t character = 0;
    const size_t length = utf8_decode(at, &character);
    const bool invisible = character == NO_BREAK_SPACE || character == ZERO_WIDTH_SPACE ||
                           character == ZERO_WIDTH_NO_BREAK_SPACE;
    return invisible ? length : 0;
}

static void blank(scanner *s, const char *at, size_t length)
{
    memset(s->result->plain + offset_of(s, at), ' ', length);
}

static void skip_space(scanner *s)
{
    for (;;) {
        while (is_plain_space(*s->at)) {
            s->at++;
        }
        const size_t length = filler_length(s->at);
        if (length == 0) {
            return;
        }
        blank(s, s->at, length);
        s->at += length;
    }
}

static bool fail_encoding(scanner *s)
{
    return fail(s, s->at, "byte 0x%02X is not UTF-8 text; save the file as UTF-8",
                (unsigned)(uint8_t)*s->at);
}

/* Says what stands where something else should, naming the usual slips. */
static bool fail_expected(scanner *s, const char *wanted)
{
    uint32_t found = 0;
    if (at_end(s)) {
        return fail(s, s->at, "expected %s, but the file ends here", wanted);
    }
    if (utf8_decode(s->at, &found) == 0) {
        return fail_encoding(s);
    }
    if (strncmp(s->at, "/*", 2) == 0) {
        return fail(s, s->at, "this comment is never closed with */");
    }
    if (strncmp(s->at, "<<<<<<<", 7) == 0) {
        return fail(s, s->at, "the file holds an unresolved merge conflict");
    }
    if (found == '\'' || (found >= 0x2018 && found <= 0x201E)) {
        return fail(s, s->at, "strings need straight double quotes, not %s",
                    character_describe(found).text);
    }
    int length = 0;
    while (length < LONGEST_QUOTED_WORD && is_word_character(s->at[length])) {
        length++;
    }
    if (length > 0) {
        return fail(s, s->at, "expected %s, but found %.*s", wanted, length, s->at);
    }
    return fail(s, s->at, "expected %s, but found %s%s", wanted, character_describe(found).text,
                found == '#' ? "; comments begin with //" : "");
}

/* The unit that a \u escape stands for, or 0 if there is no such escape here. */
static uint32_t unicode_escape(const char *at)
{
    char digits[5] = "";
    if (at[0] == '\\' && at[1] == 'u') {
        text_copy(digits, sizeof digits, at + 2);
    }
    return strspn(digits, "0123456789abcdefABCDEF") == 4 ? (uint32_t)strtoul(digits, NULL, 16) : 0;
}

static bool scan_escape(scanner *s)
{
    if (s->at[1] != '\0' && strchr("\"\\/bfnrt", s->at[1]) != NULL) {
        s->at += 2;
        return true;
    }
    if (s->at[1] != 'u') {
        return fail(s, s->at, "a backslash begins an escape, such as \\n or \\\\; this is none");
    }
    const uint32_t unit = unicode_escape(s->at);
    if (unit == 0) {
        return fail(s, s->at, "\\u needs four hexadecimal digits other than 0000");
    }
    const bool paired =
        utf16_is_high(unit) && utf16_is_low(unicode_escape(s->at + UNICODE_ESCAPE_LENGTH));
    if (!paired && (utf16_is_high(unit) || utf16_is_low(unit))) {
        return fail(s, s->at, "this escape is half of a surrogate pair");
    }
    s->at += paired ? 2 * UNICODE_ESCAPE_LENGTH : UNICODE_ESCAPE_LENGTH;
    return true;
}

static bool is_ordinary(char c)
{
    return (uint8_t)c >= ' ' && (uint8_t)c < 0x80 && c != '"' && c != '\\';
}

static bool scan_string(scanner *s)
{
    const char *opening = s->at++;
    for (;;) {
        const char *at = s->at;
        while (is_ordinary(*at)) {
            at++;
        }
        s->at = at;
        uint32_t character = 0;
        const size_t length = utf8_decode(at, &character);
        if (length == 0) {
            return fail_encoding(s);
        }
        if (character == '\n' || character == '\r' || at_end(s)) {
            return fail(s, opening, "this string has no closing quote on its line");
        }
        if (character < ' ' && character != '\t') {
            return fail(s, at, "a string cannot hold the control character %s",
                        character_describe(character).text);
        }
        if (character != '\\') {
            s->at += length;
        } else if (!scan_escape(s)) {
            return false;
        }
        if (character == '"') {
            return true;
        }
    }
}

static bool skip_digits(const char **at)
{
    const char *start = *at;
    while (is_digit(**at)) {
        ++*at;
    }
    return *at > start;
}

static bool scan_number(scanner *s)
{
    const char *at = s->at + (*s->at == '-');
    bool valid = skip_digits(&at);
    if (*at == '.') {
        at++;
        valid = skip_digits(&at) && valid;
    }
    if (*at == 'e' || *at == 'E') {
        at += at[1] == '+' || at[1] == '-' ? 2 : 1;
        valid = skip_digits(&at) && valid;
    }
    if (!valid || is_word_character(*at)) {
        return fail_expected(s, "a number written like 12, -0.5 or 1e3");
    }
    if (at - s->at > LONGEST_NUMBER) {
        return fail(s, s->at, "this number is longer than %d characters", LONGEST_NUMBER);
    }
    s->at = at;
    return true;
}

static bool scan_literal(scanner *s)
{
    static const char *const literals[] = {"true", "false", "null"};
    for (size_t i = 0; i < sizeof literals / sizeof literals[0]; i++) {
        const size_t length = strlen(literals[i]);
        if (strncmp(s->at, literals[i], length) == 0 && !is_word_character(s->at[length])) {
            s->at += length;
            return true;
        }
    }
    return fail_expected(s, is_word_character(*s->at)
                                ? "true, false, a number or text in double quotes"
                                : "a value");
}

static bool note_value(scanner *s)
{
    json_scan *result = s->result;
    if (result->count == JSON_MAX_VALUES) {
        return fail(s, s->at, "the file holds more than the limit of %d values", JSON_MAX_VALUES);
    }
    if (result->count == result->capacity) {
        const size_t capacity = 2 * result->capacity + 256;
        uint32_t *offsets = realloc(result->offsets, capacity * sizeof *offsets);
        if (offsets == NULL) {
            return json_error(s->document, NULL, "out of memory");
        }
        result->offsets = offsets;
        result->capacity = capacity;
    }
    result->offsets[result->count++] = (uint32_t)offset_of(s, s->at);
    return true;
}

static bool scan_key(scanner *s)
{
    if (*s->at != '"') {
        return fail_expected(s, "a key in double quotes or \"}\"");
    }
    if (!scan_string(s)) {
        return false;
    }
    skip_space(s);
    if (*s->at != ':') {
        return fail_expected(s, "\":\" after the key");
    }
    s->at++;
    skip_space(s);
    return true;
}

/* Moves from the end of an item to the next item or the closing bracket. */
static bool scan_separator(scanner *s, char closer)
{
    const char *item_end = s->at;
    skip_space(s);
    if (*s->at == ',') {
        const char *comma = s->at++;
        skip_space(s);
        if (*s->at == closer) {
            blank(s, comma, 1);
        }
        return true;
    }
    if (*s->at == '"' || (closer == ']' && (*s->at == '{' || *s->at == '[' || is_digit(*s->at)))) {
        /* The rest can still be checked, for as long as its errors can be listed. */
        fail(s, item_end, "a comma is missing here");
        return diagnostics_has_room(s->document->report, SEVERITY_ERROR);
    }
    return *s->at == closer ||
           fail_expected(s, closer == ']' ? "\",\" or \"]\"" : "\",\" or \"}\"");
}

/* The limit on the object or list that was noted last. */
static json_list_limit limit_of(const scanner *s, char closer, int32_t depth)
{
    if (closer == '}') {
        return (json_list_limit){.most = JSON_MAX_MEMBERS, .unit = "keys in one object"};
    }
    const char *key = s->document->source.data + s->result->offsets[s->result->count - 1] + 1;
    const json_list_limit *limit = depth == ROOT_MEMBER_DEPTH ? s->limits : NULL;
    for (; limit != NULL && limit->key != NULL; limit++) {
        const size_t length = strlen(limit->key);
        if (strncmp(key, limit->key, length) == 0 && key[length] == '"') {
            return *limit;
        }
    }
    return (json_list_limit){.most = JSON_MAX_VALUES, .unit = "values"};
}

static bool scan_value(scanner *s, int32_t depth);

static bool scan_container(scanner *s, char closer, int32_t depth)
{
    if (depth > JSON_MAX_DEPTH) {
        return fail(s, s->at, "nesting is deeper than the limit of %d", JSON_MAX_DEPTH);
    }
    const char *opening = s->at++;
    skip_space(s);
    const json_list_limit limit = limit_of(s, closer, depth);
    for (int64_t count = 0; *s->at != closer;) {
        count += limit.weigh != NULL ? limit.weigh(s->at) : 1;
        if (count > limit.most) {
            return fail(s, s->at, "there are more than the limit of %d %s", (int)limit.most,
                        limit.unit);
        }
        if (!note_value(s) || (closer == '}' && !scan_key(s)) || !scan_value(s, depth)) {
            return false;
        }
        if (closer == ']' && *s->at == ':') {
            return fail(s, opening, "this \"[\" is not closed before the next key");
        }
        if (!scan_separator(s, closer)) {
            return false;
        }
    }
    s->at++;
    return true;
}

static bool scan_value(scanner *s, int32_t depth)
{
    const char c = *s->at;
    if (c == '{' || c == '[') {
        return scan_container(s, c == '{' ? '}' : ']', depth + 1);
    }
    if (c == '"') {
        return scan_string(s);
    }
    return is_digit(c) || c == '-' || c == '+' || c == '.' ? scan_number(s) : scan_literal(s);
}

bool json_scan_source(json_scan *scan, json_document *document, const json_list_limit *limits)
{
    const text_buffer *source = &document->source;
    scan->plain = malloc(source->length + 1);
    if (scan->plain == NULL) {
        return json_error(document, NULL, "out of memory");
    }
    memcpy(scan->plain, source->data, source->length + 1);

    scanner s = {document, scan, limits, source->data};
    skip_space(&s);
    if (at_end(&s)) {
        return fail(&s, s.at, "the file is empty");
    }
    if (*s.at != '{') {
        return fail_expected(&s, "a JSON object, which begins with \"{\"");
    }
    if (!note_value(&s) || !scan_value(&s, 0)) {
        return false;
    }
    skip_space(&s);
    return (at_end(&s) || fail_expected(&s, "nothing after the closing \"}\"")) &&
           !document->failed;
}

void json_scan_free(json_scan *scan)
{
    free(scan->plain);
    free(scan->offsets);
    *scan = (json_scan){0};
}

const char *json_scan_past_key(const char *key)
{
    const char *at = json_scan_into_string(key, SIZE_MAX) + 1;
    for (;;) {
        const size_t length = is_plain_space(*at) || *at == ':' ? 1 : filler_length(at);
        if (length == 0) {
            return at;
        }
        at += length;
    }
}

const char *json_scan_into_string(const char *string, size_t index)
{
    const char *at = string + 1;
    for (size_t decoded = 0; decoded < index && *at != '"';) {
        const uint32_t unit = unicode_escape(at);
        if (unit == 0) {
            at += *at == '\\' ? 2 : 1;
            decoded++;
        } else {
            /* Each half of a surrogate pair gives two of its character's four bytes. */
            const bool half = utf16_is_high(unit) || utf16_is_low(unit);
            at += UNICODE_ESCAPE_LENGTH;
            decoded += 1U + (unit >= 0x80) + (unit >= 0x800 && !half);
        }
    }
    return at;
}
