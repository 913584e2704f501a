#include "analysis/playtest/place.h"

#include "analysis/playtest/search/visited_set.h"

place_key place_of_respawn(const cy_state *state, place_kind kind)
{
    const cy_vec feet = state_status(state).checkpoint;
    return (place_key){
        kind, NO_FLOOR, {fixed_cell(feet.x), fixed_cell(feet.y - 1)}, state_lasting_unlocks(state)};
}

place_key place_of(const playtest_task *task, const cy_state *state)
{
    const outcome now = task_outcome(task, state);
    if (now == OUTCOME_DEAD) {
        return place_of_respawn(state, PLACE_RESPAWN);
    }
    const int32_t id = now == OUTCOME_ALIVE ? floor_under_body(task, state) : NO_FLOOR;
    if (id != NO_FLOOR && !floor_is_guarded(task, id, state)) {
        return (place_key){PLACE_FLOOR, id, .unlocked = state_lasting_unlocks(state)};
    }
    return (place_key){.kind = now == OUTCOME_ARRIVED ? PLACE_END : PLACE_NONE, .floor = NO_FLOOR};
}

uint64_t place_hash(place_key key)
{

    uint64_t hash = key_with(key_with(0, key.kind), key.floor);
    hash = key_with(key_with(hash, key.cell.column), key.cell.row);
    return key_with(hash, unlocks_as_number(key.unlocked));
}
