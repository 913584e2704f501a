#include "ui/menu_style.h"

text_style menu_text(SDL_Color colour, text_align align)
{
    return (text_style){.face = {.scale = 1}, .colour = colour, .align = align};
}

text_style menu_bold(SDL_Color colour, text_align align)
{
    return (text_style){.face = {.scale = 1, .bold = true}, .colour = colour, .align = align};
}

void draw_panel(draw_list *list, SDL_Rect area)
{
    const SDL_Rect shadow = {area.x + 2, area.y + area.h - 1, area.w - 4, 4};
    draw_rounded(list, shadow, 1, colour_with_alpha(MENU_INK, 110));
    draw_rounded(list, area, 2, MENU_INK);
    draw_rounded(list, rect_inset(area, 1, 1), 2, MENU_EDGE);
    draw_rounded(list, rect_inset(area, 2, 2), 1, MENU_PANEL);
}

void draw_dialog(draw_list *list, SDL_Rect area, const char *heading)
{
    draw_panel(list, area);
    text_style style = menu_bold(MENU_ACCENT_SHADE, ALIGN_CENTRE);
    SDL_Rect line = {area.x + DIALOG_PADDING, area.y + 7, area.w - 2 * DIALOG_PADDING, 30};
    style.face.scale = font_width(list->font, style.face, heading) * 2 <= line.w ? 2 : 1;
    draw_label(list, line, style, heading);
    line.y -= 1;
    style.colour = MENU_GOLD;
    draw_label(list, line, style, heading);
    draw_fill(list, (SDL_Rect){line.x, area.y + DIALOG_HEADING_HEIGHT - 6, line.w, 1}, MENU_EDGE);
}

void draw_dialog_help(draw_list *list, SDL_Rect dialog, const char *text)
{
    const SDL_Rect line = {dialog.x + DIALOG_PADDING, dialog.y + dialog.h - 29,
                           dialog.w - 2 * DIALOG_PADDING, 26};
    draw_fill(list, (SDL_Rect){line.x, line.y, line.w, 1}, MENU_EDGE);
    draw_label(list, line, menu_text(MENU_DIM, ALIGN_CENTRE), text);
}

void draw_plate(draw_list *list, SDL_Rect area)
{
    draw_rounded(list, area, 2, colour_with_alpha(MENU_INK, 190));
}
