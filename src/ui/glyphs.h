/* The characters that the game's font draws, so that a level's text can be checked without it. */
#ifndef UI_GLYPHS_H
#define UI_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

bool font_has_glyph(uint32_t character);

/* Its place in a face of the font's sheet, or that of a box if the font lacks it. */
int font_glyph_number(uint32_t character);

#endif
