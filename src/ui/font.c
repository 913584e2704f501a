#include "ui/font.h"

#include <stdlib.h>
#include <string.h>

#include "base/image.h"
#include "base/text.h"
#include "ui/glyphs.h"

/* tools/font/make_font.py describes the sheet. */
enum {
    CELL = 16,
    COLUMNS = 16,
    GLYPH_COUNT = 224, /* in each face */
    SHEET_WIDTH = COLUMNS * CELL,
    SHEET_HEIGHT = 2 * GLYPH_COUNT / COLUMNS * CELL,
    SPACE_WIDTH = 3,
    GAP = 1
};

struct font {
    SDL_Surface *sheet;
    int advance[2 * GLYPH_COUNT];
};

static SDL_Rect cell_of(int glyph, int width)
{
    return (SDL_Rect){glyph % COLUMNS * CELL, glyph / COLUMNS * CELL, width, FONT_LINE_HEIGHT};
}

static int ink_width(const SDL_Surface *sheet, int glyph)
{
    const SDL_Rect cell = cell_of(glyph, CELL - GAP);
    int width = 0;
    for (int y = cell.y; y < cell.y + cell.h; y++) {
        for (int x = width; x < cell.w; x++) {
            if ((image_row(sheet, y)[cell.x + x] & sheet->format->Amask) != 0) {
                width = x + 1;
            }
        }
    }
    return width;
}

font *font_load(const char *path)
{
    font *f = calloc(1, sizeof *f);
    if (f == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    f->sheet = image_load_png(path, SHEET_WIDTH, SHEET_HEIGHT);
    if (f->sheet == NULL) {
        free(f);
        return NULL;
    }
    for (int glyph = 0; glyph < 2 * GLYPH_COUNT; glyph++) {
        const int width = ink_width(f->sheet, glyph);
        f->advance[glyph] = (width > 0 ? width : SPACE_WIDTH) + GAP;
    }
    return f;
}

void font_destroy(font *f)
{
    if (f != NULL) {
        SDL_FreeSurface(f->sheet);
        free(f);
    }
}

SDL_Surface *font_sheet(const font *f)
{
    return f->sheet;
}

SDL_Rect font_next_glyph(const font *f, bool bold, const char **text)
{
    const uint32_t character = utf8_next(text);
    const int glyph =
        font_glyph_number(character == '\t' ? ' ' : character) + (bold ? GLYPH_COUNT : 0);
    return cell_of(glyph, f->advance[glyph]);
}

int font_span_width(const font *f, font_face face, const char *text, size_t length)
{
    int width = 0;
    for (const char *at = text; at < text + length;) {
        width += font_next_glyph(f, face.bold, &at).w;
    }
    return SDL_max(width - GAP, 0) * face.scale;
}

int font_width(const font *f, font_face face, const char *text)
{
    return font_span_width(f, face, text, strlen(text));
}

size_t font_fit(const font *f, font_face face, const char *text, int width)
{
    const char *fitting = text;
    int used = -GAP;
    for (const char *at = text; *at != '\0' && *at != '\n'; fitting = at) {
        used += font_next_glyph(f, face.bold, &at).w;
        if (used * face.scale > width) {
            break;
        }
    }
    return (size_t)(fitting - text);
}

font_line font_wrap(const font *f, font_face face, const char *text, int width)
{
    const char *end = text + font_fit(f, face, text, width);
    if (*end != '\0' && *end != '\n') {
        const char *space = end;
        while (space > text && *space != ' ') {
            space--;
        }
        if (space > text) {
            end = space;
        } else if (end == text) {
            utf8_next(&end); /* however narrow the column, a line makes progress */
        }
    }
    const char *next = end + strspn(end, " ");
    next += *next == '\n';
    return (font_line){(size_t)(end - text), *next != '\0' ? next : NULL};
}

SDL_Point font_measure(const font *f, font_face face, const char *text, int width)
{
    SDL_Point size = {0, 0};
    while (text != NULL) {
        const font_line line = font_wrap(f, face, text, width);
        const int line_width = font_span_width(f, face, text, line.length);
        size.x = SDL_max(size.x, line_width);
        size.y += FONT_LINE_HEIGHT * face.scale;
        text = line.next;
    }
    return size;
}
