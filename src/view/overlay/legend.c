#include "view/overlay/legend.h"

#include "base/translate.h"
#include "view/overlay/colours.h"

/* In pixels before scaling. */
enum {
    PADDING_X = 6,
    PADDING_Y = 2,
    LINE_HEIGHT = 14,
    SYMBOL_WIDTH = 9,
    SYMBOL_GAP = 4,
    ENTRY_GAP = 8
};

typedef enum legend_symbol {
    LEGEND_BOX,
    LEGEND_LINE,
    LEGEND_ARROW
} legend_symbol;

static const struct legend_entry {
    legend_symbol symbol;
    const SDL_Color *colour;
    const char *text;
} entries[] = {
    {LEGEND_BOX, &OVERLAY_BODY_BEFORE, TR_MARK("body before")},
    {LEGEND_BOX, &OVERLAY_BODY_AFTER, TR_MARK("body after")},
    {LEGEND_LINE, &OVERLAY_RAY_HIT, TR_MARK("ray hit")},
    {LEGEND_LINE, &OVERLAY_RAY_MISS, TR_MARK("ray missed")},
    {LEGEND_ARROW, &OVERLAY_VELOCITY, TR_MARK("velocity")},
    {LEGEND_LINE, &OVERLAY_JUMP_CUT, TR_MARK("jump cut")},
    {LEGEND_BOX, &OVERLAY_TRY_FITS, TR_MARK("try fits")},
    {LEGEND_BOX, &OVERLAY_TRY_BLOCKED, TR_MARK("try blocked")},
    {LEGEND_ARROW, &OVERLAY_NUDGE, TR_MARK("nudge")},
    {LEGEND_BOX, &OVERLAY_HAZARD, TR_MARK("hurts")},
    {LEGEND_BOX, &OVERLAY_ITEM, TR_MARK("item")},
    {LEGEND_BOX, &OVERLAY_STOMP, TR_MARK("stomp")},
    {LEGEND_LINE, &OVERLAY_REACH_HIT, TR_MARK("wall in reach")},
    {LEGEND_LINE, &OVERLAY_REACH_MISS, TR_MARK("no wall")},
    {LEGEND_ARROW, &OVERLAY_CARRY, TR_MARK("carried")},
};

enum {
    ENTRY_COUNT = SDL_arraysize(entries)
};

/* Each entry's top-left corner, from the strip's. Returns the strip's height. */
static int lay_out(const font *f, int width, int scale, SDL_Point corners[ENTRY_COUNT])
{
    SDL_Point next = {PADDING_X * scale, PADDING_Y * scale};
    for (int i = 0; i < ENTRY_COUNT; i++) {
        const int needed = (SYMBOL_WIDTH + SYMBOL_GAP) * scale +
                           font_width(f, (font_face){scale, false}, tr(entries[i].text));
        if (i > 0 && next.x + needed > width - PADDING_X * scale) {
            next = (SDL_Point){PADDING_X * scale, next.y + LINE_HEIGHT * scale};
        }
        corners[i] = next;
        next.x += needed + ENTRY_GAP * scale;
    }
    return next.y + (LINE_HEIGHT + PADDING_Y) * scale;
}

SDL_Rect legend_area(const font *f, SDL_Rect view, int scale)
{
    SDL_Point corners[ENTRY_COUNT];
    const int height = lay_out(f, view.w, scale, corners);
    return (SDL_Rect){view.x, view.y + view.h - height, view.w, height};
}

static void draw_symbol(draw_list *list, SDL_Point corner, int u, const struct legend_entry *entry)
{
    const SDL_Rect square = {corner.x, corner.y + 3 * u, SYMBOL_WIDTH * u, SYMBOL_WIDTH * u};
    const int middle = square.y + SYMBOL_WIDTH / 2 * u;
    if (entry->symbol == LEGEND_BOX) {
        draw_frame(list, square, u, *entry->colour);
    } else if (entry->symbol == LEGEND_LINE) {
        draw_fill(list, (SDL_Rect){square.x, middle, square.w, 2 * u}, *entry->colour);
    } else {
        draw_text(list, square.x + square.w / 2, corner.y,
                  (text_style){{u, false}, *entry->colour, ALIGN_CENTRE, false}, "→");
    }
}

void legend_draw(draw_list *list, SDL_Rect view, int scale)
{
    SDL_Point corners[ENTRY_COUNT];
    const int height = lay_out(list->font, view.w, scale, corners);
    const SDL_Rect strip = {view.x, view.y + view.h - height, view.w, height};
    draw_fill(list, strip, THEME_SHADE);
    for (int i = 0; i < ENTRY_COUNT; i++) {
        const SDL_Point corner = {strip.x + corners[i].x, strip.y + corners[i].y};
        draw_symbol(list, corner, scale, &entries[i]);
        draw_text(list, corner.x + (SYMBOL_WIDTH + SYMBOL_GAP) * scale, corner.y,
                  (text_style){{scale, false}, THEME_DIM, ALIGN_LEFT, false}, tr(entries[i].text));
    }
}
