#include "support/sketch.h"

#include "support/check.h"

level sketch_level(const char *rows)
{
    text_buffer text = {0};
    text_append(&text, "{\"tiles\": [\"");
    for (const char *c = rows; *c != '\0'; c++) {
        text_append(&text, *c == ';' ? "\", \"" : (char[]){*c, '\0'});
    }
    text_append(&text, "\"]}");
    level result = {0};
    json_document document;
    assert_true(json_open_bytes(&document, "sketch", text.data, text.length, NULL));
    assert_true(level_read(&result, &document, NULL));
    json_close(&document);
    text_buffer_free(&text);
    return result;
}

cy_tuning sketch_tuning(const char *preset)
{
    cy_tuning tuning;
    assert_true(tuning_load_preset(&tuning, preset));
    return tuning;
}

void sketch_set(cy_tuning *tuning, tuning_key key, double value)
{
    tuning_set(tuning, key, fixed_from_double(value));
}
