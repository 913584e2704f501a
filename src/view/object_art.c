#include "view/object_art.h"

#include "ui/theme.h"
#include "view/scene/objects/object_sprites.h"

#define SOLID_BOX                                                                                  \
    {                                                                                              \
        255, 255, 255, 150                                                                         \
    }
#define ZONE_BOX                                                                                   \
    {                                                                                              \
        190, 150, 255, 130                                                                         \
    }

static const object_art table[OBJECT_KIND_COUNT] = {
    [CY_ENTITY_PLATFORM] = {.draw = {platform_draw_track, platform_draw},
                            .overlay_colour = SOLID_BOX,
                            .map_colour = &THEME_DIM},
    [CY_ENTITY_WIND] = {.draw[OBJECT_LAYER_SCENERY] = wind_draw,
                        .overlay_colour = ZONE_BOX,
                        .map_colour = &THEME_VIOLET,
                        .allows_plants = true},
    [CY_ENTITY_BUMPER] = {.draw[OBJECT_LAYER_BODY] = bumper_draw,
                          .overlay_colour = ZONE_BOX,
                          .map_colour = &THEME_VIOLET},
    [CY_ENTITY_TRIGGER] = {.draw[OBJECT_LAYER_SCENERY] = sign_draw, .overlay_colour = ZONE_BOX},
};

const object_art *object_art_of(cy_entity_kind kind)
{
    return &table[kind];
}
