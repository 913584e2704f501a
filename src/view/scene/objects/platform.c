#include "view/scene/objects/platform.h"

#include <math.h>

#include "view/scene/objects/wind.h"

enum {
    QUERY_SPACING = 14, /* tiles; the circles that world_entities_near covers then overlap */
    PANEL_BORDER = 8,   /* pixels of a platform's art that are not repeated */
    TRACK_SPACING = 6,  /* pixels between dots */
    BUMPER_SWELL = 2,   /* pixels */
    BUMPER_LIT_TICKS = 18
};

static const SDL_Rect solid_platform = {128, 32, 32, 32};
static const SDL_Rect one_way_platform = {160, 32, 32, 8};
static const SDL_Rect sign = {224, 0, 16, 16};
static const SDL_Rect first_large_bumper = {160, 32, 32, 32};
static const SDL_Rect first_small_bumper = {224, 32, 16, 16};

static bool comes_into(box range, cell_range cells)
{
    return fixed_cell(range.right) >= cells.left && fixed_cell(range.left) < cells.right &&
           fixed_cell(range.bottom) >= cells.top && fixed_cell(range.top) < cells.bottom;
}

/* Keeps the set ascending, which fixes the order of drawing however the view moves. */
static void insert(entity_set *set, uint16_t entity)
{
    int32_t at = set->count;
    while (at > 0 && set->items[at - 1] > entity) {
        at--;
    }
    if (at == 0 || set->items[at - 1] != entity) {
        SDL_memmove(&set->items[at + 1], &set->items[at],
                    (size_t)(set->count - at) * sizeof entity);
        set->items[at] = entity;
        set->count++;
    }
}

static void add_near(const cy_world *world, cell_range cells, cy_vec at, entity_set *found)
{
    const entity_list near = world_entities_near(world, at);
    for (int32_t i = 0; i < near.count; i++) {
        if (comes_into(world->entities[near.items[i]].range, cells)) {
            insert(found, near.items[i]);
        }
    }
}

void entities_in_view(const cy_world *world, const viewport *view, entity_set *found)
{
    const cell_range cells = viewport_cells(view, 1);
    const int64_t area = (int64_t)(cells.right - cells.left) * (cells.bottom - cells.top);
    found->count = 0;
    if (area / QUERY_SPACING / QUERY_SPACING >= world->entity_count) {
        for (int32_t i = 0; i < world->entity_count; i++) {
            if (comes_into(world->entities[i].range, cells)) {
                insert(found, (uint16_t)i);
            }
        }
        return;
    }
    for (int32_t y = cells.top; y < cells.bottom; y += QUERY_SPACING) {
        for (int32_t x = cells.left; x < cells.right; x += QUERY_SPACING) {
            const cy_vec at = {int_clamp(x + QUERY_SPACING / 2, 0, world->width) * CY_ONE,
                               int_clamp(y + QUERY_SPACING / 2, 0, world->height) * CY_ONE};
            add_near(world, cells, at, found);
        }
    }
}

vec2 entity_place(const cy_world *world, int32_t entity, moment when)
{
    const vec2 from = vec2_of(cy_entity_position(world, entity, when.from));
    const vec2 to = vec2_of(cy_entity_position(world, entity, when.to));
    return vec2_lerp(from, to, when.alpha);
}

SDL_Point entity_pixel_size(const world_entity *entity)
{
    const vec2 size = vec2_of(entity->size);
    return (SDL_Point){(int)lround(size.x * TILE_PIXELS), (int)lround(size.y * TILE_PIXELS)};
}

/* A run of pixels along one axis of a panel, and where in the art it comes from. */
typedef struct piece {
    int source, length;
} piece;

static piece piece_at(int offset, int size, int art_size)
{
    const int border = SDL_min(PANEL_BORDER, SDL_min(size, art_size) / 2);
    const int middle = art_size - 2 * border;
    if (offset < border) {
        return (piece){offset, border - offset};
    }
    if (offset >= size - border) {
        return (piece){art_size - (size - offset), size - offset};
    }
    const int into = (offset - border) % SDL_max(middle, 1);
    return (piece){border + into, SDL_min(SDL_max(middle, 1) - into, size - border - offset)};
}

