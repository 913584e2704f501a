#include <coyote.h>

#include <memory>

template <typename T> using owned = std::unique_ptr<T, void (*)(T *)>;

bool character_jumps()
{
    const uint8_t cells[] = {CY_CELL_EMPTY, CY_CELL_SOLID};
    cy_world_def def{};
    def.width = 1;
    def.height = 2;
    def.cells = cells;
    def.spawn = {CY_ONE / 2, CY_ONE};

    const owned<cy_world> world(cy_world_create(&def, nullptr), cy_world_destroy);
    const owned<cy_tuning> tuning(cy_tuning_create("default"), cy_tuning_destroy);
    const owned<cy_state> state(cy_state_create(world.get(), tuning.get()), cy_state_destroy);
    cy_step(world.get(), tuning.get(), state.get(), {0, 0, CY_BUTTON_JUMP}, nullptr);
    return cy_state_body(state.get()).velocity.y < 0;
}
