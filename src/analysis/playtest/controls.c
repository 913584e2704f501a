#include "analysis/playtest/controls.h"

enum {
    CROUCH_LOOK_AHEAD = 3, /* cells: room to start a slide before a low ceiling */
    BOUNCE_LOOK_BESIDE = 2 * CY_ONE,
    BOUNCE_LOOK_DOWN = 4 * CY_ONE
};

static void add(choices *found, uint32_t held)
{
    found->list[found->count++] = (controls)held;
}

static void add_each_direction(choices *found, uint32_t held)
{
    add(found, held | CONTROL_RIGHT);
    add(found, held | CONTROL_LEFT);
    add(found, held);
}

static uint32_t traits_within(const cy_world *world, box area)
{
    uint32_t traits = 0;
    for (int32_t row = fixed_cell(area.top); row <= fixed_cell(area.bottom - 1); row++) {
        for (int32_t column = fixed_cell(area.left); column <= fixed_cell(area.right - 1);
             column++) {
            traits |= world_traits_at(world, column, row);
        }
    }
    return traits;
}

static bool is_by_ladder(const cy_world *world, const cy_tuning *tuning, const player *p)
{
    return (world->traits & TRAIT_LADDER) != 0 && tuning->rule[TUNE_LADDER_SPEED] > 0 &&
           (traits_within(world, box_grown(player_box(p), CY_ONE / 4)) & TRAIT_LADDER) != 0;
}

/* Whether there is anything nearby to duck under. */
static bool is_by_low_ceiling(const cy_world *world, const cy_tuning *tuning, const player *p)
{
    const cy_vec feet = player_body(p).position;
    const cy_fixed head = feet.y - tuning->rule[TUNE_BODY_HEIGHT];
    for (int32_t offset = -CROUCH_LOOK_AHEAD; offset <= CROUCH_LOOK_AHEAD; offset++) {
        const int32_t column = fixed_cell(feet.x) + offset;
        for (int32_t row = fixed_cell(head) - 1; row < fixed_cell(feet.y - 1); row++) {
            const uint32_t above = world_traits_at(world, column, row);
            const uint32_t below = world_traits_at(world, column, row + 1);
            const bool is_open = (below & TRAIT_BLOCK) == 0 || (below & TRAIT_BREAKABLE) != 0;
            if ((above & (TRAIT_BLOCK | TRAIT_HAZARD)) != 0 && is_open) {
                return true;
            }
        }
    }
    return false;
}

/* Whether a door or an enemy nearby hangs low, but clear of the floor. */
static bool is_by_low_entity(const cy_world *world, const cy_tuning *tuning, const cy_state *state)
{
    const cy_vec feet = state_feet(state);
    const cy_fixed reach = CROUCH_LOOK_AHEAD * CY_ONE;
    const box ahead = {feet.x - reach, feet.y - tuning->rule[TUNE_BODY_HEIGHT], feet.x + reach,
                       feet.y};
    const entity_list near = world_entities_near(world, feet);
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        if (entity->kind == CY_ENTITY_DOOR || (entity->type->traits & OBJECT_ENEMY) != 0) {
            const box area = world_entity_box(world, near.items[i], cy_state_tick(state));
            if (box_overlaps(area, ahead) && area.bottom < feet.y) {
                return true;
            }
        }
    }
    return false;
}

/* Where a falling body may soon bounce. */
static box area_below(cy_vec feet)
{
    return (box){feet.x - BOUNCE_LOOK_BESIDE, feet.y, feet.x + BOUNCE_LOOK_BESIDE,
                 feet.y + BOUNCE_LOOK_DOWN};
}

bool spring_offers_two_bounces(const cy_world *world, const cy_tuning *tuning,
                               const cy_state *state)
{
    if (!rule_has_held_spring(tuning->rule) || cy_state_body(state).velocity.y < 0) {
        return false;
    }
    const box cells = world_cells_under(world, box_moved(area_below(state_feet(state)), 0, -1));
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (world_cell(world, column, row) == CY_CELL_SPRING) {
                return true;
            }
        }
    }
    return false;
}

/* With jump held, a stomp bounces higher. */
static bool is_over_enemy(const cy_world *world, const cy_state *state)
{
    if ((world->object_traits & OBJECT_ENEMY) == 0 || cy_state_body(state).grounded) {
        return false;
    }
    const cy_vec feet = state_feet(state);
    const box below = area_below(feet);
    const entity_list near = world_entities_near(world, feet);
    for (int32_t i = 0; i < near.count; i++) {
        const int32_t entity = near.items[i];
        if (entity_can_be_stomped(&world->entities[entity]) &&
            cy_entity_is_active(world, entity, state) &&
            box_overlaps(world_entity_box(world, entity, cy_state_tick(state)), below)) {
            return true;
        }
    }
    return false;
}

