#include "content/import/metadata.h"

#include <string.h>

#include "content/import/coyote_names.h"

enum {
    WORK_PER_LETTER = 24,
    WORK_PER_SPELLING = 2000
};

static const hint_set role_hints = KIND_HINTS | SPAWN_HINTS | GROUND_HINTS | HINT(PRIZE) |
                                   HINT(END) | HINT(ICE) | HINT(CRUMBLE) | HINT(OPEN) |
                                   HINT(OTHER_ACTOR);

static words read_words(importer *imp, const char *name)
{
    const words result = words_of(imp->exhausted ? "" : name);
    importer_spend(imp, BUDGET_WORK, (int64_t)strlen(result.text) * WORK_PER_LETTER + 1);
    return result;
}

static void note_hint_sources(metadata *meta, hint_set hints, const char *name)
{
    for (int i = 0; hints >> i != 0; i++) {
        if ((hints >> i & 1U) != 0 && meta->hint_sources[i] == NULL) {
            meta->hint_sources[i] = name;
        }
    }
}

static hint_set read_name(importer *imp, metadata *meta, const char *name, bool is_class)
{
    const words split = read_words(imp, name);
    if (words_role(&split) != ROLE_NONE) {
        meta->explicit_role = words_role(&split);
        meta->explicit_name = name;
        return 0;
    }
    coyote_names_check_role(imp, is_class ? "class" : "name", name);
    const word_hints found = words_hints(&split);
    meta->denied |= found.denied;
    note_hint_sources(meta, found.hints, name);
    return found.hints;
}

void metadata_init(importer *imp, metadata *meta, const char *name, const char *class_name)
{
    *meta = (metadata){.name = name, .class_name = class_name, .explicit_role = ROLE_NONE};
    meta->by_name = read_name(imp, meta, name, false);
    metadata_add_class(imp, meta, class_name);
}

void metadata_add_class(importer *imp, metadata *meta, const char *class_name)
{
    meta->by_class |= read_name(imp, meta, class_name, true);
}

bool property_number(const property *prop, double *number)
{
    if (cJSON_IsNumber(prop->value)) {
        *number = prop->value->valuedouble;
        return true;
    }
    return number_parse(prop->text, number);
}

static bool is_false(const property *prop)
{
    static const char *const falsehoods[] = {"false ", "no ", "none ", "off ", "0 ", NULL};
    return cJSON_IsFalse(prop->value) || names_find(falsehoods, words_of(prop->text).text) >= 0 ||
           (cJSON_IsNumber(prop->value) && prop->value->valuedouble == 0);
}

bool property_is_true(const property *prop)
{
    static const char *const truths[] = {"true ", "yes ", "on ", "1 ", NULL};
    return cJSON_IsTrue(prop->value) || names_find(truths, words_of(prop->text).text) >= 0 ||
           (cJSON_IsNumber(prop->value) && prop->value->valuedouble == 1);
}

/* A collision property may name sides, as "collides_top" does. The top alone means one-way. */
static void read_sides(metadata *meta, hint_set sides, const char *name)
{
    const hint_set hints = HINT(SOLID) | ((sides & HINT(OTHER_SIDE)) == 0 ? HINT(ONE_WAY) : 0);
    meta->by_property |= hints;
    meta->denied |= HINT(ONE_WAY) & ~hints;
    note_hint_sources(meta, hints, name);
}

static hint_set sides_named(importer *imp, hint_set by_name, const property *prop)
{
    if ((by_name & HINT(SOLID)) == 0) {
        return 0;
    }
    const words value = read_words(imp, prop->text);
    const word_hints said = words_hints(&value);
    const hint_set by_value = said.all_words_known ? said.hints : 0;
    const hint_set top = by_value == HINT(PLATFORM) ? HINT(TOP) : 0;
    return (by_name | by_value | top) & (HINT(TOP) | HINT(OTHER_SIDE));
}

