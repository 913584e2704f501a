#include "ui/glyphs.h"

#include "base/text.h"

enum {
    FIRST_CODE = 0x20,
    EXTRAS_CODE = 0x7F, /* the extras take the place of the control codes that start here */
    BOX_GLYPH = EXTRAS_CODE - FIRST_CODE
};

/* The box, the OE ligatures, punctuation, the euro, arrows, minus, triangles, a star and a tick. */
static const uint16_t extras[] = {0xFFFD, 0x0152, 0x0153, 0x2013, 0x2014, 0x2018, 0x2019, 0x201C,
                                  0x201D, 0x2022, 0x2026, 0x20AC, 0x2190, 0x2191, 0x2192, 0x2193,
                                  0x2212, 0x25B2, 0x25B6, 0x25BC, 0x25C0, 0x2605, 0x2713};

int font_glyph_number(uint32_t character)
{
    if (character <= 0xFF && !character_is_control(character)) {
        return (int)character - FIRST_CODE;
    }
    int extra = (int)(sizeof extras / sizeof extras[0]) - 1;
    while (extra > 0 && extras[extra] != character) {
        extra--;
    }
    return BOX_GLYPH + extra;
}

bool font_has_glyph(uint32_t character)
{
    return font_glyph_number(character) != BOX_GLYPH;
}

int glyph_ink_width(const glyph *shape)
{
    int width = 0;
    for (int y = 0; y < GLYPH_ROWS; y++) {
        while (shape->rows[y] >> width != 0) {
            width++;
        }
    }
    return width;
}
