#include "bench/playthrough.h"

#include <stdlib.h>

#include "bench/bench.h"
#include "bench/workload.h"

enum {
    INPUT_TICKS = 60 * CY_TICK_RATE
};

display display_open(void)
{
    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, 1280, 720, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = picture != NULL ? SDL_CreateSoftwareRenderer(picture) : NULL;
    require(renderer != NULL, "create a renderer");
    return (display){picture, renderer};
}

void display_close(display *d)
{
    SDL_DestroyRenderer(d->renderer);
    SDL_FreeSurface(d->picture);
}

game *game_open(const char *level_path, bool with_tools)
{
    game *g = allocate(1, sizeof *g);
    g->display = display_open();
    g->inputs = workload_inputs(INPUT_TICKS);
    g->app = app_create(g->display.renderer, &(app_config){.tuning = "default"});
    require(g->app != NULL && play_file(g->app, level_path), "start the game");
    lab_show_panel(g->app->workbench.lab, with_tools);
    lab_show_overlay(g->app->workbench.lab, with_tools);
    game_restart(g);
    return g;
}

void game_close(game *g)
{
    app_destroy(g->app);
    display_close(&g->display);
    free(g->inputs);
    free(g);
}

void game_key(game *g, SDL_Scancode key, bool down)
{
    app_event(g->app, &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                           .state = down ? SDL_PRESSED : SDL_RELEASED,
                                           .keysym = {.scancode = key}}});
}

static void change_key(game *g, SDL_Scancode key, bool was_down, bool down)
{
    if (down != was_down) {
        game_key(g, key, down);
    }
}

static void hold(game *g, cy_frame_input input)
{
    change_key(g, SDL_SCANCODE_A, g->held.x < 0, input.x < 0);
    change_key(g, SDL_SCANCODE_D, g->held.x > 0, input.x > 0);
    change_key(g, SDL_SCANCODE_SPACE, g->held.buttons != 0, input.buttons != 0);
    g->held = input;
}

void game_restart(game *g)
{
    hold(g, (cy_frame_input){0});
    g->tick = 0;
    play_restart(g->app);
    play_skip(g->app, 0);
}

void game_update(game *g)
{
    hold(g, g->inputs[g->tick]);
    g->tick = (g->tick + CY_TICK_RATE / GAME_FRAME_RATE) % INPUT_TICKS;
    app_update(g->app, 1.0 / GAME_FRAME_RATE);
    require(app_screen(g->app) == &play_screen, "stay in the level");
}

void game_draw(game *g)
{
    app_draw(g->app);
    SDL_RenderFlush(g->display.renderer);
}
