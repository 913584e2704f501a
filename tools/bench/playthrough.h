/* The whole game at 1280x720 in SDL's software renderer, played with the workload's inputs. */
#ifndef BENCH_PLAYTHROUGH_H
#define BENCH_PLAYTHROUGH_H

#include "game/game.h"

enum {
    GAME_FRAME_RATE = 60
};

typedef struct display {
    SDL_Surface *picture;
    SDL_Renderer *renderer;
} display;

display display_open(void);
void display_close(display *d);

typedef struct playthrough {
    display display;
    game *game;
    cy_frame_input *inputs; /* a minute of them, which then repeats */
    cy_frame_input held;
    int32_t tick;
} playthrough;

/* The tools are the overlay and the tuning panel. No playtest runs, as it is no part of a frame. */
playthrough *playthrough_open(const char *level_path, bool with_tools);

/* With the tuning panel and F4, and the playtester at work behind them. */
playthrough *playthrough_open_playtested(const char *level_path);
void playthrough_close(playthrough *g);

/* Back to the spawn and the first input. */
void playthrough_restart(playthrough *g);

void playthrough_key(playthrough *g, SDL_Scancode key, bool down);

/* A frame is one of each. */
void playthrough_update(playthrough *g);
void playthrough_draw(playthrough *g);

#endif
