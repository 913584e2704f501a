#include "game/screens/pack_editor_rows.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/translate.h"

file_row *file_rows_add(file_rows *list, const char *name, const char *value, const char *detail)
{
    file_row row = {.value = value != NULL ? arena_copy(&list->memory, value, strlen(value)) : NULL,
                    .detail = arena_copy(&list->memory, detail, strlen(detail))};
    if ((value != NULL && row.value == NULL) || row.detail == NULL ||
        !ARRAY_RESERVE(list->rows, list->capacity, list->count + 1)) {
        return NULL;
    }
    text_copy_printable(row.name, sizeof row.name, name);
    list->rows[list->count] = row;
    return &list->rows[list->count++];
}

file_row *file_rows_add_level(file_rows *list, const char *path, const char *detail)
{
    file_row *row = file_rows_add(list, path_name(path), path, detail);
    if (row != NULL) {
        row->needs_reading = true;
    }
    return row;
}

void file_rows_keep_read(file_rows *list, const file_rows *older)
{
    for (int32_t i = 0; i < list->count; i++) {
        file_row *row = &list->rows[i];
        for (int32_t j = 0; row->needs_reading && j < older->count; j++) {
            const file_row *old = &older->rows[j];
            if (!old->needs_reading && old->value != NULL && strcmp(old->value, row->value) == 0) {
                memcpy(row->name, old->name, sizeof row->name);
                memcpy(row->problem, old->problem, sizeof row->problem);
                row->needs_reading = false;
            }
        }
    }
}

bool file_rows_read(file_rows *list, level_reader *reader, int first, int count)
{
    bool has_news = false;
    for (level_summary summary; level_reader_take(reader, &summary); has_news = true) {
        file_row *row = &list->rows[summary.at.level];
        if (summary.name[0] != '\0') {
            text_copy_printable(row->name, sizeof row->name, tr_in("level", summary.name));
        }
        text_copy(row->problem, sizeof row->problem, summary.problem);
        row->needs_reading = false;
    }
    level_batch batch = {0};
    const int end = int_min(first + int_min(count, LEVEL_BATCH_MAX), list->count);
    for (int row = int_max(first, 0); row < end; row++) {
        if (list->rows[row].needs_reading) {
            batch.requests[batch.count++] =
                (level_request){.at.level = row, .path = list->rows[row].value};
        }
    }
    level_reader_follow(reader, &batch);
    return has_news || batch.count > 0;
}

void file_rows_free(file_rows *list)
{
    free(list->rows);
    arena_free(&list->memory);
    *list = (file_rows){0};
}
