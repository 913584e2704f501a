#include "editor/editing/palette_items.h"

#include <string.h>

#include "base/translate.h"
#include "editor/editing/display_name.h"

enum {
    SIGN_INDEX = PALETTE_CELL_COUNT,
    FIRST_OBJECT_INDEX = SIGN_INDEX + 1
};

/* Where a file's defaults would give an object that does nothing, or is too small to use. */
static cy_entity new_entity(cy_entity_kind kind)
{
    cy_entity entity = entity_default(kind);
    if (kind == CY_ENTITY_PLATFORM) {
        entity.size.x = 3 * CY_ONE;
    } else if (kind == CY_ENTITY_WIND) {
        entity.size = (cy_vec){3 * CY_ONE, 3 * CY_ONE};
        entity.velocity.y = -12 * CY_ONE;
    } else if (kind == CY_ENTITY_ROOM) {
        entity.size = (cy_vec){40 * CY_ONE, 22 * CY_ONE};
    }
    return entity;
}

palette_item palette_item_at(int32_t index)
{
    if (index >= FIRST_OBJECT_INDEX) {
        const cy_entity_kind kind = (cy_entity_kind)(index - FIRST_OBJECT_INDEX);
        return (palette_item){ITEM_OBJECT, .object = {new_entity(kind), NULL},
                              .name = object_type_of(kind)->name,
                              .help = display_help(object_type_of(kind)->help)};
    }
    if (index == SIGN_INDEX) {
        return (palette_item){ITEM_OBJECT, .object = {entity_default(CY_ENTITY_TRIGGER), "Hello"},
                              .name = SIGN_TYPE,
                              .help = tr("Shows its text nearby. {jump} and the like name a key.")};
    }
    cy_cell cell = CY_CELL_EMPTY;
    if (!cell_from_symbol(level_list_symbols().text[1 + index], &cell)) {
        return (palette_item){ITEM_SPAWN, .name = "spawn"};
    }
    return (palette_item){ITEM_CELL, cell, .name = cell_type_of(cell)->name};
}

/* The list begins with the empty cell, for which this gives -1. */
int32_t palette_index_of_symbol(char symbol)
{
    const level_symbols symbols = level_list_symbols();
    return (int32_t)(strchr(symbols.text, symbol) - symbols.text) - 1;
}

int32_t palette_index_of_entity(const level_entity *entity)
{
    return entity->text != NULL ? SIGN_INDEX
                                : FIRST_OBJECT_INDEX + (int32_t)entity->definition.kind;
}
