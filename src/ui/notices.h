/* The one queue of passing messages to the user. Each place on the screen shows its oldest. */
#ifndef UI_NOTICES_H
#define UI_NOTICES_H

#include "base/translate.h"

typedef enum notice_place {
    NOTICE_TOP, /* over the menus or the game; they wait their turn, and go to standard error too */
    NOTICE_STATUS, /* a tool's answer to what was just done; it replaces the last one */
    NOTICE_BANNER  /* the result of reading a file, with its worst message; likewise */
} notice_place;

typedef struct notice {
    notice_place place;
    severity severity;
    tr_text message;
    diagnostic cause; /* of a banner that is a warning or an error */
    double seconds_left;
} notice;

enum {
    NOTICES_MAX_WAITING = 4 /* at the top; a further one replaces the newest */
};

/* Starts zeroed. */
typedef struct notices {
    notice list[NOTICES_MAX_WAITING + 2];
    int count;
    uint32_t revision; /* changes when a notice comes or goes */
} notices;

/*
 * These take English and its values, as tr_format does; standard error gets the English. Each stays
 * up for as long as it takes to read. One that is already waiting is not repeated.
 */
#define notice_say(queue, place, ...)                                                              \
    notice_post(queue, place, SEVERITY_NOTE, TR_PARTS(__VA_ARGS__))
#define notice_warn(queue, place, ...)                                                             \
    notice_post(queue, place, SEVERITY_WARNING, TR_PARTS(__VA_ARGS__))
void notice_post(notices *queue, notice_place place, severity kind, const char *const *parts);

/* Warns with an English sentence such as "Not saved", which it translates, and the message. */
void notice_diagnostic(notices *queue, notice_place place, const char *outcome,
                       const diagnostic *message);

/* The same with the report's worst message, if it has a warning or an error. Frees the report. */
void notice_report(notices *queue, notice_place place, const char *outcome, diagnostics *report);

/* The same for a sentence that has values, given as TR_PARTS(TR_MARK("Kept as {1}"), name). */
void notice_report_parts(notices *queue, notice_place place, const char *const *outcome,
                         diagnostics *report);

/* A translated text over the report's worst message. After an error it stays until replaced. */
void notice_banner(notices *queue, const char *outcome, const diagnostics *report);

void notices_clear(notices *queue, notice_place place);

/* Ages the notice that shows at a place. */
void notices_update(notices *queue, notice_place place, double seconds);

/* NULL if there is none. Valid until the queue next changes. */
const notice *notices_current(const notices *queue, notice_place place);

#endif
