/* The messages that a reader gives for a text that is written in the test, where ' stands for ". */
#ifndef SUPPORT_MESSAGES_H
#define SUPPORT_MESSAGES_H

#include "base/json.h"
#include "support/check.h"
#include "support/scratch.h"

/* Reads a document as one kind of file, drops the result and returns whether it was good. */
typedef bool file_reader(json_document *document);
file_reader as_json;

/* What would be printed for a file named "f". Fails unless it is refused just if it has errors. */
const char *messages_for(file_reader *read, const char *text);
const char *messages_for_bytes(file_reader *read, const char *bytes, size_t size);

/* Prints a report to a text, and frees it. */
const char *printed(diagnostics *report);

typedef struct message_case {
    const char *text, *message;
} message_case;

/* Each text must draw its message, or none at all if that is "". */
#define assert_messages(read, cases) check_messages(read, cases, COUNT_OF(cases))
void check_messages(file_reader *read, const message_case *cases, int count);

const char *repeated(const char *text, int times);

const char *with_double_quotes(const char *text);

#endif
