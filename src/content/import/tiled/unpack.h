/* A tile layer's data when it is text: base64, perhaps of zlib, gzip or zstd. */
#ifndef CONTENT_IMPORT_TILED_UNPACK_H
#define CONTENT_IMPORT_TILED_UNPACK_H

#include "base/json.h"

/*
 * Fills exactly count tile ids from a string, or reports why not. The compression is as Tiled
 * names it, and empty for none. Nothing is inflated past the count.
 */
bool unpack_tiles(json_document *document, const cJSON *data, const char *compression,
                  uint32_t *ids, size_t count);

/* Reports data that has too few tiles or too many, and returns whether the count is right. */
bool unpack_check_count(json_document *document, const cJSON *data, size_t found, size_t declared);

#endif
