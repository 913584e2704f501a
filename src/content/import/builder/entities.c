/* Signs, platforms, wind, bumpers and triggers, with their settings from properties. */
#include <math.h>
#include <string.h>

#include "content/import/builder/level_builder.h"
#include "core/entities.h"

enum {
    DEFAULT_SPEED = 4, /* tiles/s, as in the native format */
    WORK_PER_ENTITY = 20000
};

/* Past the limits of every entity and within a cy_fixed, so that the core's check can name them. */
static cy_fixed to_fixed(double tiles)
{
    const double farthest = 2 * WORLD_MAX_SIDE - 1;
    return (cy_fixed)lround(fmin(fmax(tiles, -farthest), farthest) * CY_ONE);
}

static double setting(const level_builder *builder, const metadata *settings, const char *name,
                      double fallback)
{
    const property *found = metadata_find_property(settings, name);
    if (found != NULL && found->value != NULL && !property_number(found, &fallback)) {
        json_warning(builder->map->imp->document, NULL, "the property \"%.80s\" must be a number",
                     found->name);
    }
    return fallback;
}

static void set_platform(level_builder *builder, cy_entity *platform, art_box area,
                         const metadata *settings, const map_object *object)
{
    importer *imp = builder->map->imp;
    const art_point cell = builder->map->cell_size;
    const art_point move = {setting(builder, settings, "move_x", 0),
                            setting(builder, settings, "move_y", 0)};
    const int32_t waypoint_count = object != NULL ? object->waypoint_count : 0;
    cy_vec *path = importer_allocate(imp, &imp->scratch, waypoint_count + 1, sizeof *path);
    if (path == NULL) {
        return;
    }
    for (int32_t i = 0; i < waypoint_count; i++) {
        path[i] = (cy_vec){to_fixed(area.left + object->waypoints[i].x / cell.x),
                           to_fixed(area.top + object->waypoints[i].y / cell.y)};
    }
    path[waypoint_count] = (cy_vec){to_fixed(area.left + move.x), to_fixed(area.top + move.y)};
    platform->path = path;
    platform->path_count = waypoint_count > 0 ? waypoint_count : move.x != 0 || move.y != 0;
    const property *one_way = metadata_find_property(settings, "one_way");
    platform->one_way = one_way != NULL && property_is_true(one_way);

    /* Another game's speed is in units that nobody knows. */
    const bool has_units = object == NULL || object->classification.is_explicit;
    platform->speed =
        to_fixed(has_units ? setting(builder, settings, "speed", DEFAULT_SPEED) : DEFAULT_SPEED);
    platform->wait = to_fixed(has_units ? setting(builder, settings, "wait", 0) : 0);
}

static void check_settings(importer *imp, role kind, const metadata *settings)
{
    static const char *const known[ROLE_COUNT][7] = {
        [ROLE_SIGN] = {"text"},
        [ROLE_PLATFORM] = {"path", "move_x", "move_y", "speed", "wait", "one_way"},
        [ROLE_WIND] = {"velocity_x", "velocity_y"}};
    metadata_check_spelling(imp, settings, known[kind]);
}

static level_entity entity_of(level_builder *builder, role kind, art_box area,
                              const metadata *settings, const map_object *object)
{
    const double least = fixed_to_double(ENTITY_MIN_SIZE);
    level_entity entity = {.definition = {.kind = CY_ENTITY_TRIGGER,
                                          .position = {to_fixed(area.left), to_fixed(area.top)},
                                          .size = {to_fixed(fmax(area.right - area.left, least)),
                                                   to_fixed(fmax(area.bottom - area.top, least))}}};
    if (kind == ROLE_SIGN) {
        const property *text = metadata_find_property(settings, "text");
        entity.text = text != NULL ? text->text : "";
        entity.text = object != NULL && object->text != NULL ? object->text : entity.text;
    } else if (kind == ROLE_PLATFORM) {
        entity.definition.kind = CY_ENTITY_PLATFORM;
        set_platform(builder, &entity.definition, area, settings, object);
    } else if (kind == ROLE_WIND) {
        entity.definition.kind = CY_ENTITY_WIND;
        entity.definition.velocity =
            (cy_vec){to_fixed(setting(builder, settings, "velocity_x", 0)),
                     to_fixed(setting(builder, settings, "velocity_y", 0))};
    } else if (kind == ROLE_BUMPER) {
        entity.definition.kind = CY_ENTITY_BUMPER;
    }
    return entity;
}

void builder_add_entity(level_builder *builder, role kind, art_box area, const metadata *settings,
                        const map_object *object)
{
    importer *imp = builder->map->imp;
    if (imp->document->failed || !importer_spend(imp, BUDGET_WORK, WORK_PER_ENTITY)) {
        return;
    }
    if (builder->parts.entity_count == WORLD_MAX_ENTITIES) {
        json_error(imp->document, NULL, "the map has more than the limit of %d entities",
                   WORLD_MAX_ENTITIES);
        return;
    }
    if (object != NULL && object->shape == SHAPE_POINT) {
        area = (art_box){area.left - 0.5, area.top - 1, area.left + 0.5, area.top};
    }
    if (object == NULL || object->classification.is_explicit) {
        check_settings(imp, kind, settings);
    }
    const level_entity entity = entity_of(builder, kind, area, settings, object);
    const char *problem =
        entity_check(&entity.definition, builder->parts.width, builder->parts.height);
    if (problem != NULL) {
        json_warning(imp->document, NULL, "the %s at column %d, row %d is left out: %s",
                     role_names[kind], (int)fixed_cell(entity.definition.position.x),
                     (int)fixed_cell(entity.definition.position.y), problem);
        return;
    }
    /* The level copies each text, and one template can give the same to them all. */
    if (entity.text == NULL || importer_spend(imp, BUDGET_WORK, (int64_t)strlen(entity.text))) {
        builder->entity_objects[builder->parts.entity_count] = object;
        builder->entities[builder->parts.entity_count++] = entity;
    }
}
