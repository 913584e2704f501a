#include "ui/text_field.h"

#include <string.h>

#include "base/text.h"
#include "ui/shortcut_key.h"

void text_field_begin(text_field *field, const char *text)
{
    text_field begun = {.selected = true};
    text_copy(begun.text, sizeof begun.text, text);
    *field = begun;
}

static text_field_result append(text_field *field, const char *typed)
{
    const size_t length = field->selected ? 0 : strlen(field->text);
    text_copy(field->text + length, sizeof field->text - length, typed);
    field->text[strcspn(field->text, "\r\n")] = '\0';
    field->selected = false;
    return FIELD_EDITED;
}

static text_field_result erase(text_field *field)
{
    size_t length = field->selected ? 0 : strlen(field->text);
    while (length > 0 && utf8_is_continuation(field->text[--length])) {
    }
    field->text[length] = '\0';
    field->selected = false;
    return FIELD_EDITED;
}

static text_field_result paste(text_field *field)
{
    char *clipboard = SDL_GetClipboardText();
    const text_field_result result = append(field, clipboard != NULL ? clipboard : "");
    SDL_free(clipboard);
    return result;
}

text_field_result text_field_feed(text_field *field, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT) {
        return append(field, event->text.text);
    }
    if (event->type != SDL_KEYDOWN) {
        return FIELD_UNCHANGED;
    }
    const bool command = (event->key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    switch (shortcut_key(event->key.keysym)) {
    case SDLK_RETURN:
    case SDLK_KP_ENTER:
    case SDLK_TAB:
        return event->key.repeat ? FIELD_UNCHANGED : FIELD_ENTERED;
    case SDLK_ESCAPE:
        return FIELD_CANCELLED;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        return erase(field);
    case SDLK_a:
        field->selected = field->selected || command;
        return FIELD_UNCHANGED;
    case SDLK_v:
        return command ? paste(field) : FIELD_UNCHANGED;
    default:
        return FIELD_UNCHANGED;
    }
}

bool widget_text_field(widgets *w, SDL_Rect area, const text_field *field, bool typing,
                       const char *placeholder)
{
    const SDL_Color rest = widget_hovered(w, area) ? THEME_FAINT : THEME_RAISED;
    draw_rounded(w->list, area, w->scale, typing ? THEME_ORANGE : rest);
    draw_fill(w->list, padded(w, area, 1, 1), THEME_SHADE);

    const SDL_Rect inside = padded(w, area, 5, 3);
    const text_style style = widgets_style(w, THEME_TEXT, ALIGN_LEFT);
    const char *shown = field->text;
    while (*shown != '\0' && font_width(w->list->font, style.face, shown) > inside.w) {
        font_next_glyph(w->list->font, false, &shown);
    }
    const int width = font_width(w->list->font, style.face, shown);
    if (typing && field->selected) {
        draw_fill(w->list, (SDL_Rect){inside.x, inside.y, width, inside.h}, THEME_EDGE);
    }
    if (field->text[0] == '\0') {
        draw_label(w->list, inside, widgets_style(w, THEME_FAINT, ALIGN_LEFT), placeholder);
    }
    draw_label(w->list, inside, style, shown);
    if (typing) {
        const int x = inside.x + width + (width > 0 ? w->scale : -2 * w->scale);
        draw_fill(w->list, (SDL_Rect){x, inside.y, w->scale, inside.h}, THEME_ORANGE);
    }
    return widget_clicked(w, area);
}
