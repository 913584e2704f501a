/*
 * What the editor works on in place of the cells, when the level is a Tiled or LDtk map: the map's
 * parts, the selected one, and the sidecar in which their roles are chosen.
 */
#ifndef EDITOR_ROLES_MAP_ROLES_H
#define EDITOR_ROLES_MAP_ROLES_H

#include "editor/roles/role_rows.h"
#include "editor/roles/sidecar_file.h"

/* What the next click on the level does. */
typedef enum map_click {
    CLICK_SELECTS,
    CLICK_PLACES_SPAWN,
    CLICK_PLACES_GOAL
} map_click;

typedef struct map_roles {
    const tool_context *with;
    sidecar_file file;
    map_parts parts;
    role_rows rows;
    bool is_listed;
    uint32_t listed_revision;            /* of the session's level */
    char problem[DIAGNOSTIC_CAUSE_SIZE]; /* why the parts could not be listed, or empty */

    int32_t selected;       /* a part, or NO_PART */
    int32_t pointed;        /* likewise, in the list or in the level */
    bool must_scroll;       /* to the selected part's row */
    bool must_show_place;   /* of the selected part, in the level */
    SDL_Point clicked_cell; /* at the last click that selected */
    map_click click;
    bool shows_tint, shows_shapes;
} map_roles;

void map_roles_init(map_roles *roles, const tool_context *with);

/* Leaves it ready for another map. */
void map_roles_reset(map_roles *roles);

/* Lists the parts again if the session's level has changed. Indexes of parts last until then. */
void map_roles_follow(map_roles *roles);

/* The part may be NO_PART. */
void map_roles_select(map_roles *roles, int32_t part);

/* Selects what is at a place, or the next thing there if the last click was there too. */
void map_roles_select_at(map_roles *roles, vec2 at);

/* Selects the next part that is shown in the list, or with -1 the previous one. */
void map_roles_step(map_roles *roles, int step);

/* NULL if there is none. */
static inline const map_part *map_roles_selection(const map_roles *roles)
{
    return roles->selected != NO_PART ? &roles->parts.list[roles->selected] : NULL;
}

#endif
