#include "ui/line_break.h"

#include "base/text.h"

static const char closing[] = "，。、！？：；）】》〉」』〕％”’…,.!?:;)]%";
static const char opening[] = "（【《〈「『〔“‘([";

static bool is_among(uint32_t character, const char *characters)
{
    while (*characters != '\0') {
        if (utf8_next(&characters) == character) {
            return true;
        }
    }
    return false;
}

/* Radicals, punctuation, kana and ideographs; more ideographs; full-width forms. */
static bool is_unspaced(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0x20000 && character <= 0x3FFFF) ||
           (character >= 0xFF00 && character <= 0xFF9F);
}

bool character_is_closing(uint32_t character)
{
    return is_among(character, closing);
}

bool line_may_break_between(uint32_t before, uint32_t after)
{
    return (is_unspaced(before) || is_unspaced(after)) && !is_among(before, opening) &&
           !character_is_closing(after);
}
