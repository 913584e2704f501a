#include "app/ui/minimap.h"

#include "app/ui/look.h"

enum {
    MAX_CELL_PIXELS = 6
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

/* A sample stands for stride cells on a side, and is drawn as a square of this many pixels. */
typedef struct sampling {
    SDL_Point corner;
    int stride, pixels;
} sampling;

static bool is_ground(const cy_world *world, int32_t column, int32_t row)
{
    const uint32_t traits = cell_shape_of(world_cell(world, column, row))->traits;
    return (traits & (TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY)) != 0;
}

static patch patch_at(const cy_world *world, int32_t column, int32_t row, int stride)
{
    const cy_cell cell = world_cell(world, column, row);
    if (is_ground(world, column, row)) {
        return row < stride || is_ground(world, column, row - stride) ? PATCH_GROUND
                                                                      : PATCH_SURFACE;
    }
    if ((cell_shape_of(cell)->traits & TRAIT_HAZARD) != 0) {
        return PATCH_HAZARD;
    }
    if (cell == CY_CELL_COIN) {
        return PATCH_COIN;
    }
    return cell == CY_CELL_EMPTY ? PATCH_NONE : PATCH_MARK;
}

static void draw_row(draw_list *list, const level *stage, const sampling *map, int y)
{
    static const SDL_Color grounds[THEME_COUNT][2] = {
        [THEME_DESERT] = {{140, 78, 66, 255}, {240, 184, 112, 255}},
        [THEME_CAVE] = {{76, 66, 116, 255}, {122, 190, 184, 255}},
        [THEME_SNOW] = {{84, 104, 150, 255}, {232, 242, 255, 255}},
    };
    const SDL_Color colours[PATCH_COUNT] = {
        [PATCH_GROUND] = grounds[stage->theme][0],
        [PATCH_SURFACE] = grounds[stage->theme][1],
        [PATCH_HAZARD] = {240, 84, 96, 255},
        [PATCH_COIN] = LOOK_GOLD,
        [PATCH_MARK] = LOOK_GOOD,
    };
    const int columns = (stage->world->width + map->stride - 1) / map->stride;
    int start = 0;
    patch current = PATCH_NONE;
    for (int x = 0; x <= columns; x++) {
        const patch next = patch_at(stage->world, x * map->stride, y * map->stride, map->stride);
        if (next != current) {
            draw_fill(list,
                      (SDL_Rect){map->corner.x + start * map->pixels,
                                 map->corner.y + y * map->pixels, (x - start) * map->pixels,
                                 map->pixels},
                      colours[current]);
            start = x;
            current = next;
        }
    }
}

void minimap_draw(draw_list *list, SDL_Rect area, const level *stage)
{
    const cy_world *world = stage->world;
    sampling map = {
        .stride = int_max((world->width - 1) / area.w, (world->height - 1) / area.h) + 1,
        .pixels =
            int_clamp(int_min(area.w / world->width, area.h / world->height), 1, MAX_CELL_PIXELS),
    };
    const int rows = (world->height + map.stride - 1) / map.stride;
    map.corner = (SDL_Point){area.x + (area.w - world->width / map.stride * map.pixels) / 2,
                             area.y + (area.h - rows * map.pixels) / 2};
    for (int y = 0; y < rows; y++) {
        draw_row(list, stage, &map, y);
    }
    const int size = map.pixels + 1;
    draw_fill(list,
              (SDL_Rect){map.corner.x + fixed_cell(world->spawn.x) / map.stride * map.pixels,
                         map.corner.y + fixed_cell(world->spawn.y) / map.stride * map.pixels - size,
                         size, size},
              LOOK_TEXT);
}
