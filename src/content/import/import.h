/*
 * Maps from Tiled and LDtk. Each passes through the same stages:
 *
 *     tiled/ or ldtk/   read the file's layers, tiles and objects into an imported_map
 *     classify/         gives each tile and object a role, by its metadata and the sidecar
 *     builder/          makes the level's cells, spawn and entities from the roles, and its map_art
 *     import_report.c   lists what was guessed and what was left out
 *     import_warnings.c warns of signs that the guesses are wrong
 */
#ifndef CONTENT_IMPORT_IMPORT_H
#define CONTENT_IMPORT_IMPORT_H

#include "content/level/level.h"

/* Ends a warning that a guess may have caused. */
#define IMPORT_ADVICE "; to change roles, press F3 in the game or write a sidecar"

/* True of the editors' other files too, so that import_map can say which one to open. */
bool import_is_map(const cJSON *root);
bool import_map(level *result, json_document *document, const level_options *options);

/* Refuses a sidecar by its path, with advice. */
bool import_check_not_sidecar(json_document *document);

#endif
