#include "ui/notices.h"

#include <string.h>

#include "base/path.h"

static const double least_seconds = 4;
static const double characters_read_per_second = 20;

void notices_add(notices *waiting, const char *format, ...)
{
    char text[4 * NOTICE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    char shortened[NOTICE_SIZE];
    text_copy(shortened, sizeof shortened, text);
    for (int i = 0; i < waiting->count; i++) {
        if (strcmp(waiting->text[i], shortened) == 0) {
            return;
        }
    }
    fprintf(stderr, "coyote: %s\n", text);
    waiting->count += waiting->count < NOTICES_MAX ? 1 : 0;
    text_copy(waiting->text[waiting->count - 1], NOTICE_SIZE, shortened);
}

void notices_add_report(notices *waiting, const char *outcome, diagnostics *report)
{
    const diagnostic *worst = diagnostics_worst(report);
    if (worst == NULL) {
        notices_add(waiting, "%s.", outcome);
    } else if (worst->line > 0) {
        notices_add(waiting, "%s. %s:%d:%d: %s", outcome, path_name(worst->file), (int)worst->line,
                    (int)worst->column, worst->cause);
    } else {
        notices_add(waiting, "%s. %s: %s", outcome, worst->file, worst->cause);
    }
    diagnostics_free(report);
}

bool notices_update(notices *waiting, double seconds)
{
    if (waiting->count == 0) {
        return false;
    }
    const bool fresh = waiting->shown == 0;
    waiting->shown += seconds;
    const double reading = (double)strlen(waiting->text[0]) / characters_read_per_second;
    if (waiting->shown < least_seconds + reading) {
        return fresh;
    }
    waiting->count--;
    waiting->shown = 0;
    memmove(waiting->text[0], waiting->text[1], (size_t)waiting->count * NOTICE_SIZE);
    return true;
}

const char *notices_current(const notices *waiting)
{
    return waiting->count > 0 ? waiting->text[0] : NULL;
}
