/* The game with the editor, and the lab, whose panel and bar the editor must keep clear of. */
#ifndef EDITOR_EDITOR_RIG_H
#define EDITOR_EDITOR_RIG_H

#include "editor/editor.h"
#include "game/rig.h"

int editor_rig_setup(void **state);
#define EDITOR_TEST(name) cmocka_unit_test_setup_teardown(name, editor_rig_setup, rig_teardown)

/* The same, with the background playtester at work. */
int editor_rig_setup_playtests(void **state);
#define PLAYTEST_TEST(name)                                                                        \
    cmocka_unit_test_setup_teardown(name, editor_rig_setup_playtests, rig_teardown)

/* The editor's camera, and the pixel at which it shows a place. */
viewport editor_rig_viewport(void);
SDL_Point editor_rig_pixel(double x, double y);

/* Opens the editor, and plays in it from the spawn. */
void editor_rig_play(rig *r);

/* Writes edit.json, and opens the editor on it. */
void editor_rig_edit(rig *r, const char *text);

/* Saves, and returns what edit.json then holds. */
const char *editor_rig_save(rig *r);

/* A key with Ctrl or Shift held. */
void editor_rig_chord(rig *r, SDL_Keymod held, SDL_Scancode key);

/* The middle of an item's button in the palette, as it was last drawn. */
SDL_Point editor_rig_palette_button(int32_t index);

/* Steps through the palette to an item. */
void editor_rig_choose(rig *r, const char *name);

/* From the middle of one cell to that of another. */
void editor_rig_drag(rig *r, Uint8 pressed, SDL_Point from, SDL_Point to);
void editor_rig_click(rig *r, int column, int row);

#endif
