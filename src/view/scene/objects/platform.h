/* Draws platforms, wind, bumpers and signs, at a cost that ignores those out of view. */
#ifndef VIEW_SCENE_OBJECTS_PLATFORM_H
#define VIEW_SCENE_OBJECTS_PLATFORM_H

#include "view/scene/draw_context.h"
#include "view/scene/effects/effects.h"

/* A moment between two ticks of a run. */
typedef struct moment {
    uint32_t from, to;
    double alpha;
} moment;

typedef struct entity_set {
    int32_t count;
    uint16_t items[WORLD_MAX_ENTITIES]; /* ascending */
} entity_set;

/* Those that may be in view at some tick. */
void entities_in_view(const cy_world *world, const viewport *view, entity_set *found);

/* Where an entity's top-left corner is drawn. */
vec2 entity_place(const cy_world *world, int32_t entity, moment when);

SDL_Point entity_pixel_size(const world_entity *entity);

/* What the player passes in front of: wind, signs and the platforms' tracks. */
void entities_draw_scenery(const easel *e, const level *shown, const entity_set *seen);

/* What the player meets: platforms and bumpers. */
void entities_draw_bodies(const easel *e, const cy_world *world, const entity_set *seen,
                          moment when, const effects *fx);

#endif
