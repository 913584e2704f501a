#include "view/scene/objects/objects.h"

enum {
    QUERY_SPACING = 14 /* tiles; the areas that world_entities_near covers then overlap */
};

static bool overlaps(box range, cell_range cells)
{
    return fixed_cell(range.right) >= cells.left && fixed_cell(range.left) < cells.right &&
           fixed_cell(range.bottom) >= cells.top && fixed_cell(range.top) < cells.bottom;
}

/* Keeps the set ascending, which fixes the order of drawing however the view moves. */
static void insert(visible_objects *set, uint16_t entity)
{
    int32_t at = set->count;
    while (at > 0 && set->items[at - 1] > entity) {
        at--;
    }
    if (at == 0 || set->items[at - 1] != entity) {
        SDL_memmove(&set->items[at + 1], &set->items[at],
                    (size_t)(set->count - at) * sizeof entity);
        set->items[at] = entity;
        set->count++;
    }
}

static void add_near(const cy_world *world, cell_range cells, cy_vec at, visible_objects *found)
{
    const entity_list near = world_entities_near(world, at);
    for (int32_t i = 0; i < near.count; i++) {
        if (overlaps(world->entities[near.items[i]].range, cells)) {
            insert(found, near.items[i]);
        }
    }
}

void visible_objects_find(const cy_world *world, const viewport *view, visible_objects *found)
{
    const cell_range cells = viewport_cells(view, 1);
    const int64_t area = (int64_t)(cells.right - cells.left) * (cells.bottom - cells.top);
    found->count = 0;
    /* In a large view, testing every object is cheaper than asking the index. */
    if (area / QUERY_SPACING / QUERY_SPACING >= world->entity_count) {
        for (int32_t i = 0; i < world->entity_count; i++) {
            if (overlaps(world->entities[i].range, cells)) {
                insert(found, (uint16_t)i);
            }
        }
        return;
    }
    for (int32_t y = cells.top; y < cells.bottom; y += QUERY_SPACING) {
        for (int32_t x = cells.left; x < cells.right; x += QUERY_SPACING) {
            const cy_vec at = {int_clamp(x + QUERY_SPACING / 2, 0, world->width) * CY_ONE,
                               int_clamp(y + QUERY_SPACING / 2, 0, world->height) * CY_ONE};
            add_near(world, cells, at, found);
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
