/* The layout and the picture of the pack editor's pages. */
#include "game/hud/key_caps.h"
#include "game/hud/numbers.h"
#include "game/screens/list_menu.h"
#include "game/screens/pack_editor.h"

enum {
    VISIBLE_ROWS = 12,
    LABEL_WIDTH = 64,
    VERB_WIDTH = 80,
    PROBLEM_WIDTH = 120,
    TUNING_NAME_WIDTH = 110,
    LEVEL_NAME_WIDTH = 300,
    BUTTON_GAP = 3
};

static const struct {
    const char *label;
    int width;
    const char *help;
} buttons[LEVEL_BUTTON_COUNT] = {
    [LEVEL_BUTTON_EDIT] = {TR_MARK("Edit"), 44,
                           TR_MARK("Open the pack's copy of this level in the editor.")},
    [LEVEL_BUTTON_UP] = {"▲", 24, TR_MARK("Move this level earlier.")},
    [LEVEL_BUTTON_DOWN] = {"▼", 24, TR_MARK("Move this level later.")},
    [LEVEL_BUTTON_REMOVE] = {TR_MARK("Take out"), 68,
                             TR_MARK(
                                 "Take this level out of the pack. Its file stays in the folder.")},
};

static const struct {
    const char *label, *help;
} settings[PACK_ROW_FIRST_LEVEL] = {
    [PACK_ROW_NAME] = {TR_MARK("Name"), TR_MARK("What the pack is called in the list of levels.")},
    [PACK_ROW_AUTHOR] = {TR_MARK("Author"), TR_MARK("Who made it.")},
    [PACK_ROW_TUNING] = {TR_MARK("Tuning"), TR_MARK("The feel that the pack is played with.")},
    [PACK_ROW_FOLDER] = {TR_MARK("Folder"),
                         TR_MARK(
                             "Send this folder to a friend, who drops it on the game's window.")},
    [PACK_ROW_ADD] = {TR_MARK("Levels"),
                      TR_MARK("They are played from the top. Each change is saved at once.")},
};

menu pack_editor_menu(int rows)
{
    menu m = menu_in_dialog(LIST_DIALOG, rows + 1);
    m.visible = VISIBLE_ROWS;
    return m;
}

SDL_Rect pack_editor_button_area(const menu *m, int row, level_button which)
{
    const SDL_Rect whole = menu_row(m, row);
    SDL_Rect area = {whole.x + whole.w, whole.y + 1, buttons[which].width, whole.h - 4};
    for (level_button later = which; later < LEVEL_BUTTON_COUNT; later++) {
        area.x -= buttons[later].width + BUTTON_GAP;
    }
    return area;
}

bool pack_editor_button_applies(const pack_editor *editor, int32_t index, level_button which)
{
    if (editor->problem[0] != '\0') {
        return false;
    }
    if (which == LEVEL_BUTTON_EDIT) {
        return editor->levels.rows[index].problem[0] == '\0';
    }
    return !editor->is_shipped && (which != LEVEL_BUTTON_UP || index > 0) &&
           (which != LEVEL_BUTTON_DOWN || index + 1 < editor->levels.count);
}

static SDL_Rect without_left(SDL_Rect area, int width)
{
    return (SDL_Rect){area.x + width, area.y, area.w - width, area.h};
}

/* Of a long path it keeps the end, which says the most. */
static void draw_path(draw_list *list, SDL_Rect area, text_style style, const char *path)
{
    const char *tail = path;
    if (font_width(list->font, style.face, path) > area.w) {
        area = without_left(area, draw_text(list, area.x, area.y + 2, style, "…") + 1);
        while (font_width(list->font, style.face, tail) > area.w) {
            utf8_next(&tail);
        }
    }
    draw_label(list, area, style, tail);
}

static void draw_text_setting(screen *self, pack_row row, SDL_Rect area)
{
    const pack_editor *editor = self->state;
    const bool is_typing = self->captures_input && self->menu.selected == (int)row;
    text_field resting;
    text_field_begin_long(&resting, row == PACK_ROW_NAME ? editor->pack.name : editor->pack.author,
                          false);
    const SDL_Rect well = {area.x - 5, area.y, area.w + 10, MENU_ROW_HEIGHT - 2};
    widget_text_field(&self->with->widgets, well, is_typing ? &editor->field : &resting, is_typing,
                      row == PACK_ROW_AUTHOR ? tr("Your name") : "");
}

