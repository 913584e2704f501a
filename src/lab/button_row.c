#include "lab/button_row.h"

command_id button_row_pass(widgets *w, SDL_Rect area, const command_button *buttons, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++) {
        total += buttons[i].width;
    }
    command_id command = COMMAND_NONE;
    const int room = area.w + BUTTON_GAP * w->scale;
    for (int i = 0, used = 0; i < count; used += buttons[i++].width) {
        const int left = room * used / total;
        const int right = room * (used + buttons[i].width) / total - BUTTON_GAP * w->scale;
        const SDL_Rect share = {area.x + left, area.y, right - left, area.h};
        command = command_either(command_button_pass(w, share, &buttons[i]), command);
    }
    return command;
}
