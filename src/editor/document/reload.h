/* Follows what other programs do to the document's file. */
#ifndef EDITOR_DOCUMENT_RELOAD_H
#define EDITOR_DOCUMENT_RELOAD_H

#include "editor/document/document_state.h"

/* A session_reloader, whose context is the document. */
void document_reload(void *context);

/* Whether the file holds something that is neither the document's text nor its base. */
bool document_file_has_changed(const document *d, const level_file *file);

/* Goes to the file's text as a step of undo, or to the base if the file is broken or missing. */
bool document_take_file(document *d, const level_file *file, diagnostics *report);

/*
 * With no unsaved work: has the session read the file as it would with no document, which posts the
 * banner, prints the messages, and keeps the last good level.
 */
void document_announce_file(document *d);

#endif
