#include "analysis/lint/checks.h"

/* For each kind of entity, a bit for each channel that one of them is on. */
typedef struct channel_use {
    uint32_t of_kind[OBJECT_KIND_COUNT];
} channel_use;

/* A breakable block is not counted, since the player can clear the way. */
static bool is_in_platforms_way(cy_cell cell)
{
    return (cell_type_of(cell)->traits & (TRAIT_BLOCK | TRAIT_BREAKABLE)) == TRAIT_BLOCK;
}

static void check_path(linter *lint, const cy_entity *entity, const cJSON *object)
{
    const char *name = object_type_of(entity->kind)->name;
    if (entity->path_count > 0 && entity->speed == 0) {
        json_warning(lint->document, object, "the %s has a path, but its speed is 0", name);
        return;
    }
    const bool is_solid = (object_type_of(entity->kind)->traits & OBJECT_SOLID) != 0;
    cy_vec from = entity->position;
    for (int32_t i = 0; is_solid && i < entity->path_count; i++) {
        grid_cell wall;
        if (linter_find_cell_on_segment(lint, from, entity->path[i], entity->size,
                                        is_in_platforms_way, &wall)) {
            json_warning(lint->document, cJSON_GetArrayItem(json_member(object, "path"), i),
                         "the %s's path goes through the wall at column %d, row %d", name,
                         (int)wall.column, (int)wall.row);
            return;
        }
        from = entity->path[i];
    }
}

static void check_channel(const linter *lint, int32_t index, const channel_use *use)
{
    const cy_entity *entity = &lint->lvl->entities[index].definition;
    const uint32_t bit = 1U << entity->channel;
    const bool has_switch = (use->of_kind[CY_ENTITY_SWITCH] & bit) != 0;
    const char *problem = NULL;
    if (entity->kind != CY_ENTITY_DOOR) {
        problem = (use->of_kind[CY_ENTITY_DOOR] & bit) == 0 ? "does nothing: no door" : NULL;
    } else if (entity->open) {
        problem = !has_switch ? "never closes: no switch" : NULL;
    } else if (!has_switch && (use->of_kind[CY_ENTITY_KEY] & bit) == 0) {
        problem = "never opens: no key or switch";
    }
    if (problem != NULL) {
        linter_warn_at_entity(lint, index, "channel", "%s is on its channel, %s (%d)", problem,
                              channel_name(entity->channel), (int)entity->channel);
    }
}

static void check_pickup(const linter *lint, int32_t index)
{
    const cy_ability ability = lint->lvl->entities[index].definition.grants;
    const tuning_key key = tuning_key_of_ability(ability);
    if (lint->tuning->value[key] == 0) {
        linter_warn_at_entity(lint, index, "grants", "grants %s, but %s is 0 in this tuning",
                              ability_name(ability), tuning_describe(key)->key);
    }
}

void lint_check_entities(linter *lint)
{
    const level_entity *entities = lint->lvl->entities;
    channel_use use = {{0}};
    for (int32_t i = 0; i < lint->world->entity_count; i++) {
        use.of_kind[entities[i].definition.kind] |= 1U << entities[i].definition.channel;
    }
    for (int32_t i = 0; i < lint->world->entity_count; i++) {
        const cy_entity *entity = &entities[i].definition;
        const cJSON *object = linter_entity_source(lint, i);
        if (!linter_entity_is_in_level(lint, i)) {
            json_warning(lint->document, object, "an entity lies outside the level, at [%s, %s]",
                         number_of_fixed(entity->position.x).text,
                         number_of_fixed(entity->position.y).text);
        }
        if ((object_type_of(entity->kind)->traits & OBJECT_HAS_PATH) != 0) {
            check_path(lint, entity, object);
        } else if (entity->kind == CY_ENTITY_PICKUP) {
            check_pickup(lint, i);
        } else if (entity->kind == CY_ENTITY_KEY || entity->kind == CY_ENTITY_SWITCH ||
                   entity->kind == CY_ENTITY_DOOR) {
            check_channel(lint, i, &use);
        }
    }
}
