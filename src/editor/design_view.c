#include "editor/design_view.h"

#include <math.h>

#include "editor/level_marks.h"
#include "game/game.h"
#include "ui/theme.h"

enum {
    MIN_SCALE = 3, /* pixels a tile at the interface's scale of 1; it bounds a frame's cells */
    MAX_SCALE = 96,
    OUTSIDE_TILES = 4,
    DRAG_PIXELS = 4,  /* a press that moves less is a click */
    FOLLOW_MARGIN = 5 /* the player is kept out of the outer fifth of the view */
};

static const double zoom_step = 1.25;

static int interface_scale(const app *a)
{
    const SDL_Point size = graphics_size(&a->graphics);
    return theme_scale(size.x, size.y);
}

viewport designer_viewport(const app *a)
{
    const designer *d = &a->workbench.design;
    return viewport_centred(workbench_game_area(a, graphics_size(&a->graphics)), d->middle,
                            d->scale);
}

static vec2 player_feet(const app *a)
{
    return vec2_of(timeline_state(a->session.run)->player.position);
}

/* Some of the level always stays in view. */
static void look_at(app *a, vec2 middle, double scale)
{
    designer *d = &a->workbench.design;
    const cy_world *world = a->session.level.world;
    d->middle = (vec2){SDL_clamp(middle.x, 0, world->width), SDL_clamp(middle.y, 0, world->height)};
    d->scale = SDL_clamp(scale, MIN_SCALE * interface_scale(a), MAX_SCALE * interface_scale(a));
}

/* Pixels a tile at which the whole level is in view, clear of the rulers and the bar. */
static double fitting_scale(const app *a)
{
    const cy_world *world = a->session.level.world;
    const SDL_Rect area = workbench_game_area(a, graphics_size(&a->graphics));
    return fmin(area.w / (world->width + 4.0), area.h / (world->height + 8.0));
}

/* The middle nearest to the one wanted that wastes little of the view on what is outside. */
static double middle_within(double wanted, double level_size, double view_size)
{
    const double slack = level_size > view_size ? (level_size - view_size) / 2 + OUTSIDE_TILES : 0;
    return SDL_clamp(wanted, level_size / 2 - slack, level_size / 2 + slack);
}

/* As much of the level round the player as a scale shows, which may be all of it. */
static void look_round_player(app *a, double scale)
{
    designer *d = &a->workbench.design;
    const cy_world *world = a->session.level.world;
    const SDL_Rect area = workbench_game_area(a, graphics_size(&a->graphics));
    d->feet = player_feet(a);
    d->width = area.w;
    look_at(a, d->feet, scale);
    look_at(a,
            (vec2){middle_within(d->feet.x, world->width, area.w / d->scale),
                   middle_within(d->feet.y, world->height, area.h / d->scale)},
            d->scale);
}

/* A small level is enlarged to fill the view. */
static void look_at_player(app *a)
{
    const double usual = TILE_PIXELS * interface_scale(a);
    look_round_player(a, SDL_clamp(fitting_scale(a), usual, 2 * usual));
}

/* What is under the pointer stays under it. */
static void zoom(app *a, int steps)
{
    designer *d = &a->workbench.design;
    const viewport view = designer_viewport(a);
    const vec2 pointed = viewport_to_level(&view, d->pointer.x, d->pointer.y);
    look_at(a, d->middle, d->scale * pow(zoom_step, steps));
    const double shrink = view.scale / d->scale;
    look_at(a,
            (vec2){pointed.x + (d->middle.x - pointed.x) * shrink,
                   pointed.y + (d->middle.y - pointed.y) * shrink},
            d->scale);
}

static SDL_Point pointed_cell(const app *a)
{
    const viewport view = designer_viewport(a);
    const SDL_Point pointer = a->workbench.design.pointer;
    const vec2 pointed = viewport_to_level(&view, pointer.x + 0.5, pointer.y + 0.5);
    return (SDL_Point){(int)floor(pointed.x), (int)floor(pointed.y)};
}

static void place_player(app *a)
{
    const cy_world *world = a->session.level.world;
    const SDL_Point cell = pointed_cell(a);
    play_place(a, level_feet_in_cell(int_clamp(cell.x, 0, world->width - 1),
                                     int_clamp(cell.y, -1, world->height - 1)));
    a->workbench.design.feet = player_feet(a);
}

static void move_pointer(app *a, SDL_Point to)
{
    designer *d = &a->workbench.design;
    if (d->button != 0 && !d->dragged &&
        abs(to.x - d->pressed_at.x) + abs(to.y - d->pressed_at.y) > DRAG_PIXELS) {
        d->dragged = true;
        d->pointer = d->pressed_at;
    }
    if (d->button != 0 && d->dragged) {
        look_at(a,
                (vec2){d->middle.x - (to.x - d->pointer.x) / d->scale,
                       d->middle.y - (to.y - d->pointer.y) / d->scale},
                d->scale);
    }
    d->pointer = to;
}

