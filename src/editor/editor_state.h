/* The editor's state, which the files beside this one share. */
#ifndef EDITOR_EDITOR_STATE_H
#define EDITOR_EDITOR_STATE_H

#include "editor/editing/gesture.h"
#include "editor/editor.h"
#include "editor/panels/panels.h"
#include "editor/playtest/playtest_view.h"
#include "editor/roles/map_roles.h"
#include "editor/test_run.h"
#include "editor/view/design_camera.h"

/* A press that moves the camera, or that places the player if it does not move. */
typedef struct view_drag {
    Uint8 button; /* that is down, or 0 */
    SDL_Point pressed_at;
    bool has_moved;
} view_drag;

struct editor {
    const tool_context *with;
    uint32_t level_opening; /* that the rest belongs to */
    bool is_open;           /* the level is shown through the editor's camera */
    bool is_playing;        /* there, or with the editor closed; and so not being edited */
    bool lab_is_open;       /* which is played with, and has keys of its own */
    bool playtest_in_game;  /* F4, while the editor is closed */
    bool run_is_unplayed;   /* so closing the editor after an edit starts it at the new spawn */
    bool must_offer_draft;
    uint32_t reloads; /* of the document, when the selection was last good */

    editing editing;
    map_roles roles; /* in use while editing.roles points to it */
    gesture gesture;
    panels panels;
    design_camera camera;
    test_run test;
    playtest_view playtest;

    Uint8 gesture_button; /* whose release ends the gesture, or 0 */
    view_drag drag;
    bool drag_key_is_down;
    bool started_text; /* SDL's text input */
};

static inline bool editor_is_editing(const editor *e)
{
    return e->is_open && !e->is_playing && !e->lab_is_open;
}

static inline editor_layout editor_current_layout(const editor *e)
{
    return editor_layout_of(e->with->status->game_area, graphics_tool_scale(e->with->graphics),
                            editor_is_editing(e), e->editing.roles != NULL);
}

/* modes.c: going between the game, editing and playing. */

/* Call it before anything else: another level may have been opened, or the lab. */
void editor_follow_game(editor *e);
void editor_run_command(editor *e, command_event command);
void editor_end_gestures(editor *e);

level_pointer editor_pointer(const editor *e);

/* Whether the pointer is on the level, with no panel over it. */
bool editor_points_at_view(const editor *e);

/* input.c */

/* True if it used the event. */
bool editor_input_event(editor *e, const SDL_Event *event);
void editor_input_update(editor *e, double seconds);

/* draw.c */

void editor_draw_level(editor *e, viewport *view);
void editor_draw_panels(editor *e);

#endif
