#include "content/import/parts/list_parts.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "content/import/parts/part_keys.h"
#include "content/import/parts/part_tally.h"
#include "core/hash.h"

static const double least_place_size = 0.5; /* tiles, so that a point or line can be clicked */

/* The parts that one element belongs to. The first two may be NO_PART. */
typedef struct membership {
    int32_t single, group, layer;
} membership;

typedef struct part_lister {
    const level_builder *built;
    const imported_map *map;
    map_parts *parts;
    part_tally *tallies; /* parallel to the parts */
    int32_t *table;      /* a hash table from key to 1 more than the part's index */
    size_t table_size;
    membership *members;    /* parallel to the map's elements */
    int32_t *tile_elements; /* for each tile, its element in the layer that is being placed */
    bool failed;
} part_lister;

/* The slot that holds the key, or else the empty one where it belongs. */
static int32_t *slot_of(const part_lister *lister, sidecar_section section, const char *key)
{
    char start[sizeof(numbered_key)];
    text_copy(start, sizeof start, key);
    size_t slot = (size_t)(hash_text(HASH_START, start) % lister->table_size);
    for (; lister->table[slot] != 0; slot = (slot + 1) % lister->table_size) {
        const map_part *part = &lister->parts->list[lister->table[slot] - 1];
        if (part->section == section && strcmp(part->key, key) == 0) {
            break;
        }
    }
    return &lister->table[slot];
}

/* NO_PART for an empty key, and without memory. */
static int32_t find_or_add(part_lister *lister, const part_key *key, int32_t parent)
{
    map_parts *parts = lister->parts;
    const char *text = part_key_text(key);
    const size_t length = strlen(text);
    lister->failed =
        lister->failed || !importer_spend(lister->map->imp, BUDGET_WORK, (int64_t)length / 32);
    if (length == 0 || lister->failed) {
        return NO_PART;
    }
    int32_t *slot = slot_of(lister, key->section, text);
    if (*slot != 0) {
        return *slot - 1;
    }
    char name[sizeof key->name];
    text_copy_printable(name, sizeof name, key->name);
    const map_part added = {.section = key->section,
                            .key = arena_copy(&parts->memory, text, length),
                            .name = arena_copy(&parts->memory, name, strlen(name)),
                            .parent = parent};
    if (added.key == NULL || added.name == NULL ||
        !ARRAY_RESERVE(parts->list, parts->capacity, parts->count + 1)) {
        lister->failed = true;
        return NO_PART;
    }
    parts->list[parts->count] = added;
    if (parent != NO_PART) {
        parts->list[parent].child_count++;
    }
    *slot = ++parts->count;
    return parts->count - 1;
}

/* The line that another object follows can have no role. */
static bool is_listed(const map_element *element)
{
    return element->object == NULL || !element->object->is_path;
}

static membership sort_element(part_lister *lister, const map_element *element,
                               const part_key *layer)
{
    membership in = {NO_PART, NO_PART, NO_PART};
    in.layer = is_listed(element) ? find_or_add(lister, layer, NO_PART) : NO_PART;
    if (in.layer == NO_PART) {
        return in;
    }
    const part_key group = part_key_of_group(element);
    in.group = find_or_add(lister, &group, NO_PART);
    /* A tile that is listed under its class takes no objects beneath it. */
    if (in.group != NO_PART && lister->parts->list[in.group].parent != NO_PART) {
        in.group = lister->parts->list[in.group].parent;
    }
    const part_key single = part_key_of_single(element);
    in.single = find_or_add(lister, &single, in.group != NO_PART ? in.group : in.layer);
    in.single = in.single != in.group ? in.single : NO_PART;
    return in;
}

static void sort_elements(part_lister *lister)
{
    const imported_map *map = lister->map;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        const part_key key = part_key_of_layer(map, layer);
        for (int32_t j = 0; j < layer->element_count; j++) {
            const map_element *element = &layer->elements[j];
            lister->members[element - map->elements] = sort_element(lister, element, &key);
        }
    }
}

static void find_entries(part_lister *lister)
{
    const sidecar *overrides = lister->map->overrides;
    for (int section = 0; section < SIDECAR_SECTION_COUNT; section++) {
        for (int32_t i = 0; i < overrides->entry_counts[section]; i++) {
            const sidecar_entry *entry = &overrides->entries[section][i];
            const int32_t found = *slot_of(lister, (sidecar_section)section, entry->member->string);
            if (found != 0) {
                lister->tallies[found - 1].entry = entry;
            }
        }
    }
    lister->parts->has_placed_spawn = overrides->spawn_source != NULL;
    for (int32_t i = 0; i < overrides->patch_count; i++) {
        lister->parts->has_placed_goal |= sidecar_patch_is_placed_goal(&overrides->patches[i]);
    }
}

/* NULL if none was made of it. */
static const level_entity *copy_entity_of(part_lister *lister, const map_element *element)
{
    const level_builder *built = lister->built;
    for (int32_t i = 0; i < built->parts.entity_count; i++) {
        if (built->entity_roles[i] == element->given) {
            arena *memory = &lister->parts->memory;
            level_entity *copy = arena_copy(memory, &built->entities[i], sizeof *copy);
            lister->failed =
                lister->failed || copy == NULL || !level_entity_copy_into(copy, memory);
            return copy;
        }
    }
    return NULL;
}

