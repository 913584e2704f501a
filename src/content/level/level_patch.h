/* Writes edits into the text of a level file, changing as little of it as it can. */
#ifndef CONTENT_LEVEL_LEVEL_PATCH_H
#define CONTENT_LEVEL_LEVEL_PATCH_H

#include "content/level/editable_level.h"

/*
 * The text is a native level as UTF-8, with its own line ends. `was` is what it reads as, and
 * `wanted` began as a copy of that. Only the rows, objects and keys that differ are rewritten, so
 * comments, order and layout stay. The caller frees the result, which has failed without memory.
 */
text_buffer level_patch(const text_buffer *text, const editable_level *was,
                        const editable_level *wanted);

#endif
