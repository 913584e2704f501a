/* The transition: an iris that closes on a death and opens on a start or respawn. */
#ifndef VIEW_SCENE_EFFECTS_WIPE_H
#define VIEW_SCENE_EFFECTS_WIPE_H

#include "core/state.h"
#include "view/scene/draw_context.h"

/* How closed the iris is one tick later, from 0 (unseen) to 1. */
double wipe_follow(double closed, const cy_tuning *tuning, const cy_state *state);

/* Darkens the canvas but for a circle. Even when closed it leaves the player in sight. */
void wipe_draw(const easel *e, vec2 middle, double closed);

#endif
