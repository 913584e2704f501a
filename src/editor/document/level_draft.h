/*
 * Keeps a level's unsaved text in a draft (base/draft.h), so that it outlives a quit or a crash:
 *
 *     {"format": 1, "path": "/levels/a.json", "base": "the file's text", "text": "as edited"}
 *
 * The path is null for a level that has no file. It is there for a person who finds the draft. If a
 * text is not valid UTF-8, "latin1" is true, and each character of both texts stands for one byte.
 */
#ifndef EDITOR_DOCUMENT_LEVEL_DRAFT_H
#define EDITOR_DOCUMENT_LEVEL_DRAFT_H

#include "base/draft.h"
#include "base/worker.h"
#include "ui/notices.h"

typedef struct draft_texts {
    text_buffer base; /* the text that the edits were made to */
    text_buffer text;
} draft_texts;

void draft_texts_free(draft_texts *texts);

/* It must not move while it is open. */
typedef struct level_draft {
    draft_series series; /* with no user's folder, nothing is kept */
    char *level_path;    /* from the root, or NULL */
    int number;          /* of the draft that was last locked, or 0 */
    file_lock lock;      /* taken only when there is work to keep or to bring back */
    char *path;          /* NULL unless the lock is held */
    bool has_warned;

    worker writer;
    draft_texts writing; /* these two are the writer's while it is busy */
    diagnostics problem;
} level_draft;

/* Either path may be NULL. The user's folder is borrowed. */
void level_draft_open(level_draft *draft, const char *user_folder, const char *level_path);

/* Waits for any write, and leaves the file as it is. It does nothing with a zeroed draft. */
void level_draft_close(level_draft *draft, notices *queue);

/* Takes the next draft that a closed window has left, if there is one, in place of its own. */
bool level_draft_take_abandoned(level_draft *draft);

/* These two are for a draft that has been taken. Free the texts even after a failure. */
bool level_draft_read(const level_draft *draft, draft_texts *texts, diagnostics *report);
void level_draft_set_aside(level_draft *draft, notices *queue, diagnostics *why);

/* Whether a write is under way. The first one that has failed posts a notice. */
bool level_draft_is_busy(level_draft *draft, notices *queue);

/* These two wait for any write that is under way. The first copies the texts, and starts one. */
void level_draft_write(level_draft *draft, const text_buffer *base, const text_buffer *text);
void level_draft_remove(level_draft *draft);

#endif
