/*
 * Maps from other editors, as readers for level_load.c. Each passes through the same stages:
 *
 *     tiled/ or ldtk/   the file's layers, tiles and objects, as a imported_map
 *     rules.c, judge.c  what each tile and object is, by its label and the sidecar
 *     solids.c          which rules find the ground; ledges.c then picks out the platforms
 *     draft.c           the level's cells, spawn and entities
 *     artwork.c         the pictures, as a map_art
 *     findings.c        the account of what was guessed and what was left out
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
