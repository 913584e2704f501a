/*
 * The whole game apart from its window: it takes events and elapsed time, and draws through any
 * renderer. The window, `coyote shot`, the benchmark and the tests all drive it so:
 *
 *     game_event, for each event
 *     game_update
 *     game_draw
 */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/screens/screen.h"
#include "game/tool.h"

typedef struct game game;

/* Any pointer may be NULL. What they point to must outlive the game. */
typedef struct game_config {
    const char *user_folder;   /* ends in a separator; with NULL nothing is kept */
    const char *levels_folder; /* NULL for the game's own */
    const char *start_level;   /* the file that the game is started on */
    const char *start_room;    /* ... and the one room to take from it */
    recorder *recorder;
    const SDL_Locale *locales; /* choose the language unless the options do; NULL for English */
    int tool_size;             /* likewise, in per cent; TOOL_SIZE_AUTOMATIC suits the window */
    bool holds_playtests;      /* none is started, for measurements that count every thread */
} game_config;

/* Starts on the title screen. NULL after a message on standard error. */
game *game_create(SDL_Renderer *renderer, const game_config *config);
void game_destroy(game *g);

/* Until this is called the game is silent, as it is for pictures, tests and the benchmark. */
void game_open_sound(game *g);

/* Starts SDL's gamepads, with the user's own mappings. Failure posts a notice. */
void game_open_pads(game *g);

/* Make a tool with the context, and then hand it over. The game destroys it. */
const tool_context *game_tool_context(const game *g);
void game_add_tool(game *g, const tool_type *type, void *self);

/* Puts Lessons on the title screen. The folder of their files is NULL for the game's own. */
void game_add_lessons(game *g, const screen_type *type, const char *folder);

/* Pointer positions must be in the renderer's pixels. */
void game_event(game *g, const SDL_Event *event);
void game_update(game *g, double seconds);
void game_draw(game *g);

/* The first part of game_update, which plays no tick: options, notices, hot reload and tools. */
void game_update_interface(game *g, double seconds);

/* As if its key had been pressed. */
void game_run_command(game *g, command_id id);

/* Plays a level's file, or a pack from its first unfinished level. Failure posts a notice. */
bool game_open_path(game *g, const char *path);

/* A level that is opened or restarted through the session comes into view at the next update. */
session *game_session(const game *g);

notices *game_notices(game *g);

/* What the window needs to know. */
typedef struct game_status {
    screen_id screen;
    bool needs_drawing; /* since the last game_draw */
    bool is_playing;    /* time runs in a level that is not finished */
    bool wants_pointer;
    bool wants_full_screen;
    bool is_quitting;
    bool has_failed; /* the program should exit with an error */
    SDL_Rect caret;  /* where text was last typed, in the window's pixels */
} game_status;

game_status game_get_status(const game *g);

/* The window's title, which names the level and says when play has stopped. */
void game_title(const game *g, char *title, size_t size);

#endif
