/* The editor on a small Tiled map, cave.tmj, in which some things have no role. */
#ifndef EDITOR_MAP_RIG_H
#define EDITOR_MAP_RIG_H

#include "editor/editor_rig.h"

#define SIDECAR "cave.tmj.coyote.json"
#define THING(id, name, x)                                                                         \
    "{\"id\": " #id ", \"name\": \"" name "\", \"x\": " #x                                         \
    "e1, \"y\": 20, \"width\": 10, \"height\": 10}"

/*
 * Eight cells by four, with a floor. On that stand the player, an "urn %s" in column 3 and bats in
 * 5 and 6. The layer "Shelves" has a bare shape at (2, 1). The urn is selected at first.
 */
extern const char map_rig_text[];

/* With NULL it writes no sidecar. */
void map_rig_open(rig *r, const char *sidecar);

const char *map_rig_sidecar(const rig *r);
cy_cell map_rig_cell(const rig *r, int32_t column, int32_t row);

/* Clicks a label in the inspector, though the list may show the same word. */
void map_rig_choose(rig *r, const char *label);
void map_rig_undo(rig *r);

#endif