/* Makes art any size by repeating its middle, and skips what is out of view. */
static void draw_panel(const easel *e, SDL_Rect art, vec2 corner, SDL_Point size)
{
    if (easel_is_far(e)) {
        easel_fill(e, e->theme->swatches[SWATCH_TRACK], corner, (SDL_Rect){0, 0, size.x, size.y});
        return;
    }
    const cell_range cells = viewport_cells(&e->view, 0);
    const int left = (int)fmax(0, (cells.left - corner.x) * TILE_PIXELS);
    const int top = (int)fmax(0, (cells.top - corner.y) * TILE_PIXELS);
    const int right = (int)fmin(size.x, ceil((cells.right - corner.x) * TILE_PIXELS));
    const int bottom = (int)fmin(size.y, ceil((cells.bottom - corner.y) * TILE_PIXELS));
    for (int y = top; y < bottom;) {
        const piece down = piece_at(y, size.y, art.h);
        for (int x = left; x < right;) {
            const piece across = piece_at(x, size.x, art.w);
            const SDL_Rect part = {art.x + across.source, art.y + down.source, across.length,
                                   down.length};
            easel_draw(e, e->theme->props, part, vec2_moved(corner, x, y));
            x += across.length;
        }
        y += down.length;
    }
}

/* A one-way platform is only its top, whatever its height. */
static SDL_Point platform_size(const world_entity *platform)
{
    const SDL_Point size = entity_pixel_size(platform);
    return (SDL_Point){size.x, platform->one_way ? one_way_platform.h : size.y};
}

static void draw_track_leg(const easel *e, vec2 from, vec2 to)
{
    const SDL_Color colour = e->theme->swatches[SWATCH_TRACK];
    const cell_range cells = viewport_cells(&e->view, 1);
    const double dots = ceil(hypot(to.x - from.x, to.y - from.y) * TILE_PIXELS / TRACK_SPACING);
    if (dots == 0) {
        return;
    }
    /* Only the dots between the view's edges, along the leg's longer axis. */
    const bool wide = fabs(to.x - from.x) > fabs(to.y - from.y);
    const double span = wide ? to.x - from.x : to.y - from.y;
    const double enters = (wide ? cells.left - from.x : cells.top - from.y) / span * dots;
    const double leaves = (wide ? cells.right - from.x : cells.bottom - from.y) / span * dots;
    const int first = (int)fmin(fmax(fmin(enters, leaves), 0), dots);
    const int last = (int)fmax(fmin(fmax(enters, leaves), dots), 0);
    for (int dot = first; dot <= last; dot++) {
        const int radius = dot == 0 || dot == (int)dots ? 2 : 1;
        easel_fill(e, colour, vec2_snapped(vec2_lerp(from, to, dot / dots)),
                   (SDL_Rect){-radius, -radius, 2 * radius, 2 * radius});
    }
}

static void draw_track(const easel *e, const world_entity *platform)
{
    const SDL_Point size = platform_size(platform);
    for (int32_t i = 1; i < platform->route_count; i++) {
        draw_track_leg(
            e, vec2_moved(vec2_of(platform->route[i - 1].place), size.x / 2.0, size.y / 2.0),
            vec2_moved(vec2_of(platform->route[i].place), size.x / 2.0, size.y / 2.0));
    }
}

void entities_draw_scenery(const easel *e, const level *shown, const entity_set *seen)
{
    for (int32_t i = 0; i < seen->count; i++) {
        const world_entity *entity = &shown->world->entities[seen->items[i]];
        if (entity->kind == CY_ENTITY_PLATFORM) {
            draw_track(e, entity);
        } else if (entity->kind == CY_ENTITY_WIND) {
            wind_draw(e, entity);
        } else if (shown->entities[seen->items[i]].text != NULL) {
            const cy_vec foot = {entity->position.x + entity->size.x / 2,
                                 entity->position.y + entity->size.y};
            easel_stand(e, e->art->objects, sign, vec2_snapped(vec2_of(foot)));
        }
    }
}

/* A bumper is the largest circle in its box. */
static void draw_bumper(const easel *e, const world_entity *bumper, bool lit)
{
    const SDL_Point size = entity_pixel_size(bumper);
    const int across = SDL_min(size.x, size.y);
    const bool large = 2 * across >= first_small_bumper.w + first_large_bumper.w;
    const int radius = across / 2 + (lit ? BUMPER_SWELL : 0);
    easel_stretch(e, e->art->objects,
                  sheet_frame(large ? first_large_bumper : first_small_bumper, lit ? 1 : 0),
                  vec2_snapped(vec2_of(box_middle(bumper->range))),
                  (SDL_Rect){-radius, -radius, 2 * radius, 2 * radius});
}

void entities_draw_bodies(const easel *e, const cy_world *world, const entity_set *seen,
                          moment when, const effects *fx)
{
    for (int32_t i = 0; i < seen->count; i++) {
        const int32_t index = seen->items[i];
        const world_entity *entity = &world->entities[index];
        if (entity->kind == CY_ENTITY_PLATFORM) {
            draw_panel(e, entity->one_way ? one_way_platform : solid_platform,
                       entity_place(world, index, when), platform_size(entity));
        } else if (entity->kind == CY_ENTITY_BUMPER) {
            draw_bumper(e, entity,
                        fx->bumper.age > 0 && fx->bumper.age <= BUMPER_LIT_TICKS &&
                            fx->bumper.event.value == index);
        }
    }
}
