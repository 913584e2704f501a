#include "game/toolbox.h"

void toolbox_add(toolbox *kit, const tool_type *type, void *self)
{
    SDL_assert_release(kit->count < TOOLBOX_MAX_TOOLS);
    kit->tools[kit->count].type = type;
    kit->tools[kit->count++].self = self;
    toolbox_refresh(kit);
}

void toolbox_close(toolbox *kit)
{
    for (; kit->count > 0; kit->count--) {
        kit->tools[kit->count - 1].type->destroy(kit->tools[kit->count - 1].self);
    }
}

void toolbox_refresh(toolbox *kit)
{
    const SDL_Point size = graphics_size(kit->context.graphics);
    kit->status = (tool_status){.game_area = {0, 0, size.x, size.y}, .speed = 1};
    for (int i = 0; i < kit->count; i++) {
        kit->tools[i].type->add_status(kit->tools[i].self, &kit->status);
    }
}

void toolbox_command(toolbox *kit, command_event command)
{
    for (int i = 0; i < kit->count; i++) {
        kit->tools[i].type->command(kit->tools[i].self, command);
        toolbox_refresh(kit);
    }
}

bool toolbox_event(toolbox *kit, const SDL_Event *event)
{
    bool used = false;
    for (int i = kit->count - 1; i >= 0 && !used; i--) {
        used = kit->tools[i].type->event(kit->tools[i].self, event);
        toolbox_refresh(kit);
    }
    if (used) {
        return true;
    }
    const command_event command = command_of_event(event, kit->status.conditions);
    if (command_is_triggered(command)) {
        toolbox_command(kit, command);
    }
    return command.id != COMMAND_NONE && command.phase != COMMAND_RELEASED;
}

bool toolbox_update(toolbox *kit, double seconds)
{
    bool changed = false;
    toolbox_refresh(kit); /* the window may have been resized */
    for (int i = kit->count - 1; i >= 0; i--) {
        changed |= kit->tools[i].type->update(kit->tools[i].self, seconds);
        toolbox_refresh(kit);
    }
    return changed;
}

void toolbox_draw(const toolbox *kit, viewport view)
{
    for (int i = 0; i < kit->count; i++) {
        kit->tools[i].type->draw_overlay(kit->tools[i].self, &view);
    }
    for (int i = 0; i < kit->count; i++) {
        kit->tools[i].type->draw_interface(kit->tools[i].self);
    }
}
