/* What play asks of the heap, from frame to frame and over a long session. */
#include "bench/bench.h"
#include "bench/heap.h"
#include "bench/playthrough.h"
#include "bench/workload.h"

enum {
    MINUTE = 60 * GAME_FRAME_RATE,
    RELOADS = 1000,
    FRAMES_PER_RELOAD = 60 * MINUTE / RELOADS,
    SETTLING_RELOADS = 50
};

static void play(playthrough *g, int frames, int frames_per_draw)
{
    for (int frame = 0; frame < frames; frame++) {
        playthrough_update(g);
        if (frame % frames_per_draw == 0) {
            playthrough_draw(g);
        }
    }
}

static bool count_allocations(const char *label, bool with_tools)
{
    replay recording;
    require(replay_load(&recording, GYM_RECORDING, NULL), "load the recording");
    playthrough *g = playthrough_open(GYM_LEVEL, with_tools);
    session_watch(game_session(g->game), &recording, GYM_RECORDING);
    play(g, GYM_TICKS * GAME_FRAME_RATE / CY_TICK_RATE - MINUTE, 4);
    const heap_calls before = heap_count_calls();
    require(before.by_sdl > 0 && before.all > before.by_sdl, "see allocations");
    play(g, MINUTE, 1);
    const heap_calls after = heap_count_calls();
    require(cy_state_tick(session_state(game_session(g->game))) > GYM_TICKS - CY_TICK_RATE,
            "keep playing");
    playthrough_close(g);
    replay_free(&recording);

    const int64_t by_sdl = after.by_sdl - before.by_sdl;
    const bool met = print_at_most(label, (double)(after.all - before.all - by_sdl), "calls", 0);
    print_figure("  and inside SDL's software renderer", (double)by_sdl, "calls");
    return met;
}

static bool measure_allocations(void)
{
    heap_watch_sdl();
    const bool met = count_allocations("the game", false);
    return count_allocations("the game with the overlay and panel", true) && met;
}

const bench_case allocation_case = {.name = "allocations",
                                    .subject = "a minute of play with every move and object",
                                    .measure = measure_allocations};

static void play_and_reload(playthrough *g, int reloads)
{
    for (int i = 0; i < reloads; i++) {
        play(g, FRAMES_PER_RELOAD, FRAMES_PER_RELOAD / 4);
        const cy_world *old = session_level(game_session(g->game))->world;
        playthrough_key(g, SDL_SCANCODE_F5, true);
        playthrough_key(g, SDL_SCANCODE_F5, false);
        require(session_level(game_session(g->game))->world != old, "reload the level");
    }
}

static bool measure_endurance(void)
{
    playthrough *g = playthrough_open(workload_save(&(level_shape){2, 1, 30}, "memory.json"), true);
    play_and_reload(g, SETTLING_RELOADS);
    const double resident = heap_kibibytes_resident();
    const double in_use = heap_kibibytes_in_use();
    play_and_reload(g, RELOADS);
    print_figure("resident at the start", resident / 1024, "MiB");
    print_figure("resident at the end", heap_kibibytes_resident() / 1024, "MiB");
    /* The least block that could leak with each reload would come to twice this. */
    const bool met = print_at_most("the heap grew by", heap_kibibytes_in_use() - in_use, "KiB", 16);
    playthrough_close(g);
    return met;
}

const bench_case endurance_case = {.name = "endurance",
                                   .subject = "an hour of simulated play with 1,000 reloads",
                                   .measure = measure_endurance};
