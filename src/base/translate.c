#include "base/translate.h"

#include <string.h>

static const catalogue *current;

void tr_use(const catalogue *language)
{
    current = language;
}

const char *tr(const char *english)
{
    const char *found = current != NULL ? catalogue_find(current, english) : NULL;
    return found != NULL ? found : english;
}

const char *tr_in(const char *context, const char *english)
{
    if (current == NULL) {
        return english;
    }
    const char *found = catalogue_find(current, tr_fill("{1}|{2}", context, english).text);
    return found != NULL ? found : english;
}

/* The value that a text starts with a placeholder for, or NULL. */
static const char *value_named_at(const char *text, const char *const *values)
{
    if (text[0] != '{' || text[1] < '1' || text[1] > '9' || text[2] != '}') {
        return NULL;
    }
    for (char number = '1'; number < text[1] && *values != NULL; number++) {
        values++;
    }
    return *values;
}

static tr_text fill(const char *pattern, const char *const *values)
{
    tr_text filled;
    filled.text[0] = '\0';
    size_t used = 0;
    bool has_room = true;
    while (*pattern != '\0' && has_room) {
        const char *value = value_named_at(pattern, values);
        const size_t length = value != NULL ? strlen(value) : 1 + strcspn(pattern + 1, "{");
        has_room = used + length < TR_TEXT_SIZE;
        text_copy(filled.text + used, has_room ? length + 1 : TR_TEXT_SIZE - used,
                  value != NULL ? value : pattern);
        used += strlen(filled.text + used);
        pattern += value != NULL ? strlen("{1}") : length;
    }
    return filled;
}

tr_text tr_format_parts(const char *const *parts)
{
    return fill(tr(parts[0]), parts + 1);
}

tr_text tr_fill_parts(const char *const *parts)
{
    return fill(parts[0], parts + 1);
}

tr_text tr_plural(int64_t count, const char *one, const char *many)
{
    return tr_format(count == 1 ? one : many, number_of_integer(count).text);
}
