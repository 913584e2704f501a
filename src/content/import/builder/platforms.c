/* Tiles that are called platforms: ledges where they are thin, and solid where they are stacked. */
#include "content/import/builder/level_builder.h"
#include "content/import/classify/classify.h"

static bool is_unused_platform_layer(const imported_map *map, const map_layer *layer)
{
    const hint_set hints = metadata_hints(&layer->meta);
    bool is_unused = layer->kind == LAYER_TILES && !layer->is_derived &&
                     (hints & (HINT(PLATFORM) | HINT(OTHER_ACTOR))) == HINT(PLATFORM) &&
                     (layer->meta.denied & (HINT(SOLID) | HINT(ONE_WAY))) == 0 &&
                     map->rule != RULE_EXPLICIT && layer_allows_guesses(map, layer) &&
                     !layer_is_scenery(layer) && !layer_is_nearly_full(layer, layer->tile_count);
    for (int32_t i = 0; i < layer->element_count && is_unused; i++) {
        const map_element *element = &layer->elements[i];
        is_unused = (element->given->role == ROLE_NONE || element->given->role == ROLE_IGNORE) &&
                    (element->own->denied & HINT(SOLID)) == 0;
    }
    return is_unused;
}

bool builder_adopt_platform_layer(const level_builder *builder, const map_layer *layer)
{
    if (!is_unused_platform_layer(builder->map, layer)) {
        return false;
    }
    const layer_coverage coverage = builder_layer_coverage(builder, layer);
    if (coverage.open <= 9 * coverage.ground) {
        return false;
    }
    for (int32_t i = 0; i < layer->element_count; i++) {
        classification *given = layer->elements[i].given;
        if (given->role == ROLE_NONE) {
            *given = (classification){.role = CY_CELL_ONE_WAY,
                                      .source = "layer",
                                      .name = layer->meta.name,
                                      .is_solid_if_thick = true};
        }
    }
    return true;
}

void builder_mark_platform(level_builder *builder, cell_box area)
{
    const int32_t width = builder->parts.width;
    if (builder->is_solid_if_thick == NULL) {
        builder->is_solid_if_thick = importer_allocate(
            builder->map->imp, (int64_t)width * builder->parts.height, sizeof(bool));
    }
    for (int32_t row = area.top; row < area.bottom && builder->is_solid_if_thick != NULL; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            builder->is_solid_if_thick[row * width + column] = true;
        }
    }
}

void builder_fill_thick_platforms(level_builder *builder)
{
    const int32_t width = builder->parts.width;
    for (int32_t column = 0; column < width && builder->is_solid_if_thick != NULL; column++) {
        int32_t thickness = 0;
        for (int32_t row = 0; row < builder->parts.height; row++) {
            const int32_t i = row * width + column;
            const bool is_platform =
                builder->is_solid_if_thick[i] && builder->cells[i] == CY_CELL_ONE_WAY;
            thickness = is_platform ? thickness + 1 : 0;
            for (int32_t up = 0; thickness > THICKEST_LEDGE && up <= THICKEST_LEDGE; up++) {
                builder->cells[i - up * width] = CY_CELL_SOLID;
            }
        }
    }
}
