#include "ui/widgets.h"

enum {
    WHEEL_PIXELS = 40,
    SHORTEST_THUMB = 20,
    SHORTEST_MENU_THUMB = 8
};

static void feed_button(widgets *w, const SDL_MouseButtonEvent *event)
{
    w->pointer = (SDL_Point){event->x, event->y};
    w->pointing = true;
    if (event->button == SDL_BUTTON_LEFT || event->button == SDL_BUTTON_RIGHT) {
        w->pressed = w->down = event->type == SDL_MOUSEBUTTONDOWN;
        if (w->pressed) {
            w->fine_button = event->button == SDL_BUTTON_RIGHT;
            w->dragged = WIDGET_NONE;
        }
    }
}

void widgets_feed(widgets *w, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        w->pointer = (SDL_Point){event->motion.x, event->motion.y};
        w->pointing = true;
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        feed_button(w, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        w->wheel = event->wheel.y;
        w->pointing = true;
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        w->fine_key = (event->key.keysym.mod & (KMOD_SHIFT | KMOD_ALT)) != 0;
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            w->down = w->fine_key = false;
        } else if (event->window.event == SDL_WINDOWEVENT_LEAVE) {
            w->pointing = false;
        }
        break;
    default:
        break;
    }
}

void widgets_end_pass(widgets *w)
{
    w->pressed = false;
    w->wheel = 0;
    w->hint = NULL;
    if (!w->down) {
        w->dragged = WIDGET_NONE;
    }
}

void widgets_enter(widgets *w, draw_list *list, SDL_Rect reach)
{
    w->list = list;
    w->reach = reach;
}

text_style widgets_style(const widgets *w, SDL_Color colour, text_align align)
{
    return (text_style){.face = {w->scale, false}, .colour = colour, .align = align};
}

text_style widgets_bold(const widgets *w, SDL_Color colour, text_align align)
{
    return (text_style){.face = {w->scale, true}, .colour = colour, .align = align};
}

SDL_Rect cut_top(const widgets *w, SDL_Rect *area, int size)
{
    const SDL_Rect strip = {area->x, area->y, area->w, size * w->scale};
    area->y += strip.h;
    area->h -= strip.h;
    return strip;
}

SDL_Rect cut_bottom(const widgets *w, SDL_Rect *area, int size)
{
    area->h -= size * w->scale;
    return (SDL_Rect){area->x, area->y + area->h, area->w, size * w->scale};
}

SDL_Rect cut_left(const widgets *w, SDL_Rect *area, int size)
{
    const SDL_Rect strip = {area->x, area->y, size * w->scale, area->h};
    area->x += strip.w;
    area->w -= strip.w;
    return strip;
}

SDL_Rect cut_right(const widgets *w, SDL_Rect *area, int size)
{
    area->w -= size * w->scale;
    return (SDL_Rect){area->x + area->w, area->y, size * w->scale, area->h};
}

SDL_Rect padded(const widgets *w, SDL_Rect area, int dx, int dy)
{
    return rect_inset(area, dx * w->scale, dy * w->scale);
}

bool widget_hovered(const widgets *w, SDL_Rect area)
{
    return w->pointing && w->dragged == WIDGET_NONE && SDL_PointInRect(&w->pointer, &area) &&
           SDL_PointInRect(&w->pointer, &w->reach);
}

bool widget_clicked(const widgets *w, SDL_Rect area)
{
    return w->pressed && widget_hovered(w, area);
}

bool widget_held(widgets *w, int id, SDL_Rect area)
{
    if (widget_clicked(w, area)) {
        w->dragged = id;
        w->drag_pointer = w->pointer;
    }
    return w->dragged == id;
}

bool widget_button(widgets *w, SDL_Rect area, button look)
{
    const bool hovered = widget_hovered(w, area);
    if (hovered) {
        w->hint = look.hint;
    }
    SDL_Color face = hovered && !look.disabled ? THEME_EDGE : THEME_RAISED;
    text_style label = widgets_style(w, look.disabled ? THEME_FAINT : THEME_TEXT, ALIGN_CENTRE);
    text_style key = widgets_style(w, look.disabled ? THEME_FAINT : THEME_DIM, ALIGN_RIGHT);
    if (look.lit) {
        face = THEME_ORANGE;
        label.colour = THEME_SHADE;
        key.colour = THEME_EDGE;
    }
    draw_rounded(w->list, area, w->scale, face);

    SDL_Rect inside = padded(w, area, 2, 0);
    if (look.key != NULL) {
        const int both = font_width(w->list->font, label.face, look.label) + 5 * w->scale +
                         font_width(w->list->font, key.face, look.key);
        if (both <= inside.w) {
            inside = rect_inset(inside, (inside.w - both) / 2, 0);
            draw_label(w->list, inside, key, look.key);
            label.align = ALIGN_LEFT;
        }
    }
    draw_label(w->list, inside, label, look.label);
    return !look.disabled && widget_clicked(w, area);
}

