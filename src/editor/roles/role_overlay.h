/* What is drawn over a map while it is edited: its collision, and the places of a part. */
#ifndef EDITOR_ROLES_ROLE_OVERLAY_H
#define EDITOR_ROLES_ROLE_OVERLAY_H

#include "editor/roles/map_roles.h"
#include "editor/view/design_camera.h"
#include "view/overlay/debug_draw.h"

void role_overlay_draw_tint(const debug_draw *dd, const map_roles *roles);

/* The selected and the pointed part. The pointer is NULL unless it is over the level. */
void role_overlay_draw_parts(const debug_draw *dd, const map_roles *roles, const vec2 *pointer);

/* Moves the camera to the selected part's nearest place, unless one is in view. */
void role_overlay_show_selection(const map_roles *roles, design_camera *camera);

#endif
