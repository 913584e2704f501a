#include "content/import/import_warnings.h"

#include <string.h>

#include "content/import/builder/unused_layers.h"
#include "content/import/classify/classify.h"
#include "content/import/import.h"

enum {
    MOST_EXAMINED = 20000,   /* tiles and objects whose names are read, which bounds the time */
    MOST_GOAL_CANDIDATES = 3 /* more flags or doors than this are furniture */
};

static void check_solids(const level_builder *builder, int64_t ground)
{
    const imported_map *map = builder->map;
    const int64_t all = (int64_t)builder->parts.width * builder->parts.height;
    const int64_t blocks = builder_count_cells(builder, TRAIT_BLOCK);
    json_document *document = map->imp->document;
    if (map->rule == RULE_FULLEST_LAYER || map->added_rule == RULE_FULLEST_LAYER) {
        json_warning(document, NULL,
                     "nothing says what is solid, so the fullest tile layer is: \"%.80s\"; "
                     "%.200s" SIDECAR_SUFFIX " can choose another, as can F3 in the game",
                     map->fullest->meta.name, path_name(document->path));
    }
    if (ground == 0) {
        json_warning(document, NULL, "nothing in the map is solid" IMPORT_ADVICE);
    } else if (blocks * 10 >= all * 9 && map->rule != RULE_EXPLICIT) {
        json_warning(document, NULL,
                     "%d%% of the map is solid, so a background or a tile for air may have been "
                     "taken for ground" IMPORT_ADVICE,
                     (int)(blocks * 100 / all));
    }
}

typedef bool name_test(const words *name);

static bool mentions_goal(const words *name)
{
    return (words_hints(name).mentioned & (HINT(GOAL) | HINT(END))) != 0;
}

static bool mentions_door(const words *name)
{
    const char *found = strstr(name->text, role_name(ROLE_FIRST_OBJECT + CY_ENTITY_DOOR));
    return found != NULL && (found == name->text || found[-1] == ' ');
}

/* The first of the element's names that passes the test, or NULL. */
static const char *find_name(const map_element *element, name_test *test)
{
    const char *const names[] = {element->own->name, element->own->class_name,
                                 element->tile->file_name, element->layer->meta.name};
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        const words split = words_of(names[i]);
        if (test(&split)) {
            return names[i];
        }
    }
    return NULL;
}

typedef struct candidates {
    const char *name; /* of the first */
    int32_t count;    /* a whole tile layer counts once; it stops past MOST_GOAL_CANDIDATES */
    bool are_alike;
} candidates;

static candidates find_candidates(const imported_map *map, name_test *test)
{
    candidates found = {.are_alike = true};
    const char *last = NULL;
    const int32_t end = int_min(map->element_count, MOST_EXAMINED);
    for (int32_t i = 0; i < end && found.count <= MOST_GOAL_CANDIDATES; i++) {
        const map_element *element = &map->elements[i];
        if (element->given->role != ROLE_NONE || !layer_allows_guesses(map, element->layer) ||
            (element->own->denied & HINT(GOAL)) != 0) {
            continue;
        }
        const char *name = find_name(element, test);
        if (name != NULL && (element->object != NULL || name != last)) {
            found.name = found.name != NULL ? found.name : name;
            found.are_alike = found.are_alike && strcmp(name, found.name) == 0;
            found.count++;
            last = name;
        }
    }
    return found;
}

/* Doors of several kinds are locks for several keys, and not the way out. */
static void check_missing_goal(const imported_map *map)
{
    candidates found = find_candidates(map, mentions_goal);
    if (found.count == 0) {
        found = find_candidates(map, mentions_door);
        found.count = found.are_alike ? found.count : 0;
    }
    if (found.count > 0 && found.count <= MOST_GOAL_CANDIDATES) {
        json_warning(map->imp->document, NULL,
                     "the map has no goal, but \"%.80s\" might be one" IMPORT_ADVICE, found.name);
    }
}

void import_warnings(const level_builder *builder)
{
    const int64_t ground = builder_count_cells(builder, TRAIT_SOLID | TRAIT_ONE_WAY);
    check_solids(builder, ground);
    unused_layers_check(builder, ground);
    const size_t count = (size_t)builder->parts.width * (size_t)builder->parts.height;
    if (memchr(builder->cells, CY_CELL_GOAL, count) == NULL) {
        check_missing_goal(builder->map);
    }
}
