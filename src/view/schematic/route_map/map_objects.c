#include "view/object_art.h"
#include "view/schematic/route_map/map_parts.h"

static vec2 middle_of(cy_vec corner, cy_vec size)
{
    return vec2_of((cy_vec){corner.x + size.x / 2, corner.y + size.y / 2});
}

/* Items and doors are all small boxes, so each is named. */
static void draw_object_name(const debug_draw *dd, const world_entity *entity, SDL_Color colour)
{
    const vec2 top = {middle_of(entity->position, entity->size).x, vec2_of(entity->position).y};
    const bool is_named =
        (entity->type->traits & OBJECT_ITEM) != 0 || object_art_of(entity->kind)->has_channel;
    if (is_named && debug_draw_sees(dd, top, 0)) {
        const object_label name = object_label_of(entity);
        text_style style = map_text_style(colour, ALIGN_CENTRE);
        style.shadow = true;
        draw_label(dd->list, debug_draw_tag_area(dd, top, name.text), style, name.text);
    }
}

/* Crossed out, since other objects are plain boxes too. */
static void draw_avoided(const debug_draw *dd, box area)
{
    debug_draw_box(dd, area, MAP_AVOIDED_COLOUR);
    debug_draw_line(dd, vec2_of((cy_vec){area.left, area.top}),
                    vec2_of((cy_vec){area.right, area.bottom}), MAP_AVOIDED_COLOUR);
    debug_draw_line(dd, vec2_of((cy_vec){area.left, area.bottom}),
                    vec2_of((cy_vec){area.right, area.top}), MAP_AVOIDED_COLOUR);
}

void map_objects_draw(const map_drawing *d, const debug_draw *dd)
{
    const cy_world *world = d->map->lvl->world;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const SDL_Color *colour = object_art_of(entity->kind)->map_colour;
        if (colour == NULL) {
            continue;
        }
        map_flush_if_filling(d, &dd->view->area);
        debug_draw_route(dd, entity, THEME_FAINT);
        debug_draw_box(dd, world_entity_box(world, i, 0), *colour);
        if (entity->velocity.x != 0 || entity->velocity.y != 0) {
            const vec2 from = middle_of(entity->position, entity->size);
            const vec2 arrow = vec2_of(vec_with_length(entity->velocity, 2 * CY_ONE));
            debug_draw_arrow(dd, from, (vec2){from.x + arrow.x, from.y + arrow.y}, *colour);
        }
        if (dd->view->scale >= MAP_LEGIBLE_CELL) {
            draw_object_name(dd, entity, *colour);
        }
    }
    for (size_t i = 0; i < d->map->avoided_count; i++) {
        draw_avoided(dd, d->map->avoided[i]);
    }
}
