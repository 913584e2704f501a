/*
 * Brings files into a pack's folder, so that the folder alone can be handed on. No file is
 * replaced, and the manifest is left alone. Each function returns the copy's path from the folder,
 * for the caller to free, or NULL after an error.
 */
#ifndef CONTENT_PACK_PACK_COPY_H
#define CONTENT_PACK_PACK_COPY_H

#include "base/diagnostics.h"

/* The level must load. A map that uses other files gets a subfolder, with copies of those too. */
char *pack_copy_level(const char *folder, const char *path, diagnostics *report);

/* The tuning must load. An earlier copy that is still the same is used again. */
char *pack_copy_tuning(const char *folder, const char *path, diagnostics *report);

#endif
