#include "lab/panel.h"

#include <math.h>
#include <string.h>

void panel_open(panel *p, tuning_store *s, units_choice *choice)
{
    *p = (panel){
        .store = s, .slots = s->slots, .units = choice, .selected = TABS_ROW, .hovered = NO_ROW};
    rows_make(p->rows);
}

void panel_close(panel *p)
{
    path_list_free(&p->sources);
}

void panel_release_input(panel *p)
{
    panel_end_typing(p);
    p->picking = PICKING_NOTHING;
    p->arrows = false;
}

void panel_change_store(panel *p, tuning_store *s)
{
    panel_release_input(p);
    p->store = s;
    p->slots = s->slots;
    p->unmet = (unmet_outcome){0};
    panel_begin_gesture(p);
}

void panel_begin_gesture(panel *p)
{
    slots_end_gesture(p->slots);
    p->gesture_start = p->slots->in_use;
}

void panel_set_selected(panel *p, double value)
{
    p->unmet.reason =
        row_set(&p->rows[p->selected], panel_row_context(p), &p->gesture_start, value);
    p->unmet.row = p->selected;
    p->unmet.revision = p->slots->revision;
}

void panel_begin_typing(panel *p, typing_target target)
{
    panel_end_typing(p);
    p->picking = PICKING_NOTHING;
    p->confirming = false;
    p->typing = target;
    if (target == TYPING_SEARCH) {
        text_field_begin(&p->search, p->search.text);
    } else if (target == TYPING_VALUE) {
        text_field_begin(&p->entry,
                         row_exact_text(&p->rows[p->selected], panel_row_context(p)).text);
    } else {
        const char *name = slots_active(p->slots)->origin.name;
        text_field_begin(&p->entry, store_needs_name(p->store) ? "" : tuning_label_of(name).text);
    }
}

/* Takes a comma for the point, and spaces round the number, as people type them. */
static bool parse_entry(const text_field *entry, double *value)
{
    char text[TEXT_FIELD_SIZE];
    text_copy(text, sizeof text, entry->text + strspn(entry->text, " "));
    for (size_t end = strlen(text); end > 0 && text[end - 1] == ' '; end--) {
        text[end - 1] = '\0';
    }
    char *comma = strchr(text, ',');
    if (comma != NULL) {
        *comma = '.';
    }
    return number_parse(text, value);
}

void panel_end_typing(panel *p)
{
    double value = 0;
    if (p->typing == TYPING_VALUE && !p->entry.selected) {
        if (parse_entry(&p->entry, &value)) {
            panel_begin_gesture(p);
            panel_set_selected(p, value);
        } else {
            notice_warn(p->store->notices, NOTICE_STATUS, "“{1}” is not a number.", p->entry.text);
        }
    } else if (p->typing == TYPING_NAME) {
        notice_warn(p->store->notices, NOTICE_STATUS, "Not saved: a name needs Enter.");
    }
    p->search.composing[0] = '\0';
    p->typing = TYPING_NOTHING;
}

static void enter_text(panel *p)
{
    if (p->typing == TYPING_NAME) {
        const save_result result = store_save_as(p->store, p->entry.text, p->confirming);
        p->confirming = result == SAVE_NAME_TAKEN;
        p->typing = result == SAVE_DONE ? TYPING_NOTHING : TYPING_NAME;
        return;
    }
    if (p->typing == TYPING_SEARCH && panel_is_searching(p)) {
        panel_select_best_match(p);
    }
    panel_end_typing(p);
}

void panel_type(panel *p, const SDL_Event *event)
{
    const SDL_Keycode key = event->type == SDL_KEYDOWN ? event->key.keysym.sym : SDLK_UNKNOWN;
    if (p->typing == TYPING_VALUE && (key == SDLK_UP || key == SDLK_DOWN)) {
        panel_run_command(p, key == SDLK_UP ? COMMAND_ROW_MORE : COMMAND_ROW_LESS,
                          (event->key.keysym.mod & (KMOD_SHIFT | KMOD_ALT)) != 0,
                          event->key.repeat);
        panel_begin_typing(p, TYPING_VALUE);
        return;
    }
    switch (text_field_feed(p->typing == TYPING_SEARCH ? &p->search : &p->entry, event)) {
    case FIELD_EDITED:
        p->confirming = false;
        p->scroll = p->typing == TYPING_SEARCH ? 0 : p->scroll;
        break;
    case FIELD_ENTERED:
        enter_text(p);
        break;
    case FIELD_CANCELLED:
        if (p->typing == TYPING_SEARCH) {
            p->search.text[0] = '\0';
        }
        p->typing = TYPING_NOTHING;
        break;
    case FIELD_UNCHANGED:
        break;
    }
}

