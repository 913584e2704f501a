/* The level designer's tool: it edits the level, plays it, and shows the playtester's answers. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "game/tool.h"

typedef struct editor editor;

extern const tool_type editor_tool;

/* NULL after a message on standard error. */
editor *editor_create(const tool_context *context);

#endif
