/*
 * Tiled's XML tilesets and templates, read into the tree that their JSON forms would give, so that
 * one reader serves both. Each value's place is that of its element.
 */
#ifndef CONTENT_IMPORT_XML_H
#define CONTENT_IMPORT_XML_H

#include "base/json.h"

/* Whether the first thing written is a tag, in any encoding. */
bool xml_is_xml(const char *bytes, size_t size);

/* Like json_open_bytes. In a build without expat, it fails and says so. */
bool xml_open_bytes(json_document *document, const char *name, const char *bytes, size_t size,
                    diagnostics *report);

#endif
