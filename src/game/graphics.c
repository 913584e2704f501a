#include "game/graphics.h"

#include "base/assets.h"

bool graphics_open(graphics *g, SDL_Renderer *renderer)
{
    *g = (graphics){.renderer = renderer};
    char path[ASSETS_PATH_SIZE];
    if (!assets_path("assets/fonts/coyote.png", path) || !canvas_open(&g->canvas, renderer)) {
        return false;
    }
    g->font = font_load(path);
    g->painter = g->font != NULL ? painter_create(renderer, g->font) : NULL;
    g->scene = g->painter != NULL ? scene_create(renderer) : NULL;
    if (g->scene == NULL) {
        return false;
    }
    g->list = draw_list_create(g->font);
    if (g->list == NULL) {
        SDL_OutOfMemory();
    }
    return g->list != NULL;
}

bool graphics_recover(graphics *g, bool textures_lost)
{
    g->resets++;
    painter_reset(g->painter);
    if (!textures_lost) {
        return true;
    }

    canvas_close(&g->canvas);
    return canvas_open(&g->canvas, g->renderer) && scene_reload(g->scene);
}

void graphics_close(graphics *g)
{
    draw_list_destroy(g->list);
    scene_destroy(g->scene);
    painter_destroy(g->painter);
    font_destroy(g->font);
    canvas_close(&g->canvas);
    *g = (graphics){0};
}

void graphics_icon(graphics *g, scene_icon icon, int x, int y)
{
    graphics_icon_variant(g, icon, 0, x, y);
}

void graphics_icon_variant(graphics *g, scene_icon icon, int32_t variant, int x, int y)
{
    if (g->icon_count < GRAPHICS_MAX_ICONS) {
        g->icons[g->icon_count++] = (placed_icon){icon, variant, {x, y}};
    }
}

static int32_t medal_column(medal_kind kind, bool is_earned)
{
    return (int32_t)kind + (is_earned ? 0 : MEDAL_COUNT);
}

void graphics_medal(graphics *g, medal_kind kind, bool is_earned, int x, int y)
{
    graphics_icon_variant(g, ICON_MEDAL, medal_column(kind, is_earned), x, y);
}

void graphics_large_medal(graphics *g, medal_kind kind, bool is_earned, int x, int y)
{
    graphics_icon_variant(g, ICON_LARGE_MEDAL, medal_column(kind, is_earned), x, y);
}

void graphics_flush(graphics *g)
{
    painter_paint(g->painter, g->list);
    draw_list_clear(g->list);
    for (int i = 0; i < g->icon_count; i++) {
        scene_draw_icon(g->scene, g->icons[i].icon, g->icons[i].variant, g->icons[i].corner);
    }
    g->icon_count = 0;
}

SDL_Point graphics_pixels(const graphics *g)
{
    if (g->is_on_canvas) {
        return g->window;
    }
    SDL_Point size = {CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_GetRendererOutputSize(g->renderer, &size.x, &size.y);
    return size;
}

tool_size graphics_tool_size(const graphics *g)
{
    return tool_size_for(graphics_pixels(g), g->wanted_tool_size);
}

int graphics_tool_scale(const graphics *g)
{
    return graphics_tool_size(g).scale;
}

SDL_Point graphics_size(const graphics *g)
{
    const SDL_Point pixels = graphics_pixels(g);
    const double per_pixel = 1 / graphics_tool_size(g).zoom;
    return (SDL_Point){zoom_length(per_pixel, pixels.x), zoom_length(per_pixel, pixels.y)};
}

viewport graphics_view_in_pixels(const graphics *g, const viewport *view)
{
    const double zoom = graphics_tool_size(g).zoom;
    return (viewport){zoom_rect(zoom, view->area), view->corner, view->scale * zoom};
}

void graphics_begin_canvas(graphics *g)
{
    g->window = graphics_pixels(g);
    g->is_on_canvas = true;
    canvas_begin(&g->canvas);
    painter_set_zoom(g->painter, 1);
}

void graphics_end_canvas(graphics *g)
{
    SDL_SetRenderTarget(g->renderer, g->canvas.output);
    g->is_on_canvas = false;
    painter_set_zoom(g->painter, graphics_tool_size(g).zoom);
}
