#include "ui/text_field.h"

#include <string.h>

#include "base/text.h"
#include "ui/shortcut_key.h"

void text_field_begin(text_field *field, const char *text)
{
    text_field begun = {.selected = true};
    text_copy(begun.text, TEXT_FIELD_SIZE, text);
    *field = begun;
}

void text_field_begin_long(text_field *field, const char *text, bool has_lines)
{
    text_field begun = {.selected = true, .is_long = true, .has_lines = has_lines};
    text_copy(begun.text, sizeof begun.text, text);
    *field = begun;
}

static size_t caret_of(const text_field *field)
{
    const size_t length = strlen(field->text);
    return length - SDL_min(field->after_caret, length);
}

/* The start of the character before or after a place, for a direction of -1 or 1. */
static size_t next_place(const text_field *field, size_t place, int direction)
{
    if (direction < 0) {
        while (place > 0 && utf8_is_continuation(field->text[--place])) {
        }
    } else {
        while (field->text[place] != '\0' && utf8_is_continuation(field->text[++place])) {
        }
    }
    return place;
}

/* Replaces the bytes between two places, or all that is selected, with as much as fits. */
static text_field_result replace(text_field *field, size_t from, size_t to, const char *typed)
{
    char rest[sizeof field->text];
    text_copy(rest, sizeof rest, field->selected ? "" : field->text + to);
    field->after_caret = strlen(rest);
    char *at = field->text + (field->selected ? 0 : from);
    const size_t size = field->is_long ? TEXT_FIELD_LONG_SIZE : TEXT_FIELD_SIZE;
    text_copy(at, size - (size_t)(at - field->text) - field->after_caret, typed);
    at += strcspn(at, field->has_lines ? "\r" : "\r\n");
    memcpy(at, rest, field->after_caret + 1);
    field->selected = false;
    return FIELD_EDITED;
}

static text_field_result insert(text_field *field, const char *typed)
{
    return replace(field, caret_of(field), caret_of(field), typed);
}

/* At the text's end, Delete works as Backspace. */
static text_field_result erase(text_field *field, int direction)
{
    const size_t caret = caret_of(field);
    const size_t other = next_place(field, caret, field->after_caret > 0 ? direction : -1);
    return replace(field, SDL_min(caret, other), SDL_max(caret, other), "");
}

static text_field_result move_caret(text_field *field, size_t place)
{
    field->after_caret = strlen(field->text) - place;
    field->selected = false;
    return FIELD_UNCHANGED;
}

static text_field_result paste(text_field *field)
{
    char *clipboard = SDL_GetClipboardText();
    const text_field_result result = insert(field, clipboard != NULL ? clipboard : "");
    SDL_free(clipboard);
    return result;
}

text_field_result text_field_feed(text_field *field, const SDL_Event *event)
{
    if (event->type == SDL_TEXTEDITING) {
        text_copy(field->composing, sizeof field->composing, event->edit.text);
    } else if (event->type == SDL_TEXTINPUT) {
        field->composing[0] = '\0';
        return insert(field, event->text.text);
    }
    /* While an IME composes, Enter, Escape and the arrows are its keys. */
    if (event->type != SDL_KEYDOWN || field->composing[0] != '\0') {
        return FIELD_UNCHANGED;
    }
    const bool command = (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    switch (shortcut_key(event->key.keysym)) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
        if (field->has_lines && (event->key.keysym.mod & KMOD_SHIFT) != 0) {
            return insert(field, "\n");
        }
        return event->key.repeat ? FIELD_UNCHANGED : FIELD_ENTERED;
    case SDLK_TAB:
        return event->key.repeat ? FIELD_UNCHANGED : FIELD_ENTERED;
    case SDLK_ESCAPE:
        return FIELD_CANCELLED;
    case SDLK_BACKSPACE:
        return erase(field, -1);
    case SDLK_DELETE:
        return erase(field, 1);
    case SDLK_LEFT:
        return move_caret(field, field->selected ? 0 : next_place(field, caret_of(field), -1));
    case SDLK_RIGHT:
        return move_caret(field, next_place(field, caret_of(field), 1));
    case SDLK_HOME:
        return move_caret(field, 0);
    case SDLK_END:
        return move_caret(field, strlen(field->text));
    case SDLK_a:
        field->selected = field->selected || command;
        return FIELD_UNCHANGED;
    case SDLK_v:
        return command ? paste(field) : FIELD_UNCHANGED;
    default:
        return FIELD_UNCHANGED;
    }
}

typedef struct field_colours {
    SDL_Color well, edge, faint, text, selection, accent;
} field_colours;

