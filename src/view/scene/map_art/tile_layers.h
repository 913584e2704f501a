/* Draws an imported map's own art, at a cost that depends on the view and not on the map's size. */
#ifndef VIEW_SCENE_MAP_ART_TILE_LAYERS_H
#define VIEW_SCENE_MAP_ART_TILE_LAYERS_H

#include "view/object_art.h"

/* Draws the layers behind the player, then the game's tiles for the cells that they do not show. */
void tile_layers_draw_behind(const draw_context *ctx);

/* Draws the objects that have a picture in the map, and removes them from the list. */
void tile_layers_draw_objects(const draw_context *ctx, visible_objects *objects);

/* Draws the layers in front of the player, then darkens what is beside and below the level. */
void tile_layers_draw_in_front(const draw_context *ctx);

/* Fills the view with the map's background colour. False if it has none that is opaque. */
bool tile_layers_draw_sky(const draw_context *ctx);

#endif
