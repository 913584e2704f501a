#include "content/import/metadata.h"

#include <SDL.h>
#include <string.h>

enum {
    WORK_A_LETTER = 24,
    WORK_A_SPELLING = 2000,
    /* Of properties: no editor's panel is used with more, and each object may ask. */
    MOST_SEARCHED = 256
};

static const hint_set role_hints = KIND_HINTS | SPAWN_HINTS | GROUND_HINTS | HINT(PRIZE) |
                                   HINT(END) | HINT(ICE) | HINT(CRUMBLE) | HINT(OPEN) |
                                   HINT(OTHER_ACTOR);

static bool is_among(const words *name, const char *const *list)
{
    return names_find(list, name->text) >= 0;
}

static words read_words(importer *in, const char *name)
{
    const words result = words_of(in->exhausted ? "" : name);
    importer_spend(in, BUDGET_WORK, (int64_t)strlen(result.text) * WORK_A_LETTER + 1);
    return result;
}

static void note_evidence(label *made, hint_set hints, const char *name)
{
    for (int i = 0; hints >> i != 0; i++) {
        if ((hints >> i & 1U) != 0 && made->evidence[i] == NULL) {
            made->evidence[i] = name;
        }
    }
}

static hint_set read_name(importer *in, label *made, const char *name, bool is_class)
{
    const words split = read_words(in, name);
    role asked = ROLE_NONE;
    if (words_ask_role(&split, &asked) && asked != ROLE_NONE) {
        made->exact = asked;
        made->exact_name = name;
        return 0;
    }
    if (SDL_strncasecmp(name, "coyote_", strlen("coyote_")) == 0) {
        const char *rest = name + strlen("coyote_");
        json_warning(in->document, NULL, "in the %s \"%.80s\", \"%.80s\" is no role%s",
                     is_class ? "class" : "name", name, rest,
                     json_hint(in->document, SEVERITY_WARNING, role_names, rest).text);
    }
    const suggestion found = words_suggest(&split);
    made->denied |= found.denied;
    note_evidence(made, found.hints, name);
    return found.hints;
}

void label_start(importer *in, label *made, const char *name, const char *class_name)
{
    *made = (label){.name = name, .class_name = class_name, .exact = ROLE_NONE};
    made->named = read_name(in, made, name, false);
    label_add_class(in, made, class_name);
}

void label_add_class(importer *in, label *made, const char *class_name)
{
    made->classed |= read_name(in, made, class_name, true);
}

bool property_number(const property *of, double *number)
{
    if (cJSON_IsNumber(of->value)) {
        *number = of->value->valuedouble;
        return true;
    }
    return number_parse(of->text, number);
}

static bool is_false(const property *of)
{
    static const char *const falsehoods[] = {"false ", "no ", "none ", "off ", "0 ", NULL};
    const words text = words_of(of->text);
    return cJSON_IsFalse(of->value) || is_among(&text, falsehoods) ||
           (cJSON_IsNumber(of->value) && of->value->valuedouble == 0);
}

bool property_is_true(const property *of)
{
    static const char *const truths[] = {"true ", "yes ", "on ", "1 ", NULL};
    const words text = words_of(of->text);
    return cJSON_IsTrue(of->value) || is_among(&text, truths) ||
           (cJSON_IsNumber(of->value) && of->value->valuedouble == 1);
}

/* For a property of collision that names sides: on top and nowhere else, it is one-way. */
static void read_sides(label *made, hint_set sides, const char *name)
{
    const hint_set hints = HINT(SOLID) | ((sides & HINT(OTHER_SIDE)) == 0 ? HINT(ONE_WAY) : 0);
    made->asserted |= hints;
    made->denied |= HINT(ONE_WAY) & ~hints;
    note_evidence(made, hints, name);
}

static hint_set sides_named(importer *in, hint_set by_name, const property *of)
{
    if ((by_name & HINT(SOLID)) == 0) {
        return 0;
    }
    const words value = read_words(in, of->text);
    const suggestion said = words_suggest(&value);
    const hint_set by_value = said.is_plain ? said.hints : 0;
    const hint_set top = by_value == HINT(PLATFORM) ? HINT(TOP) : 0;
    return (by_name | by_value | top) & (HINT(TOP) | HINT(OTHER_SIDE));
}

