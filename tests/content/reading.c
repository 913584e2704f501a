#include "content/reading.h"

#include <string.h>

#include "analysis/lint.h"

static bool read_level(json_document *document, bool lint)
{
    level lvl;
    const bool good = lint ? lint_read_level(&lvl, document, &(lint_options){0})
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
