/*
 * Plays random episodes and checks the invariants after every tick.
 *
 *   core_invariants_test [TICKS [FIRST SEED]]
 */
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "../rig.h"
#include "doors.h"
#include "episode.h"
#include "geometry.h"

typedef struct play_plan {
    uint64_t ticks, first_seed;
} play_plan;

/* One copy of an episode: as it is, mirrored or shifted. */
typedef struct run {
    cy_world *world;
    cy_state state;
    cy_events events;
    int sign, columns, rows;
    door_model doors;
} run;

static run run_open(const episode *e, int sign, int columns, int rows)
{
    run r = {.world = episode_world(e, sign, columns, rows),
             .sign = sign,
             .columns = columns,
             .rows = rows};
    state_start(&r.state, r.world, &e->tuning);
    return r;
}

static void move_slider(cy_tuning *tuning, const episode_turn *turn)
{
    if (turn->slider != TUNE_COUNT) {
        tuning_set(tuning, turn->slider, turn->slider_value);
    }
}

static bool is_pushed(const episode_turn *turn)
{
    return turn->impulse.x != 0 || turn->impulse.y != 0;
}

static box box_in_run(const run *r, box area)
{
    const cy_fixed width = EPISODE_WIDTH * CY_ONE;
    const box mirrored = {width - area.right, area.top, width - area.left, area.bottom};
    return box_moved(r->sign > 0 ? area : mirrored, r->columns * CY_ONE, r->rows * CY_ONE);
}

/* The options say what is wanted besides the events. */
static void run_turn(run *r, const cy_tuning *tuning, episode_turn turn, cy_step_options options)
{
    for (int i = 0; i < turn.box_count; i++) {
        turn.boxes[i].from = box_in_run(r, turn.boxes[i].from);
        turn.boxes[i].to = box_in_run(r, turn.boxes[i].to);
    }
    turn.input.x *= r->sign;
    turn.impulse.x *= r->sign;
    if (is_pushed(&turn)) {
        cy_state_push(&r->state, turn.impulse);
    }
    options.boxes = turn.boxes;
    options.box_count = turn.box_count;
    options.squeeze = turn.squeeze;
    options.events = &r->events;
    assert_true(cy_step_with(r->world, tuning, &r->state, turn.input, &options));
}

static bool run_matches(const run *copy, const run *plain)
{
    const cy_body a = cy_state_body(&copy->state);
    const cy_body b = cy_state_body(&plain->state);
    const cy_fixed x = a.position.x - copy->columns * CY_ONE;
    return (copy->sign > 0 ? x : EPISODE_WIDTH * CY_ONE - x) == b.position.x &&
           a.position.y - copy->rows * CY_ONE == b.position.y &&
           a.velocity.x * copy->sign == b.velocity.x && a.velocity.y == b.velocity.y &&
           a.size.x == b.size.x && a.size.y == b.size.y && a.facing * copy->sign == b.facing &&
           a.grounded == b.grounded && a.alive == b.alive &&
           state_status(&copy->state).coins == state_status(&plain->state).coins &&
           copy->events.count == plain->events.count;
}

static bool saw(const run *r, cy_event_kind kind)
{
    return events_find(&r->events, kind) != NULL;
}

static bool is_near_box(const episode_turn *turn, const cy_state *before)
{
    for (int i = 0; i < turn->box_count; i++) {
        if (rect_overlaps(rect_of_box(turn->boxes[i].to),
                          rect_grown(rect_of_body(before), 2.6, 2.6))) {
            return true;
        }
    }
    return false;
}

static bool is_in_box(const episode_turn *turn, rect body)
{
    for (int i = 0; i < turn->box_count; i++) {
        if (!turn->boxes[i].one_way && rect_overlaps(rect_of_box(turn->boxes[i].to), body)) {
            return true;
        }
    }
    return false;
}

