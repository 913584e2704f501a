#include "content/import/parts/map_parts.h"

#include <stdlib.h>
#include <string.h>

void map_parts_free(map_parts *parts)
{
    arena_free(&parts->memory);
    free(parts->list);
    free(parts->places);
    *parts = (map_parts){0};
}

int32_t map_parts_find(const map_parts *parts, sidecar_section section, const char *key)
{
    for (int32_t i = 0; i < parts->count; i++) {
        if (parts->list[i].section == section && strcmp(parts->list[i].key, key) == 0) {
            return i;
        }
    }
    return NO_PART;
}

bool map_place_is_of(const map_parts *parts, const map_place *place, int32_t part)
{
    return place->part == part || place->layer == part || parts->list[place->part].parent == part;
}

/* The part that a place is listed under, which may be its own. */
static int32_t group_of(const map_parts *parts, const map_place *place)
{
    const int32_t parent = parts->list[place->part].parent;
    return parent != NO_PART ? parent : place->part;
}

/* The lowest is the likeliest to be meant. A large area lies over much that it should not hide. */
static double rank_of(const map_parts *parts, const map_place *place)
{
    const double past_any_area = 1e12;
    const map_part *part = &parts->list[place->part];
    const double area = part->section == SIDECAR_TILES
                            ? 4 /* so that an object of a usual size comes first */
                            : (double)(place->right - place->left) * (place->bottom - place->top);
    return area + (parts->list[group_of(parts, place)].is_scenery ? past_any_area : 0);
}

static void add_hit(part_hits *hits, int32_t part)
{
    for (int32_t i = 0; i < hits->count; i++) {
        if (hits->list[i] == part) {
            return;
        }
    }
    if (hits->count < MOST_PARTS_AT_POINT) {
        hits->list[hits->count++] = part;
    }
}

static void add_hits_of_place(part_hits *hits, const map_parts *parts, const map_place *place)
{
    if (parts->list[place->part].chosen != ROLE_NONE) {
        add_hit(hits, place->part);
    }
    add_hit(hits, group_of(parts, place));
    add_hit(hits, place->part);
    add_hit(hits, place->layer);
}

part_hits map_parts_at(const map_parts *parts, art_point at)
{
    const map_place *found[MOST_PARTS_AT_POINT + 1];
    int32_t count = 0;
    for (int32_t i = parts->place_count - 1; i >= 0; i--) {
        const map_place *place = &parts->places[i];
        if (at.x < place->left || at.x >= place->right || at.y < place->top ||
            at.y >= place->bottom) {
            continue;
        }
        int32_t to = count;
        for (; to > 0 && rank_of(parts, found[to - 1]) > rank_of(parts, place); to--) {
            found[to] = found[to - 1];
        }
        found[to] = place;
        count = int_min(count + 1, MOST_PARTS_AT_POINT);
    }
    part_hits hits = {.count = 0};
    for (int32_t i = 0; i < count; i++) {
        add_hits_of_place(&hits, parts, found[i]);
    }
    return hits;
}

bool map_part_has_property(const map_part *part, const char *name)
{
    const words wanted = words_of(name);
    for (const char *const *own = part->properties; own != NULL && *own != NULL; own++) {
        if (strcmp(words_of(*own).text, wanted.text) == 0) {
            return true;
        }
    }
    return false;
}
