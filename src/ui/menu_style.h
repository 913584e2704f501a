/* Text styles, panels and dialogs of the menus and the HUD, in the canvas's pixels. */
#ifndef UI_MENU_STYLE_H
#define UI_MENU_STYLE_H

#include "ui/draw.h"
#include "ui/theme.h"

enum {
    DIALOG_PADDING = 12,       /* inside a panel */
    DIALOG_HEADING_HEIGHT = 44 /* from a dialog's top to what follows its heading */
};

text_style menu_text(SDL_Color colour, text_align align);
text_style menu_bold(SDL_Color colour, text_align align);

void draw_panel(draw_list *list, SDL_Rect area);

/* A panel with a large heading. */
void draw_dialog(draw_list *list, SDL_Rect area, const char *heading);

/* A line of explanation along a dialog's bottom. */
void draw_dialog_help(draw_list *list, SDL_Rect dialog, const char *text);

/* A translucent backing for a little text over the game. */
void draw_plate(draw_list *list, SDL_Rect area);

#endif
