/* Makes, orders and names a pack: the screen, and the input on its first page. */
#include "game/screens/pack_editor.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "game/pack_play.h"

static const char *text_in_row(const pack *p, int row)
{
    return row == PACK_ROW_NAME ? p->name : p->author;
}

static void begin_typing(screen *self)
{
    pack_editor *editor = self->state;
    text_field_begin_long(&editor->field, text_in_row(&editor->pack, self->menu.selected), false);
    self->captures_input = true;
    SDL_StartTextInput();
}

static void end_typing(screen *self)
{
    self->captures_input = false;
    SDL_StopTextInput();
}

/* False if it could not be saved. */
static bool save_typed_text(screen *self)
{
    pack_editor *editor = self->state;
    const int row = self->menu.selected;
    pack_text typed = pack_text_of(editor->field.text + strspn(editor->field.text, " "));
    for (size_t end = strlen(typed.text); end > 0 && typed.text[end - 1] == ' '; end--) {
        typed.text[end - 1] = '\0';
    }
    end_typing(self);
    return strcmp(typed.text, text_in_row(&editor->pack, row)) == 0 ||
           pack_editor_set_text(self, row == PACK_ROW_NAME ? PACK_FIELD_NAME : PACK_FIELD_AUTHOR,
                                typed.text);
}

static void enter(screen *self)
{
    pack_editor *editor = self->state;
    const screen_context *with = self->with;
    const bool is_new = with->edited_pack[0] == '\0';
    const int32_t listed = level_list_find_folder(with->levels, with->edited_pack);
    editor->is_shipped = listed >= 0 && with->levels->packs[listed].is_shipped;
    self->menu = pack_editor_menu(PACK_ROW_FIRST_LEVEL);
    pack_editor_load(self);
    if (is_new && with->devices->in_use == DEVICE_KEYBOARD) {
        begin_typing(self); /* the folder is named after the pack, so the name comes first */
    }
}

static void leave(screen *self)
{
    pack_editor *editor = self->state;
    if (self->captures_input) {
        save_typed_text(self); /* the window is closing, or a file was dropped on it */
    }
    level_reader_abandon(&self->with->reader);
    file_rows_free(&editor->levels);
    file_rows_free(&editor->choices);
    pack_free(&editor->pack);
}

/* Returns what is left of the input for the menu: a click elsewhere ends the typing, and counts. */
static nav_action type(screen *self, screen_input input)
{
    pack_editor *editor = self->state;
    menu *m = &self->menu;
    const text_field_result result =
        input.event != NULL ? text_field_feed(&editor->field, input.event) : FIELD_UNCHANGED;
    if (SDL_utf8strlen(editor->field.text) > PACK_MAX_TEXT) {
        text_field_begin_long(&editor->field, pack_text_of(editor->field.text).text, false);
        editor->field.selected = false;
    }
    if (result == FIELD_CANCELLED || nav_leaves(input.nav)) {
        end_typing(self);
    } else if (result == FIELD_ENTERED || input.nav == NAV_ACCEPT) {
        const bool is_saved = save_typed_text(self);
        menu_select(m, m->selected + is_saved);
    } else if (input.nav == NAV_CLICK &&
               !widget_hovered(&self->with->widgets, menu_row(m, m->selected))) {
        save_typed_text(self);
        return menu_navigate(m, &self->with->widgets, NAV_CLICK);
    }
    return NAV_NONE;
}

static void copy_folder_path(const screen *self)
{
    const pack_editor *editor = self->state;
    char *folder = file_absolute(editor->pack.folder);
    if (folder != NULL && SDL_SetClipboardText(folder) == 0) {
        notice_say(self->with->notices, NOTICE_TOP, "The folder's path is on the clipboard.");
    } else if (folder != NULL) {
        notice_warn(self->with->notices, NOTICE_TOP, "Not copied: {1}", SDL_GetError());
    }
    free(folder);
}

