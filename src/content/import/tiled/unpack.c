#include "content/import/tiled/unpack.h"

#include <SDL.h>
#include <string.h>

#ifdef COYOTE_HAS_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifdef COYOTE_HAS_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

typedef struct bytes {
    uint8_t *data;
    size_t size;
} bytes;

typedef enum outcome {
    UNPACKED,
    TOO_LONG,
    CUT_SHORT,
    DAMAGED,
    NO_MEMORY
} outcome;

/* Fills to, and sets its size to what was written. */
typedef outcome unpacker(bytes from, bytes *to);

static outcome copy_plain(bytes from, bytes *to)
{
    if (from.size > to->size) {
        return TOO_LONG;
    }
    memcpy(to->data, from.data, from.size);
    to->size = from.size;
    return UNPACKED;
}

#ifdef COYOTE_HAS_ZLIB
static outcome inflate_zlib(bytes from, bytes *to)
{
    enum {
        EITHER_HEADER = 32 /* zlib's or gzip's */
    };
    z_stream stream = {.next_in = from.data,
                       .avail_in = (uInt)from.size,
                       .next_out = to->data,
                       .avail_out = (uInt)to->size};
    if (inflateInit2(&stream, MAX_WBITS + EITHER_HEADER) != Z_OK) {
        return NO_MEMORY;
    }
    const int status = inflate(&stream, Z_FINISH);
    to->size -= stream.avail_out;
    const bool input_left = stream.avail_in > 0;
    inflateEnd(&stream);
    if (status == Z_BUF_ERROR) {
        return input_left ? TOO_LONG : CUT_SHORT;
    }
    if (status == Z_MEM_ERROR) {
        return NO_MEMORY;
    }
    return status == Z_STREAM_END ? UNPACKED : DAMAGED;
}
#else
#define inflate_zlib NULL
#endif

#ifdef COYOTE_HAS_ZSTD
static outcome inflate_zstd(bytes from, bytes *to)
{
    to->size = ZSTD_decompress(to->data, to->size, from.data, from.size);
    switch (ZSTD_getErrorCode(to->size)) {
    case ZSTD_error_no_error:
        return UNPACKED;
    case ZSTD_error_dstSize_tooSmall:
        return TOO_LONG;
    case ZSTD_error_srcSize_wrong:
        return CUT_SHORT;
    case ZSTD_error_memory_allocation:
        return NO_MEMORY;
    default:
        return DAMAGED;
    }
}
#else
#define inflate_zstd NULL
#endif

static const struct {
    const char *name, *library;
    unpacker *unpack; /* NULL in a build without the library */
} methods[] = {
    {"", "", copy_plain},
    {"zlib", "zlib", inflate_zlib},
    {"gzip", "zlib", inflate_zlib},
    {"zstd", "libzstd", inflate_zstd},
};

/* Returns where it stopped, which is the text's end unless a character is wrong. */
static const char *decode_base64(const char *text, bytes *to)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int held = 0;
    for (; *text != '\0'; text++) {
        const char *digit = strchr(digits, *text);
        if (digit != NULL) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            held += 6;
        } else if (strchr("= \t\r\n", *text) == NULL) {
            break;
        }
        if (held >= 8) {
            held -= 8;
            to->data[to->size++] = (uint8_t)(bits >> held);
        }
    }
    return text;
}

bool unpack_check_count(json_document *document, const cJSON *data, size_t found, size_t declared)
{
    if (found < declared) {
        return json_error(document, data,
                          "the layer's data is truncated: it has %zu of its %zu tiles", found,
                          declared);
    }
    return found == declared ||
           json_error(document, data, "the layer's data runs past its declared size of %zu tiles",
                      declared);
}

