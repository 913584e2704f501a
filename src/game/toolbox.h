/* The game's tools, called as one. Later ones draw over earlier ones, and see events first. */
#ifndef GAME_TOOLBOX_H
#define GAME_TOOLBOX_H

#include "game/tool.h"

enum {
    TOOLBOX_MAX_TOOLS = 4
};

/* Starts zeroed, but for the context, whose status must point to the one here. */
typedef struct toolbox {
    tool_context context;
    tool_status status;
    struct {
        const tool_type *type;
        void *self;
    } tools[TOOLBOX_MAX_TOOLS];
    int count;
} toolbox;

/* Takes over the tool. */
void toolbox_add(toolbox *kit, const tool_type *type, void *self);
void toolbox_close(toolbox *kit);

/* Works out the status again. The functions below do so themselves. */
void toolbox_refresh(toolbox *kit);

/* Whether a tool used the event, or it pressed a tool's command. A release is never used. */
bool toolbox_event(toolbox *kit, const SDL_Event *event);
void toolbox_command(toolbox *kit, command_event command);

/* Whether any tool's picture changed. */
bool toolbox_update(toolbox *kit, double seconds);

/* The view maps the level to the tools' units. */
void toolbox_draw(const toolbox *kit, viewport view);

#endif
