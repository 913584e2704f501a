/* Finds and draws the objects in view. */
#ifndef VIEW_SCENE_OBJECTS_OBJECTS_H
#define VIEW_SCENE_OBJECTS_OBJECTS_H

#include "view/object_art.h"

typedef struct visible_objects {
    int32_t count;
    uint16_t items[WORLD_MAX_ENTITIES]; /* indexes into the world's entities, ascending */
} visible_objects;

/* The objects that come into the view at any point of their paths. */
void visible_objects_find(const cy_world *world, const viewport *view, visible_objects *found);

void objects_draw(const draw_context *ctx, const visible_objects *objects, object_layer layer);

#endif
