#include "game/input/pad_migration.h"

#include "game/input/pad_make.h"

/* Where each letter is on a Nintendo pad. */
static const SDL_GameControllerButton nintendo_place[] = {
    [SDL_CONTROLLER_BUTTON_A] = SDL_CONTROLLER_BUTTON_B,
    [SDL_CONTROLLER_BUTTON_B] = SDL_CONTROLLER_BUTTON_A,
    [SDL_CONTROLLER_BUTTON_X] = SDL_CONTROLLER_BUTTON_Y,
    [SDL_CONTROLLER_BUTTON_Y] = SDL_CONTROLLER_BUTTON_X,
};

enum {
    FACE_BUTTON_COUNT = SDL_arraysize(nintendo_place)
};

/* NULL unless the event is a press or a firm push. */
static SDL_GameController *pad_used_by(const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        return SDL_GameControllerFromInstanceID(event->cbutton.which);
    }
    return event->type == SDL_CONTROLLERAXISMOTION && SDL_abs(event->caxis.value) > INT16_MAX / 2
               ? SDL_GameControllerFromInstanceID(event->caxis.which)
               : NULL;
}

static bool face_buttons_are_rebound(const bindings *bound)
{
    bindings standard = *bound;
    bindings_reset(&standard, DEVICE_PAD);
    for (int code = 0; code < FACE_BUTTON_COUNT; code++) {
        const device_control button = {DEVICE_PAD, code};
        if (bindings_action(bound, button) != bindings_action(&standard, button)) {
            return true;
        }
    }
    return false;
}

static void move_to_nintendo_places(bindings *bound)
{
    for (action which = 0; which < ACTION_COUNT; which++) {
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            int *code = &bound->code[DEVICE_PAD][which][slot];
            if (*code != NO_CONTROL && *code < FACE_BUTTON_COUNT) {
                *code = nintendo_place[*code];
            }
        }
    }
}

void pad_migrate_bindings(options *stored, bindings *bound, const SDL_Event *event)
{
    SDL_GameController *pad = stored->buttons_by_label ? pad_used_by(event) : NULL;
    if (pad == NULL) {
        return;
    }
    stored->buttons_by_label = false;
    if (pad_make_of(pad) == MAKE_NINTENDO && face_buttons_are_rebound(bound)) {
        move_to_nintendo_places(bound);
        bindings_to_names(bound, &stored->controls);
    }
}
