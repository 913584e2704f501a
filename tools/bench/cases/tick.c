/* A whole tick through the public cy_step, with the default preset and with events. */
#include <stdlib.h>

#include "bench/chipmunk.h"
#include "bench/growth.h"
#include "bench/meter.h"
#include "bench/workload.h"
#include "content/replay/replay.h"
#include "core/state.h"

enum {
    TICKS = 50000,
    MOST_TICKS_A_JUMP = 400, /* with more, the body is stuck or lost and the figure is void */
    ROUNDS = 30
};

typedef struct runner {
    level level;
    cy_tuning tuning;
    cy_frame_input *inputs;
    int32_t ticks;
    chipmunk *peer;
} runner;

static void *open_coyote(const void *shape)
{
    runner *r = allocate(1, sizeof *r);
    r->level = workload_level(shape);
    r->inputs = workload_inputs(TICKS);
    r->ticks = TICKS;
    require(tuning_load_preset(&r->tuning, "default"), "load the preset");
    return r;
}

static void *open_chipmunk(const void *shape)
{
    runner *r = open_coyote(shape);
    r->peer = chipmunk_create(r->level.world, &r->tuning);
    return r;
}

static void close_runner(void *opened)
{
    runner *r = opened;
    if (r->peer != NULL) {
        chipmunk_destroy(r->peer);
    }
    level_free(&r->level);
    free(r->inputs);
    free(r);
}

static void run_coyote(void *opened)
{
    const runner *r = opened;
    cy_state state;
    cy_events events;
    int32_t jumps = 0;
    state_start(&state, r->level.world, &r->tuning);
    for (int32_t tick = 0; tick < r->ticks; tick++) {
        cy_step(r->level.world, &r->tuning, &state, r->inputs[tick], &events);
        for (int32_t i = 0; i < events.count; i++) {
            jumps += events.list[i].kind == CY_EVENT_JUMP ? 1 : 0;
        }
    }
    require(jumps >= r->ticks / MOST_TICKS_A_JUMP, "keep Coyote's character jumping");
}

static void run_chipmunk(void *opened)
{
    const runner *r = opened;
    require(chipmunk_play(r->peer, r->inputs, TICKS) >= TICKS / MOST_TICKS_A_JUMP,
            "keep Chipmunk's character jumping");
}

static void *open_gym(const void *unused)
{
    (void)unused;
    runner *r = allocate(1, sizeof *r);
    replay recording;
    require(level_load(&r->level, GYM_LEVEL, NULL, NULL) &&
                replay_load(&recording, GYM_RECORDING, NULL),
            "load the gym");
    r->tuning = recording.tuning;
    r->ticks = GYM_TICKS;
    r->inputs = allocate(GYM_TICKS, sizeof *r->inputs);
    for (uint32_t tick = 0; tick < GYM_TICKS; tick++) {
        r->inputs[tick] = replay_input(&recording, tick);
    }
    replay_free(&recording);
    return r;
}

static const job rivals[] = {
    {"tick", open_coyote, run_coyote, close_runner, &one_room, TICKS},
    {"tick-chipmunk", open_chipmunk, run_chipmunk, close_runner, &one_room, TICKS},
    {"tick-gym", open_gym, run_coyote, close_runner, NULL, GYM_TICKS},
};

static double count_sim(const char *name, const char *level_path, int32_t ticks)
{
    const char *path = "tick-sim.inputs.json";
    cy_frame_input *inputs = workload_inputs(ticks);
    replay script = {0};
    for (int32_t tick = 0; tick < ticks; tick++) {
        require(replay_append(&script, inputs[tick], 1), "make the script");
    }
    require(replay_save(&script, path, NULL), "write the script");
    replay_free(&script);
    free(inputs);
    return meter_program_instructions(
        name, (const char *const[]){COYOTE_PROGRAM, "sim", level_path, "--replay", path, NULL});
}

/* The difference of two runs leaves out starting and loading the level, but not reading inputs. */
static double sim_instructions(void)
{
    const char *level_path = workload_save(&one_room, "tick-sim.json");
    const double start = count_sim("tick-sim-start", level_path, 1);
    return (count_sim("tick-sim", level_path, 1 + TICKS) - start) / TICKS;
}

static bool measure_tick(void)
{
    double seconds[COUNT_OF(rivals)];
    meter_time(rivals, COUNT_OF(rivals), ROUNDS, seconds);
    print_figure("Coyote", seconds[0] * 1e9, "ns");
    print_figure("Chipmunk", seconds[1] * 1e9, "ns");
    bool met = print_at_least("Coyote is faster by", seconds[1] / seconds[0], "times", 5);
    met &= print_at_most("Coyote", meter_instructions(&rivals[0]), "instructions", 1000);
    met &= print_at_most("through coyote sim", sim_instructions(), "instructions", 1000);
    print_figure("Chipmunk", meter_instructions(&rivals[1]), "instructions");
    print_figure("Coyote, using every move and object", seconds[2] * 1e9, "ns");
    print_figure("", meter_instructions(&rivals[2]), "instructions");
    return met;
}

const bench_case tick_case = {"tick", "one tick, beside Chipmunk's", measure_tick, rivals,
                              COUNT_OF(rivals)};

static const job sizes[GROWTH_JOBS] = {
    {"tick-1-room", open_coyote, run_coyote, close_runner, &one_room, TICKS},
    {"tick-10-rooms", open_coyote, run_coyote, close_runner, &ten_rooms, TICKS},
    {"tick-100-rooms", open_coyote, run_coyote, close_runner, &hundred_rooms, TICKS},
    {"tick-100-entities", open_coyote, run_coyote, close_runner, &few_entities, TICKS},
    {"tick-1000-entities", open_coyote, run_coyote, close_runner, &many_entities, TICKS},
};

static bool measure_growth(void)
{
    return growth_measure(sizes, ROUNDS, 1e9, "ns");
}

const bench_case tick_growth_case = {"tick-growth", "one tick as the level grows", measure_growth,
                                     sizes, COUNT_OF(sizes)};
