/* When and where a dead body comes back: at the checkpoint, unless that would kill it again. */
#include "core/objects/trigger.h"
#include "core/step/phases.h"

enum {
    SAFE_TICKS = CY_TICK_RATE / 2,   /* that a player who does nothing must survive */
    LONGEST_WAIT = 3 * CY_TICK_RATE, /* for a safe place, after which the checkpoint has to do */
    SEARCH_DISTANCE = 4 * CY_ONE     /* on each side of the checkpoint */
};

typedef struct respawn_search {
    const cy_world *world;
    const cy_tuning *tuning;
    const cy_state *state;
    step_function *step;
} respawn_search;

/* The body after it respawns at a place and is left alone, for SAFE_TICKS or until it dies. */
static cy_body try_respawn(const respawn_search *search, cy_vec feet)
{
    cy_state trial = *search->state;
    life_begin(&trial, search->world, search->tuning, NULL, feet);
    for (int32_t tick = 0; tick < SAFE_TICKS && trial.phase == PHASE_ALIVE; tick++) {
        search->step(search->world, search->tuning, &trial, (cy_frame_input){0}, NULL);
    }
    return cy_state_body(&trial);
}

static bool is_passable(const cy_world *world, cy_vec feet)
{
    const int32_t row = fixed_cell(feet.y - 1); /* the feet may be on the seam of two columns */
    const uint32_t traits = world_traits_at(world, fixed_cell(feet.x - 1), row) |
                            world_traits_at(world, fixed_cell(feet.x), row);
    return feet.x > 0 && feet.x < world->width * CY_ONE &&
           (traits & (TRAIT_SOLID | TRAIT_HAZARD)) == 0;
}

/* The nearest place beside the checkpoint, and past no wall or hazard, that is safe to stand on. */
static bool find_place_beside(const respawn_search *search, cy_vec *feet)
{
    const int32_t first_side = search->state->player.facing;
    const cy_vec checkpoint = *feet;
    bool is_open[] = {true, true};
    for (cy_fixed distance = CY_ONE; distance <= SEARCH_DISTANCE; distance += CY_ONE) {
        for (int32_t i = 0; i < 2; i++) {
            const int32_t direction = i == 0 ? first_side : -first_side;
            const cy_vec place = {checkpoint.x + direction * distance, checkpoint.y};
            is_open[i] = is_open[i] && is_passable(search->world, place);
            const cy_body body = is_open[i] ? try_respawn(search, place) : (cy_body){0};
            if (body.alive && body.grounded) {
                *feet = place;
                return true;
            }
        }
    }
    return false;
}

static bool is_near_danger(const cy_world *world, cy_vec feet)
{
    const box around = box_grown((box){feet.x, feet.y, feet.x, feet.y}, SEARCH_DISTANCE);
    const entity_list near = world_entities_near(world, feet);
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        const uint32_t traits = entity->type->traits;
        const bool can_crush =
            (traits & OBJECT_SOLID) != 0 && world_entity_period(world, near.items[i]) > 1;
        if ((can_crush || (traits & OBJECT_ENEMY) != 0) && box_overlaps(entity->range, around)) {
            return true;
        }
    }
    return false;
}

/* Moves the feet from the checkpoint to a safe place. False if there is none now. */
static bool find_safe_place(const respawn_search *search, cy_vec *feet)
{
    if (!is_near_danger(search->world, *feet)) {
        return true;
    }
    return try_respawn(search, *feet).alive || find_place_beside(search, feet);
}

NOINLINE void respawn_update(step_context *c, const cy_tuning *tuning, step_function *step)
{
    cy_state *state = c->state;
    if (state->triggers_are_stale) {
        triggers_catch_up(c, box_nowhere());
    }
    const int32_t waited = ++state->dead_ticks - c->rule[TUNE_RESPAWN_TIME];
    if (waited < 0) {
        return;
    }
    cy_vec feet = state->checkpoint;
    const respawn_search search = {c->world, tuning, state, step};
    if (step_has_fix(c, FIX_RESPAWN_AVOIDS_PLATFORMS) && !find_safe_place(&search, &feet) &&
        waited < LONGEST_WAIT) {
        return;
    }
    life_begin(state, c->world, tuning, c->obstacles.host, feet);
    step_report(c, CY_EVENT_RESPAWN, 0);
    triggers_catch_up(c, player_box(c->player));
}
