#include "harness.h"

#include <string.h>

/* Relative to the folder that the fuzzer runs in, where a map's tilesets are then looked for. */
static const char input_name[] = "input.json";

void fuzz_reopen(json_document *document, char *text)
{
    REQUIRE(text != NULL);
    REQUIRE(json_open_bytes(document, input_name, text, strlen(text), NULL));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    diagnostics report = {0};
    json_document document;
    const bool accepted =
        json_open_bytes(&document, input_name, (const char *)data, size, &report) &&
        fuzz_document(&document);
    json_close(&document);
    fuzz_close_report(&report, accepted);
    return 0;
}
