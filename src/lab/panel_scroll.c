/* Scrolling, for the list of values and for the pickers. */
#include "lab/panel.h"

enum {
    SCROLLBAR_WIDTH = 9 /* before scaling */
};

void panel_reveal(const panel *p, int *scroll, int top, int bottom, int view_height)
{
    if (p->reveal) {
        *scroll = SDL_min(SDL_max(*scroll, bottom - view_height), top);
    }
}

SDL_Rect panel_begin_scrolling(panel *p, widgets *w, SDL_Rect *view, int content, int *scroll)
{
    p->reveal = false;
    const SDL_Rect bar = cut_right(w, view, SCROLLBAR_WIDTH);
    widget_scrollbar(w, ID_SCROLLBAR, bar, *view, content, scroll);
    widgets_enter(w, w->list, *view);
    draw_clip(w->list, *view);
    return (SDL_Rect){view->x, view->y - *scroll, view->w, content};
}
