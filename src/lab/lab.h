/*
 * The feel lab, as the window hosts it: tuning panel, overlay, plots, rewind and forgiveness marks.
 * It owns the tuning in use. While a level is shown, each frame goes:
 *
 *     lab_handle_event, for each event
 *     lab_update
 *     ticks at lab_time_scale, each timeline_advance with lab_tuning
 *     the scene, in lab_game_area
 *     lab_draw
 */
#ifndef LAB_LAB_H
#define LAB_LAB_H

#include "analysis/timeline.h"
#include "game/graphics.h"

typedef struct lab lab;

/* What the pointers lead to must outlive the lab. */
typedef struct lab_config {
    const font *font;
    const char *tuning; /* --tuning: a preset or file; NULL for the user's last, or default */
    const tuning_overrides *forced; /* --set; may be NULL */
    const char *user_folder;        /* ends in a separator; with NULL nothing is restored or kept */
} lab_config;

/* NULL, after a message on standard error, if the tuning cannot be read. */
lab *lab_create(const lab_config *config);

/* Also keeps unsaved changes for the next start. Call it before the renderer is destroyed. */
void lab_destroy(lab *l);

/* Copies a level's overrides (may be NULL). Call it on each load, before reading lab_tuning. */
void lab_set_level(lab *l, const tuning_overrides *overrides);

/* The user's values, then the level's overrides, then --set. The address never changes. */
const cy_tuning *lab_tuning(const lab *l);

/*
 * Pointer positions must be in the renderer's pixels. True if the lab used the event. It never uses
 * a key's or button's release, and uses presses of the game's controls only while text is being
 * typed or the gamepad's second set is called for.
 */
bool lab_handle_event(lab *l, timeline *run, const SDL_Event *event);

/* Like an event, it may seek. Size is the window's in pixels; seconds are real ones. */
void lab_update(lab *l, timeline *run, SDL_Point size, double seconds);

/* How fast the game's time runs: 1, less in slow motion, or 0 while the lab holds it still. */
double lab_time_scale(const lab *l);

/* True once for each single step asked for while time is held: play exactly one tick. */
bool lab_take_step(lab *l);

/* Lets time run again. Call it on a restart or a new level. */
void lab_resume(lab *l);

/* Whether the lab will look the same until the next event, so that a still game may sleep. */
bool lab_is_idle(const lab *l);

/* The part of the window that is left for the game. */
SDL_Rect lab_game_area(const lab *l, SDL_Point size);

/* Where the strip with the timeline begins, which may lie over the game; else the window's foot. */
int lab_dock_top(const lab *l, SDL_Point size);

/*
 * Draws on the window after canvas_present, and may spoil the canvas. The view maps to the
 * window's pixels; alpha is scene_draw's.
 */
void lab_draw(lab *l, graphics *g, const timeline *run, const viewport *view, double alpha);

/* For `coyote shot` and menus. */
void lab_show_panel(lab *l, bool shown);
void lab_show_overlay(lab *l, bool shown);
bool lab_panel_is_shown(const lab *l);

#endif
