/* Frames while a slider moves, with the playtester starting again behind the panel and F4. */
#include <math.h>
#include <string.h>

#include "bench/meter.h"
#include "bench/playthrough.h"
#include "bench/workload.h"

#define LEVEL_NAME "15-the-summit.json"

enum {
    SWEEPS = 4,
    SWEEP_STEPS = 10,  /* each way, one a frame, as in a drag */
    PAUSE_FRAMES = 12, /* between single steps, so that routes come in too */
    SINGLE_STEPS = 6
};

static const double frame_seconds = 1.0 / GAME_FRAME_RATE;

typedef struct frame_times {
    double longest_wall, longest_cpu; /* seconds */
} frame_times;

/* The playtester has the rest of the frame, as it would while the game waits for the display. */
static void play_frame(playthrough *g, command_id command, frame_times *times)
{
    const double wall = meter_wall_seconds();
    const double cpu = meter_thread_seconds();
    game_run_command(g->game, command);
    playthrough_update(g);
    playthrough_draw(g);
    const double taken = meter_wall_seconds() - wall;
    times->longest_wall = fmax(times->longest_wall, taken);
    times->longest_cpu = fmax(times->longest_cpu, meter_thread_seconds() - cpu);
    SDL_Delay((Uint32)(1e3 * fmax(frame_seconds - taken, 0)));
}

static void play_until_answered(playthrough *g, frame_times *times)
{
    do {
        play_frame(g, COMMAND_NONE, times);
    } while (playtester_level(game_tool_context(g->game)->playtester).is_updating);
}

static void move_slider(playthrough *g, frame_times *times)
{
    const cy_tuning *tuning = session_tuning(game_session(g->game));
    const uint64_t before = tuning_hash(tuning);
    for (int frame = 0; frame < 2 * SWEEPS * SWEEP_STEPS; frame++) {
        play_frame(g, frame / SWEEP_STEPS % 2 == 0 ? COMMAND_ROW_MORE : COMMAND_ROW_LESS, times);
    }
    for (int frame = 0; frame < SINGLE_STEPS * PAUSE_FRAMES; frame++) {
        play_frame(g, frame % PAUSE_FRAMES == 0 ? COMMAND_ROW_MORE : COMMAND_NONE, times);
    }
    require(tuning_hash(tuning) != before, "move a slider");
    play_until_answered(g, times);
}

static playthrough *open_level(void)
{
    playthrough *g = NULL;
    path_list levels = workload_shipped_levels();
    for (int32_t i = 0; i < levels.count && g == NULL; i++) {
        if (strcmp(path_name(levels.paths[i]), LEVEL_NAME) == 0) {
            g = playthrough_open_playtested(levels.paths[i]);
        }
    }
    path_list_free(&levels);
    require(g != NULL, "find " LEVEL_NAME);
    return g;
}

static bool measure_frames(void)
{
    playthrough *g = open_level();
    /* Past the heading of the outcomes to the next one, and on to its first slider. */
    const command_id to_max_speed[] = {COMMAND_ROW_PAGE_DOWN, COMMAND_ROW_PAGE_DOWN,
                                       COMMAND_ROW_DOWN};
    for (size_t i = 0; i < COUNT_OF(to_max_speed); i++) {
        game_run_command(g->game, to_max_speed[i]);
    }
    play_until_answered(g, &(frame_times){0}); /* the first frames also fill the caches */
    frame_times times = {0};
    move_slider(g, &times);
    playthrough_close(g);
    print_figure("the most CPU time in a frame", times.longest_cpu * 1e3, "ms");
    return print_at_most("the longest frame", times.longest_wall * 1e3, "ms", frame_seconds * 1e3);
}

const bench_case frame_playtest_case = {
    .name = "frame-playtest",
    .subject = "moving a slider with the lab and F4 open, in " LEVEL_NAME,
    .measure = measure_frames};
