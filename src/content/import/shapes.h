/* Where outlines meet the grid: what fills a column, and which slope a surface makes. */
#ifndef CONTENT_IMPORT_SHAPES_H
#define CONTENT_IMPORT_SHAPES_H

#include "content/import/roles.h"
#include "content/level/map_art.h"

enum {
    MOST_CROSSINGS = 64
};

typedef struct crossing {
    double y;
    double gradient; /* how far the edge falls for each step to the right */
} crossing;

/* From the top down. In a closed outline, each pair bounds a stretch of the inside. */
typedef struct crossings {
    crossing list[MOST_CROSSINGS];
    int32_t count;
} crossings;

/* The edges that cross the vertical line at x, up to MOST_CROSSINGS of them. */
void shape_find_crossings(const art_point *points, int32_t count, bool closed, double x,
                          crossings *found);

/*
 * The slope and its row for a surface that crosses the middle of a column, in cells, or ROLE_NONE.
 * Both ends are rounded to the grid, so that neighbouring columns join at any gradient.
 */
role shape_surface(crossing surface, int32_t *row);

/* The slope that an outline in the unit square is close to, or ROLE_NONE. */
role shape_slope(const art_point *points, int32_t count, bool closed);

/* About the origin, by degrees clockwise. */
art_point point_rotated(art_point point, double degrees);

/* A point of the unit square after art_flip bits. */
art_point point_flipped(art_point point, unsigned flips);

/* Rounds down, and clamps a huge coordinate to one that is outside any level and fits an int. */
static inline int32_t cell_at(double coordinate)
{
    enum {
        FAR = 1 << 20
    };
    if (coordinate < -FAR) {
        return -FAR;
    }
    return coordinate > FAR ? FAR : (int32_t)(coordinate + FAR) - FAR;
}

/* The first column or row whose middle is at or past a coordinate. */
static inline int32_t first_cell_from(double coordinate)
{
    return -cell_at(0.5 - coordinate);
}

/* Cells from left and top up to, but not including, right and bottom. */
typedef struct cell_box {
    int32_t left, top, right, bottom;
} cell_box;

cell_box cell_in_middle(art_box area);

/* The cells whose middles a box covers, and at least one row and column. */
cell_box cells_filled_by(art_box area);

#endif
