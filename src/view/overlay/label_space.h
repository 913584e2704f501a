/* The parts of a view that are taken, so that a label can be put where it covers nothing. */
#ifndef VIEW_OVERLAY_LABEL_SPACE_H
#define VIEW_OVERLAY_LABEL_SPACE_H

#include "analysis/trajectory.h"
#include "view/overlay/debug_draw.h"

enum {
    LABEL_SPACE_MAX_AREAS = 2048 /* room for two whole trails; further areas are not kept clear */
};

/* Empty it by setting the count to 0. */
typedef struct label_space {
    int count;
    SDL_Rect taken[LABEL_SPACE_MAX_AREAS];
} label_space;

void label_space_take(label_space *space, const debug_draw *dd, SDL_Rect area);

/* The line of the feet. */
void label_space_take_path(label_space *space, const debug_draw *dd, const trajectory *path);

/* A body, and the room round it that the character's picture needs. */
void label_space_take_body(label_space *space, const debug_draw *dd, const player *body);

/* Takes and returns the free place in view nearest to the wanted one, or else the least covered. */
SDL_Rect label_space_place(label_space *space, const debug_draw *dd, SDL_Rect wanted);

#endif
