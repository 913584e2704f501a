/*
 * The table of commands: all that a key or button can ask for, apart from the player's own actions
 * (bindings.h). Dispatch, buttons, hints and conflicts with the player's bindings come from it.
 */
#ifndef GAME_INPUT_COMMANDS_H
#define GAME_INPUT_COMMANDS_H

#include "game/input/bindings.h"

typedef enum command_id {
    COMMAND_NONE,

    COMMAND_FULL_SCREEN,
    COMMAND_RELOAD,
    COMMAND_RETRY,
    COMMAND_MENU_LEFT,
    COMMAND_MENU_RIGHT,
    COMMAND_MENU_UP,
    COMMAND_MENU_DOWN,
    COMMAND_MENU_ACCEPT,
    COMMAND_MENU_BACK,

    /* The lab, open or not. */
    COMMAND_PANEL,
    COMMAND_OPEN_PANEL,
    COMMAND_OVERLAY,
    COMMAND_ASSISTS,
    COMMAND_RESET_FEEL,

    /* The open lab. */
    COMMAND_REWIND,
    COMMAND_FREEZE,
    COMMAND_STEP_BACK,
    COMMAND_STEP_FORWARD,
    COMMAND_PREVIOUS_TRY,
    COMMAND_NEXT_TRY,
    COMMAND_LEGEND,
    COMMAND_SLOW,
    COMMAND_SWAP,
    COMMAND_GHOST,
    COMMAND_ARCS,
    COMMAND_MARKS,
    COMMAND_FORK,
    COMMAND_CAMPAIGN,
    COMMAND_PAD_SHIFT,

    /* The lab's panel. */
    COMMAND_ROW_UP,
    COMMAND_ROW_DOWN,
    COMMAND_ROW_PAGE_UP,
    COMMAND_ROW_PAGE_DOWN,
    COMMAND_ROW_LESS,
    COMMAND_ROW_MORE,
    COMMAND_ROW_ACTIVATE,
    COMMAND_ROW_RESET,
    COMMAND_RESET_ALL,
    COMMAND_ARROWS,
    COMMAND_SEARCH,
    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_QUICK_SAVE,
    COMMAND_COPY,
    COMMAND_EXPORT,

    /* The editor. */
    COMMAND_DESIGN_VIEW,
    COMMAND_OPEN_EDITOR,
    COMMAND_PLAYTEST,
    COMMAND_VIEW_LEVEL,
    COMMAND_VIEW_PLAYER,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_PLAY_HERE,
    COMMAND_PLAY_FROM_SPAWN,

    /* The editor, while it is editing. */
    COMMAND_BRUSH,
    COMMAND_LINE,
    COMMAND_RECTANGLE,
    COMMAND_FILL,
    COMMAND_ERASE,
    COMMAND_PICK,
    COMMAND_SELECT,
    COMMAND_PATH,
    COMMAND_LINK,
    COMMAND_PREVIOUS_ITEM,
    COMMAND_NEXT_ITEM,
    COMMAND_TURN_TO_FIT,
    COMMAND_GUIDES,
    COMMAND_DRAG_VIEW,
    COMMAND_EDIT_LEFT,
    COMMAND_EDIT_RIGHT,
    COMMAND_EDIT_UP,
    COMMAND_EDIT_DOWN,
    COMMAND_SELECT_ALL,
    COMMAND_EDIT_COPY,
    COMMAND_EDIT_CUT,
    COMMAND_EDIT_PASTE,
    COMMAND_MIRROR,
    COMMAND_DELETE,
    COMMAND_EDIT_UNDO,
    COMMAND_EDIT_REDO,
    COMMAND_SAVE_LEVEL,
    COMMAND_REVERT,
    COMMAND_KEEP_EDITS,
    COMMAND_TAKE_FILE,

    /* The editor, on a Tiled or LDtk map. */
    COMMAND_PLACE_SPAWN,
    COMMAND_PLACE_GOAL,
    COMMAND_TINT,
    COMMAND_SAVE_AS_LEVEL,

    COMMAND_COUNT
} command_id;

/* Conditions under which a command or a shortcut applies. A tool reports its own. */
typedef enum command_condition {
    WHEN_IN_LEVEL = 1 << 0,
    WHEN_IN_MENU = 1 << 1,
    WHEN_LAB = 1 << 2, /* the lab is there, open or not */
    WHEN_PANEL_OPEN = 1 << 3,
    WHEN_PANEL_FOCUSED = 1 << 4, /* else Ctrl+S, say, is the player's S */
    WHEN_PANEL_ARROWS = 1 << 5,  /* the panel has the arrow keys and Enter */
    WHEN_PAD_SHIFTED = 1 << 6,   /* COMMAND_PAD_SHIFT is held in the open panel */
    WHEN_EDITOR = 1 << 7,
    WHEN_DESIGN_VIEW = 1 << 8,
    WHEN_CAN_EDIT = 1 << 9,   /* the editor is editing or playing, and the lab's panel is closed */
    WHEN_EDITING = 1 << 10,   /* time stands still, and the whole keyboard is the editor's */
    WHEN_INSPECTING = 1 << 11 /* the lab is frozen, and its overlay lists the tick's phases */
} command_condition;

typedef uint32_t command_conditions; /* command_condition bits */

typedef enum shortcut_modifier {
    MODIFIER_ANY,
    MODIFIER_NOT_ALT,
    MODIFIER_ALT,
    MODIFIER_CTRL, /* with these two the code is a keycode: see ui/shortcut_key.h */
    MODIFIER_CTRL_SHIFT
} shortcut_modifier;

typedef struct shortcut {
    device_control control; /* zeroed in an unused slot */
    shortcut_modifier modifier;
    command_conditions when; /* besides the command's */
} shortcut;

typedef enum command_trigger {
    TRIGGER_PRESS,
    TRIGGER_REPEAT, /* again and again while the key is down */
    TRIGGER_HOLD    /* from the press to the release */
} command_trigger;

enum {
    COMMAND_MAX_SHORTCUTS = 4
};

typedef struct command_info {
    const char *label; /* this and the help are English: pass them through tr */
    command_conditions when;
    command_trigger trigger;
    shortcut shortcuts[COMMAND_MAX_SHORTCUTS];
    const char *help; /* for its button; may be NULL */
} command_info;

typedef enum command_phase {
    COMMAND_PRESSED,
    COMMAND_REPEATED,
    COMMAND_RELEASED
} command_phase;

typedef struct command_event {
    command_id id;
    command_phase phase;
} command_event;

const command_info *command_describe(command_id id);

/* The command of a key or button with no modifier, or COMMAND_NONE. */
command_id command_of_control(device_control pressed, command_conditions active);

/* The same for any press or release. Of several shortcuts, the one that asks for most wins. */
command_event command_of_event(const SDL_Event *event, command_conditions active);

/* Whether the command acts in that phase: a release means nothing to most. */
bool command_is_triggered(command_event event);

/* The command's first control on a device, for hints; its code is NO_CONTROL if there is none. */
device_control command_control(command_id id, device_kind device);

/* The function keys and the button that opens the lab, which the player cannot bind. */
bool control_is_reserved(device_control input);

#endif
