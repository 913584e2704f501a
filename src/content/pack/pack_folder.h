/* What a folder holds, whatever its manifest says: its levels, and the names that are free. */
#ifndef CONTENT_PACK_PACK_FOLDER_H
#define CONTENT_PACK_PACK_FOLDER_H

#include "base/diagnostics.h"
#include "base/path.h"

/* Adds their names in natural order, and stops at one more than a pack may have. */
bool pack_folder_list_levels(const char *folder, path_list *names, diagnostics *report);

/*
 * "folder/stem.ending", or else "folder/stem-2.ending" and so on, for the caller to free; NULL
 * without memory. It differs from every entry by more than case, which some systems ignore.
 */
char *pack_folder_free_path(const char *folder, const char *stem, const char *ending);

#endif
