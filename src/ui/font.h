/*
 * The font: loading, measuring and wrapping UTF-8 text. It needs no window.
 *
 * The pixel font covers U+0020 to U+007E, U+00A0 to U+00FF, and Œ œ – — ‘ ’ “ ” • … € ← ↑ → ↓ − ▲
 * ▶ ▼ ◀ ★ ✓. Other characters come from a system font, and are never bold. One that no font has,
 * and any byte that is not UTF-8, is drawn as a box. Text runs from left to right, and is not
 * shaped.
 */
#ifndef UI_FONT_H
#define UI_FONT_H

#include <stdbool.h>
#include <stddef.h>

#include <SDL.h>

#include "ui/glyphs.h"

/* In pixels at scale 1. */
enum {
    FONT_LINE_HEIGHT = 15 /* capitals are 9 high, and centred in it */
};

typedef struct font font;

typedef struct font_face {
    int scale; /* units to one of the font's pixels, at least 1 */
    bool bold;
} font_face;

/* One line of wrapped text. */
typedef struct font_line {
    size_t length;    /* bytes to draw */
    const char *next; /* where the next line starts, or NULL after the last */
} font_line;

/* Reads a sheet such as assets/fonts/coyote.png. On failure NULL, and SDL_GetError says why. */
font *font_load(const char *path);
void font_destroy(font *f);

/* Of a single line. */
int font_width(const font *f, font_face face, const char *text);
int font_span_width(const font *f, font_face face, const char *text, size_t length);

/* How many bytes of a single line fit in a width. It never splits a character. */
size_t font_fit(const font *f, font_face face, const char *text, int width);

/*
 * The first line. It ends at a newline, at the last space or place between Chinese characters that
 * fits, or else inside a word.
 */
font_line font_wrap(const font *f, font_face face, const char *text, int width);

/* The size of text wrapped to a width. */
SDL_Point font_measure(const font *f, font_face face, const char *text, int width);

/* Takes the character at *text. The glyph is valid until the font is next used. */
const glyph *font_next_glyph(const font *f, bool bold, const char **text);

/* Whether it would have no box. */
bool font_can_draw(const font *f, const char *text);

/* Whether some text has needed a system font, and none is installed. */
bool font_needs_system_font(const font *f);

#endif
