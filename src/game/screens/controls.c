/* Rebinding: a row for each action, with a column for the keyboard and one for the gamepad. */
#include "game/game.h"
#include "game/hud/key_caps.h"
#include "lab/stick_repeat.h"
#include "ui/menu_style.h"

enum {
    ROW_RESET = ACTION_COUNT,
    ROW_BACK,
    ROW_COUNT
};

enum {
    NAME_WIDTH = 84,
    COLUMN_WIDTH = 186,
    COLUMN_HEADING = 16,
    LISTEN_SECONDS = 4 /* any button can be bound, so on a pad waiting is the way to cancel */
};

static const SDL_Rect dialog = {80, 12, 480, 314};

static void enter(app *a, menu *m)
{
    *m = look_dialog_menu(dialog, ROW_COUNT);
    m->top_row.y += COLUMN_HEADING - 2;
    a->rebinding = (rebinding){.device = a->devices.in_use};
}

static SDL_Rect cell_of(const menu *m, int row, device_kind device)
{
    const SDL_Rect whole = menu_row(m, row);
    return (SDL_Rect){whole.x + NAME_WIDTH + (int)device * COLUMN_WIDTH, whole.y, COLUMN_WIDTH,
                      whole.h};
}

static void keep_bindings(app *a)
{
    bindings_to_names(&a->devices.bound, &a->profile.options.controls);
    profile_save_options(&a->profile);
}

static const control escape = {DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE};

/* Only pausing may have that key, so only there is waiting the sole way out. */
static bool escape_cancels(const app *a, const menu *m)
{
    return m->selected != ACTION_PAUSE || a->rebinding.device != DEVICE_KEYBOARD;
}

static void warn_if_taken_from_lab(app *a, control bound)
{
    if (bindings_action(&a->devices.bound, bound) != ACTION_COUNT &&
        (bound.device == DEVICE_PAD ? keys_use_button : keys_use_key)(bound.code)) {
        notices_add(&a->notices, "%s no longer works the tuning lab.",
                    caps_of_control(&a->devices, bound).labels[0].text);
    }
}

static void listen_for_control(app *a, menu_input input, control pressed)
{
    const bool cancelled = control_equals(pressed, escape) && escape_cancels(a, app_menu(a));
    const bool wanted = pressed.device == a->rebinding.device && control_is_bindable(pressed) &&
                        !control_is_reserved(pressed) && !cancelled;
    if (wanted) {
        bindings_toggle(&a->devices.bound, (action)app_menu(a)->selected, pressed);
        keep_bindings(a);
        warn_if_taken_from_lab(a, pressed);
    }
    if (wanted || input.command == MENU_BACK || input.command == MENU_CLICK) {
        a->rebinding.wait = 0;
        a->menu_keys = (menu_keys){0};
    }
}

static bool intercept(app *a, menu_input input, device_report report)
{
    if (a->rebinding.wait > 0) {
        listen_for_control(a, input, report.pressed);
        return true;
    }
    if (input.command == MENU_POINT || input.command == MENU_CLICK) {
        const bool right = input.at.x >= cell_of(app_menu(a), 0, DEVICE_PAD).x;
        a->rebinding.device = right ? DEVICE_PAD : DEVICE_KEYBOARD;
    }
    return false;
}

static void act(app *a, menu *m, menu_input input)
{
    if (menu_leaves(input.command) || (m->selected == ROW_BACK && menu_chooses(input.command))) {
        app_pop(a);
    } else if (input.command == MENU_LEFT || input.command == MENU_RIGHT) {
        a->rebinding.device = input.command == MENU_LEFT ? DEVICE_KEYBOARD : DEVICE_PAD;
    } else if (menu_chooses(input.command) && m->selected == ROW_RESET) {
        bindings_reset(&a->devices.bound, a->rebinding.device);
        keep_bindings(a);
    } else if (menu_chooses(input.command)) {
        a->rebinding.wait = LISTEN_SECONDS;
    }
}

