/* The panel on the left while a map is edited: its layers, tiles and objects, with their roles. */
#ifndef EDITOR_ROLES_ROLE_LIST_H
#define EDITOR_ROLES_ROLE_LIST_H

#include "editor/roles/map_roles.h"
#include "ui/widgets.h"

enum {
    ROLE_LIST_WIDTH = 244 /* before scaling */
};

/* Starts zeroed. */
typedef struct role_list {
    SDL_Rect area; /* of the last pass */
    int scroll;    /* pixels */
} role_list;

void role_list_pass(role_list *list, widgets *w, map_roles *roles, SDL_Rect area);

/* The part whose row is under the pointer, or NO_PART. */
int32_t role_list_pointed(const role_list *list, const widgets *w, const map_roles *roles);

/* Over what the last pass drew. */
void role_list_draw_pictures(const role_list *list, const widgets *w, const map_roles *roles);

#endif