static field_colours colours_of(const widgets *w)
{
    if (w->skin == SKIN_MENU) {
        return (field_colours){MENU_INK, MENU_EDGE, MENU_DIM, MENU_TEXT, MENU_EDGE, MENU_GOLD};
    }
    return (field_colours){THEME_SHADE, THEME_RAISED, THEME_FAINT,
                           THEME_TEXT,  THEME_EDGE,   THEME_ORANGE};
}

/* Returns the area for the text. */
static SDL_Rect draw_well(const widgets *w, SDL_Rect area, bool typing)
{
    const SDL_Color rest = widget_hovered(w, area) ? colours_of(w).faint : colours_of(w).edge;
    draw_rounded(w->list, area, w->scale, typing ? colours_of(w).accent : rest);
    draw_fill(w->list, padded(w, area, 1, 1), colours_of(w).well);
    return padded(w, area, 5, 3);
}

/* Underlined, over the line: after the caret, or as near to it as fits. */
static void draw_composition(const widgets *w, SDL_Rect line, const char *text)
{
    if (text[0] == '\0') {
        return;
    }
    const text_style style = widgets_style(w, colours_of(w).accent, ALIGN_LEFT);
    const int width = SDL_min(font_width(w->list->font, style.face, text), line.w);
    SDL_Rect area = {SDL_min(w->list->caret.x + 2 * w->scale, line.x + line.w - width), line.y,
                     width, line.h};
    draw_fill(w->list, area, colours_of(w).well);
    draw_label(w->list, area, style, text);
    draw_fill(w->list, cut_bottom(w, &area, 1), style.colour);
}

/* One line of the field's text, with its selection or caret while it is being typed in. */
static void draw_text_line(const widgets *w, SDL_Rect area, const text_field *field,
                           const char *start, size_t length, bool typing)
{
    const text_style style = widgets_style(w, colours_of(w).text, ALIGN_LEFT);
    const char *caret = field->text + caret_of(field);
    char line[sizeof field->text];
    text_copy(line, length + 1, start);
    if (typing && field->selected) {
        const int width = SDL_min(font_width(w->list->font, style.face, line), area.w);
        draw_fill(w->list, (SDL_Rect){area.x, area.y, width, area.h}, colours_of(w).selection);
    }
    draw_label(w->list, area, style, line);
    if (typing && caret >= start && caret <= start + length) {
        const int x = font_span_width(w->list->font, style.face, start, (size_t)(caret - start));
        w->list->caret = (SDL_Rect){area.x + (x > 0 ? x : -2 * w->scale), area.y, w->scale, area.h};
        draw_fill(w->list, w->list->caret, colours_of(w).accent);
        draw_composition(w, area, field->composing);
    }
}

bool widget_text_field(widgets *w, SDL_Rect area, const text_field *field, bool typing,
                       const char *placeholder)
{
    const SDL_Rect inside = draw_well(w, area, typing);
    const font_face face = {w->scale, false};
    const char *caret = field->text + caret_of(field);
    const char *shown = field->text;
    while (shown < caret &&
           font_span_width(w->list->font, face, shown, (size_t)(caret - shown)) > inside.w) {
        font_next_glyph(w->list->font, false, &shown);
    }
    if (field->text[0] == '\0' && field->composing[0] == '\0') {
        draw_label(w->list, inside, widgets_style(w, colours_of(w).faint, ALIGN_LEFT), placeholder);
    }
    const size_t length = typing ? font_fit(w->list->font, face, shown, inside.w) : strlen(shown);
    draw_text_line(w, inside, field, shown, length, typing);
    return widget_clicked(w, area);
}

/* The first line to show, so that the caret's is among so many. */
static const char *first_shown_line(const widgets *w, const text_field *field, int width, int lines)
{
    const font_face face = {w->scale, false};
    const char *caret = field->text + caret_of(field);
    const char *first = field->text;
    const char *next = font_wrap(w->list->font, face, first, width).next;
    for (int line = 1; next != NULL && next <= caret; line++) {
        next = font_wrap(w->list->font, face, next, width).next;
        first = line >= lines ? font_wrap(w->list->font, face, first, width).next : first;
    }
    return first;
}

bool widget_text_area(widgets *w, SDL_Rect area, const text_field *field, bool typing)
{
    SDL_Rect rest = draw_well(w, area, typing);
    const int lines = rest.h / (FONT_LINE_HEIGHT * w->scale);
    const char *start = typing ? first_shown_line(w, field, rest.w, lines) : field->text;
    for (int i = 0; i < lines && start != NULL; i++) {
        const font_line line =
            font_wrap(w->list->font, (font_face){w->scale, false}, start, rest.w);
        draw_text_line(w, cut_top(w, &rest, FONT_LINE_HEIGHT), field, start, line.length, typing);
        start = line.next;
    }
    return widget_clicked(w, area);
}
