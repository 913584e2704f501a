/* Which of a project's rooms make the level. */
#include <math.h>
#include <string.h>

#include "content/import/classify/classify_map.h"
#include "content/import/coyote_names.h"
#include "content/import/ldtk/ldtk.h"

enum {
    MOST_ROOMS = 2048,
    LONGEST_LIST = 300 /* bytes of names in a message */
};

static room read_room(json_document *document, const cJSON *entry, const cJSON *placed_world)
{
    room found = {.entry = entry,
                  .name = field_text(document, entry, "identifier", ""),
                  .iid = field_text(document, entry, "iid", ""),
                  .world = placed_world,
                  .depth = field_integer(document, entry, "worldDepth", INT32_MIN, INT32_MAX, 0)};
    art_point size = {0, 0};
    json_as_number(document, json_require(document, entry, "pxWid"), 1, FARTHEST_PIXEL, &size.x);
    json_as_number(document, json_require(document, entry, "pxHei"), 1, FARTHEST_PIXEL, &size.y);
    const double x = placed_world != NULL ? field_pixels(document, entry, "worldX", 0) : 0;
    const double y = placed_world != NULL ? field_pixels(document, entry, "worldY", 0) : 0;
    found.area = (art_box){x, y, x + size.x, y + size.y};
    return found;
}

/* A project of one world is that world itself. */
static void list_rooms(ldtk_reader *reader, const cJSON *world)
{
    json_document *document = reader->document;
    const char *layout = field_text(document, world, "worldLayout", "Free");
    const char *world_name = field_text(document, world, "identifier", "");
    const bool is_linear = strncmp(layout, "Linear", strlen("Linear")) == 0;
    const cJSON *list = field_array(document, world, "levels");
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, list) {
        if (document->failed || json_as_object(document, entry) == NULL) {
            return;
        }
        if (reader->room_count == MOST_ROOMS) {
            json_error(document, entry, "the project has more than the limit of %d levels",
                       MOST_ROOMS);
            return;
        }
        room *added = &reader->rooms[reader->room_count++];
        *added = read_room(document, entry, is_linear ? NULL : world);
        added->world_name = world_name;
    }
}

static bool room_open(ldtk_reader *reader, room *wanted)
{
    if (wanted->layers != NULL) {
        return true;
    }
    const cJSON *holder = wanted->entry;
    const cJSON *path = json_member(holder, "externalRelPath");
    wanted->document = reader->document;
    if (json_member(holder, "layerInstances") == NULL && path != NULL) {
        wanted->document =
            importer_open(reader->imp, reader->document, path,
                          importer_find(reader->imp, reader->document, path), "level");
        if (wanted->document == NULL) {
            return false;
        }
        holder = wanted->document->root;
    }
    wanted->layers =
        json_as_array(wanted->document, json_require(wanted->document, holder, "layerInstances"));
    return wanted->layers != NULL;
}

/* The lowest precedence among the room's spawns, or INT32_MAX if it has none. */
static int32_t best_spawn(ldtk_reader *reader, const room *in_room)
{
    int32_t best = INT32_MAX;
    const cJSON *instance = NULL;
    cJSON_ArrayForEach (instance, in_room->layers) {
        map_layer layer = {.kind = LAYER_OBJECTS, .style = DEFAULT_LAYER_STYLE};
        ldtk_read_layer_metadata(reader, in_room, instance, &layer.meta);
        const cJSON *entities = field_array(in_room->document, instance, "entityInstances");
        const cJSON *entity = NULL;
        cJSON_ArrayForEach (entity, entities) {
            metadata own;
            ldtk_read_entity_metadata(reader, in_room, entity, &own);
            const classification found = classify_lone_object(reader->map, &layer, &own);
            best = found.role == ROLE_SPAWN ? int_min(best, found.precedence) : best;
            if (reader->imp->exhausted) {
                return best;
            }
        }
        if (reader->imp->exhausted) {
            break;
        }
    }
    return best;
}

/* The first room with a player, so that the files of later ones need not be opened. */
static room *find_start(ldtk_reader *reader)
{
    room *start = &reader->rooms[0];
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < reader->room_count && best > HINT_PLAYER; i++) {
        if (!room_open(reader, &reader->rooms[i])) {
            return NULL;
        }
        const int32_t precedence = best_spawn(reader, &reader->rooms[i]);
        if (precedence < best) {
            best = precedence;
            start = &reader->rooms[i];
        }
    }
    return start;
}

static bool room_has_name(const room *candidate, const char *name)
{
    const size_t length = strlen(candidate->world_name);
    const bool has_world = strncmp(name, candidate->world_name, length) == 0 && name[length] == '/';
    return strcmp(candidate->name, has_world ? name + length + 1 : name) == 0;
}

static room *find_named(ldtk_reader *reader, const char *name)
{
    const char *names[MOST_ROOMS + 1] = {NULL};
    for (int32_t i = 0; i < reader->room_count; i++) {
        if (room_has_name(&reader->rooms[i], name)) {
            return &reader->rooms[i];
        }
        names[i] = reader->rooms[i].name;
    }
    json_error(reader->document, NULL, "there is no room \"%.80s\"%s", name,
               names_hint(names, name).text);
    return NULL;
}

