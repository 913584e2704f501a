#include "ui/font.h"

#include <stdlib.h>
#include <string.h>

#include "base/image.h"
#include "base/text.h"
#include "ui/line_break.h"
#include "ui/system_font.h"

/* tools/font/make_font.py describes the sheet. */
enum {
    CELL = 16,
    COLUMNS = 16,
    GLYPH_COUNT = 224, /* in each face */
    SHEET_WIDTH = COLUMNS * CELL,
    SHEET_HEIGHT = 2 * GLYPH_COUNT / COLUMNS * CELL,
    SPACE_WIDTH = 3
};

struct font {
    glyph own[2 * GLYPH_COUNT];
    system_font *system;
};

static glyph read_glyph(const SDL_Surface *sheet, int number)
{
    glyph shape = {.id = 1 + (uint32_t)number};
    for (int y = 0; y < FONT_LINE_HEIGHT; y++) {
        const uint32_t *pixels = image_row(sheet, number / COLUMNS * CELL + y);
        for (int x = 0; x < CELL - GLYPH_GAP; x++) {
            const bool is_inked = (pixels[number % COLUMNS * CELL + x] & sheet->format->Amask) != 0;
            shape.rows[y - GLYPH_TOP] |= is_inked ? 1U << x : 0;
        }
    }
    const int width = glyph_ink_width(&shape);
    shape.advance = (width > 0 ? width : SPACE_WIDTH) + GLYPH_GAP;
    return shape;
}

font *font_load(const char *path)
{
    SDL_Surface *sheet = image_load_png(path, SHEET_WIDTH, SHEET_HEIGHT);
    if (sheet == NULL) {
        return NULL;
    }
    font *f = calloc(1, sizeof *f);
    if (f != NULL) {
        for (int number = 0; number < 2 * GLYPH_COUNT; number++) {
            f->own[number] = read_glyph(sheet, number);
        }
        f->system = system_font_create();
    }
    SDL_FreeSurface(sheet);
    if (f == NULL || f->system == NULL) {
        free(f);
        SDL_OutOfMemory();
        return NULL;
    }
    return f;
}

void font_destroy(font *f)
{
    if (f != NULL) {
        system_font_destroy(f->system);
        free(f);
    }
}

/* NULL if neither font has it. */
static const glyph *find_glyph(const font *f, bool bold, uint32_t character)
{
    if (font_has_glyph(character)) {
        return &f->own[font_glyph_number(character) + (bold ? GLYPH_COUNT : 0)];
    }
    return character_is_control(character) || character == REPLACEMENT_CHARACTER
               ? NULL
               : system_font_glyph(f->system, character);
}

const glyph *font_next_glyph(const font *f, bool bold, const char **text)
{
    const uint32_t character = utf8_next(text);
    const glyph *found = find_glyph(f, bold, character == '\t' ? ' ' : character);
    return found != NULL ? found : &f->own[font_glyph_number(REPLACEMENT_CHARACTER)];
}

bool font_can_draw(const font *f, const char *text)
{
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        if (character != '\n' && find_glyph(f, false, character) == NULL) {
            return false;
        }
    }
    return true;
}

bool font_needs_system_font(const font *f)
{
    return system_font_is_missing(f->system);
}

int font_span_width(const font *f, font_face face, const char *text, size_t length)
{
    int width = 0;
    for (const char *at = text; at < text + length;) {
        width += font_next_glyph(f, face.bold, &at)->advance;
    }
    return SDL_max(width - GLYPH_GAP, 0) * face.scale;
}

int font_width(const font *f, font_face face, const char *text)
{
    return font_span_width(f, face, text, strlen(text));
}

size_t font_fit(const font *f, font_face face, const char *text, int width)
{
    const char *fitting = text;
    int used = -GLYPH_GAP;
    for (const char *at = text; *at != '\0' && *at != '\n'; fitting = at) {
        used += font_next_glyph(f, face.bold, &at)->advance;
        if (used * face.scale > width) {
            break;
        }
    }
    return (size_t)(fitting - text);
}

/* The last place up to the end at which a line may break, or else the text's start. */
static const char *last_break(const char *text, const char *end)
{
    const char *found = text;
    const char *at = text;
    uint32_t before = utf8_next(&at);
    while (at <= end) {
        const char *place = at;
        const uint32_t after = utf8_next(&at);
        found = after == ' ' || line_may_break_between(before, after) ? place : found;
        before = after;
    }
    return found;
}

font_line font_wrap(const font *f, font_face face, const char *text, int width)
{
    const char *end = text + font_fit(f, face, text, width);
    if (*end != '\0' && *end != '\n') {
        const char *place = last_break(text, end);
        if (place > text) {
            end = place;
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
