#include "core/step/body.h"

#include "core/objects/hazard.h"
#include "core/step/phases.h"

enum {
    PLACE_RADIUS = 16, /* tiles searched for a free place */
    PLACE_STEPS_A_TILE = 2,
    LONGEST_PUSH_OUT = CY_ONE,
    LONGEST_LIFT = CY_ONE / 2 /* onto a one-way ledge that has risen through the feet */
};

static void body_fit_width(step_context *c, cy_fixed half_width)
{
    player *p = c->player;
    cy_fixed growth = half_width - p->half_width;
    if (growth > 0) {
        const cy_fixed left = body_sweep(c, SIDE_LEFT, 2 * growth).distance;
        const cy_fixed right = body_sweep(c, SIDE_RIGHT, 2 * growth).distance;
        growth = int_min(growth, (left + right) / 2);
        p->position.x += int_clamp(0, growth - left, right - growth);
    }
    p->half_width += growth;
}

static void body_fit_height(step_context *c, cy_fixed height)
{
    player *p = c->player;
    if (height <= p->height) {
        p->height = height;
        return;
    }
    p->height += body_sweep(c, SIDE_UP, height - p->height).distance;
    p->height += body_slide(c, SIDE_DOWN, height - p->height).distance;
}

NOINLINE void body_resize(step_context *c, cy_fixed half_width, cy_fixed height)
{
    body_fit_width(c, half_width);
    body_fit_height(c, height);
}

/* The nearest place on a row's floor line with room for the whole body. Ties go up, then ahead. */
static bool find_free_place(step_context *c, cy_vec *feet)
{
    const cy_vec origin = {feet->x, fixed_cell(feet->y + CY_ONE / 2) * CY_ONE};
    const int32_t span = PLACE_RADIUS * PLACE_STEPS_A_TILE;
    const cy_fixed spacing = c->player->facing * CY_ONE / PLACE_STEPS_A_TILE;
    const cy_fixed half_width = c->rule[TUNE_BODY_WIDTH] / 2;
    const box body = {-half_width, -c->rule[TUNE_BODY_HEIGHT], half_width, 0};
    int32_t nearest = INT32_MAX;
    for (int32_t down = -span; down <= span; down += PLACE_STEPS_A_TILE) {
        for (int32_t ahead = span; ahead >= -span; ahead--) {
            const int32_t distance = down * down + ahead * ahead;
            const cy_vec place = {origin.x + ahead * spacing,
                                  origin.y + down / PLACE_STEPS_A_TILE * CY_ONE};
            const box placed = box_moved(body, place.x, place.y);
            if (distance < nearest && place.y <= c->world->height * CY_ONE &&
                obstacles_leave_room(&c->obstacles, placed) && !hazard_forbids(c, placed)) {
                nearest = distance;
                *feet = place;
            }
        }
    }
    return nearest != INT32_MAX;
}

void body_place(step_context *c, cy_vec feet)
{
    player *p = c->player;
    p->half_width = BODY_MIN_SIZE / 2;
    p->height = BODY_MIN_SIZE;
    p->position.x = int_clamp(feet.x, p->half_width, c->world->width * CY_ONE - p->half_width);
    p->position.y = feet.y;
    if (!obstacles_leave_room(&c->obstacles, player_box(p)) && !find_free_place(c, &p->position)) {
        /* The top is open, so there is always room above. */
        while (!obstacles_leave_room(&c->obstacles, player_box(p))) {
            p->position.y = fixed_cell(p->position.y - 1) * CY_ONE;
        }
    }
    body_fit(c);
}

static void follow_risen_ledge(step_context *c)
{
    const box body = player_box(c->player);
    if (c->player->grounded && body_sweep(c, SIDE_DOWN, 0).traits == 0) {
        c->player->position.y =
            obstacles_highest_ledge(&c->obstacles, body, body.bottom - LONGEST_LIFT, body.bottom);
    }
}

void body_push_out(step_context *c)
{
    player *p = c->player;
    const box body = player_box(p);
    box solid = body;
    if (obstacles_overlap(&c->obstacles, body, &solid) == 0) {
        follow_risen_ledge(c);
        return;
    }
    const side sides[] = {SIDE_UP, side_of(p->facing), side_of(-p->facing), SIDE_DOWN};
    side best = SIDE_UP;
    cy_fixed shortest = 0;
    for (size_t i = 0; i < sizeof sides / sizeof sides[0]; i++) {
        const cy_fixed shift = box_shift_to_clear(body, solid, sides[i]);
        const box moved = box_towards(body, sides[i], int_min(shift, LONGEST_PUSH_OUT));
        if (shift <= LONGEST_PUSH_OUT && (shortest == 0 || shift < shortest) &&
            obstacles_leave_room(&c->obstacles, moved) && !hazard_forbids(c, moved)) {
            best = sides[i];
            shortest = shift;
        }
    }
    body_shift(p, best, shortest);
}

/* The sideways speed of a solid platform that touches the body on a side, -1 or 1; or else 0. */
static cy_fixed platform_speed_beside(const step_context *c, int32_t direction)
{
    const box reach = box_moved(player_box(c->player), direction, 0);
    const int32_t platform =
        c->obstacles.has_objects ? obstacles_platform_at(&c->obstacles, reach) : NO_ENTITY;
    if (platform == NO_ENTITY) {
        return 0;
    }
    const cy_box move = obstacles_platform_move(&c->obstacles, platform);
    return (direction > 0 ? move.to.left - move.from.left : move.to.right - move.from.right) *
           CY_TICK_RATE;
}

void body_stop(step_context *c, side towards)
{
    player *p = c->player;
    const bool is_new = (c->stopped & side_bit(towards)) == 0;
    const bool by_speed = !player_holds_on(p);
    c->stopped |= side_bit(towards);
    if (c->obstacles.host != NULL) {
        host_contacts_report(c, false);
    }
    if (towards == SIDE_DOWN) {
        p->impact_speed = int_max(p->impact_speed, p->velocity.y);
        p->velocity.y = int_min(p->velocity.y, 0);
    } else if (towards == SIDE_UP) {
        if (is_new && by_speed && !p->head_pushed) {
            step_report(c, CY_EVENT_BUMP, -p->velocity.y);
        }
        p->velocity.y = int_max(p->velocity.y, 0);
        p->sustain_ticks = 0;
        p->kept_rise = 0;
    } else {
        const int32_t direction = towards == SIDE_LEFT ? -1 : 1;
        if (is_new && by_speed && p->wall_pushed != direction) {
            step_report(c, CY_EVENT_WALL, direction);
        }
        /* It keeps enough speed to stay against a wall that is moving away. */
        const cy_fixed receding = platform_speed_beside(c, direction) - step_drift(c).x;
        const cy_fixed kept = int_max(receding * direction, 0);
        if (p->velocity.x * direction > kept) {
            p->velocity.x = kept * direction;
            p->apex_push = 0;
        }
    }
}

void body_report_nudge(step_context *c, cy_vec from)
{
    const cy_vec to = c->player->position;
    step_report(c, CY_EVENT_NUDGE, vec_length((cy_vec){to.x - from.x, to.y - from.y}));
    step_probe_line(c, CY_PROBE_NUDGE, from, to, true);
}
