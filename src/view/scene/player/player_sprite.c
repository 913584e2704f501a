#include "view/scene/player/player_sprite.h"

#include <math.h>

_Static_assert((int)ANIMATION_COUNT == (int)FIGURE_ROWS, "each animation has a row of the sheet");

/* The body that the art was made for, in tiles. */
static const double art_width = 0.75;
static const double art_standing_height = 1.25;
static const double art_crouching_height = 0.75;

/* Scaling spoils pixel art, so a body within this share of the art's size is not followed. */
static const double size_tolerance = 0.13;

/* The most by which the sprite is widened or narrowed against its height. */
static const double max_distortion = 1.35;

static double tolerated(double scale)
{
    return fabs(scale - 1) <= size_tolerance ? 1 : scale;
}

figure figure_of(const cy_world *world, const player *p, const pose_memory *memory)
{
    const double art_height =
        p->stance == STANCE_STAND ? art_standing_height : art_crouching_height;
    const double tall = tolerated(fixed_to_double(p->height) / art_height);
    const double wide = tolerated(2 * fixed_to_double(p->half_width) / art_width);
    figure f = {pose_choose(p, memory),
                vec2_of(p->position),
                p->facing,
                {SDL_clamp(wide, tall / max_distortion, tall * max_distortion), tall},
                0};
    if (world != NULL) {
        f.feet.y += pose_sink(world, p);
    }
    return f;
}

static int shift_of_row(const figure *f, int row)
{
    return (int)lround((FIGURE_FEET_ROW - row) * f->scale.y * f->lean);
}

static int top_of_row(const figure *f, int row)
{
    return (int)lround((row - FIGURE_FEET_ROW) * f->scale.y);
}

/* Leaning slides bands of rows sideways, which keeps the pixels square where turning would not. */
void figure_draw(const easel *e, const figure *f, SDL_Texture *sheet, SDL_Color tint)
{
    const int column = f->facing < 0 ? 2 * FIGURE_COLUMNS - 1 - f->pose.frame : f->pose.frame;
    const int half_width = (int)lround(FIGURE_WIDTH * f->scale.x / 2);
    sheet_tint(sheet, tint);
    for (int row = 0; row < FIGURE_HEIGHT;) {
        const int first = row;
        const int shift = shift_of_row(f, first);
        while (row < FIGURE_HEIGHT && shift_of_row(f, row) == shift) {
            row++;
        }
        const SDL_Rect part = {column * FIGURE_WIDTH, (int)f->pose.row * FIGURE_HEIGHT + first,
                               FIGURE_WIDTH, row - first};
        const int top = top_of_row(f, first);
        easel_stretch(
            e, sheet, part, f->feet,
            (SDL_Rect){shift - half_width, top, 2 * half_width, top_of_row(f, row) - top});
    }
}
