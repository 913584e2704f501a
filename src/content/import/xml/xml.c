#include "content/import/xml/xml.h"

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
#include "content/import/xml/xml_tree.h"

typedef struct xml_reader {
    XML_Parser parser;
    xml_tree tree;
    size_t start; /* of what expat is given, in the source */
} xml_reader;

static uint32_t current_offset(const xml_reader *reader)
{
    const XML_Index index = XML_GetCurrentByteIndex(reader->parser);
    const size_t length = reader->tree.document->source.length;
    const size_t offset = index >= 0 ? reader->start + (size_t)index : length;
    return (uint32_t)(offset < length ? offset : length);
}

/* Expat may call a handler again after it has been stopped. */
static bool continues(const xml_reader *reader)
{
    if (reader->tree.document->failed) {
        XML_StopParser(reader->parser, XML_FALSE);
    }
    return !reader->tree.document->failed;
}

static void XMLCALL start_element(void *context, const char *name, const char **attributes)
{
    xml_reader *reader = context;
    if (continues(reader)) {
        xml_tree_start(&reader->tree, name, attributes, current_offset(reader));
    }
}

static void XMLCALL add_text(void *context, const char *text, int length)
{
    xml_reader *reader = context;
    if (continues(reader)) {
        xml_tree_add_text(&reader->tree, text, (size_t)length);
    }
}

static void XMLCALL end_element(void *context, const char *name)
{
    xml_reader *reader = context;
    (void)name;
    if (continues(reader)) {
        xml_tree_end(&reader->tree);
    }
}

/* Early versions of Tiled name a DTD, which is never fetched. None declares anything itself. */
static void XMLCALL start_doctype(void *context, const char *name, const char *system_id,
                                  const char *public_id, int has_declarations)
{
    const xml_reader *reader = context;
    (void)name;
    (void)system_id;
    (void)public_id;
    if (has_declarations) {
        json_report(reader->tree.document, SEVERITY_ERROR, json_at_offset(current_offset(reader)),
                    "a DOCTYPE that declares entities or attributes is not allowed");
        XML_StopParser(reader->parser, XML_FALSE);
    }
}

static void parse(xml_reader *reader)
{
    json_document *document = reader->tree.document;
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, start_element, end_element);
    XML_SetCharacterDataHandler(reader->parser, add_text);
    XML_SetStartDoctypeDeclHandler(reader->parser, start_doctype);
    const text_buffer *source = &document->source;
    /* Pasting leaves blank lines above the declaration, where XML allows none. */
    reader->start = strspn(source->data, " \t\r\n");
    if (XML_Parse(reader->parser, source->data + reader->start,
                  (int)(source->length - reader->start), XML_TRUE) != XML_STATUS_OK &&
        !document->failed) {
        json_report(document, SEVERITY_ERROR, json_at_offset(current_offset(reader)),
                    "this is not valid XML: %s", XML_ErrorString(XML_GetErrorCode(reader->parser)));
    }
}

bool xml_parse(json_document *document)
{
    document->is_xml = true;
    const char *problem = encoding_to_utf8(&document->source);
    if (problem != NULL) {
        return json_error(document, NULL, "%s", problem);
    }
    /* A text editor changes a file's encoding and not its declaration, so that comes second. */
    const char *encoding = text_is_utf8(&document->source) ? "UTF-8" : NULL;
    xml_reader reader = {.parser = XML_ParserCreate(encoding), .tree.document = document};
    if (reader.parser == NULL) {
        return json_error(document, NULL, "out of memory");
    }
    parse(&reader);
    XML_ParserFree(reader.parser);
    xml_tree_free(&reader.tree);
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
