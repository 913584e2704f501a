#include "harness.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    diagnostics report = {0};
    json_document document;
    const bool accepted =
        json_open_bytes(&document, FUZZ_INPUT_NAME, (const char *)data, size, &report) &&
        fuzz_document(&document);
    json_close(&document);
    fuzz_close_report(&report, accepted);
    return 0;
}
