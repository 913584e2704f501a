#include "view/schematic/minimap.h"

#include "ui/menu_style.h"

enum {
    MAX_CELL_PIXELS = 6,
    MARKER = 3 /* at the spawn */
};

typedef enum patch {
    PATCH_NONE,
    PATCH_GROUND,
    PATCH_SURFACE,
    PATCH_HAZARD,
    PATCH_COIN,
    PATCH_MARK,
    PATCH_COUNT
} patch;

/* The map has this many pixels to that many cells, on both axes. */
typedef struct map_layout {
    SDL_Rect area;
    int pixels, cells;
} map_layout;

static bool is_ground(const cy_world *world, int32_t column, int32_t row)
{
    const uint32_t traits = world_traits_at(world, column, row);
    return (traits & (TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY)) != 0;
}

static patch patch_at(const cy_world *world, int32_t column, int32_t row, int32_t row_above)
{
    const cy_cell cell = world_cell(world, column, row);
    if (is_ground(world, column, row)) {
        return row_above < 0 || is_ground(world, column, row_above) ? PATCH_GROUND : PATCH_SURFACE;
    }
    if ((cell_shape_of(cell)->traits & TRAIT_HAZARD) != 0) {
        return PATCH_HAZARD;
    }
    if (cell == CY_CELL_COIN) {
        return PATCH_COIN;
    }
    return cell == CY_CELL_EMPTY ? PATCH_NONE : PATCH_MARK;
}

static void draw_row(draw_list *list, const level *lvl, const map_layout *map, int y)
{
    static const SDL_Color grounds[THEME_COUNT][2] = {
        [THEME_DESERT] = {{140, 78, 66, 255}, {240, 184, 112, 255}},
        [THEME_CAVE] = {{76, 66, 116, 255}, {122, 190, 184, 255}},
        [THEME_SNOW] = {{84, 104, 150, 255}, {232, 242, 255, 255}},
    };
    const SDL_Color colours[PATCH_COUNT] = {
        [PATCH_GROUND] = grounds[lvl->theme][0],
        [PATCH_SURFACE] = grounds[lvl->theme][1],
        [PATCH_HAZARD] = {240, 84, 96, 255},
        [PATCH_COIN] = LOOK_GOLD,
        [PATCH_MARK] = LOOK_GOOD,
    };
    const int32_t row = y * map->cells / map->pixels;
    const int32_t row_above = row - int_max(map->cells / map->pixels, 1);
    int start = 0;
    patch current = PATCH_NONE;
    for (int x = 0; x <= map->area.w; x++) {
        const int32_t column = x < map->area.w ? x * map->cells / map->pixels : -1;
        const patch next = patch_at(lvl->world, column, row, row_above);
        if (next != current) {
            draw_fill(list, (SDL_Rect){map->area.x + start, map->area.y + y, x - start, 1},
                      colours[current]);
            start = x;
            current = next;
        }
    }
}

static map_layout lay_out(SDL_Rect space, const cy_world *world)
{
    const bool wide = world->width * space.h > world->height * space.w;
    map_layout map = {.pixels = wide ? space.w : space.h,
                      .cells = wide ? world->width : world->height};
    map.pixels = int_min(map.pixels, map.cells * MAX_CELL_PIXELS);
    map.area.w = world->width * map.pixels / map.cells;
    map.area.h = world->height * map.pixels / map.cells;
    map.area.x = space.x + (space.w - map.area.w) / 2;
    map.area.y = space.y + (space.h - map.area.h) / 2;
    return map;
}

void minimap_draw(draw_list *list, SDL_Rect area, const level *lvl)
{
    const map_layout map = lay_out(area, lvl->world);
    for (int y = 0; y < map.area.h; y++) {
        draw_row(list, lvl, &map, y);
    }
    const cy_vec spawn = lvl->world->spawn;
    const SDL_Point feet = {map.area.x + fixed_cell(spawn.x) * map.pixels / map.cells,
                            map.area.y + fixed_cell(spawn.y) * map.pixels / map.cells};
    draw_fill(list, (SDL_Rect){feet.x, feet.y - MARKER, MARKER, MARKER}, LOOK_TEXT);
}
