/* Reads files that are written in the test, where ' stands for ". */
#ifndef CONTENT_READING_H
#define CONTENT_READING_H

#include "content/level/level.h"
#include "content/replay/replay.h"
#include "support/check.h"
#include "support/scratch.h"

/* Each reads a document as one kind of file, drops the result and returns whether it was good. */
typedef bool file_reader(json_document *document);
file_reader as_json, as_level, as_checked_level, as_tuning, as_replay;

/* What would be printed for a file named "f". Fails unless it is refused just if it has errors. */
const char *messages_for(file_reader *read, const char *text);
const char *messages_for_bytes(file_reader *read, const char *bytes, size_t size);

/* Prints a report to a text, and frees it. */
const char *printed(diagnostics *report);

/* These fail the test on any message. */
level level_from(const char *text);
replay replay_from(const char *text);
cy_tuning tuning_from(const char *text);

typedef struct message_case {
    const char *text, *message;
} message_case;

/* Each text must draw its message, or none at all if that is "". */
#define assert_messages(read, cases) check_messages(read, cases, COUNT_OF(cases))
void check_messages(file_reader *read, const message_case *cases, int count);

const char *repeated(const char *text, int times);

#endif
