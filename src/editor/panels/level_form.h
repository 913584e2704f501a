/* The level's name, theme, size and moves. */
#ifndef EDITOR_PANELS_LEVEL_FORM_H
#define EDITOR_PANELS_LEVEL_FORM_H

#include "editor/editing/editing.h"
#include "editor/panels/form.h"

void level_form_pass(form *f, editing *ed);

#endif
