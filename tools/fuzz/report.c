#include "harness.h"

#include <string.h>

static void require_printable(const char *text)
{
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        REQUIRE(!character_is_control(character) && character != REPLACEMENT_CHARACTER);
    }
}

void fuzz_close_report(diagnostics *report, bool accepted)
{
    REQUIRE(accepted == (report->totals[SEVERITY_ERROR] == 0));
    for (int32_t i = 0; i < report->count; i++) {
        require_printable(diagnostic_headline(&report->list[i]).text);
        require_printable(report->list[i].excerpt);
        /* Inputs are small, so this would be cJSON refusing a string that the syntax check let
         * through. */
        REQUIRE(strcmp(report->list[i].cause, "out of memory") != 0);
    }
    diagnostics_free(report);
}

void fuzz_reopen(json_document *document, char *text)
{
    REQUIRE(text != NULL);
    REQUIRE(json_open_bytes(document, FUZZ_INPUT_NAME, text, strlen(text), NULL));
    free(text);
}