static void draw_tool_switch(const widgets *w, SDL_Rect area, bool on, SDL_Color colour)
{
    const SDL_Rect slot = {area.x, area.y + area.h / 2 - 6 * w->scale, 24 * w->scale,
                           12 * w->scale};
    draw_rounded(w->list, slot, w->scale, on ? colour : THEME_EDGE);
    SDL_Rect inside = padded(w, slot, 2, 2);
    const SDL_Rect knob = on ? cut_right(w, &inside, 9) : cut_left(w, &inside, 9);
    draw_rounded(w->list, knob, w->scale, on ? THEME_SHADE : THEME_DIM);
}

static void draw_menu_switch(const widgets *w, SDL_Rect area, bool on, SDL_Color colour)
{
    const SDL_Rect slot = {area.x, area.y + area.h / 2 - 5, 25, 11};
    draw_rounded(w->list, slot, 1, MENU_INK);
    if (on) {
        draw_fill(w->list, (SDL_Rect){slot.x + 1, slot.y + 1, 12, 9}, colour);
    }
    draw_fill(w->list, (SDL_Rect){slot.x + (on ? 14 : 1), slot.y + 1, 10, 9},
              on ? MENU_TEXT : MENU_DIM);
}

bool widget_switch(widgets *w, SDL_Rect area, bool on, SDL_Color colour)
{
    (w->skin == SKIN_MENU ? draw_menu_switch : draw_tool_switch)(w, area, on, colour);
    return widget_clicked(w, area);
}

static SDL_Rect thumb_of(const widgets *w, SDL_Rect bar, scroll_range range)
{
    const int shortest = w->skin == SKIN_MENU ? SHORTEST_MENU_THUMB : SHORTEST_THUMB * w->scale;
    const int length = SDL_max(bar.h * range.visible / range.content, shortest);
    const int travel = SDL_max(1, bar.h - length);
    return (SDL_Rect){bar.x, bar.y + travel * range.offset / (range.content - range.visible), bar.w,
                      length};
}

void widget_draw_scrollbar(const widgets *w, SDL_Rect bar, scroll_range range, bool lit)
{
    const SDL_Rect thumb = thumb_of(w, bar, range);
    if (w->skin == SKIN_MENU) {
        draw_fill(w->list, bar, MENU_INK);
        draw_fill(w->list, thumb, MENU_EDGE);
    } else {
        draw_rounded(w->list, padded(w, thumb, 2, 1), w->scale, lit ? THEME_DIM : THEME_EDGE);
    }
}

void widget_scrollbar(widgets *w, int id, SDL_Rect bar, SDL_Rect view, int content, int *offset)
{
    const int hidden = content - view.h;
    if (hidden <= 0 || view.h <= 0) {
        *offset = 0;
        return;
    }
    const SDL_Rect thumb = thumb_of(w, bar, (scroll_range){content, view.h, *offset});
    const int travel = SDL_max(1, bar.h - thumb.h);
    if (widget_hovered(w, view) || widget_hovered(w, bar)) {
        *offset -= w->wheel * WHEEL_PIXELS * w->scale;
    }
    const bool held = widget_held(w, id, bar);
    if (held && w->pressed) {
        const int into_thumb = w->pointer.y - thumb.y;
        w->drag_share = into_thumb >= 0 && into_thumb < thumb.h
                            ? (double)*offset / hidden
                            : (w->pointer.y - bar.y - thumb.h / 2.0) / travel;
    }
    if (held) {
        *offset =
            (int)((w->drag_share + (double)(w->pointer.y - w->drag_pointer.y) / travel) * hidden);
    }
    *offset = SDL_clamp(*offset, 0, hidden);
    widget_draw_scrollbar(w, bar, (scroll_range){content, view.h, *offset},
                          held || widget_hovered(w, bar));
}
