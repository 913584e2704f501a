#include "content/import/xml/xml_tree.h"

#include <string.h>

#include "base/json_fields.h"
#include "base/names.h"
#include "base/number.h"
#include "content/import/xml/xml_elements.h"

enum {
    MOST_MEMBERS = 32,    /* of one object; Tiled writes fewer than 24 */
    MOST_VALUES = 2000000 /* fewer than in JSON, as each takes longer to read */
};

static const char white_space[] = " \t\r\n";

static void refuse(const xml_tree *tree, const char *cause)
{
    if (!tree->document->failed) {
        json_report(tree->document, SEVERITY_ERROR, json_at_offset(tree->offset), "%s", cause);
    }
}

/* A node of a cJSON type, placed at the current element; NULL after an error. Items have no key. */
static cJSON *add(xml_tree *tree, cJSON *parent, const char *key, int type)
{
    json_document *document = tree->document;
    if (key != NULL && cJSON_GetArraySize(parent) >= MOST_MEMBERS) {
        refuse(tree, "an element has more than the limit of 32 attributes and parts");
    } else if (tree->value_count++ >= MOST_VALUES) {
        refuse(tree, "the file has more than the limit of 2 million elements and attributes");
    }
    char *copy =
        key != NULL && !document->failed ? json_add_text(document, key, strlen(key)) : NULL;
    const json_offsets offsets = {.key = tree->offset, .value = tree->offset};
    cJSON *node = document->failed ? NULL : json_add_node(document, parent, type, offsets);
    if (node != NULL) {
        node->string = copy;
    }
    return node;
}

/* What is not of its kind stays text, so that it is an error only if the reader needs it. */
static void add_value(xml_tree *tree, cJSON *object, const char *key, const char *text,
                      value_kind kind)
{
    static const char *const flags[] = {"0", "1", "false", "true", NULL};
    cJSON *node = add(tree, object, key, cJSON_String);
    if (node == NULL) {
        return;
    }
    const int32_t flag = kind == VALUE_FLAG ? names_find(flags, text) : -1;
    if (flag >= 0) {
        node->type = flag % 2 != 0 ? cJSON_True : cJSON_False;
    } else if (kind == VALUE_NUMBER && number_parse(text, &node->valuedouble)) {
        node->type = cJSON_Number;
    } else {
        node->valuestring = json_add_text(tree->document, text, strlen(text));
    }
}

static const char *find_attribute(const char *const *attributes, const char *name,
                                  const char *fallback)
{
    while (attributes[0] != NULL && strcmp(attributes[0], name) != 0) {
        attributes += 2;
    }
    return attributes[0] != NULL ? attributes[1] : fallback;
}

static void add_attributes(xml_tree *tree, cJSON *object, element_mapping mapping,
                           const char *const *attributes)
{
    for (const char *const *pair = attributes; *pair != NULL && !tree->document->failed;
         pair += 2) {
        const char *key = mapping == AS_IMAGE ? xml_image_key(pair[0]) : pair[0];
        const value_kind kind = mapping == AS_PROPERTY && strcmp(key, "value") == 0
                                    ? xml_property_kind(find_attribute(attributes, "type", ""))
                                    : xml_attribute_kind(key);
        add_value(tree, object, key, pair[1], kind);
    }
}

/* Takes a number and the separator after it, as from "0,0 16,-8". */
static void add_coordinate(xml_tree *tree, cJSON *point, const char *key, const char **text)
{
    char digits[64] = "";
    const size_t length = strcspn(*text, ", ");
    memcpy(digits, *text, length < sizeof digits ? length : 0);
    *text += length;
    *text += strspn(*text, ", ");
    add_value(tree, point, key, digits, VALUE_NUMBER);
}

static void add_points(xml_tree *tree, cJSON *list, const char *text)
{
    text += strspn(text, white_space);
    while (*text != '\0' && !tree->document->failed) {
        cJSON *point = add(tree, list, NULL, cJSON_Object);
        add_coordinate(tree, point, "x", &text);
        add_coordinate(tree, point, "y", &text);
    }
}

static cJSON *find_or_add_list(xml_tree *tree, cJSON *parent, const char *key)
{
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    return cJSON_IsArray(list) ? list : add(tree, parent, key, cJSON_Array);
}

static cJSON *add_item(xml_tree *tree, cJSON *parent, const char *key)
{
    return add(tree, find_or_add_list(tree, parent, key), NULL, cJSON_Object);
}

