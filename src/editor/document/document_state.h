/* What the files of the document share, and the changes to its text that they all make. */
#ifndef EDITOR_DOCUMENT_DOCUMENT_STATE_H
#define EDITOR_DOCUMENT_DOCUMENT_STATE_H

#include "editor/document/document.h"
#include "editor/document/history.h"
#include "editor/document/level_draft.h"
#include "editor/document/level_text.h"

struct document {
    tool_context with;
    uint32_t opening; /* the session's, when the document was opened */
    document_origin origin;
    char *path;            /* NULL for ORIGIN_NEW */
    uint32_t map_revision; /* of the session's level, when a map's text was made from it */

    text_buffer text;     /* as committed */
    editable_level level; /* what that reads as */
    history history;
    uint32_t revision, reloads;

    /* The file's text when it was last taken or saved; with no such text, the level as it began. */
    text_buffer base;
    text_encoding encoding;
    bool is_modified; /* the text differs from the base */
    bool has_conflict;

    bool is_previewing;
    text_buffer preview;   /* what the session has; its data is NULL if that is the text */
    bool is_reload_due;    /* once the preview has ended */
    bool expects_own_save; /* the watch has yet to report it */

    level_draft draft;
    bool is_draft_stale;
    double stale_seconds;
};

/* False once the session has opened another level, which the document must then leave alone. */
bool document_is_current(const document *d);

/* Whether it is current and has no conflict. A conflict posts a notice. */
bool document_may_change(const document *d);

/* Gives the session a level that was read from a text, leaving the level empty. */
void document_show(document *d, level *read, const text_buffer *text);

/* Takes over a text, leaving it empty, and the level that it reads as. History is the caller's. */
void document_set_text(document *d, text_buffer *text, editable_level *as_read);

/* Takes over the text likewise. */
void document_set_base(document *d, text_buffer *base);

/* Reads the committed text and gives it to the session again. False after an error. */
bool document_show_text(document *d, diagnostics *report);

typedef enum text_change {
    CHANGE_NEW_STEP, /* which can be undone, if the text differs */
    CHANGE_FROM_HISTORY,
    CHANGE_TO_BASE /* a new step, to a text that also becomes the base */
} text_change;

/* Reads a text, and commits and shows a copy. After an error nothing has changed. */
bool document_change_text(document *d, const text_buffer *text, text_change change,
                          diagnostics *report);

#endif
