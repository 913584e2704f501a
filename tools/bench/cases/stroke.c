/* Painting in the editor: the frame that takes a move of the brush must show it. */
#include <math.h>

#include "bench/meter.h"
#include "bench/playthrough.h"
#include "bench/workload.h"

enum {
    SIDE = 1024,
    FRAMES = 120,
    STEP_PIXELS = 16, /* a cell */
    STROKE_FRAMES = 30
};

static void send_mouse(playthrough *g, Uint32 type, SDL_Point at)
{
    SDL_Event event = {.button = {type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
    if (type == SDL_MOUSEMOTION) {
        event = (SDL_Event){.motion = {type, .x = at.x, .y = at.y}};
    }
    game_event(g->game, &event);
}

/* Each frame paints one more cell, and some begin or end a stroke as well. */
static double paint_for_a_frame(playthrough *g, int frame)
{
    const int step = frame % STROKE_FRAMES;
    const SDL_Point at = {400 + step * STEP_PIXELS, 200 + frame / STROKE_FRAMES * 2 * STEP_PIXELS};
    const uint64_t before = world_hash(session_level(game_session(g->game))->world);
    const double start = meter_thread_seconds();
    send_mouse(g, step == 0 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEMOTION, at);
    if (step == STROKE_FRAMES - 1) {
        send_mouse(g, SDL_MOUSEBUTTONUP, at);
    }
    game_update(g->game, 1.0 / GAME_FRAME_RATE);
    playthrough_draw(g);
    const double seconds = meter_thread_seconds() - start;
    require(world_hash(session_level(game_session(g->game))->world) != before,
            "show the stroke in the next frame");
    return seconds;
}

static bool measure(void)
{
    workload_save(&(level_shape){SIDE / ROOM_WIDTH, SIDE / ROOM_HEIGHT, 0}, "painted.json");
    playthrough *g = playthrough_open_playtested("painted.json");
    game_run_command(g->game, COMMAND_PANEL);
    game_run_command(g->game, COMMAND_OPEN_EDITOR);
    for (int i = 0; i < 4; i++) {
        game_run_command(g->game, COMMAND_NEXT_ITEM); /* to the coin, which no painted cell is */
    }
    game_update(g->game, 0);
    playthrough_draw(g);
    double total = 0;
    double longest = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        const double seconds = paint_for_a_frame(g, frame);
        total += seconds;
        longest = fmax(longest, seconds);
    }
    playthrough_close(g);
    print_figure("the mean frame", total / FRAMES * 1e3, "ms");
    return print_at_most("the longest frame", longest * 1e3, "ms", 1e3 / GAME_FRAME_RATE);
}

const bench_case stroke_case = {.name = "stroke",
                                .subject = "painting on a 1024x1024 level, with the playtester on",
                                .measure = measure};
