/* The editor's free camera. */
#ifndef EDITOR_VIEW_DESIGN_CAMERA_H
#define EDITOR_VIEW_DESIGN_CAMERA_H

#include "game/tool.h"

/* Starts zeroed, but for the context. */
typedef struct design_camera {
    const tool_context *with;
    SDL_Rect clear; /* the part of the window in which nothing hides the level; the owner sets it */
    vec2 origin;    /* the place at the window's top left, so that panels can come and go */
    double scale;   /* pixels a tile */
    vec2 feet;      /* the player's, when the camera last followed them */
} design_camera;

/* What it shows in any part of the window. */
viewport design_camera_view(const design_camera *c, SDL_Rect area);
vec2 design_camera_place_at(const design_camera *c, SDL_Point pixel);

/* These keep some of the level in view, even if it has shrunk. */
void design_camera_move(design_camera *c, vec2 tiles);
void design_camera_zoom(design_camera *c, SDL_Point about, int steps);

/* As much as fits round the player: at a size to work at, as it is, or as small as need be. */
void design_camera_show_player(design_camera *c);
void design_camera_find_player(design_camera *c);
void design_camera_show_level(design_camera *c);

/* Each frame of play. It is left alone until the player moves, and then keeps them in view. */
void design_camera_follow(design_camera *c);

#endif
