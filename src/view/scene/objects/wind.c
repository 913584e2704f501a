#include "view/scene/objects/wind.h"

#include <math.h>

#include "view/scene/objects/platform.h"

enum {
    GUST_FRAMES = 8,
    BANK_SPEED = 40 /* pixels/s */
};

static const SDL_Rect first_gust = {128, 64, 16, 16}; /* a row each for right, left, up and down */
static const double gusts_a_second = 1.4;

static SDL_Rect gust_art(vec2 velocity, int frame)
{
    SDL_Rect part = sheet_frame(first_gust, frame);
    if (fabs(velocity.x) >= fabs(velocity.y)) {
        part.y += velocity.x > 0 ? 0 : part.h;
    } else {
        part.y += velocity.y < 0 ? 2 * part.h : 3 * part.h;
    }
    return part;
}

/* Tiles between gusts: a large zone has them sparser, or they would hide the level. */
static int32_t gust_spacing(const world_entity *wind)
{
    const vec2 size = vec2_of(wind->size);
    return int_clamp((int32_t)sqrt(sqrt(size.x * size.y)), 2, 4);
}

/* Each square of the zone has one gust at a time, which starts somewhere new when it has blown. */
static void draw_gust(const easel *e, const world_entity *wind, int32_t column, int32_t row)
{
    const vec2 velocity = vec2_of(wind->velocity);
    const double speed = hypot(velocity.x, velocity.y);
    const int32_t spacing = gust_spacing(wind);
    double blown;
    const double age = modf(e->seconds * gusts_a_second + scatter_share(column, row), &blown);
    const int32_t seed = (int32_t)(scatter(column, row) >> 8) + (int32_t)fmod(blown, 1024);
    const double travel = (age - 0.5) * fmin(1 + speed / 5, 5) / speed;
    const vec2 middle = {column + spacing * scatter_share(seed, 0) + velocity.x * travel,
                         row + spacing * scatter_share(seed, 1) + velocity.y * travel};
    const vec2 from = vec2_of(wind->position);
    const vec2 size = vec2_of(wind->size);
    if (middle.x > from.x && middle.x < from.x + size.x && middle.y > from.y &&
        middle.y < from.y + size.y) {
        easel_stand(e, e->art->objects, gust_art(velocity, (int)(age * GUST_FRAMES)),
                    vec2_snapped((vec2){middle.x, middle.y + 0.5}));
    }
}

/* Dashes run along the zone's two banks, so that its extent shows even between gusts. */
static void draw_banks(const easel *e, const world_entity *wind, cell_range cells)
{
    static const SDL_Color colour = {255, 255, 255, 110};
    const bool across = int_abs(wind->velocity.x) >= int_abs(wind->velocity.y);
    const int way = int_sign(across ? wind->velocity.x : wind->velocity.y);
    const int shift = easel_frame(e, TILE_PIXELS, BANK_SPEED) * way;
    const vec2 corner = vec2_snapped(vec2_of(wind->position));
    const SDL_Point size = entity_pixel_size(wind);
    const int origin = (int)(across ? corner.x : corner.y);
    for (int32_t cell = across ? cells.left : cells.top;
         cell <= (across ? cells.right : cells.bottom); cell++) {
        const int start = SDL_max((cell - origin) * TILE_PIXELS + shift, 0);
        const int end = SDL_min((cell - origin) * TILE_PIXELS + shift + TILE_PIXELS / 2,
                                across ? size.x : size.y);
        for (int bank = 0; bank < 2 && start < end; bank++) {
            easel_fill(e, colour, corner,
                       across ? (SDL_Rect){start, bank * (size.y - 1), end - start, 1}
                              : (SDL_Rect){bank * (size.x - 1), start, 1, end - start});
        }
    }
}

void wind_draw(const easel *e, const world_entity *wind)
{
    if (wind->velocity.x == 0 && wind->velocity.y == 0) {
        return;
    }
    const int32_t spacing = gust_spacing(wind);
    const cell_range cells = viewport_cells(&e->view, 2 * spacing);
    const int32_t left = int_max(cells.left, fixed_cell(wind->range.left));
    const int32_t top = int_max(cells.top, fixed_cell(wind->range.top));
    const int32_t right = int_min(cells.right, fixed_cell(wind->range.right) + 1);
    const int32_t bottom = int_min(cells.bottom, fixed_cell(wind->range.bottom) + 1);
    draw_banks(e, wind, (cell_range){left, top, right, bottom});
    for (int32_t row = top - int_abs(top % spacing); row < bottom; row += spacing) {
        for (int32_t column = left - int_abs(left % spacing); column < right; column += spacing) {
            draw_gust(e, wind, column, row);
        }
    }
}
