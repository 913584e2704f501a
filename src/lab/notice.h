/* The lab's one message to the user: what was just done, or why it was not. */
#ifndef LAB_NOTICE_H
#define LAB_NOTICE_H

#include "base/diagnostics.h"

/* Starts zeroed. */
typedef struct notice {
    diagnostic_text message;
    bool trouble;
    double seconds_left;
} notice;

void notice_say(notice *n, const char *format, ...) PRINTF_LIKE(2, 3);
void notice_warn(notice *n, const char *format, ...) PRINTF_LIKE(2, 3);

/* Warns with a lead-in and a report's worst message, if it has one. Frees the report. */
void notice_report(notice *n, const char *lead_in, diagnostics *report);

#endif
