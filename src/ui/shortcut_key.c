#include "ui/shortcut_key.h"

#include <stdbool.h>

enum {
    FIRST_OTHER_SCRIPT = 0x370 /* Greek follows the Latin letters and their accents in Unicode */
};

SDL_Keycode shortcut_key(SDL_Keysym key)
{
    const bool in_letter_place = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
    const bool of_other_script =
        key.sym >= FIRST_OTHER_SCRIPT && (key.sym & SDLK_SCANCODE_MASK) == 0;
    return in_letter_place && of_other_script
               ? SDLK_a + (SDL_Keycode)(key.scancode - SDL_SCANCODE_A)
               : key.sym;
}
