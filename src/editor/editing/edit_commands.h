/* The commands that change the level, the selection or the brush. */
#ifndef EDITOR_EDITING_EDIT_COMMANDS_H
#define EDITOR_EDITING_EDIT_COMMANDS_H

#include "editor/editing/gesture.h"

/* It ignores any other command. A paste begins at the pointer. */
void edit_command_run(editing *ed, gesture *g, command_id id, level_pointer pointer);

/* Whether it would do anything now. */
bool edit_command_is_enabled(const editing *ed, command_id id);

#endif
