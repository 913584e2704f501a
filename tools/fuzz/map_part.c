/*
 * What a map refers to: tilesets, templates, external levels, images, packed data and the sidecar.
 * An input's first byte says which of these the rest is, and a fixed map then uses it.
 */
#include "analysis/lint.h"
#include "harness.h"

#include "content/level/level.h"

#define MAP_PATH "../map" /* beside the corpus, which is the current folder */
#define PART_PATH "../part"
#define SIDECAR_PATH MAP_PATH ".coyote.json"

#define TILED(tileset, data, objects)                                                              \
    "{'width': 4, 'height': 3, 'tilewidth': 8, 'tileheight': 8, 'tilesets': [{'firstgid': "        \
    "1, " tileset "}], 'layers': [{'type': 'tilelayer', 'name': 'Ground', 'width': 4, 'height': "  \
    "3, " data "}, {'type': 'objectgroup', 'objects': [{'id': 1, 'x': 8, 'y': 8" objects "}]}]}"
#define SHEET "'name': 't', 'tilewidth': 8, 'tileheight': 8, 'image': 'part'"
#define IDS "'data': [0, 0, 0, 4, 0, 0, 2, 3758096386, 1, 1, 3, 1]"

/* In a map, ' stands for " and @ for the input as base64. */
static const struct {
    char kind;
    const char *path, *map;
} uses[] = {
    {'t', PART_PATH, TILED("'source': 'part'", IDS, ", 'gid': 2")},
    {'o', PART_PATH, TILED(SHEET, IDS, ", 'template': 'part'")},
    {'i', PART_PATH, TILED(SHEET, IDS, "")},
    {'z', PART_PATH, TILED(SHEET, "'compression': 'zlib', 'data': '@'", "")},
    {'Z', PART_PATH, TILED(SHEET, "'compression': 'zstd', 'data': '@'", "")},
    {'s', SIDECAR_PATH, TILED(SHEET, IDS, "")},
    {'l', PART_PATH,
     "{'jsonVersion': '1.5.3', 'defs': {'tilesets': [{'uid': 2, 'relPath': 'part'}]}, 'levels': "
     "[{'pxWid': 24, 'pxHei': 16, 'externalRelPath': 'part'}]}"},
};

static void append_base64(text_buffer *text, const uint8_t *data, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t bit = 0; bit < size * 8; bit += 6) {
        const size_t i = bit / 8;
        const unsigned pair = (unsigned)data[i] << 8 | (i + 1 < size ? data[i + 1] : 0U);
        text_append_bytes(text, &digits[pair >> (10 - bit % 8) & 63], 1);
    }
}

static void use_part(const char *path, const char *map, const uint8_t *data, size_t size)
{
    FILE *stream = fopen(path, "wb");
    REQUIRE(stream != NULL && fwrite(data, 1, size, stream) == size && fclose(stream) == 0);
    text_buffer text = {0};
    for (; *map != '\0'; map++) {
        if (*map == '@') {
            append_base64(&text, data, size);
        } else {
            text_append_bytes(&text, *map == '\'' ? "\"" : map, 1);
        }
    }
    diagnostics report = {0};
    json_document document;
    level lvl;
    REQUIRE(json_open_bytes(&document, MAP_PATH, text.data, text.length, &report));
    const bool accepted = lint_read_level(&lvl, &document, &(lint_options){0});
    level_free(&lvl);
    json_close(&document);
    fuzz_close_report(&report, accepted);
    text_buffer_free(&text);
    remove(path);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = 0; size > 0 && i < sizeof uses / sizeof uses[0]; i++) {
        if (uses[i].kind == (char)data[0]) {
            use_part(uses[i].path, uses[i].map, data + 1, size - 1);
        }
    }
    return 0;
}
