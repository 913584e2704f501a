/* The pack editor's other pages: the tunings to choose from, and the levels to add. */
#include <string.h>

#include "base/file.h"
#include "content/pack/pack_folder.h"
#include "content/pack/pack_path.h"
#include "game/screens/pack_editor.h"

static void add_tuning(pack_editor *editor, const char *name, const char *source,
                       const char *detail, bool is_in_use)
{
    file_row *row = file_rows_add(&editor->choices, name, source, detail);
    if (row != NULL) {
        row->is_ticked = is_in_use;
    }
}

static void list_saved_tunings(pack_editor *editor, const char *user_folder)
{
    path_list files = {0};
    profile_list_tunings(user_folder, &files);
    for (int32_t i = 0; i < files.count; i++) {
        const char *path = files.paths[i];
        if (file_is_regular(path)) {
            char name[SUMMARY_NAME_SIZE];
            text_copy(name, sizeof name, path_name(path));
            name[path_extension(name) - name] = '\0';
            add_tuning(editor, name, path, tr("One of yours. The pack gets a copy."), false);
        }
    }
    path_list_free(&files);
}

static void list_tunings(pack_editor *editor, const char *user_folder)
{
    const char *in_use = editor->pack.tuning_name != NULL ? editor->pack.tuning_name : "";
    add_tuning(editor, tr("None"), "", tr("Each player keeps their own feel."), in_use[0] == '\0');
    if (in_use[0] != '\0' && !tuning_is_preset(in_use)) {
        add_tuning(editor, in_use, NULL, tr("The file in the pack's folder."), true);
    }
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        const char *preset = tuning_preset_name(i);
        add_tuning(editor, preset, preset, tr(tuning_preset_help(i)), strcmp(preset, in_use) == 0);
    }
    list_saved_tunings(editor, user_folder);
}

static bool is_in_pack(const pack *p, const char *path)
{
    for (int32_t i = 0; i < p->level_count; i++) {
        if (p->levels[i].path != NULL && file_is_same(p->levels[i].path, path)) {
            return true;
        }
    }
    return false;
}

/* These are in no list of the game's, so this is the way back for a level that was taken out. */
static void list_levels_left_in_folder(pack_editor *editor)
{
    const pack *p = &editor->pack;
    path_list names = {0};
    arena memory = {0};
    if (p->has_manifest) {
        pack_folder_list_levels(p->folder, &names, NULL);
    }
    for (int32_t i = 0; i < names.count; i++) {
        const pack_file file = pack_path_resolve(&memory, p->folder, names.paths[i]);
        file_row *row =
            file.problem == NULL && !is_in_pack(p, file.path)
                ? file_rows_add_level(&editor->choices, file.path, tr("In this pack's folder"))
                : NULL;
        if (row != NULL) {
            row->is_in_folder = true;
        }
    }
    arena_free(&memory);
    path_list_free(&names);
}

/* The user's loose levels are the likeliest, and the game's own the least. */
static int rank_of(const listed_pack *entry)
{
    if (entry->is_shipped) {
        return 2;
    }
    return listed_pack_is_loose(entry) ? 0 : 1;
}

static void list_levels_of(pack_editor *editor, listed_pack *entry)
{
    listed_pack_read(entry);
    const pack *other = &entry->contents;
    for (int32_t i = 0; i < other->level_count; i++) {
        if (other->levels[i].problem == NULL) {
            file_rows_add_level(&editor->choices, other->levels[i].path,
                                listed_pack_shown_name(entry));
        }
    }
}

static void list_levels(pack_editor *editor, level_list *levels)
{
    list_levels_left_in_folder(editor);
    level_list_scan(levels);
    for (int rank = 0; rank <= 2; rank++) {
        for (int32_t i = 0; i < levels->count; i++) {
            listed_pack *entry = &levels->packs[i];
            if (rank_of(entry) == rank && !file_is_same(entry->folder, editor->pack.folder)) {
                list_levels_of(editor, entry);
            }
        }
    }
}

void pack_editor_open_page(screen *self, pack_page page)
{
    pack_editor *editor = self->state;
    level_reader_abandon(&self->with->reader);
    file_rows_free(&editor->choices);
    editor->page = page;
    if (page == PAGE_PACK) {
        self->menu = editor->pack_menu;
        return;
    }
    if (page == PAGE_TUNINGS) {
        list_tunings(editor, self->with->levels->user_folder);
    } else {
        list_levels(editor, self->with->levels);
    }
    editor->pack_menu = self->menu;
    self->menu = pack_editor_menu(editor->choices.count);
    for (int32_t i = 0; i < editor->choices.count; i++) {
        if (editor->choices.rows[i].is_ticked) {
            menu_select(&self->menu, i);
        }
    }
}

/* The page of levels stays open, so that several can be added. */
static void choose(screen *self, file_row *choice)
{
    const pack_editor *editor = self->state;
    if (editor->page == PAGE_LEVELS) {
        choice->is_ticked = choice->is_ticked || pack_editor_add_level(self, choice);
    } else if (choice->is_ticked || pack_editor_set_tuning(self, choice->value)) {
        pack_editor_open_page(self, PAGE_PACK);
    }
}

void pack_editor_page_input(screen *self, nav_action nav)
{
    pack_editor *editor = self->state;
    menu *m = &self->menu;
    if (nav_leaves(nav) || (nav_chooses(nav) && m->selected == editor->choices.count)) {
        pack_editor_open_page(self, PAGE_PACK);
    } else if (nav_chooses(nav)) {
        choose(self, &editor->choices.rows[m->selected]);
    } else if (nav == NAV_LEFT || nav == NAV_RIGHT) {
        menu_select(m, m->selected + (nav == NAV_LEFT ? -m->visible : m->visible));
    }
}
