/* The interface's colours. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include <SDL.h>

/* The tools' colours. */
#define THEME_SHADE ((SDL_Color){16, 14, 24, 255}) /* wells, shadows and backdrops */
#define THEME_PANEL ((SDL_Color){28, 25, 40, 255})
#define THEME_RAISED ((SDL_Color){43, 39, 60, 255})
#define THEME_EDGE ((SDL_Color){68, 62, 92, 255})
#define THEME_FAINT ((SDL_Color){134, 127, 162, 255})
#define THEME_DIM ((SDL_Color){188, 182, 208, 255})
#define THEME_TEXT ((SDL_Color){244, 238, 228, 255})
#define THEME_ORANGE ((SDL_Color){255, 166, 77, 255}) /* the accent */
#define THEME_YELLOW ((SDL_Color){255, 224, 102, 255})
#define THEME_GREEN ((SDL_Color){126, 224, 129, 255})
#define THEME_CYAN ((SDL_Color){92, 214, 232, 255})
#define THEME_BLUE ((SDL_Color){110, 160, 255, 255})
#define THEME_VIOLET ((SDL_Color){190, 150, 255, 255})
#define THEME_PINK ((SDL_Color){255, 130, 210, 255})
#define THEME_RED ((SDL_Color){255, 102, 112, 255})

/* The menus' and the HUD's colours, which match the art. */
#define MENU_INK ((SDL_Color){28, 18, 38, 255})
#define MENU_PANEL ((SDL_Color){47, 35, 71, 255})
#define MENU_WELL ((SDL_Color){38, 28, 59, 255})
#define MENU_EDGE ((SDL_Color){89, 66, 121, 255})
#define MENU_DIM ((SDL_Color){184, 160, 204, 255})
#define MENU_TEXT ((SDL_Color){255, 241, 208, 255})
#define MENU_ACCENT ((SDL_Color){240, 178, 104, 255})
#define MENU_ACCENT_SHADE ((SDL_Color){191, 99, 74, 255})
#define MENU_GOLD ((SDL_Color){255, 214, 90, 255})
#define MENU_VEIL ((SDL_Color){48, 22, 78, 150}) /* over a level, under a menu */
#define MENU_GOOD ((SDL_Color){134, 235, 180, 255})

#endif
