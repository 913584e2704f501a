#include "content/editing.h"

#include <stdlib.h>
#include <string.h>

#include "content/level/level_native.h"

editable_level editable_from(const char *text)
{
    json_document document;
    diagnostics report = {0};
    level lvl = {0};
    if (!json_open_bytes(&document, "f", with_double_quotes(text), strlen(text), &report) ||
        !level_read(&lvl, &document, NULL)) {
        fail_msg("%s\n%s", text, printed(&report));
    }
    const editable_level e = editable_level_of(&lvl);
    assert_null(e.problem);
    level_free(&lvl);
    json_close(&document);
    diagnostics_free(&report);
    return e;
}

/* Frees the text. */
static const char *with_single_quotes(text_buffer *text)
{
    assert_false(text->failed);
    for (char *quote = strchr(text->data, '"'); quote != NULL; quote = strchr(quote, '"')) {
        *quote = '\'';
    }
    const char *kept = scratch_format("%s", text->data);
    text_buffer_free(text);
    return kept;
}

editable_level editable_from_rows(const char *rows)
{
    text_buffer text = {0};
    text_append(&text, strchr(rows, SPAWN_SYMBOL) != NULL ? "{" : "{'spawn': [0.5, 1], ");
    text_append(&text, "'tiles': ['");
    for (; *rows != '\0'; rows++) {
        text_append(&text, *rows == '|' ? "', '" : (char[]){*rows, '\0'});
    }
    text_append(&text, "']}");
    return editable_from(with_single_quotes(&text));
}

const char *rows_of(const editable_level *e)
{
    text_buffer text = {0};
    text_append(&text, "");
    for (int32_t row = 0; row < e->height; row++) {
        text_append(&text, row > 0 ? "|" : "");
        for (int32_t column = 0; column < e->width; column++) {
            const cy_cell cell = editable_level_cell(e, column, row);
            assert_in_range(cell, 0, CELL_KIND_COUNT - 1);
            text_append_character(&text, (uint32_t)level_cell_symbol(cell));
        }
    }
    return with_single_quotes(&text);
}

const char *entity_text(const level_entity *entity)
{
    json_writer writer = {0};
    entity_put(&writer, entity);
    return with_single_quotes(&writer.text);
}

void add_entity_from(editable_level *e, const char *text)
{
    json_document document;
    level_entity entity = {0};
    assert_true(json_open_bytes(&document, "f", with_double_quotes(text), strlen(text), NULL));
    entity_read(&entity, &document, document.root, (cy_vec){e->width * CY_ONE, e->height * CY_ONE});
    editable_level_add_entity(e, &entity);
    assert_true(json_close(&document));
}

static void assert_reads_as(const char *text, const editable_level *wanted)
{
    editable_level read = editable_from(text);
    assert_string_equal(read.name, wanted->name);
    assert_int_equal(read.theme, wanted->theme);
    assert_string_equal(rows_of(&read), rows_of(wanted));
    assert_true(vec_equals(read.spawn, wanted->spawn));
    assert_int_equal(read.entity_count, wanted->entity_count);
    for (int32_t i = 0; i < read.entity_count; i++) {
        assert_string_equal(entity_text(&read.entities[i]), entity_text(&wanted->entities[i]));
    }
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        assert_int_equal(read.needs[key], wanted->needs[key]);
        assert_int_equal(read.tuning.has[key], wanted->tuning.has[key]);
        assert_true(!read.tuning.has[key] || read.tuning.value[key] == wanted->tuning.value[key]);
    }
    editable_level_free(&read);
}

const char *patched(const char *text, const editable_level *wanted)
{
    assert_null(wanted->problem);
    editable_level was = editable_from(text);
    text_buffer source = {0};
    text_append(&source, with_double_quotes(text));
    text_buffer result = level_patch(&source, &was, wanted);
    text_buffer_free(&source);
    editable_level_free(&was);
    const char *kept = with_single_quotes(&result);
    assert_reads_as(kept, wanted);
    return kept;
}
