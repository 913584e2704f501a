#include "bench/playthrough.h"

#include <stdlib.h>

#include "bench/bench.h"
#include "bench/workload.h"
#include "editor/editor.h"
#include "lab/lab.h"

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

static playthrough *open_game(const char *level_path, bool with_tools, const game_config *config)
{
    playthrough *g = allocate(1, sizeof *g);
    g->display = display_open();
    g->inputs = workload_inputs(INPUT_TICKS);
    g->game = game_create(g->display.renderer, config);
    require(g->game != NULL, "start the game");
    const tool_context *context = game_tool_context(g->game);
    editor *e = editor_create(context);
    lab *l = lab_create(context, "default", NULL);
    require(e != NULL && l != NULL, "make the tools");
    game_add_tool(g->game, &editor_tool, e);
    game_add_tool(g->game, &lab_tool, l);
    require(session_open_file(game_session(g->game), level_path), "open the level");
    if (with_tools) {
        game_run_command(g->game, COMMAND_PANEL);
        game_run_command(g->game, COMMAND_OVERLAY);
    }
    playthrough_restart(g);
    return g;
}

playthrough *playthrough_open(const char *level_path, bool with_tools)
{
    return open_game(level_path, with_tools, &(game_config){.holds_playtests = true});
}

playthrough *playthrough_open_playtested(const char *level_path)
{
    playthrough *g = open_game(level_path, false, &(game_config){0});
    game_run_command(g->game, COMMAND_PANEL);
    game_run_command(g->game, COMMAND_PLAYTEST);
    return g;
}

void playthrough_close(playthrough *g)
{
    game_destroy(g->game);
    display_close(&g->display);
    free(g->inputs);
    free(g);
}

void playthrough_key(playthrough *g, SDL_Scancode key, bool down)
{
    game_event(g->game, &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                                             .state = down ? SDL_PRESSED : SDL_RELEASED,
                                             .keysym = {.scancode = key}}});
}

static void change_key(playthrough *g, SDL_Scancode key, bool was_down, bool down)
{
    if (down != was_down) {
        playthrough_key(g, key, down);
    }
}

static void hold(playthrough *g, cy_frame_input input)
{
    change_key(g, SDL_SCANCODE_A, g->held.x < 0, input.x < 0);
    change_key(g, SDL_SCANCODE_D, g->held.x > 0, input.x > 0);
    change_key(g, SDL_SCANCODE_SPACE, g->held.buttons != 0, input.buttons != 0);
    g->held = input;
}

void playthrough_restart(playthrough *g)
{
    hold(g, (cy_frame_input){0});
    g->tick = 0;
    session_restart(game_session(g->game));
    session_skip(game_session(g->game), 0);
}

void playthrough_update(playthrough *g)
{
    hold(g, g->inputs[g->tick]);
    g->tick = (g->tick + CY_TICK_RATE / GAME_FRAME_RATE) % INPUT_TICKS;
    game_update(g->game, 1.0 / GAME_FRAME_RATE);
    require(game_get_status(g->game).screen == SCREEN_PLAY, "stay in the level");
}

void playthrough_draw(playthrough *g)
{
    game_draw(g->game);
    SDL_RenderFlush(g->display.renderer);
}