static void step_selected(panel *p, int direction, bool fine, bool repeat)
{
    const row *r = &p->rows[p->selected];
    if (r->kind == ROW_HEADING) {
        p->collapsed[p->selected] = direction < 0;
    } else if (r->kind == ROW_TABS) {
        panel_step_tab(p, direction);
    } else if (r->kind == ROW_SOURCE) {
        if (!repeat) {
            panel_step_source(p, direction);
        }
    } else {
        const slider_range range = row_range(r, p->units->shown);
        if (!repeat || !p->slots->in_gesture) {
            panel_begin_gesture(p);
        }
        const double value = row_value(r, panel_row_context(p));
        panel_set_selected(p, slider_step(&range, value, direction, fine));
    }
}

static void activate_selected(panel *p)
{
    const row *r = &p->rows[p->selected];
    if (r->kind == ROW_SOURCE) {
        panel_toggle_picker(p, PICKING_SOURCE);
    } else if (r->kind == ROW_TABS) {
        panel_show_tab(p, (p->tab + 1) % TAB_COUNT);
    } else if (r->kind == ROW_HEADING) {
        p->collapsed[p->selected] = !p->collapsed[p->selected];
    } else if (row_unit(r) == UNIT_SWITCH || row_unit(r) == UNIT_CHOICE) {
        panel_begin_gesture(p);
        panel_set_selected(
            p, fmod(row_value(r, panel_row_context(p)) + 1, row_range(r, p->units->shown).max + 1));
    } else {
        panel_begin_typing(p, TYPING_VALUE);
    }
}

static void run_row_command(panel *p, command_id command, bool fine, bool repeat)
{
    if (!panel_shows_row(p, p->selected)) {
        panel_move_selection(p, 1, false);
        return;
    }
    const row *r = &p->rows[p->selected];
    p->reveal = true;
    if (command == COMMAND_ROW_ACTIVATE) {
        activate_selected(p);
    } else if (command != COMMAND_ROW_RESET) {
        step_selected(p, command == COMMAND_ROW_MORE ? 1 : -1, fine, repeat);
    } else if (r->kind == ROW_SOURCE) {
        panel_run_command(p, COMMAND_RESET_ALL, false, false);
    } else if (row_is_editable(r)) {
        row_reset(r, panel_row_context(p));
        p->unmet = (unmet_outcome){0};
    }
}

static void run_slot_command(panel *p, command_id command)
{
    const char *name = slots_active(p->slots)->origin.name;
    switch (command) {
    case COMMAND_RESET_ALL:
        slots_reset_all(p->slots);
        notice_say(p->store->notices, NOTICE_STATUS, "Every value is back to {1}.",
                   tuning_label_of(name).text);
        break;
    case COMMAND_UNDO:
        slots_undo(p->slots);
        break;
    case COMMAND_REDO:
        slots_redo(p->slots);
        break;
    case COMMAND_SAVE:
    case COMMAND_SAVE_AS:
    case COMMAND_QUICK_SAVE:
        if (command != COMMAND_SAVE_AS && !store_needs_name(p->store)) {
            store_save(p->store);
        } else if (command == COMMAND_QUICK_SAVE) {
            store_save_numbered(p->store);
        } else {
            panel_begin_typing(p, TYPING_NAME);
        }
        break;
    case COMMAND_COPY:
        store_copy(p->store);
        break;
    case COMMAND_EXPORT:
        panel_toggle_picker(p, PICKING_EXPORT);
        break;
    default:
        break;
    }
}

void panel_run_command(panel *p, command_id command, bool fine, bool repeat)
{
    panel_end_typing(p);
    if (p->picking != PICKING_NOTHING && panel_run_picker_command(p, command)) {
        return;
    }
    switch (command) {
    case COMMAND_ROW_UP:
    case COMMAND_ROW_PAGE_UP:
        panel_move_selection(p, -1, command == COMMAND_ROW_PAGE_UP);
        break;
    case COMMAND_ROW_DOWN:
    case COMMAND_ROW_PAGE_DOWN:
        panel_move_selection(p, 1, command == COMMAND_ROW_PAGE_DOWN);
        break;
    case COMMAND_ROW_LESS:
    case COMMAND_ROW_MORE:
    case COMMAND_ROW_ACTIVATE:
    case COMMAND_ROW_RESET:
        run_row_command(p, command, fine, repeat);
        break;
    case COMMAND_ARROWS:
        p->arrows = !p->arrows;
        break;
    case COMMAND_SEARCH:
        panel_begin_typing(p, TYPING_SEARCH);
        break;
    default:
        run_slot_command(p, command);
        break;
    }
}
