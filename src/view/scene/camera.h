/*
 * The game's camera. It moves once a tick and is interpolated like the player, so it is the
 * same at any frame rate. It has a dead zone, looks ahead, looks up or down when asked, and stays
 * inside the player's room, or else the level. It slides from one room to the next.
 */
#ifndef VIEW_SCENE_CAMERA_H
#define VIEW_SCENE_CAMERA_H

#include "core/state.h"
#include "view/viewport.h"

typedef struct camera {
    vec2 focus;          /* the middle of the dead zone, which the player drags along */
    double look_ahead;   /* tiles to the right of the focus */
    int32_t look_ticks;  /* for which the standing player has held down, or up if negative */
    double look;         /* how far it has turned to look, from -1 for up to 1 for down */
    vec2 target;         /* the corner that it is easing towards */
    vec2 corner;         /* the top-left of what it shows, but for a slide */
    box room;            /* that holds it; empty outside every room */
    box last_room;       /* that it is sliding from */
    vec2 slide_start;    /* the corner that it is sliding from */
    int32_t slide_ticks; /* that are left */
} camera;

/* At rest on the player, as at a spawn. */
camera camera_start(const cy_world *world, const cy_tuning *tuning, const cy_state *state);

/* The camera one tick later, given what was held during that tick. */
camera camera_follow(const camera *from, const cy_world *world, const cy_tuning *tuning,
                     const cy_state *state, cy_frame_input held);

/* Moves at once, and only as far as the dead zone demands, so that scrubbing a run is steady. */
camera camera_scrub(const camera *from, const cy_world *world, const cy_tuning *tuning,
                    const cy_state *state);

/* The top-left of what it shows. */
vec2 camera_corner(const camera *cam);

/* How far it has come from the last room to this one, from 0 to 1. */
double camera_slide_progress(const camera *cam);
bool camera_is_sliding(const camera *cam);
camera camera_end_slide(const camera *from);

#endif
