/* The small picture that the game is drawn on, and its one scaling into the window. */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include <SDL.h>
#include <stdbool.h>

enum {
    CANVAS_WIDTH = 640,
    CANVAS_HEIGHT = 360
};

/* Redrawn every frame, so a lost render target does no harm. Reopen it if the device is lost. */
typedef struct canvas {
    SDL_Renderer *renderer;
    SDL_Texture *picture;
    SDL_Texture *output;   /* the render target before canvas_begin */
    SDL_Texture *enlarged; /* a whole multiple of the picture, or NULL until one is needed */
    int enlargement;
    bool accelerated;
} canvas;

/* Fails with the cause in SDL_GetError. Closing a zeroed or failed canvas does nothing. */
bool canvas_open(canvas *c, SDL_Renderer *renderer);
void canvas_close(canvas *c);

/* Sends drawing to the canvas until canvas_present. */
void canvas_begin(canvas *c);

/* The largest rectangle of the canvas's shape in the middle of a space. */
SDL_Rect canvas_fit(SDL_Rect space);

/* Where a part of the canvas is, once the whole is shown in an area of the window. */
SDL_Rect canvas_to_window(SDL_Rect shown, SDL_Rect part);

/* Scales the canvas into a space of the window, with bars beside it. Returns canvas_fit(space). */
SDL_Rect canvas_present(canvas *c, SDL_Rect space);

#endif
