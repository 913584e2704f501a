/* A whole frame in software: two ticks of a moving player, the lab's work, and all drawing. */
#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

#include "bench/growth.h"
#include "bench/meter.h"
#include "bench/playthrough.h"
#include "bench/workload.h"

enum {
    FRAMES = 3 * GAME_FRAME_RATE,
    COUNTED_FRAMES = GAME_FRAME_RATE / 2, /* callgrind is slow */
    ROUNDS = 7,
    SHEET_TILES = 16
};

static const double most_bare_screens = 5;

/* The yardstick: opaque tiles cover a 640x360 target, which is enlarged once. */
typedef struct bare_screen {
    display display;
    SDL_Texture *sheet, *target;
} bare_screen;

static void *open_bare(const void *unused)
{
    (void)unused;
    bare_screen *b = allocate(1, sizeof *b);
    b->display = display_open();
    b->sheet =
        SDL_CreateTexture(b->display.renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STATIC,
                          SHEET_TILES * TILE_PIXELS + 1, TILE_PIXELS);
    b->target = SDL_CreateTexture(b->display.renderer, SDL_PIXELFORMAT_RGB888,
                                  SDL_TEXTUREACCESS_TARGET, CANVAS_WIDTH, CANVAS_HEIGHT);
    require(b->sheet != NULL && b->target != NULL, "create the textures");
    return b;
}

static void run_bare(void *opened)
{
    const bare_screen *b = opened;
    SDL_Renderer *renderer = b->display.renderer;
    for (int frame = 0; frame < FRAMES; frame++) {
        SDL_SetRenderTarget(renderer, b->target);
        for (int y = 0; y < CANVAS_HEIGHT; y += TILE_PIXELS) {
            for (int x = -(frame % TILE_PIXELS); x < CANVAS_WIDTH; x += TILE_PIXELS) {
                const int tile = (x + y + TILE_PIXELS) / TILE_PIXELS % SHEET_TILES;
                SDL_RenderCopy(renderer, b->sheet,
                               &(SDL_Rect){tile * TILE_PIXELS, 0, TILE_PIXELS, TILE_PIXELS},
                               &(SDL_Rect){x, y, TILE_PIXELS, TILE_PIXELS});
            }
        }
        SDL_SetRenderTarget(renderer, NULL);
        SDL_RenderCopy(renderer, b->target, NULL, NULL);
        SDL_RenderFlush(renderer);
    }
}

static void close_bare(void *opened)
{
    bare_screen *b = opened;
    display_close(&b->display);
    free(b);
}

static void *open_plain(const void *path)
{
    return playthrough_open(path, false);
}

static void *open_with_tools(const void *path)
{
    return playthrough_open(path, true);
}

static void *open_shape(const void *shape)
{
    return playthrough_open(workload_save(shape, "frame.json"), true);
}

static void play_frames(playthrough *g, int frames)
{
    playthrough_restart(g);
    for (int frame = 0; frame < frames; frame++) {
        playthrough_update(g);
        playthrough_draw(g);
    }
}

static void run_game(void *opened)
{
    play_frames(opened, FRAMES);
}

static void run_counted(void *opened)
{
    play_frames(opened, COUNTED_FRAMES);
}

/* Leaves a picture of what was measured. */
static void close_game(void *opened)
{
    playthrough *g = opened;
    IMG_SavePNG(g->display.picture, "frame.png");
    playthrough_close(g);
}

static const job bare = {"bare", open_bare, run_bare, close_bare, NULL, FRAMES};

static bool measure_frame(void)
{
    const char *path = workload_save(&one_room, "frame.json");
    const job jobs[] = {bare,
                        {"plain", open_plain, run_game, close_game, path, FRAMES},
                        {"tools", open_with_tools, run_game, close_game, path, FRAMES}};
    double seconds[COUNT_OF(jobs)];
    meter_time(jobs, COUNT_OF(jobs), ROUNDS, seconds);
    print_figure("a bare screen of tiles", seconds[0] * 1e3, "ms");
    print_figure("the game", seconds[1] * 1e3, "ms");
    print_figure("the game with the overlay and panel", seconds[2] * 1e3, "ms");
    return print_at_most("", seconds[2] / seconds[0], "bare screens", most_bare_screens);
}

const bench_case frame_case = {.name = "frame",
                               .subject = "one 720p frame in the software renderer",
                               .measure = measure_frame};

static bool measure_levels(void)
{
    bool met = true;
    path_list levels = workload_shipped_levels();
    for (int32_t i = 0; i < levels.count; i++) {
        const job jobs[] = {
            bare, {"tools", open_with_tools, run_game, close_game, levels.paths[i], FRAMES}};
        double seconds[COUNT_OF(jobs)];
        meter_time(jobs, COUNT_OF(jobs), ROUNDS, seconds);
        met &= print_at_most(path_name(levels.paths[i]), seconds[1] / seconds[0], "bare screens",
                             most_bare_screens);
    }
    path_list_free(&levels);
    return met;
}

const bench_case frame_levels_case = {
    .name = "frame-levels",
    .subject = "that frame, with the overlay and panel, at the start of each shipped level",
    .measure = measure_levels};

static const job sizes[GROWTH_JOBS] = {
    {"frame-1-room", open_shape, run_counted, close_game, &one_room, COUNTED_FRAMES},
    {"frame-10-rooms", open_shape, run_counted, close_game, &ten_rooms, COUNTED_FRAMES},
    {"frame-100-rooms", open_shape, run_counted, close_game, &hundred_rooms, COUNTED_FRAMES},
    {"frame-100-entities", open_shape, run_counted, close_game, &few_entities, COUNTED_FRAMES},
    {"frame-1000-entities", open_shape, run_counted, close_game, &many_entities, COUNTED_FRAMES},
};

static bool measure_growth(void)
{
    return growth_measure(sizes, ROUNDS, 1e3, "ms");
}

const bench_case frame_growth_case = {"frame-growth", "that frame as the level grows",
                                      measure_growth, sizes, COUNT_OF(sizes)};
