/* Whose names are printed on a gamepad's buttons. */
#ifndef GAME_INPUT_PAD_MAKE_H
#define GAME_INPUT_PAD_MAKE_H

#include <SDL.h>

typedef enum pad_make {
    MAKE_XBOX, /* and any that is not known */
    MAKE_PLAYSTATION,
    MAKE_NINTENDO, /* and any other with B at the bottom and A on the right */
    MAKE_COUNT
} pad_make;

/* The pad may be NULL. */
pad_make pad_make_of(SDL_GameController *pad);

#endif
