/* What other layers can read of a player. */
#include "core/state.h"

static cy_move move_of(const player *p)
{
    static const cy_move by_mode[] = {
        [MODE_DASH] = CY_MOVE_DASH,
        [MODE_LADDER] = CY_MOVE_LADDER,
        [MODE_WALL_GRAB] = CY_MOVE_WALL_GRAB,
        [MODE_LEDGE_HANG] = CY_MOVE_LEDGE_HANG,
        [MODE_LEDGE_CLIMB] = CY_MOVE_LEDGE_CLIMB,
    };
    static const cy_move by_stance[] = {
        [STANCE_STAND] = CY_MOVE_FREE,
        [STANCE_CROUCH] = CY_MOVE_CROUCH,
        [STANCE_SLIDE] = CY_MOVE_SLIDE,
    };
    if (p->mode != MODE_FREE) {
        return by_mode[p->mode];
    }
    return p->wall_sliding ? CY_MOVE_WALL_SLIDE : by_stance[p->stance];
}

cy_body player_body(const player *p)
{
    return (cy_body){
        .position = p->position,
        .velocity = p->velocity,
        .size = {2 * p->half_width, p->height},
        .facing = p->facing,
        .grounded = p->grounded,
        .alive = true,
        .move = move_of(p),
    };
}

player_activity player_activity_of(const player *p)
{
    return (player_activity){
        .mode = p->mode,
        .mode_ticks = p->mode_ticks,
        .stance = p->stance,
        .jump = p->jump,
        .dash_direction = p->dash_direction,
        .wall_sliding = p->wall_sliding,
        .fast_falling = p->fast_falling,
        .propped = p->propped,
        .ray_hits = p->ray_hits,
        .ground = p->ground,
        .platform = p->platform,
    };
}

player_timers player_timers_of(const player *p)
{
    return (player_timers){
        .apex = p->apex,
        .coyote_age = p->coyote_age,
        .buffer_age = p->buffer_age,
        .wall_age = p->wall_age,
        .sustain_ticks = p->sustain_ticks,
        .dash_cooldown = p->dash_cooldown,
        .steer_lock = p->steer_lock,
        .air_jumps_used = p->air_jumps_used,
        .dashes_used = p->dashes_used,
        .stamina_used = p->stamina_used,
        .lent_ticks = p->lent_ticks,
        .lent_speed = p->lent_speed,
    };
}

box player_box(const player *p)
{
    return (box){p->position.x - p->half_width, p->position.y - p->height,
                 p->position.x + p->half_width, p->position.y};
}

bool player_holds_on(const player *p)
{
    return p->mode != MODE_FREE && p->mode != MODE_DASH;
}
