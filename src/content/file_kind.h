/* Tells the game's kinds of file apart by their keys, so that a mix-up gets a plain message. */
#ifndef CONTENT_FILE_KIND_H
#define CONTENT_FILE_KIND_H

#include "base/json.h"

/* "level", "map", "pack", "tuning" or "replay" if it is plainly that and not wanted; or NULL. */
const char *file_kind_other_than(const json_document *document, const char *wanted);

/* Refuses a level, pack, tuning or replay that was given where another of these was wanted. */
bool file_kind_check(json_document *document, const char *wanted);

/* Like file_kind_other_than, for a file that need not exist. Any XML counts as a map. */
const char *file_kind_at(const char *path, const char *wanted);

/* Refuses a level or project of Ogmo Editor, whose keys are much like Tiled's and a tuning's. */
bool file_kind_check_not_ogmo(json_document *document);

#endif
