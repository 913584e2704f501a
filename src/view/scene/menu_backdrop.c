#include "view/scene/menu_backdrop.h"

#include <math.h>

#include "view/scene/player/player_sprite.h"
#include "view/scene/cells/terrain.h"

enum {
    SET_WIDTH = 40,
    SET_HEIGHT = 8,
    SET_TOP = 15 /* the canvas's row at which it starts */
};

static const char *const set_rows[SET_HEIGHT] = {"........................................", //
                                                 "########................................", //
                                                 "########................................", //
                                                 "######.............................12###", //
                                                 "#####...........................########", //
                                                 "#####L...........................#######", //
                                                 "######34......................../#######", //
                                                 "###########..................###########"};

static const vec2 seat = {7.8, 1};

void backdrop_draw(const easel *e)
{
    uint8_t cells[SET_HEIGHT][SET_WIDTH];
    for (int row = 0; row < SET_HEIGHT; row++) {
        for (int column = 0; column < SET_WIDTH; column++) {
            cy_cell cell = CY_CELL_EMPTY;
            level_cell_of_symbol(set_rows[row][column], &cell);
            cells[row][column] = (uint8_t)cell;
        }
    }
    const cy_world grid = {.width = SET_WIDTH, .height = SET_HEIGHT, .cells = (uint8_t *)cells};
    const land set = land_of(&grid);
    easel lowered = *e;
    lowered.view.corner.y -= SET_TOP;
    terrain_draw_decoration(&lowered, &set);
    terrain_draw(&lowered, &set);

    const uint32_t tick = (uint32_t)fmod(fabs(e->seconds) * CY_TICK_RATE, UINT32_MAX);
    const figure coyote = {pose_looped(ANIMATION_SIT, tick), seat, 1, {1, 1}, 0};
    figure_draw(&lowered, &coyote, e->art->figure, (SDL_Color){255, 255, 255, 255});
}
