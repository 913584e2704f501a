#include "content/import/xml.h"

#include <string.h>

bool xml_is_xml(const text_buffer *bytes)
{
    /* White space and the bytes of byte order marks. The terminator is UTF-16's padding. */
    static const char skipped[] = " \t\r\n\xEF\xBB\xBF\xFE\xFF";
    size_t i = 0;
    while (i < bytes->length && memchr(skipped, bytes->data[i], sizeof skipped) != NULL) {
        i++;
    }
    return i < bytes->length && bytes->data[i] == '<';
}

#ifdef COYOTE_HAS_EXPAT

#include <expat.h>

#include "base/encoding.h"
#include "base/names.h"
#include "base/number.h"

typedef enum element_mapping {
    AS_MEMBER, /* an object under the key */
    AS_ITEM,   /* an object in the array under the key */
    AS_MERGED, /* its attributes and children are its parent's */
    AS_FLAG,   /* true under the key */
    AS_POINTS, /* its "points" are an array under the key */
    AS_IMAGE   /* its attributes are its parent's, under other names */
} element_mapping;

/* Any other element is skipped with all that it holds. */
static const struct {
    const char *name, *key;
    element_mapping mapping;
} elements[] = {
    {"tileset", "tileset", AS_MEMBER},
    {"tileoffset", "tileoffset", AS_MEMBER},
    {"tile", "tiles", AS_ITEM},
    {"image", "image", AS_IMAGE},
    {"properties", "", AS_MERGED},
    {"property", "properties", AS_ITEM},
    {"animation", "", AS_MERGED},
    {"frame", "animation", AS_ITEM},
    {"objectgroup", "objectgroup", AS_MEMBER},
    {"object", "objects", AS_ITEM},
    {"text", "text", AS_MEMBER},
    {"ellipse", "ellipse", AS_FLAG},
    {"point", "point", AS_FLAG},
    {"polygon", "polygon", AS_POINTS},
    {"polyline", "polyline", AS_POINTS},
};

enum {
    MOST_ATTRIBUTES = 32 /* of one object; Tiled writes fewer than 20 */
};

typedef struct xml_reader {
    json_document *document;
    XML_Parser parser;
    cJSON *open[JSON_MAX_DEPTH]; /* the object of each open element; NULL if it is skipped */
    int32_t depth;
    const char *text_key; /* under which the innermost element's text goes, or NULL */
    text_buffer text;
    uint32_t offset; /* of the element being read */
} xml_reader;

