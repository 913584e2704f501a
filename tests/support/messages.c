#include "support/messages.h"

#include <stdlib.h>
#include <string.h>

bool as_json(json_document *document)
{
    return document->root != NULL;
}

const char *printed(diagnostics *report)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    assert_non_null(stream);
    diagnostics_print(report, stream);
    fclose(stream);
    diagnostics_free(report);
    const char *kept = scratch_format("%s", text);
    free(text);
    return kept;
}

const char *with_double_quotes(const char *text)
{
    char *copy = (char *)scratch_format("%s", text);
    for (char *quote = strchr(copy, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return copy;
}

const char *messages_for_bytes(file_reader *read, const char *bytes, size_t size)
{
    diagnostics report = {0};
    json_document document;
    const bool good = json_open_bytes(&document, "f", bytes, size, &report) && read(&document);
    json_close(&document);
    assert_int_equal(good, report.totals[SEVERITY_ERROR] == 0);
    return printed(&report);
}

const char *messages_for(file_reader *read, const char *text)
{
    return messages_for_bytes(read, with_double_quotes(text), strlen(text));
}

void check_messages(file_reader *read, const message_case *cases, int count)
{
    int wrong = 0;
    for (int i = 0; i < count; i++) {
        const char *said = messages_for(read, cases[i].text);
        const char *expected = with_double_quotes(cases[i].message);
        if (expected[0] == '\0' ? said[0] != '\0' : strstr(said, expected) == NULL) {
            print_error("%.200s\n  should draw: %s\n  but drew: %s\n", cases[i].text, expected,
                        said);
            wrong++;
        }
    }
    assert_int_equal(wrong, 0);
}

const char *repeated(const char *text, int times)
{
    const size_t length = strlen(text);
    char *result = (char *)scratch_format("%*s", (int)length * times, "");
    for (size_t i = 0; i < length * (size_t)times; i++) {
        result[i] = text[i % length];
    }
    return result;
}
