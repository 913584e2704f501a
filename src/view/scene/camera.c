#include "view/scene/camera.h"

#include <math.h>

#include "view/scene/draw_context.h"

static const vec2 screen_tiles = {(double)CANVAS_WIDTH / TILE_PIXELS,
                                  (double)CANVAS_HEIGHT / TILE_PIXELS};

/* Tiles of look-ahead gained for each tile travelled, so that a tap never swings the view. */
static const double look_ahead_gain = 0.5;

/*
 * On the ground, the dead zone glides until the feet are near its bottom. Then a jump fits inside
 * it, and the screen shows more sky than rock.
 */
static const double max_rest_depth = 2; /* tiles below the screen's middle */
static const double rest_speed = 6;     /* tiles/s */

/* Looking up or down waits longer than a crouch to dodge or drop, and ends faster than it begins.
 */
static const int32_t look_delay = CY_TICK_RATE * 2 / 5;
static const double look_distance = 5; /* tiles */
static const double look_seconds = 0.5;
static const double look_back_seconds = 0.25;

/* However slow the easing, the player stays this many tiles from the screen's edge. */
static const double safe_margin = 3;

/* The most tiles shown below a level that is lower than the screen. */
static const double floor_margin = 4;

/* A room that is less than this many tiles larger than the screen, as 23 rows are, still fits. */
static const double room_slack = 1;

static const int32_t slide_duration = CY_TICK_RATE * 2 / 5;

/* Closer than this many tiles, the easing ends, so that the camera does come to rest. */
static const double snap_distance = 1.0 / 1024;

static double clamp_near(double value, double middle, double distance)
{
    return fmin(fmax(value, middle - distance), middle + distance);
}

/* A level that is smaller than the screen is centred, or set near the bottom. */
static vec2 clamp_to_level(vec2 corner, const cy_world *world)
{
    const vec2 spare = {world->width - screen_tiles.x, world->height - screen_tiles.y};
    const vec2 centred =
        vec2_snapped((vec2){spare.x / 2, spare.y + fmin(-spare.y / 2, floor_margin)});
    return (vec2){spare.x < 0 ? centred.x : clamp_near(corner.x, spare.x / 2, spare.x / 2),
                  spare.y < 0 ? centred.y : clamp_near(corner.y, spare.y / 2, spare.y / 2)};
}

static double smoothstep(double time)
{
    return time * time * (3 - 2 * time);
}

/* Along one axis. A room that fits the screen is centred. */
static double clamp_to_room(double corner, cy_fixed from, cy_fixed to, double screen)
{
    const double spare = fixed_to_double(to - from) - screen;
    const double centred = fixed_to_double(from) + spare / 2;
    return spare < room_slack ? vec2_snapped((vec2){centred, 0}).x
                              : clamp_near(corner, centred, spare / 2);
}

static vec2 clamp_to_bounds(vec2 corner, const cy_world *world, box room)
{
    if (box_is_empty(room)) {
        return clamp_to_level(corner, world);
    }
    return (vec2){clamp_to_room(corner.x, room.left, room.right, screen_tiles.x),
                  clamp_to_room(corner.y, room.top, room.bottom, screen_tiles.y)};
}

/* Rooms are told apart by their boxes, which outlast an edit as their indexes do not. */
static box room_of(const cy_world *world, const cy_state *state)
{
    const int32_t room = state_room(state);
    return room != NO_ENTITY ? world->entities[room].range : (box){0};
}

static bool is_same_room(box a, box b)
{
    return a.left == b.left && a.top == b.top && a.right == b.right && a.bottom == b.bottom;
}

/* The top-left corner that puts a position in the middle of the screen. */
static vec2 corner_for(vec2 middle)
{
    return (vec2){middle.x - screen_tiles.x / 2, middle.y - screen_tiles.y / 2};
}

static double resting_focus(const cy_tuning *tuning, vec2 feet)
{
    return feet.y - fmin(tuning_number(tuning, TUNE_CAMERA_DEAD_ZONE_HEIGHT) / 2, max_rest_depth);
}

camera camera_start(const cy_world *world, const cy_tuning *tuning, const cy_state *state)
{
    const player *p = state_player(state);
    const vec2 feet = vec2_of(player_body(p).position);
    const double look_ahead =
        player_body(p).facing * tuning_number(tuning, TUNE_CAMERA_LOOK_AHEAD) / 2;
    const vec2 focus = {feet.x, resting_focus(tuning, feet)};
    const box room = room_of(world, state);
    const vec2 target =
        clamp_to_bounds(corner_for((vec2){focus.x + look_ahead, focus.y}), world, room);
    return (camera){.focus = focus,
                    .look_ahead = look_ahead,
                    .target = target,
                    .corner = vec2_snapped(target),
                    .room = room};
}

/* Once the target is still, the easing ends on a whole pixel, so that the art lines up with it. */
static double ease(double value, double target, double last_target, double share)
{
    const double stop = target == last_target ? vec2_snapped((vec2){target, 0}).x : target;
    return fabs(stop - value) < snap_distance ? stop : value + (stop - value) * share;
}

