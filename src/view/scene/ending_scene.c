#include "view/scene/ending_scene.h"

#include <math.h>

#include "ui/theme.h"
#include "view/noise.h"
#include "view/scene/background.h"
#include "view/scene/player/player_sprite.h"

/* In the art's pixels, as in tools/art/ending_shapes.py. */
enum {
    ENLARGEMENT = 2,
    SKY_WIDTH = CANVAS_WIDTH / ENLARGEMENT,
    FAR_WIDTH = 352,
    NEAR_WIDTH = 368,
    ORB_SIZE = 144,
    FAR_SHIFT = 32, /* how far each layer scrolls */
    NEAR_SHIFT = 140,
    ORB_X = 96,
    ORB_Y = 80,
    ORB_RISE = 96,
    FLOOR = 124,
    START = -24, /* these four are along the near layer */
    TAKE_OFF = 92,
    LANDING = 154,
    SEAT = 230,
    LEAP_HEIGHT = 26,
    BIRD_COUNT = 9
};

_Static_assert(SKY_WIDTH + FAR_WIDTH + NEAR_WIDTH + ORB_SIZE == ENDING_SHEET_WIDTH,
               "a theme's row holds its sky, two layers and orb");

/* The sheet's last row. */
typedef enum ending_frame {
    FRAME_SITTING_DOWN,
    FRAME_SEATED,
    FRAME_BLINK = FRAME_SEATED + 4,
    FRAME_LOOKING_UP,
    FRAME_HOWL,
    FRAME_ARC = FRAME_HOWL + 4,
    FRAME_BIRD = FRAME_ARC + 8
} ending_frame;

/* Seconds from the start. */
static const double faded_in = 0.8, arrived = 3.0, sits = 3.5, seated = 3.65, risen = 4.8;
static const double first_howl = 4.8, howl_length = 1.9, howl_period = 12, look_up_length = 0.5;
static const double still_moment = 5.9; /* all that is shown with reduced motion */

/* From 0 before a span of time to 1 after it. */
static double share_of(double seconds, double from, double to)
{
    return fmin(fmax((seconds - from) / (to - from), 0), 1);
}

static double eased(double share)
{
    return share * share * (3 - 2 * share);
}

static vec2 place(double x, double y)
{
    return vec2_plus_pixels((vec2){0, 0}, round(x), round(y));
}

static SDL_Rect frame_of(int frame)
{
    return sheet_frame(
        (SDL_Rect){0, THEME_COUNT * ENDING_ROW_HEIGHT, PLAYER_FRAME_WIDTH, PLAYER_FRAME_HEIGHT},
        frame);
}

/* They take off at the first howl, and leave by the top right. */
static void draw_birds(const draw_context *ctx, SDL_Texture *sheet)
{
    for (int i = 0; i < BIRD_COUNT; i++) {
        const double flown = ctx->seconds - first_howl - 0.8 * noise_fraction(i, 0);
        const double x = 150 + 70 * noise_fraction(i, 1) + flown * (14 + 16 * noise_fraction(i, 2));
        const double y = ENDING_ROW_HEIGHT - flown * (42 + 22 * noise_fraction(i, 3));
        if (flown > 0 && x < SKY_WIDTH) {
            const int wings = context_staggered_frame(ctx, 2, 7, i);
            context_blit(ctx, sheet, frame_of(FRAME_BIRD + wings), place(x, y));
        }
    }
}

/* The land brightens as the orb rises. */
static void draw_scenery(const draw_context *ctx, SDL_Texture *sheet, level_theme theme,
                         double scrolled)
{
    const double height = eased(share_of(ctx->seconds, 0, risen));
    const Uint8 light = (Uint8)(130 + 125 * height);
    const SDL_Color dim = {light, light, (Uint8)(180 + 75 * height), SDL_ALPHA_OPAQUE};
    const SDL_Rect sky = {0, (int)theme * ENDING_ROW_HEIGHT, SKY_WIDTH, ENDING_ROW_HEIGHT};
    const SDL_Rect far_layer = {SKY_WIDTH, sky.y, FAR_WIDTH, sky.h};
    const SDL_Rect near_layer = {far_layer.x + FAR_WIDTH, sky.y, NEAR_WIDTH, sky.h};
    const SDL_Rect orb = {near_layer.x + NEAR_WIDTH, sky.y, ORB_SIZE, ORB_SIZE};

    context_blit_tinted(ctx, sheet, sky, place(0, 0), (SDL_Rect){0, 0, sky.w, sky.h}, dim);
    context_blit(ctx, sheet, orb,
                 place(ORB_X - ORB_SIZE / 2.0, ORB_Y - ORB_SIZE / 2.0 + ORB_RISE * (1 - height)));
    context_blit_tinted(ctx, sheet, far_layer, place(-FAR_SHIFT * scrolled, 0),
                        (SDL_Rect){0, 0, far_layer.w, far_layer.h}, dim);
    draw_birds(ctx, sheet);
    context_blit(ctx, sheet, near_layer, place(-NEAR_SHIFT * scrolled, 0));
}

