#include "view/scene/map_art/tile_layers.h"

#include <math.h>

#include "view/scene/cells/items.h"
#include "view/scene/cells/terrain.h"

enum {
    FLAG_MARGIN = 2,        /* cells: a flag stands taller than its own */
    FARTHEST_OVERHANG = 64, /* cells by which a grid's piece is looked for beyond the view */
    LARGEST_TURNED = 4096,  /* pixels; SDL turns a whole sprite, however little of it is seen */
    MOST_REPEATS = 256      /* along each axis */
};

static art_box view_box(const viewport *view)
{
    return (art_box){view->corner.x, view->corner.y, view->corner.x + view->area.w / view->scale,
                     view->corner.y + view->area.h / view->scale};
}

static art_box moved(art_box area, double x, double y)
{
    return (art_box){area.left + x, area.top + y, area.right + x, area.bottom + y};
}

static bool has_vanished(const mural *m, art_box area)
{
    const cy_world *world = m->level->world;
    const int32_t column = (int32_t)fmin(fmax((area.left + area.right) / 2, 0), world->width);
    int32_t row = (int32_t)fmin(fmax((area.top + area.bottom) / 2, 0), world->height);
    const cy_cell cell = world_cell(world, column, row);
    if (cell != CY_CELL_CRUMBLE && cell != CY_CELL_COIN &&
        world_cell(world, column, row - 1) == CY_CELL_COIN) {
        row--; /* a coin that was sunk in the ground is taken from above it */
    }
    return cy_state_cell(m->state, world, column, row) != world_cell(world, column, row);
}

/* Narrows one axis of a scaled copy to the whole source pixels that the view shows. */
static void crop_axis(int *source, int *source_length, int *target, int *target_length, int view,
                      int view_length)
{
    const double step = (double)*target_length / *source_length;
    const double first = fmax(floor((view - *target) / step), 0);
    const double end = fmin(ceil((view + view_length - *target) / step), *source_length);
    const double from = fmax(round(*target + first * step), view - view_length);
    const double to = fmin(round(*target + end * step), view + 2 * view_length);
    *source = (int)first;
    *source_length = (int)(end - first);
    *target = (int)from;
    *target_length = (int)(to - from);
}

