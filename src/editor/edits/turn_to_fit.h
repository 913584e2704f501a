/*
 * Turns spikes and slopes to fit their neighbours. A stroke first marks all of its cells, so that
 * none is fitted to ground that the same stroke paints over.
 */
#ifndef EDITOR_EDITS_TURN_TO_FIT_H
#define EDITOR_EDITS_TURN_TO_FIT_H

#include <SDL.h>

#include "content/level/editable_level.h"

enum {
    CELL_TO_FIT = CELL_KIND_COUNT /* the mark */
};

bool cell_can_turn(cy_cell cell);

/* Replaces each mark in an area of the grid with the chosen cell, or with a turn of it. */
void turn_marks_to_fit(editable_level *e, cy_cell chosen, SDL_Rect area);

/* A whole slope: one cell, or the two halves of a gentle one. */
typedef struct slope_piece {
    cy_cell cells[2]; /* from the left */
    int32_t width;
    int32_t high_side; /* -1 for the left, or 1 */
} slope_piece;

slope_piece slope_piece_of(cy_cell cell);
void slope_piece_paint(editable_level *e, slope_piece piece, int32_t left, int32_t row);

#endif