static void read_property(importer *in, label *made, const property *added)
{
    static const char *const class_keys[] = {
        "type ",     "class ",     "kind ",      "role ",           "tag ",
        "tags ",     "coyote ",    "body ",      "material ",       "body type ",
        "bodytype ", "tile type ", "collision ", "collision type ", NULL};
    const words name = read_words(in, added->name);
    const suggestion found = words_suggest(&name);
    const bool is_text = added->text[0] != '\0';
    made->measured |= cJSON_IsNumber(added->value) ? found.hints : 0;
    const hint_set sides = sides_named(in, found.hints, added);
    if (is_false(added)) {
        made->denied |= sides != HINT(OTHER_SIDE) ? found.hints : 0;
    } else if (sides != 0 && (property_is_true(added) || (found.hints & sides) == 0)) {
        read_sides(made, sides, added->name);
    } else if (property_is_true(added)) {
        made->asserted |= found.hints;
        made->denied |= found.denied;
        note_evidence(made, found.hints, added->name);
        role asked = ROLE_NONE;
        if (words_ask_role(&name, &asked) && asked != ROLE_NONE) {
            made->exact = asked;
            made->exact_name = added->name;
        }
    } else if (is_text || cJSON_IsNumber(added->value)) {
        /* "damage: 10" and "slope: left" say what a thing is, but "coins: 5" only what it has. */
        const bool is_alone = strchr(name.text, ' ') == strrchr(name.text, ' ');
        const hint_set telling = HINT(SOLID) | HINT(HAZARD) | HINT(SPIKE) | HINT(SLOPE);
        const hint_set hints = is_alone ? found.hints & telling : 0;
        made->asserted |= hints;
        note_evidence(made, hints, added->name);
        if (is_text && is_among(&name, class_keys)) {
            label_add_class(in, made, added->text);
        }
    }
}

void label_add_property(importer *in, label *made, const char *name, const cJSON *value)
{
    property *added = importer_allocate(in, &in->scratch, 1, sizeof *added);
    if (added != NULL) {
        const char *text = cJSON_GetStringValue(value);
        *added = (property){name, text != NULL ? text : "", value, made->properties};
        made->properties = added;
        read_property(in, made, added);
    }
}

void label_inherit(label *child, const label *parent)
{
    const hint_set own = label_hints(child);
    const bool has_class = child->class_name[0] != '\0';
    child->named |= parent->named;
    child->classed |= has_class ? 0 : parent->classed;
    child->asserted |= parent->asserted;
    child->measured |= parent->measured;
    child->denied |= parent->denied & ~own;
    for (int i = 0; i < HINT_COUNT; i++) {
        child->evidence[i] = child->evidence[i] != NULL ? child->evidence[i] : parent->evidence[i];
    }
    if (!child->by_sidecar && (parent->by_sidecar || (child->exact == ROLE_NONE && !has_class))) {
        child->exact = parent->exact;
        child->exact_name = parent->exact_name;
        child->by_sidecar = parent->by_sidecar;
    }
    child->name = child->name[0] != '\0' ? child->name : parent->name;
    child->class_name = has_class ? child->class_name : parent->class_name;
    child->parent = child->parent != NULL ? child->parent : parent;
}

/* "Hazards" says what a group holds, but "Lava Cave" and "Main" say only where that is. */
void label_make_group(label *group)
{
    const words name = words_of(group->name);
    group->named &= ~(HINT(MAIN) | (words_suggest(&name).is_plain ? 0 : role_hints));
}

void label_join_group(label *layer, const label *group)
{
    const hint_set own = layer->named;
    const bool has_role = (label_hints(layer) & (role_hints | HINT(SOLID))) != 0;
    label_inherit(layer, group);
    layer->named &= has_role ? own | ~role_hints : ~(hint_set)0;
}

const property *label_find(const label *of, const char *name)
{
    const words wanted = words_of(name);
    int32_t searched = 0;
    for (; of != NULL; of = of->parent) {
        for (const property *p = of->properties; p != NULL && searched++ < MOST_SEARCHED;
             p = p->next) {
            if ((p->name[0] | ' ') == name[0] && strcmp(words_of(p->name).text, wanted.text) == 0) {
                return p;
            }
        }
    }
    return NULL;
}

void label_check_spelling(importer *in, const label *of, const char *const *known)
{
    for (const label *holder = of; holder != NULL; holder = holder->parent) {
        for (const property *p = holder->properties;
             p != NULL && importer_spend(in, BUDGET_WORK, WORK_A_SPELLING); p = p->next) {
            const char *meant = names_nearest(known, p->name);
            if (meant != NULL && label_find(of, meant) == NULL) {
                json_warning(in->document, NULL,
                             "the property \"%.80s\" has no effect; did you mean \"%s\"?", p->name,
                             meant);
            }
        }
    }
}
