/* Where each element of Tiled's XML goes in the tree of its JSON. */
#ifndef CONTENT_IMPORT_XML_XML_ELEMENTS_H
#define CONTENT_IMPORT_XML_XML_ELEMENTS_H

typedef enum element_mapping {
    AS_MEMBER,   /* an object under the key */
    AS_ITEM,     /* an object in the array under the key */
    AS_LAYER,    /* an object in the array "layers", whose "type" is the key */
    AS_PROPERTY, /* an item whose "value" is of the kind that its "type" names */
    AS_MERGED,   /* its attributes and children are its parent's */
    AS_FLAG,     /* true under the key */
    AS_POINTS,   /* its "points" are an array under the key */
    AS_IMAGE,    /* its attributes are its parent's, under other names */
    AS_PIXELS,   /* an image's own bytes, which draw a warning */
    AS_TILE_ID   /* one more number of its parent's text, which is then CSV */
} element_mapping;

typedef struct element_rule {
    const char *parent; /* NULL for any */
    const char *name;
    element_mapping mapping;
    const char *key;
    const char *text_key; /* under which its text goes, or NULL */
} element_rule;

/* NULL for an element that is skipped with all that it holds. A root's parent is "". */
const element_rule *xml_element_rule(const char *parent, const char *name);

typedef enum value_kind {
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_FLAG
} value_kind;

/* XML has only text. These give the kind that JSON has, by an attribute's key or a property's type.
 */
value_kind xml_attribute_kind(const char *key);
value_kind xml_property_kind(const char *type);

/* The key in JSON of an attribute of <image>. */
const char *xml_image_key(const char *attribute);

#endif
