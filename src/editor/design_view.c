#include "editor/design_view.h"

#include <math.h>

enum {
    MIN_SCALE = 3, /* pixels a tile at the interface's scale of 1; it bounds a frame's cells */
    MAX_SCALE = 96,
    OUTSIDE_TILES = 4,
    BAR_HEIGHT = FONT_LINE_HEIGHT + 6,
    DRAG_PIXELS = 4,  /* a press that moves less is a click */
    FOLLOW_MARGIN = 5 /* the player is kept out of the outer fifth of the view */
};

static const double zoom_step = 1.25;

int design_view_bar_height(const design_view *d)
{
    return BAR_HEIGHT * graphics_tool_scale(d->with->graphics);
}

viewport design_view_viewport(const design_view *d)
{
    return viewport_centred(d->with->status->game_area, d->middle, d->scale);
}

static vec2 player_feet(const design_view *d)
{
    return vec2_of(state_feet(session_state(d->with->session)));
}

/* Some of the level always stays in view. */
static void look_at(design_view *d, vec2 middle, double scale)
{
    const cy_world *world = session_level(d->with->session)->world;
    d->middle = (vec2){SDL_clamp(middle.x, 0, world->width), SDL_clamp(middle.y, 0, world->height)};
    d->scale = SDL_clamp(scale, MIN_SCALE * graphics_tool_scale(d->with->graphics),
                         MAX_SCALE * graphics_tool_scale(d->with->graphics));
}

/* Pixels at the bottom that F4's panel hides, with the bar that it stands on. */
static int hidden_height(const design_view *d)
{
    const int panel = d->with->status->covered_height;
    return panel > 0 ? panel + design_view_bar_height(d) : 0;
}

/* Pixels a tile at which the whole level is in view, clear of the rulers and the bar. */
static double fitting_scale(const design_view *d)
{
    const cy_world *world = session_level(d->with->session)->world;
    const SDL_Rect area = d->with->status->game_area;
    return fmin(area.w / (world->width + 4.0), (area.h - hidden_height(d)) / (world->height + 8.0));
}

/* The middle nearest to the one wanted that wastes little of the view on what is outside. */
static double middle_within(double wanted, double level_size, double view_size)
{
    const double slack = level_size > view_size ? (level_size - view_size) / 2 + OUTSIDE_TILES : 0;
    return SDL_clamp(wanted, level_size / 2 - slack, level_size / 2 + slack);
}

/* As much of the level round the player as a scale shows, which may be all of it. */
static void look_round_player(design_view *d, double scale)
{
    const cy_world *world = session_level(d->with->session)->world;
    const SDL_Rect area = d->with->status->game_area;
    d->feet = player_feet(d);
    d->width = area.w;
    look_at(d, d->feet, scale);
    const double hidden = hidden_height(d) / d->scale;
    look_at(
        d,
        (vec2){middle_within(d->feet.x, world->width, area.w / d->scale),
               middle_within(d->feet.y, world->height, area.h / d->scale - hidden) + hidden / 2},
        d->scale);
}

/* A small level is enlarged to fill the view. */
static void look_at_player(design_view *d)
{
    const double usual = TILE_PIXELS * graphics_tool_scale(d->with->graphics);
    look_round_player(d, SDL_clamp(fitting_scale(d), usual, 2 * usual));
}

/* What is under the pointer stays under it. */
static void zoom(design_view *d, int steps)
{
    const viewport view = design_view_viewport(d);
    const vec2 pointed = viewport_to_level(&view, d->pointer.x, d->pointer.y);
    look_at(d, d->middle, d->scale * pow(zoom_step, steps));
    const double shrink = view.scale / d->scale;
    look_at(d,
            (vec2){pointed.x + (d->middle.x - pointed.x) * shrink,
                   pointed.y + (d->middle.y - pointed.y) * shrink},
            d->scale);
}

SDL_Point design_view_pointed_cell(const design_view *d)
{
    const viewport view = design_view_viewport(d);
    const vec2 pointed = viewport_to_level(&view, d->pointer.x + 0.5, d->pointer.y + 0.5);
    return (SDL_Point){(int)floor(pointed.x), (int)floor(pointed.y)};
}

