#include "content/import/import_report.h"

#include <string.h>

enum {
    MOST_LINES = 8, /* in a tally; the rest are only counted */
    NAME_BYTES = 40
};

/* What each rule takes for solid, as the end of a sentence. */
static const char *const rule_descriptions[RULE_NONE + 1] = {
    [RULE_EXPLICIT] = "only what a Coyote class or the sidecar asks for",
    [RULE_LAYER_PROPERTY] = "layers with a true solid or collides property",
    [RULE_COLLISION_LAYER] = "layers named for collision or solids",
    [RULE_TILE_PROPERTY] = "tiles marked solid or colliding, outside scenery layers",
    [RULE_COLLISION_VALUES] = "the values of IntGrid layers named for collision or ground",
    [RULE_VALUES] = "the values of IntGrid layers",
    [RULE_GROUND_LAYER] = "tile layers named for ground, platforms, terrain or walls",
    [RULE_STATIC_BODY] = "objects with a static body",
    [RULE_ANY_TILE] = "tiles marked solid, or classed as ground or wall, in any layer",
    [RULE_GROUND_OBJECTS] = "objects named for ground, platforms or walls, or in such a layer",
    [RULE_FULLEST_LAYER] = "the fullest tile layer",
    [RULE_NONE] = "none, as no rule found anything",
};

typedef struct tally_line {
    const char *source;
    char name[NAME_BYTES];
    int64_t count;
} tally_line;

/* How many tiles or objects each source gave. */
typedef struct tally {
    tally_line lines[MOST_LINES];
    int32_t line_count;
    int64_t others;
} tally;

typedef struct import_totals {
    const level_builder *builder;
    tally roles[ROLE_COUNT];
    tally enemies, items; /* in place of their roles, so that the notes stay few */
    tally scenery, blanks, unused_values, unused_objects, still_platforms;
} import_totals;

static void tally_add(tally *to, const char *source, const char *name, int64_t count)
{
    tally_line added = {.source = source};
    text_copy(added.name, sizeof added.name, name);
    int32_t i = 0;
    while (i < to->line_count && (strcmp(to->lines[i].source, source) != 0 ||
                                  strcmp(to->lines[i].name, added.name) != 0)) {
        i++;
    }
    if (i == MOST_LINES) {
        to->others += count;
        return;
    }
    if (i == to->line_count) {
        to->lines[to->line_count++] = added;
    }
    to->lines[i].count += count;
}

static void tally_report(const tally *counted, const char *heading, diagnostics *report,
                         severity kind, const char *path)
{
    text_buffer text = {0};
    for (int32_t i = 0; i < counted->line_count; i++) {
        const tally_line *line = &counted->lines[i];
        text_append_format(&text, "%s%s%s\"%s\" (%lld)", i > 0 ? ", " : "", line->source,
                           line->source[0] != '\0' ? " " : "", line->name, (long long)line->count);
    }
    if (counted->others > 0) {
        text_append_format(&text, " and %lld more", (long long)counted->others);
    }
    if (text.data != NULL) {
        diagnostics_add(report, kind, (file_place){.file = path}, "%s: %s", heading, text.data);
    }
    text_buffer_free(&text);
}

/* All slopes are counted together, and so are all hazards, all enemies and all items. */
static tally *tally_of_role(import_totals *totals, role kind)
{
    if ((role_object_traits(kind) & (OBJECT_ENEMY | OBJECT_ITEM)) != 0) {
        return (role_object_traits(kind) & OBJECT_ENEMY) != 0 ? &totals->enemies : &totals->items;
    }
    const role family = (role_traits(kind) & TRAIT_SLOPE) != 0 ? ROLE_SLOPE : kind;
    return &totals->roles[(role_traits(kind) & TRAIT_HAZARD) != 0 ? ROLE_HAZARD : family];
}

static void count_classification(import_totals *totals, classification given, int64_t count)
{
    if (given.source != NULL && given.role != ROLE_SPAWN) {
        tally_add(tally_of_role(totals, given.role), given.source, given.name, count);
    }
}

static void count_element(import_totals *totals, const map_element *element)
{
    const metadata *own = element->own;
    const char *name = own->class_name[0] != '\0' ? own->class_name : own->name;
    const char *layer_name = element->layer->meta.name;
    const int64_t count = element->use != NULL ? element->use->count : 1;
    if (element->given->role == ROLE_IGNORE && !element->given->is_explicit &&
        element->use != NULL) {
        tally_add(&totals->blanks, "layer", layer_name, count);
    } else if (element->given->role != ROLE_NONE) {
        count_classification(totals, *element->given, count);
    } else if (element->layer->kind == LAYER_VALUES) {
        tally_add(&totals->unused_values, "", own->name, count);
    } else if (element->object != NULL && name[0] != '\0') {
        tally_add(&totals->unused_objects, "", name, count);
    } else if (element->object != NULL && element->object->picture.piece == 0) {
        tally_add(&totals->unused_objects, "unnamed in layer", layer_name, count);
    } else {
        tally_add(&totals->scenery, "layer", layer_name, count);
    }
}

static void count_still_platforms(import_totals *totals)
{
    const level_builder *builder = totals->builder;
    for (int32_t i = 0; i < builder->parts.entity_count; i++) {
        const map_object *object = builder->entity_objects[i];
        if (object != NULL && !object->classification.is_explicit &&
            object->classification.role == ROLE_PLATFORM &&
            builder->entities[i].definition.path_count == 0) {
            tally_add(&totals->still_platforms, object->classification.source,
                      object->classification.name, 1);
        }
    }
}

