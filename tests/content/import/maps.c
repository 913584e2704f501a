#include "content/import/maps.h"

#include "analysis/lint.h"

#include <string.h>

static level last; /* still reachable at exit, and so no leak */

const char *write_quoted(const char *name, const char *text)
{
    char *copy = (char *)scratch_format("%s", text);
    for (char *quote = strchr(copy, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    return scratch_write(name, copy);
}

const char *write_image_header(const char *name, int width, int height)
{
    /* A GIF's, since libpng prints a complaint about a file that has no pixels. */
    const uint8_t header[26] = {'G',
                                'I',
                                'F',
                                '8',
                                '9',
                                'a',
                                (uint8_t)width,
                                (uint8_t)(width >> 8),
                                (uint8_t)height,
                                (uint8_t)(height >> 8)};
    return scratch_write_bytes(name, header, sizeof header);
}

static const char *kept(text_buffer *text)
{
    const char *copy = scratch_format("%s", text->data != NULL ? text->data : "");
    text_buffer_free(text);
    return copy;
}

const char *ids_of(const char *rows)
{
    text_buffer text = {0};
    for (; *rows != '\0'; rows++) {
        if (*rows != ';') {
            text_append_format(&text, "%c,", *rows == '.' ? '0' : *rows);
        }
    }
    return kept(&text);
}

const char *tile_layer(const char *name, const char *more, const char *rows)
{
    const size_t width = strcspn(rows, ";");
    return scratch_format(
        "{'type': 'tilelayer', 'name': '%s', %s 'width': %zu, 'height': %zu, 'data': [%s]}", name,
        more, width, (strlen(rows) + 1) / (width + 1), ids_of(rows));
}

const char *object_layer(const char *name, const char *objects)
{
    return scratch_format("{'type': 'objectgroup', 'name': '%s', 'objects': [%s]}", name, objects);
}

const char *sheet_with(const char *tiles)
{
    write_image_header("sheet.png", 30, 30);
    return scratch_format(
        "{'firstgid': 1, 'name': 'terrain', 'image': 'sheet.png', 'tilewidth': 10,"
        " 'tileheight': 10, 'tiles': [%s]}",
        tiles);
}

const char *tiled_map_of(int width, int height, const char *tilesets, const char *const *layers)
{
    text_buffer text = {0};
    text_append_format(&text,
                       "{%s'width': %d, 'height': %d, 'tilewidth': 10, 'tileheight': 10,\n"
                       "'tilesets': [%s],\n'layers': [",
                       width == 0 ? "'infinite': true, " : "", width, height, tilesets);
    for (; *layers != NULL; layers++) {
        text_append_format(&text, "%s,\n", *layers);
    }
    text_append(&text, "]}");
    return kept(&text);
}

imported import_file(const char *path, const char *room)
{
    diagnostics report = {0};
    level_free(&last);
    const bool loaded = lint_load_level(&last, path, &(lint_options){.room = room}, &report);
    assert_int_equal(loaded, report.totals[SEVERITY_ERROR] == 0);
    text_buffer rows = {0};
    for (int32_t i = 0; loaded && i < last.world->width * last.world->height; i++) {
        const char symbol = level_cell_symbol((cy_cell)last.world->cells[i]);
        text_append(&rows, i > 0 && i % last.world->width == 0 ? ";" : "");
        text_append_bytes(&rows, &symbol, 1);
    }
    return (imported){&last, loaded ? kept(&rows) : "refused", printed(&report)};
}

imported import_with_sidecar(const char *map, const char *sidecar)
{
    remove(scratch_path("map.coyote.json"));
    if (sidecar != NULL) {
        write_quoted("map.coyote.json", sidecar);
    }
    return import_file(write_quoted("map", map), NULL);
}

imported import_text(const char *map)
{
    return import_with_sidecar(map, NULL);
}

void check_rows(imported result, const char *expected, const char *file, int line)
{
    if (strcmp(result.rows, expected) != 0) {
        print_error("the cells are %s\n      and not %s\n%s", result.rows, expected, result.said);
        _fail(file, line);
    }
}

void check_refused(imported result, const char *message, const char *file, int line)
{
    check_rows(result, "refused", file, line);
    check_contains(result.said, message, file, line);
}

bool watches(imported result, const char *name)
{
    bool found = false;
    for (int32_t i = 0; i < result.level->files.count; i++) {
        found = found || strcmp(result.level->files.paths[i], scratch_path(name)) == 0;
    }
    return found;
}
