/* Loads the pack that is being edited, and saves each change to it. */
#include <stdlib.h>

#include "content/pack/pack_copy.h"
#include "game/screens/pack_editor.h"

static const char new_pack_name[] = "My pack";

static void list_levels(pack_editor *editor)
{
    file_rows listed = {0};
    for (int32_t i = 0; i < editor->pack.level_count; i++) {
        const pack_level *entry = &editor->pack.levels[i];
        file_row *row = entry->problem == NULL ? file_rows_add_level(&listed, entry->path, "")
                                               : file_rows_add(&listed, entry->name, NULL, "");
        if (row == NULL) {
            break;
        }
        text_copy(row->problem, sizeof row->problem, entry->problem != NULL ? entry->problem : "");
    }
    file_rows_keep_read(&listed, &editor->levels);
    file_rows_free(&editor->levels);
    editor->levels = listed;
}

void pack_editor_load(screen *self)
{
    pack_editor *editor = self->state;
    const char *folder = self->with->edited_pack;
    diagnostics report = {0};
    pack_free(&editor->pack);
    editor->problem[0] = '\0';
    if (folder[0] == '\0') {
        editor->pack = (pack){.folder = "", .name = new_pack_name, .author = ""};
    } else if (!pack_load(&editor->pack, folder, &report)) {
        problem_describe(editor->problem, &report, folder);
    }
    diagnostics_free(&report);
    level_reader_abandon(&self->with->reader);
    list_levels(editor);

    menu *m = editor->page == PAGE_PACK ? &self->menu : &editor->pack_menu;
    m->count = PACK_ROW_FIRST_LEVEL + editor->levels.count + 1;
    m->first = int_max(int_min(m->first, m->count - m->visible), 0);
    menu_select(m, m->selected);
}

bool pack_editor_may_change(screen *self, pack_row row)
{
    const pack_editor *editor = self->state;
    if (editor->is_shipped) {
        notice_warn(self->with->notices, NOTICE_TOP,
                    "The game's own packs cannot be changed. Add their levels to a new pack.");
        return false;
    }
    if (editor->problem[0] != '\0' &&
        (row != PACK_ROW_TUNING || editor->pack.tuning_name == NULL)) {
        notice_warn(self->with->notices, NOTICE_TOP, "Mend the pack first: {1}", editor->problem);
        return false;
    }
    return true;
}

/* Gives a new pack its folder, so that leaving the screen without a change leaves nothing behind.
 */
static bool ensure_folder(screen *self, const char *name, diagnostics *report)
{
    screen_context *with = self->with;
    if (with->edited_pack[0] != '\0') {
        return true;
    }
    if (with->levels->user_folder == NULL) {
        return diagnostics_fail(report, name, "there is no folder to save in");
    }
    char *parent = path_join(with->levels->user_folder, "levels");
    char *folder = parent != NULL ? pack_create(parent, name, report) : NULL;
    if (folder != NULL) {
        text_copy(with->edited_pack, sizeof with->edited_pack, folder);
        pack_editor_load(self);
    }
    free(parent);
    free(folder);
    return with->edited_pack[0] != '\0';
}

/* The pack is loaded after a failure too, whose cause may be a change from outside. */
static bool finish_change(screen *self, bool is_saved, const char *failure, diagnostics *report)
{
    if (!is_saved) {
        notice_report(self->with->notices, NOTICE_TOP, failure, report);
    }
    diagnostics_free(report);
    pack_editor_load(self);
    return is_saved;
}

bool pack_editor_set_text(screen *self, pack_field field, const char *text)
{
    const pack *p = &((pack_editor *)self->state)->pack;
    const bool names_pack = field == PACK_FIELD_NAME && text[0] != '\0';
    diagnostics report = {0};
    const bool is_saved = ensure_folder(self, names_pack ? text : new_pack_name, &report) &&
                          pack_set_field(p, field, text, &report);
    return finish_change(self, is_saved, TR_MARK("Not saved"), &report);
}

bool pack_editor_set_tuning(screen *self, const char *source)
{
    const pack *p = &((pack_editor *)self->state)->pack;
    const bool is_file = source[0] != '\0' && !tuning_is_preset(source);
    diagnostics report = {0};
    char *copy = NULL;
    bool is_saved = ensure_folder(self, new_pack_name, &report);
    if (is_saved && is_file) {
        copy = pack_copy_tuning(p->folder, source, &report);
        is_saved = copy != NULL;
    }
    is_saved = is_saved && pack_set_field(p, PACK_FIELD_TUNING, is_file ? copy : source, &report);
    free(copy);
    return finish_change(self, is_saved, TR_MARK("Not saved"), &report);
}

bool pack_editor_add_level(screen *self, const file_row *choice)
{
    const pack *p = &((pack_editor *)self->state)->pack;
    diagnostics report = {0};
    char *copy = NULL;
    bool is_saved = ensure_folder(self, new_pack_name, &report);
    if (is_saved && !choice->is_in_folder) {
        copy = pack_copy_level(p->folder, choice->value, &report);
        is_saved = copy != NULL;
    }
    is_saved =
        is_saved && pack_append_level(p, copy != NULL ? copy : path_name(choice->value), &report);
    free(copy);
    return finish_change(self, is_saved, TR_MARK("Not added"), &report);
}

bool pack_editor_remove_level(screen *self, int32_t index)
{
    const pack *p = &((pack_editor *)self->state)->pack;
    diagnostics report = {0};
    return finish_change(self, pack_remove_level(p, index, &report), TR_MARK("Not saved"), &report);
}

bool pack_editor_move_level_down(screen *self, int32_t index)
{
    const pack *p = &((pack_editor *)self->state)->pack;
    diagnostics report = {0};
    return finish_change(self, pack_move_level_down(p, index, &report), TR_MARK("Not saved"),
                         &report);
}
