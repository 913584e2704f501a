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

static void require_printable(const char *text)
{
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        REQUIRE(!character_is_control(character) && character != REPLACEMENT_CHARACTER);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    diagnostics report = {0};
    json_document document;
    const bool accepted =
        json_open_bytes(&document, input_name, (const char *)data, size, &report) &&
        fuzz_document(&document);
    json_close(&document);

    REQUIRE(accepted == (report.totals[SEVERITY_ERROR] == 0));
    for (int32_t i = 0; i < report.count; i++) {
        require_printable(diagnostic_headline(&report.list[i]).text);
        require_printable(report.list[i].excerpt);
        /* Inputs are small, so this would be cJSON refusing what the scan let through. */
        REQUIRE(strcmp(report.list[i].cause, "out of memory") != 0);
    }
    diagnostics_free(&report);
    return 0;
}
