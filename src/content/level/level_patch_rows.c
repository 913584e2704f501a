/* Writes changed cells into the rows of a level's text. */
#include <string.h>

#include "base/json_fields.h"
#include "content/level/level_native.h"
#include "content/level/level_patch_parts.h"

enum {
    NO_COLUMN = -1
};

typedef struct row_patch {
    json_edit *edit;
    const cJSON *rows;
    const editable_level *was, *wanted;
    int32_t added_left, added_top;
    bool marks_spawn;
    const cJSON *longest; /* of the rows that stay, which must go on giving the level its width */
    char symbols[CELL_KIND_COUNT]; /* with the one that the file uses for an empty cell */
} row_patch;

/* The first of the two symbols for an empty cell that a row uses, or '\0'. */
static char empty_symbol_in(const cJSON *line)
{
    const char both[] = {level_cell_symbol(CY_CELL_EMPTY), ' ', '\0'};
    return line->valuestring[strcspn(line->valuestring, both)];
}

static void choose_symbols(row_patch *patch)
{
    for (int32_t cell = 0; cell < CELL_KIND_COUNT; cell++) {
        patch->symbols[cell] = level_cell_symbol((cy_cell)cell);
    }
    for (const cJSON *line = patch->rows->child; line != NULL; line = line->next) {
        if (empty_symbol_in(line) != '\0') {
            patch->symbols[CY_CELL_EMPTY] = empty_symbol_in(line);
            return;
        }
    }
}

static bool stays(const row_patch *patch, int32_t old_row)
{
    return old_row + patch->added_top >= 0 && old_row + patch->added_top < patch->wanted->height;
}

static const cJSON *find_longest(const row_patch *patch)
{
    const cJSON *longest = NULL;
    size_t most = 0;
    int32_t old_row = 0;
    for (const cJSON *line = patch->rows->child; line != NULL && most < (size_t)patch->was->width;
         line = line->next, old_row++) {
        const size_t length = strlen(line->valuestring);
        if (stays(patch, old_row) && (longest == NULL || length > most)) {
            longest = line;
            most = length;
        }
    }
    return longest;
}

static int32_t spawn_column(const row_patch *patch, int32_t row)
{
    const cy_vec spawn = patch->wanted->spawn;
    return patch->marks_spawn && row == fixed_cell(spawn.y) - 1 ? fixed_cell(spawn.x) : NO_COLUMN;
}

/* A row that was short stays as short as it can. The line is NULL for a new row. */
static int32_t length_of_row(const row_patch *patch, const cJSON *line, int32_t row)
{
    const int32_t old_length = line != NULL ? (int32_t)strlen(line->valuestring) : 0;
    int32_t length = patch->wanted->width;
    if (line == NULL || line == patch->longest || old_length == patch->was->width) {
        return length;
    }
    const int32_t least =
        int_max(old_length > 0 ? old_length + patch->added_left : 0, spawn_column(patch, row) + 1);
    const uint8_t *cells = editable_level_row(patch->wanted, row);
    while (length > least && cells[length - 1] == CY_CELL_EMPTY) {
        length--;
    }
    return length;
}

/* The bytes that one cell takes in the source, where it may be an escape. */
static size_t spelling_length(const char *at)
{
    if (at[0] != '\\') {
        return 1;
    }
    return at[1] == 'u' ? strlen("\\u0000") : 2;
}

/* A file may use both dots and spaces, and a cell that stays empty keeps the one that it had. */
static void keep_other_empty_symbol(const row_patch *patch, const char *old, char *symbols,
                                    int32_t length)
{
    const char usual = patch->symbols[CY_CELL_EMPTY];
    const int other = usual == ' ' ? level_cell_symbol(CY_CELL_EMPTY) : ' ';
    for (const char *at = strchr(old, other); at != NULL; at = strchr(at + 1, other)) {
        const ptrdiff_t column = at - old + patch->added_left;
        if (column >= 0 && column < length && symbols[column] == usual) {
            symbols[column] = *at;
        }
    }
}

