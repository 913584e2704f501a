#include "game/input/command_button.h"

#include "base/translate.h"
#include "game/input/labels.h"

command_id command_button_pass(widgets *w, SDL_Rect area, const command_button *b)
{
    const command_info *info = command_describe(b->id);
    const key_label key = label_of_key(b->id);
    const button look = {.label = b->label != NULL ? b->label : tr(info->label),
                         .key = b->shows_key ? key.text : NULL,
                         .hint = info->help != NULL ? tr(info->help) : NULL,
                         .lit = b->lit,
                         .disabled = b->disabled};
    return widget_button(w, area, look) ? b->id : COMMAND_NONE;
}