static void read_property(importer *imp, metadata *meta, const property *added)
{
    static const char *const class_keys[] = {
        "type ",     "class ",     "kind ",      "role ",           "tag ",
        "tags ",     "coyote ",    "body ",      "material ",       "body type ",
        "bodytype ", "tile type ", "collision ", "collision type ", NULL};
    const words name = read_words(imp, added->name);
    const word_hints found = words_hints(&name);
    const bool is_text = added->text[0] != '\0';
    meta->by_amount |= cJSON_IsNumber(added->value) ? found.hints : 0;
    const hint_set sides = sides_named(imp, found.hints, added);
    if (is_false(added)) {
        meta->denied |= sides != HINT(OTHER_SIDE) ? found.hints : 0;
    } else if (sides != 0 && (property_is_true(added) || (found.hints & sides) == 0)) {
        read_sides(meta, sides, added->name);
    } else if (property_is_true(added)) {
        meta->by_property |= found.hints;
        meta->denied |= found.denied;
        note_hint_sources(meta, found.hints, added->name);
        if (words_role(&name) != ROLE_NONE) {
            meta->explicit_role = words_role(&name);
            meta->explicit_name = added->name;
        }
    } else if (is_text || cJSON_IsNumber(added->value)) {
        /* "damage: 10" and "slope: left" say what a thing is, but "coins: 5" only what it has. */
        const bool is_alone = strchr(name.text, ' ') == strrchr(name.text, ' ');
        const hint_set identifying = HINT(SOLID) | HINT(HAZARD) | HINT(SPIKE) | HINT(SLOPE);
        const hint_set hints = is_alone ? found.hints & identifying : 0;
        meta->by_property |= hints;
        note_hint_sources(meta, hints, added->name);
        if (is_text && names_find(class_keys, name.text) >= 0) {
            metadata_add_class(imp, meta, added->text);
        }
    } else if (cJSON_IsString(added->value) && found.hints == HINT(SOLID)) {
        /* Some engines ask only whether a property is there. It may also be unset, so it counts
         * as a name for ground, which gives way to anything that is plainly solid. */
        meta->by_property |= HINT(GROUND);
        note_hint_sources(meta, HINT(GROUND), added->name);
    }
}

void metadata_add_property(importer *imp, metadata *meta, const char *name, const cJSON *value)
{
    property *added = importer_allocate(imp, 1, sizeof *added);
    if (added != NULL) {
        const char *text = cJSON_GetStringValue(value);
        *added = (property){name, text != NULL ? text : "", value, meta->properties};
        meta->properties = added;
        coyote_names_check_property(imp, name, meta->is_map);
        read_property(imp, meta, added);
    }
}

void metadata_inherit(metadata *child, const metadata *parent)
{
    const hint_set own = metadata_hints(child);
    const bool has_class = child->class_name[0] != '\0';
    child->by_name |= parent->by_name;
    child->by_class |= has_class ? 0 : parent->by_class;
    child->by_property |= parent->by_property;
    child->by_amount |= parent->by_amount;
    child->denied |= parent->denied & ~own;
    for (int i = 0; i < HINT_COUNT; i++) {
        child->hint_sources[i] =
            child->hint_sources[i] != NULL ? child->hint_sources[i] : parent->hint_sources[i];
    }
    if (!child->by_sidecar &&
        (parent->by_sidecar || (child->explicit_role == ROLE_NONE && !has_class))) {
        child->explicit_role = parent->explicit_role;
        child->explicit_name = parent->explicit_name;
        child->by_sidecar = parent->by_sidecar;
        child->entry = parent->entry;
    }
    child->name = child->name[0] != '\0' ? child->name : parent->name;
    child->class_name = has_class ? child->class_name : parent->class_name;
    child->parent = child->parent != NULL ? child->parent : parent;
}

/* A group named "Hazards" gives its layers a role, but "Lava Cave" and "Main" are only places. */
void metadata_limit_to_group_hints(metadata *group)
{
    const words name = words_of(group->name);
    group->by_name &= ~(HINT(MAIN) | (words_hints(&name).all_words_known ? 0 : role_hints));
}

void metadata_inherit_group(metadata *layer, const metadata *group)
{
    const hint_set own = layer->by_name;
    const bool has_role = (metadata_hints(layer) & (role_hints | HINT(SOLID))) != 0;
    metadata_inherit(layer, group);
    layer->by_name &= has_role ? own | ~role_hints : ~(hint_set)0;
}

const property *metadata_find_property(const metadata *meta, const char *name)
{
    const words wanted = words_of(name);
    int32_t searched = 0;
    for (; meta != NULL; meta = meta->parent) {
        for (const property *p = meta->properties; p != NULL && searched++ < MOST_SEARCHED;
             p = p->next) {
            if ((p->name[0] | ' ') == name[0] && strcmp(words_of(p->name).text, wanted.text) == 0) {
                return p;
            }
        }
    }
    return NULL;
}

void metadata_check_spelling(importer *imp, const metadata *meta, const char *const *known)
{
    for (const metadata *holder = meta; holder != NULL; holder = holder->parent) {
        for (const property *p = holder->properties;
             p != NULL && importer_spend(imp, BUDGET_WORK, WORK_PER_SPELLING); p = p->next) {
            const char *meant = names_nearest(known, p->name);
            if (meant != NULL && metadata_find_property(meta, meant) == NULL) {
                json_warning(imp->document, NULL,
                             "the property \"%.80s\" has no effect; did you mean \"%s\"?", p->name,
                             meant);
            }
        }
    }
}
