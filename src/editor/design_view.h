/* The design view: the running level through a free camera, worked with the mouse. */
#ifndef EDITOR_DESIGN_VIEW_H
#define EDITOR_DESIGN_VIEW_H

#include "game/tool.h"

/* Starts zeroed, and so closed, but for the context. */
typedef struct design_view {
    const tool_context *with;
    bool open;
    vec2 middle;  /* what the camera looks at */
    double scale; /* pixels a tile */
    vec2 feet;    /* the player's, when the camera last followed them */
    int width;    /* of the view in pixels; when the panel changes it, the player is found again */

    SDL_Point pointer;
    SDL_Point pressed_at;
    Uint8 button; /* that is down, or 0 */
    bool dragged; /* so that letting go is no click */
} design_view;

/* True if it used the event. */
bool design_view_event(design_view *d, const SDL_Event *event);

/* Whether an event ends a click of the left button; and how to keep that from placing the player.
 */
bool design_view_is_click(const design_view *d, const SDL_Event *event);
void design_view_drop_press(design_view *d);

void design_view_command(design_view *d, command_id id);
void design_view_update(design_view *d);

viewport design_view_viewport(const design_view *d);

/* The same view, cut to the part that the rulers leave free. */
viewport design_view_within_rulers(const design_view *d);

/* A column and a row, perhaps outside the level. */
SDL_Point design_view_pointed_cell(const design_view *d);

/* Covers the game with the level, the grid and the paths. */
void design_view_draw_level(const design_view *d);

/* The bar that names the pointed cell, and says what to do next. */
void design_view_draw_status(const design_view *d, bool click_plays_route);
int design_view_bar_height(const design_view *d);

#endif
