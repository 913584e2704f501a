/*
 * Maps from other editors, as readers for level_load.c. Each passes through the same stages:
 *
 *     tiled/ or ldtk/   read the file's layers, tiles and objects into an imported_map
 *     classify/         gives each tile and object a role, by its metadata and the sidecar
 *     builder/          makes the level's cells, spawn and entities from the roles, and its map_art
 *     import_report.c   lists what was guessed and what was left out
 */
#ifndef CONTENT_IMPORT_IMPORT_H
#define CONTENT_IMPORT_IMPORT_H

#include "content/level/level.h"

/* Each also recognises its editor's other files, so as to say which one to open. */
bool import_is_tiled(const cJSON *root);
bool import_is_ldtk(const cJSON *root);

bool import_tiled(level *result, json_document *document, const level_options *options);
bool import_ldtk(level *result, json_document *document, const level_options *options);

/* Whether a file is a sidecar, or XML as a .tmx map is. If so, reports what to open instead. */
bool import_refuses_file(const char *path, diagnostics *report);

#endif
