#include "view/scene/objects/objects.h"

void visible_objects_find(const cy_world *world, const viewport *view, visible_objects *found)
{
    const cell_range cells = viewport_cells(view, 1);
    found->count = 0;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const box range = world->entities[i].range;
        if (fixed_cell(range.right) >= cells.left && fixed_cell(range.left) < cells.right &&
            fixed_cell(range.bottom) >= cells.top && fixed_cell(range.top) < cells.bottom) {
            found->items[found->count++] = (uint16_t)i;
        }
    }
}

void objects_draw(const draw_context *ctx, const visible_objects *objects, object_layer layer)
{
    for (int32_t i = 0; i < objects->count; i++) {
        const int32_t index = objects->items[i];
        const object_art *art = object_art_of(ctx->lvl->world->entities[index].kind);
        if (art->draw[layer] != NULL) {
            art->draw[layer](ctx, index);
        }
    }
}
