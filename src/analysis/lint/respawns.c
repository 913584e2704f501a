#include <math.h>

#include "analysis/lint/checks.h"

enum {
    REACTION_TICKS = CY_TICK_RATE / 2, /* before which a player cannot be expected to move */
    LONGEST_FALL_TICKS = 10 * CY_TICK_RATE,

    /* In the linter's steps. */
    TICK_COST = 256,
    ENTITY_TICK_COST = 32, /* for each entity near the body */
    SAFE_PLACE_TICKS =
        540 /* that the core may play to find one, on each tick of a delayed respawn */
};

typedef enum respawn_kind {
    RESPAWN_AT_SPAWN,
    RESPAWN_AT_CHECKPOINT
} respawn_kind;

static const char *const respawn_names[] = {
    [RESPAWN_AT_SPAWN] = "spawn", [RESPAWN_AT_CHECKPOINT] = "checkpoint"};

/* Whether the segment between two points passes through the inside of a box. */
static bool segment_enters(cy_vec from, cy_vec to, box area)
{
    const struct {
        double start, end, low, high;
    } axes[] = {{from.x, to.x, area.left, area.right}, {from.y, to.y, area.top, area.bottom}};
    double enters = 0;
    double leaves = 1;
    for (size_t i = 0; i < sizeof axes / sizeof axes[0]; i++) {
        const double length = axes[i].end - axes[i].start;
        const double to_low = axes[i].low - axes[i].start;
        const double to_high = axes[i].high - axes[i].start;
        if (length != 0) {
            enters = fmax(enters, fmin(to_low / length, to_high / length));
            leaves = fmin(leaves, fmax(to_low / length, to_high / length));
        } else if (to_low >= 0 || to_high <= 0) {
            return false;
        }
    }
    return enters < leaves;
}

/* The places of an enemy's corner from which it is well over a body, and not merely beside it. */
static box corners_over(const world_entity *enemy, box body)
{
    const box touching = {body.left - enemy->size.x, body.top - enemy->size.y, body.right,
                          body.bottom};
    return box_grown(touching, -int_min(enemy->size.x, enemy->size.y) / 4);
}

/*
 * A path is drawn by the designer, so all of it counts. A walker roams its whole floor, which often
 * has a respawn on it, so only where it is up to the given tick counts.
 */
static bool comes_over(linter *lint, int32_t entity, box body, uint32_t last_tick)
{
    const world_entity *enemy = &lint->world->entities[entity];
    const box corners = corners_over(enemy, body);
    const bool has_path = (enemy->type->traits & OBJECT_HAS_PATH) != 0;
    const int32_t count = has_path ? entity_route_count(enemy) : (int32_t)last_tick + 1;
    lint->steps_left -= count;
    for (int32_t i = 0; i < count; i++) {
        const cy_vec from = has_path ? entity_route_point(enemy, i)
                                     : cy_entity_position(lint->world, entity, (uint32_t)i);
        if (segment_enters(from, has_path ? entity_leg_end(enemy, i) : from, corners)) {
            return true;
        }
    }
    return false;
}

/* Returns whether there are any. Each is reported once; is_reported has an item for each entity. */
static bool check_for_enemies(linter *lint, respawn_kind kind, cy_vec feet, bool *is_reported)
{
    const box body = linter_body_at(lint, feet);
    const entity_list near = world_entities_near(lint->world, feet);
    lint->steps_left -= near.count;
    bool is_hit = false;
    for (int32_t i = 0; i < near.count; i++) {
        const int32_t entity = near.items[i];
        const world_entity *enemy = &lint->world->entities[entity];
        if ((enemy->type->traits & OBJECT_ENEMY) == 0 || !box_overlaps(enemy->range, body) ||
            !comes_over(lint, entity, body, kind == RESPAWN_AT_SPAWN ? REACTION_TICKS : 0)) {
            continue;
        }
        is_hit = true;
        if (!is_reported[entity]) {
            is_reported[entity] = true;
            linter_warn_at_entity(lint, entity, NULL,
                                  "would hit a player who respawns at the %s at column %d, row %d",
                                  respawn_names[kind], (int)fixed_cell(feet.x),
                                  (int)fixed_cell(feet.y - 1));
        }
    }
    return is_hit;
}