static void refuse(xml_reader *reader, const char *cause)
{
    if (!reader->document->failed) {
        json_report(reader->document, SEVERITY_ERROR, json_at_offset(reader->offset), "%s", cause);
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

/* A node of a cJSON type, placed at the current element; NULL after an error. Items have no key. */
static cJSON *add(xml_reader *reader, cJSON *parent, const char *key, int type)
{
    json_document *document = reader->document;
    if (key != NULL && cJSON_GetArraySize(parent) >= MOST_ATTRIBUTES) {
        refuse(reader, "an element has more than the limit of 32 attributes and parts");
    }
    char *copy =
        key != NULL && !document->failed ? json_add_text(document, key, strlen(key)) : NULL;
    const json_offsets offsets = {reader->offset, reader->offset};
    cJSON *node = document->failed ? NULL : json_add_node(document, parent, type, offsets);
    if (node != NULL) {
        node->string = copy;
    }
    return node;
}

/* Gives the value the type that it has in Tiled's JSON. */
static void add_value(xml_reader *reader, cJSON *object, const char *key, const char *text)
{
    static const char *const numeric[] = {
        "id",        "gid",        "firstgid", "x",          "y",           "width",     "height",
        "tilewidth", "tileheight", "margin",   "spacing",    "columns",     "tilecount", "rotation",
        "tileid",    "duration",   "opacity",  "imagewidth", "imageheight", NULL};
    cJSON *node = add(reader, object, key, cJSON_String);
    if (node == NULL) {
        return;
    }
    if (strcmp(key, "visible") == 0) {
        node->type = strcmp(text, "0") != 0 ? cJSON_True : cJSON_False;
    } else if (names_find(numeric, key) >= 0 && number_parse(text, &node->valuedouble)) {
        node->type = cJSON_Number;
    } else {
        node->valuestring = json_add_text(reader->document, text, strlen(text));
    }
}

static void add_attributes(xml_reader *reader, cJSON *object, const char **attributes, bool image)
{
    static const char *const image_names[] = {"source", "width", "height", "trans", NULL};
    static const char *const image_keys[] = {"image", "imagewidth", "imageheight",
                                             "transparentcolor"};
    for (; object != NULL && attributes[0] != NULL && !reader->document->failed; attributes += 2) {
        const int32_t renamed = image ? names_find(image_names, attributes[0]) : -1;
        const char *key = renamed >= 0 ? image_keys[renamed] : attributes[0];
        add_value(reader, object, key, attributes[1]);
    }
}

/* Takes a number and the separator after it, as from "0,0 16,-8". */
static void add_coordinate(xml_reader *reader, cJSON *point, const char *key, const char **text)
{
    char digits[64] = "";
    const size_t length = strcspn(*text, ", ");
    memcpy(digits, *text, length < sizeof digits ? length : 0);
    *text += length;
    *text += strspn(*text, ", ");
    add_value(reader, point, key, digits);
}

static void add_points(xml_reader *reader, cJSON *list, const char **attributes)
{
    while (attributes[0] != NULL && strcmp(attributes[0], "points") != 0) {
        attributes += 2;
    }
    const char *text = attributes[0] != NULL ? attributes[1] : "";
    while (*text != '\0' && !reader->document->failed) {
        cJSON *point = add(reader, list, NULL, cJSON_Object);
        add_coordinate(reader, point, "x", &text);
        add_coordinate(reader, point, "y", &text);
    }
}

static cJSON *add_item(xml_reader *reader, cJSON *parent, const char *key)
{
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    list = cJSON_IsArray(list) ? list : add(reader, parent, key, cJSON_Array);
    return add(reader, list, NULL, cJSON_Object);
}

/* Returns the object that takes the element's children, or NULL to skip them. */
static cJSON *add_element(xml_reader *reader, cJSON *parent, const char *name,
                          const char **attributes)
{
    size_t i = 0;
    while (strcmp(elements[i].name, name) != 0) {
        if (++i == sizeof elements / sizeof elements[0]) {
            return NULL;
        }
    }
    const bool is_template_object = reader->depth == 1 && strcmp(name, "object") == 0;
    const char *key = is_template_object ? name : elements[i].key;
    cJSON *object = NULL;
    switch (is_template_object ? AS_MEMBER : elements[i].mapping) {
    case AS_MEMBER:
        object = add(reader, parent, key, cJSON_Object);
        break;
    case AS_ITEM:
        object = add_item(reader, parent, key);
        break;
    case AS_MERGED:
        return parent;
    case AS_FLAG:
        add(reader, parent, key, cJSON_True);
        break;
    case AS_POINTS:
        add_points(reader, add(reader, parent, key, cJSON_Array), attributes);
        break;
    case AS_IMAGE:
        add_attributes(reader, parent, attributes, true);
        break;
    }
    add_attributes(reader, object, attributes, false);
    return object;
}

static void note_place(xml_reader *reader)
{
    const XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    const size_t length = reader->document->source.length;
    reader->offset = (uint32_t)(index >= 0 && (size_t)index < length ? (size_t)index : length);
}

static void XMLCALL start_element(void *context, const char *name, const char **attributes)
{
    xml_reader *reader = context;
    note_place(reader);
    if (reader->depth == JSON_MAX_DEPTH) {
        refuse(reader, "elements are nested deeper than the limit of 64");
    }
    if (reader->document->failed) {
        return;
    }
    cJSON *object = NULL;
    if (reader->depth == 0) {
        object = reader->document->root = add(reader, NULL, NULL, cJSON_Object);
        add_attributes(reader, object, attributes, false);
    } else if (reader->open[reader->depth - 1] != NULL) {
        object = add_element(reader, reader->open[reader->depth - 1], name, attributes);
    }
    reader->open[reader->depth++] = object;
    reader->text.length = 0;
    reader->text_key = strcmp(name, "property") == 0 ? "value" : NULL;
    reader->text_key = strcmp(name, "text") == 0 ? "text" : reader->text_key;
}

static void XMLCALL add_text(void *context, const char *text, int length)
{
    xml_reader *reader = context;
    if (reader->text_key != NULL) {
        text_append_bytes(&reader->text, text, (size_t)length);
    }
}

static void XMLCALL end_element(void *context, const char *name)
{
    xml_reader *reader = context;
    (void)name;
    if (reader->document->failed) {
        return;
    }
    cJSON *object = reader->open[--reader->depth];
    if (reader->text.failed) {
        refuse(reader, "out of memory");
    } else if (object != NULL && reader->text_key != NULL && reader->text.length > 0) {
        add_value(reader, object, reader->text_key, reader->text.data);
    }
    reader->text_key = NULL;
}

/* Early versions of Tiled name a DTD, which is never fetched. None declares anything itself. */
static void XMLCALL start_doctype(void *context, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations)
{
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        note_place(context);
        refuse(context, "a DOCTYPE that declares entities or attributes is not allowed");
    }
}

static void parse(xml_reader *reader)
{
    json_document *document = reader->document;
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader->parser, add_text);
    XML_SetStartDoctypeDeclHandler(reader->parser, start_doctype);
    const text_buffer *source = &document->source;
    if (XML_Parse(reader->parser, source->data, (int)source->length, XML_TRUE) != XML_STATUS_OK &&
        !document->failed) {
        note_place(reader);
        json_report(document, SEVERITY_ERROR, json_at_offset(reader->offset),
                    "this is not valid XML: %s", XML_ErrorString(XML_GetErrorCode(reader->parser)));
    }
}

bool xml_parse(json_document *document)
{
    const char *problem = encoding_to_utf8(&document->source);
    xml_reader reader = {.document = document, .parser = XML_ParserCreate("UTF-8")};
    if (reader.parser == NULL || problem != NULL) {
        json_error(document, NULL, "%s", problem != NULL ? problem : "out of memory");
    } else {
        parse(&reader);
    }
    XML_ParserFree(reader.parser);
    text_buffer_free(&reader.text);
    return !document->failed;
}

#else

bool xml_parse(json_document *document)
{
    return json_error(document, NULL,
                      "this file is XML, and Coyote was built without expat; install expat and "
                      "build again, or have Tiled save the file as JSON");
}

#endif
