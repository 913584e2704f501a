/*
 * The files that the editor makes, which never replace one that is there. Both writers make the
 * folder, and return the new file's path for the caller to free, or NULL after an error.
 */
#ifndef EDITOR_DOCUMENT_NEW_FILE_H
#define EDITOR_DOCUMENT_NEW_FILE_H

#include "base/diagnostics.h"

/*
 * "My level" is written to my-level.json, or else my-level-2.json and so on. Whatever the level's
 * name holds, the file's is one that any system takes, and is not hidden or a pack's manifest.
 */
char *new_file_write_level(const char *folder, const char *level_name, const text_buffer *bytes,
                           diagnostics *report);

/* For "a.json" it is a.json.conflict-1 and so on, which no list takes for a level. */
char *new_file_write_conflict(const char *folder, const char *name, const text_buffer *bytes,
                              diagnostics *report);

#endif
