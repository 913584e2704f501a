#include "editor/document_rig.h"

#include <string.h>

#include "base/file.h"

enum {
    ROW_LENGTH = 6,
    SETTLING_FRAMES = 6
};

document *doc;

void document_rig_close(void)
{
    document_close(doc);
    doc = NULL;
}

int document_rig_teardown(void **state)
{
    document_rig_close();
    return rig_teardown(state);
}

const char *document_rig_text(const char *top_row)
{
    return scratch_format("{\n  // by hand\n  \"tiles\": [\n    \"%s\",\n    \"P....G\",\n"
                          "    \"######\"\n  ]\n}\n",
                          top_row);
}

void document_rig_attach(const rig *r)
{
    document_rig_close();
    doc = document_open(game_tool_context(r->game));
    assert_non_null(doc);
}

void document_rig_open(rig *r, const char *path)
{
    rig_open(r, path);
    document_rig_attach(r);
}

void document_rig_open_new(rig *r)
{
    level blank;
    assert_true(level_build_blank(&blank, NULL) && session_open(r->session, &blank));
    game_update_interface(r->game, 0);
    document_rig_attach(r);
}

const char *document_rig_open_plain(rig *r)
{
    const char *path = rig_write(r, "levels/a.json", document_rig_text("......"));
    document_rig_open(r, path);
    return path;
}

void document_rig_edit_outside(const rig *r, const char *top_row)
{
    /* By a rename, which the watch sees however coarse the disk's clock is. */
    const char *text = document_rig_text(top_row);
    assert_true(file_write(rig_path(r, "levels/a.json"), text, strlen(text), NULL));
}

void document_rig_relaunch(rig *r)
{
    document_rig_close();
    rig_relaunch(r);
}

void document_rig_settle(rig *r)
{
    for (int i = 0; i < SETTLING_FRAMES; i++) {
        rig_frame(r, 0.03);
        document_update(doc, 0.03);
    }
}

bool document_rig_preview(int32_t column)
{
    editable_level edited = editable_level_copy(document_level(doc));
    editable_level_set_cell(&edited, column, 0, CY_CELL_COIN);
    const bool is_shown = document_preview(doc, &edited);
    editable_level_free(&edited);
    return is_shown;
}

void document_rig_commit(int32_t column)
{
    assert_true(document_rig_preview(column));
    document_commit(doc);
}

const char *document_rig_played_row(const rig *r)
{
    char row[ROW_LENGTH + 1] = "";
    for (int32_t i = 0; i < ROW_LENGTH; i++) {
        row[i] = level_cell_symbol(world_cell(session_level(r->session)->world, i, 0));
    }
    return scratch_format("%s", row);
}

const char *document_rig_committed_row(void)
{
    char row[ROW_LENGTH + 1] = "";
    for (int32_t i = 0; i < ROW_LENGTH; i++) {
        row[i] = level_cell_symbol(editable_level_cell(document_level(doc), i, 0));
    }
    return scratch_format("%s", row);
}

const char *document_rig_list(const rig *r, const char *folder, const char *ending)
{
    path_list entries = {0};
    folder_list(rig_path(r, folder), &entries, NULL);
    const char *names = "";
    for (int32_t i = 0; i < entries.count; i++) {
        const char *name = path_name(entries.paths[i]);
        if (strlen(name) >= strlen(ending) &&
            strcmp(name + strlen(name) - strlen(ending), ending) == 0) {
            names = scratch_format("%s%s\n", names, name);
        }
    }
    path_list_free(&entries);
    return names;
}
