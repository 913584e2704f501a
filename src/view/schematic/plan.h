/* A level's cells as flat colours, tinted where the solver has been, at any scale. */
#ifndef VIEW_SCHEMATIC_PLAN_H
#define VIEW_SCHEMATIC_PLAN_H

#include "core/world.h"
#include "ui/theme.h"
#include "view/viewport.h"

#define PLAN_REACHED ((SDL_Color){30, 66, 84, 255})
#define PLAN_STOOD THEME_GREEN

/* Fills the view's area, which must lie in the picture, one of 32 bits a pixel. */
void plan_paint(SDL_Surface *picture, const viewport *view, const cy_world *world,
                const uint8_t *marks);

#endif