static void draw_setting(screen *self, pack_row row)
{
    const pack *p = &((const pack_editor *)self->state)->pack;
    draw_list *list = self->with->graphics->list;
    const bool is_selected = self->menu.selected == (int)row;
    const SDL_Color colour =
        menu_draw_row(list, &self->menu, (int)row, ALIGN_LEFT, tr(settings[row].label));
    const SDL_Rect area = without_left(menu_row_inside(&self->menu, (int)row), LABEL_WIDTH);
    const SDL_Rect value = {area.x, area.y, area.w - VERB_WIDTH, area.h};
    const SDL_Color dim = is_selected ? colour : MENU_DIM;
    if (row == PACK_ROW_TUNING) {
        draw_label(list, value, menu_text(colour, ALIGN_LEFT),
                   p->tuning_name != NULL ? p->tuning_name : tr("None"));
        draw_label(list, area, menu_text(dim, ALIGN_RIGHT), tr("Change…"));
    } else if (row == PACK_ROW_FOLDER && p->folder[0] == '\0') {
        draw_label(list, area, menu_text(dim, ALIGN_LEFT), tr("It is made at the first change."));
    } else if (row == PACK_ROW_FOLDER) {
        draw_path(list, value, menu_text(colour, ALIGN_LEFT), p->folder);
        draw_label(list, area, menu_text(dim, ALIGN_RIGHT), tr("Copy path"));
    } else if (row == PACK_ROW_ADD) {
        draw_label(list, area, menu_bold(is_selected ? colour : MENU_GOLD, ALIGN_LEFT),
                   tr("Add levels…"));
    } else {
        draw_text_setting(self, row, area);
    }
}

static void draw_level_button(screen *self, int row, level_button which)
{
    const pack_editor *editor = self->state;
    draw_list *list = self->with->graphics->list;
    const SDL_Rect area = pack_editor_button_area(&self->menu, row, which);
    const bool applies = pack_editor_button_applies(editor, row - PACK_ROW_FIRST_LEVEL, which);
    text_style style = menu_text(applies ? MENU_DIM : MENU_EDGE, ALIGN_CENTRE);
    if (row != self->menu.selected) {
        draw_rounded(list, area, 1, MENU_WELL);
    } else if (which == editor->button) {
        draw_rounded(list, area, 1, MENU_INK);
        style = menu_bold(applies ? MENU_GOLD : MENU_EDGE, ALIGN_CENTRE);
    } else {
        style.colour = applies ? MENU_INK : MENU_ACCENT_SHADE;
    }
    draw_label(list, area, style, tr(buttons[which].label));
}

/* Returns the colour for the rest of the row. */
static SDL_Color draw_file_row(screen *self, int row, const file_row *file, SDL_Rect name)
{
    draw_list *list = self->with->graphics->list;
    const SDL_Color colour = menu_draw_row(list, &self->menu, row, ALIGN_LEFT, "");
    if (row == self->menu.selected) {
        draw_label(list, name, menu_bold(colour, ALIGN_LEFT), file->name);
        return colour;
    }
    const bool is_doubtful = file->needs_reading || file->problem[0] != '\0';
    draw_label(list, name, menu_text(is_doubtful ? MENU_DIM : colour, ALIGN_LEFT), file->name);
    return MENU_DIM;
}

static void draw_level(screen *self, int row)
{
    const pack_editor *editor = self->state;
    draw_list *list = self->with->graphics->list;
    const int32_t index = row - PACK_ROW_FIRST_LEVEL;
    const file_row *file = &editor->levels.rows[index];
    const SDL_Rect inside = menu_row_inside(&self->menu, row);
    SDL_Rect name = without_left(inside, LABEL_WIDTH);
    name.w = pack_editor_button_area(&self->menu, row, 0).x - name.x - 8;
    const SDL_Rect whole_name = name;
    name.w -= file->problem[0] != '\0' ? PROBLEM_WIDTH : 0;
    const SDL_Color dim = draw_file_row(self, row, file, name);
    draw_text(list, name.x - 10, inside.y + 2, menu_text(dim, ALIGN_RIGHT),
              format_count(index + 1).text);
    if (file->problem[0] != '\0') {
        draw_label(list, whole_name,
                   menu_text(row == self->menu.selected ? dim : MENU_ACCENT, ALIGN_RIGHT),
                   tr("Cannot be played"));
    }
    for (level_button which = 0; which < LEVEL_BUTTON_COUNT; which++) {
        draw_level_button(self, row, which);
    }
}

static void draw_choice(screen *self, int row)
{
    const pack_editor *editor = self->state;
    graphics *g = self->with->graphics;
    const file_row *file = &editor->choices.rows[row];
    const SDL_Rect inside = menu_row_inside(&self->menu, row);
    const int name_width = editor->page == PAGE_TUNINGS ? TUNING_NAME_WIDTH : LEVEL_NAME_WIDTH;
    const SDL_Rect rest = without_left(inside, ICON_PIXELS + 6);
    const SDL_Color dim =
        draw_file_row(self, row, file, (SDL_Rect){rest.x, rest.y, name_width - 8, rest.h});
    draw_label(g->list, without_left(rest, name_width), menu_text(dim, ALIGN_LEFT), file->detail);
    if (file->is_ticked) {
        graphics_icon(g, ICON_TICK, inside.x, inside.y + (inside.h - ICON_PIXELS) / 2);
    }
}

