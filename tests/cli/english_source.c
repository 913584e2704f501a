#include "cli/english.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct translating_call {
    const char *start;
    int first, last; /* the arguments that hold English, from 0 */
    bool has_context;
} translating_call;

static const translating_call calls[] = {
    {"tr(", 0, 0, false},
    {"tr_format(", 0, 0, false},
    {"TR_MARK(", 0, 0, false},
    {"tr_in(", 1, 1, true},
    {"tr_plural(", 1, 2, false},
    {"notice_say(", 2, 2, false},
    {"notice_warn(", 2, 2, false},
    {"notice_report(", 2, 2, false},
    {"notice_diagnostic(", 2, 2, false},
};

void english_add(path_list *keys, const char *context, const char *text)
{
    if (text != NULL && text[0] != '\0') {
        assert_true(
            path_list_add(keys, context != NULL ? scratch_format("%s|%s", context, text) : text));
    }
}

/* Takes a string literal, and any that follow it directly. */
static const char *take_string(const char **at)
{
    text_buffer text = {0};
    text_append(&text, "");
    while (**at == '"') {
        for (++*at; **at != '"'; ++*at) {
            const bool is_escaped = **at == '\\';
            *at += is_escaped;
            text_append_bytes(&text, is_escaped && **at == 'n' ? "\n" : *at, 1);
        }
        *at += 1 + strspn(*at + 1, " \\\n");
    }
    const char *taken = scratch_format("%s", text.data);
    text_buffer_free(&text);
    return taken;
}

/* Past one comment, literal, word or other character. */
static const char *skip_token(const char *at)
{
    if (strncmp(at, "/*", 2) == 0) {
        return strstr(at, "*/") + 2;
    }
    if (*at == '"') {
        take_string(&at);
        return at;
    }
    if (*at == '\'') {
        return strchr(at + (at[1] == '\\' ? 3 : 2), '\'') + 1;
    }
    const char *end = at;
    while (isalnum((unsigned char)*end) || *end == '_') {
        end++;
    }
    return end > at ? end : at + 1;
}

static void add_arguments(path_list *keys, const translating_call *call, const char *at)
{
    const char *context = NULL;
    for (int depth = 0, argument = 0; depth >= 0;) {
        if (*at != '"') {
            depth += (*at == '(' || *at == '{') - (*at == ')' || *at == '}');
            argument += *at == ',' && depth == 0;
            at = skip_token(at);
        } else if (call->has_context && argument == 0) {
            context = take_string(&at);
        } else if (argument >= call->first && argument <= call->last) {
            english_add(keys, context, take_string(&at));
        } else {
            take_string(&at);
        }
    }
}

void english_add_from_source(path_list *keys, const char *source)
{
    for (const char *at = source; *at != '\0'; at = skip_token(at)) {
        for (int i = 0; i < COUNT_OF(calls); i++) {
            const size_t length = strlen(calls[i].start);
            if (strncmp(at, calls[i].start, length) == 0) {
                add_arguments(keys, &calls[i], at + length);
            }
        }
    }
}
