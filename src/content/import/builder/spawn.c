/* Where the player starts: the map's own spawn, freed from the ground, or else a safe floor. */
#include <math.h>

#include "content/import/builder/level_builder.h"
#include "content/import/import.h"

enum {
    USUAL_NUDGE = 2,    /* cells */
    FARTHEST_NUDGE = 8, /* cells */
    OBSTACLES = TRAIT_BLOCK | TRAIT_HAZARD
};

static const double half_width = 0.375; /* of the body in the presets, with these heights */
static const double body_height = 1.25;

void builder_offer_spawn(level_builder *builder, classification why, art_box area)
{
    if (builder->spawn_count++ == 0 || why.precedence < builder->spawn_classification.precedence) {
        builder->spawn_classification = why;
        builder->spawn_feet = (art_point){(area.left + area.right) / 2, area.bottom};
    }
}

static bool body_fits(const level_builder *builder, art_point feet)
{
    bool fits = feet.x >= half_width && feet.x <= builder->parts.width - half_width &&
                feet.y >= 0 && feet.y <= builder->parts.height;
    for (int32_t row = cell_at(feet.y - body_height); fits && row < feet.y; row++) {
        fits =
            (builder_traits_at(builder, cell_at(feet.x - half_width), row) & OBSTACLES) == 0 &&
            (builder_traits_at(builder, -cell_at(-feet.x - half_width) - 1, row) & OBSTACLES) == 0;
    }
    return fits;
}

/* The nearest place that the body fits, or the same place if there is none close by. */
static art_point nearest_free_place(const level_builder *builder, art_point feet)
{
    art_point best = feet;
    double least = body_fits(builder, feet) ? 0 : INFINITY;
    for (int32_t down = -FARTHEST_NUDGE; down <= FARTHEST_NUDGE; down++) {
        for (int32_t across = -FARTHEST_NUDGE; across <= FARTHEST_NUDGE + 1; across++) {
            const double x = across > FARTHEST_NUDGE ? feet.x : floor(feet.x) + across + 0.5;
            const art_point tried = {x, floor(feet.y) + down};
            const double distance = fabs(tried.x - feet.x) + fabs(tried.y - feet.y);
            if (distance < least && body_fits(builder, tried) &&
                builder_is_in_room(builder, cell_at(tried.x), cell_at(tried.y) - 1)) {
                least = distance;
                best = tried;
            }
        }
    }
    return best;
}

/* A spawn is often sunk a little in its floor, but one deep in the ground shows a wrong guess. */
static void warn_if_buried(const level_builder *builder, art_point freed)
{
    const art_point feet = builder->spawn_feet;
    const int32_t column = cell_at(feet.x);
    const int32_t row = cell_at(feet.y - 0.5);
    if ((builder_traits_at(builder, column, row) & TRAIT_BLOCK) != 0 &&
        fabs(freed.x - feet.x) + fabs(freed.y - feet.y) > USUAL_NUDGE) {
        json_warning(builder->map->imp->document, NULL,
                     "the spawn at column %d, row %d is deep in solid ground, so the player starts "
                     "at the nearest free place" IMPORT_ADVICE,
                     (int)column, (int)row);
    }
}

static bool take_sidecar_spawn(level_builder *builder)
{
    const sidecar *overrides = builder->map->overrides;
    builder->parts.spawn = overrides->spawn;
    builder->spawn_classification = (classification){
        .role = ROLE_SPAWN, .is_explicit = true, .source = "sidecar entry", .name = "spawn"};
    return (overrides->spawn.x <= builder->parts.width * CY_ONE &&
            overrides->spawn.y <= builder->parts.height * CY_ONE) ||
           json_error(overrides->document, overrides->spawn_source,
                      "the spawn lies outside the level, which is %d x %d",
                      (int)builder->parts.width, (int)builder->parts.height);
}

bool builder_place_spawn(level_builder *builder)
{
    json_document *document = builder->map->imp->document;
    if (builder->map->overrides->spawn_source != NULL) {
        return take_sidecar_spawn(builder);
    }
    if (builder->spawn_classification.role == ROLE_SPAWN) {
        const art_point feet = nearest_free_place(
            builder, (art_point){fmin(fmax(builder->spawn_feet.x, 0), builder->parts.width),
                                 fmin(fmax(builder->spawn_feet.y, 0), builder->parts.height)});
        warn_if_buried(builder, feet);
        builder->parts.spawn =
            (cy_vec){(cy_fixed)lround(feet.x * CY_ONE), (cy_fixed)lround(feet.y * CY_ONE)};
        return true;
    }
    builder->parts.spawn = level_feet_in_cell(0, 0);
    const bool found = builder_find_safe_floor(builder, &builder->parts.spawn);
    json_warning(document, NULL,
                 "no object is named player, hero, start or spawn, so the player starts %s; "
                 "add one, or press F3 in the game to place the spawn",
                 found ? "on the leftmost safe floor" : "at the top left: there is no safe floor");
    return true;
}
