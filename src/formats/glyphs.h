/* The characters that the game's font draws, so that a level's text can be checked without it. */
#ifndef FORMATS_GLYPHS_H
#define FORMATS_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

bool glyph_is_drawn(uint32_t character);

#endif
