#include "view/scene/player/player_sprite.h"

#include <math.h>

_Static_assert((int)ANIMATION_COUNT == (int)PLAYER_SHEET_ROWS,
               "each animation has a row of the sheet");

/* The body that the art was made for, in tiles. */
static const double art_width = 0.75;
static const double art_standing_height = 1.25;
static const double art_crouching_height = 0.75;

/* Scaling spoils pixel art, so a scale that is this close to 1 is taken as 1. */
static const double size_tolerance = 0.13;

/* The most by which the sprite is widened or narrowed against its height. */
static const double max_distortion = 1.35;

static double snapped_to_one(double scale)
{
    return fabs(scale - 1) <= size_tolerance ? 1 : scale;
}

player_sprite player_sprite_of(const cy_world *world, const player *p, const pose_history *history)
{
    const cy_body body = player_body(p);
    const double art_height =
        player_activity_of(p).stance == STANCE_STAND ? art_standing_height : art_crouching_height;
    const double tall = snapped_to_one(fixed_to_double(body.size.y) / art_height);
    const double wide = snapped_to_one(fixed_to_double(body.size.x) / art_width);
    player_sprite sprite = {pose_choose(p, history),
                            vec2_of(body.position),
                            body.facing,
                            {SDL_clamp(wide, tall / max_distortion, tall * max_distortion), tall},
                            0};
    if (world != NULL) {
        sprite.feet.y += pose_slope_offset(world, p);
    }
    return sprite;
}

static int shift_of_row(const player_sprite *sprite, int row)
{
    return (int)lround((PLAYER_FRAME_FEET_ROW - row) * sprite->scale.y * sprite->lean);
}

static int top_of_row(const player_sprite *sprite, int row)
{
    return (int)lround((row - PLAYER_FRAME_FEET_ROW) * sprite->scale.y);
}

/* Leaning slides bands of rows sideways, since rotating would distort the pixels. */
void player_sprite_draw(const draw_context *ctx, const player_sprite *sprite, SDL_Texture *sheet,
                        SDL_Color tint)
{
    const int column =
        sprite->facing < 0 ? 2 * PLAYER_SHEET_COLUMNS - 1 - sprite->pose.frame : sprite->pose.frame;
    const int half_width = (int)lround(PLAYER_FRAME_WIDTH * sprite->scale.x / 2);
    texture_tint(sheet, tint);
    for (int row = 0; row < PLAYER_FRAME_HEIGHT;) {
        const int first = row;
        const int shift = shift_of_row(sprite, first);
        while (row < PLAYER_FRAME_HEIGHT && shift_of_row(sprite, row) == shift) {
            row++;
        }
        const SDL_Rect part = {column * PLAYER_FRAME_WIDTH,
                               (int)sprite->pose.row * PLAYER_FRAME_HEIGHT + first,
                               PLAYER_FRAME_WIDTH, row - first};
        const int top = top_of_row(sprite, first);
        context_blit_stretched(
            ctx, sheet, part, sprite->feet,
            (SDL_Rect){shift - half_width, top, 2 * half_width, top_of_row(sprite, row) - top});
    }
}