static bool jump_can_act(const cy_tuning *tuning, const cy_state *state)
{
    const player *p = state_player(state);
    if ((state_buttons(state) & CY_BUTTON_JUMP) != 0) {
        return player_activity_of(p).jump == JUMP_HELD ||
               (tuning->rule[TUNE_JUMP_APEX_NEEDS_HOLD] != 0 && player_timers_of(p).apex > 0);
    }
    return player_can_jump(p, tuning);
}

static void add_climbs(choices *found, const cy_world *world, const cy_tuning *tuning,
                       const player *p)
{
    const player_activity doing = player_activity_of(p);
    if (doing.mode == MODE_LADDER || doing.mode == MODE_LEDGE_HANG) {
        add(found, CONTROL_UP);
        add(found, CONTROL_DOWN);
    } else if (is_by_ladder(world, tuning, p)) {
        add(found, CONTROL_UP);
        if (player_body(p).grounded) {
            add(found, CONTROL_DOWN);
        }
    }
    if (doing.mode == MODE_WALL_GRAB) {
        add(found, CONTROL_GRAB | CONTROL_UP);
        add(found, CONTROL_GRAB | CONTROL_DOWN);
        add(found, CONTROL_GRAB);
    } else if (tuning->rule[TUNE_WALL_CLIMB_SPEED] > 0 &&
               !player_is_locked(p, CY_ABILITY_WALL_CLIMB)) {
        if ((doing.ray_hits & 1U << SIDE_LEFT) != 0) {
            add(found, CONTROL_GRAB | CONTROL_UP | CONTROL_LEFT);
        }
        if ((doing.ray_hits & 1U << SIDE_RIGHT) != 0) {
            add(found, CONTROL_GRAB | CONTROL_UP | CONTROL_RIGHT);
        }
    }
}

static void add_downward(choices *found, const cy_world *world, const cy_tuning *tuning,
                         const cy_state *state, bool with_rare)
{
    const player *p = state_player(state);
    const int32_t *rule = tuning->rule;
    const cy_body body = player_body(p);
    const player_activity doing = player_activity_of(p);
    const bool can_press = (state_buttons(state) & CY_BUTTON_JUMP) == 0;
    const bool is_low = doing.stance != STANCE_STAND;
    const bool may_duck = (body.grounded || is_low) && rule[TUNE_CROUCH_HEIGHT] > 0;
    const bool ducks = may_duck && (with_rare || is_by_low_ceiling(world, tuning, p) ||
                                    is_by_low_entity(world, tuning, state));
    const bool falls_fast = body.velocity.y > 0 && rule[TUNE_GRAVITY_FAST_FALL_SPEED] > 0;
    if (ducks || (with_rare && !body.grounded && falls_fast)) {
        add_each_direction(found, CONTROL_DOWN);
    }
    if (ducks && is_low && jump_can_act(tuning, state) &&
        (with_rare || (cell_type_of(doing.ground)->traits & TRAIT_ONE_WAY) == 0)) {
        add_each_direction(found, CONTROL_DOWN | CONTROL_JUMP);
    } else if (can_press && body.grounded && rule[TUNE_ONE_WAY_DROP] != 0 &&
               (cell_type_of(doing.ground)->traits & TRAIT_SOLID) == 0) {
        add(found, CONTROL_DOWN | CONTROL_JUMP);
    }
}

choices choices_to_move(const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                        bool with_rare)
{
    choices found = {0};
    add_each_direction(&found, 0);
    if (jump_can_act(tuning, state) || is_over_enemy(world, state) ||
        spring_offers_two_bounces(world, tuning, state)) {
        add_each_direction(&found, CONTROL_JUMP);
    }
    add_climbs(&found, world, tuning, state_player(state));
    add_downward(&found, world, tuning, state, with_rare);
    return found;
}

void choices_add_pace(choices *found, control pace)
{
    for (int32_t i = 0, count = found->count; i < count; i++) {
        const controls held = found->list[i];
        if (controls_direction(held) != 0 && (held & ~(CONTROL_SIDEWAYS | CONTROL_JUMP)) == 0) {
            add(found, held | (uint32_t)pace);
        }
    }
}

choices choices_to_dash(const cy_tuning *tuning, const cy_state *state)
{
    const player *p = state_player(state);
    const player_timers timers = player_timers_of(p);
    choices found = {0};
    if (timers.dashes_used >= tuning->rule[TUNE_DASH_COUNT] || timers.dash_cooldown > 1 ||
        player_activity_of(p).mode == MODE_DASH || (state_buttons(state) & CY_BUTTON_DASH) != 0 ||
        player_is_locked(p, CY_ABILITY_DASH)) {
        return found;
    }
    add(&found, CONTROL_DASH | CONTROL_RIGHT);
    add(&found, CONTROL_DASH | CONTROL_LEFT);
    if (tuning->rule[TUNE_DASH_EIGHT_WAY] != 0) {
        add_each_direction(&found, CONTROL_DASH | CONTROL_UP);
        add_each_direction(&found, CONTROL_DASH | CONTROL_DOWN);
    }
    return found;
}
