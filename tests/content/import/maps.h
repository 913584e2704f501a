/* Writes maps that are drawn in the test, where ' stands for ", and imports them. */
#ifndef CONTENT_IMPORT_MAPS_H
#define CONTENT_IMPORT_MAPS_H

#include "content/level/map_art.h"
#include "content/reading.h"

/* Into the scratch folder. Each returns the path. */
const char *write_quoted(const char *name, const char *text);
const char *write_image_header(const char *name, int width, int height);

/* Rows are separated by ';', with a digit for each id and '.' for 0. */
const char *ids_of(const char *rows);

/* More is further members, each followed by a comma. */
const char *tile_layer(const char *name, const char *more, const char *rows);
const char *object_layer(const char *name, const char *objects);

/* An object of this name, placed in tiles and followed by a comma. */
#define BOX(name, x, y, width, height)                                                             \
    "{'name': '" name "', 'x': " #x "e1, 'y': " #y "e1, 'width': " #width "e1, 'height': " #height \
    "e1},"

#define TRUE_PROPERTY(name) "'properties': [{'name': '" name "', 'value': true}]"

/* A sheet of nine tiles of 10 pixels from id 1, with these entries. */
const char *sheet_with(const char *tiles);

/* With tiles of 10 pixels. The layers end in NULL. */
const char *tiled_map_of(int width, int height, const char *tilesets, const char *const *layers);
#define tiled_map(width, height, tilesets, ...)                                                    \
    tiled_map_of(width, height, tilesets, (const char *const[]){__VA_ARGS__, NULL})

/* Valid until the next import. */
typedef struct imported {
    const level *level;
    const char *rows; /* in the native legend, separated by ';'; "refused" if it did not load */
    const char *said;
} imported;

imported import_file(const char *path, const char *room);

/* As the file "map" with this sidecar, or with none if that is NULL. */
imported import_with_sidecar(const char *map, const char *sidecar);
imported import_text(const char *map);

#define assert_rows(result, expected) check_rows(result, expected, __FILE__, __LINE__)
void check_rows(imported result, const char *expected, const char *file, int line);

#define assert_refused(result, message) check_refused(result, message, __FILE__, __LINE__)
void check_refused(imported result, const char *message, const char *file, int line);

#define assert_spawn(result, column, row)                                                          \
    (assert_near(fixed_to_double((result).level->world->spawn.x), column, 0.001),                  \
     assert_near(fixed_to_double((result).level->world->spawn.y), row, 0.001))

bool watches(imported result, const char *name);

#endif
