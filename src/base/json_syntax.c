#include "base/json_syntax.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"

enum {
    LONGEST_NUMBER = 63, /* characters */
    LONGEST_QUOTED_WORD = 40,
    BLOCK_SIZE = 16, /* bytes */
    ROOT_MEMBER_DEPTH = 2,
    UNICODE_ESCAPE_LENGTH = 6,
    NO_BREAK_SPACE = 0xA0,
    ZERO_WIDTH_SPACE = 0x200B,
    ZERO_WIDTH_NO_BREAK_SPACE = 0xFEFF
};

/* The scan_ functions return false after an error from which the reading cannot go on. */
typedef struct scanner {
    json_document *document;
    const json_list_limit *limits;
    const char *at;
    int32_t value_count;
} scanner;

static uint32_t offset_of(const scanner *s, const char *at)
{
    return (uint32_t)(at - s->document->source.data);
}

PRINTF_LIKE(3, 4) static bool fail(scanner *s, const char *at, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(s->document, SEVERITY_ERROR, json_at_offset(offset_of(s, at)), format,
                     arguments);
    va_end(arguments);
    return false;
}

static bool at_end(const scanner *s)
{
    return offset_of(s, s->at) == s->document->source.length;
}

static bool is_word_character(char c)
{
    return isalnum((uint8_t)c) || c == '_' || c == '.' || c == '-' || c == '+';
}

