#include "view/object_art.h"

#include "ui/theme.h"
#include "view/scene/objects/object_sprites.h"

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
