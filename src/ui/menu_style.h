/* The pieces that the menus and the HUD are made of, in the canvas's pixels. */
#ifndef UI_MENU_STYLE_H
#define UI_MENU_STYLE_H

#include "ui/draw.h"
#include "ui/menu.h"

/* The dusk and sand of the art. */
#define LOOK_INK ((SDL_Color){28, 18, 38, 255})
#define LOOK_PANEL ((SDL_Color){47, 35, 71, 255})
#define LOOK_WELL ((SDL_Color){38, 28, 59, 255})
#define LOOK_EDGE ((SDL_Color){89, 66, 121, 255})
#define LOOK_DIM ((SDL_Color){184, 160, 204, 255})
#define LOOK_TEXT ((SDL_Color){255, 241, 208, 255})
#define LOOK_ACCENT ((SDL_Color){240, 178, 104, 255})
#define LOOK_ACCENT_SHADE ((SDL_Color){191, 99, 74, 255})
#define LOOK_GOLD ((SDL_Color){255, 214, 90, 255})
#define LOOK_VEIL ((SDL_Color){48, 22, 78, 150}) /* over a level, under a menu */
#define LOOK_GOOD ((SDL_Color){134, 235, 180, 255})

enum {
    LOOK_ROW = 20,     /* the height of a menu's row */
    LOOK_PADDING = 12, /* inside a panel */
    LOOK_HEADING = 44  /* from a panel's top to what follows its heading */
};

text_style look_text(SDL_Color colour, text_align align);
text_style look_bold(SDL_Color colour, text_align align);

void look_panel(draw_list *list, SDL_Rect area);

/* A panel with a large heading. */
void look_dialog(draw_list *list, SDL_Rect area, const char *heading);

/* A menu that fills the width below a dialog's heading. */
menu look_dialog_menu(SDL_Rect dialog, int count);

/* A line of explanation along a dialog's bottom. */
void look_dialog_help(draw_list *list, SDL_Rect dialog, const char *text);

/* A translucent backing for a little text over the game. */
void look_plate(draw_list *list, SDL_Rect area);

/* Draws a row's label, on a bar if it is selected. Returns the colour for the rest of the row. */
SDL_Color look_row(draw_list *list, const menu *m, int row, text_align align, const char *label);

/* The part of a row that its text may use. */
SDL_Rect look_row_inside(const menu *m, int row);

/* Every row of a menu, centred. */
void look_rows(draw_list *list, const menu *m, const char *const *labels);

typedef struct short_text {
    char text[32];
} short_text;

/* Such as "1:05.25". */
short_text text_of_ticks(uint32_t ticks);

/* Such as "3/5". */
short_text text_of_share(int32_t part, int32_t whole);
short_text text_of_count(int32_t count);

#endif
