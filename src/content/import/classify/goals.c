/* The goal of a map in which nothing is called one: a flag, or a way out to another map. */
#include <SDL.h>
#include <ctype.h>
#include <math.h>
#include <string.h>

#include "content/import/classify/classify.h"

enum {
    LONGEST_MAP_NAME = 256, /* bytes */
    WORK_PER_TEXT = 64
};

typedef classification goal_rule(const imported_map *map, const map_element *element);

static bool has_goal(const imported_map *map)
{
    for (int32_t i = 0; i < map->element_count; i++) {
        if (map->elements[i].given->role == CY_CELL_GOAL) {
            return true;
        }
    }
    for (int32_t i = 0; i < map->overrides->patch_count; i++) {
        if (map->overrides->patches[i].assigned == CY_CELL_GOAL) {
            return true;
        }
    }
    return false;
}

/* Whether two file names agree up to their extensions, but for their digits. */
static bool is_same_series(const char *a, const char *b)
{
    const char *a_end = path_extension(a);
    const char *b_end = path_extension(b);
    while (true) {
        a += strspn(a, "0123456789");
        b += strspn(b, "0123456789");
        if (a >= a_end || b >= b_end || tolower((uint8_t)*a) != tolower((uint8_t)*b)) {
            return a >= a_end && b >= b_end;
        }
        a++;
        b++;
    }
}

/* Any text may end in ".json" or in nothing, so those must be numbered like the map's own name. */
static bool names_other_map(const char *text, const char *own_name)
{
    if (text[0] == '\0' || memchr(text, '\0', LONGEST_MAP_NAME) == NULL) {
        return false;
    }
    const char *name = path_name(text);
    const char *extension = path_extension(name);
    const size_t stem = (size_t)(extension - name);
    if (stem == (size_t)(path_extension(own_name) - own_name) &&
        SDL_strncasecmp(name, own_name, stem) == 0) {
        return false;
    }
    if (SDL_strcasecmp(extension, ".tmx") == 0 || SDL_strcasecmp(extension, ".tmj") == 0 ||
        SDL_strcasecmp(extension, ".ldtk") == 0) {
        return true;
    }
    const bool is_only_a_number = name[strspn(name, "0123456789")] == '\0';
    return ((extension[0] == '\0' && !is_only_a_number) ||
            SDL_strcasecmp(extension, ".json") == 0) &&
           is_same_series(name, own_name);
}

static bool leads_to_other_map(const imported_map *map, const map_object *object)
{
    const char *own_name = path_name(map->imp->document->path);
    int32_t searched = 0;
    for (const metadata *meta = &object->meta; meta != NULL; meta = meta->parent) {
        for (const property *p = meta->properties; p != NULL && searched++ < MOST_SEARCHED;
             p = p->next) {
            if (importer_spend(map->imp, BUDGET_WORK, p->text[0] != '\0' ? WORK_PER_TEXT : 0) &&
                names_other_map(p->text, own_name)) {
                return true;
            }
        }
    }
    return object->names_other_room;
}

static classification classify_way_out(const imported_map *map, const map_element *element)
{
    const metadata *own = element->own;
    const hint_set hints = metadata_hints(own) | metadata_hints(&element->layer->meta);
    if (!layer_allows_guesses(map, element->layer) || layer_is_scenery(element->layer) ||
        (hints & HINT(OTHER_ACTOR)) != 0 || (own->denied & (HINT(GOAL) | HINT(END))) != 0 ||
        !leads_to_other_map(map, element->object)) {
        return UNCLASSIFIED;
    }
    return (classification){.role = CY_CELL_GOAL,
                            .source = "object that names another map",
                            .name = own->name[0] != '\0' ? own->name : own->class_name};
}

/* Flags and doors also stand at the start and along the way, so only the farthest is taken. */
static bool take_farthest(imported_map *map, art_point spawn, goal_rule *rule)
{
    const map_element *taken = NULL;
    double farthest = map->cell_size.x;
    for (int32_t i = 0; i < map->element_count; i++) {
        const map_element *element = &map->elements[i];
        if (element->object == NULL || element->given->role != ROLE_NONE) {
            continue;
        }
        const art_box at = element->object->bounds;
        const double distance = fmax(fmax(at.left - spawn.x, spawn.x - at.right), 0) +
                                fmax(fmax(at.top - spawn.y, spawn.y - at.bottom), 0);
        if (distance > farthest && rule(map, element).role != ROLE_NONE) {
            farthest = distance;
            taken = element;
        }
    }
    if (taken != NULL) {
        *taken->given = rule(map, taken);
    }
    return taken != NULL;
}

void goals_choose(imported_map *map, art_point spawn)
{
    if (!has_goal(map) && !take_farthest(map, spawn, classify_weak_goal)) {
        take_farthest(map, spawn, classify_way_out);
    }
}