static void report_objectives(const int32_t *counts, const char *heading, diagnostics *report,
                              severity kind, const char *path)
{
    tally items = {0};
    for (int cell = 0; cell < CELL_KIND_COUNT; cell++) {
        if (counts[cell] > 0) {
            tally_add(&items, "", role_name((role)cell), counts[cell]);
        }
    }
    tally_report(&items, heading, report, kind, path);
}

static void report_moves(const level_builder *builder)
{
    const json_document *document = builder->map->imp->document;
    report_objectives(builder->moved_counts, "moved to the nearest free cell", document->report,
                      SEVERITY_NOTE, document->path);
}

/* What has a role and still found no place in the level. */
static void report_losses(const level_builder *builder, diagnostics *report, severity kind,
                          const char *prefix)
{
    importer *imp = builder->map->imp;
    const file_place whole = {.file = imp->document->path};
    report_objectives(builder->lost_counts,
                      importer_format(imp, "%sitems with no free cell", prefix), report, kind,
                      whole.file);
    if (builder->spawn_count > 1) {
        diagnostics_add(report, kind, whole, "%sother spawns (%d)", prefix,
                        (int)builder->spawn_count - 1);
    }
    if (builder->outside_count > 0) {
        diagnostics_add(report, kind, whole, "%sobjects outside the level (%d)", prefix,
                        (int)builder->outside_count);
    }
}

/* What the map has and the level has not. Each heading comes after the prefix. */
static void report_omissions(const import_totals *totals, diagnostics *report, severity kind,
                             const char *prefix)
{
    const level_builder *builder = totals->builder;
    importer *imp = builder->map->imp;
    const file_place whole = {.file = imp->document->path};
    const struct {
        const tally *counted;
        const char *heading;
    } lists[] = {{&totals->scenery, "tiles that are only pictures"},
                 {&totals->unused_values, "IntGrid values that no rule took"},
                 {&totals->unused_objects, "objects with no role"},
                 {&totals->still_platforms, "the motion of platforms with no \"path\""},
                 {&totals->roles[ROLE_IGNORE], "what was asked to be ignored"}};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        tally_report(lists[i].counted, importer_format(imp, "%s%s", prefix, lists[i].heading),
                     report, kind, whole.file);
    }
    report_losses(builder, report, kind, prefix);
    if (builder->map->rooms_left != NULL) {
        diagnostics_add(report, kind, whole, "%sother rooms, which --room opens: %s", prefix,
                        builder->map->rooms_left);
    }
}

static void report_guesses(const import_totals *totals)
{
    const level_builder *builder = totals->builder;
    const imported_map *map = builder->map;
    diagnostics *report = map->imp->document->report;
    const file_place whole = {.file = map->imp->document->path};
    if (map->rooms_taken != NULL) {
        diagnostics_add(report, SEVERITY_NOTE, whole, "rooms: %s", map->rooms_taken);
    }
    diagnostics_add(report, SEVERITY_NOTE, whole, "rule for solids: %s",
                    rule_descriptions[map->rule]);
    if (map->added_rule != RULE_NONE) {
        diagnostics_add(report, SEVERITY_NOTE, whole, "added, to give the spawn a floor: %s",
                        rule_descriptions[map->added_rule]);
    }
    for (int kind = 0; kind < ROLE_IGNORE; kind++) {
        tally_report(&totals->roles[kind], role_name((role)kind), report, SEVERITY_NOTE,
                     whole.file);
    }
    tally_report(&totals->blanks, "transparent tiles taken for air", report, SEVERITY_NOTE,
                 whole.file);
    tally_report(&totals->enemies, "enemy", report, SEVERITY_NOTE, whole.file);
    tally_report(&totals->items, "item", report, SEVERITY_NOTE, whole.file);
    if (builder->spawn_classification.role == ROLE_SPAWN) {
        diagnostics_add(report, SEVERITY_NOTE, whole,
                        "spawn: %s \"%.80s\", with the feet at %s, %s",
                        builder->spawn_classification.source, builder->spawn_classification.name,
                        number_of_fixed_rounded(builder->parts.spawn.x, 2).text,
                        number_of_fixed_rounded(builder->parts.spawn.y, 2).text);
    }
    report_moves(builder);
    report_omissions(totals, report, SEVERITY_NOTE, "ignored: ");
}

static bool is_by_class(const map_element *element)
{
    const metadata *layer = &element->layer->meta;
    const bool is_by_layer = layer->explicit_role != ROLE_NONE && !layer->by_sidecar;
    return element->given->is_explicit ? !element->own->by_sidecar && !layer->by_sidecar
                                       : is_by_layer || element->given->role == ROLE_IGNORE;
}

/* In such a map nothing was guessed, and what has no class is meant to be only a picture. */
static bool has_only_classes(const level_builder *builder)
{
    const imported_map *map = builder->map;
    for (int32_t i = 0; i < map->element_count; i++) {
        if (map->elements[i].given->role != ROLE_NONE && !is_by_class(&map->elements[i])) {
            return false;
        }
    }
    return map->rule == RULE_EXPLICIT;
}

void import_report(const level_builder *builder)
{
    importer *imp = builder->map->imp;
    import_totals totals = {.builder = builder};
    for (int32_t i = 0; i < builder->map->element_count; i++) {
        count_element(&totals, &builder->map->elements[i]);
    }
    count_still_platforms(&totals);
    if (imp->options->explain_guesses && has_only_classes(builder)) {
        report_moves(builder);
        report_losses(builder, imp->document->report, SEVERITY_NOTE, "ignored: ");
    } else if (imp->options->explain_guesses) {
        report_guesses(&totals);
    }
    report_omissions(&totals, &imp->result->left_out, SEVERITY_WARNING, "not carried over: ");
}
