/* Looks a few ticks ahead along a fall, so that a press can wait for the ground. */
#include "core/moves/moves.h"
#include "core/objects/enemy.h"
#include "core/objects/hazard.h"

enum {
    LOOK_AHEAD = ENTITY_INDEX_REACH - 2 * CY_ONE /* further off, a platform may not be listed */
};

/* Sideways speed is taken to stay as it is, and platforms to stand still. */
static uint32_t follow_fall(step_context *c, int32_t ticks)
{
    const player *p = c->player;
    const cy_fixed sideways = (p->velocity.x + step_side_wind(c)) / CY_TICK_RATE;
    const side ahead = side_of(sideways);
    box body = player_box(p);
    const box start = body;
    cy_fixed speed = p->velocity.y;
    for (int32_t tick = 0; tick < ticks && speed >= 0; tick++) {
        const sweep_hit beside = obstacles_sweep(&c->obstacles, body, ahead, int_abs(sideways));
        body = box_towards(body, ahead, beside.distance);
        const cy_fixed drop = speed / CY_TICK_RATE;
        if (body.bottom + drop - start.bottom > LOOK_AHEAD ||
            int_abs(body.left - start.left) > LOOK_AHEAD) {
            return 0;
        }
        const sweep_hit below =
            obstacles_sweep(&c->obstacles, body, SIDE_DOWN, drop + c->rule[TUNE_RAYS_LENGTH]);
        if (hazard_overlaps(c, box_swept(body, SIDE_DOWN, below.distance))) {
            return 0;
        }
        if (p->buffer_age + tick <= c->rule[TUNE_STOMP_BUFFER_TIME] &&
            enemy_is_in_fall(c, body, int_min(drop, below.distance),
                             c->state->tick + (uint32_t)tick)) {
            return TRAIT_BLOCK;
        }
        if (below.traits != 0) {
            return below.traits;
        }
        body = box_towards(body, SIDE_DOWN, drop);
        speed = p->wall_sliding ? speed : gravity_next_speed(c, speed);
    }
    return 0;
}

NOINLINE uint32_t landing_predict(step_context *c, int32_t ticks)
{
    const box covered = player_box(c->player);
    const uint32_t ground = follow_fall(c, ticks);
    obstacles_cover(&c->obstacles, covered);
    return ground;
}
