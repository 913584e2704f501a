/* What F4 shows: the playtester's answers over the level, where a click plays a route. */
#ifndef EDITOR_PLAYTEST_PLAYTEST_VIEW_H
#define EDITOR_PLAYTEST_PLAYTEST_VIEW_H

#include "game/tool.h"

/* Starts zeroed, and so hidden, but for the context. */
typedef struct playtest_view {
    const tool_context *with;
    /* The owner sets these four. */
    bool shown;
    SDL_Rect space;  /* at the bottom of which its panel goes */
    bool is_thin;    /* its marks hide as little of the level as they can */
    bool is_editing; /* so a click in the level plays nothing */
    viewport view;   /* as it was last drawn through, which is what the pointer points at */
    SDL_Point pointer;
    bool is_pointing;

    box last_ground; /* the cells that the player last stood on, with the last column included */
    uint32_t ground_revision; /* of the timeline, then */
} playtest_view;

void playtest_view_add_status(const playtest_view *v, tool_status *status);

/* Pixels at the bottom of its space. Text that wraps does not count, so no answer moves a camera.
 */
int playtest_view_covered_height(const playtest_view *v);
bool playtest_view_points_at_panel(const playtest_view *v);

/* Follows the pointer, and uses no event. */
void playtest_view_point(playtest_view *v, const SDL_Event *event);

/* Plays what is under the pointer. False if neither that nor the panel is. */
bool playtest_view_click(playtest_view *v);

/* Whether playtest_view_click would play something. */
bool playtest_view_has_target(const playtest_view *v);

void playtest_view_update(playtest_view *v);

void playtest_view_draw_overlay(playtest_view *v, const viewport *view);
void playtest_view_draw_panel(const playtest_view *v);

#endif
