#include "ui/menu_style.h"

#include <stdio.h>

#include "coyote.h"

text_style look_text(SDL_Color colour, text_align align)
{
    return (text_style){.face = {.scale = 1}, .colour = colour, .align = align};
}

text_style look_bold(SDL_Color colour, text_align align)
{
    return (text_style){.face = {.scale = 1, .bold = true}, .colour = colour, .align = align};
}

void look_panel(draw_list *list, SDL_Rect area)
{
    const SDL_Rect shadow = {area.x + 2, area.y + area.h - 1, area.w - 4, 4};
    draw_rounded(list, shadow, 1, colour_with_alpha(LOOK_INK, 110));
    draw_rounded(list, area, 2, LOOK_INK);
    draw_rounded(list, rect_inset(area, 1, 1), 2, LOOK_EDGE);
    draw_rounded(list, rect_inset(area, 2, 2), 1, LOOK_PANEL);
}

void look_dialog(draw_list *list, SDL_Rect area, const char *heading)
{
    look_panel(list, area);
    text_style style = look_bold(LOOK_ACCENT_SHADE, ALIGN_CENTRE);
    SDL_Rect line = {area.x + LOOK_PADDING, area.y + 7, area.w - 2 * LOOK_PADDING, 30};
    style.face.scale = font_width(list->font, style.face, heading) * 2 <= line.w ? 2 : 1;
    draw_label(list, line, style, heading);
    line.y -= 1;
    style.colour = LOOK_GOLD;
    draw_label(list, line, style, heading);
    draw_fill(list, (SDL_Rect){line.x, area.y + LOOK_HEADING - 6, line.w, 1}, LOOK_EDGE);
}

menu look_dialog_menu(SDL_Rect dialog, int count)
{
    return menu_of((SDL_Rect){dialog.x + LOOK_PADDING, dialog.y + LOOK_HEADING,
                              dialog.w - 2 * LOOK_PADDING, LOOK_ROW},
                   count);
}

void look_dialog_help(draw_list *list, SDL_Rect dialog, const char *text)
{
    const SDL_Rect line = {dialog.x + LOOK_PADDING, dialog.y + dialog.h - 29,
                           dialog.w - 2 * LOOK_PADDING, 26};
    draw_fill(list, (SDL_Rect){line.x, line.y, line.w, 1}, LOOK_EDGE);
    draw_label(list, line, look_text(LOOK_DIM, ALIGN_CENTRE), text);
}

void look_plate(draw_list *list, SDL_Rect area)
{
    draw_rounded(list, area, 2, colour_with_alpha(LOOK_INK, 190));
}

SDL_Rect look_row_inside(const menu *m, int row)
{
    SDL_Rect inside = rect_inset(menu_row(m, row), 8, 0);
    inside.h -= 1;
    return inside;
}

SDL_Color look_row(draw_list *list, const menu *m, int row, text_align align, const char *label)
{
    const bool selected = row == m->selected;
    const SDL_Color colour = selected ? LOOK_INK : LOOK_TEXT;
    if (selected) {
        SDL_Rect bar = menu_row(m, row);
        draw_rounded(list, bar, 1, LOOK_ACCENT_SHADE);
        bar.h -= 2;
        draw_rounded(list, bar, 1, LOOK_ACCENT);
    }
    draw_label(list, look_row_inside(m, row),
               selected ? look_bold(colour, align) : look_text(colour, align), label);
    return colour;
}

void look_rows(draw_list *list, const menu *m, const char *const *labels)
{
    for (int row = 0; row < m->count; row++) {
        look_row(list, m, row, ALIGN_CENTRE, labels[row]);
    }
}

short_text text_of_ticks(uint32_t ticks)
{
    const unsigned seconds = ticks / CY_TICK_RATE;
    const unsigned hundredths = ticks % CY_TICK_RATE * 100 / CY_TICK_RATE;
    short_text result;
    snprintf(result.text, sizeof result.text, "%u:%02u.%02u", seconds / 60, seconds % 60,
             hundredths);
    return result;
}

short_text text_of_share(int32_t part, int32_t whole)
{
    short_text result;
    snprintf(result.text, sizeof result.text, "%d/%d", (int)part, (int)whole);
    return result;
}

short_text text_of_count(int32_t count)
{
    short_text result;
    snprintf(result.text, sizeof result.text, "%d", (int)count);
    return result;
}
