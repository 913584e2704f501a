/* playtest --against, for people. */
#ifndef CLI_PLAYTEST_CHANGES_TEXT_H
#define CLI_PLAYTEST_CHANGES_TEXT_H

#include "cli/playtest/tested_level.h"

/* A heading, and a line for each change. */
void changes_text_describe(text_buffer *text, const tested_level *subject);

#endif
