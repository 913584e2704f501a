#include "base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum {
    EXCERPT_BEFORE = 60, /* characters of a long line kept before the column */
    EXCERPT_LENGTH = 100
};

static const char *const severity_names[SEVERITY_COUNT] = {"note", "warning", "error"};
static const char ellipsis[] = "...";

static void append_all_printable(char *to, size_t size, const char *text)
{
    while (*text != '\0' && text_append_printable(to, size, &text)) {
    }
}

static bool ends_line(char c)
{
    return c == '\0' || c == '\n' || c == '\r';
}

static void take_excerpt(diagnostic *message, file_place place)
{
    const char *text = place.at;
    for (int32_t kept = 0; text > place.line_start && kept < EXCERPT_BEFORE;) {
        kept += !utf8_is_continuation(*--text);
    }
    if (text > place.line_start) {
        append_all_printable(message->excerpt, sizeof message->excerpt, ellipsis);
        message->caret = (int32_t)strlen(ellipsis);
    }
    for (int32_t count = 0; count < EXCERPT_LENGTH && !ends_line(*text); count++) {
        message->caret += text < place.at;
        text_append_printable(message->excerpt, sizeof message->excerpt, &text);
    }
    if (!ends_line(*text)) {
        append_all_printable(message->excerpt, sizeof message->excerpt, ellipsis);
    }
}

bool diagnostics_has_room(const diagnostics *report, severity kind)
{
    return report != NULL && report->totals[kind] < DIAGNOSTICS_MAX_LISTED;
}

/* NULL if the message can only be counted. */
static diagnostic *add_entry(diagnostics *report, severity kind)
{
    if (report == NULL) {
        return NULL;
    }
    const bool has_room = diagnostics_has_room(report, kind);
    report->totals[kind]++;
    if (!has_room || !ARRAY_RESERVE(report->list, report->capacity, report->count + 1)) {
        return NULL;
    }
    return &report->list[report->count++];
}

void diagnostics_add_list(diagnostics *report, severity kind, file_place place, const char *format,
                          va_list arguments)
{
    diagnostic *message = add_entry(report, kind);
    if (message == NULL) {
        return;
    }
    *message = (diagnostic){.severity = kind, .line = place.line, .column = place.column};
    char cause[2 * DIAGNOSTIC_CAUSE_SIZE];
    vsnprintf(cause, sizeof cause, format, arguments);
    append_all_printable(message->cause, sizeof message->cause, cause);
    append_all_printable(message->file, sizeof message->file, place.file);
    if (place.line_start != NULL) {
        take_excerpt(message, place);
    }
}

void diagnostics_add(diagnostics *report, severity kind, file_place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(report, kind, place, format, arguments);
    va_end(arguments);
}

bool diagnostics_fail(diagnostics *report, const char *file, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnostics_add_list(report, SEVERITY_ERROR, (file_place){.file = file}, format, arguments);
    va_end(arguments);
    return false;
}

const diagnostic *diagnostics_worst(const diagnostics *report)
{
    const diagnostic *worst = NULL;
    for (int32_t i = 0; i < report->count; i++) {
        if (report->list[i].severity > (worst != NULL ? worst->severity : SEVERITY_NOTE)) {
            worst = &report->list[i];
        }
    }
    return worst;
}

diagnostic_text diagnostic_headline(const diagnostic *message)
{
    char place[32] = "";
    if (message->line > 0) {
        snprintf(place, sizeof place, ":%d:%d", (int)message->line, (int)message->column);
    }
    diagnostic_text headline;
    snprintf(headline.text, sizeof headline.text, "%s%s: %s: %s", message->file, place,
             severity_names[message->severity], message->cause);
    return headline;
}

void diagnostics_print(const diagnostics *report, FILE *stream)
{
    int32_t listed[SEVERITY_COUNT] = {0};
    for (int32_t i = 0; i < report->count; i++) {
        const diagnostic *message = &report->list[i];
        listed[message->severity]++;
        fprintf(stream, "%s\n", diagnostic_headline(message).text);
        if (message->excerpt[0] != '\0') {
            fprintf(stream, "%s\n%*s^\n", message->excerpt, (int)message->caret, "");
        }
    }
    for (int32_t kind = 0; kind < SEVERITY_COUNT; kind++) {
        const int32_t more = report->totals[kind] - listed[kind];
        if (more > 0) {
            fprintf(stream, "and %d more %s%s\n", (int)more, severity_names[kind],
                    more > 1 ? "s" : "");
        }
    }
}

void diagnostics_free(diagnostics *report)
{
    free(report->list);
    *report = (diagnostics){0};
}
