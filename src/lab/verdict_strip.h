/* The open level's verdict, in the panel, with the button for the campaign's. */
#ifndef LAB_VERDICT_STRIP_H
#define LAB_VERDICT_STRIP_H

#include "game/input/commands.h"
#include "game/playtest/playtester.h"
#include "ui/widgets.h"

enum {
    VERDICT_STRIP_HEIGHT = 56 /* before scaling: a button and two lines */
};

/* Returns what its button asked for. */
command_id verdict_strip_pass(widgets *w, SDL_Rect area, const level_playtest *known,
                              bool shows_campaign);

#endif
