/* The characters that the pixel font lacks, drawn by SDL2_ttf from font files. */
#ifndef UI_SYSTEM_FONT_H
#define UI_SYSTEM_FONT_H

#include "ui/glyphs.h"

enum {
    SYSTEM_GLYPH_IDS = 1000 /* those below are the pixel font's */
};

typedef struct system_font system_font;

/* No file is opened before a glyph is asked for. NULL without memory. */
system_font *system_font_create(void);
void system_font_destroy(system_font *fonts);

/* NULL if no font has it. Valid until the next call. */
const glyph *system_font_glyph(system_font *fonts, uint32_t character);

/* Whether a glyph has been asked for, and no font was there to ask. */
bool system_font_is_missing(const system_font *fonts);

#endif
