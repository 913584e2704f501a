#include "content/import/import_report.h"

#include <string.h>

#include "content/import/classify/classify_map.h"

enum {
    MOST_LINES = 8, /* in a tally; the rest are only counted */
    NAME_BYTES = 40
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

typedef struct findings {
    const draft *made;
    tally roles[ROLE_COUNT];
    tally scenery, unused_values, unused_objects, still_platforms;
} findings;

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

static void tally_report(const tally *of, const char *heading, diagnostics *report, severity kind,
                         const char *path)
{
    text_buffer text = {0};
    for (int32_t i = 0; i < of->line_count; i++) {
        const tally_line *line = &of->lines[i];
        text_append_format(&text, "%s%s%s\"%s\" (%lld)", i > 0 ? ", " : "", line->source,
                           line->source[0] != '\0' ? " " : "", line->name, (long long)line->count);
    }
    if (of->others > 0) {
        text_append_format(&text, " and %lld more", (long long)of->others);
    }
    if (text.data != NULL) {
        diagnostics_add(report, kind, (file_place){.file = path}, "%s: %s", heading, text.data);
    }
    text_buffer_free(&text);
}

/* Slopes are told together, and so are hazards. */
static void count_verdict(findings *found, verdict given, int64_t count)
{
    const uint32_t traits = role_traits(given.role);
    role family = (traits & TRAIT_SLOPE) != 0 ? ROLE_SLOPE : given.role;
    family = (traits & TRAIT_HAZARD) != 0 ? ROLE_HAZARD : family;
    if (given.source != NULL && family != ROLE_SPAWN) {
        tally_add(&found->roles[family], given.source, given.name, count);
    }
}

static void count_object(findings *found, const foreign_layer *layer, const foreign_object *object)
{
    const label *own = &object->label;
    const char *name = own->class_name[0] != '\0' ? own->class_name : own->name;
    if (object->verdict.role != ROLE_NONE) {
        count_verdict(found, object->verdict, 1);
    } else if (name[0] != '\0') {
        tally_add(&found->unused_objects, "", name, 1);
    } else if (object->picture.piece != 0) {
        tally_add(&found->scenery, "layer", layer->label.name, 1);
    } else {
        tally_add(&found->unused_objects, "unnamed in layer", layer->label.name, 1);
    }
}

static void count_layer(findings *found, const foreign_layer *layer)
{
    for (int32_t i = 0; i < layer->use_count; i++) {
        const tile_use *use = &layer->uses[i];
        if (use->verdict.role != ROLE_NONE) {
            count_verdict(found, use->verdict, use->count);
        } else if (layer->kind == LAYER_VALUES) {
            tally_add(&found->unused_values, "", found->made->map->tiles[use->tile].label.name,
                      use->count);
        } else {
            tally_add(&found->scenery, "layer", layer->label.name, use->count);
        }
    }
    for (int32_t i = 0; i < layer->object_count && layer->kind == LAYER_OBJECTS; i++) {
        count_object(found, layer, &layer->objects[i]);
    }
}

static void count_still_platforms(findings *found)
{
    const draft *made = found->made;
    for (int32_t i = 0; i < made->parts.entity_count; i++) {
        const foreign_object *object = made->entity_objects[i];
        if (object != NULL && !object->verdict.exact && object->verdict.role == ROLE_PLATFORM &&
            made->entities[i].definition.path_count == 0) {
            tally_add(&found->still_platforms, object->verdict.source, object->verdict.name, 1);
        }
    }
}

static void report_items(const int32_t *counts, const char *heading, diagnostics *report,
                         severity kind, const char *path)
{
    tally items = {0};
    for (int cell = 0; cell < CELL_KIND_COUNT; cell++) {
        if (counts[cell] > 0) {
            tally_add(&items, "", role_names[cell], counts[cell]);
        }
    }
    tally_report(&items, heading, report, kind, path);
}

/* What the map has and the level has not. Each heading comes after the prefix. */
static void report_omissions(const findings *found, diagnostics *report, severity kind,
                             const char *prefix)
{
    const draft *made = found->made;
    importer *in = made->map->in;
    const file_place whole = {.file = in->document->path};
    const struct {
        const tally *of;
        const char *heading;
    } lists[] = {{&found->scenery, "tiles that are only pictures"},
                 {&found->unused_values, "IntGrid values that no rule took"},
                 {&found->unused_objects, "objects with no role"},
                 {&found->still_platforms, "the motion of platforms with no \"path\""},
                 {&found->roles[ROLE_IGNORE], "what was asked to be ignored"}};
    for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
        tally_report(lists[i].of, importer_format(in, "%s%s", prefix, lists[i].heading), report,
                     kind, whole.file);
    }
    report_items(made->lost_counts, importer_format(in, "%sitems with no free cell", prefix),
                 report, kind, whole.file);
    if (made->spawn_count > 1) {
        diagnostics_add(report, kind, whole, "%sother spawns (%d)", prefix,
                        (int)made->spawn_count - 1);
    }
    if (made->outside_count > 0) {
        diagnostics_add(report, kind, whole, "%sobjects outside the level (%d)", prefix,
                        (int)made->outside_count);
    }
    if (made->map->rooms_left != NULL) {
        diagnostics_add(report, kind, whole, "%sother rooms, which --room opens: %s", prefix,
                        made->map->rooms_left);
    }
}

