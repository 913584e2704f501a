/* Reads files that are written in the test, where ' stands for ". */
#ifndef CONTENT_READING_H
#define CONTENT_READING_H

#include "content/level/level.h"
#include "content/replay/replay.h"
#include "support/messages.h"

file_reader as_level, as_checked_level, as_tuning, as_replay;

/* These fail the test on any message. */
level level_from(const char *text);
replay replay_from(const char *text);
cy_tuning tuning_from(const char *text);

#endif
