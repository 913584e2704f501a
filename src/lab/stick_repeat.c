#include "lab/stick_repeat.h"

#include <stdlib.h>

#define FIRST_REPEAT_SECONDS 0.35
#define REPEAT_SECONDS 0.06

enum {
    STICK_PRESS = 20000, /* of 32767; the gap between these two stops a wobble from repeating */
    STICK_RELEASE = 12000
};

static command_id stick_direction(const stick_repeat *stick)
{
    const int tilt = SDL_max(abs(stick->x), abs(stick->y));
    if (tilt < (stick->held != COMMAND_NONE ? STICK_RELEASE : STICK_PRESS)) {
        return COMMAND_NONE;
    }
    if (stick->held != COMMAND_NONE) {
        return stick->held; /* a thumb that drifts while choosing a row must not change a value */
    }
    if (abs(stick->x) > abs(stick->y)) {
        return stick->x < 0 ? COMMAND_ROW_LESS : COMMAND_ROW_MORE;
    }
    return stick->y < 0 ? COMMAND_ROW_UP : COMMAND_ROW_DOWN;
}

void stick_repeat_feed(stick_repeat *stick, const SDL_Event *event)
{
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        *stick = (stick_repeat){0};
    }
    const Uint8 moved = event->caxis.axis;
    if (event->type != SDL_CONTROLLERAXISMOTION ||
        (moved != SDL_CONTROLLER_AXIS_RIGHTX && moved != SDL_CONTROLLER_AXIS_RIGHTY)) {
        return;
    }
    const Sint16 value = event->caxis.value;
    Sint16 *axis = moved == SDL_CONTROLLER_AXIS_RIGHTX ? &stick->x : &stick->y;
    if (*axis * value < 0 && abs(*axis) >= STICK_RELEASE) {
        stick->held = COMMAND_NONE; /* flicked through the middle between two reports */
    }
    *axis = value;
    const command_id direction = stick_direction(stick);
    stick->fresh = stick->fresh || direction != stick->held;
    stick->held = direction;
}

command_id stick_repeat_take(stick_repeat *stick, double seconds, bool *repeat)
{
    *repeat = !stick->fresh;
    stick->wait -= seconds;
    if (!stick->fresh && stick->wait > 0) {
        return COMMAND_NONE;
    }
    stick->wait = stick->fresh ? FIRST_REPEAT_SECONDS : REPEAT_SECONDS;
    stick->fresh = false;
    return stick->held;
}