static void report_guesses(const findings *found)
{
    const draft *made = found->made;
    const foreign_map *map = made->map;
    diagnostics *report = map->in->document->report;
    const file_place whole = {.file = map->in->document->path};
    if (map->rooms_taken != NULL) {
        diagnostics_add(report, SEVERITY_NOTE, whole, "rooms: %s", map->rooms_taken);
    }
    diagnostics_add(report, SEVERITY_NOTE, whole, "rule for solids: %s",
                    rule_description(map->rule));
    if (map->added_rule != RULE_NONE) {
        diagnostics_add(report, SEVERITY_NOTE, whole, "added, to give the spawn a floor: %s",
                        rule_description(map->added_rule));
    }
    for (int kind = 0; kind < ROLE_IGNORE; kind++) {
        tally_report(&found->roles[kind], role_names[kind], report, SEVERITY_NOTE, whole.file);
    }
    if (made->spawn_verdict.role == ROLE_SPAWN) {
        diagnostics_add(report, SEVERITY_NOTE, whole,
                        "spawn: %s \"%.80s\", with the feet at %s, %s", made->spawn_verdict.source,
                        made->spawn_verdict.name,
                        number_with_decimals(fixed_to_double(made->parts.spawn.x), 2).text,
                        number_with_decimals(fixed_to_double(made->parts.spawn.y), 2).text);
    }
    report_items(made->moved_counts, "moved to the nearest free cell", report, SEVERITY_NOTE,
                 whole.file);
    report_omissions(found, report, SEVERITY_NOTE, "ignored: ");
}

static void warn_of_weak_rule(const findings *found)
{
    const foreign_map *map = found->made->map;
    json_document *document = map->in->document;
    const tally *solids = &found->roles[CY_CELL_SOLID];
    if (map->rule == RULE_FULLEST_LAYER || map->added_rule == RULE_FULLEST_LAYER) {
        json_warning(document, NULL,
                     "nothing says what is solid, so the fullest tile layer is: \"%.80s\"; "
                     "%.200s" SIDECAR_SUFFIX " can choose another",
                     map->fullest->label.name, path_name(document->path));
    } else if (map->rule == RULE_NONE && solids->line_count == 0) {
        json_warning(document, NULL, "nothing in the map is solid");
    }
}

void findings_report(const draft *made)
{
    importer *in = made->map->in;
    findings found = {.made = made};
    for (int32_t i = 0; i < made->map->layer_count; i++) {
        count_layer(&found, made->map->layers[i]);
    }
    count_still_platforms(&found);
    if (in->options->explain_guesses) {
        report_guesses(&found);
    }
    warn_of_weak_rule(&found);
    report_omissions(&found, &in->result->left_out, SEVERITY_WARNING, "not carried over: ");
}
