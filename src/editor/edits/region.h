/* A rectangle of a level with the objects inside it: what is selected, copied, moved or mirrored.
 */
#ifndef EDITOR_EDITS_REGION_H
#define EDITOR_EDITS_REGION_H

#include <SDL.h>

#include "content/level/editable_level.h"

/* Areas are in cells, and are cut to the grid. An entity belongs to one that holds its whole box.
 */
bool region_holds_entity(SDL_Rect area, const cy_entity *entity);

/* A level of the area's size, for the caller to free. Its spawn means nothing. */
editable_level region_copy(const editable_level *e, SDL_Rect area);

/* The same for one entity: the empty cells that its box touches, and it. */
editable_level region_copy_entity(const editable_level *e, int32_t index);

/* Adds a copy's entities, and its cells but for the empty ones, with its top left at a cell. */
void region_paste(editable_level *e, const editable_level *copy, SDL_Point corner);

/* Empties the cells and removes the entities. The spawn stays. */
void region_clear(editable_level *e, SDL_Rect area);

/*
 * These two take the spawn along if it is inside, and the entities keep their places in the file. A
 * move leaves empty cells, and lands as a paste does. A mirror swaps left and right.
 */
void region_move(editable_level *e, SDL_Rect area, SDL_Point offset);
void region_mirror(editable_level *e, SDL_Rect area);

/* One entity with its path. It is mirrored about the middle of its own box. */
void region_move_entity(editable_level *e, int32_t index, cy_vec offset);
void region_mirror_entity(editable_level *e, int32_t index);

#endif