static bool press_key(app *a, SDL_Scancode key)
{
    if (key == SDL_SCANCODE_HOME) {
        look_round_player(a, fitting_scale(a));
    } else if (key == SDL_SCANCODE_END) {
        look_at_player(a);
    } else if (key == SDL_SCANCODE_EQUALS || key == SDL_SCANCODE_KP_PLUS) {
        zoom(a, 1);
    } else if (key == SDL_SCANCODE_MINUS || key == SDL_SCANCODE_KP_MINUS) {
        zoom(a, -1);
    } else {
        return false;
    }
    return true;
}

static bool change_button(app *a, const SDL_MouseButtonEvent *event)
{
    designer *d = &a->workbench.design;
    move_pointer(a, (SDL_Point){event->x, event->y});
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        d->button = event->button;
        d->pressed_at = d->pointer;
        d->dragged = false;
    } else if (event->button == d->button) {
        if (d->button == SDL_BUTTON_LEFT && !d->dragged) {
            place_player(a);
        }
        d->button = 0;
    }
    return true;
}

void designer_show(app *a, bool open)
{
    a->workbench.design.open = open;
    a->workbench.design.button = 0;
    look_at_player(a);
}

bool designer_event(app *a, const SDL_Event *event)
{
    designer *d = &a->workbench.design;
    if (event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F3) {
        if (event->key.repeat == 0) {
            designer_show(a, !d->open);
        }
        return true;
    }
    if (event->type == SDL_MOUSEMOTION) {
        d->button = d->open && event->motion.state != 0 ? d->button : 0;
        move_pointer(a, (SDL_Point){event->motion.x, event->motion.y});
    }
    if (!d->open) {
        return false;
    }
    switch (event->type) {
    case SDL_KEYDOWN:
        return press_key(a, event->key.keysym.scancode);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return change_button(a, &event->button);
    case SDL_MOUSEWHEEL:
        zoom(a, int_clamp(event->wheel.y, -4, 4));
        return true;
    default:
        return false;
    }
}

/* The camera is left alone until the player moves, and then keeps them in view. */
void designer_update(app *a)
{
    designer *d = &a->workbench.design;
    const vec2 feet = player_feet(a);
    const bool steered =
        timeline_input(a->session.run, timeline_state(a->session.run)->tick - 1).x != 0;
    const bool leapt = fabs(feet.x - d->feet.x) + fabs(feet.y - d->feet.y) > 2;
    d->feet = feet;
    look_at(a, d->middle, d->scale); /* the level may have shrunk */
    const SDL_Rect area = designer_viewport(a).area;
    if (area.w != d->width) {
        look_round_player(a, d->scale);
    }
    if (!d->open || d->button != 0 ||
        (!leapt && (!steered || a->play.waiting != WAITING_FOR_NOTHING))) {
        return;
    }
    const double share = (0.5 - 1.0 / FOLLOW_MARGIN) / d->scale;
    const cy_world *world = a->session.level.world;
    vec2 middle = d->middle;
    if (world->width * d->scale > area.w) {
        middle.x = SDL_clamp(middle.x, feet.x - area.w * share, feet.x + area.w * share);
    }
    if (world->height * d->scale > area.h) {
        middle.y = SDL_clamp(middle.y, feet.y - area.h * share, feet.y + area.h * share);
    }
    look_at(a, middle, d->scale);
}

static design_frame frame_of(app *a)
{
    return (design_frame){
        .list = a->graphics.list,
        .view = designer_viewport(a),
        .scale = interface_scale(a),
        .shown = &a->session.level,
        .tick = timeline_state(a->session.run)->tick,
        .pointed = pointed_cell(a),
    };
}

void designer_draw_level(app *a, double blend)
{
    const design_frame frame = frame_of(a);
    scene_draw_through(a->graphics.scene, &frame.view, blend);
    design_draw_marks(&frame);
    graphics_flush(&a->graphics);
}

/* The view covers the game's own notices and banners, so its bar speaks for them. */
const char *designer_advice(const app *a)
{
    if (notices_current(&a->notices) != NULL) {
        return notices_current(&a->notices);
    }
    if (play_is_finished(a)) {
        return "Finished: click to play on from there, or F3 for the results";
    }
    if (a->play.waiting == WAITING_AFTER_REPLAY) {
        return "The replay has ended: jump to take over";
    }
    return a->play.waiting != WAITING_FOR_NOTHING
               ? "Paused: move or jump to go on"
               : "Click: place the player · Drag: look · Wheel: zoom · Home: whole level";
}

void designer_draw_status(app *a)
{
    design_frame frame = frame_of(a);
    frame.view.area.h = lab_dock_top(a->workbench.lab, graphics_size(&a->graphics));
    design_draw_status(&frame, designer_advice(a));
    graphics_flush(&a->graphics);
}