static bool unpack_with(unpacker *unpack, json_document *document, const cJSON *data, bytes plain)
{
    const size_t declared = plain.size / sizeof(uint32_t);
    bytes packed = {json_allocate(document, strlen(data->valuestring)), 0};
    if (packed.data == NULL) {
        return false;
    }
    const char *end = decode_base64(data->valuestring, &packed);
    if (*end != '\0') {
        json_report(document, SEVERITY_ERROR,
                    json_in_string(data, (size_t)(end - data->valuestring)),
                    "the layer's data is not base64");
        return false;
    }
    switch (unpack(packed, &plain)) {
    case UNPACKED:
        return unpack_check_count(document, data, plain.size / sizeof(uint32_t), declared);
    case TOO_LONG:
        return json_error(document, data, "the layer's data %s past its declared size of %zu tiles",
                          unpack == copy_plain ? "runs" : "inflates", declared);
    case CUT_SHORT:
        return json_error(document, data, "the layer's compressed data is truncated");
    case DAMAGED:
        return json_error(document, data, "the layer's compressed data is damaged");
    case NO_MEMORY:
        break;
    }
    return json_error(document, NULL, "out of memory");
}

static bool unpack_base64(json_document *document, const cJSON *data, const char *compression,
                          uint32_t *ids, size_t count)
{
    size_t method = 0;
    while (strcmp(methods[method].name, compression) != 0) {
        if (++method == sizeof methods / sizeof methods[0]) {
            return json_error(document, data,
                              "the compression \"%.40s\" is unknown; use zlib, gzip or zstd",
                              compression);
        }
    }
    if (methods[method].unpack == NULL) {
        return json_error(document, data,
                          "the layer is compressed with %s, and Coyote was built without %s; "
                          "install it and build again, or set the map's Tile Layer Format to CSV",
                          compression, methods[method].library);
    }
    const bool unpacked = unpack_with(methods[method].unpack, document, data,
                                      (bytes){(uint8_t *)ids, count * sizeof *ids});
    for (size_t i = 0; unpacked && i < count; i++) {
        ids[i] = SDL_SwapLE32(ids[i]);
    }
    return unpacked;
}

static const char *skip_space(const char *text)
{
    while (*text == ' ' || *text == '\n' || *text == '\t' || *text == '\r') {
        text++;
    }
    return text;
}

/* Returns the start of the next id, or NULL if this one is bad. A line may lack its last comma. */
static const char *read_csv_id(const char *text, uint32_t *id)
{
    const bool is_negative = *text == '-';
    const char *digits = text + is_negative;
    const char *end = digits;
    int64_t value = 0;
    for (; *end >= '0' && *end <= '9' && value <= UINT32_MAX; end++) {
        value = value * 10 + (*end - '0');
    }
    value = is_negative ? -value : value;
    *id = (uint32_t)value;
    const char *next = skip_space(end);
    const bool is_separated = *next == ',' || *next == '\0' || next > end;
    if (end == digits || !is_separated || !unpack_is_tile_id((double)value)) {
        return NULL;
    }
    return *next == ',' ? skip_space(next + 1) : next;
}

static bool unpack_csv(json_document *document, const cJSON *data, uint32_t *ids, size_t count)
{
    const char *text = skip_space(data->valuestring);
    size_t found = 0;
    while (*text != '\0' && found < count) {
        const char *next = read_csv_id(text, &ids[found++]);
        if (next == NULL) {
            json_report(document, SEVERITY_ERROR,
                        json_in_string(data, (size_t)(text - data->valuestring)), BAD_TILE_ID);
            return false;
        }
        text = next;
    }
    return unpack_check_count(document, data, found + (*text != '\0'), count);
}

bool unpack_tiles(json_document *document, const cJSON *data, tile_format format, uint32_t *ids,
                  size_t count)
{
    if (strcmp(format.encoding, "csv") == 0) {
        return unpack_csv(document, data, ids, count);
    }
    if (strcmp(format.encoding, "base64") == 0) {
        return unpack_base64(document, data, format.compression, ids, count);
    }
    return json_error(document, data, "the encoding \"%.40s\" is unknown; use csv or base64",
                      format.encoding);
}
