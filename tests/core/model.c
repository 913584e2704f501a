#include "model.h"

#include <math.h>

static const double dt = 1.0 / 120;
static const double acceleration = 90, deceleration = 60, max_speed = 13, apex_bonus = 2;
static const double jump_speed = 30, apex_threshold = 10, release_gravity = 3;
static const double base_gravity = 80, apex_gravity = 120, max_fall_speed = 40;
static const double half_width = 0.5, ray_length = 0.1, ray_inset = 0.1;
static const int coyote_ticks = 12, buffer_ticks = 12, mover_points = 10;

/* Above the rounding that a fixed-point run gathers: tiles in a run, tiles in a jump, tiles/s. */
static const double tie_x = 0.005, tie_y = 0.001, tie_speed = 0.002;

static bool is_less(model *m, double a, double b, double tie)
{
    m->was_near_tie |= fabs(a - b) < tie;
    return a < b;
}

static double clamp(double value, double low, double high)
{
    return fmin(fmax(value, low), high);
}

/* The top of the floor under a point. */
static double floor_under(model *m, double x)
{
    return is_less(m, x, m->ledge_x, tie_x) ? m->floor_y : m->lower_floor_y;
}

/* The swept mover stands on any support, and the stepped one on what its outermost ray finds. */
static void find_contacts(model *m)
{
    const double floor = floor_under(m, m->x - half_width + (m->is_swept ? 0 : ray_inset));
    const bool was_grounded = m->grounded;
    m->grounded = m->vy >= 0 && is_less(m, floor - m->y, ray_length, tie_y);
    if (m->grounded) {
        m->y = floor;
        m->coyote_left = 0;
    } else if (was_grounded) {
        m->coyote_left = coyote_ticks;
    }
}

static void walk(model *m, double input_x)
{
    if (input_x != 0) {
        double change = fabs(input_x) * acceleration * dt;
        if (input_x * m->vx < 0 && fabs(input_x) < 1) {
            change = fmax(change, fmin(fabs(m->vx), deceleration * dt));
        }
        m->vx = clamp(m->vx + copysign(change, input_x), -max_speed, max_speed);
        m->vx += copysign(apex_bonus * m->apex * dt, input_x);
    } else {
        m->vx -= clamp(m->vx, -deceleration * dt, deceleration * dt);
    }
}

static void fall(model *m)
{
    if (m->grounded) {
        m->vy = 0;
        return;
    }
    double gravity = base_gravity + (apex_gravity - base_gravity) * m->apex;
    m->is_cut = m->is_cut && is_less(m, m->vy, 0, tie_speed);
    if (m->is_cut) {
        gravity *= release_gravity;
    }
    m->vy = fmin(m->vy + gravity * dt, max_fall_speed);
}

static void jump(model *m, bool pressed, bool held)
{
    m->jumped = (pressed && m->coyote_left > 0) || (m->grounded && m->buffer_left > 0);
    if (m->jumped) {
        m->vy = -jump_speed;
        m->coyote_left = m->buffer_left = 0;
        m->grounded = m->is_cut = false;
    } else if (!m->grounded && m->vy < 0 && !held) {
        m->is_cut = true;
    }
}

static void move(model *m)
{
    const double dx = m->vx * dt;
    const double dy = m->vy * dt;
    const double floor = floor_under(m, m->x + dx - half_width);
    const double start_y = m->y;
    if (m->is_swept) {
        m->met_corner = m->y + dy > floor_under(m, m->x - half_width) && floor != m->floor_y &&
                        m->y <= m->floor_y;
        m->x += dx;
        m->y = fmin(m->y + dy, floor);
        m->vy = m->y == floor ? 0 : m->vy;
    } else {
        int point = mover_points;
        while (dy > 0 && point > 0 && is_less(m, floor, m->y + dy * point / mover_points, tie_y)) {
            point--;
        }
        m->met_corner = point == 0;
        m->x += dx * point / mover_points;
        m->y += dy * point / mover_points;
    }
    m->last_fall = m->y - start_y;
}

void model_tick(model *m, double input_x, bool holds_jump)
{
    const double measured_speed = m->last_fall / dt;
    const bool pressed = holds_jump && !m->held_jump;
    m->held_jump = holds_jump;
    m->was_near_tie = false;
    m->buffer_left = pressed ? buffer_ticks : m->buffer_left - 1;
    m->coyote_left--;

    find_contacts(m);
    walk(m, input_x);
    m->apex = m->grounded ? 0 : clamp(1 - fabs(measured_speed) / apex_threshold, 0, 1);
    fall(m);
    jump(m, pressed, holds_jump);
    move(m);
}
