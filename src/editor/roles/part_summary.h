/* The lines above the roles' buttons: what the selected part is, its role, and the reason. */
#ifndef EDITOR_ROLES_PART_SUMMARY_H
#define EDITOR_ROLES_PART_SUMMARY_H

#include "content/import/parts/map_parts.h"
#include "editor/panels/form.h"

/* Its height is always the same, so that the buttons stay where they are from part to part. */
void part_summary_pass(form *f, const map_part *part);

#endif
