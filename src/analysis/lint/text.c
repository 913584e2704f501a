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

static void check_glyphs(const linter *lint, const char *text, const cJSON *source)
{
    for (const char *at = text; *at != '\0';) {
        const size_t index = (size_t)(at - text);
        const uint32_t character = utf8_next(&at);
        if (character != '\n' && !lint->options->has_glyph(character)) {
            json_report(lint->document, SEVERITY_WARNING, json_in_string(source, index),
                        "the font cannot draw %s", character_describe(character).text);
            return;
        }
    }
}

void lint_check_text(const linter *lint)
{
    const cJSON *name = json_member(lint->native_root, "name");
    if (name != NULL) {
        check_glyphs(lint, name->valuestring, name);
    }
    for (int32_t i = 0; i < lint->world->entity_count; i++) {
        const char *text = lint->lvl->entities[i].text;
        if (text != NULL) {
            const cJSON *source = json_member(linter_entity_source(lint, i), SIGN_TEXT_KEY);
            check_glyphs(lint, text, source);
            check_placeholders(lint, text, source);
        }
    }
}
