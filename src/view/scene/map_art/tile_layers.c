#include "view/scene/map_art/tile_layers.h"

#include <math.h>

#include "view/cell_art.h"
#include "view/scene/map_art/texture_draw.h"

enum {
    MAX_TILE_OVERHANG = 64, /* cells outside the view in which to look for oversized tiles */
    MAX_REPEATS = 256       /* along each axis */
};

static art_box view_box(const viewport *view)
{
    return (art_box){view->corner.x, view->corner.y, view->corner.x + view->area.w / view->scale,
                     view->corner.y + view->area.h / view->scale};
}

static art_box translated(art_box area, double x, double y)
{
    return (art_box){area.left + x, area.top + y, area.right + x, area.bottom + y};
}

/* Whether the coin or block that a sprite shows has been taken, broken or crumbled. */
static bool has_vanished(const draw_context *ctx, art_box area)
{
    const cy_world *world = ctx->lvl->world;
    const int32_t column = (int32_t)fmin(fmax((area.left + area.right) / 2, 0), world->width);
    int32_t row = (int32_t)fmin(fmax((area.top + area.bottom) / 2, 0), world->height);
    const cy_cell cell = world_cell(world, column, row);
    if (!cell_type_of(cell)->can_vanish && world_cell(world, column, row - 1) == CY_CELL_COIN) {
        row--; /* a coin that was sunk in the ground is taken from above it */
    }
    return cy_state_cell(ctx->state, world, column, row) != world_cell(world, column, row);
}

static SDL_Rect target_of(const viewport *view, art_box area)
{
    return viewport_rect(view, (vec2){area.left, area.top}, (vec2){area.right, area.bottom});
}

/* The view is the context's, shifted by the layer's parallax. */
static void draw_sprite(const draw_context *ctx, const viewport *view, const art_sprite *sprite,
                        sprite_style style)
{
    const SDL_Rect target = target_of(view, sprite->box);
    const SDL_Rect reach =
        sprite->rotation != 0 ? target_of(view, art_sprite_bounds(sprite)) : target;
    if (!SDL_HasIntersection(&reach, &view->area) ||
        ((sprite->piece & ART_VANISHES) != 0 && has_vanished(ctx, sprite->box))) {
        return;
    }
    const map_art *art = ctx->lvl->art;
    const uint32_t piece = map_art_frame(art, sprite->piece & ~ART_VANISHES, ctx->seconds);
    if (ctx->map_textures->textures[piece].part_count > 0) {
        texture_draw(ctx, &ctx->map_textures->textures[piece], sprite, target, style);
    } else if (art->pieces[piece].image == ART_FLAT) {
        context_fill_pixels(ctx, art_colour_to_sdl(sprite->tint), target);
    }
}

static int32_t grid_line(double distance, double step, int32_t count)
{
    return (int32_t)fmin(fmax(distance / step, 0), count);
}

static double overhang(double cells)
{
    return fmin(fmax(cells, -MAX_TILE_OVERHANG), MAX_TILE_OVERHANG);
}

static void draw_grid(const draw_context *ctx, const viewport *view, const art_layer *layer)
{
    const art_grid *grid = &layer->grid;
    const map_art *art = ctx->lvl->art;
    const art_point step = grid->step;
    const art_box visible = translated(view_box(view), -grid->corner.x, -grid->corner.y);
    const cell_range cells = {
        grid_line(visible.left - overhang(art->reach.right), step.x, grid->columns),
        grid_line(visible.top - overhang(art->reach.bottom), step.y, grid->rows),
        grid_line(visible.right - overhang(art->reach.left) + step.x, step.x, grid->columns),
        grid_line(visible.bottom - overhang(art->reach.top), step.y, grid->rows)};
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        const int32_t row = grid->upward ? cells.bottom - 1 - (y - cells.top) : y;
        for (int32_t x = cells.left; x < cells.right; x++) {
            const int32_t column = grid->leftward ? cells.right - 1 - (x - cells.left) : x;
            const uint32_t piece = grid->pieces[(ptrdiff_t)row * grid->columns + column];
            if (piece != 0) {
                const art_box area = translated(art->pieces[piece & ~ART_VANISHES].box,
                                                grid->corner.x + column * step.x,
                                                grid->corner.y + (row + 1) * step.y);
                draw_sprite(ctx, view, &(art_sprite){piece, grid->tint, area, 0},
                            (sprite_style){.blend = layer->blend});
            }
        }
    }
}

static int repeat_count(bool repeats, double from, double to, double size)
{
    return repeats ? (int)fmin(ceil((to - from) / size), MAX_REPEATS) : 1;
}

static void draw_repeated(const draw_context *ctx, const viewport *view, const art_layer *layer,
                          art_sprite sprite)
{
    const art_box visible = view_box(view);
    const double width = sprite.box.right - sprite.box.left;
    const double height = sprite.box.bottom - sprite.box.top;
    if (width <= 0 || height <= 0) {
        return;
    }
    const art_box first = translated(
        sprite.box, layer->repeat_x ? floor((visible.left - sprite.box.left) / width) * width : 0,
        layer->repeat_y ? floor((visible.top - sprite.box.top) / height) * height : 0);
    const int columns = repeat_count(layer->repeat_x, first.left, visible.right, width);
    const int rows = repeat_count(layer->repeat_y, first.top, visible.bottom, height);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            sprite.box = translated(first, column * width, row * height);
            draw_sprite(ctx, view, &sprite, (sprite_style){.blend = layer->blend});
        }
    }
}