static void choose_setting(screen *self, pack_row row)
{
    if (row == PACK_ROW_FOLDER) {
        copy_folder_path(self);
    } else if (pack_editor_may_change(self, row)) {
        if (row == PACK_ROW_NAME || row == PACK_ROW_AUTHOR) {
            begin_typing(self);
        } else {
            pack_editor_open_page(self, row == PACK_ROW_TUNING ? PAGE_TUNINGS : PAGE_LEVELS);
        }
    }
}

static screen_request edit_level(const screen *self, int32_t index)
{
    const pack_editor *editor = self->state;
    const screen_context *with = self->with;
    const play_context play = screen_play_context(self);
    const level_position at = {level_list_add_pack(with->levels, editor->pack.folder), index};
    if (at.pack >= 0) {
        listed_pack_read(&with->levels->packs[at.pack]);
    }
    const bool is_open = at.pack >= 0 &&
                         index < with->levels->packs[at.pack].contents.level_count &&
                         pack_play_level(&play, at);
    return (screen_request){.command = is_open ? COMMAND_OPEN_EDITOR : COMMAND_NONE};
}

/* The selection follows a level that moves, so that another press moves it on. */
static screen_request press_button(screen *self, int32_t index)
{
    const pack_editor *editor = self->state;
    if (!pack_editor_button_applies(editor, index, editor->button)) {
        return screen_do(SCREEN_STAY);
    }
    if (editor->button == LEVEL_BUTTON_EDIT) {
        return edit_level(self, index);
    }
    if (editor->button == LEVEL_BUTTON_REMOVE) {
        pack_editor_remove_level(self, index);
    } else {
        const int32_t other = index + (editor->button == LEVEL_BUTTON_UP ? -1 : 1);
        if (pack_editor_move_level_down(self, int_min(index, other))) {
            menu_select(&self->menu, PACK_ROW_FIRST_LEVEL + other);
        }
    }
    return screen_do(SCREEN_STAY);
}

/* The pointer on a level's name stands for its first button. */
static level_button pointed_button(const screen *self)
{
    level_button pointed = LEVEL_BUTTON_EDIT;
    for (level_button which = 0; which < LEVEL_BUTTON_COUNT; which++) {
        if (self->with->widgets.pointer.x >= pack_editor_button_area(&self->menu, 0, which).x) {
            pointed = which;
        }
    }
    return pointed;
}

static screen_request handle_input(screen *self, screen_input input)
{
    pack_editor *editor = self->state;
    const nav_action nav = self->captures_input ? type(self, input) : input.nav;
    if (editor->page != PAGE_PACK) {
        pack_editor_page_input(self, nav);
        return screen_do(SCREEN_STAY);
    }
    const int row = self->menu.selected;
    if (nav_leaves(nav) || (nav_chooses(nav) && row == self->menu.count - 1)) {
        return screen_do(SCREEN_POP);
    }
    if (nav == NAV_POINT || nav == NAV_CLICK) {
        editor->button = pointed_button(self);
    } else if ((nav == NAV_LEFT || nav == NAV_RIGHT) && row >= PACK_ROW_FIRST_LEVEL) {
        editor->button = (level_button)int_clamp((int)editor->button + (nav == NAV_LEFT ? -1 : 1),
                                                 0, LEVEL_BUTTON_COUNT - 1);
    }
    if (nav_chooses(nav) && row >= PACK_ROW_FIRST_LEVEL) {
        return press_button(self, row - PACK_ROW_FIRST_LEVEL);
    }
    if (nav_chooses(nav)) {
        choose_setting(self, (pack_row)row);
    }
    return screen_do(SCREEN_STAY);
}

static screen_request update(screen *self, double seconds)
{
    (void)seconds;
    pack_editor *editor = self->state;
    level_reader *reader = &self->with->reader;
    const menu *m = &self->menu;
    const bool is_reading =
        editor->page == PAGE_PACK
            ? file_rows_read(&editor->levels, reader, m->first - PACK_ROW_FIRST_LEVEL, m->visible)
            : file_rows_read(&editor->choices, reader, m->first, m->visible);
    return screen_do(is_reading ? SCREEN_REDRAW : SCREEN_STAY);
}

const screen_type pack_editor_screen = {sizeof(pack_editor), enter,  leave,
                                        handle_input,        update, pack_editor_draw};
