/* Parts of sentences that several of playtest's reports use. */
#ifndef CLI_PLAYTEST_PHRASES_H
#define CLI_PLAYTEST_PHRASES_H

#include "analysis/playtest/result.h"

/* "dash and wall jump", from a bit for each optional_move. */
void describe_moves(text_buffer *text, uint32_t moves);

/* "the traps and the windows", from playtest_part bits. */
void describe_parts(text_buffer *text, uint32_t parts);

/* "stuck at column 3, row 4" */
void describe_trap(text_buffer *text, trap_kind kind, cy_vec feet);

/* "125 ms (jump at column 3, row 4)", or for NULL "500 ms or more". */
void describe_window(text_buffer *text, const timed_move *move);

/* "1 trap" or "2 traps" */
void describe_count(text_buffer *text, size_t count, const char *noun);

/* For scripts, such as "traps". */
const char *part_name(playtest_part part);

/* The buffer's text, which is empty if it has none. */
static inline const char *text_of(const text_buffer *text)
{
    return text->data != NULL ? text->data : "";
}

#endif