static void draw_layer(const draw_context *ctx, const art_layer *layer)
{
    viewport view = ctx->view;
    if (!ctx->reduced_motion) {
        const art_box visible = view_box(&view);
        const vec2 shift = vec2_snapped((vec2){
            ((visible.left + visible.right) / 2 - layer->anchor.x) * (1 - layer->parallax.x),
            ((visible.top + visible.bottom) / 2 - layer->anchor.y) * (1 - layer->parallax.y)});
        view.corner = (vec2){view.corner.x - shift.x, view.corner.y - shift.y};
    }
    if (layer->grid.pieces != NULL) {
        draw_grid(ctx, &view, layer);
    } else if (layer->repeat_x || layer->repeat_y) {
        for (int32_t i = 0; i < layer->sprite_count; i++) {
            draw_repeated(ctx, &view, layer, layer->sprites[i]);
        }
    } else {
        art_search search = {.layer = layer, .area = view_box(&view)};
        for (const art_sprite *sprite; (sprite = art_search_next(&search)) != NULL;) {
            draw_sprite(ctx, &view, sprite, (sprite_style){.blend = layer->blend});
        }
    }
}

/* Whether a cell has no usable art in the map, so that the game's own tile is drawn for it. */
static bool needs_fallback_tile(const draw_context *ctx, int32_t column, int32_t row)
{
    const cy_world *world = ctx->lvl->world;
    if (world_cell(world, column, row) == CY_CELL_EMPTY) {
        return false;
    }
    const uint16_t shown_by = ctx->lvl->art->shown_by[(ptrdiff_t)row * world->width + column];
    return shown_by == SHOWN_BY_GAME ||
           (shown_by >= SHOWN_BY_IMAGE && !ctx->map_textures->has_image[shown_by - SHOWN_BY_IMAGE]);
}

bool tile_layers_draw_sky(const draw_context *ctx)
{
    const art_colour colour = ctx->lvl->art->background;
    if (colour.alpha == SDL_ALPHA_OPAQUE) {
        context_fill_pixels(ctx, art_colour_to_sdl(colour), ctx->view.area);
    }
    return colour.alpha == SDL_ALPHA_OPAQUE;
}

void tile_layers_draw_behind(const draw_context *ctx)
{
    const map_art *art = ctx->lvl->art;
    for (int32_t i = 0; i < art->layers_behind; i++) {
        draw_layer(ctx, &art->layers[i]);
    }
    const cell_range cells = viewport_cells(&ctx->view, CELL_MAX_OVERHANG);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            if (needs_fallback_tile(ctx, column, row)) {
                cells_draw_one(ctx, column, row);
            }
        }
    }
}

static void draw_object(const draw_context *ctx, int32_t index)
{
    const world_entity *entity = &ctx->lvl->world->entities[index];
    const object_art *art = object_art_of(entity->kind);
    const object_pose pose =
        art->pose != NULL ? art->pose(ctx, index) : object_plain_pose(ctx, index);
    const vec2 start = vec2_of(entity->position);
    art_sprite body = ctx->lvl->art->bodies[index];
    const art_box own = translated(body.box, -start.x, -start.y);
    body.box = translated((art_box){own.left * pose.scale.x, own.top * pose.scale.y,
                                    own.right * pose.scale.x, own.bottom * pose.scale.y},
                          pose.corner.x, pose.corner.y);
    body.tint = art_colour_multiply(body.tint, art_colour_of_opacity(pose.opacity));
    if (pose.opacity > 0) {
        draw_sprite(ctx, &ctx->view, &body,
                    (sprite_style){.flip = pose.is_mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE});
    }
}

void tile_layers_draw_objects(const draw_context *ctx, visible_objects *objects)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < objects->count; i++) {
        const uint16_t index = objects->items[i];
        if (ctx->map_textures->textures[ctx->lvl->art->bodies[index].piece].part_count > 0) {
            draw_object(ctx, index);
        } else {
            objects->items[kept++] = index;
        }
    }
    objects->count = kept;
}

/* A level's sides are walls and its bottom kills, which a map's own art may not show. */
static void shade_outside(const draw_context *ctx)
{
    static const SDL_Color shade = {20, 14, 28, 200};
    const viewport *view = &ctx->view;
    const art_box visible = view_box(view);
    const double width = ctx->lvl->world->width;
    const art_box parts[] = {{visible.left, visible.top, 0, visible.bottom},
                             {width, visible.top, visible.right, visible.bottom},
                             {0, ctx->lvl->world->height, width, visible.bottom}};
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        context_fill_pixels(ctx, shade, target_of(view, parts[i]));
    }
}

void tile_layers_draw_in_front(const draw_context *ctx)
{
    const map_art *art = ctx->lvl->art;
    for (int32_t i = art->layers_behind; i < art->layer_count; i++) {
        draw_layer(ctx, &art->layers[i]);
    }
    shade_outside(ctx);
}