static void place_player(design_view *d)
{
    const cy_world *world = session_level(d->with->session)->world;
    const SDL_Point cell = design_view_pointed_cell(d);
    session_place(d->with->session, level_feet_in_cell(int_clamp(cell.x, 0, world->width - 1),
                                                       int_clamp(cell.y, -1, world->height - 1)));
    d->feet = player_feet(d);
}

static void move_pointer(design_view *d, SDL_Point to)
{
    if (d->button != 0 && !d->dragged &&
        abs(to.x - d->pressed_at.x) + abs(to.y - d->pressed_at.y) > DRAG_PIXELS) {
        d->dragged = true;
        d->pointer = d->pressed_at;
    }
    if (d->button != 0 && d->dragged) {
        look_at(d,
                (vec2){d->middle.x - (to.x - d->pointer.x) / d->scale,
                       d->middle.y - (to.y - d->pointer.y) / d->scale},
                d->scale);
    }
    d->pointer = to;
}

void design_view_command(design_view *d, command_id id)
{
    if (id == COMMAND_DESIGN_VIEW) {
        d->open = !d->open;
        d->button = 0;
    }
    if (id == COMMAND_DESIGN_VIEW || id == COMMAND_VIEW_PLAYER) {
        look_at_player(d);
    } else if (id == COMMAND_VIEW_LEVEL) {
        look_round_player(d, fitting_scale(d));
    } else if (id == COMMAND_ZOOM_IN || id == COMMAND_ZOOM_OUT) {
        zoom(d, id == COMMAND_ZOOM_IN ? 1 : -1);
    }
}

static void change_button(design_view *d, const SDL_MouseButtonEvent *event)
{
    move_pointer(d, (SDL_Point){event->x, event->y});
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        d->button = event->button;
        d->pressed_at = d->pointer;
        d->dragged = false;
    } else if (event->button == d->button) {
        if ((d->button == SDL_BUTTON_LEFT || d->button == SDL_BUTTON_RIGHT) && !d->dragged) {
            place_player(d);
        }
        d->button = 0;
    }
}

bool design_view_is_click(const design_view *d, const SDL_Event *event)
{
    return event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT &&
           d->button == SDL_BUTTON_LEFT && !d->dragged;
}

void design_view_drop_press(design_view *d)
{
    d->button = 0;
}

bool design_view_event(design_view *d, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        d->button = d->open && event->motion.state != 0 ? d->button : 0;
        move_pointer(d, (SDL_Point){event->motion.x, event->motion.y});
    }
    const bool is_button = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    if (!d->open || (!is_button && event->type != SDL_MOUSEWHEEL)) {
        return false;
    }
    if (is_button) {
        change_button(d, &event->button);
    } else {
        zoom(d, int_clamp(event->wheel.y, -4, 4));
    }
    return true;
}

/* The camera is left alone until the player moves, and then keeps them in view. */
void design_view_update(design_view *d)
{
    const vec2 feet = player_feet(d);
    const bool steered = timeline_input(session_timeline(d->with->session),
                                        cy_state_tick(session_state(d->with->session)) - 1)
                             .x != 0;
    const bool teleported = fabs(feet.x - d->feet.x) + fabs(feet.y - d->feet.y) > 2;
    d->feet = feet;
    look_at(d, d->middle, d->scale); /* the level may have shrunk */
    const SDL_Rect area = design_view_viewport(d).area;
    if (area.w != d->width) {
        look_round_player(d, d->scale);
    }
    if (!d->open || d->button != 0 ||
        (!teleported && (!steered || session_pause_cause(d->with->session) != PAUSE_NONE))) {
        return;
    }
    const double share = (0.5 - 1.0 / FOLLOW_MARGIN) / d->scale;
    const cy_world *world = session_level(d->with->session)->world;
    vec2 middle = d->middle;
    if (world->width * d->scale > area.w) {
        middle.x = SDL_clamp(middle.x, feet.x - area.w * share, feet.x + area.w * share);
    }
    if (world->height * d->scale > area.h) {
        middle.y = SDL_clamp(middle.y, feet.y - area.h * share, feet.y + area.h * share);
    }
    look_at(d, middle, d->scale);
}
