#include "view/object_art.h"

#include "ui/theme.h"

static const SDL_Color solid_box = {255, 255, 255, 150};
static const SDL_Color zone_box = {190, 150, 255, 130};
static const SDL_Color enemy_box = {255, 130, 210, 200};
static const SDL_Color item_box = {255, 224, 102, 130};

#define ENEMY .overlay_colour = &enemy_box, .map_colour = &THEME_PINK
#define ITEM .overlay_colour = &item_box, .map_colour = &THEME_YELLOW
#define CREATURE .draw[OBJECT_LAYER_BODY] = enemy_draw, .pose = enemy_pose, .overhang = 0.5
#define COLLECTIBLE .pose = collectible_pose, .overhang = 0.5

static const object_art table[OBJECT_KIND_COUNT] = {
    [CY_ENTITY_PLATFORM] = {.draw = {platform_draw_track, NULL, platform_draw},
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
    [CY_ENTITY_WALKER] = {ENEMY, CREATURE},
    [CY_ENTITY_FLYER] = {ENEMY, CREATURE},
    [CY_ENTITY_SAW] = {ENEMY, .draw = {saw_draw_track, NULL, saw_draw}},
    [CY_ENTITY_KEY] = {ITEM, COLLECTIBLE, .draw[OBJECT_LAYER_BODY] = key_draw, .has_channel = true},
    [CY_ENTITY_SWITCH] = {ITEM, .draw = {NULL, switch_draw_timer, switch_draw}, .pose = switch_pose,
                          .overhang = 0.5, .has_channel = true},
    [CY_ENTITY_DOOR] = {.draw = {NULL, door_draw_outline, door_draw},
                        .pose = door_pose,
                        .overlay_colour = &solid_box,
                        .map_colour = &THEME_DIM,
                        .has_channel = true},
    [CY_ENTITY_REFILL] = {ITEM, COLLECTIBLE, .draw = {NULL, refill_draw_outline, refill_draw}},
    [CY_ENTITY_PICKUP] = {ITEM, COLLECTIBLE, .draw[OBJECT_LAYER_BODY] = pickup_draw},
    [CY_ENTITY_ROOM] = {.overlay_colour = &THEME_BLUE,
                        .map_colour = &THEME_BLUE,
                        .allows_plants = true},
};

const object_art *object_art_of(cy_entity_kind kind)
{
    return &table[kind];
}

object_label object_label_of(const world_entity *entity)
{
    const char *detail = NULL;
    if (table[entity->kind].has_channel) {
        detail = channel_name(entity->definition.channel);
    } else if (entity->kind == CY_ENTITY_PICKUP) {
        detail = ability_name(entity->definition.grants);
    }
    object_label label;
    SDL_snprintf(label.text, sizeof label.text, "%s%s%s", detail != NULL ? detail : "",
                 detail != NULL ? " " : "", entity->type->name);
    return label;
}

void visible_objects_find(const cy_world *world, const viewport *view, visible_objects *found)
{
    const cell_range cells = viewport_cells(view, 1);
    found->count = 0;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const box range = entity->range;
        const int32_t margin = fixed_cell(
            (cy_fixed)(table[entity->kind].overhang * int_max(entity->size.x, entity->size.y)));
        if (fixed_cell(range.right) + margin >= cells.left &&
            fixed_cell(range.left) - margin < cells.right &&
            fixed_cell(range.bottom) + margin >= cells.top &&
            fixed_cell(range.top) - margin < cells.bottom) {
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
