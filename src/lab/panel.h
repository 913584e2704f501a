/*
 * The tuning panel. panel.c holds what it does on a key or typed text, and panel_filter.c which
 * rows it shows; the other panel_*.c lay it out and take the pointer.
 */
#ifndef LAB_PANEL_H
#define LAB_PANEL_H

#include "game/input/commands.h"
#include "game/playtest/playtester.h"
#include "lab/row_values.h"
#include "lab/tuning_export.h"
#include "ui/text_field.h"

typedef enum typing_target {
    TYPING_NOTHING,
    TYPING_SEARCH,
    TYPING_VALUE, /* of the selected row */
    TYPING_NAME
} typing_target;

typedef enum panel_tab {
    TAB_MAIN,
    TAB_ALL,
    TAB_UNITS,
    TAB_COUNT
} panel_tab;

/* What the list offers in place of the values. */
typedef enum picker_kind {
    PICKING_NOTHING,
    PICKING_SOURCE,
    PICKING_EXPORT
} picker_kind;

/* What stood in the way of the outcome last asked for. It holds until the tuning or units change.
 */
typedef struct unmet_outcome {
    int row;
    uint32_t revision; /* of the slots */
    tr_text reason;    /* "" if it was met */
} unmet_outcome;

enum {
    NO_ROW = -1,
    SOURCE_ROW,
    TABS_ROW
};

/* Widgets that can be dragged. A row's slider is ID_FIRST_ROW plus the row's index. */
enum {
    ID_SCROLLBAR = 1,
    ID_TIMELINE,
    ID_REWIND,
    ID_CAMPAIGN_SCROLLBAR,
    ID_FIRST_ROW
};

typedef struct panel {
    tuning_store *store;
    tuning_slots *slots;
    units_choice *units;
    row rows[ROW_COUNT];
    bool collapsed[ROW_COUNT]; /* of headings */
    panel_tab tab;
    int selected, hovered;
    bool reveal; /* the selected row is to be scrolled into view */
    int scroll;  /* pixels */
    bool arrows; /* the arrow keys are the panel's and not the game's */

    typing_target typing;
    text_field search, entry;
    bool confirming; /* that a saved tuning is to be replaced */

    picker_kind picking;
    path_list sources;
    int picked, picker_scroll;
    export_target last_export; /* which the picker offers first */

    cy_tuning gesture_start;
    unmet_outcome unmet;
} panel;

void panel_open(panel *p, tuning_store *s, units_choice *choice);
void panel_close(panel *p);

/* Goes on with other slots, and keeps its place in the list of values. */
void panel_change_store(panel *p, tuning_store *s);

/* Leaves any typing or picking, as when the panel is hidden. */
void panel_release_input(panel *p);

void panel_run_command(panel *p, command_id command, bool fine, bool repeat);

/* Whether the arrows and Enter are the panel's, and not the game's. */
static inline bool panel_has_arrows(const panel *p)
{
    return p->arrows || p->picking == PICKING_EXPORT;
}

/* Gives an event to the text being typed. */
void panel_type(panel *p, const SDL_Event *event);

/* One pass over all its widgets. Returns what a button asked for. */
command_id panel_pass(panel *p, widgets *w, SDL_Rect area, const level_playtest *known,
                      bool shows_campaign);

/* For the panel's own files. */

static inline bool panel_is_searching(const panel *p)
{
    return p->search.text[0] != '\0';
}

static inline row_context panel_row_context(const panel *p)
{
    return (row_context){p->slots, p->units, p->store->notices};
}

static inline bool panel_is_unmet(const panel *p, int index)
{
    return p->unmet.reason.text[0] != '\0' && p->unmet.row == index &&
           p->unmet.revision == p->slots->revision;
}

bool panel_shows_row(const panel *p, int index);

void panel_show_tab(panel *p, panel_tab tab);

/* Goes to the tab on the right, or for -1 on the left, if there is one. */
void panel_step_tab(panel *p, int direction);

/* Goes to the next row or heading that is shown, for a direction of 1 or -1. */
void panel_move_selection(panel *p, int direction, bool headings_only);

/* The name that a search which finds nothing may have meant, or NULL. */
const char *panel_suggest_search(const panel *p);

/* Selects the row that the search names best, after taking up any suggestion. */
void panel_select_best_match(panel *p);

void panel_begin_gesture(panel *p);
void panel_set_selected(panel *p, double value);
void panel_begin_typing(panel *p, typing_target target);

/* Applies a typed value, and drops a half-typed name. */
void panel_end_typing(panel *p);
void panel_toggle_picker(panel *p, picker_kind kind);

/* Loads the next tuning of the list, or for -1 the one before. */
void panel_step_source(panel *p, int direction);

/* Returns whether the open picker used the command. Most others close it. */
bool panel_run_picker_command(panel *p, command_id command);
void panel_list_pass(panel *p, widgets *w, SDL_Rect area);
void panel_picker_pass(panel *p, widgets *w, SDL_Rect area);
void panel_tabs_pass(panel *p, widgets *w, SDL_Rect area);
void panel_heading_pass(panel *p, widgets *w, SDL_Rect area, int index);

/* Before scaling. */
enum {
    PANEL_MARK_WIDTH = 16,
    PANEL_HELP_HEIGHT = 100 /* a title, four lines and a row of buttons */
};

/* A changed value's dot, or an overridden one's frame. */
void panel_draw_mark(const widgets *w, SDL_Rect area, SDL_Color colour, bool hollow);

/* If the selected row is to be revealed, scrolls the least that shows a stretch of the content. */
void panel_reveal(const panel *p, int *scroll, int top, int bottom, int view_height);

/* Runs the scrollbar, and clips drawing and the pointer to the view. Returns the content's area. */
SDL_Rect panel_begin_scrolling(panel *p, widgets *w, SDL_Rect *view, int content, int *scroll);

/* Returns what a button asked for. */
command_id panel_help_pass(const panel *p, widgets *w, SDL_Rect area);

static inline SDL_Color slot_colour(int index)
{
    return index == 0 ? THEME_ORANGE : THEME_CYAN;
}

static inline const char *slot_letter(int index)
{
    return index == 0 ? "A" : "B";
}

#endif
