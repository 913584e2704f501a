#include "content/level/map_art.h"

#include <math.h>

enum {
    SMALLEST_SQUARE = 16,  /* tiles */
    SPARE_ENTRIES = 1024,  /* an index may have this many squares and entries, ... */
    ENTRIES_PER_SPRITE = 8 /* ... and this many more for each sprite */
};

/* Inclusive. */
typedef struct square_range {
    int32_t left, top, right, bottom;
} square_range;

void map_art_free(map_art *art)
{
    if (art != NULL) {
        arena memory = art->memory;
        arena_free(&memory);
    }
}

uint32_t map_art_frame(const map_art *art, uint32_t piece, double seconds)
{
    const art_piece *shown = &art->pieces[piece];
    if (shown->frame_count == 0) {
        return piece;
    }
    const double moment = fmod(fabs(seconds) * 1000, shown->frames[shown->frame_count - 1].end);
    const art_frame *frame = shown->frames;
    while (frame->end <= moment) {
        frame++;
    }
    return frame->piece;
}

art_box art_sprite_bounds(const art_sprite *sprite)
{
    const art_box box = sprite->box;
    if (sprite->rotation == 0) {
        return box;
    }
    const double radius = hypot(box.right - box.left, box.bottom - box.top) / 2;
    const art_point middle = {(box.left + box.right) / 2, (box.top + box.bottom) / 2};
    return (art_box){middle.x - radius, middle.y - radius, middle.x + radius, middle.y + radius};
}

art_box art_box_union(art_box a, art_box b)
{
    return (art_box){fmin(a.left, b.left), fmin(a.top, b.top), fmax(a.right, b.right),
                     fmax(a.bottom, b.bottom)};
}

static uint8_t multiply_channel(uint8_t a, uint8_t b)
{
    return (uint8_t)((a * b + UINT8_MAX / 2) / UINT8_MAX);
}

art_colour art_colour_multiply(art_colour a, art_colour b)
{
    return (art_colour){multiply_channel(a.red, b.red), multiply_channel(a.green, b.green),
                        multiply_channel(a.blue, b.blue), multiply_channel(a.alpha, b.alpha)};
}

art_colour art_colour_of_opacity(double opacity)
{
    return (art_colour){UINT8_MAX, UINT8_MAX, UINT8_MAX, (uint8_t)lround(opacity * UINT8_MAX)};
}

static int32_t square_at(double distance, double side, int32_t count)
{
    return (int32_t)fmin(fmax(distance / side, 0), count - 1);
}

static square_range squares_under(const art_index *index, art_box area)
{
    return (square_range){square_at(area.left - index->corner.x, index->side, index->columns),
                          square_at(area.top - index->corner.y, index->side, index->rows),
                          square_at(area.right - index->corner.x, index->side, index->columns),
                          square_at(area.bottom - index->corner.y, index->side, index->rows)};
}

static int64_t square_count(square_range range)
{
    return (int64_t)(range.right - range.left + 1) * (range.bottom - range.top + 1);
}

/* Doubles the squares until the index is in proportion to the sprites. Returns its entries. */
static size_t choose_squares(art_layer *layer)
{
    art_box bounds = art_sprite_bounds(&layer->sprites[0]);
    for (int32_t i = 1; i < layer->sprite_count; i++) {
        bounds = art_box_union(bounds, art_sprite_bounds(&layer->sprites[i]));
    }
    const int64_t most = SPARE_ENTRIES + (int64_t)ENTRIES_PER_SPRITE * layer->sprite_count;
    art_index *index = &layer->index;
    *index = (art_index){.corner = {bounds.left, bounds.top}, .side = SMALLEST_SQUARE / 2.0};
    int64_t entries = INT64_MAX;
    while (entries > most) {
        index->side *= 2;
        const double columns = floor((bounds.right - bounds.left) / index->side) + 1;
        const double rows = floor((bounds.bottom - bounds.top) / index->side) + 1;
        if (columns * rows > (double)most) {
            continue;
        }
        index->columns = (int32_t)columns;
        index->rows = (int32_t)rows;
        entries = 0;
        for (int32_t i = 0; i < layer->sprite_count && entries <= most; i++) {
            entries += square_count(squares_under(index, art_sprite_bounds(&layer->sprites[i])));
        }
    }
    return (size_t)entries;
}

/* Counts each square's sprites, or else fills in their entries, backwards from the square's end. */
static void visit_squares(art_layer *layer, bool fill)
{
    art_index *index = &layer->index;
    for (int32_t i = layer->sprite_count - 1; i >= 0; i--) {
        const square_range range = squares_under(index, art_sprite_bounds(&layer->sprites[i]));
        for (int32_t row = range.top; row <= range.bottom; row++) {
            for (int32_t column = range.left; column <= range.right; column++) {
                uint32_t *start = &index->starts[row * index->columns + column];
                if (fill) {
                    index->entries[--*start] = (uint32_t)i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool art_layer_index(art_layer *layer, arena *memory)
{
    if (layer->sprite_count == 0) {
        return true;
    }
    art_index *index = &layer->index;
    const size_t entries = choose_squares(layer);
    const size_t squares = (size_t)index->columns * (size_t)index->rows;
    index->starts = arena_allocate(memory, (squares + 1) * sizeof *index->starts);
    index->entries = arena_allocate(memory, entries * sizeof *index->entries);
    if (index->starts == NULL || index->entries == NULL) {
        return false;
    }
    visit_squares(layer, false);
    for (size_t i = 1; i <= squares; i++) {
        index->starts[i] += index->starts[i - 1];
    }
    visit_squares(layer, true);
    return true;
}

void art_search_start(art_search *search, const art_layer *layer, art_box area)
{
    const art_index *index = &layer->index;
    search->layer = layer;
    search->visited = 0;
    search->square_count = -1;
    if (layer->sprite_count == 0) {
        return;
    }
    const square_range range = squares_under(index, area);
    if (square_count(range) > ART_SEARCH_SQUARES) {
        return;
    }
    search->square_count = 0;
    for (int32_t row = range.top; row <= range.bottom; row++) {
        for (int32_t column = range.left; column <= range.right; column++) {
            const uint32_t *start = &index->starts[row * index->columns + column];
            search->squares[search->square_count].next = index->entries + start[0];
            search->squares[search->square_count++].end = index->entries + start[1];
        }
    }
}

const art_sprite *art_search_next(art_search *search)
{
    const art_layer *layer = search->layer;
    if (search->square_count < 0) {
        return search->visited < layer->sprite_count ? &layer->sprites[search->visited++] : NULL;
    }
    uint32_t first = UINT32_MAX;
    for (int32_t i = 0; i < search->square_count; i++) {
        const uint32_t **next = &search->squares[i].next;
        if (*next != search->squares[i].end && **next < (uint32_t)search->visited) {
            ++*next;
        }
        if (*next != search->squares[i].end && **next < first) {
            first = **next;
        }
    }
    if (first == UINT32_MAX) {
        return NULL;
    }
    search->visited = (int32_t)first + 1;
    return &layer->sprites[first];
}
