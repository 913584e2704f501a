/* One document on the game without a window. The test stands in for the editor's interface. */
#ifndef EDITOR_DOCUMENT_RIG_H
#define EDITOR_DOCUMENT_RIG_H

#include "editor/document/document.h"
#include "game/rig.h"

/* NULL until a level is opened. */
extern document *doc;

int document_rig_teardown(void **state);
#define DOCUMENT_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, document_rig_teardown)

/* A level's text with a comment, and this as the first of its three rows of six cells. */
const char *document_rig_text(const char *top_row);

/* These close any document, and open one: on the session's level, on a file, or on a new level. */
void document_rig_attach(const rig *r);
void document_rig_open(rig *r, const char *path);
void document_rig_open_new(rig *r);

/* Writes the text with an empty top row to levels/a.json, opens that, and returns its path. */
const char *document_rig_open_plain(rig *r);

/* Writes the text with this top row to that file, as a text editor would. */
void document_rig_edit_outside(const rig *r, const char *top_row);

void document_rig_close(void);

/* Closes the document, and starts the game again. */
void document_rig_relaunch(rig *r);

/* Frames enough for the watch to report a save. */
void document_rig_settle(rig *r);

/* These put a coin in a column of the top row. */
bool document_rig_preview(int32_t column);
void document_rig_commit(int32_t column);

/* The first six cells of the top row, as the session has them. */
const char *document_rig_played_row(const rig *r);

/* Fails the test unless the session and the document both have this top row. */
#define assert_top_row(r, row)                                                                     \
    (assert_string_equal(document_rig_played_row(r), row),                                         \
     assert_string_equal(document_rig_committed_row(), row))
const char *document_rig_committed_row(void);

/* The names in a folder below the user's that end in this way, in order and each with a newline. */
const char *document_rig_list(const rig *r, const char *folder, const char *ending);

#endif
