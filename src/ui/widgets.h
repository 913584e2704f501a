/*
 * Immediate-mode widgets: each takes the pointer, adds its picture to a draw list and says what was
 * done to it. The caller owns all values. Run one pass over the widgets after each event that is
 * fed in, so that no click is lost, and end every pass with widgets_end_pass.
 */
#ifndef UI_WIDGETS_H
#define UI_WIDGETS_H

#include "ui/draw.h"
#include "ui/theme.h"

enum {
    WIDGET_NONE = 0 /* any other number may name a widget that can be dragged */
};

/* How sliders, switches and scrollbars look. They work alike in both. */
typedef enum widget_skin {
    SKIN_TOOL, /* dense, over the whole window */
    SKIN_MENU  /* like the game's art, on the canvas */
} widget_skin;

/* Starts zeroed, but for the list, scale and skin. */
typedef struct widgets {
    draw_list *list;
    int scale;
    widget_skin skin;
    SDL_Rect reach; /* widgets see the pointer only inside it */

    SDL_Point pointer;
    bool pointing; /* false once the pointer has left the window or the keys have taken over */
    bool pressed;  /* in this pass */
    bool down;
    bool fine_button, fine_key; /* either one makes a drag ten times finer */
    int wheel;                  /* notches away from the user, in this pass */
    const char *hint;           /* of the widget under the pointer, or NULL */

    int dragged;
    SDL_Point drag_pointer; /* where the drag last took account of the pointer */
    double drag_share;      /* how far along its track the dragged widget is; may be past an end */
} widgets;

void widgets_feed(widgets *w, const SDL_Event *event);
void widgets_end_pass(widgets *w);

/* Where the next widgets go, and where they see the pointer. */
void widgets_enter(widgets *w, draw_list *list, SDL_Rect reach);

text_style widgets_style(const widgets *w, SDL_Color colour, text_align align);
text_style widgets_bold(const widgets *w, SDL_Color colour, text_align align);

/* Layout: each takes a strip off an area and returns it. Sizes are before scaling. */
SDL_Rect cut_top(const widgets *w, SDL_Rect *area, int size);
SDL_Rect cut_bottom(const widgets *w, SDL_Rect *area, int size);
SDL_Rect cut_left(const widgets *w, SDL_Rect *area, int size);
SDL_Rect cut_right(const widgets *w, SDL_Rect *area, int size);
SDL_Rect padded(const widgets *w, SDL_Rect area, int dx, int dy);

bool widget_hovered(const widgets *w, SDL_Rect area);
bool widget_clicked(const widgets *w, SDL_Rect area);

/* True from a press in the area until its release, wherever the pointer goes. */
bool widget_held(widgets *w, int id, SDL_Rect area);

typedef struct button {
    const char *label;
    const char *key;  /* shown dimly after the label where there is room; may be NULL */
    const char *hint; /* may be NULL */
    bool lit, disabled;
} button;

bool widget_button(widgets *w, SDL_Rect area, button look);
bool widget_switch(widgets *w, SDL_Rect area, bool on, SDL_Color colour);

/* All in one unit, such as pixels or rows. */
typedef struct scroll_range {
    int content, visible, offset;
} scroll_range;

/* Only the picture of a scrollbar, for content that does not fit. */
void widget_draw_scrollbar(const widgets *w, SDL_Rect bar, scroll_range range, bool lit);

/* Scrolls by wheel over the view and by dragging the bar, and keeps the offset in range. */
void widget_scrollbar(widgets *w, int id, SDL_Rect bar, SDL_Rect view, int content, int *offset);

#endif
