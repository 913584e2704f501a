/*
 * Tiled's XML maps, tilesets and templates, read into the tree that their JSON forms would give, so
 * that one reader serves both. xml.c reads the text, and xml_tree.c makes the tree.
 */
#ifndef CONTENT_IMPORT_XML_XML_H
#define CONTENT_IMPORT_XML_XML_H

#include "base/json.h"

/* Whether the first thing written is a tag, in any encoding. */
bool xml_is_xml(const text_buffer *bytes);

/*
 * Like json_parse. The root's "type" is the name of its element, and each value's place is that of
 * its element. In a build without expat, it fails and says so.
 */
bool xml_parse(json_document *document);

#endif
