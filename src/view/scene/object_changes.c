#include "view/scene/object_changes.h"

void object_changes_reset(object_change *changes, const cy_world *world, const cy_state *state)
{
    for (int32_t i = 0; i < world->entity_count; i++) {
        changes[i] = (object_change){.is_active = cy_entity_is_active(world, i, state)};
    }
}

void object_changes_tick(object_change *changes, const cy_world *world, const cy_state *state)
{
    for (int32_t i = 0; i < world->entity_count; i++) {
        const bool is_active = cy_entity_is_active(world, i, state);
        if (is_active != changes[i].is_active) {
            changes[i] = (object_change){is_active, cy_state_tick(state), 1};
        } else {
            changes[i].age = age_after_tick(changes[i].age);
        }
    }
}
