#include "editor/view/design_camera.h"

#include <math.h>

enum {
    MIN_SCALE = 2, /* pixels a tile at the interface's scale of 1; it bounds a frame's cells */
    MAX_SCALE = 96,
    MARGIN_PIXELS = 18, /* round a level that fits, where its edges can be dragged */
    FOLLOW_MARGIN = 5   /* the player is kept out of the outer fifth of the view */
};

static const double zoom_step = 1.25;
static const double smallest_fit = 0.75; /* of the usual size, at which a level is shown whole */

viewport design_camera_view(const design_camera *c, SDL_Rect area)
{
    return (viewport){area, design_camera_place_at(c, (SDL_Point){area.x, area.y}), c->scale};
}

vec2 design_camera_place_at(const design_camera *c, SDL_Point pixel)
{
    return (vec2){c->origin.x + pixel.x / c->scale, c->origin.y + pixel.y / c->scale};
}

static const cy_world *world_of(const design_camera *c)
{
    return session_level(c->with->session)->world;
}

static int tool_scale(const design_camera *c)
{
    return graphics_tool_scale(c->with->graphics);
}

static vec2 player_feet(const design_camera *c)
{
    return vec2_of(state_feet(session_state(c->with->session)));
}

static SDL_Point middle_pixel(const design_camera *c)
{
    return (SDL_Point){c->clear.x + c->clear.w / 2, c->clear.y + c->clear.h / 2};
}

static void put_under(design_camera *c, vec2 place, SDL_Point pixel)
{
    c->origin = (vec2){place.x - pixel.x / c->scale, place.y - pixel.y / c->scale};
}

static void set_scale(design_camera *c, double scale)
{
    c->scale = SDL_clamp(scale, MIN_SCALE * tool_scale(c), MAX_SCALE * tool_scale(c));
}

void design_camera_move(design_camera *c, vec2 tiles)
{
    const vec2 was = design_camera_place_at(c, middle_pixel(c));
    c->origin.x += SDL_clamp(was.x + tiles.x, 0, world_of(c)->width) - was.x;
    c->origin.y += SDL_clamp(was.y + tiles.y, 0, world_of(c)->height) - was.y;
}

void design_camera_zoom(design_camera *c, SDL_Point about, int steps)
{
    const vec2 pointed = design_camera_place_at(c, about);
    set_scale(c, c->scale * pow(zoom_step, steps));
    put_under(c, pointed, about);
    design_camera_move(c, (vec2){0, 0});
}

static double fitting_scale(const design_camera *c)
{
    const double margins = 2.0 * MARGIN_PIXELS * tool_scale(c);
    return fmin((c->clear.w - margins) / world_of(c)->width,
                (c->clear.h - margins) / world_of(c)->height);
}

/* The middle nearest to the one wanted that wastes little of the view on what is outside. */
static double middle_within(const design_camera *c, double wanted, double level_size, int pixels)
{
    const double view_size = (pixels - 2.0 * MARGIN_PIXELS * tool_scale(c)) / c->scale;
    const double slack = fmax(level_size - view_size, 0) / 2;
    return SDL_clamp(wanted, level_size / 2 - slack, level_size / 2 + slack);
}

void design_camera_find_player(design_camera *c)
{
    c->feet = player_feet(c);
    put_under(c,
              (vec2){middle_within(c, c->feet.x, world_of(c)->width, c->clear.w),
                     middle_within(c, c->feet.y, world_of(c)->height, c->clear.h)},
              middle_pixel(c));
}

/* A small level is enlarged to fill the view, and one that nearly fits is shrunk. */
void design_camera_show_player(design_camera *c)
{
    const double usual = TILE_PIXELS * tool_scale(c);
    const double fitting = floor(fitting_scale(c));
    set_scale(c, fitting >= smallest_fit * usual ? fmin(fitting, 2 * usual) : usual);
    design_camera_find_player(c);
}

void design_camera_show_level(design_camera *c)
{
    set_scale(c, fitting_scale(c));
    design_camera_find_player(c);
}

/* How far a view must move along one axis to have the feet well inside it. */
static double distance_to_follow(double feet, double middle, double level_size, double view_size)
{
    const double reach = view_size * (0.5 - 1.0 / FOLLOW_MARGIN);
    const bool shows_all = middle - view_size / 2 <= 0 && middle + view_size / 2 >= level_size;
    return shows_all ? 0 : SDL_clamp(middle, feet - reach, feet + reach) - middle;
}

void design_camera_follow(design_camera *c)
{
    const session *s = c->with->session;
    const vec2 feet = player_feet(c);
    const bool steered =
        timeline_input(session_timeline(s), cy_state_tick(session_state(s)) - 1).x != 0 &&
        session_pause_cause(s) == PAUSE_NONE;
    const bool teleported = fabs(feet.x - c->feet.x) + fabs(feet.y - c->feet.y) > 2;
    c->feet = feet;
    if (steered || teleported) {
        const vec2 middle = design_camera_place_at(c, middle_pixel(c));
        design_camera_move(c, (vec2){distance_to_follow(feet.x, middle.x, world_of(c)->width,
                                                        c->clear.w / c->scale),
                                     distance_to_follow(feet.y, middle.y, world_of(c)->height,
                                                        c->clear.h / c->scale)});
    }
}
