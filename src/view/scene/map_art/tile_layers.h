/* Draws a level's own art, at a cost that depends on the view and not on the level's size. */
#ifndef VIEW_SCENE_MAP_ART_TILE_LAYERS_H
#define VIEW_SCENE_MAP_ART_TILE_LAYERS_H

#include "content/level/level.h"
#include "core/state.h"
#include "view/scene/map_art/texture_cache.h"
#include "view/scene/objects/platform.h"
#include "view/scene/cells/autotile.h"

/* What one frame is drawn from. The gallery must hold the level's art. */
typedef struct mural {
    const easel *easel;
    const gallery *gallery;
    const level *level;
    const cy_state *state;
    bool parallax;
} mural;

/* Fills the view with the map's colour. False if it has none that is opaque. */
bool mural_draw_sky(const mural *m);

/* The layers behind the player, then the game's own tiles for the cells that they do not show. */
void mural_draw_behind(const mural *m, const land *l, const effects *fx);

/* Draws the entities that have a picture of their own, and takes them out of the set. */
void mural_draw_bodies(const mural *m, entity_set *seen, moment when);

/* The layers in front of the player, then a shade over what is beside and below the level. */
void mural_draw_in_front(const mural *m);

#endif
