#include "view/schematic/route_map.h"

#include "base/assets.h"
#include "base/number.h"
#include "view/schematic/route_map/map_parts.h"
#include "view/schematic/schematic.h"

enum {
    NUMBER_SPACING = 56 /* pixels */
};

static void draw_cells(const map_drawing *d, const viewport *view, SDL_Surface *picture)
{
    const route_map *map = d->map;
    const SDL_Color wood = {176, 128, 88, 255};
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_AIR] = THEME_SHADE,
        [SCHEMATIC_ROCK] = {84, 77, 110, 255},
        [SCHEMATIC_ICE] = {128, 170, 208, 255},
        [SCHEMATIC_LEDGE] = wood,
        [SCHEMATIC_FRAGILE] = wood,
        [SCHEMATIC_LADDER] = {142, 112, 86, 255},
        [SCHEMATIC_HAZARD] = THEME_RED,
        [SCHEMATIC_DEVICE] = THEME_VIOLET,
        [SCHEMATIC_PICKUP] = THEME_YELLOW,
        [SCHEMATIC_CHECKPOINT] = map_checkpoint_colour(d),
        [SCHEMATIC_GOAL] = THEME_TEXT,
        [SCHEMATIC_REACHED] = ROUTE_MAP_REACHED,
        [SCHEMATIC_STOOD] = GROUND_SAFE_COLOUR,
        [SCHEMATIC_TRAP] = GROUND_TRAP_COLOUR,
    };
    const schematic cells = {map->lvl->world, palette, DETAIL_SYMBOLS, .marks = map->result->marks};
    schematic_draw_on_surface(&cells, view, picture);
}

static void draw_rulers(const map_drawing *d, const viewport *view)
{
    const cy_world *world = d->map->lvl->world;
    int32_t step = 5;
    while (step * view->scale < NUMBER_SPACING) {
        step = step == 20 || step == 200 ? step / 2 * 5 : step * 2;
    }
    const int32_t first = (int32_t)view->corner.x;
    const int32_t until = int_min(first + d->layout.columns, world->width);
    for (int32_t column = (first + step - 1) / step * step; column < until; column += step) {
        const int x = viewport_pixel(view, (vec2){column + 0.5, 0}).x;
        draw_fill(d->list, (SDL_Rect){x, view->area.y - 4, 1, 4}, THEME_FAINT);
        draw_text(d->list, x, view->area.y - MAP_RULER, map_text_style(THEME_FAINT, ALIGN_CENTRE),
                  number_of_double(column).text);
    }
    for (int32_t row = 0; row < world->height; row += step) {
        const int y = viewport_pixel(view, (vec2){0, row + 0.5}).y;
        draw_fill(d->list, (SDL_Rect){view->area.x - 4, y, 4, 1}, THEME_FAINT);
        draw_text(d->list, view->area.x - 8, y - FONT_LINE_HEIGHT / 2,
                  map_text_style(THEME_FAINT, ALIGN_RIGHT), number_of_double(row).text);
    }
}

static void draw_strip(const map_drawing *d, const viewport *view)
{
    const debug_draw dd = {d->list, view, 1};
    draw_rulers(d, view);
    if (d->shows_windows) {
        map_plot_draw(d, view);
    }
    draw_clip(d->list, view->area);
    map_objects_draw(d, &dd);
    map_route_draw(d, &dd);
    draw_unclip(d->list);
    map_markers_draw(d, &dd);
    map_flush(d);
}

static SDL_Surface *draw_picture(map_drawing *d)
{
    map_layout *l = &d->layout;
    *l = map_layout_for(d->map->lvl->world, &d->trace, d->shows_windows);
    l->top = map_heading_draw(d);
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, l->size.x, l->top + l->size.y, 32,
                                                          SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture != NULL ? SDL_CreateSoftwareRenderer(picture) : NULL;
    d->painter = renderer != NULL ? painter_create(renderer, d->list->font) : NULL;
    if (d->painter != NULL) {
        surface_fill(picture, picture->clip_rect, THEME_PANEL);
        for (int strip = 0; strip < l->strips; strip++) {
            const viewport view = map_layout_strip(l, strip);
            draw_cells(d, &view, picture);
            draw_strip(d, &view);
        }
        SDL_RenderFlush(renderer);
        painter_destroy(d->painter);
    }
    if (renderer != NULL) {
        SDL_DestroyRenderer(renderer);
    }
    if (d->painter == NULL) {
        SDL_FreeSurface(picture);
        return NULL;
    }
    return picture;
}

SDL_Surface *route_map_draw(const route_map *map)
{
    const playtest_result *result = map->result;
    map_drawing d = {.map = map,
                     .shows_windows = map->shows_playtest && result->solved &&
                                      (result->known_parts & PART_WINDOWS) != 0};
    char path[ASSETS_PATH_SIZE];
    font *text_font = assets_path("assets/fonts/coyote.png", path) ? font_load(path) : NULL;
    d.list = text_font != NULL ? draw_list_create(text_font) : NULL;
    SDL_Surface *picture = NULL;
    if (!route_trace_make(&d.trace, &result->route, result->moves, result->move_count,
                          map->lvl->world, map->tuning)) {
        SDL_OutOfMemory();
    } else if (d.list != NULL) {
        picture = draw_picture(&d);
    }
    route_trace_free(&d.trace);
    draw_list_destroy(d.list);
    font_destroy(text_font);
    return picture;
}
