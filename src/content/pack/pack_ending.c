#include "content/pack/pack_ending.h"

#include <string.h>

#include "base/json_fields.h"

typedef struct text_rule {
    const char *name; /* in a message */
    int32_t most_characters;
    bool has_lines;
} text_rule;

static const text_rule words_rule = {"\"ending\"", PACK_MAX_ENDING, true};
static const text_rule credit_rule = {"a line of \"credits\"", PACK_MAX_CREDIT, false};

/* The value must be a string. NULL without memory. */
static const char *keep_shown(arena *memory, json_document *document, const cJSON *value,
                              text_rule rule)
{
    char shown[PACK_ENDING_SIZE] = "";
    const char *text = value->valuestring;
    bool is_changed = false;
    for (int32_t count = 0; count < rule.most_characters && *text != '\0'; count++) {
        text += strncmp(text, "\r\n", 2) == 0;
        if (rule.has_lines && *text == '\n') {
            text_concatenate(shown, sizeof shown, "\n");
            text++;
        } else {
            const size_t end = strlen(shown);
            const char first_byte = *text;
            text_append_printable(shown, sizeof shown, &text);
            is_changed |= shown[end] != first_byte;
        }
    }
    if (*text != '\0') {
        json_warning(document, value, "%s takes up to %d characters, and the rest is not shown",
                     rule.name, (int)rule.most_characters);
    }
    if (is_changed) {
        json_warning(document, value,
                     "%s has a character that cannot be shown, and \"?\" or a space stands for it",
                     rule.name);
    }
    return arena_copy(memory, shown, strlen(shown));
}

static bool read_words(pack_ending *result, arena *memory, json_document *document)
{
    const cJSON *value = json_member(document->root, "ending");
    const char *text = "";
    if (!json_as_string(document, value, &text) || text[strspn(text, " \t\r\n")] == '\0') {
        return true;
    }
    result->words = keep_shown(memory, document, value, words_rule);
    return result->words != NULL;
}

static bool read_credits(pack_ending *result, arena *memory, json_document *document)
{
    const cJSON *list = json_as_array(document, json_member(document->root, "credits"));
    if (list == NULL) {
        return true;
    }
    result->credits = (const char **)arena_allocate(memory, PACK_MAX_CREDITS * sizeof(char *));
    if (result->credits == NULL) {
        return false;
    }
    const cJSON *item = list->child;
    for (; item != NULL && result->credit_count < PACK_MAX_CREDITS; item = item->next) {
        const char *line = NULL;
        if (json_as_string(document, item, &line)) {
            line = keep_shown(memory, document, item, credit_rule);
            if (line == NULL) {
                return false;
            }
            result->credits[result->credit_count++] = line;
        }
    }
    if (item != NULL) {
        json_warning(document, item,
                     "\"credits\" takes up to %d lines, and those from here on are not shown",
                     PACK_MAX_CREDITS);
    }
    return true;
}

bool pack_ending_read(pack_ending *result, arena *memory, json_document *document)
{
    *result = (pack_ending){0};
    return read_words(result, memory, document) && read_credits(result, memory, document);
}
