/*
 * Maps from Tiled and LDtk. Each passes through the same stages:
 *
 *     tiled/ or ldtk/   read the file's layers, tiles and objects into an imported_map
 *     classify/         gives each tile and object a role, by its metadata and the sidecar
 *     builder/          makes the level's cells, spawn and entities from the roles, and its map_art
 *     import_report.c   lists what was guessed and what was left out
 */
#ifndef CONTENT_IMPORT_IMPORT_H
#define CONTENT_IMPORT_IMPORT_H

#include "content/level/level.h"

/* True of the editors' other files too, so that import_map can say which one to open. */
bool import_is_map(const cJSON *root);
bool import_map(level *result, json_document *document, const level_options *options);

/* These refuse a sidecar by its path, and XML such as a .tmx map by its bytes, with advice. */
bool import_check_not_sidecar(json_document *document);
bool import_check_not_xml(json_document *document);

#endif