static void draw_texture(const mural *m, const exhibit *shown, const art_sprite *sprite,
                         SDL_Rect target)
{
    const easel *e = m->easel;
    const art_colour tint = sprite->tint;
    const bool covers = shown->opaque && tint.alpha == SDL_ALPHA_OPAQUE && sprite->rotation == 0;
    SDL_SetTextureBlendMode(shown->texture, covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    sheet_tint(shown->texture, (SDL_Color){tint.red, tint.green, tint.blue, tint.alpha});
    if (sprite->rotation != 0) {
        if (target.w <= LARGEST_TURNED && target.h <= LARGEST_TURNED) {
            SDL_RenderCopyEx(e->renderer, shown->texture, NULL, &target, sprite->rotation, NULL,
                             SDL_FLIP_NONE);
        }
        return;
    }
    const SDL_Rect seen = e->view.area;
    SDL_Rect part = {0, 0, shown->size.x, shown->size.y};
    if (target.w > seen.w || target.h > seen.h) {
        crop_axis(&part.x, &part.w, &target.x, &target.w, seen.x, seen.w);
        crop_axis(&part.y, &part.h, &target.y, &target.h, seen.y, seen.h);
    }
    SDL_RenderCopy(e->renderer, shown->texture, &part, &target);
}

static void fill(const easel *e, art_colour colour, SDL_Rect area)
{
    SDL_Rect seen;
    if (SDL_IntersectRect(&area, &e->view.area, &seen)) {
        SDL_SetRenderDrawBlendMode(e->renderer, colour.alpha == SDL_ALPHA_OPAQUE
                                                    ? SDL_BLENDMODE_NONE
                                                    : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(e->renderer, colour.red, colour.green, colour.blue, colour.alpha);
        SDL_RenderFillRect(e->renderer, &seen);
    }
}

static SDL_Rect target_of(const viewport *view, art_box area)
{
    const SDL_Point from = viewport_pixel(view, (vec2){area.left, area.top});
    const SDL_Point to = viewport_pixel(view, (vec2){area.right, area.bottom});
    return (SDL_Rect){from.x, from.y, to.x - from.x, to.y - from.y};
}

/* The view is the easel's, shifted by the layer's parallax. */
static void draw_sprite(const mural *m, const viewport *view, const art_sprite *sprite)
{
    const SDL_Rect target = target_of(view, sprite->box);
    const SDL_Rect reach =
        sprite->rotation != 0 ? target_of(view, art_sprite_bounds(sprite)) : target;
    if (!SDL_HasIntersection(&reach, &view->area) ||
        ((sprite->piece & ART_VANISHES) != 0 && has_vanished(m, sprite->box))) {
        return;
    }
    const map_art *art = m->level->art;
    const uint32_t piece = map_art_frame(art, sprite->piece & ~ART_VANISHES, m->easel->seconds);
    if (m->gallery->exhibits[piece].texture != NULL) {
        draw_texture(m, &m->gallery->exhibits[piece], sprite, target);
    } else if (art->pieces[piece].image == ART_FLAT) {
        fill(m->easel, sprite->tint, target);
    }
}

static int32_t grid_line(double distance, double step, int32_t count)
{
    return (int32_t)fmin(fmax(distance / step, 0), count);
}

static double overhang(double cells)
{
    return fmin(fmax(cells, -FARTHEST_OVERHANG), FARTHEST_OVERHANG);
}

static void draw_grid(const mural *m, const viewport *view, const art_grid *grid)
{
    const map_art *art = m->level->art;
    const art_point step = grid->step;
    const art_box seen = moved(view_box(view), -grid->corner.x, -grid->corner.y);
    const cell_range cells = {
        grid_line(seen.left - overhang(art->reach.right), step.x, grid->columns),
        grid_line(seen.top - overhang(art->reach.bottom), step.y, grid->rows),
        grid_line(seen.right - overhang(art->reach.left) + step.x, step.x, grid->columns),
        grid_line(seen.bottom - overhang(art->reach.top), step.y, grid->rows)};
    for (int32_t y = cells.top; y < cells.bottom; y++) {
        const int32_t row = grid->upward ? cells.bottom - 1 - (y - cells.top) : y;
        for (int32_t x = cells.left; x < cells.right; x++) {
            const int32_t column = grid->leftward ? cells.right - 1 - (x - cells.left) : x;
            const uint32_t piece = grid->pieces[(ptrdiff_t)row * grid->columns + column];
            if (piece != 0) {
                const art_box area =
                    moved(art->pieces[piece & ~ART_VANISHES].box, grid->corner.x + column * step.x,
                          grid->corner.y + (row + 1) * step.y);
                draw_sprite(m, view, &(art_sprite){piece, grid->tint, area, 0});
            }
        }
    }
}

static int repeat_count(bool repeats, double from, double to, double size)
{
    return repeats ? (int)fmin(ceil((to - from) / size), MOST_REPEATS) : 1;
}

static void draw_repeated(const mural *m, const viewport *view, const art_layer *layer,
                          art_sprite sprite)
{
    const art_box seen = view_box(view);
    const double width = sprite.box.right - sprite.box.left;
    const double height = sprite.box.bottom - sprite.box.top;
    if (width <= 0 || height <= 0) {
        return;
    }
    const art_box first = moved(
        sprite.box, layer->repeat_x ? floor((seen.left - sprite.box.left) / width) * width : 0,
        layer->repeat_y ? floor((seen.top - sprite.box.top) / height) * height : 0);
    const int columns = repeat_count(layer->repeat_x, first.left, seen.right, width);
    const int rows = repeat_count(layer->repeat_y, first.top, seen.bottom, height);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            sprite.box = moved(first, column * width, row * height);
            draw_sprite(m, view, &sprite);
        }
    }
}

