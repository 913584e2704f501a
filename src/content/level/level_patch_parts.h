/* The parts of level_patch that have files of their own. */
#ifndef CONTENT_LEVEL_LEVEL_PATCH_PARTS_H
#define CONTENT_LEVEL_LEVEL_PATCH_PARTS_H

#include "base/json_edit.h"
#include "content/level/editable_level.h"

/* With marks_spawn, the rows end up with a "P" at the wanted spawn, and otherwise with none. */
void level_patch_rows(json_edit *edit, const editable_level *was, const editable_level *wanted,
                      bool marks_spawn);
void level_patch_entities(json_edit *edit, const editable_level *was, const editable_level *wanted);

/* Replaces only the numbers that differ in an [x, y]. */
void level_patch_vector(json_edit *edit, const cJSON *pair, cy_vec was, cy_vec wanted);

#endif
