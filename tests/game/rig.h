/*
 * The game without a window, worked as a user would: by events, and by what it shows. It draws into
 * memory, and time passes only when a test says. It has no tool unless the test adds some.
 */
#ifndef GAME_RIG_H
#define GAME_RIG_H

#include "game/fake_input.h"
#include "game/game.h"
#include "support/check.h"
#include "support/scratch.h"

/* Something that was drawn, with its place in the window. */
typedef struct drawn_item {
    draw_kind kind;
    SDL_Rect area;
    SDL_Rect clip;    /* in force, or empty */
    bool is_ellipsis; /* that ends a text which was too long */
    char text[400];
} drawn_item;

typedef struct rig {
    /* These may be changed before rig_relaunch. */
    SDL_Point size;
    const char *user_folder, *levels_folder;
    bool runs_playtests; /* off at first, so that no answer changes the picture under a test */
    int tool_size;       /* 100 at first, so that units are pixels; the options may name another */
    const SDL_Locale *locales;
    void (*add_tools)(struct rig *r);

    const char *name; /* of its folder in the scratch folder */
    game *game;
    session *session;
    recorder recorder;
    SDL_Surface *picture;
    SDL_Renderer *renderer;
    double zoom;       /* of the tools, at the last rig_draw */
    drawn_item *drawn; /* by the last rig_draw, in order */
    size_t drawn_count, drawn_capacity;
} rig;

/* It has an empty user's folder, and a campaign of two short runs to the right. */
int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

/* Rewrites the campaign's manifest, with a list such as "\"a.json\", \"b.json\"". */
void rig_list_campaign(const rig *r, const char *names);

/* Quits, and starts again on the same folders. */
void rig_relaunch(rig *r);

/* Writes a file below the user's folder, and returns its path. */
const char *rig_write(const rig *r, const char *name, const char *text);
const char *rig_path(const rig *r, const char *name);

/* Starts again with options such as "\"ghost\": false". */
void rig_set_options(rig *r, const char *members);

/* Goes to play the level in this file, or with this JSON text. */
void rig_open(rig *r, const char *path);
void rig_play(rig *r, const char *text);

void rig_send(rig *r, SDL_Event event);
void rig_hold(rig *r, SDL_Scancode key, bool down);

/* The left button's press or release, or a motion with it down. */
void rig_mouse(rig *r, Uint32 type, SDL_Point at);

/* Each of these ends with a frame in which no time passes. */
void rig_tap(rig *r, SDL_Scancode key);
void rig_tap_button(rig *r, SDL_Joystick *pad, SDL_GameControllerButton which);
void rig_drag(rig *r, SDL_Point from, SDL_Point to);
void rig_click(rig *r, const char *text);

/* Passes on SDL's own events, and updates. */
void rig_frame(rig *r, double seconds);
void rig_wait(rig *r, double seconds);

/* Holds right, after standing still for a time, until the results are up. */
void rig_run_to_results(rig *r, double delay);

screen_id rig_screen(const rig *r);
const cy_state *rig_state(const rig *r);
int rig_count_events(const rig *r, cy_event_kind kind);

/* The text of the notice at a place, or "". */
const char *rig_notice(const rig *r, notice_place place);

/* Draws a frame, and returns a hash of the pixels in an area of it, or of all. */
uint32_t rig_draw_area(rig *r, SDL_Rect area);
uint32_t rig_draw(rig *r);

/* These draw a frame too. The first line of text that equals this, or holds it; or NULL. */
const drawn_item *rig_shows(rig *r, const char *text);
const drawn_item *rig_shows_part(rig *r, const char *part);

/* Fails the test unless a hint is shown, after a key cap with this label. */
void rig_assert_hint(rig *r, const char *hint, const char *label);

/* Runs frames in which no time passes, until a worker's result puts this text on the screen. */
void rig_await(rig *r, const char *text);

/* The same, until the whole playtest of the level and tuning is in. A tool must be showing it. */
void rig_await_playtest(rig *r);

/* The middle of the text that equals this. Fails the test if there is none. */
SDL_Point rig_find(rig *r, const char *text);

/* The track of the slider to the right of a label. */
SDL_Rect rig_find_slider(rig *r, const char *label);

#endif
