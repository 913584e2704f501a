/* Where the session's level came from, and so what text a document of it begins with. */
#ifndef EDITOR_DOCUMENT_ORIGIN_H
#define EDITOR_DOCUMENT_ORIGIN_H

#include "editor/document/document_state.h"

/* A level from a pipe counts as new, since it cannot be read again or saved there. */
document_origin origin_of_session(const tool_context *with);

/* The level's file, or NULL for ORIGIN_NEW. */
const char *origin_path(const tool_context *with);

/* Whether a path is a file that can be read again, or could be made as one. */
bool origin_is_file(const char *path);

/* Begins with the session's level and no history. After an error nothing has changed. */
bool document_begin(document *d, diagnostics *report);

/* The session reloads a map by itself. This begins again after that, or once a file is a map. */
void document_follow_map(document *d);

#endif
