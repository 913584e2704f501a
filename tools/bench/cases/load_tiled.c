/* A Tiled layer written as an array, beside cJSON's parse of the same text, and as CSV in XML. */
#include <stdlib.h>

#include "base/file.h"
#include "bench/meter.h"
#include "bench/workload.h"

enum {
    SIDE = 1024,
    TILE_KINDS = 256,
    ROUNDS = 10
};

static const char path[] = "load.tmj";
static const char xml_path[] = "load.tmx";
static const char shape_path[] = "load-shape.json";

/* The least that passes for an image until it is drawn: the header of a 256x256 BMP. */
static const char image[26] = {'B', 'M', [19] = 1, [23] = 1};

/* Every cell has a tile. The level's blocks have the half of the tileset that is classed solid. */
static void append_ids(text_buffer *text)
{
    level shape = {0};
    workload_save(&(level_shape){SIDE / ROOM_WIDTH, SIDE / ROOM_HEIGHT, 0}, shape_path);
    require(level_load(&shape, shape_path, NULL, NULL), "load the level");
    for (int i = 0; i < SIDE * SIDE; i++) {
        const bool is_open = world_cell(shape.world, i % SIDE, i / SIDE) == CY_CELL_EMPTY;
        text_append_format(text, "%s%d", i > 0 ? "," : "",
                           1 + i * 7 % (TILE_KINDS / 2) + (is_open ? TILE_KINDS / 2 : 0));
    }
    level_free(&shape);
}

static void save_map(const char *name, const text_buffer *text)
{
    require(!text->failed && file_write(name, text->data, text->length, NULL) &&
                file_write("load.bmp", image, sizeof image, NULL),
            "write the map");
}

static void *write_xml_map(const void *unused)
{
    (void)unused;
    text_buffer *text = allocate(1, sizeof *text);
    text_append_format(
        text,
        "<map width='%d' height='%d' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='load.bmp'/>",
        SIDE, SIDE);
    for (int id = 0; id < TILE_KINDS / 2; id++) {
        text_append_format(text, "<tile id='%d' type='solid'/>", id);
    }
    text_append_format(text, "</tileset><layer width='%d' height='%d'><data encoding='csv'>", SIDE,
                       SIDE);
    append_ids(text);
    text_append(text, "</data></layer></map>");
    save_map(xml_path, text);
    return text;
}

static void *write_map(const void *unused)
{
    (void)unused;
    text_buffer *text = allocate(1, sizeof *text);
    text_append_format(text,
                       "{\"width\":%d,\"height\":%d,\"tilewidth\":16,\"tileheight\":16,"
                       "\"tilesets\":[{\"firstgid\":1,\"tilewidth\":16,\"tileheight\":16,"
                       "\"image\":\"load.bmp\",\"tiles\":[",
                       SIDE, SIDE);
    for (int id = 0; id < TILE_KINDS / 2; id++) {
        text_append_format(text, "%s{\"id\":%d,\"type\":\"solid\"}", id > 0 ? "," : "", id);
    }
    text_append_format(
        text, "]}],\"layers\":[{\"type\":\"tilelayer\",\"width\":%d,\"height\":%d,\"data\":[", SIDE,
        SIDE);
    append_ids(text);
    text_append(text, "]}]}");
    save_map(path, text);
    return text;
}

static void free_text(void *text)
{
    text_buffer_free(text);
    free(text);
}

/* It is freed too, as the loader's own tree is. */
static void parse_map(void *opened)
{
    const text_buffer *text = opened;
    cJSON *tree = cJSON_ParseWithLength(text->data, text->length);
    require(tree != NULL, "parse the map");
    cJSON_Delete(tree);
}

static void load_from(const char *name)
{
    level loaded = {0};
    require(level_load(&loaded, name, NULL, NULL) && loaded.art != NULL, "load the map");
    level_free(&loaded);
}

static void load_map(void *unused)
{
    (void)unused;
    load_from(path);
}

static void load_xml_map(void *unused)
{
    (void)unused;
    load_from(xml_path);
}

static bool measure_load(void)
{
    const job jobs[] = {{"parse", write_map, parse_map, free_text, NULL, 1},
                        {"load-tiled", write_map, load_map, free_text, NULL, 1},
                        {"load-tmx", write_xml_map, load_xml_map, free_text, NULL, 1}};
    double seconds[COUNT_OF(jobs)];
    meter_time(jobs, COUNT_OF(jobs), ROUNDS, seconds);
    print_figure("cJSON's parse", seconds[0] * 1e3, "ms");
    print_figure("the whole load", seconds[1] * 1e3, "ms");
    print_figure("the load of a .tmx", seconds[2] * 1e3, "ms");
    return print_at_most("load over parse", seconds[1] / seconds[0], "x", 2);
}

const bench_case load_tiled_case = {
    .name = "load-tiled", .subject = "loading a 1024x1024 Tiled layer", .measure = measure_load};
