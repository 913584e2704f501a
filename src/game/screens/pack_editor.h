/*
 * What the files of the pack editor share. The manifest is the truth: each change is saved at once,
 * and the pack is then loaded again.
 */
#ifndef GAME_SCREENS_PACK_EDITOR_H
#define GAME_SCREENS_PACK_EDITOR_H

#include "content/pack/pack_edit.h"
#include "game/screens/pack_editor_rows.h"
#include "game/screens/screen.h"
#include "ui/text_field.h"

/* The levels follow these, and then the row that goes back. */
typedef enum pack_row {
    PACK_ROW_NAME,
    PACK_ROW_AUTHOR,
    PACK_ROW_TUNING,
    PACK_ROW_FOLDER,
    PACK_ROW_ADD,
    PACK_ROW_FIRST_LEVEL
} pack_row;

/* Side by side in a level's row. */
typedef enum level_button {
    LEVEL_BUTTON_EDIT,
    LEVEL_BUTTON_UP,
    LEVEL_BUTTON_DOWN,
    LEVEL_BUTTON_REMOVE,
    LEVEL_BUTTON_COUNT
} level_button;

typedef enum pack_page {
    PAGE_PACK,
    PAGE_TUNINGS,
    PAGE_LEVELS
} pack_page;

typedef struct pack_editor {
    pack pack;                  /* its folder is "" until a new pack's first change */
    char problem[PROBLEM_SIZE]; /* why it cannot be played, or "" */
    bool is_shipped;
    file_rows levels; /* parallel to the pack's */
    level_button button;
    text_field field; /* of the selected row, while the screen captures the input */

    pack_page page;
    file_rows choices; /* of the other pages, whose last row goes back */
    menu pack_menu;    /* kept while another page has the screen's */
} pack_editor;

/* pack_editor_changes.c. A change that fails posts a notice that says why, and returns false. */

void pack_editor_load(screen *self);

/* Posts a notice if not. A pack that cannot be played takes only another tuning, which may mend it.
 */
bool pack_editor_may_change(screen *self, pack_row row);

bool pack_editor_set_text(screen *self, pack_field field, const char *text);

/* A preset, a file to copy in, or "" for none. */
bool pack_editor_set_tuning(screen *self, const char *source);

bool pack_editor_add_level(screen *self, const file_row *choice);
bool pack_editor_remove_level(screen *self, int32_t index);
bool pack_editor_move_level_down(screen *self, int32_t index);

/* pack_editor_choices.c */

void pack_editor_open_page(screen *self, pack_page page);
void pack_editor_page_input(screen *self, nav_action nav);

/* pack_editor_draw.c */

/* With a row after these that goes back. */
menu pack_editor_menu(int rows);
SDL_Rect pack_editor_button_area(const menu *m, int row, level_button which);

/* Whether a level's button can do anything. */
bool pack_editor_button_applies(const pack_editor *editor, int32_t index, level_button which);

void pack_editor_draw(screen *self);

#endif
