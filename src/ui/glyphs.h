/* The characters that the game's font draws, so that a level's text can be checked without it. */
#ifndef UI_GLYPHS_H
#define UI_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

bool font_has_glyph(uint32_t character);

#endif
