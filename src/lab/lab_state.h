/* The parts of the lab, for lab.c, input.c and layout.c. */
#ifndef LAB_LAB_STATE_H
#define LAB_LAB_STATE_H

#include "lab/asked_outcomes.h"
#include "lab/campaign_table.h"
#include "lab/lab.h"
#include "lab/level_overlay.h"
#include "lab/panel.h"
#include "lab/stick_repeat.h"
#include "lab/tick_inspector.h"
#include "lab/time_controls.h"
#include "lab/workspace.h"

/* An opaque part of the window, painted again only when it changes. */
typedef struct pane {
    draw_list *list;
    paint_cache *cache;
} pane;

struct lab {
    const tool_context *with;
    uint32_t level_revision, level_opening, attempt; /* the session's, as last followed */

    workspace *own, *of_packs; /* the second is a list */
    workspace *work;           /* the one of them that is in use */
    tuning_slots *slots;       /* its slots */
    double unsaved_seconds;    /* since the last autosave */
    asked_outcomes asked;

    units_choice units;
    panel panel;
    time_controls time;
    tick_inspector inspector;
    bool legend_hidden;
    level_overlay level_overlay;
    campaign_table campaign;
    const char *clicked_level; /* its path, from a pass until the click is carried out */
    bool panel_shown, overlay_shown, forked;
    bool ghost_shown, arcs_shown, marks_shown; /* while the panel is */

    bool skip_text;    /* the key that began the typing also sends its character */
    bool started_text; /* SDL's text input is on because the lab asked */
    bool by_pad;       /* the last event was a gamepad's button */
    bool shifted;      /* COMMAND_PAD_SHIFT is held */
    stick_repeat stick;

    bool changed;        /* since the last update */
    uint32_t shown_tick; /* on the timeline */
    widgets widgets;
    pane panel_pane, bar_pane;
    draw_list *timeline_list; /* changes every frame, and so lies over the panes */
};

/* Whether the tick inspector is on show, in place of the measured figures. */
static inline bool lab_is_inspecting(const lab *l)
{
    return l->time.frozen && l->overlay_shown && !l->campaign.shown;
}

/* input.c */

/* Returns whether the lab used the event. */
bool lab_input_event(lab *l, const SDL_Event *event);
void lab_input_command(lab *l, command_event command);

/* Follows a drag, and repeats the stick. */
void lab_input_update(lab *l, double seconds);

bool lab_has_pointer(const lab *l);

/* layout.c */

typedef struct lab_layout {
    int scale;
    SDL_Rect game, panel, bar; /* the last two are empty while they are hidden */
} lab_layout;

lab_layout layout_of(const lab *l);

/* One pass over all widgets, which refills their lists. Returns what a button asked for. */
command_id layout_pass(lab *l);

/* Paints the last pass, and the status message. */
void layout_draw(const lab *l);

#endif