static void update(app *a, double seconds)
{
    if (a->rebinding.wait > 0) {
        a->rebinding.wait = SDL_max(a->rebinding.wait - seconds, 0);
        a->changed = true;
    }
}

static void draw_listening(draw_list *list, SDL_Rect cell, const rebinding *state)
{
    const int width = (int)((cell.w - 4) * state->wait / LISTEN_SECONDS);
    draw_label(list, rect_inset(cell, 6, 0), look_bold(LOOK_GOLD, ALIGN_LEFT),
               state->device == DEVICE_PAD ? "Press a button…" : "Press a key…");
    draw_fill(list, (SDL_Rect){cell.x + 2, cell.y + cell.h - 3, width, 1}, LOOK_GOLD);
}

static void draw_controls(draw_list *list, SDL_Rect cell, const devices *input, device_kind device,
                          action which)
{
    int x = cell.x + 6;
    draw_clip(list, rect_inset(cell, 2, 0));
    for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
        const control bound = {device, input->bound.code[device][which][slot]};
        if (bound.code != NO_CONTROL) {
            const key_caps caps = caps_of_control(input, bound);
            x += caps_draw(list, x, cell.y + 3, &caps) + 4;
        }
    }
    draw_unclip(list);
}

static void draw_cell(app *a, const menu *m, int row, device_kind device)
{
    draw_list *list = a->graphics.list;
    const SDL_Rect cell = cell_of(m, row, device);
    const bool selected = row == m->selected && device == a->rebinding.device;
    if (selected) {
        draw_rounded(list, cell, 1, LOOK_ACCENT);
        draw_fill(list, rect_inset(cell, 1, 1), LOOK_INK);
    }
    if (row == ROW_RESET) {
        draw_label(list, rect_inset(cell, 6, 0),
                   look_text(selected ? LOOK_ACCENT : LOOK_DIM, ALIGN_LEFT),
                   "Restore the defaults");
    } else if (selected && a->rebinding.wait > 0) {
        draw_listening(list, cell, &a->rebinding);
    } else {
        draw_controls(list, cell, &a->devices, device, (action)row);
    }
}

static void draw(app *a, const menu *m)
{
    static const char *const names[ROW_BACK] = {"Left", "Right", "Up",      "Down",  "Jump",
                                                "Dash", "Grab",  "Restart", "Pause", ""};
    static const char *const headings[DEVICE_COUNT] = {"Keyboard", "Gamepad"};
    draw_list *list = a->graphics.list;
    look_dialog(list, dialog, "Controls");
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        const SDL_Rect top = cell_of(m, 0, device);
        draw_text(list, top.x + 6, top.y - COLUMN_HEADING, look_bold(LOOK_DIM, ALIGN_LEFT),
                  headings[device]);
    }
    for (int row = 0; row < ROW_BACK; row++) {
        if (row % 2 == 0) {
            draw_rounded(list, menu_row(m, row), 1, LOOK_WELL);
        }
        draw_label(list, look_row_inside(m, row),
                   row == m->selected ? look_bold(LOOK_ACCENT, ALIGN_LEFT)
                                      : look_text(LOOK_TEXT, ALIGN_LEFT),
                   names[row]);
        draw_cell(a, m, row, DEVICE_KEYBOARD);
        draw_cell(a, m, row, DEVICE_PAD);
    }
    look_row(list, m, ROW_BACK, ALIGN_LEFT, "Back");
    look_dialog_help(list, dialog,
                     a->rebinding.wait > 0 ? "Press one that it has to remove it. Wait to cancel."
                                           : "Up to three each. The left stick always steers.");
    if (a->rebinding.wait == 0) {
        hints_draw_for_menu(list, &a->devices, m->selected < ACTION_COUNT ? "Bind" : "Choose");
    } else {
        const key_hint cancel = {caps_of_control(&a->devices, escape), "Cancel"};
        hints_draw(list, &cancel, escape_cancels(a, m) ? 1 : 0);
    }
}

const screen controls_screen = {
    .enter = enter, .intercept = intercept, .act = act, .update = update, .draw = draw};