/* The row as it should read. The line is NULL for a new row. */
static void choose_row(const row_patch *patch, const cJSON *line, int32_t row, char *symbols)
{
    const uint8_t *cells = editable_level_row(patch->wanted, row);
    const int32_t length = length_of_row(patch, line, row);
    for (int32_t column = 0; column < length; column++) {
        symbols[column] = patch->symbols[cells[column]];
    }
    symbols[length] = '\0';
    if (line != NULL) {
        keep_other_empty_symbol(patch, line->valuestring, symbols, length);
    }
    if (spawn_column(patch, row) != NO_COLUMN) {
        symbols[spawn_column(patch, row)] = SPAWN_SYMBOL;
    }
}

/* Appends the symbols, with each that is unchanged spelt as the source spells it. */
static void append_with_escapes(const row_patch *patch, text_buffer *text, const cJSON *line,
                                const char *symbols)
{
    const char *spelling = patch->edit->source + json_offsets_of(line).value + 1;
    const char *old = line->valuestring;
    for (int32_t column = int_min(patch->added_left, 0); *symbols != '\0'; column++) {
        const bool is_old = column >= patch->added_left && *old != '\0';
        if (column >= 0) {
            const bool same = is_old && *old == *symbols;
            text_append_bytes(text, same ? spelling : symbols,
                              same ? spelling_length(spelling) : 1);
            symbols++;
        }
        if (is_old) {
            spelling += spelling_length(spelling);
            old++;
        }
    }
}

static bool has_escapes(const cJSON *line)
{
    const json_offsets offsets = json_offsets_of(line);
    return offsets.end - offsets.value != strlen(line->valuestring) + strlen("\"\"");
}

/* A quick test that spares most rows of a large level from being written out and compared. */
static bool is_untouched(const row_patch *patch, const cJSON *line, int32_t row)
{
    const size_t width = (size_t)patch->wanted->width;
    return patch->added_left == 0 && patch->was->width == patch->wanted->width &&
           line != patch->longest && spawn_column(patch, row) == NO_COLUMN &&
           row - patch->added_top != fixed_cell(patch->was->spawn.y) - 1 &&
           memcmp(editable_level_row(patch->was, row - patch->added_top),
                  editable_level_row(patch->wanted, row), width) == 0;
}

static void patch_row(const row_patch *patch, const cJSON *line, int32_t row)
{
    char symbols[WORLD_MAX_SIDE + 1];
    choose_row(patch, line, row, symbols);
    if (strcmp(symbols, line->valuestring) == 0) {
        return;
    }
    text_buffer *text = &json_edit_replace(patch->edit, line)->text;
    text_append(text, "\"");
    if (has_escapes(line)) {
        append_with_escapes(patch, text, line, symbols);
    } else {
        text_append(text, symbols);
    }
    text_append(text, "\"");
}

static void put_new_row(const row_patch *patch, json_writer *writer, int32_t row)
{
    char symbols[WORLD_MAX_SIDE + 1];
    choose_row(patch, NULL, row, symbols);
    json_put_string(writer, NULL, symbols);
}

void level_patch_rows(json_edit *edit, const editable_level *was, const editable_level *wanted,
                      bool marks_spawn)
{
    row_patch patch = {.edit = edit,
                       .rows = json_member(edit->document.root, "tiles"),
                       .was = was,
                       .wanted = wanted,
                       .added_left = wanted->added_left - was->added_left,
                       .added_top = wanted->added_top - was->added_top,
                       .marks_spawn = marks_spawn};
    patch.longest = find_longest(&patch);
    choose_symbols(&patch);
    for (int32_t row = 0; row < int_min(patch.added_top, wanted->height); row++) {
        put_new_row(&patch, json_edit_insert_before(edit, patch.rows, patch.rows->child), row);
    }
    int32_t old_row = 0;
    for (const cJSON *line = patch.rows->child; line != NULL; line = line->next, old_row++) {
        if (!stays(&patch, old_row)) {
            json_edit_remove(edit, line);
        } else if (!is_untouched(&patch, line, old_row + patch.added_top)) {
            patch_row(&patch, line, old_row + patch.added_top);
        }
    }
    for (int32_t row = int_max(was->height + patch.added_top, 0); row < wanted->height; row++) {
        put_new_row(&patch, json_edit_append(edit, patch.rows), row);
    }
}
