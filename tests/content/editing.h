/* Editable levels that are written in the test, where ' stands for ". */
#ifndef CONTENT_EDITING_H
#define CONTENT_EDITING_H

#include "content/level/level_patch.h"
#include "support/messages.h"

/* Fails the test on an error, but not on a warning. */
editable_level editable_from(const char *text);

/* Rows of cells with a "|" between them. The spawn is in the first cell if there is no "P". */
editable_level editable_from_rows(const char *rows);

/* The same form, but without the spawn. */
const char *rows_of(const editable_level *e);

/* As a file would write it, with ' for ". */
const char *entity_text(const level_entity *entity);

/* Adds an entity that is written as in a file. */
void add_entity_from(editable_level *e, const char *text);

/* The text with the changes in it, and with ' for ". Fails unless that reads as wanted. */
const char *patched(const char *text, const editable_level *wanted);

#endif
