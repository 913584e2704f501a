/* Makes the tree of Tiled's JSON from the elements of its XML, as a parser meets them. */
#ifndef CONTENT_IMPORT_XML_XML_TREE_H
#define CONTENT_IMPORT_XML_XML_TREE_H

#include "base/json.h"

typedef struct open_element {
    const struct element_rule *rule; /* NULL if it is skipped */
    cJSON *object;                   /* which takes its children */
    uint32_t offset;                 /* of its tag in the source */
} open_element;

/* Starts with only its document. Once that has failed, call nothing but xml_tree_free. */
typedef struct xml_tree {
    json_document *document;
    open_element open[JSON_MAX_DEPTH];
    int32_t depth;
    int32_t value_count;
    uint32_t offset;  /* the place of new values and of errors */
    text_buffer text; /* of the innermost element that keeps its text */
} xml_tree;

/* The attributes are names and values in turn, ending in NULL. */
void xml_tree_start(xml_tree *tree, const char *name, const char *const *attributes,
                    uint32_t offset);
void xml_tree_add_text(xml_tree *tree, const char *text, size_t length);
void xml_tree_end(xml_tree *tree);

/* The tree itself is the document's. */
void xml_tree_free(xml_tree *tree);

#endif
