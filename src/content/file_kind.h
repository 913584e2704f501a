/* Tells the game's kinds of file apart by their keys, so that a mix-up gets a plain message. */
#ifndef CONTENT_FILE_KIND_H
#define CONTENT_FILE_KIND_H

#include "base/json.h"

/* "level", "map", "tuning" or "replay" if the document is plainly that and not wanted; or NULL. */
const char *file_kind_other_than(const json_document *document, const char *wanted);

/* Refuses a level, tuning or replay that was given where another of these was wanted. */
bool file_kind_check(json_document *document, const char *wanted);

#endif
