/* Where a line may end in scripts that put no spaces between words. */
#ifndef UI_LINE_BREAK_H
#define UI_LINE_BREAK_H

#include <stdbool.h>
#include <stdint.h>

/* Punctuation that belongs with the text before it, such as "。". */
bool character_is_closing(uint32_t character);

/* Beside a Chinese or Japanese character, unless that would part punctuation from its text. */
bool line_may_break_between(uint32_t before, uint32_t after);

#endif
