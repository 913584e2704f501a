#include "view/scene/menu_backdrop.h"

#include <math.h>

#include "view/scene/cells/cells.h"
#include "view/scene/cells/decoration.h"
#include "view/scene/player/player_sprite.h"

enum {
    COLUMNS = 40,
    ROWS = 8,
    TOP_MARGIN = 15 /* tiles from the top of the canvas */
};

static const char *const cliffs[ROWS] = {"........................................", //
                                         "########................................", //
                                         "########................................", //
                                         "######.............................12###", //
                                         "#####...........................########", //
                                         "#####L...........................#######", //
                                         "######34......................../#######", //
                                         "###########..................###########"};

static const vec2 coyote_feet = {7.8, 1};

void menu_backdrop_draw(const draw_context *ctx)
{
    uint8_t cells[ROWS][COLUMNS];
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            cy_cell cell = CY_CELL_EMPTY;
            cell_from_symbol(cliffs[row][column], &cell);
            cells[row][column] = (uint8_t)cell;
        }
    }
    const cy_world world = {.width = COLUMNS, .height = ROWS, .cells = (uint8_t *)cells};

    draw_context lowered = *ctx;
    lowered.view.corner.y -= TOP_MARGIN;
    lowered.grid = autotile_grid_of(&world);
    decoration_draw(&lowered);
    cells_draw(&lowered, CELL_LAYER_TERRAIN);

    const uint32_t tick = (uint32_t)fmod(fabs(ctx->seconds) * CY_TICK_RATE, UINT32_MAX);
    const player_sprite coyote = {pose_looped(ANIMATION_SIT, tick), coyote_feet, 1, {1, 1}, 0};
    player_sprite_draw(&lowered, &coyote, ctx->sheets->player, (SDL_Color){255, 255, 255, 255});
}
