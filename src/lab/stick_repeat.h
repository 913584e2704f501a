/* What the lab can be asked to do, and the keys and gamepad controls that ask. */
#ifndef LAB_STICK_REPEAT_H
#define LAB_STICK_REPEAT_H

#include <stdbool.h>

#include <SDL.h>

typedef enum lab_action {
    LAB_NOTHING,

    LAB_PANEL,
    LAB_OVERLAY,
    LAB_REWIND, /* lasts until its control is released */
    LAB_HOLD,
    LAB_STEP_BACK,
    LAB_STEP_FORWARD,
    LAB_SLOW,
    LAB_ASSISTS,
    LAB_SWAP,
    LAB_GHOST,
    LAB_ARCS,
    LAB_MARKS,
    LAB_FORK,
    LAB_SHIFT, /* gives the gamepad its second set of actions until it is released */

    /* The rest need the panel to be open. */
    LAB_UP,
    LAB_DOWN,
    LAB_PAGE_UP,
    LAB_PAGE_DOWN,
    LAB_LESS,
    LAB_MORE,
    LAB_ACTIVATE,
    LAB_RESET,
    LAB_RESET_ALL,
    LAB_ARROWS,
    LAB_SEARCH,
    LAB_UNDO,
    LAB_REDO,
    LAB_SAVE,
    LAB_SAVE_AS,
    LAB_SAVE_UNASKED, /* makes up a name if it needs one */
    LAB_COPY,
    LAB_EXPORT
} lab_action;

typedef struct key_context {
    bool panel_open;
    bool arrows;  /* the arrow keys and Enter are the panel's */
    bool chords;  /* so are Ctrl+Z and the like, which would otherwise be play */
    bool shifted; /* LAB_SHIFT is held */
} key_context;

/* The action of a key's or button's press or release. */
lab_action keys_action(const SDL_Event *event, key_context context);

/* Whether the lab has a use for a key's scancode, or for a button, by itself. */
bool keys_use_key(int scancode);
bool keys_use_button(int button);

/* Whether holding the key down should do it again and again. */
bool keys_repeats(lab_action action);

/* Turns a gamepad's right stick into presses that repeat. Starts zeroed. */
typedef struct stick_repeater {
    Sint16 x, y;
    lab_action held;
    bool fresh;
    double wait;
} stick_repeater;

void stick_repeater_feed(stick_repeater *stick, const SDL_Event *event);

/* The press that is due after some time, if any, and whether it is a repeat. */
lab_action stick_repeater_take(stick_repeater *stick, double seconds, bool *repeat);

#endif
