/* What the design view draws over a level: grid, rulers, entities, paths and the pointed cell. */
#ifndef EDITOR_LEVEL_MARKS_H
#define EDITOR_LEVEL_MARKS_H

#include "content/level/level.h"
#include "ui/draw.h"
#include "view/viewport.h"

typedef struct design_frame {
    draw_list *list;
    viewport view;
    int scale; /* of text and lines */
    const level *shown;
    uint32_t tick;
    SDL_Point pointed; /* a column and a row, perhaps outside the level */
} design_frame;

void design_draw_marks(const design_frame *frame);

/* A bar along the bottom: the pointed cell, its line in the file, and a hint. */
void design_draw_status(const design_frame *frame, const char *hint);

#endif
