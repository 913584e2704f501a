/* The inside of the lab, which lab.c runs, events.c works and surface.c lays out. */
#ifndef LAB_LAB_STATE_H
#define LAB_LAB_STATE_H

#include "lab/autosave.h"
#include "lab/lab.h"
#include "lab/level_overlay.h"
#include "lab/panel.h"
#include "lab/time_controls.h"

/* An opaque part of the window, painted again only when it changes. */
typedef struct pane {
    draw_list *list;
    paint_cache *cache;
} pane;

typedef struct lab_layout {
    int scale;
    SDL_Rect game, panel, dock; /* the last two are empty while they are hidden */
} lab_layout;

struct lab {
    desk *desk;
    notice notice;
    char given[SOURCE_SIZE];
    shelf shelf;
    draft draft;
    double watch_wait, draft_wait; /* seconds */

    panel panel;
    transport transport;
    level_overlay level_overlay;
    bool panel_shown, overlay_shown, ghost_shown, forked;
    bool arcs_shown[2], marks_shown[2]; /* with the panel hidden, and shown */

    bool stirred;   /* by an event or a notice, since the last frame */
    bool skip_text; /* the key that began the typing also sends its character */
    bool started_text;
    bool shifted; /* the gamepad's LAB_SHIFT is held */
    stick_repeater stick;

    SDL_Point size;
    widgets widgets;
    pane panel_pane, dock_pane;
    draw_list *live;    /* what changes every frame, over the panes */
    draw_list *scratch; /* for the stage */
};

lab_layout surface_arrange(const lab *l, SDL_Point size);

/* One pass over all widgets, which refills the lists. Returns what a button asked for. */
lab_action surface_pass(lab *l, timeline *run);

/* In events.c: the parts of input that each update sees to. */
void lab_take_stick(lab *l, timeline *run, double seconds);
void lab_ask_for_text(lab *l);
void lab_follow_drag(lab *l, timeline *run);

#endif
