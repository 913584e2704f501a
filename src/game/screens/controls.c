/* Rebinding: a row for each action, with a column for the keyboard and one for the gamepad. */
#include "game/hud/key_caps.h"
#include "game/screens/screen.h"

enum {
    ROW_RESET = ACTION_COUNT,
    ROW_BACK,
    ROW_COUNT
};

enum {
    NAME_WIDTH = 84,
    COLUMN_WIDTH = 186,
    COLUMN_HEADING = 16,
    ROW_HEIGHT = 19,
    LISTEN_SECONDS = 4 /* any button can be bound, so on a pad waiting is the way to cancel */
};

typedef struct rebinding {
    device_kind device; /* the column that is selected */
    double wait;        /* seconds left in which to press the new control, or 0 */
} rebinding;

static const SDL_Rect dialog = {80, 6, 480, 326};

static rebinding *state_of(const screen *self)
{
    return self->state;
}

static void enter(screen *self)
{
    self->menu = menu_in_dialog(dialog, ROW_COUNT);
    self->menu.top_row.y += COLUMN_HEADING - 2;
    self->menu.top_row.h = ROW_HEIGHT;
    state_of(self)->device = self->with->devices->in_use;
}

static SDL_Rect cell_of(const menu *m, int row, device_kind device)
{
    const SDL_Rect whole = menu_row(m, row);
    return (SDL_Rect){whole.x + NAME_WIDTH + (int)device * COLUMN_WIDTH, whole.y, COLUMN_WIDTH,
                      whole.h};
}

static void save_bindings(screen *self)
{
    bindings_to_names(&self->with->devices->bound, &self->with->profile->options.controls);
    profile_save_options(self->with->profile);
}

static const device_control escape = {DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE};

/* Escape can be bound to pause alone, so on that row only waiting cancels. */
static bool escape_cancels(const screen *self)
{
    return self->menu.selected != ACTION_PAUSE || state_of(self)->device != DEVICE_KEYBOARD;
}

static void warn_if_taken_from_lab(const screen_context *with, device_control bound)
{
    if (bindings_action(&with->devices->bound, bound) != ACTION_COUNT &&
        command_of_control(bound, WHEN_LAB | WHEN_PANEL_OPEN) != COMMAND_NONE) {
        notice_warn(with->notices, NOTICE_TOP, "{1} no longer works the tuning lab.",
                    label_of_control(with->devices, bound).text);
    }
}

static void listen_for(screen *self, double seconds)
{
    state_of(self)->wait = seconds;
    self->captures_input = seconds > 0;
}

static void bind_pressed(screen *self, screen_input input)
{
    const device_control pressed = input.device.pressed;
    const bool cancelled = control_equals(pressed, escape) && escape_cancels(self);
    const bool wanted = pressed.device == state_of(self)->device && control_is_bindable(pressed) &&
                        !control_is_reserved(pressed) && !cancelled;
    if (wanted) {
        bindings_toggle(&self->with->devices->bound, (action)self->menu.selected, pressed);
        save_bindings(self);
        warn_if_taken_from_lab(self->with, pressed);
    }
    if (wanted || input.nav == NAV_BACK || input.nav == NAV_CLICK) {
        listen_for(self, 0);
    }
}

static screen_request handle_input(screen *self, screen_input input)
{
    const int row = self->menu.selected;
    if (self->captures_input) {
        bind_pressed(self, input);
        return screen_do(SCREEN_STAY);
    }
    if (input.nav == NAV_POINT || input.nav == NAV_CLICK) {
        const bool right = self->with->widgets.pointer.x >= cell_of(&self->menu, 0, DEVICE_PAD).x;
        state_of(self)->device = right ? DEVICE_PAD : DEVICE_KEYBOARD;
    }
    if (nav_leaves(input.nav) || (row == ROW_BACK && nav_chooses(input.nav))) {
        return screen_do(SCREEN_POP);
    }
    if (input.nav == NAV_LEFT || input.nav == NAV_RIGHT) {
        state_of(self)->device = input.nav == NAV_LEFT ? DEVICE_KEYBOARD : DEVICE_PAD;
    } else if (nav_chooses(input.nav) && row == ROW_RESET) {
        bindings_reset(&self->with->devices->bound, state_of(self)->device);
        save_bindings(self);
    } else if (nav_chooses(input.nav)) {
        listen_for(self, LISTEN_SECONDS);
    }
    return screen_do(SCREEN_STAY);
}

