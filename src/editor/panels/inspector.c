#include "editor/panels/inspector.h"

#include "editor/editing/edit_commands.h"
#include "editor/panels/level_form.h"
#include "editor/panels/object_form.h"
#include "editor/roles/role_form.h"
#include "game/input/labels.h"

enum {
    ID_SCROLLBAR = 1,
    MARGIN = 7, /* before scaling, as is the next */
    ACTIONS_HEIGHT = 4 * 21 + 4,
    MOST_WARNINGS = 4
};

static const double check_delay = 0.2; /* seconds */

void inspector_reset(inspector *panel)
{
    diagnostics_free(&panel->warnings);
    *panel = (inspector){.rows = {.w = panel->rows.w, .notices = panel->rows.notices},
                         .checked_revision = UINT32_MAX};
}

bool inspector_update(inspector *panel, const editing *ed, double seconds)
{
    const uint32_t revision = document_get_status(ed->doc).revision;
    panel->unchecked_seconds =
        revision != panel->checked_revision ? panel->unchecked_seconds + seconds : 0;
    if (panel->unchecked_seconds < check_delay) {
        return false;
    }
    panel->checked_revision = revision;
    diagnostics_free(&panel->warnings);
    document_check(ed->doc, &panel->warnings);
    return true;
}

static void warnings_pass(form *f, const diagnostics *report)
{
    const int32_t total = report->totals[SEVERITY_WARNING];
    if (total == 0) {
        return;
    }
    form_heading(f, tr_plural(total, "{1} likely mistake", "{1} likely mistakes").text);
    for (int32_t i = 0, shown = 0; i < report->count && shown < MOST_WARNINGS; i++) {
        if (report->list[i].severity == SEVERITY_WARNING) {
            char text[DIAGNOSTIC_CAUSE_SIZE + 8];
            SDL_snprintf(text, sizeof text, "▲ %s", report->list[i].cause);
            form_note(f, text, THEME_YELLOW);
            shown++;
        }
    }
}

static void key_row(form *f, const char *keys, const char *effect)
{
    const SDL_Rect row = cut_top(f->w, &f->rest, FONT_LINE_HEIGHT);
    draw_label(f->w->list, row, widgets_style(f->w, THEME_FAINT, ALIGN_LEFT), effect);
    draw_label(f->w->list, row, widgets_style(f->w, THEME_DIM, ALIGN_RIGHT), keys);
}

/* Those that have no button. */
static void keys_pass(form *f, const editing *ed)
{
    const tr_text look = ed->roles != NULL
                             ? tr_format("Drag, arrows")
                             : tr_format("{1}+drag, arrows", label_of_key(COMMAND_DRAG_VIEW).text);
    const tr_text step = tr_fill("{1} {2}", label_of_key(COMMAND_PREVIOUS_ITEM).text,
                                 label_of_key(COMMAND_NEXT_ITEM).text);
    form_heading(f, tr("Keys"));
    key_row(f, look.text, tr("Look"));
    key_row(f, tr("Wheel, + −"), tr("Zoom"));
    key_row(f, label_of_key(COMMAND_VIEW_LEVEL).text,
            tr(command_describe(COMMAND_VIEW_LEVEL)->label));
    key_row(f, step.text, tr("Last or next item"));
    if (ed->roles == NULL) {
        key_row(f, tr("Shift+drag"), tr("Quarter tiles"));
    }
    key_row(f, "Esc", tr("Cancel, or the menu"));
}

static command_id actions_pass(form *f, const editing *ed)
{
    static const command_id rows[][2] = {{COMMAND_EDIT_COPY, COMMAND_EDIT_PASTE},
                                         {COMMAND_EDIT_CUT, COMMAND_SELECT_ALL},
                                         {COMMAND_MIRROR, COMMAND_DELETE},
                                         {COMMAND_REVERT, COMMAND_SAVE_LEVEL}};
    command_id clicked = COMMAND_NONE;
    for (size_t row = 0; row < SDL_arraysize(rows); row++) {
        command_button buttons[2];
        for (int i = 0; i < 2; i++) {
            const command_id id = rows[row][i];
            buttons[i] = (command_button){
                id, .shows_key = true, .disabled = !edit_command_is_enabled(ed, id),
                .lit = id == COMMAND_SAVE_LEVEL && document_get_status(ed->doc).is_modified};
        }
        clicked = command_either(form_buttons(f, buttons, 2), clicked);
    }
    return clicked;
}

static void subject_pass(form *f, editing *ed)
{
    const level *shown = session_level(ed->with->session);
    const int32_t index = ed->selected.entity;
    if (ed->roles != NULL) {
        role_form_pass(f, ed->roles);
    } else if (index != NO_ENTITY && index < shown->world->entity_count) {
        object_form_pass(f, ed, shown->entities[index]);
    } else {
        level_form_pass(f, ed);
    }
}

command_id inspector_pass(inspector *panel, editing *ed, SDL_Rect area)
{
    form *f = &panel->rows;
    widgets *w = f->w;
    const SDL_Rect reach = w->reach;
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_left(w, &area, 1), THEME_EDGE);
    const SDL_Rect actions =
        padded(w, cut_bottom(w, &area, ed->roles != NULL ? 0 : ACTIONS_HEIGHT), MARGIN, 3);
    draw_fill(w->list, cut_bottom(w, &area, 1), THEME_EDGE);

    SDL_Rect inside = padded(w, area, MARGIN, 0);
    inside.y -= panel->scroll;
    SDL_IntersectRect(&reach, &area, &w->reach);
    draw_clip(w->list, area);
    form_begin_pass(f, inside);
    subject_pass(f, ed);
    warnings_pass(f, &panel->warnings);
    keys_pass(f, ed);
    form_end_pass(f);
    draw_unclip(w->list);
    SDL_Rect beside = area;
    widget_scrollbar(w, ID_SCROLLBAR, cut_right(w, &beside, MARGIN), area, f->rest.y - inside.y,
                     &panel->scroll);

    w->reach = reach;
    form_begin_pass(f, actions);
    return ed->roles != NULL ? COMMAND_NONE : actions_pass(f, ed);
}
