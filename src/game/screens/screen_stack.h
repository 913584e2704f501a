/* The screens that are open. The top one is drawn, and gets the input. */
#ifndef GAME_SCREENS_SCREEN_STACK_H
#define GAME_SCREENS_SCREEN_STACK_H

#include "game/input/menu_input.h"
#include "game/screens/screen.h"

enum {
    SCREEN_STACK_DEPTH = 4 /* play, pause, options and controls */
};

/* It must not move once it is open. Zeroed, it is safe to close. */
typedef struct screen_stack {
    screen_context context;
    screen_id ids[SCREEN_STACK_DEPTH];
    screen screens[SCREEN_STACK_DEPTH];
    int depth;
    menu_input menu_input;
    uint32_t attempt;        /* the session's, when it was last followed */
    double backdrop_seconds; /* for which the backdrop has drifted */
    double pointer_wait;     /* seconds until an unused pointer is hidden */
    bool is_quitting;
} screen_stack;

/* Starts on the title screen. */
void screen_stack_open(screen_stack *stack, const screen_context *context, feedback *sounds);
void screen_stack_close(screen_stack *stack);

/* Lays the title screen out again, if it is on top, after a change to what it offers. */
void screen_stack_refresh_title(screen_stack *stack);

screen_id screen_stack_top(const screen_stack *stack);

/* Whether a level is being played, even if a menu covers it. */
bool screen_stack_is_in_level(const screen_stack *stack);

bool screen_stack_wants_pointer(const screen_stack *stack);

/* The part of the window that the canvas may use. */
SDL_Rect screen_stack_area(const screen_stack *stack);

/* Goes to the play screen if a level has been opened or restarted. */
void screen_stack_follow_session(screen_stack *stack);

/* Closes the pause menu or the results, if one is on top. */
void screen_stack_uncover_level(screen_stack *stack);

/* Follows the window and the pointer. It must see every event, even one that a tool uses. */
void screen_stack_watch_event(screen_stack *stack, const SDL_Event *event);

/* Gives an event to the top screen. Returns a command that the screen asked for. */
command_id screen_stack_event(screen_stack *stack, const SDL_Event *event, device_event device);

/* Returns whether the picture changed. */
bool screen_stack_update(screen_stack *stack, double seconds);

/* On the canvas, over a level that was drawn through this view, or else over the backdrop. */
void screen_stack_draw(screen_stack *stack, const viewport *view);

#endif
