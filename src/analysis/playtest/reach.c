#include "analysis/playtest/reach.h"

bool reach_list_unreached(const level_search *s, playtest_result *result)
{
    result->unreached_coins.cells = calloc(s->item_count + 1, sizeof(grid_cell));
    result->unreached_checkpoints.cells = calloc(s->item_count + 1, sizeof(grid_cell));
    if (result->unreached_coins.cells == NULL || result->unreached_checkpoints.cells == NULL) {
        return false;
    }
    for (size_t i = 0; i < s->item_count; i++) {
        const grid_cell item = s->items[i];
        const bool is_coin = world_cell(s->world, item.column, item.row) == CY_CELL_COIN;
        cell_list *list = is_coin ? &result->unreached_coins : &result->unreached_checkpoints;
        result->coin_count += is_coin;
        result->checkpoint_count += !is_coin;
        if (!level_search_has_touched(s, item)) {
            list->cells[list->count++] = item;
        }
    }
    return true;
}

void reach_mark_cells(const level_search *s, const level_graph *g, uint8_t *marks)
{
    for (size_t i = 0; i < world_cell_count(s->world); i++) {
        marks[i] |= s->marks[i];
    }
    for (size_t i = 0; i < g->place_count; i++) {
        if (place_is_ground(g->task, g->places[i].key)) {
            floor_mark(g->task, g->places[i].key.floor, REACH_STOOD, marks);
        }
    }
}
