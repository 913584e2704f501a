#include "view/camera.h"

#include <math.h>

#include "view/canvas.h"

static const place screen = {(double)CANVAS_WIDTH / TILE_PIXELS,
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

static place inside_level(place corner, const cy_world *world)
{
    const place spare = {world->width - screen.x, world->height - screen.y};
    const place fixed =
        place_snapped((place){spare.x / 2, spare.y + fmin(-spare.y / 2, floor_margin)});
    return (place){spare.x < 0 ? fixed.x : within(corner.x, spare.x / 2, spare.x / 2),
                   spare.y < 0 ? fixed.y : within(corner.y, spare.y / 2, spare.y / 2)};
}

/* The corner that puts a place in the middle of the screen. */
static place corner_for(place middle)
{
    return (place){middle.x - screen.x / 2, middle.y - screen.y / 2};
}

static double resting_focus(const cy_tuning *tuning, place feet)
{
    return feet.y - fmin(setting(tuning, TUNE_CAMERA_DEAD_ZONE_HEIGHT) / 2, max_rest_depth);
}

camera camera_start(const cy_world *world, const cy_tuning *tuning, const player *p)
{
    const place feet = place_of(p->position);
    const double lead = p->facing * setting(tuning, TUNE_CAMERA_LOOK_AHEAD) / 2;
    const place focus = {feet.x, resting_focus(tuning, feet)};
    const place goal = inside_level(corner_for((place){focus.x + lead, focus.y}), world);
    return (camera){focus, lead, goal, place_snapped(goal)};
}

/* A goal that has stopped is met on a whole pixel, where the level's pixels are the canvas's. */
static double ease(double value, double goal, double last_goal, double share)
{
    const double target = goal == last_goal ? place_snapped((place){goal, 0}).x : goal;
    return fabs(target - value) < arrived ? target : value + (target - value) * share;
}

/* Moves the focus, lead and goal, but not yet the corner. */
static camera aim(const camera *from, const cy_world *world, const cy_tuning *tuning, place feet)
{
    camera to = *from;
    to.focus.x = within(from->focus.x, feet.x, setting(tuning, TUNE_CAMERA_DEAD_ZONE_WIDTH) / 2);
    to.focus.y = within(from->focus.y, feet.y, setting(tuning, TUNE_CAMERA_DEAD_ZONE_HEIGHT) / 2);
    to.lead = within(from->lead + (to.focus.x - from->focus.x) * lead_gain, 0,
                     setting(tuning, TUNE_CAMERA_LOOK_AHEAD));
    to.goal = inside_level(corner_for((place){to.focus.x + to.lead, to.focus.y}), world);
    return to;
}

static place keeping_in_sight(place corner, const cy_world *world, place feet)
{
    const place centred = corner_for(feet);
    return inside_level((place){within(corner.x, centred.x, screen.x / 2 - safe_margin),
                                within(corner.y, centred.y, screen.y / 2 - safe_margin)},
                        world);
}

camera camera_follow(const camera *from, const cy_world *world, const cy_tuning *tuning,
                     const player *p)
{
    const place feet = place_of(p->position);
    camera glided = *from;
    if (p->grounded) {
        glided.focus.y =
            within(resting_focus(tuning, feet), from->focus.y, rest_speed / CY_TICK_RATE);
    }
    camera to = aim(&glided, world, tuning, feet);

    /* It covers nine tenths of the way in the smoothing time. */
    const double ticks = setting(tuning, TUNE_CAMERA_SMOOTHING) * CY_TICK_RATE;
    const double share = ticks > 0 ? 1 - pow(0.1, 1 / ticks) : 1;
    const place eased = {ease(from->corner.x, to.goal.x, from->goal.x, share),
                         ease(from->corner.y, to.goal.y, from->goal.y, share)};
    to.corner = keeping_in_sight(eased, world, feet);
    return to;
}

camera camera_drag(const camera *from, const cy_world *world, const cy_tuning *tuning,
                   const player *p)
{
    camera to = aim(from, world, tuning, place_of(p->position));
    const place dragged = {from->corner.x + (to.goal.x - from->goal.x),
                           from->corner.y + (to.goal.y - from->goal.y)};
    to.corner = keeping_in_sight(dragged, world, place_of(p->position));
    return to;
}
