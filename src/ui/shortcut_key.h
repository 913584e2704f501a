/* Which letter a key stands for in a shortcut such as Ctrl+Z. */
#ifndef UI_SHORTCUT_KEY_H
#define UI_SHORTCUT_KEY_H

#include <SDL.h>

/*
 * The key's own keycode, so that shortcuts follow the letters on AZERTY or Dvorak. A letter of
 * another script stands for the one in its place on a US keyboard, which such keys also print.
 */
SDL_Keycode shortcut_key(SDL_Keysym key);

#endif
