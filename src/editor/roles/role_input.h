/* What commands, clicks on the level and Escape do while a map is edited. */
#ifndef EDITOR_ROLES_ROLE_INPUT_H
#define EDITOR_ROLES_ROLE_INPUT_H

#include "editor/document/document.h"
#include "editor/roles/map_roles.h"

void role_input_command(map_roles *roles, document *doc, command_id id);
void role_input_click(map_roles *roles, vec2 at);

/* Backs out of one thing. False if there is none. */
bool role_input_escape(map_roles *roles);

/* For the status bar. */
const char *role_input_advice(const map_roles *roles);

#endif
