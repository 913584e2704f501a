/* The game with its tools, as `coyote` and `coyote shot` run it. */
#ifndef CLI_START_GAME_H
#define CLI_START_GAME_H

#include "cli/inputs.h"
#include "game/game.h"

/*
 * Takes over the loaded level, if there is one, and plays it with the replay, if there is one; or
 * plays the pack that was named. The tuning is the lab's to start from. NULL after a message on
 * standard error.
 */
game *start_game(SDL_Renderer *renderer, const game_config *config, const char *tuning,
                 inputs *loaded, const arguments *given);

#endif
