/* The panel's outline: slots, buttons and the search above the list, and the keys at its foot. */
#include "game/input/labels.h"
#include "lab/button_row.h"
#include "lab/panel.h"
#include "lab/verdict_strip.h"

/* Before scaling. */
enum {
    MARGIN = 6,
    GAP = 3,
    BAR_HEIGHT = 22,
    BUTTON_HEIGHT = 20,
    KEYS_HEIGHT = 18
};

static command_id slots_pass(panel *p, widgets *w, SDL_Rect area)
{
    command_id command = COMMAND_NONE;
    for (int i = 0; i < SLOT_COUNT; i++) {
        const SDL_Rect tab = cut_left(w, &area, 26);
        const bool active = i == p->slots->active;
        const SDL_Color rest = widget_hovered(w, tab) ? THEME_EDGE : THEME_RAISED;
        draw_rounded(w->list, tab, w->scale, active ? slot_colour(i) : rest);
        draw_label(w->list, tab,
                   widgets_bold(w, active ? THEME_SHADE : slot_colour(i), ALIGN_CENTRE),
                   slot_letter(i));
        if (widget_hovered(w, tab)) {
            w->hint = tr(command_describe(COMMAND_SWAP)->help);
            command = w->pressed && !active ? COMMAND_SWAP : command;
        }
        cut_left(w, &area, GAP);
    }

    const slot *s = slots_active(p->slots);
    const bool lit = widget_hovered(w, area) || p->selected == SOURCE_ROW;
    if (widget_hovered(w, area)) {
        w->hint = tr("Choose a preset, or one of your saved tunings.");
    }
    if (widget_clicked(w, area)) {
        panel_toggle_picker(p, PICKING_SOURCE);
    }
    draw_rounded(w->list, area, w->scale, lit ? THEME_EDGE : THEME_RAISED);
    area = padded(w, area, MARGIN, 0);
    draw_label(w->list, cut_right(w, &area, 12), widgets_style(w, THEME_DIM, ALIGN_RIGHT),
               p->picking == PICKING_SOURCE ? "▲" : "▼");
    if (slot_count_changes(s) > 0) {
        draw_label(w->list, cut_right(w, &area, 56), widgets_style(w, THEME_YELLOW, ALIGN_CENTRE),
                   tr("unsaved"));
    }
    draw_label(w->list, area, widgets_bold(w, THEME_TEXT, ALIGN_LEFT),
               tuning_label_of(s->origin.name).text);
    return command;
}

static command_id files_pass(const panel *p, widgets *w, SDL_Rect area)
{
    const command_button buttons[] = {
        {COMMAND_SAVE, 5, .shows_key = true},
        {COMMAND_SAVE_AS, 6, .shows_key = true},
        {COMMAND_COPY, 7, .shows_key = true},
        {COMMAND_EXPORT, 6, .shows_key = true, .lit = p->picking == PICKING_EXPORT}};
    return button_row_pass(w, area, buttons, (int)SDL_arraysize(buttons));
}

static command_id search_pass(panel *p, widgets *w, SDL_Rect area)
{
    if (p->typing == TYPING_NAME) {
        widget_text_field(w, area, &p->entry, true, tr("Type a name, then press Enter"));
        return COMMAND_NONE;
    }
    const tuning_slots *slots = p->slots;
    const command_button buttons[] = {
        {COMMAND_UNDO, 4, .disabled = slots->undo_count == 0},
        {COMMAND_REDO, 4, .disabled = slots->undo_count == slots->step_count},
        {COMMAND_RESET_ALL, .width = 6}};
    const command_id command =
        button_row_pass(w, cut_right(w, &area, 148), buttons, (int)SDL_arraysize(buttons));
    cut_right(w, &area, GAP);
    if (panel_is_searching(p) &&
        widget_button(w, cut_right(w, &area, 18),
                      (button){.label = "×", .hint = tr("Clear the search.")})) {
        p->search.text[0] = '\0';
    }
    if (widget_hovered(w, area)) {
        w->hint = tr("Search all values by key, label or help, by a word such as “jump cut”, or by "
                     "Tarodev's name, such as _jumpHeight.");
    }
    return widget_text_field(w, area, &p->search, p->typing == TYPING_SEARCH, tr("Search  /"))
               ? COMMAND_SEARCH
               : command;
}

static void draw_keys(const panel *p, const widgets *w, SDL_Rect area)
{
    const tr_text letters =
        tr_format("{1} {2} choose · {3} {4} step · {5} type · {6} use arrows",
                  label_of_key(COMMAND_ROW_UP).text, label_of_key(COMMAND_ROW_DOWN).text,
                  label_of_key(COMMAND_ROW_LESS).text, label_of_key(COMMAND_ROW_MORE).text,
                  label_of_key(COMMAND_ROW_ACTIVATE).text, label_of_key(COMMAND_ARROWS).text);
    const char *text = letters.text;
    if (p->typing != TYPING_NOTHING) {
        text = tr(p->typing == TYPING_VALUE ? "Enter accept · Esc cancel · ↑ ↓ step"
                                            : "Enter accept · Esc cancel");
    } else if (p->picking == PICKING_EXPORT) {
        text = tr("↑ ↓ choose · Enter export · Esc cancel");
    } else if (p->arrows) {
        text = tr("↑ ↓ choose · ← → step · Enter type · Tab back to play");
    }
    const bool captured = panel_has_arrows(p) || p->typing != TYPING_NOTHING;
    draw_label(
        w->list, padded(w, area, 2, 0),
        widgets_style(w, captured ? slot_colour(p->slots->active) : THEME_FAINT, ALIGN_CENTRE),
        text);
}

command_id panel_pass(panel *p, widgets *w, SDL_Rect area, const level_playtest *known,
                      bool shows_campaign)
{
    const SDL_Rect whole = area;
    draw_fill(w->list, area, THEME_PANEL);
    draw_fill(w->list, cut_left(w, &area, 1), THEME_EDGE);
    draw_keys(p, w, cut_bottom(w, &area, KEYS_HEIGHT));
    const SDL_Rect help = cut_bottom(w, &area, PANEL_HELP_HEIGHT);
    const SDL_Rect verdict = cut_bottom(w, &area, VERDICT_STRIP_HEIGHT);

    SDL_Rect top = cut_top(w, &area, 2 * MARGIN + BAR_HEIGHT + 2 * (GAP + BUTTON_HEIGHT) - GAP);
    top = padded(w, top, MARGIN, 0);
    cut_top(w, &top, MARGIN);
    command_id command = slots_pass(p, w, cut_top(w, &top, BAR_HEIGHT));
    cut_top(w, &top, GAP);
    command = command_either(files_pass(p, w, cut_top(w, &top, BUTTON_HEIGHT)), command);
    cut_top(w, &top, GAP);
    command = command_either(search_pass(p, w, cut_top(w, &top, BUTTON_HEIGHT)), command);

    p->hovered = NO_ROW;
    if (p->picking != PICKING_NOTHING) {
        panel_picker_pass(p, w, area);
    } else {
        panel_list_pass(p, w, area);
    }
    widgets_enter(w, w->list, whole);
    command = command_either(verdict_strip_pass(w, verdict, known, shows_campaign), command);
    return command_either(panel_help_pass(p, w, help), command);
}