static const char *check_solids(const run *r, const cy_state *before, const episode_turn *turn)
{
    const cy_world *world = r->world;
    const uint32_t tick = cy_state_tick(&r->state);
    const rect from = rect_of_body(before);
    const rect to = rect_of_body(&r->state);
    if (geometry_in_cells(world, &r->state, to)) {
        return "the body is inside a solid cell";
    }
    if (state_phase(&r->state) != PHASE_DEAD && geometry_in_platform(world, tick, to)) {
        return "the body is inside a platform";
    }
    if (state_phase(&r->state) == PHASE_ALIVE && is_in_box(turn, to)) {
        return "the body is inside a host's box";
    }
    if (state_phase(before) != PHASE_ALIVE) {
        return NULL;
    }
    if (is_near_box(turn, before)) { /* boxes can shove it round a corner, tiles away */
        return geometry_connects(world, &r->state, from, to, 4)
                   ? NULL
                   : "a box pushed the body through a cell";
    }
    /* A nudge, a slope or a platform's shove bends the path within one tick. */
    const bool bent =
        saw(r, CY_EVENT_NUDGE) ||
        geometry_near_entity(world, CY_ENTITY_PLATFORM, tick, rect_grown(from, 0.4, 0.4));
    const bool resized = to.right - to.left != from.right - from.left ||
                         to.bottom - to.top != from.bottom - from.top;
    const double size = fmin(fmin(from.right - from.left, to.right - to.left),
                             fmin(from.bottom - from.top, to.bottom - to.top));
    if (!geometry_connects(world, &r->state, from, to, bent || resized ? 1 : fmin(size, 0.5))) {
        return "the body crossed a solid cell";
    }
    if (!saw(r, CY_EVENT_NUDGE) && !saw(r, CY_EVENT_CRUSH) &&
        geometry_passes_platform(world, tick, from, to)) {
        return "the body crossed a platform";
    }
    /* A platform can take the body off a ledge's end and down, and its own move back under it. */
    const double end = bent ? -0.35 : 0;
    if (!saw(r, CY_EVENT_DROP) && !saw(r, CY_EVENT_LADDER) && !saw(r, CY_EVENT_NUDGE) && !resized &&
        geometry_passes_ledge(world, tick, rect_grown(from, end, 0), rect_grown(to, end, 0))) {
        return "the body fell through a one-way ledge";
    }
    return NULL;
}

static const char *check_hold(const run *r, rect from)
{
    const rect reach = rect_grown(from, 1, 1);
    if (cy_state_body(&r->state).move == CY_MOVE_LADDER) {
        return geometry_near_cell(r->world, CY_CELL_LADDER, reach) ? NULL : "it climbs no ladder";
    }
    const bool has_wall =
        geometry_in_cells(r->world, &r->state, reach) ||
        geometry_in_platform(r->world, cy_state_tick(&r->state), reach) ||
        geometry_near_entity(r->world, CY_ENTITY_DOOR, cy_state_tick(&r->state), reach);
    return has_wall || cy_state_body(&r->state).move == CY_MOVE_DASH ? NULL : "it holds no wall";
}

