#include "game/input/pad_make.h"

#include <stdbool.h>

/* SDL has two mappings for such a pad, and chooses between them by this hint. */
static bool has_nintendo_letters(SDL_GameController *pad)
{
    char *mapping = SDL_GameControllerMapping(pad);
    const bool found =
        mapping != NULL && SDL_strstr(mapping, SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS) != NULL;
    SDL_free(mapping);
    return found;
}

pad_make pad_make_of(SDL_GameController *pad)
{
    if (pad == NULL) {
        return MAKE_XBOX;
    }
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return MAKE_PLAYSTATION;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return MAKE_NINTENDO;
    default:
        return has_nintendo_letters(pad) ? MAKE_NINTENDO : MAKE_XBOX;
    }
}