static void tally_element(part_lister *lister, const map_element *element, membership in)
{
    const int32_t holders[] = {in.single, in.group, in.layer};
    const level_entity *entity =
        role_is_entity(element->given->role) ? copy_entity_of(lister, element) : NULL;
    for (size_t i = 0; i < sizeof holders / sizeof holders[0]; i++) {
        if (holders[i] == NO_PART) {
            continue;
        }
        map_part *part = &lister->parts->list[holders[i]];
        part_tally *tally = &lister->tallies[holders[i]];
        /* LDtk's auto tiles are only a picture of the values in their layer. */
        if (holders[i] == in.layer && element->layer->is_derived && tally->first != NULL &&
            !tally->first->layer->is_derived) {
            continue;
        }
        part_tally_add(tally, part, element);
        part->entity = part->entity != NULL ? part->entity : entity;
    }
}

/* A group's only member is listed apart from it only if the sidecar names that member. */
static void drop_only_children(part_lister *lister)
{
    map_part *list = lister->parts->list;
    for (int32_t i = 0; i < lister->map->element_count; i++) {
        membership *in = &lister->members[i];
        const int32_t parent = in->single != NO_PART ? list[in->single].parent : NO_PART;
        if (parent != NO_PART && list[parent].child_count <= 1 &&
            list[parent].count == list[in->single].count && list[in->single].chosen == ROLE_NONE) {
            list[parent].child_count = 0;
            in->single = NO_PART;
        }
    }
}

static void add_place(part_lister *lister, membership in, art_box pixels, bool may_join)
{
    map_parts *parts = lister->parts;
    if (in.layer == NO_PART) {
        return;
    }
    art_box area = builder_box_in_cells(lister->built, pixels);
    const double wider = fmax(least_place_size - (area.right - area.left), 0) / 2;
    const double taller = fmax(least_place_size - (area.bottom - area.top), 0) / 2;
    area =
        (art_box){area.left - wider, area.top - taller, area.right + wider, area.bottom + taller};
    const int32_t group = in.group != NO_PART ? in.group : in.layer;
    const map_place added = {(float)area.left,
                             (float)area.top,
                             (float)area.right,
                             (float)area.bottom,
                             in.single != NO_PART ? in.single : group,
                             in.layer};
    if (parts->place_count == MAP_MAX_PLACES) {
        return;
    }
    if (may_join && parts->place_count > 0) {
        parts->places[parts->place_count - 1].right = added.right;
    } else if (ARRAY_RESERVE(parts->places, parts->place_capacity, parts->place_count + 1)) {
        parts->places[parts->place_count++] = added;
    } else {
        lister->failed = true;
    }
}

static void place_layer(part_lister *lister, const map_layer *layer)
{
    const membership *members = &lister->members[layer->elements - lister->map->elements];
    for (int32_t i = 0; i < layer->element_count; i++) {
        const map_element *element = &layer->elements[i];
        if (element->object != NULL) {
            add_place(lister, members[i], element->object->bounds, false);
        } else {
            lister->tile_elements[element->use->tile] = i;
        }
    }
    const uint32_t *tile = layer->tiles;
    for (int32_t row = 0; row < layer->rows; row++) {
        for (int32_t column = 0; column < layer->columns; column++, tile++) {
            if (*tile != 0) {
                const art_point at = layer_tile_corner(layer, column, row);
                add_place(lister, members[lister->tile_elements[*tile]],
                          (art_box){at.x, at.y, at.x + layer->step.x, at.y + layer->step.y},
                          layer->positions == NULL && column > 0 && tile[-1] == *tile);
            }
        }
    }
}

static void list_all(part_lister *lister)
{
    const imported_map *map = lister->map;
    map_parts *parts = lister->parts;
    sort_elements(lister);
    if (lister->failed) {
        return;
    }
    find_entries(lister);
    parts->is_ground_fullest_layer = map->rule == RULE_FULLEST_LAYER;
    for (int32_t i = 0; i < map->element_count; i++) {
        tally_element(lister, &map->elements[i], lister->members[i]);
    }
    for (int32_t i = 0; i < parts->count && !lister->failed; i++) {
        lister->failed = !part_tally_finish(&lister->tallies[i], &parts->list[i], &parts->memory);
    }
    drop_only_children(lister);
    for (int32_t i = 0; i < map->layer_count && !lister->failed; i++) {
        place_layer(lister, map->layers[i]);
    }
}

bool list_parts(const level_builder *built, map_parts *parts)
{
    const imported_map *map = built->map;
    importer *imp = map->imp;
    const int64_t most_parts = map->layer_count + 2 * (int64_t)map->element_count;
    part_lister lister = {built, map, parts, .table_size = (size_t)(2 * most_parts + 1)};
    lister.table = importer_allocate(imp, (int64_t)lister.table_size, sizeof *lister.table);
    lister.members = importer_allocate(imp, map->element_count, sizeof *lister.members);
    lister.tile_elements = importer_allocate(imp, map->tile_count, sizeof *lister.tile_elements);
    lister.tallies = calloc((size_t)most_parts + 1, sizeof *lister.tallies);
    lister.failed = imp->exhausted || lister.tallies == NULL;
    if (!lister.failed) {
        list_all(&lister);
    }
    free(lister.tallies);
    if (lister.failed && !imp->exhausted) {
        importer_out_of_memory(imp);
    }
    return !imp->exhausted;
}