/* The selected row's file, or NULL. */
static const file_row *selected_file(const screen *self)
{
    const pack_editor *editor = self->state;
    const file_rows *files = editor->page == PAGE_PACK ? &editor->levels : &editor->choices;
    const int index = self->menu.selected - (editor->page == PAGE_PACK ? PACK_ROW_FIRST_LEVEL : 0);
    return index >= 0 && index < files->count ? &files->rows[index] : NULL;
}

static const char *help_of_pack_page(const screen *self)
{
    const pack_editor *editor = self->state;
    if (editor->problem[0] != '\0') {
        return editor->problem;
    }
    if (editor->is_shipped) {
        return tr("The game's own packs cannot be changed.");
    }
    if (self->menu.selected < PACK_ROW_FIRST_LEVEL) {
        return tr(settings[self->menu.selected].help);
    }
    return selected_file(self) != NULL ? tr(buttons[editor->button].help)
                                       : tr("Each change is saved at once.");
}

static tr_text describe_selection(const screen *self)
{
    const pack_editor *editor = self->state;
    const file_row *file = selected_file(self);
    if (file != NULL && file->problem[0] != '\0') {
        return tr_format("Cannot be played: {1}", file->problem);
    }
    if (editor->page == PAGE_LEVELS) {
        return tr_format("Each level that you choose is copied into the pack, which now has {1}.",
                         number_of_integer(editor->pack.level_count).text);
    }
    return editor->page == PAGE_PACK
               ? tr_fill("{1}", help_of_pack_page(self))
               : tr_format("Tunings that you save in the lab are listed here too.");
}

static const char *verb_of_setting(pack_row row)
{
    switch (row) {
    case PACK_ROW_TUNING:
        return tr("Choose");
    case PACK_ROW_FOLDER:
        return tr("Copy path");
    case PACK_ROW_ADD:
        return tr("Add");
    default:
        return tr_in("verb", "Type");
    }
}

static void draw_hints(const screen *self)
{
    const pack_editor *editor = self->state;
    const devices *input = self->with->devices;
    draw_list *list = self->with->graphics->list;
    const key_caps accept = caps_of_command(input, COMMAND_MENU_ACCEPT);
    const key_caps back = caps_of_command(input, COMMAND_MENU_BACK);
    if (self->captures_input) {
        const key_hint hints[] = {{accept, tr("Save")}, {back, tr("Cancel")}};
        hints_draw(list, hints, SDL_arraysize(hints));
    } else if (editor->page == PAGE_PACK && self->menu.selected < PACK_ROW_FIRST_LEVEL) {
        hints_draw_for_menu(list, input, verb_of_setting((pack_row)self->menu.selected));
    } else if (editor->page == PAGE_PACK && selected_file(self) != NULL) {
        const key_hint hints[] = {
            {caps_of_move(input), tr("Button")}, {accept, tr("Press")}, {back, tr("Back")}};
        hints_draw(list, hints, SDL_arraysize(hints));
    } else {
        hints_draw_for_menu(
            list, input,
            tr(editor->page == PAGE_LEVELS && selected_file(self) != NULL ? "Add" : "Choose"));
    }
}

void pack_editor_draw(screen *self)
{
    static const char *const headings[] = {[PAGE_PACK] = TR_MARK("Edit pack"),
                                           [PAGE_TUNINGS] = TR_MARK("Choose a tuning"),
                                           [PAGE_LEVELS] = TR_MARK("Add levels")};
    const pack_editor *editor = self->state;
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    const bool is_new = editor->page == PAGE_PACK && editor->pack.folder[0] == '\0';
    draw_dialog(list, LIST_DIALOG, is_new ? tr("New pack") : tr(headings[editor->page]));
    for (int row = m->first; row < int_min(m->first + m->visible, m->count); row++) {
        if (row == m->count - 1) {
            menu_draw_row(list, m, row, ALIGN_LEFT, tr("Back"));
        } else if (editor->page != PAGE_PACK) {
            draw_choice(self, row);
        } else if (row < PACK_ROW_FIRST_LEVEL) {
            draw_setting(self, (pack_row)row);
        } else {
            draw_level(self, row);
        }
    }
    menu_draw_scrollbar(&self->with->widgets, m);
    draw_dialog_help(list, LIST_DIALOG, describe_selection(self).text);
    draw_hints(self);
}
