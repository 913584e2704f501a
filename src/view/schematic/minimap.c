#include "view/schematic/minimap.h"

#include "ui/paint.h"
#include "ui/theme.h"
#include "view/object_art.h"
#include "view/schematic/schematic.h"

enum {
    MAX_CELL_PIXELS = 6,
    SPAWN_MARKER_PIXELS = 3
};

static const SDL_Color spawn_colour = {255, 241, 208, 255};

static const struct {
    SDL_Color ground, surface;
} themes[THEME_COUNT] = {
    [THEME_DESERT] = {{140, 78, 66, 255}, {240, 184, 112, 255}},
    [THEME_CAVE] = {{76, 66, 116, 255}, {122, 190, 184, 255}},
    [THEME_SNOW] = {{84, 104, 150, 255}, {232, 242, 255, 255}},
    [THEME_JUNGLE] = {{70, 92, 84, 255}, {132, 200, 92, 255}},
};

static void draw_cells(SDL_Surface *picture, SDL_Rect area, double scale, const level *lvl)
{
    const SDL_Color ground = themes[lvl->theme].ground;
    const SDL_Color helpful = {134, 235, 180, 255};
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_ROCK] = ground,
        [SCHEMATIC_ICE] = ground,
        [SCHEMATIC_LEDGE] = ground,
        [SCHEMATIC_FRAGILE] = ground,
        [SCHEMATIC_LADDER] = helpful,
        [SCHEMATIC_HAZARD] = {240, 84, 96, 255},
        [SCHEMATIC_DEVICE] = helpful,
        [SCHEMATIC_PICKUP] = {255, 214, 90, 255},
        [SCHEMATIC_CHECKPOINT] = helpful,
        [SCHEMATIC_GOAL] = helpful,
        [SCHEMATIC_SURFACE] = themes[lvl->theme].surface,
    };
    /* Puts the first pixel's centre just inside the first cell, however small cells are. */
    const double corner = -0.4999 / scale;
    schematic_draw_on_surface(&(schematic){.world = lvl->world, .palette = palette},
                              &(viewport){area, {corner, corner}, scale}, picture);
}

/* Each where it starts, and at least a pixel. Areas are left out. */
static void draw_objects(SDL_Surface *picture, const viewport *view, const cy_world *world)
{
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const SDL_Color *colour = object_art_of(entity->kind)->map_colour;
        SDL_Rect area = viewport_box(view, world_entity_box(world, i, 0));
        area = (SDL_Rect){area.x, area.y, SDL_max(area.w, 1), SDL_max(area.h, 1)};
        if (colour != NULL && (entity->type->traits & OBJECT_AREA) == 0 &&
            SDL_IntersectRect(&area, &view->area, &area)) {
            surface_fill(picture, area, *colour);
        }
    }
}

static void draw_rooms(SDL_Surface *picture, const viewport *view, const cy_world *world)
{
    for (int32_t i = 0; i < world->entity_count; i++) {
        SDL_Rect area = viewport_box(view, world->entities[i].range);
        if (world->entities[i].kind == CY_ENTITY_ROOM &&
            SDL_IntersectRect(&area, &view->area, &area)) {
            surface_fill(picture, area, MENU_EDGE);
            surface_fill(picture, rect_inset(area, 1, 1), MENU_PANEL);
        }
    }
}

void minimap_draw(SDL_Surface *picture, SDL_Rect space, const level *lvl)
{
    /* The scale is `pixels` to `cells`, taken along the axis that fills the space. */
    const cy_world *world = lvl->world;
    const bool wide = world->width * space.h > world->height * space.w;
    const int cells = wide ? world->width : world->height;
    const int pixels = int_min(wide ? space.w : space.h, cells * MAX_CELL_PIXELS);
    const SDL_Point size = {world->width * pixels / cells, world->height * pixels / cells};
    const SDL_Rect area = {space.x + (space.w - size.x) / 2, space.y + (space.h - size.y) / 2,
                           size.x, size.y};
    const viewport view = {area, {0, 0}, (double)pixels / cells};
    draw_rooms(picture, &view, world);
    draw_cells(picture, area, view.scale, lvl);
    draw_objects(picture, &view, world);

    const SDL_Rect marker = {area.x + fixed_cell(world->spawn.x) * pixels / cells,
                             area.y + fixed_cell(world->spawn.y) * pixels / cells -
                                 SPAWN_MARKER_PIXELS,
                             SPAWN_MARKER_PIXELS, SPAWN_MARKER_PIXELS};
    surface_fill(picture, marker, spawn_colour);
}
