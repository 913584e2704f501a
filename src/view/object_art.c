#include "view/object_art.h"

#include "ui/theme.h"

static const SDL_Color solid_box = {255, 255, 255, 150};
static const SDL_Color zone_box = {190, 150, 255, 130};

static const object_art table[OBJECT_KIND_COUNT] = {
    [CY_ENTITY_PLATFORM] = {.draw = {platform_draw_track, platform_draw},
                            .overlay_colour = &solid_box,
                            .map_colour = &THEME_DIM},
    [CY_ENTITY_WIND] = {.draw[OBJECT_LAYER_SCENERY] = wind_draw,
                        .overlay_colour = &zone_box,
                        .map_colour = &THEME_VIOLET,
                        .allows_plants = true},
    [CY_ENTITY_BUMPER] = {.draw[OBJECT_LAYER_BODY] = bumper_draw,
                          .overlay_colour = &zone_box,
                          .map_colour = &THEME_VIOLET},
    [CY_ENTITY_TRIGGER] = {.draw[OBJECT_LAYER_SCENERY] = sign_draw, .overlay_colour = &zone_box},
};

const object_art *object_art_of(cy_entity_kind kind)
{
    return &table[kind];
}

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
