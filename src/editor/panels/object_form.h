/* The selected object's place, size and fields, from its row in the core's table. */
#ifndef EDITOR_PANELS_OBJECT_FORM_H
#define EDITOR_PANELS_OBJECT_FORM_H

#include "editor/editing/editing.h"
#include "editor/panels/form.h"

void object_form_pass(form *f, editing *ed, level_entity entity);

#endif
