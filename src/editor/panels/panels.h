/* The panels round the level while it is edited: toolbar, palette and inspector. */
#ifndef EDITOR_PANELS_PANELS_H
#define EDITOR_PANELS_PANELS_H

#include "editor/panels/inspector.h"
#include "editor/panels/palette.h"
#include "editor/roles/role_list.h"

/* In the window's units. The first three are empty while the level is played. */
typedef struct editor_layout {
    SDL_Rect toolbar, palette, inspector;
    SDL_Rect status_bar;
    SDL_Rect view; /* of the level, within the rulers */
} editor_layout;

editor_layout editor_layout_of(SDL_Rect game_area, int scale, bool is_editing, bool is_map);

/* It must not move once it is open. */
typedef struct panels {
    widgets widgets;
    palette palette;
    role_list role_list; /* in its place, for a map */
    inspector inspector;
    bool shows_guides, shows_playtest;
} panels;

/* False without memory. Close it even then. */
bool panels_open(panels *p, const tool_context *with);
void panels_close(panels *p);

/* Adds to the game's draw list, and makes the edits that were asked for. Returns any command. */
command_id panels_pass(panels *p, editing *ed, const editor_layout *layout);

/* Over what the last pass drew. */
void panels_draw_pictures(panels *p, const editing *ed);

#endif
