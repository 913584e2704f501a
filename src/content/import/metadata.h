/* The name, class and properties of one layer, tile or object, and the hints that they give. */
#ifndef CONTENT_IMPORT_METADATA_H
#define CONTENT_IMPORT_METADATA_H

#include "content/import/importer.h"
#include "content/import/words.h"

enum {
    /* Properties looked at in one search. Real maps have fewer, and every object may search. */
    MOST_SEARCHED = 256
};

typedef struct property {
    const char *name;
    const char *text; /* empty unless the value is text */
    const cJSON *value;
    struct property *next;
} property;

/* The keys by which a sidecar could name something, as the reader last offered them. */
typedef struct sidecar_keys {
    const char *text;   /* may be NULL */
    const char *prefix; /* of "prefix:number"; may be NULL */
    int64_t number;
} sidecar_keys;

/* Start it with metadata_init. */
typedef struct metadata {
    const char *name, *class_name; /* never NULL */
    property *properties;
    const struct metadata *parent;        /* whose properties it inherits */
    hint_set by_name, by_class;           /* a property such as "type" counts as a class */
    hint_set by_property, denied;         /* by a property that is true, or one that is false */
    hint_set by_amount;                   /* by a property that is a number, as in "damage: 10" */
    const char *hint_sources[HINT_COUNT]; /* the name that gave each hint */
    role explicit_role;                   /* from a coyote_ name or the sidecar, or ROLE_NONE */
    const char *explicit_name;            /* that name, or the sidecar's key */
    bool by_sidecar;                      /* explicit_role is the sidecar's */
    bool is_map; /* it is the whole map's, whose coyote_ properties are settings */
    const struct sidecar_entry *entry; /* that gave it, or NULL */
    sidecar_keys keys;
} metadata;

void metadata_init(importer *imp, metadata *meta, const char *name, const char *class_name);

/* A class beside the first, such as a tag. */
void metadata_add_class(importer *imp, metadata *meta, const char *class_name);

void metadata_add_property(importer *imp, metadata *meta, const char *name, const cJSON *value);

/* Leaves a group only the hints that its layers should take from its name. */
void metadata_limit_to_group_hints(metadata *group);

/* Inherits, but a layer that is named for a role takes no other from its group's name. */
void metadata_inherit_group(metadata *layer, const metadata *group);

/* Takes from a template or a tile whatever the child does not say for itself. */
void metadata_inherit(metadata *child, const metadata *parent);

static inline hint_set metadata_hints(const metadata *meta)
{
    return (meta->by_name | meta->by_class | meta->by_property) & ~meta->denied;
}

/* The nearest property of this name, in any case or punctuation; NULL if there is none. */
const property *metadata_find_property(const metadata *meta, const char *name);

/* Warns of each property that looks like a misspelling of an absent known one. */
void metadata_check_spelling(importer *imp, const metadata *meta, const char *const *known);

/* These take text such as "true" or "2.5" too, which is all that old maps can hold. */
bool property_is_true(const property *prop);
bool property_number(const property *prop, double *number);

#endif
