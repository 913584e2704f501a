/*
 * Options of format 1 name a pad's four face buttons by label, and format 2 names them by place.
 * The two differ on a Nintendo pad, and the file does not say which pad its player has, so the
 * first one that is used decides.
 */
#ifndef GAME_INPUT_PAD_MIGRATION_H
#define GAME_INPUT_PAD_MIGRATION_H

#include "content/profile/options.h"
#include "game/input/bindings.h"

/*
 * Call it before the devices see the event. Face buttons that the player rebound stay on the same
 * physical buttons; if none was, they take the default places.
 */
void pad_migrate_bindings(options *stored, bindings *bound, const SDL_Event *event);

#endif