static void draw_arrival(const draw_context *ctx, double scrolled)
{
    const double x = START + (SEAT - START) * share_of(ctx->seconds, 0, arrived);
    const double leap = share_of(x, TAKE_OFF, LANDING);
    animation row = ctx->seconds < arrived ? ANIMATION_RUN : ANIMATION_IDLE;
    if (leap > 0 && leap < 1) {
        row = leap < 0.35 ? ANIMATION_RISE : leap < 0.7 ? ANIMATION_APEX : ANIMATION_FALL;
    }
    const player_sprite coyote = {
        .pose = pose_looped(row, (uint32_t)(ctx->seconds * CY_TICK_RATE)),
        .feet = place(x - NEAR_SHIFT * scrolled, FLOOR - 4 * LEAP_HEIGHT * leap * (1 - leap)),
        .facing = 1,
        .scale = {1, 1}};
    player_sprite_draw(ctx, &coyote, ctx->sheets->player, NO_TINT);
}

/* The second argument counts from the start of a howl, and is negative just before it. */
static int seated_frame(const draw_context *ctx, double into_howl)
{
    if (ctx->seconds < seated) {
        return FRAME_SITTING_DOWN;
    }
    if (into_howl >= 0 && into_howl < howl_length) {
        return FRAME_HOWL + context_loop_frame(ctx, FRAME_ARC - FRAME_HOWL, 8);
    }
    if (into_howl >= -look_up_length && into_howl < howl_length + look_up_length) {
        return FRAME_LOOKING_UP;
    }
    const int wag = context_loop_frame(ctx, 16, 5);
    return wag == 0 ? FRAME_BLINK : FRAME_SEATED + wag % (FRAME_BLINK - FRAME_SEATED);
}

static void draw_seated(const draw_context *ctx, SDL_Texture *sheet)
{
    const double into_howl =
        fmod(ctx->seconds - first_howl + look_up_length, howl_period) - look_up_length;
    const int x = SEAT - NEAR_SHIFT;
    context_blit(ctx, sheet, frame_of(seated_frame(ctx, into_howl)),
                 place(x - PLAYER_FRAME_WIDTH / 2.0, FLOOR - PLAYER_FRAME_FEET_ROW));

    /* Every third arc, so that they seem to spread from the muzzle. */
    const int reached = (int)floor(into_howl * 12);
    for (int arc = reached % 3; reached >= 0 && arc < FRAME_BIRD - FRAME_ARC; arc += 3) {
        if (arc <= reached && reached - arc < howl_length * 12) {
            context_blit(ctx, sheet, frame_of(FRAME_ARC + arc),
                         place(x + 3, FLOOR - 20 - PLAYER_FRAME_HEIGHT));
        }
    }
}

void ending_scene_draw(const draw_context *ctx, SDL_Texture *sheet, level_theme theme)
{
    draw_context close_up = *ctx;
    close_up.view =
        (viewport){{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, {0, 0}, ENLARGEMENT * TILE_PIXELS};
    close_up.seconds = ctx->reduced_motion ? still_moment : ctx->seconds;
    const double scrolled = eased(share_of(close_up.seconds, faded_in, arrived + 0.3));

    draw_scenery(&close_up, sheet, theme, scrolled);
    if (close_up.seconds < sits) {
        draw_arrival(&close_up, scrolled);
    } else {
        draw_seated(&close_up, sheet);
    }
    if (!ctx->reduced_motion) {
        background_draw_weather(&close_up, theme);
    }
    if (close_up.seconds < faded_in) {
        SDL_Color veil = MENU_INK;
        veil.a = (Uint8)(SDL_ALPHA_OPAQUE * (1 - close_up.seconds / faded_in));
        context_fill_pixels(&close_up, veil, close_up.view.area);
    }
}
