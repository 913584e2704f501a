/* Draws the cells that change in a run: coins, flags, springs and crumbling blocks. */
#ifndef VIEW_SCENE_CELLS_ITEMS_H
#define VIEW_SCENE_CELLS_ITEMS_H

#include "view/scene/draw_context.h"
#include "view/scene/effects/effects.h"

/* Checkpoints and goals, which are taller than their cells and so go behind the terrain. */
void items_draw_flags(const easel *e, const cy_world *world, const cy_state *state);

void items_draw(const easel *e, const cy_world *world, const cy_state *state, const effects *fx);

/* Whatever one cell holds, a flag too. */
void items_draw_cell(const easel *e, const cy_world *world, const cy_state *state,
                     const effects *fx, int32_t column, int32_t row);

#endif
