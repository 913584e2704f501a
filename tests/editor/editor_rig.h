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

/* The design view's camera. */
viewport editor_rig_viewport(void);

#endif
