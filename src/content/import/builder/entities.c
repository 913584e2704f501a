/* Signs, platforms, wind, bumpers and triggers, with their settings from properties. */
#include <math.h>
#include <string.h>

#include "content/import/builder/level_builder.h"
#include "core/entities.h"

enum {
    DEFAULT_SPEED = 4, /* tiles/s, as in the native format */
    WORK_AN_ENTITY = 20000
};

/* Past the limits of every entity and within a cy_fixed, so that the core's check can name them. */
static cy_fixed to_fixed(double tiles)
{
    const double farthest = 2 * WORLD_MAX_SIDE - 1;
    return (cy_fixed)lround(fmin(fmax(tiles, -farthest), farthest) * CY_ONE);
}

static double setting(const draft *made, const label *settings, const char *name, double fallback)
{
    const property *found = label_find(settings, name);
    if (found != NULL && found->value != NULL && !property_number(found, &fallback)) {
        json_warning(made->map->in->document, NULL, "the property \"%.80s\" must be a number",
                     found->name);
    }
    return fallback;
}

static void set_platform(draft *made, cy_entity *platform, art_box area, const label *settings,
                         const foreign_object *object)
{
    importer *in = made->map->in;
    const art_point cell = made->map->cell_size;
    const art_point move = {setting(made, settings, "move_x", 0),
                            setting(made, settings, "move_y", 0)};
    const int32_t routed = object != NULL ? object->route_count : 0;
    cy_vec *path = importer_allocate(in, &in->scratch, routed + 1, sizeof *path);
    if (path == NULL) {
        return;
    }
    for (int32_t i = 0; i < routed; i++) {
        path[i] = (cy_vec){to_fixed(area.left + object->route[i].x / cell.x),
                           to_fixed(area.top + object->route[i].y / cell.y)};
    }
    path[routed] = (cy_vec){to_fixed(area.left + move.x), to_fixed(area.top + move.y)};
    platform->path = path;
    platform->path_count = routed > 0 ? routed : move.x != 0 || move.y != 0;
    const property *one_way = label_find(settings, "one_way");
    platform->one_way = one_way != NULL && property_is_true(one_way);

    /* Another game's speed is in units that nobody knows. */
    const bool has_units = object == NULL || object->verdict.exact;
    platform->speed =
        to_fixed(has_units ? setting(made, settings, "speed", DEFAULT_SPEED) : DEFAULT_SPEED);
    platform->wait = to_fixed(has_units ? setting(made, settings, "wait", 0) : 0);
}

static void check_settings(importer *in, role kind, const label *settings)
{
    static const char *const known[ROLE_COUNT][7] = {
        [ROLE_SIGN] = {"text"},
        [ROLE_PLATFORM] = {"path", "move_x", "move_y", "speed", "wait", "one_way"},
        [ROLE_WIND] = {"velocity_x", "velocity_y"}};
    label_check_spelling(in, settings, known[kind]);
}

static level_entity entity_of(draft *made, role kind, art_box area, const label *settings,
                              const foreign_object *object)
{
    const double least = fixed_to_double(ENTITY_MIN_SIZE);
    level_entity entity = {.definition = {.kind = CY_ENTITY_TRIGGER,
                                          .position = {to_fixed(area.left), to_fixed(area.top)},
                                          .size = {to_fixed(fmax(area.right - area.left, least)),
                                                   to_fixed(fmax(area.bottom - area.top, least))}}};
    if (kind == ROLE_SIGN) {
        const property *text = label_find(settings, "text");
        entity.text = text != NULL ? text->text : "";
        entity.text = object != NULL && object->text != NULL ? object->text : entity.text;
    } else if (kind == ROLE_PLATFORM) {
        entity.definition.kind = CY_ENTITY_PLATFORM;
        set_platform(made, &entity.definition, area, settings, object);
    } else if (kind == ROLE_WIND) {
        entity.definition.kind = CY_ENTITY_WIND;
        entity.definition.velocity = (cy_vec){to_fixed(setting(made, settings, "velocity_x", 0)),
                                              to_fixed(setting(made, settings, "velocity_y", 0))};
    } else if (kind == ROLE_BUMPER) {
        entity.definition.kind = CY_ENTITY_BUMPER;
    }
    return entity;
}

void draft_add_entity(draft *made, role kind, art_box area, const label *settings,
                      const foreign_object *object)
{
    importer *in = made->map->in;
    if (in->document->failed || !importer_spend(in, BUDGET_WORK, WORK_AN_ENTITY)) {
        return;
    }
    if (made->parts.entity_count == WORLD_MAX_ENTITIES) {
        json_error(in->document, NULL, "the map has more than the limit of %d entities",
                   WORLD_MAX_ENTITIES);
        return;
    }
    if (object != NULL && object->shape == SHAPE_POINT) {
        area = (art_box){area.left - 0.5, area.top - 1, area.left + 0.5, area.top};
    }
    if (object == NULL || object->verdict.exact) {
        check_settings(in, kind, settings);
    }
    const level_entity entity = entity_of(made, kind, area, settings, object);
    const char *problem = entity_check(&entity.definition, made->parts.width, made->parts.height);
    if (problem != NULL) {
        json_warning(in->document, NULL, "the %s at column %d, row %d is left out: %s",
                     role_names[kind], (int)fixed_cell(entity.definition.position.x),
                     (int)fixed_cell(entity.definition.position.y), problem);
        return;
    }
    /* The level copies each text, and one template can give the same to them all. */
    if (entity.text == NULL || importer_spend(in, BUDGET_WORK, (int64_t)strlen(entity.text))) {
        made->entity_objects[made->parts.entity_count] = object;
        made->entities[made->parts.entity_count++] = entity;
    }
}
