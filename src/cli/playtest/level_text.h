/* What playtest says of one level, to people. Each function appends whole lines. */
#ifndef CLI_PLAYTEST_LEVEL_TEXT_H
#define CLI_PLAYTEST_LEVEL_TEXT_H

#include "cli/playtest/tested_level.h"

/* All that was found. The first line is the verdict. */
void level_text_describe(text_buffer *text, const tested_level *subject, const arguments *given);

/* Without the sections, the plot and the files, for a map's caption. */
void level_text_summarize(text_buffer *text, const tested_level *subject, const arguments *given);

/* Only what is wrong or unknown, which may be nothing. */
void level_text_list_problems(text_buffer *text, const tested_level *subject);

/* The limits of an answer that rests on what a search did not find. */
void level_text_add_caveat(text_buffer *text);

#endif
