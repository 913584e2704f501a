/*
 * A level's own pictures, in a form that says nothing of the editor that made them: images, pieces
 * cut from the images, and layers that place the pieces. Places and sizes are in tiles.
 */
#ifndef CONTENT_LEVEL_MAP_ART_H
#define CONTENT_LEVEL_MAP_ART_H

#include <stdbool.h>
#include <stdint.h>

#include "base/arena.h"

typedef struct art_colour {
    uint8_t red, green, blue, alpha;
} art_colour;

#define ART_WHITE ((art_colour){255, 255, 255, 255})

typedef struct art_point {
    double x, y;
} art_point;

typedef struct art_box {
    double left, top, right, bottom;
} art_box;

typedef struct art_image {
    const char *path;
    int32_t width, height; /* pixels; 0 if it cannot be read, which has been reported */
    art_colour key;        /* the colour that stands for transparent, unless its alpha is 0 */
} art_image;

/* The diagonal flip, which swaps x and y, comes first. */
typedef enum art_flip {
    ART_FLIP_DIAGONAL = 1,
    ART_FLIP_Y = 2,
    ART_FLIP_X = 4
} art_flip;

enum {
    ART_NO_IMAGE = -1,
    ART_FLAT = -2 /* plain white, for a tint to colour */
};

typedef struct art_frame {
    uint32_t piece;
    int32_t end; /* milliseconds into the loop */
} art_frame;

typedef struct art_piece {
    int32_t image;               /* an index, ART_NO_IMAGE or ART_FLAT */
    int32_t x, y, width, height; /* pixels of the image */
    unsigned flips;              /* art_flip bits */
    art_box box;                 /* in a grid, measured from its cell's bottom-left corner */
    const art_frame *frames;     /* the pieces that are shown in its place, in turn */
    int32_t frame_count;
} art_piece;

/* A flag on a piece's index: it shows a coin or a crumbling block, and goes when that does. */
#define ART_VANISHES 0x80000000U

typedef struct art_sprite {
    uint32_t piece;
    art_colour tint;
    art_box box;     /* before its rotation */
    double rotation; /* degrees clockwise, about the box's middle */
} art_sprite;

typedef struct art_grid {
    const uint32_t *pieces; /* row by row; NULL in a layer of sprites */
    int32_t columns, rows;
    art_point corner, step;
    art_colour tint;
    bool leftward, upward; /* the order of drawing, which shows where pieces overlap */
} art_grid;

/*
 * Sprites that are drawn one after another usually lie close together, so a search can pass over a
 * whole run of them by its bounds.
 */
enum {
    ART_RUN_LENGTH = 32
};

/* How a layer's colours combine with what is behind it. */
typedef enum art_blend {
    ART_BLEND_NORMAL,
    ART_BLEND_ADD,
    ART_BLEND_MULTIPLY
} art_blend;

typedef struct art_layer {
    art_grid grid;
    art_sprite *sprites;
    int32_t sprite_count;
    art_box *run_bounds;     /* of each ART_RUN_LENGTH sprites in turn */
    bool repeat_x, repeat_y; /* each sprite is repeated without end */
    art_blend blend;
    art_point parallax; /* 1 moves with the level and 0 stays with the camera */
    art_point anchor;   /* the middle of the view at which parallax shifts nothing */
} art_layer;

/* What draws a cell of the level: one of these, or SHOWN_BY_IMAGE plus the image's index. */
enum {
    SHOWN_BY_GAME,
    SHOWN_BY_NOTHING,
    SHOWN_BY_IMAGE
};

typedef struct map_art {
    arena memory; /* holds all of it, this struct too */
    art_image *images;
    int32_t image_count;
    art_piece *pieces; /* index 0 stands for no piece */
    int32_t piece_count;
    art_box reach;     /* holds the box of every piece that is in a grid */
    art_layer *layers; /* from back to front */
    int32_t layer_count;
    int32_t layers_behind; /* the rest go in front of the player */
    art_colour background; /* the game's own sky shows if its alpha is 0 */
    uint16_t *shown_by;    /* for each cell of the level */
    art_sprite *bodies;    /* for each entity, its picture at tick 0; piece 0 if it has none */
} map_art;

void map_art_free(map_art *art);

/* The piece that shows at a time, which is another if this one is animated. */
uint32_t map_art_frame(const map_art *art, uint32_t piece, double seconds);

/* A box that holds the sprite at any rotation. */
art_box art_sprite_bounds(const art_sprite *sprite);

art_box art_box_union(art_box a, art_box b);

art_colour art_colour_multiply(art_colour a, art_colour b);

/* White, with an opacity from 0 to 1. */
art_colour art_colour_of_opacity(double opacity);

/* Sets the layer's run_bounds, which a search needs. False without memory. */
bool art_layer_index(art_layer *layer, arena *memory);

/* A walk, in the order of drawing, over the sprites that touch a box. It allocates nothing. */
typedef struct art_search {
    const art_layer *layer;
    art_box area;
    int32_t next; /* starts at 0 */
} art_search;

/* NULL at the end. */
const art_sprite *art_search_next(art_search *search);

#endif
