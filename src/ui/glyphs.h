/* The picture of one character, and which characters the pixel font has. */
#ifndef UI_GLYPHS_H
#define UI_GLYPHS_H

#include <stdbool.h>
#include <stdint.h>

/* In pixels at scale 1. Heights are from the top of the line, which a system font may overstep. */
enum {
    GLYPH_TOP = -2,
    GLYPH_BASELINE = 12,
    GLYPH_ROWS = 18,
    GLYPH_MAX_WIDTH = 24,
    GLYPH_GAP = 1
};

typedef struct glyph {
    uint32_t id;               /* equal for equal pictures from one font; never 0 */
    int advance;               /* with the gap after it */
    uint32_t rows[GLYPH_ROWS]; /* from GLYPH_TOP down; the lowest bit is the leftmost pixel */
} glyph;

int glyph_ink_width(const glyph *shape);

/* Whether the pixel font has it, so that no system font is needed. */
bool font_has_glyph(uint32_t character);

/* Its place in a face of the pixel font's sheet, or that of a box if the font lacks it. */
int font_glyph_number(uint32_t character);

#endif