static screen_request update(screen *self, double seconds)
{
    const bool listening = self->captures_input;
    listen_for(self, SDL_max(state_of(self)->wait - seconds, 0));
    return screen_do(listening ? SCREEN_REDRAW : SCREEN_STAY);
}

static void draw_listening(draw_list *list, SDL_Rect cell, const rebinding *state)
{
    const int width = (int)((cell.w - 4) * state->wait / LISTEN_SECONDS);
    draw_label(list, rect_inset(cell, 6, 0), menu_bold(MENU_GOLD, ALIGN_LEFT),
               state->device == DEVICE_PAD ? tr("Press a button…") : tr("Press a key…"));
    draw_fill(list, (SDL_Rect){cell.x + 2, cell.y + cell.h - 3, width, 1}, MENU_GOLD);
}

static void draw_controls(draw_list *list, SDL_Rect cell, const devices *input, device_kind device,
                          action which)
{
    int x = cell.x + 6;
    draw_clip(list, rect_inset(cell, 2, 0));
    for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
        const device_control bound = {device, input->bound.code[device][which][slot]};
        if (bound.code != NO_CONTROL) {
            const key_caps caps = caps_of_control(input, bound);
            x += caps_draw(list, x, cell.y + 2, &caps) + 4;
        }
    }
    draw_unclip(list);
}

static void draw_cell(screen *self, int row, device_kind device)
{
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    const SDL_Rect cell = cell_of(m, row, device);
    const bool selected = row == m->selected && device == state_of(self)->device;
    if (selected) {
        draw_rounded(list, cell, 1, MENU_ACCENT);
        draw_fill(list, rect_inset(cell, 1, 1), MENU_INK);
    }
    if (row == ROW_RESET) {
        draw_label(list, rect_inset(cell, 6, 0),
                   menu_text(selected ? MENU_ACCENT : MENU_DIM, ALIGN_LEFT),
                   tr("Restore the defaults"));
    } else if (selected && state_of(self)->wait > 0) {
        draw_listening(list, cell, state_of(self));
    } else {
        draw_controls(list, cell, self->with->devices, device, (action)row);
    }
}

static const char *help_text(const screen *self)
{
    if (state_of(self)->wait > 0) {
        return tr("Press one that it has to remove it. Wait to cancel.");
    }
    return self->menu.selected == ACTION_RUN
               ? tr("For tunings with a run speed. It can share a control with dash or grab.")
               : tr("Up to three each. The left stick always steers.");
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    const char *const names[ROW_BACK] = {tr("Left"),  tr("Right"), tr("Up"),   tr("Down"),
                                         tr("Jump"),  tr("Dash"),  tr("Grab"), tr("Run"),
                                         tr("Retry"), tr("Pause"), ""};
    const char *const headings[DEVICE_COUNT] = {tr("Keyboard"), tr("Gamepad")};
    draw_list *list = self->with->graphics->list;
    draw_dialog(list, dialog, tr("Controls"));
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        const SDL_Rect top = cell_of(m, 0, device);
        draw_text(list, top.x + 6, top.y - COLUMN_HEADING, menu_bold(MENU_DIM, ALIGN_LEFT),
                  headings[device]);
    }
    for (int row = 0; row < ROW_BACK; row++) {
        if (row % 2 == 0) {
            draw_rounded(list, menu_row(m, row), 1, MENU_WELL);
        }
        draw_label(list, menu_row_inside(m, row),
                   row == m->selected ? menu_bold(MENU_ACCENT, ALIGN_LEFT)
                                      : menu_text(MENU_TEXT, ALIGN_LEFT),
                   names[row]);
        draw_cell(self, row, DEVICE_KEYBOARD);
        draw_cell(self, row, DEVICE_PAD);
    }
    menu_draw_row(list, m, ROW_BACK, ALIGN_LEFT, tr("Back"));
    draw_dialog_help(list, dialog, help_text(self));
    if (state_of(self)->wait == 0) {
        hints_draw_for_menu(list, self->with->devices,
                            m->selected < ACTION_COUNT ? tr("Bind") : tr("Choose"));
    } else {
        const key_hint cancel = {caps_of_control(self->with->devices, escape), tr("Cancel")};
        hints_draw(list, &cancel, escape_cancels(self) ? 1 : 0);
    }
}

const screen_type controls_screen = {sizeof(rebinding), enter, .input = handle_input,
                                     .update = update, .draw = draw};
