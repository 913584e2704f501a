#include "editor/editing/edit_commands.h"

#include "editor/edits/region.h"
#include "editor/roles/map_roles.h"

bool edit_command_is_enabled(const editing *ed, command_id id)
{
    const document_status status = document_get_status(ed->doc);
    switch (id) {
    case COMMAND_EDIT_COPY:
    case COMMAND_EDIT_CUT:
    case COMMAND_MIRROR:
    case COMMAND_DELETE:
        return editing_has_selection(ed);
    case COMMAND_EDIT_PASTE:
        return ed->clipboard.cells != NULL;
    case COMMAND_EDIT_UNDO:
        return ed->roles != NULL ? history_can_move(&ed->roles->file.history, HISTORY_UNDO)
                                 : status.can_undo;
    case COMMAND_EDIT_REDO:
        return ed->roles != NULL ? history_can_move(&ed->roles->file.history, HISTORY_REDO)
                                 : status.can_redo;
    case COMMAND_REVERT:
        return status.is_modified;
    case COMMAND_KEEP_EDITS:
    case COMMAND_TAKE_FILE:
        return status.has_conflict;
    default:
        return true;
    }
}

static void set_mode(editing *ed, mouse_mode mode)
{
    ed->mode = mode;
    if (mode != MOUSE_SELECT) {
        ed->selected.area = (SDL_Rect){0};
    }
    const bool paints_shape = mouse_mode_paints(mode) && mode != MOUSE_BRUSH;
    if (paints_shape && palette_item_at(ed->item).kind != ITEM_CELL) {
        editing_choose_item(ed, palette_index_of_symbol(level_cell_symbol(CY_CELL_SOLID)));
    }
}

static void run_on_selection(editing *ed, command_id id)
{
    const editable_level *e = document_level(ed->doc);
    if (id == COMMAND_SELECT_ALL) {
        ed->mode = MOUSE_SELECT;
        ed->selected = (selection){NO_ENTITY, {0, 0, e->width, e->height}};
    } else if (id == COMMAND_MIRROR) {
        editing_mirror(ed);
    }
    if (id == COMMAND_EDIT_COPY || id == COMMAND_EDIT_CUT) {
        editing_copy(ed);
    }
    if (id == COMMAND_DELETE || (id == COMMAND_EDIT_CUT && ed->clipboard.problem == NULL)) {
        editing_delete(ed);
    }
}

/* An entity stays selected through an undo only while its index can still be its own. */
static void run_on_document(editing *ed, command_id id)
{
    const int32_t entity_count = document_level(ed->doc)->entity_count;
    if (id == COMMAND_EDIT_UNDO) {
        document_undo(ed->doc);
    } else if (id == COMMAND_EDIT_REDO) {
        document_redo(ed->doc);
    } else if (id == COMMAND_SAVE_LEVEL) {
        document_save(ed->doc);
    } else if (id == COMMAND_REVERT) {
        document_revert(ed->doc);
    } else {
        document_resolve(ed->doc,
                         id == COMMAND_KEEP_EDITS ? CONFLICT_KEEP_EDITS : CONFLICT_TAKE_FILE);
    }
    if (id != COMMAND_SAVE_LEVEL && (ed->selected.entity == NO_ENTITY ||
                                     document_level(ed->doc)->entity_count != entity_count)) {
        ed->selected = NO_SELECTION;
    }
}

void edit_command_run(editing *ed, gesture *g, command_id id, level_pointer pointer)
{
    if (id == COMMAND_MIRROR && g->kind == GESTURE_PASTE) {
        region_mirror(&ed->clipboard, (SDL_Rect){0, 0, ed->clipboard.width, ed->clipboard.height});
        g->is_previewed = false;
        return;
    }
    if (!edit_command_is_enabled(ed, id)) {
        return;
    }
    gesture_cancel(g, ed);
    if (id >= COMMAND_BRUSH && id <= COMMAND_LINK) {
        set_mode(ed, (mouse_mode)(id - COMMAND_BRUSH));
    } else if (id == COMMAND_PREVIOUS_ITEM || id == COMMAND_NEXT_ITEM) {
        const int32_t step = id == COMMAND_NEXT_ITEM ? 1 : PALETTE_ITEM_COUNT - 1;
        editing_choose_item(ed, (ed->item + step) % PALETTE_ITEM_COUNT);
    } else if (id == COMMAND_TURN_TO_FIT) {
        ed->turns_to_fit = !ed->turns_to_fit;
    } else if (id == COMMAND_EDIT_PASTE) {
        ed->selected = NO_SELECTION;
        gesture_begin_paste(g, pointer);
    } else if (id >= COMMAND_SELECT_ALL && id <= COMMAND_DELETE) {
        run_on_selection(ed, id);
    } else if (id >= COMMAND_EDIT_UNDO && id <= COMMAND_TAKE_FILE) {
        run_on_document(ed, id);
    }
}
