/* The inspector's rows while a map is edited: the selected part, and the roles that it may have. */
#ifndef EDITOR_ROLES_ROLE_FORM_H
#define EDITOR_ROLES_ROLE_FORM_H

#include "editor/panels/form.h"
#include "editor/roles/map_roles.h"

enum {
    ROLE_FORM_WIDTH = 236 /* before scaling */
};

void role_form_pass(form *f, map_roles *roles);

#endif
