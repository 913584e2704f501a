/*
 * A draw list: text and simple shapes, kept in order until ui/paint.h shows them.
 * Filling one needs no window and allocates nothing, so tests can read what would be drawn.
 */
#ifndef UI_DRAW_H
#define UI_DRAW_H

#include "ui/font.h"

/* The value is how many halves of the text lie to the left of its anchor. */
typedef enum text_align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
} text_align;

typedef struct text_style {
    font_face face;
    SDL_Color colour;
    text_align align;
    bool shadow; /* for text over the game */
} text_style;

typedef enum draw_kind {
    DRAW_FILL,
    DRAW_LINE,
    DRAW_TEXT,
    DRAW_CLIP
} draw_kind;

/* It has no padding, so that lists can be compared as bytes. */
typedef struct draw_command {
    draw_kind kind;
    SDL_Color colour;
    SDL_Rect area; /* a line runs from (x, y) to (x + w, y + h); an empty clip ends clipping */
    int size;      /* a line's thickness, or the text's scale */
    int bold;
    int text; /* offset of a terminated string in the list's text */
} draw_command;

enum {
    DRAW_MAX_COMMANDS = 8192, /* a full list ignores further drawing */
    DRAW_MAX_TEXT = 32768
};

typedef struct draw_list {
    const font *font;
    int count, text_size;
    SDL_Rect caret; /* of the text that is being typed, for an IME to open beside; or empty */
    draw_command commands[DRAW_MAX_COMMANDS];
    char text[DRAW_MAX_TEXT];
} draw_list;

/* The font must outlive the list. On failure NULL, and SDL_GetError says why. */
draw_list *draw_list_create(const font *f);
void draw_list_destroy(draw_list *list);
void draw_list_clear(draw_list *list);

/* A colour with alpha below 255 is blended, which is slow over large areas in software. */
void draw_fill(draw_list *list, SDL_Rect area, SDL_Color colour);

/* A fill with a square of this side left out of each corner. */
void draw_rounded(draw_list *list, SDL_Rect area, int corner, SDL_Color colour);

/* An outline just inside the area. */
void draw_frame(draw_list *list, SDL_Rect area, int thickness, SDL_Color colour);
void draw_line(draw_list *list, SDL_Point from, SDL_Point to, int thickness, SDL_Color colour);

/* One line, whose top is at y; x is its left, middle or right. Returns its width. */
int draw_text(draw_list *list, int x, int y, text_style style, const char *text);

/* One line, aligned in the area and centred in its height. If too long, it ends in an ellipsis. */
void draw_label(draw_list *list, SDL_Rect area, text_style style, const char *text);

/* Wraps to a column whose top-left corner is (x, y), and aligns in it. Returns the height. */
int draw_paragraph(draw_list *list, int x, int y, int width, text_style style, const char *text);

/* Confines what follows to an area, until draw_unclip. Clips do not nest. */
void draw_clip(draw_list *list, SDL_Rect area);
void draw_unclip(draw_list *list);

static inline SDL_Color colour_with_alpha(SDL_Color colour, int alpha)
{
    return (SDL_Color){colour.r, colour.g, colour.b, (Uint8)SDL_clamp(alpha, 0, 255)};
}

static inline SDL_Rect rect_inset(SDL_Rect area, int dx, int dy)
{
    return (SDL_Rect){area.x + dx, area.y + dy, area.w - 2 * dx, area.h - 2 * dy};
}

#endif
