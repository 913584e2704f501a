/*
 * A map's sidecar as the editor changes it. The file is the truth: each change is made to what it
 * holds now and is written at once, so there is nothing to save and a text editor can work beside.
 */
#ifndef EDITOR_ROLES_SIDECAR_FILE_H
#define EDITOR_ROLES_SIDECAR_FILE_H

#include "base/encoding.h"
#include "editor/document/history.h"
#include "game/tool.h"

/* Starts zeroed, but for the context. */
typedef struct sidecar_file {
    const tool_context *with;
    char *path;
    text_buffer text; /* when it was last good; empty for no file, and its data NULL until read */
    text_encoding encoding;
    history history;
} sidecar_file;

void sidecar_file_close(sidecar_file *file);

/*
 * Reads the sidecar of the session's map. Another program's change becomes a step of undo. False,
 * after an error, if it is broken or too new, and must then not be written.
 */
bool sidecar_file_read(sidecar_file *file, diagnostics *report);

/*
 * These follow a read. Each writes the file and shows the result in the session. After an error,
 * as when the map would no longer load, nothing has changed.
 */
bool sidecar_file_change(sidecar_file *file, const text_buffer *text, diagnostics *report);
bool sidecar_file_move(sidecar_file *file, history_direction direction, diagnostics *report);

#endif
