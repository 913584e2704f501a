/*
 * A pack: a folder of levels that are played in order. Its manifest is pack.json, and a folder with
 * none is a pack of its levels in natural order. It may come from a stranger.
 */
#ifndef CONTENT_PACK_PACK_H
#define CONTENT_PACK_PACK_H

#include "content/level/level.h"
#include "content/pack/pack_ending.h"

#define PACK_MANIFEST "pack.json"

enum {
    PACK_FORMAT = 1,
    PACK_MAX_LEVELS = 1000,
    PACK_MAX_TEXT = 60,  /* characters of a name or an author; the rest is cut */
    PACK_MAX_PATH = 255, /* bytes of a path in the manifest */
    PACK_TEXT_SIZE = 4 * PACK_MAX_TEXT + 1
};

/* One for each item of the manifest's list. Its name and problem are safe to print. */
typedef struct pack_level {
    const char *name;    /* as the manifest gives it: a path from the pack's folder */
    const char *path;    /* to open; NULL if it must not be, as when it leads outside the folder */
    const char *problem; /* why it cannot be opened, such as that it is missing; or NULL */
} pack_level;

/* Zeroed, it is empty and safe to free. It owns all that it points to. Its names are printable. */
typedef struct pack {
    arena memory;
    const char *folder;
    const char *name;   /* the folder's if the manifest gives none */
    const char *author; /* "" if it gives none */
    bool has_manifest;

    const char *tuning_name; /* a preset, or a file in the folder; NULL if it has no tuning */
    const char *tuning_path; /* to open, if that is a file */
    cy_tuning tuning;        /* the default preset if it has none */

    pack_level *levels;
    int32_t level_count;
    pack_ending ending;
} pack;

/* In the order in which they are written, ending in NULL. */
extern const char *const pack_manifest_keys[];

typedef struct pack_text {
    char text[PACK_TEXT_SIZE];
} pack_text;

/* A name or an author as it is shown: printable, and cut to the limit. */
pack_text pack_text_of(const char *text);

/* Whether a path names a pack and not a level: a folder, or a manifest. */
bool pack_is_at(const char *path);

/* Whether a file's name is one that a level may have. */
bool pack_is_level_name(const char *name);

/*
 * Takes the folder or its manifest, and loads no level. A level that is missing, named twice or
 * outside the folder is reported as an error and listed with its problem, and the pack still loads;
 * so does a pack with no levels. False if the manifest or the tuning cannot be used. Free the
 * result even then.
 */
bool pack_load(pack *result, const char *path, diagnostics *report);

/* The same for a manifest that is already open, and lies in the pack's folder. */
bool pack_read(pack *result, json_document *document);

void pack_free(pack *p);

#endif
