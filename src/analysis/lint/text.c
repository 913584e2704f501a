#include <string.h>

#include "analysis/lint/checks.h"
#include "content/profile/actions.h"

static void check_placeholders(const linter *lint, const char *text, const cJSON *source)
{
    const char *names[ACTION_COUNT + 3] = {"move", "tune"};
    for (action which = 0; which < ACTION_COUNT; which++) {
        names[which + 2] = action_name(which);
    }
    for (const char *at = strchr(text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        char word[16];
        char closer = '\0';
        char ahead[sizeof word + 2];
        text_copy(ahead, sizeof ahead, at);
        if (sscanf(ahead, "{%15[A-Za-z]%c", word, &closer) == 2 && closer == '}' &&
            names_find(names, word) < 0) {
            json_report(lint->document, SEVERITY_WARNING,
                        json_in_string(source, (size_t)(at - text)),
                        "{%s} names no control, and will be shown as it is%s", word,
                        names_hint(names, word).text);
            return;
        }
    }
}

/* Hebrew, Arabic and the scripts between them, and their presentation forms. */
static bool runs_right_to_left(uint32_t character)
{
    return (character >= 0x590 && character <= 0x8FF) ||
           (character >= 0xFB1D && character <= 0xFDFF) ||
           (character >= 0xFE70 && character <= 0xFEFC);
}

/* It asks no font, so that the answer is the same on every machine. */
static void check_characters(const linter *lint, const char *text, const cJSON *source)
{
    for (const char *at = text; *at != '\0';) {
        const json_anchor place = json_in_string(source, (size_t)(at - text));
        const uint32_t character = utf8_next(&at);
        if (runs_right_to_left(character)) {
            json_report(lint->document, SEVERITY_WARNING, place,
                        "%s is of a right-to-left script, which will be drawn from left to right",
                        character_describe(character).text);
            return;
        }
        if (character != '\n' &&
            (character_is_control(character) || character == REPLACEMENT_CHARACTER)) {
            json_report(lint->document, SEVERITY_WARNING, place, "the font cannot draw %s",
                        character_describe(character).text);
            return;
        }
    }
}

void lint_check_text(const linter *lint)
{
    const cJSON *name = json_member(lint->native_root, "name");
    if (name != NULL) {
        check_characters(lint, name->valuestring, name);
    }
    for (int32_t i = 0; i < lint->world->entity_count; i++) {
        const char *text = lint->lvl->entities[i].text;
        if (text != NULL) {
            const cJSON *source = json_member(linter_entity_source(lint, i), SIGN_TEXT_KEY);
            check_characters(lint, text, source);
            check_placeholders(lint, text, source);
        }
    }
}
