#include "content/reading.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/lint.h"
#include "ui/glyphs.h"

bool as_json(json_document *document)
{
    return document->root != NULL;
}

static bool read_level(json_document *document, bool lint)
{
    level lvl;
    const bool good =
        lint ? lint_read_level(&lvl, document, &(lint_options){.has_glyph = font_has_glyph})
             : level_read(&lvl, document, NULL);
    assert_true(good == (lvl.world != NULL));
    level_free(&lvl);
    return good;
}

bool as_level(json_document *document)
{
    return read_level(document, false);
}

bool as_checked_level(json_document *document)
{
    return read_level(document, true);
}

bool as_tuning(json_document *document)
{
    cy_tuning tuning;
    return tuning_read(&tuning, document);
}

bool as_replay(json_document *document)
{
    replay run;
    const bool good = replay_read(&run, document);
    replay_free(&run);
    return good;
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

static const char *with_double_quotes(const char *text)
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

static json_document open_clean(file_reader *read, const char *text)
{
    assert_string_equal(messages_for(read, text), "");
    json_document document;
    json_open_bytes(&document, "f", with_double_quotes(text), strlen(text), NULL);
    return document;
}

level level_from(const char *text)
{
    json_document document = open_clean(as_level, text);
    level lvl;
    level_read(&lvl, &document, NULL);
    json_close(&document);
    return lvl;
}

replay replay_from(const char *text)
{
    json_document document = open_clean(as_replay, text);
    replay run;
    replay_read(&run, &document);
    json_close(&document);
    return run;
}

cy_tuning tuning_from(const char *text)
{
    json_document document = open_clean(as_tuning, text);
    cy_tuning tuning;
    tuning_read(&tuning, &document);
    json_close(&document);
    return tuning;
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
