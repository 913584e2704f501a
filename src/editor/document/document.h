/*
 * The level that is being edited. Its text is the truth: an edit is written into the text, the text
 * is read as any level file is, and the session is given the result. Undo takes the text back.
 */
#ifndef EDITOR_DOCUMENT_DOCUMENT_H
#define EDITOR_DOCUMENT_DOCUMENT_H

#include "content/level/editable_level.h"
#include "game/tool.h"

typedef struct document document;

/*
 * Opens the session's level, with any unsaved work on it that was kept, and takes over its reloads.
 * Close it once session_level_opening changes. NULL after a notice.
 */
document *document_open(const tool_context *with);

/* Keeps unsaved work for the next time. It does nothing with NULL. */
void document_close(document *d);

/* For a level that has no open document: whether opening one would bring back unsaved work. */
bool document_has_unsaved_work(const tool_context *with);

/* Each frame. Keeps unsaved work against a crash. */
void document_update(document *d, double seconds);

typedef enum document_origin {
    ORIGIN_FILE,    /* a save goes to its own file */
    ORIGIN_SHIPPED, /* with these three, it makes a file in the user's levels and goes on in that */
    ORIGIN_NEW,
    ORIGIN_IMPORTED /* a map, which cannot be edited until a save has made a level of it */
} document_origin;

typedef struct document_status {
    document_origin origin;
    bool is_modified; /* it differs from its file */
    bool can_undo, can_redo;
    bool
        has_conflict; /* the file changed too; there is no editing or saving until it is resolved */
    uint32_t revision; /* changes with the text, but for a preview */
    uint32_t reloads;  /* changes when the file's text replaces it */
} document_status;

document_status document_get_status(const document *d);

/* As it is without the preview. Valid until the revision changes. */
const editable_level *document_level(const document *d);

/*
 * An edit is a changed copy of document_level. It may be previewed any number of times, each in
 * place of the last, and is then committed as one step of undo or cancelled. One that has a
 * problem, or that the reader refuses, posts a status notice and returns false, and the last
 * preview stays. Undo, redo, a save and a revert each cancel a preview first. A reload waits for
 * its end.
 */
bool document_preview(document *d, const editable_level *edited);
void document_commit(document *d);
void document_cancel(document *d);

void document_undo(document *d);
void document_redo(document *d);

/* These three say what happened in a status notice. A revert, to the file's text, can be undone. */
void document_save(document *d);
void document_revert(document *d);

/* The side that is not chosen is kept in a file of its own. */
typedef enum conflict_choice {
    CONFLICT_KEEP_EDITS,
    CONFLICT_TAKE_FILE
} conflict_choice;

void document_resolve(document *d, conflict_choice choice);

/* What `coyote check` would say of the committed text. It may take longer than a frame. */
void document_check(const document *d, diagnostics *report);

#endif
