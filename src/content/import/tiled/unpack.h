/* A tile layer's data when it is text: CSV, or base64, perhaps of zlib, gzip or zstd. */
#ifndef CONTENT_IMPORT_TILED_UNPACK_H
#define CONTENT_IMPORT_TILED_UNPACK_H

#include "base/json.h"

/* As Tiled names them. The compression is empty for none. */
typedef struct tile_format {
    const char *encoding, *compression;
} tile_format;

/* Fills exactly count tile ids from a string, or reports why not. Nothing is inflated past that. */
bool unpack_tiles(json_document *document, const cJSON *data, tile_format format, uint32_t *ids,
                  size_t count);

/* Some tools write an id with its top bit set as a negative number. */
static inline bool unpack_is_tile_id(double id)
{
    return id >= INT32_MIN && id <= UINT32_MAX && (double)(int64_t)id == id;
}

#define BAD_TILE_ID "a tile id must be a whole number of 32 bits"

/* Reports data that has too few tiles or too many, and returns whether the count is right. */
bool unpack_check_count(json_document *document, const cJSON *data, size_t found, size_t declared);

#endif
