#include "lab/notice.h"

#include <string.h>

#define GLANCE_SECONDS 2.0
#define SECONDS_A_CHARACTER 0.05
#define TROUBLE_SECONDS 3.0

static void post(notice *n, bool trouble, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

static void post(notice *n, bool trouble, const char *format, va_list arguments)
{
    vsnprintf(n->message.text, sizeof n->message.text, format, arguments);
    n->trouble = trouble;
    n->seconds_left = GLANCE_SECONDS + (double)strlen(n->message.text) * SECONDS_A_CHARACTER +
                      (trouble ? TROUBLE_SECONDS : 0);
}

void notice_say(notice *n, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(n, false, format, arguments);
    va_end(arguments);
}

void notice_warn(notice *n, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    post(n, true, format, arguments);
    va_end(arguments);
}

void notice_report(notice *n, const char *lead_in, diagnostics *report)
{
    const diagnostic *worst = diagnostics_worst(report);
    if (worst != NULL) {
        notice_warn(n, "%s\n%s", lead_in, diagnostic_headline(worst).text);
    }
    diagnostics_free(report);
}