/* A tick with no input, which is charged as so many. */
static void step_idle(linter *lint, cy_state *state, int32_t charged_ticks)
{
    const int64_t near = world_entities_near(lint->world, state_feet(state)).count;
    lint->steps_left -= charged_ticks * (TICK_COST + near * ENTITY_TICK_COST);
    cy_step(lint->world, lint->tuning, state, (cy_frame_input){0}, NULL);
}

/* What becomes of a player who does nothing. */
typedef enum idle_fate {
    FATE_LIVES,
    FATE_FALLS, /* dies without ever having stood */
    FATE_KILLED /* has stood, but dies before there is time to react */
} idle_fate;

static idle_fate play_idle(linter *lint, cy_state *state)
{
    bool has_stood = cy_state_body(state).grounded;
    for (int32_t tick = 0; tick < (has_stood ? REACTION_TICKS : LONGEST_FALL_TICKS) &&
                           state_phase(state) == PHASE_ALIVE && lint->steps_left > 0;
         tick++) {
        step_idle(lint, state, 1);
        has_stood = has_stood || cy_state_body(state).grounded;
    }
    if (state_phase(state) != PHASE_DEAD) {
        return FATE_LIVES;
    }
    return has_stood ? FATE_KILLED : FATE_FALLS;
}

/*
 * The core delays or moves a respawn that a passing enemy or platform would kill. So a death at a
 * checkpoint counts only if the respawn that follows ends in another.
 */
static idle_fate fate_at(linter *lint, respawn_kind kind, cy_vec feet)
{
    cy_state state;
    state_start(&state, lint->world, lint->tuning);
    if (kind == RESPAWN_AT_SPAWN) {
        return play_idle(lint, &state);
    }
    cy_state_place(&state, lint->world, lint->tuning, feet);
    const idle_fate first = play_idle(lint, &state);
    if (first == FATE_LIVES || !vec_equals(state_status(&state).checkpoint, feet)) {
        return first;
    }
    while (state_phase(&state) == PHASE_DEAD && lint->steps_left > 0) {
        const bool is_delayed =
            state_status(&state).dead_ticks >= lint->tuning->rule[TUNE_RESPAWN_TIME];
        step_idle(lint, &state, is_delayed ? SAFE_PLACE_TICKS : 1);
    }
    return state_phase(&state) == PHASE_DEAD ? first : play_idle(lint, &state);
}

static void check_respawn(linter *lint, respawn_kind kind, cy_vec feet, bool *is_reported)
{
    const idle_fate fate =
        check_for_enemies(lint, kind, feet, is_reported) ? FATE_LIVES : fate_at(lint, kind, feet);
    if (fate != FATE_LIVES) {
        linter_warn_of_ground(lint, linter_cell_at(lint, feet), respawn_names[kind],
                              fate == FATE_FALLS
                                  ? "has no safe ground below it"
                                  : "is not safe: a player who does nothing there dies at once");
    }
}

/* A column of checkpoints respawns the player at its foot. */
void lint_check_respawns(linter *lint)
{
    const cy_world *world = lint->world;
    bool is_reported[WORLD_MAX_ENTITIES] = {false};
    check_respawn(lint, RESPAWN_AT_SPAWN, world->spawn, is_reported);
    for (int32_t row = 0; row < world->height && lint->steps_left > 0; row++) {
        for (int32_t column = 0; column < world->width && lint->steps_left > 0; column++) {
            if (world_cell(world, column, row) == CY_CELL_CHECKPOINT &&
                world_cell(world, column, row + 1) != CY_CELL_CHECKPOINT) {
                check_respawn(lint, RESPAWN_AT_CHECKPOINT, level_feet_in_cell(column, row),
                              is_reported);
            }
        }
    }
}
