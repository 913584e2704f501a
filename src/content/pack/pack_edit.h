/*
 * Changes a pack's manifest on disk. Each change is one atomic save that keeps the file's comments,
 * layout and encoding, and a folder with no manifest gains one. The pack in memory stays as it was,
 * so load it again. A change is refused if the manifest no longer lists the pack's levels.
 */
#ifndef CONTENT_PACK_PACK_EDIT_H
#define CONTENT_PACK_PACK_EDIT_H

#include "content/pack/pack.h"

typedef enum pack_field {
    PACK_FIELD_NAME,
    PACK_FIELD_AUTHOR,
    PACK_FIELD_TUNING
} pack_field;

/* Makes an empty pack in a new subfolder. Returns that folder for the caller to free, or NULL. */
char *pack_create(const char *parent_folder, const char *name, diagnostics *report);

/* An empty value takes the field out. A name or an author is cut to its limit. */
bool pack_set_field(const pack *p, pack_field field, const char *value, diagnostics *report);

/* The name is a path from the pack's folder. */
bool pack_append_level(const pack *p, const char *name, diagnostics *report);

/* Takes it off the list, and leaves its file. */
bool pack_remove_level(const pack *p, int32_t index, diagnostics *report);

/* Swaps a level with the next. A comment that ends a level's line moves with it. */
bool pack_move_level_down(const pack *p, int32_t index, diagnostics *report);

#endif
