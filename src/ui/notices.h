/* Short messages for the player, shown one after another along the top of the picture. */
#ifndef UI_NOTICES_H
#define UI_NOTICES_H

#include "base/diagnostics.h"

enum {
    NOTICES_MAX = 4, /* waiting at once; a further one replaces the last */
    NOTICE_SIZE = 400
};

/* Starts zeroed. */
typedef struct notices {
    char text[NOTICES_MAX][NOTICE_SIZE];
    int count;
    double shown; /* seconds for which the first has been up */
} notices;

/* Also prints it on standard error. A notice that is already waiting is not repeated. */
void notices_add(notices *waiting, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds the outcome, such as "Not saved", with the report's worst message, and frees the report. */
void notices_add_report(notices *waiting, const char *outcome, diagnostics *report);

/* Returns whether the one on show has changed. */
bool notices_update(notices *waiting, double seconds);

/* NULL if there is none. */
const char *notices_current(const notices *waiting);

#endif
