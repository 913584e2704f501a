/* The game's window, and the loop that runs the game in it. */
#ifndef GAME_WINDOW_H
#define GAME_WINDOW_H

#include "game/game.h"

enum {
    WINDOW_TITLE_SIZE = 256
};

typedef struct window {
    SDL_Window *handle;
    SDL_Renderer *renderer;
    bool full_screen;
    char title[WINDOW_TITLE_SIZE];
    SDL_Rect caret; /* as the IME was last told */
    bool has_seen_pointer;
} window;

/* Starts SDL, with the window still hidden. False after a message. Close it even then. */
bool window_open(window *w);
void window_close(window *w);

/* Until the player quits or closes the window, or the program is sent SIGINT or SIGTERM. */
void window_run(window *w, game *g);

#endif
