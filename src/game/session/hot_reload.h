/* Reads a level again after an edit, and says how that went. */
#ifndef GAME_SESSION_HOT_RELOAD_H
#define GAME_SESSION_HOT_RELOAD_H

#include "base/file_watch.h"
#include "content/level/level.h"
#include "ui/notices.h"

/*
 * Posts a banner, prints the messages, and watches any new file that the level names. After a
 * failure there is nothing to free.
 */
bool hot_reload_read(level *edited, const char *path, const char *room, const cy_tuning *tuning,
                     file_watch *files, notices *queue);

#endif