/* They share a stretch of an edge, or overlap; a corner is not enough. */
static bool adjoin(const room *a, const room *b)
{
    if (a->world == NULL || a->world != b->world || a->depth != b->depth) {
        return false;
    }
    const double across = fmin(a->area.right, b->area.right) - fmax(a->area.left, b->area.left);
    const double down = fmin(a->area.bottom, b->area.bottom) - fmax(a->area.top, b->area.top);
    return across >= 0 && down >= 0 && across + down > 0;
}

static void take_neighbours(ldtk_reader *reader, const room *start)
{
    const room *queue[MOST_ROOMS] = {start};
    int32_t count = 1;
    for (int32_t next = 0; next < count; next++) {
        for (room *other = reader->rooms; other < reader->rooms + reader->room_count; other++) {
            if (!other->taken && adjoin(queue[next], other)) {
                other->taken = true;
                queue[count++] = other;
            }
        }
    }
}

/* NULL if there are none. */
static const char *name_rooms(ldtk_reader *reader, bool taken, bool with_world)
{
    text_buffer text = {0};
    int32_t unnamed = 0;
    for (int32_t i = 0; i < reader->room_count; i++) {
        const room *listed = &reader->rooms[i];
        char name[80];
        char world[80];
        text_copy(name, sizeof name, listed->name);
        text_copy(world, sizeof world, listed->world_name);
        if (listed->taken == taken && text.length < LONGEST_LIST) {
            text_append_format(&text, "%s%s%s%s", text.length > 0 ? ", " : "",
                               with_world ? world : "", with_world ? "/" : "", name);
        } else {
            unnamed += listed->taken == taken;
        }
    }
    if (unnamed > 0) {
        text_append_format(&text, " and %d more", (int)unnamed);
    }
    const char *list = text.data != NULL ? importer_format(reader->imp, "%s", text.data) : NULL;
    text_buffer_free(&text);
    return list;
}

/* A level's fields are the map's properties. One that is not set leaves another room's standing. */
static void read_fields(ldtk_reader *reader, const room *in_room)
{
    json_document *document = in_room->document;
    const cJSON *holder = document == reader->document ? in_room->entry : document->root;
    const cJSON *fields = field_array(document, holder, "fieldInstances");
    const cJSON *field = NULL;
    cJSON_ArrayForEach (field, fields) {
        const char *name = field_text(document, field, "__identifier", "");
        const cJSON *value = json_member(field, "__value");
        if (value != NULL && !(cJSON_IsArray(value) && value->child == NULL)) {
            metadata_add_property(reader->imp, &reader->map->meta, name, value);
        } else {
            coyote_names_check_property(reader->imp, name, true);
        }
    }
}

static bool open_taken_rooms(ldtk_reader *reader, const room *start)
{
    imported_map *map = reader->map;
    map->bounds = start->area;
    map->room_areas = importer_allocate(reader->imp, reader->room_count, sizeof *map->room_areas);
    if (map->room_areas == NULL) {
        return false;
    }
    for (int32_t i = 0; i < reader->room_count; i++) {
        room *in_room = &reader->rooms[i];
        if (!in_room->taken) {
            continue;
        }
        if (!room_open(reader, in_room)) {
            return false;
        }
        map->bounds = art_box_union(map->bounds, in_room->area);
        map->room_areas[map->room_count++] = in_room->area;
        if (in_room != start) {
            read_fields(reader, in_room);
        }
    }
    read_fields(reader, start); /* the last property of a name is the one that is found */
    return true;
}

bool ldtk_choose_rooms(ldtk_reader *reader)
{
    json_document *document = reader->document;
    imported_map *map = reader->map;
    reader->rooms = importer_allocate(reader->imp, MOST_ROOMS, sizeof(room));
    if (reader->rooms == NULL) {
        return false;
    }
    list_rooms(reader, document->root);
    const cJSON *worlds = field_array(document, document->root, "worlds");
    const cJSON *world = NULL;
    cJSON_ArrayForEach (world, worlds) {
        list_rooms(reader, world);
    }
    if (document->failed || reader->room_count == 0) {
        return !document->failed && json_error(document, NULL, "the project has no levels");
    }
    const char *name = reader->imp->options->room;
    name = name != NULL ? name : map->overrides->room;
    room *start = name != NULL ? find_named(reader, name) : find_start(reader);
    if (start == NULL) {
        return false;
    }
    start->taken = true;
    if (name == NULL) {
        take_neighbours(reader, start);
    }
    const bool several_worlds = cJSON_GetArraySize(worlds) > 1;
    map->name = name != NULL ? start->name : NULL;
    map->rooms_taken = name_rooms(reader, true, several_worlds);
    map->rooms_left = name_rooms(reader, false, several_worlds);
    map->overrides->partial = map->rooms_left != NULL;
    return open_taken_rooms(reader, start);
}
