/* What the fuzz targets share. One that reads only JSON defines fuzz_document, for harness.c. */
#ifndef FUZZ_HARNESS_H
#define FUZZ_HARNESS_H

#include <stdlib.h>

#include "base/json.h"

/* Relative to the folder that the fuzzer runs in, where a map's tilesets are then looked for. */
#define FUZZ_INPUT_NAME "input.json"

/* Reads the document, checks what it can of the result, and returns whether it was accepted. */
bool fuzz_document(json_document *document);

/* Opens and frees a text that one of our writers made, which must therefore parse. */
void fuzz_reopen(json_document *document, char *text);

/* Checks the messages that an input drew, and frees them. */
void fuzz_close_report(diagnostics *report, bool accepted);

/* Aborts if the condition is false, which the fuzzer reports. */
#define REQUIRE(condition) ((condition) ? (void)0 : (fputs(#condition "\n", stderr), abort()))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
