/* All that a map says about one layer, tile or object, and what that suggests. */
#ifndef CONTENT_IMPORT_METADATA_H
#define CONTENT_IMPORT_METADATA_H

#include "content/import/importer.h"
#include "content/import/words.h"

typedef struct property {
    const char *name;
    const char *text; /* empty unless the value is text */
    const cJSON *value;
    struct property *next;
} property;

/* Start it with label_start. */
typedef struct label {
    const char *name, *class_name; /* never NULL */
    property *properties;
    const struct label *parent;       /* whose properties it inherits */
    hint_set named, classed;          /* by its name, and by its class or a property like "type" */
    hint_set asserted, denied;        /* by a property that is true, or false */
    hint_set measured;                /* those asserted by an amount, as in "damage: 10" */
    const char *evidence[HINT_COUNT]; /* the name that gave each hint */
    role exact;                       /* asked for by name, or ROLE_NONE */
    const char *exact_name;           /* the name that asked */
    bool by_sidecar;
} label;

void label_start(importer *in, label *made, const char *name, const char *class_name);

/* A class beside the first, such as a tag. */
void label_add_class(importer *in, label *made, const char *class_name);

void label_add_property(importer *in, label *made, const char *name, const cJSON *value);

/* Leaves a group only the hints that its layers should take from its name. */
void label_make_group(label *group);

/* Inherits, but a layer that is named for a role takes no other from its group's name. */
void label_join_group(label *layer, const label *group);

/* Takes from a template or a tile whatever the label does not say for itself. */
void label_inherit(label *child, const label *parent);

static inline hint_set label_hints(const label *of)
{
    return (of->named | of->classed | of->asserted) & ~of->denied;
}

/* The nearest property of this name, in any case or punctuation; NULL if there is none. */
const property *label_find(const label *of, const char *name);

/*
 * Warns of each property that is close to a known one which is absent. Others may be a game's own.
 */
void label_check_spelling(importer *in, const label *of, const char *const *known);

/* These take text such as "true" or "2.5" too, which is all that old maps can hold. */
bool property_is_true(const property *of);
bool property_number(const property *of, double *number);

#endif
