#include "content/level/map_art.h"

#include <math.h>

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

bool art_layer_index(art_layer *layer, arena *memory)
{
    const size_t runs = (size_t)layer->sprite_count / ART_RUN_LENGTH + 1;
    layer->run_bounds = arena_allocate(memory, runs * sizeof *layer->run_bounds);
    for (int32_t i = 0; i < layer->sprite_count && layer->run_bounds != NULL; i++) {
        const art_box bounds = art_sprite_bounds(&layer->sprites[i]);
        art_box *run = &layer->run_bounds[i / ART_RUN_LENGTH];
        *run = i % ART_RUN_LENGTH == 0 ? bounds : art_box_union(*run, bounds);
    }
    return layer->run_bounds != NULL;
}

static bool boxes_meet(art_box a, art_box b)
{
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

const art_sprite *art_search_next(art_search *search)
{
    const art_layer *layer = search->layer;
    while (search->next < layer->sprite_count) {
        const art_sprite *sprite = &layer->sprites[search->next];
        if (!boxes_meet(layer->run_bounds[search->next / ART_RUN_LENGTH], search->area)) {
            search->next += ART_RUN_LENGTH;
            continue;
        }
        search->next++;
        if (boxes_meet(art_sprite_bounds(sprite), search->area)) {
            return sprite;
        }
    }
    return NULL;
}
