/* Shows a wind zone's extent, direction and speed. It keeps no state: all follows from the time. */
#include "view/noise.h"
#include "view/object_art.h"

enum {
    GUST_FRAMES = 8,
    DASH_SPEED = 40 /* pixels/s */
};

static const SDL_Rect first_gust = {128, 64, 16, 16}; /* a row each for right, left, up and down */
static const double gusts_per_second = 1.4;

static SDL_Rect gust_sprite(vec2 velocity, int frame)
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

/* Each square of the zone has one gust at a time, and the next one starts somewhere else. */
static void draw_gust(const draw_context *ctx, const world_entity *wind, int32_t column,
                      int32_t row)
{
    const vec2 velocity = vec2_of(wind->velocity);
    const double speed = hypot(velocity.x, velocity.y);
    const int32_t spacing = gust_spacing(wind);
    double gust_number;
    const double age =
        modf(ctx->seconds * gusts_per_second + noise_fraction(column, row), &gust_number);
    const int32_t seed = (int32_t)(noise_bits(column, row) >> 8) + (int32_t)fmod(gust_number, 1024);
    const double travel = (age - 0.5) * fmin(1 + speed / 5, 5) / speed;
    const vec2 middle = {column + spacing * noise_fraction(seed, 0) + velocity.x * travel,
                         row + spacing * noise_fraction(seed, 1) + velocity.y * travel};
    const vec2 from = vec2_of(wind->position);
    const vec2 size = vec2_of(wind->size);
    if (middle.x > from.x && middle.x < from.x + size.x && middle.y > from.y &&
        middle.y < from.y + size.y) {
        context_blit_standing(ctx, ctx->sheets->objects,
                              gust_sprite(velocity, (int)(age * GUST_FRAMES)),
                              vec2_snapped((vec2){middle.x, middle.y + 0.5}));
    }
}

/* Dashes run along the zone's two sides, so that its extent shows even between gusts. */
static void draw_edge_dashes(const draw_context *ctx, const world_entity *wind, cell_range cells)
{
    static const SDL_Color colour = {255, 255, 255, 110};
    const bool horizontal = int_abs(wind->velocity.x) >= int_abs(wind->velocity.y);
    const int direction = int_sign(horizontal ? wind->velocity.x : wind->velocity.y);
    const int shift = context_loop_frame(ctx, TILE_PIXELS, DASH_SPEED) * direction;
    const vec2 corner = vec2_snapped(vec2_of(wind->position));
    const SDL_Point size = object_pixel_size(wind);
    const int origin = (int)(horizontal ? corner.x : corner.y);
    for (int32_t cell = horizontal ? cells.left : cells.top;
         cell <= (horizontal ? cells.right : cells.bottom); cell++) {
        const int start = SDL_max((cell - origin) * TILE_PIXELS + shift, 0);
        const int end = SDL_min((cell - origin) * TILE_PIXELS + shift + TILE_PIXELS / 2,
                                horizontal ? size.x : size.y);
        for (int edge = 0; edge < 2 && start < end; edge++) {
            context_fill(ctx, colour, corner,
                         horizontal ? (SDL_Rect){start, edge * (size.y - 1), end - start, 1}
                                    : (SDL_Rect){edge * (size.x - 1), start, 1, end - start});
        }
    }
}

void wind_draw(const draw_context *ctx, int32_t index)
{
    const world_entity *wind = &ctx->lvl->world->entities[index];
    if (wind->velocity.x == 0 && wind->velocity.y == 0) {
        return;
    }
    const int32_t spacing = gust_spacing(wind);
    const cell_range cells = viewport_cells(&ctx->view, 2 * spacing);
    const int32_t left = int_max(cells.left, fixed_cell(wind->range.left));
    const int32_t top = int_max(cells.top, fixed_cell(wind->range.top));
    const int32_t right = int_min(cells.right, fixed_cell(wind->range.right) + 1);
    const int32_t bottom = int_min(cells.bottom, fixed_cell(wind->range.bottom) + 1);
    draw_edge_dashes(ctx, wind, (cell_range){left, top, right, bottom});
    for (int32_t row = top - int_abs(top % spacing); row < bottom; row += spacing) {
        for (int32_t column = left - int_abs(left % spacing); column < right; column += spacing) {
            draw_gust(ctx, wind, column, row);
        }
    }
}
