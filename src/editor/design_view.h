/* The design view (F3): the running level through a free camera, worked with the mouse. */
#ifndef EDITOR_DESIGN_VIEW_H
#define EDITOR_DESIGN_VIEW_H

#include "view/viewport.h"

typedef struct app app;

/* Starts zeroed, and closed. */
typedef struct designer {
    bool open;
    vec2 middle;  /* what the camera looks at */
    double scale; /* pixels a tile */
    vec2 feet;    /* the player's, when the camera last followed them */
    int width;    /* of the view in pixels; when the panel changes it, the player is found again */
    SDL_Point pointer;
    SDL_Point pressed_at;
    Uint8 button; /* that is down, or 0 */
    bool dragged; /* so that letting go is no click */
} designer;

/* Opens it on the player, or closes it. */
void designer_show(app *a, bool open);

/* True if the design view used the event. */
bool designer_event(app *a, const SDL_Event *event);

void designer_update(app *a);

/* What the open view shows, in the window's pixels. */
viewport designer_viewport(const app *a);

/* Covers the game with the level, the grid and the paths. */
void designer_draw_level(app *a, double blend);

/* What the bar tells the user to do next. */
const char *designer_advice(const app *a);

/* The bar that names the pointed cell. It goes over the other tools' marks. */
void designer_draw_status(app *a);

#endif
