/* Frames beside work that they must not pay for: paths out of view, and the list's files. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/file.h"
#include "bench/meter.h"
#include "bench/playthrough.h"
#include "bench/workload.h"

enum {
    SIDE = 1024,
    PLATFORMS = 100,
    PATH_POINTS = 64,
    FRAMES = GAME_FRAME_RATE,
    ROUNDS = 7,
    LISTED_LEVELS = 30,
    PAGE_FRAMES = 2 * GAME_FRAME_RATE,
    PAGES = 3
};

static const double frame_milliseconds = 1e3 / GAME_FRAME_RATE;
static const level_shape large = {SIDE / ROOM_WIDTH, SIDE / ROOM_HEIGHT, 0};

typedef struct path_layout {
    int32_t count;
    bool crosses_view; /* or else it only spans the level, well away from the spawn */
} path_layout;

static void save_with_paths(const char *path, path_layout layout)
{
    const int32_t count = layout.count;
    static cy_vec points[PLATFORMS][PATH_POINTS];
    level_entity platforms[PLATFORMS];
    level plain = workload_level(&large);
    const cy_world *world = plain.world;
    const cy_vec near = {world->spawn.x, world->spawn.y - 6 * CY_ONE};
    const cy_vec far = {0, world->spawn.y < SIDE / 2 * CY_ONE ? SIDE * CY_ONE : 0};
    const int32_t leftmost = layout.crosses_view ? 0 : SIDE / 2;
    uint64_t seed = 1;
    for (int32_t i = 0; i < count; i++) {
        for (int j = 0; j < PATH_POINTS; j++) {
            points[i][j].x = random_between(&seed, leftmost, SIDE) * CY_ONE;
            points[i][j].y = random_between(&seed, 0, SIDE) * CY_ONE;
        }
        const cy_entity platform = {.kind = CY_ENTITY_PLATFORM,
                                    .position = layout.crosses_view ? near : far,
                                    .size = {2 * CY_ONE, CY_ONE},
                                    .path = points[i],
                                    .path_count = PATH_POINTS,
                                    .speed = 4 * CY_ONE};
        platforms[i] = (level_entity){platform, NULL};
    }
    const level_parts parts = {"Paths", SIDE, SIDE, world->cells, world->spawn, platforms, count};
    level built = {0};
    require(level_build(&built, &parts, path, NULL) && level_save(&built, path, NULL),
            "save the level");
    level_free(&built);
    level_free(&plain);
}

static void *open_design_view(const void *layout)
{
    save_with_paths("paths.json", *(const path_layout *)layout);
    playthrough *g = playthrough_open("paths.json", false);
    game_run_command(g->game, COMMAND_DESIGN_VIEW);
    game_update_interface(g->game, 0);
    return g;
}

static void draw_frames(void *opened)
{
    for (int frame = 0; frame < FRAMES; frame++) {
        playthrough_draw(opened);
    }
}

static void close_game(void *opened)
{
    playthrough_close(opened);
}

static bool measure_paths(void)
{
    const job jobs[] = {
        {"none", open_design_view, draw_frames, close_game, &(path_layout){0}, FRAMES},
        {"unseen", open_design_view, draw_frames, close_game, &(path_layout){PLATFORMS, false},
         FRAMES},
        {"seen", open_design_view, draw_frames, close_game, &(path_layout){PLATFORMS, true},
         FRAMES}};
    double seconds[COUNT_OF(jobs)];
    meter_time(jobs, COUNT_OF(jobs), ROUNDS, seconds);
    print_figure("with no platform", seconds[0] * 1e3, "ms");
    print_figure("with 100 long paths across the view", seconds[2] * 1e3, "ms");
    return print_at_most("with 100 long paths out of view", seconds[1] * 1e3, "ms",
                         frame_milliseconds);
}

const bench_case frame_paths_case = {.name = "frame-paths",
                                     .subject = "drawing the editor's view of a 1024x1024 level",
                                     .measure = measure_paths};

static void tap(playthrough *g, SDL_Scancode key)
{
    playthrough_key(g, key, true);
    playthrough_key(g, key, false);
}

/* Presses a key, and returns the seconds of the longest frame while a page fills. */
static double longest_frame_after(playthrough *g, SDL_Scancode key)
{
    double longest = 0;
    for (int frame = 0; frame < PAGE_FRAMES; frame++) {
        const double start = meter_thread_seconds();
        if (frame == 0) {
            tap(g, key);
        }
        game_update(g->game, 1.0 / GAME_FRAME_RATE);
        playthrough_draw(g);
        longest = fmax(longest, meter_thread_seconds() - start);
        SDL_Delay((Uint32)frame_milliseconds);
    }
    return longest;
}

static bool measure_list(void)
{
    require(folder_create("listed", NULL), "make a folder");
    for (int i = 0; i < LISTED_LEVELS; i++) {
        char path[32];
        snprintf(path, sizeof path, "listed/%02d-large.json", i);
        workload_save(&large, path);
    }
    playthrough g = {.display = display_open()};
    g.game = game_create(g.display.renderer, &(game_config){.levels_folder = "listed"});
    require(g.game != NULL, "start the game");
    playthrough_draw(&g);
    tap(&g, SDL_SCANCODE_DOWN);
    double longest = 0;
    for (int page = 0; page < PAGES; page++) {
        const SDL_Scancode key = page == 0 ? SDL_SCANCODE_RETURN : SDL_SCANCODE_RIGHT;
        longest = fmax(longest, longest_frame_after(&g, key));
        require(game_get_status(g.game).screen == SCREEN_LEVELS, "show the list");
    }
    game_destroy(g.game);
    display_close(&g.display);
    return print_at_most("the longest frame", longest * 1e3, "ms", frame_milliseconds);
}

const bench_case frame_list_case = {.name = "frame-list",
                                    .subject = "paging through a list of thirty 1024x1024 levels",
                                    .measure = measure_list};
