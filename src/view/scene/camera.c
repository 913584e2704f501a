#include "view/scene/camera.h"

#include <math.h>

#include "ui/canvas.h"

static const vec2 screen = {(double)CANVAS_WIDTH / TILE_PIXELS,
                            (double)CANVAS_HEIGHT / TILE_PIXELS};

/* Tiles of look-ahead gained for each tile travelled, so that a tap never swings the view. */
static const double lead_gain = 0.5;

/*
 * On the ground, the dead zone glides until the feet are near its bottom. Then a jump fits inside
 * it, and the screen shows more sky than rock.
 */
static const double max_rest_depth = 2; /* tiles below the screen's middle */
static const double rest_speed = 6;     /* tiles/s */

/* However slow the easing, the player stays this many tiles from the screen's edge. */
static const double safe_margin = 3;

/* The most tiles shown below a level that is lower than the screen. */
static const double floor_margin = 4;

/* Closer than this many tiles, the easing ends, so that the camera does come to rest. */
static const double arrived = 1.0 / 1024;

static double setting(const cy_tuning *tuning, tuning_key key)
{
    return fixed_to_double(tuning->value[key]);
}

static double within(double value, double middle, double reach)
{
    return fmin(fmax(value, middle - reach), middle + reach);
}

static vec2 inside_level(vec2 corner, const cy_world *world)
{
    const vec2 spare = {world->width - screen.x, world->height - screen.y};
    const vec2 fixed =
        vec2_snapped((vec2){spare.x / 2, spare.y + fmin(-spare.y / 2, floor_margin)});
    return (vec2){spare.x < 0 ? fixed.x : within(corner.x, spare.x / 2, spare.x / 2),
                  spare.y < 0 ? fixed.y : within(corner.y, spare.y / 2, spare.y / 2)};
}

/* The corner that puts a place in the middle of the screen. */
static vec2 corner_for(vec2 middle)
{
    return (vec2){middle.x - screen.x / 2, middle.y - screen.y / 2};
}

static double resting_focus(const cy_tuning *tuning, vec2 feet)
{
    return feet.y - fmin(setting(tuning, TUNE_CAMERA_DEAD_ZONE_HEIGHT) / 2, max_rest_depth);
}

camera camera_start(const cy_world *world, const cy_tuning *tuning, const player *p)
{
    const vec2 feet = vec2_of(p->position);
    const double lead = p->facing * setting(tuning, TUNE_CAMERA_LOOK_AHEAD) / 2;
    const vec2 focus = {feet.x, resting_focus(tuning, feet)};
    const vec2 goal = inside_level(corner_for((vec2){focus.x + lead, focus.y}), world);
    return (camera){focus, lead, goal, vec2_snapped(goal)};
}

/* A goal that has stopped is met on a whole pixel, where the level's pixels are the canvas's. */
static double ease(double value, double goal, double last_goal, double share)
{
    const double target = goal == last_goal ? vec2_snapped((vec2){goal, 0}).x : goal;
    return fabs(target - value) < arrived ? target : value + (target - value) * share;
}

/* Moves the focus, lead and goal, but not yet the corner. */
static camera aim(const camera *from, const cy_world *world, const cy_tuning *tuning, vec2 feet)
{
    camera to = *from;
    to.focus.x = within(from->focus.x, feet.x, setting(tuning, TUNE_CAMERA_DEAD_ZONE_WIDTH) / 2);
    to.focus.y = within(from->focus.y, feet.y, setting(tuning, TUNE_CAMERA_DEAD_ZONE_HEIGHT) / 2);
    to.lead = within(from->lead + (to.focus.x - from->focus.x) * lead_gain, 0,
                     setting(tuning, TUNE_CAMERA_LOOK_AHEAD));
    to.goal = inside_level(corner_for((vec2){to.focus.x + to.lead, to.focus.y}), world);
    return to;
}

static vec2 keeping_in_sight(vec2 corner, const cy_world *world, vec2 feet)
{
    const vec2 centred = corner_for(feet);
    return inside_level((vec2){within(corner.x, centred.x, screen.x / 2 - safe_margin),
                               within(corner.y, centred.y, screen.y / 2 - safe_margin)},
                        world);
}

camera camera_follow(const camera *from, const cy_world *world, const cy_tuning *tuning,
                     const player *p)
{
    const vec2 feet = vec2_of(p->position);
    camera glided = *from;
    if (p->grounded) {
        glided.focus.y =
            within(resting_focus(tuning, feet), from->focus.y, rest_speed / CY_TICK_RATE);
    }
    camera to = aim(&glided, world, tuning, feet);

    /* It covers nine tenths of the way in the smoothing time. */
    const double ticks = setting(tuning, TUNE_CAMERA_SMOOTHING) * CY_TICK_RATE;
    const double share = ticks > 0 ? 1 - pow(0.1, 1 / ticks) : 1;
    const vec2 eased = {ease(from->corner.x, to.goal.x, from->goal.x, share),
                        ease(from->corner.y, to.goal.y, from->goal.y, share)};
    to.corner = keeping_in_sight(eased, world, feet);
    return to;
}

camera camera_drag(const camera *from, const cy_world *world, const cy_tuning *tuning,
                   const player *p)
{
    camera to = aim(from, world, tuning, vec2_of(p->position));
    const vec2 dragged = {from->corner.x + (to.goal.x - from->goal.x),
                          from->corner.y + (to.goal.y - from->goal.y)};
    to.corner = keeping_in_sight(dragged, world, vec2_of(p->position));
    return to;
}
