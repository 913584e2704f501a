/* The designer's choices for a map. Each is one step of undo, and says what happened in a notice.
 */
#ifndef EDITOR_ROLES_ROLE_EDITS_H
#define EDITOR_ROLES_ROLE_EDITS_H

#include "content/import/sidecar_edit.h"
#include "editor/roles/map_roles.h"

/* ROLE_NONE goes back to the guess. */
void role_edit_choose(map_roles *roles, const map_part *part, role kind);

/* A property as an entity has it. */
sidecar_value role_edit_value_of(const role_property *which, const level_entity *entity);

/* Sets a property of the entities that are made of a part, which must have one. */
void role_edit_set_value(map_roles *roles, const map_part *part, sidecar_value value);

/* Places the spawn or the goal, as the click's mode says, and ends that mode. NULL removes it. */
void role_edit_place(map_roles *roles, const SDL_Point *cell);

void role_edit_move_in_history(map_roles *roles, history_direction direction);

#endif
