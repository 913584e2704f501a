/* The transition: an iris that closes on a death and opens on a start or respawn. */
#ifndef VIEW_SCENE_EFFECTS_WIPE_H
#define VIEW_SCENE_EFFECTS_WIPE_H

#include "core/state.h"
#include "view/scene/draw_context.h"

/* How closed the iris is one tick later, from 0 (fully open) to 1. */
double wipe_tick(double closed, const cy_tuning *tuning, const cy_state *state);

/* Covers the canvas outside a circle. Even when closed it leaves the player in sight. */
void wipe_draw(const draw_context *ctx, vec2 middle, double closed);

#endif