static const char *check_gravity(const run *r, const cy_state *before, const cy_tuning *tuning)
{
    const cy_body was = cy_state_body(before);
    const cy_body is = cy_state_body(&r->state);
    const player_activity did = player_activity_of(state_player(before));
    const player_activity does = player_activity_of(state_player(&r->state));
    const rect from = rect_of_body(before);
    const rect near = rect_grown(from, 0.4, 0.4);
    if (state_phase(before) != PHASE_ALIVE || state_phase(&r->state) != PHASE_ALIVE ||
        was.size.x != is.size.x || was.size.y != is.size.y || did.stance != does.stance) {
        return NULL;
    }
    if (does.mode != MODE_FREE) {
        return check_hold(r, from);
    }
    const double reach = fixed_to_double(tuning->value[TUNE_RAYS_LENGTH]);
    if (geometry_supports(r->world, &r->state, from, reach) ||
        geometry_near_entity(r->world, CY_ENTITY_PLATFORM, cy_state_tick(&r->state), near) ||
        saw(r, CY_EVENT_BREAK) || saw(r, CY_EVENT_KEY) || saw(r, CY_EVENT_SWITCH) ||
        doors_overlap(&r->doors, r->world, cy_state_tick(&r->state), rect_grown(near, 0.2, 0.2)) ||
        geometry_near_entity(r->world, CY_ENTITY_WIND, cy_state_tick(&r->state),
                             rect_grown(near, 1, 1))) {
        return NULL;
    }
    if (is.grounded) {
        return "it stands on nothing";
    }
    const bool launched =
        did.mode != MODE_FREE || player_timers_of(state_player(before)).sustain_ticks > 0 ||
        saw(r, CY_EVENT_JUMP) || saw(r, CY_EVENT_SPRING) || saw(r, CY_EVENT_BUMPER) ||
        saw(r, CY_EVENT_STOMP) || saw(r, CY_EVENT_NUDGE);
    const bool falls =
        is.velocity.y > was.velocity.y || (was.velocity.y >= 0 && is.position.y > was.position.y);
    const rect to = rect_of_body(&r->state);
    const rect path = {fmin(from.left, to.left), 0, fmax(from.right, to.right),
                       fmin(from.bottom, to.bottom)};
    const bool caught = geometry_supports(r->world, &r->state, path, fabs(to.bottom - from.bottom));
    return launched || falls || caught ? NULL : "an unsupported body does not fall";
}

/* A copy that is shifted sideways has its left edge elsewhere, which only matters near it. */
static bool may_feel_edge(const run *plain, const run *shifted)
{
    const cy_vec at = state_feet(&plain->state);
    const bool displaced = at.x != state_status(&plain->state).checkpoint.x ||
                           at.y != state_status(&plain->state).checkpoint.y;
    return shifted->columns > 0 &&
           (rect_of_body(&plain->state).left < 1.5 ||
            rect_of_body(&shifted->state).left < shifted->columns + 1.5 ||
            (displaced && (cy_state_tick(&plain->state) == 0 || saw(plain, CY_EVENT_RESPAWN))));
}

/* A jump press and a respawn both look ahead, and may find the edge from further away. */
static bool may_foresee_edge(const run *shifted, const cy_state *before, cy_frame_input input)
{
    const bool has_press = (input.buttons & CY_BUTTON_JUMP) != 0 ||
                           player_timers_of(state_player(before)).buffer_age > 0;
    return shifted->columns > 0 &&
           (state_phase(before) == PHASE_DEAD || (has_press && rect_of_body(before).left < 7.5));
}

static bool continues_alike(const episode *e, run restored, cy_tuning tuning, const cy_state *end)
{
    static cy_probes seen; /* these are asked for here only, to show that they change nothing */
    cy_contacts contacts;
    for (int tick = e->snapshot_tick; tick < EPISODE_TICKS; tick++) {
        move_slider(&tuning, &e->turns[tick]);
        run_turn(&restored, &tuning, e->turns[tick],
                 (cy_step_options){.probes = &seen, .contacts = &contacts});
    }
    return state_equals(&restored.state, end);
}

static void print_body(const char *when, const cy_state *state)
{
    const rect body = rect_of_body(state);
    const cy_body now = cy_state_body(state);
    print_error("%s: x %f to %f, y %f to %f, speed %f, %f, move %d, grounded %d\n", when, body.left,
                body.right, body.top, body.bottom, fixed_to_double(now.velocity.x),
                fixed_to_double(now.velocity.y), (int)now.move, (int)now.grounded);
}

static void print_turn(const run *r, const cy_state *before, const cy_tuning *tuning)
{
    print_body("before", before);
    print_body("after", &r->state);
    print_error("mover %d, events:", (int)tuning->rule[TUNE_MOVER_KIND]);
    for (int i = 0; i < r->events.count; i++) {
        print_error(" %s", event_name(r->events.list[i].kind));
    }
    print_error("\n");
}