/* Updates the focus, look-ahead and target, and leaves the corner. */
static camera retarget(const camera *from, const cy_world *world, const cy_tuning *tuning,
                       vec2 feet)
{
    camera to = *from;
    to.focus.x =
        clamp_near(from->focus.x, feet.x, tuning_number(tuning, TUNE_CAMERA_DEAD_ZONE_WIDTH) / 2);
    to.focus.y =
        clamp_near(from->focus.y, feet.y, tuning_number(tuning, TUNE_CAMERA_DEAD_ZONE_HEIGHT) / 2);
    to.look_ahead = clamp_near(from->look_ahead + (to.focus.x - from->focus.x) * look_ahead_gain, 0,
                               tuning_number(tuning, TUNE_CAMERA_LOOK_AHEAD));
    const double eased_look = copysign(smoothstep(fabs(to.look)), to.look);
    const vec2 middle = {to.focus.x + to.look_ahead, to.focus.y + eased_look * look_distance};
    to.target = clamp_to_bounds(corner_for(middle), world, to.room);
    return to;
}

static vec2 keep_player_in_view(vec2 corner, const cy_world *world, box room, vec2 feet)
{
    const vec2 centred = corner_for(feet);
    return clamp_to_bounds(
        (vec2){clamp_near(corner.x, centred.x, screen_tiles.x / 2 - safe_margin),
               clamp_near(corner.y, centred.y, screen_tiles.y / 2 - safe_margin)},
        world, room);
}

/* 1 for down and -1 for up, or 0 unless the player stands or crouches in one place. */
static int32_t look_direction(const cy_state *state, cy_frame_input held)
{
    const cy_body body = cy_state_body(state);
    const bool stands = state_phase(state) == PHASE_ALIVE && body.grounded &&
                        player_activity_of(state_player(state)).mode == MODE_FREE &&
                        body.velocity.x == 0 && held.x == 0;
    return stands ? input_vertical(held) : 0;
}

/* Updates only the look and its ticks. */
static camera turn_to_look(const camera *from, int32_t direction)
{
    camera to = *from;
    const int32_t ticks = from->look_ticks * direction > 0 ? from->look_ticks : 0;
    to.look_ticks = int_clamp(ticks + direction, -look_delay, look_delay);
    const int32_t wanted = int_abs(to.look_ticks) == look_delay ? direction : 0;
    const double seconds = wanted != 0 ? look_seconds : look_back_seconds;
    to.look = clamp_near(wanted, from->look, 1 / (seconds * CY_TICK_RATE));
    return to;
}

camera camera_follow(const camera *from, const cy_world *world, const cy_tuning *tuning,
                     const cy_state *state, cy_frame_input held)
{
    const player *p = state_player(state);
    const vec2 feet = vec2_of(player_body(p).position);
    camera glided = turn_to_look(from, look_direction(state, held));
    if (player_body(p).grounded) {
        glided.focus.y =
            clamp_near(resting_focus(tuning, feet), from->focus.y, rest_speed / CY_TICK_RATE);
    }
    glided.room = room_of(world, state);
    camera to = retarget(&glided, world, tuning, feet);
    if (!is_same_room(to.room, from->room)) {
        to.corner = vec2_snapped(to.target);
        to.last_room = from->room;
        to.slide_start = camera_corner(from);
        to.slide_ticks = slide_duration;
        return to;
    }
    to.slide_ticks = int_max(from->slide_ticks - 1, 0);

    /* It covers nine tenths of the way in the smoothing time. */
    const double ticks = tuning_number(tuning, TUNE_CAMERA_SMOOTHING) * CY_TICK_RATE;
    const double share = ticks > 0 ? 1 - pow(0.1, 1 / ticks) : 1;
    const vec2 eased = {ease(from->corner.x, to.target.x, from->target.x, share),
                        ease(from->corner.y, to.target.y, from->target.y, share)};
    to.corner = keep_player_in_view(eased, world, to.room, feet);
    return to;
}

camera camera_scrub(const camera *from, const cy_world *world, const cy_tuning *tuning,
                    const cy_state *state)
{
    if (!is_same_room(room_of(world, state), from->room)) {
        return camera_start(world, tuning, state);
    }
    const vec2 feet = vec2_of(state_feet(state));
    camera to = retarget(from, world, tuning, feet);
    const vec2 dragged = {from->corner.x + (to.target.x - from->target.x),
                          from->corner.y + (to.target.y - from->target.y)};
    to.corner = keep_player_in_view(dragged, world, to.room, feet);
    return camera_end_slide(&to);
}

vec2 camera_corner(const camera *cam)
{
    return camera_is_sliding(cam)
               ? vec2_lerp(cam->slide_start, cam->corner, camera_slide_progress(cam))
               : cam->corner;
}

double camera_slide_progress(const camera *cam)
{
    return smoothstep(1 - (double)cam->slide_ticks / slide_duration);
}

bool camera_is_sliding(const camera *cam)
{
    return cam->slide_ticks > 0;
}

camera camera_end_slide(const camera *from)
{
    camera to = *from;
    to.slide_ticks = 0;
    return to;
}