/* A node for each would take thirty times the memory of its digits. */
static void add_tile_id(xml_tree *tree, const char *gid)
{
    const size_t length = strspn(gid, "-0123456789");
    if (length == 0 || gid[length] != '\0') {
        refuse(tree, "a tile id must be a whole number of 32 bits");
    }
    text_append_bytes(&tree->text, gid, length);
    text_append_bytes(&tree->text, ",", 1);
}

/* Returns the object that takes the element's attributes and children, or NULL to skip them. */
static cJSON *add_element(xml_tree *tree, cJSON *parent, const element_rule *rule,
                          const char *const *attributes)
{
    switch (rule->mapping) {
    case AS_MEMBER:
        return add(tree, parent, rule->key, cJSON_Object);
    case AS_ITEM:
    case AS_PROPERTY:
        return add_item(tree, parent, rule->key);
    case AS_LAYER: {
        cJSON *layer = add_item(tree, parent, "layers");
        add_value(tree, layer, "type", rule->key, VALUE_TEXT);
        return layer;
    }
    case AS_MERGED:
    case AS_IMAGE:
        return parent;
    case AS_FLAG:
        add(tree, parent, rule->key, cJSON_True);
        break;
    case AS_POINTS:
        add_points(tree, add(tree, parent, rule->key, cJSON_Array),
                   find_attribute(attributes, "points", ""));
        break;
    case AS_PIXELS:
        json_report(tree->document, SEVERITY_WARNING, json_at_offset(tree->offset),
                    "an image that is stored inside the file is not read; Coyote's tiles stand in");
        break;
    case AS_TILE_ID:
        add_tile_id(tree, find_attribute(attributes, "gid", "0"));
        break;
    }
    return NULL;
}

void xml_tree_start(xml_tree *tree, const char *name, const char *const *attributes,
                    uint32_t offset)
{
    tree->offset = offset;
    if (tree->depth == JSON_MAX_DEPTH) {
        refuse(tree, "elements are nested deeper than the limit of 64");
        return;
    }
    const element_rule *rule = NULL;
    cJSON *parent = NULL;
    if (tree->depth == 0) {
        parent = tree->document->root = add(tree, NULL, NULL, cJSON_Object);
        add_value(tree, parent, "type", name, VALUE_TEXT);
        rule = xml_element_rule("", name);
    } else if (tree->open[tree->depth - 1].rule != NULL) {
        parent = tree->open[tree->depth - 1].object;
        rule = xml_element_rule(tree->open[tree->depth - 1].rule->name, name);
    }
    cJSON *object = rule != NULL ? add_element(tree, parent, rule, attributes) : NULL;
    if (object != NULL) {
        add_attributes(tree, object, rule->mapping, attributes);
        tree->text.length = 0;
    }
    tree->open[tree->depth++] = (open_element){object != NULL ? rule : NULL, object, offset};
}

void xml_tree_add_text(xml_tree *tree, const char *text, size_t length)
{
    const element_rule *rule = tree->open[tree->depth - 1].rule;
    if (rule != NULL && rule->text_key != NULL) {
        text_append_bytes(&tree->text, text, length);
    }
}

/* White space is only indentation around other elements, or in a layer's data. */
static bool has_text(const xml_tree *tree, const open_element *element)
{
    const text_buffer *text = &tree->text;
    const bool may_be_blank = strcmp(element->rule->text_key, "data") != 0 &&
                              json_member(element->object, "properties") == NULL;
    return text->length > 0 && (may_be_blank || strspn(text->data, white_space) < text->length);
}

/* Adds what JSON always has, and XML leaves out if it is empty or usual. */
static void add_defaults(xml_tree *tree, const open_element *element)
{
    cJSON *object = element->object;
    if (strcmp(element->rule->name, "map") == 0) {
        find_or_add_list(tree, object, "tilesets");
        find_or_add_list(tree, object, "layers");
    } else if (strcmp(element->rule->name, "layer") == 0) {
        if (json_member(object, "encoding") == NULL) {
            add_value(tree, object, "encoding", "csv", VALUE_TEXT);
        }
        if (json_member(object, "data") == NULL) {
            find_or_add_list(tree, object, "chunks");
        }
    }
}

void xml_tree_end(xml_tree *tree)
{
    const open_element *element = &tree->open[--tree->depth];
    if (element->rule == NULL) {
        return;
    }
    tree->offset = element->offset;
    if (tree->text.failed) {
        refuse(tree, "out of memory");
    } else if (element->rule->text_key != NULL && has_text(tree, element)) {
        add_value(tree, element->object, element->rule->text_key, tree->text.data, VALUE_TEXT);
    }
    tree->text.length = 0;
    add_defaults(tree, element);
}

void xml_tree_free(xml_tree *tree)
{
    text_buffer_free(&tree->text);
}