static void play_episode(uint64_t seed, uint64_t *event_counts)
{
    static episode e;
    episode_generate(&e, seed);
    cy_tuning tuning = e.tuning;
    cy_tuning snapshot_tuning = tuning;
    run plain = run_open(&e, 1, 0, 0);
    run mirrored = run_open(&e, -1, 0, 0);
    run shifted = run_open(&e, 1, e.shift_columns, e.shift_rows);
    run snapshot = plain;
    const cy_state start = plain.state;
    bool comparable = !may_feel_edge(&plain, &shifted);
    const char *fault = NULL;
    for (int tick = 0; tick < EPISODE_TICKS && fault == NULL; tick++) {
        if (tick == e.snapshot_tick) {
            uint32_t packed[STATE_PACKED_MAX_WORDS];
            state_pack(&plain.state, &start, packed);
            state_unpack(&snapshot.state, &start, packed);
            snapshot_tuning = tuning;
        }
        const cy_state before = plain.state;
        move_slider(&tuning, &e.turns[tick]);
        run_turn(&plain, &tuning, e.turns[tick], (cy_step_options){0});
        run_turn(&mirrored, &tuning, e.turns[tick], (cy_step_options){0});
        run_turn(&shifted, &tuning, e.turns[tick], (cy_step_options){0});
        comparable = comparable && !may_feel_edge(&plain, &shifted) &&
                     (run_matches(&shifted, &plain) ||
                      !may_foresee_edge(&shifted, &before, e.turns[tick].input));

        fault = doors_check(&plain.doors, plain.world, &before, &plain.state, &plain.events);
        fault = fault != NULL ? fault : check_solids(&plain, &before, &e.turns[tick]);
        if (fault == NULL && !is_pushed(&e.turns[tick]) && !is_near_box(&e.turns[tick], &before)) {
            fault = check_gravity(&plain, &before, &tuning);
        }
        fault = run_matches(&mirrored, &plain) ? fault : "the mirrored run differs";
        fault = !comparable || run_matches(&shifted, &plain) ? fault : "the shifted run differs";
        if (fault != NULL) {
            print_turn(&plain, &before, &tuning);
        }
        for (int i = 0; i < plain.events.count; i++) {
            event_counts[plain.events.list[i].kind]++;
        }
    }
    if (fault == NULL && !continues_alike(&e, snapshot, snapshot_tuning, &plain.state)) {
        fault = "the restored snapshot differs";
    }
    cy_world_destroy(plain.world);
    cy_world_destroy(mirrored.world);
    cy_world_destroy(shifted.world);
    if (fault != NULL) {
        fail_msg("seed %" PRIu64 ", tick %" PRIu32 ": %s", seed, cy_state_tick(&plain.state),
                 fault);
    }
}

static void random_play_keeps_every_invariant(void **state)
{
    const play_plan *plan = *state;
    uint64_t event_counts[EVENT_KIND_COUNT] = {0};
    uint64_t ticks = 0;
    for (uint64_t seed = plan->first_seed; ticks < plan->ticks; seed++, ticks += EPISODE_TICKS) {
        play_episode(seed, event_counts);
    }
    print_message("%" PRIu64 " ticks without a violation\n", ticks);
    for (cy_event_kind kind = 0; (int)kind < EVENT_KIND_COUNT; kind++) {
        if (event_counts[kind] == 0) {
            fail_msg("the episodes never led to a %s", event_name(kind));
        }
    }
}

int main(int argc, char **argv)
{
    play_plan plan = {
        .ticks = argc > 1 ? strtoull(argv[1], NULL, 10) : 1200000,
        .first_seed = argc > 2 ? strtoull(argv[2], NULL, 10) : 1,
    };
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(random_play_keeps_every_invariant, &plan),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