static bool is_plain_space(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

size_t json_filler_length(const char *at)
{
    if (at[0] == '/' && at[1] == '/') {
        return strcspn(at, "\r\n");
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

static void skip_space(scanner *s)
{
    for (;;) {
        while (is_plain_space(*s->at)) {
            s->at++;
        }
        const size_t length = json_filler_length(s->at);
        if (length == 0) {
            return;
        }
        s->at += length;
    }
}

static bool fail_encoding(scanner *s)
{
    return fail(s, s->at, "byte 0x%02X is not UTF-8 text; save the file as UTF-8",
                (unsigned)(uint8_t)*s->at);
}

/* Says what stands where something else should, naming the usual mistakes. */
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
    const int printable = (uint8_t)(c - ' ') < 0x80 - ' ';
    return (printable & (c != '"') & (c != '\\')) != 0;
}

/* A level is mostly long strings, so this tests a block at a time in a way that vectorises. */
static const char *skip_ordinary_blocks(const scanner *s, const char *at)
{
    for (; offset_of(s, at) + BLOCK_SIZE <= s->document->source.length; at += BLOCK_SIZE) {
        uint8_t ordinary = 0;
        for (int i = 0; i < BLOCK_SIZE; i++) {
            ordinary = (uint8_t)(ordinary + is_ordinary(at[i]));
        }
        if (ordinary < BLOCK_SIZE) {
            break;
        }
    }
    return at;
}

static bool scan_string(scanner *s)
{
    const char *opening = s->at++;
    for (;;) {
        const char *at = s->at;
        while (is_ordinary(*at)) {
            at++;
            at = at - s->at == BLOCK_SIZE ? skip_ordinary_blocks(s, at) : at;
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

/* The text of the string that begins here, which lasts as long as the tree. NULL after an error. */
static char *read_string(scanner *s)
{
    const char *opening = s->at;
    if (!scan_string(s)) {
        return NULL;
    }
    const size_t length = (size_t)(s->at - opening);
    if (memchr(opening, '\\', length) == NULL) {
        return json_add_text(s->document, opening + 1, length - 2);
    }
    cJSON *decoded = cJSON_ParseWithLength(opening, length);
    if (decoded == NULL) {
        json_error(s->document, NULL, "out of memory");
        return NULL;
    }
    char *text = json_add_text(s->document, decoded->valuestring, strlen(decoded->valuestring));
    cJSON_Delete(decoded);
    return text;
}

static bool skip_digits(const char **at)
{
    const char *start = *at;
    while (isdigit((uint8_t) * *at)) {
        ++*at;
    }
    return *at > start;
}

static bool scan_number(scanner *s, cJSON *node)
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
    node->type = cJSON_Number;
    node->valuedouble = strtod(s->at, NULL);
    s->at = at;
    return true;
}

static bool scan_literal(scanner *s, cJSON *node)
{
    static const char *const literals[] = {"true", "false", "null"};
    static const int types[] = {cJSON_True, cJSON_False, cJSON_NULL};
    for (size_t i = 0; i < sizeof literals / sizeof literals[0]; i++) {
        const size_t length = strlen(literals[i]);
        if (strncmp(s->at, literals[i], length) == 0 && !is_word_character(s->at[length])) {
            node->type = types[i];
            s->at += length;
            return true;
        }
    }
    return fail_expected(s, is_word_character(*s->at)
                                ? "true, false, a number or text in double quotes"
                                : "a value");
}

static bool scan_key(scanner *s, char **key)
{
    if (*s->at != '"') {
        return fail_expected(s, "a key in double quotes or \"}\"");
    }
    *key = read_string(s);
    if (*key == NULL) {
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
        s->at++;
        skip_space(s);
        return true;
    }
    if (*s->at == '"' ||
        (closer == ']' && (*s->at == '{' || *s->at == '[' || isdigit((uint8_t)*s->at)))) {
        /* The rest can still be checked, for as long as its errors can be listed. */
        fail(s, item_end, "a comma is missing here");
        return diagnostics_has_room(s->document->report, SEVERITY_ERROR);
    }
    return *s->at == closer ||
           fail_expected(s, closer == ']' ? "\",\" or \"]\"" : "\",\" or \"}\"");
}

static json_list_limit limit_of(const scanner *s, const cJSON *container, int32_t depth)
{
    if (cJSON_IsObject(container)) {
        return (json_list_limit){.most = JSON_MAX_MEMBERS, .unit = "keys in one object"};
    }
    const json_list_limit *limit = depth == ROOT_MEMBER_DEPTH ? s->limits : NULL;
    for (; limit != NULL && limit->key != NULL; limit++) {
        if (strcmp(container->string, limit->key) == 0) {
            return *limit;
        }
    }
    return (json_list_limit){.most = JSON_MAX_VALUES, .unit = "values"};
}

static cJSON *read_item(scanner *s, cJSON *parent, int32_t depth);

static bool scan_container(scanner *s, cJSON *node, int32_t depth)
{
    if (depth > JSON_MAX_DEPTH) {
        return fail(s, s->at, "nesting is deeper than the limit of %d", JSON_MAX_DEPTH);
    }
    const char *opening = s->at++;
    const char closer = *opening == '{' ? '}' : ']';
    node->type = *opening == '{' ? cJSON_Object : cJSON_Array;
    skip_space(s);
    const json_list_limit limit = limit_of(s, node, depth);
    for (int64_t count = 0; *s->at != closer;) {
        count += limit.count_item != NULL ? limit.count_item(s->at) : 1;
        if (count > limit.most) {
            return fail(s, s->at, "there are more than the limit of %d %s", (int)limit.most,
                        limit.unit);
        }
        if (read_item(s, node, depth) == NULL) {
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

static bool scan_value(scanner *s, cJSON *node, int32_t depth)
{
    const char c = *s->at;
    if (c == '{' || c == '[') {
        return scan_container(s, node, depth + 1);
    }
    if (c == '"') {
        node->type = cJSON_String;
        node->valuestring = read_string(s);
        return node->valuestring != NULL;
    }
    return isdigit((uint8_t)c) || c == '-' || c == '+' || c == '.' ? scan_number(s, node)
                                                                   : scan_literal(s, node);
}

/* A value, after its key if the parent is an object; the root has none. NULL after an error. */
static cJSON *read_item(scanner *s, cJSON *parent, int32_t depth)
{
    if (s->value_count++ == JSON_MAX_VALUES) {
        fail(s, s->at, "the file holds more than the limit of %d values", JSON_MAX_VALUES);
        return NULL;
    }
    const uint32_t start = offset_of(s, s->at);
    char *key = NULL;
    if (cJSON_IsObject(parent) && !scan_key(s, &key)) {
        return NULL;
    }
    cJSON *node = json_add_node(s->document, parent, cJSON_Invalid,
                                (json_offsets){.key = start, .value = offset_of(s, s->at)});
    if (node == NULL) {
        return NULL;
    }
    node->string = key;
    if (!scan_value(s, node, depth)) {
        return NULL;
    }
    json_set_end(node, offset_of(s, s->at));
    return node;
}

bool json_read_syntax(json_document *document, const json_list_limit *limits)
{
    scanner s = {.document = document, .limits = limits, .at = document->source.data};
    skip_space(&s);
    if (at_end(&s)) {
        return fail(&s, s.at, "the file is empty");
    }
    if (*s.at != '{') {
        return fail_expected(&s, "a JSON object, which begins with \"{\"");
    }
    cJSON *root = read_item(&s, NULL, 0);
    if (root == NULL) {
        return false;
    }
    skip_space(&s);
    if (!at_end(&s)) {
        return fail_expected(&s, "nothing after the closing \"}\"");
    }
    document->root = document->failed ? NULL : root;
    return !document->failed;
}