static void draw_layer(const mural *m, const art_layer *layer)
{
    viewport view = m->easel->view;
    if (m->parallax) {
        const art_box seen = view_box(&view);
        const vec2 shift = vec2_snapped(
            (vec2){((seen.left + seen.right) / 2 - layer->anchor.x) * (1 - layer->parallax.x),
                   ((seen.top + seen.bottom) / 2 - layer->anchor.y) * (1 - layer->parallax.y)});
        view.corner = (vec2){view.corner.x - shift.x, view.corner.y - shift.y};
    }
    if (layer->grid.pieces != NULL) {
        draw_grid(m, &view, &layer->grid);
    } else if (layer->repeat_x || layer->repeat_y) {
        for (int32_t i = 0; i < layer->sprite_count; i++) {
            draw_repeated(m, &view, layer, layer->sprites[i]);
        }
    } else {
        art_search search;
        art_search_start(&search, layer, view_box(&view));
        for (const art_sprite *sprite; (sprite = art_search_next(&search)) != NULL;) {
            draw_sprite(m, &view, sprite);
        }
    }
}

static bool needs_stand_in(const mural *m, int32_t column, int32_t row)
{
    const cy_world *world = m->level->world;
    if (world_cell(world, column, row) == CY_CELL_EMPTY) {
        return false;
    }
    const uint16_t shown_by = m->level->art->shown_by[(ptrdiff_t)row * world->width + column];
    return shown_by == SHOWN_BY_GAME ||
           (shown_by >= SHOWN_BY_IMAGE && !m->gallery->has_image[shown_by - SHOWN_BY_IMAGE]);
}

bool mural_draw_sky(const mural *m)
{
    const art_colour colour = m->level->art->background;
    if (colour.alpha == SDL_ALPHA_OPAQUE) {
        fill(m->easel, colour, m->easel->view.area);
    }
    return colour.alpha == SDL_ALPHA_OPAQUE;
}

void mural_draw_behind(const mural *m, const land *l, const effects *fx)
{
    const map_art *art = m->level->art;
    for (int32_t i = 0; i < art->layers_behind; i++) {
        draw_layer(m, &art->layers[i]);
    }
    const cell_range cells = viewport_cells(&m->easel->view, FLAG_MARGIN);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            if (needs_stand_in(m, column, row)) {
                terrain_draw_cell(m->easel, l, column, row);
                items_draw_cell(m->easel, m->level->world, m->state, fx, column, row);
            }
        }
    }
}

void mural_draw_bodies(const mural *m, entity_set *seen, moment when)
{
    const cy_world *world = m->level->world;
    int32_t kept = 0;
    for (int32_t i = 0; i < seen->count; i++) {
        const uint16_t entity = seen->items[i];
        art_sprite body = m->level->art->bodies[entity];
        if (m->gallery->exhibits[body.piece].texture == NULL) {
            seen->items[kept++] = entity;
            continue;
        }
        const vec2 now = entity_place(world, entity, when);
        const vec2 start = vec2_of(world->entities[entity].position);
        body.box = moved(body.box, now.x - start.x, now.y - start.y);
        draw_sprite(m, &m->easel->view, &body);
    }
    seen->count = kept;
}

/* A level's sides are walls and below it is death, which a map's own art need not show. */
static void shade_outside(const mural *m)
{
    static const art_colour shade = {20, 14, 28, 200};
    const viewport *view = &m->easel->view;
    const art_box seen = view_box(view);
    const double width = m->level->world->width;
    const art_box parts[] = {{seen.left, seen.top, 0, seen.bottom},
                             {width, seen.top, seen.right, seen.bottom},
                             {0, m->level->world->height, width, seen.bottom}};
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        fill(m->easel, shade, target_of(view, parts[i]));
    }
}

void mural_draw_in_front(const mural *m)
{
    const map_art *art = m->level->art;
    for (int32_t i = art->layers_behind; i < art->layer_count; i++) {
        draw_layer(m, &art->layers[i]);
    }
    shade_outside(m);
}
