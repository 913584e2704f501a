/* These hold for every row of the table, so that a new command cannot clash unnoticed. */
#include "game/input/commands.h"

#include "game/fake_input.h"
#include "support/check.h"

static bool is_chord(const shortcut *s)
{
    return s->modifier == MODIFIER_CTRL || s->modifier == MODIFIER_CTRL_SHIFT;
}

static SDL_Event press_of(const shortcut *s)
{
    static const Uint16 held[] = {[MODIFIER_ALT] = KMOD_LALT,
                                  [MODIFIER_CTRL] = KMOD_LCTRL,
                                  [MODIFIER_CTRL_SHIFT] = KMOD_LCTRL | KMOD_LSHIFT};
    const int code = s->control.code;
    if (s->control.device == DEVICE_PAD) {
        return (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)code}};
    }
    SDL_Event event =
        key_event(is_chord(s) ? SDL_GetScancodeFromKey(code) : (SDL_Scancode)code, true);
    event.key.keysym.mod = held[s->modifier];
    return event;
}

static int shortcut_count(const command_info *info)
{
    int count = 0;
    while (count < COMMAND_MAX_SHORTCUTS &&
           !control_equals(info->shortcuts[count].control, (device_control){DEVICE_KEYBOARD, 0})) {
        count++;
    }
    return count;
}

/* All that can hold together with the command's own condition. */
static command_conditions conditions_around(const command_info *info)
{
    const command_conditions tools = WHEN_IN_LEVEL | WHEN_LAB | WHEN_EDITOR | WHEN_DESIGN_VIEW;
    const command_conditions editing = WHEN_CAN_EDIT | WHEN_EDITING;
    if (info->when == WHEN_IN_MENU) {
        return WHEN_IN_MENU;
    }
    return tools | (info->when == WHEN_PANEL_OPEN ? WHEN_PANEL_OPEN : editing);
}

TEST(every_shortcut_gives_its_command_with_all_the_tools_open)
{
    for (command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
        const command_info *info = command_describe(id);
        assert_non_null(info->label);
        for (int i = 0; i < shortcut_count(info); i++) {
            const SDL_Event press = press_of(&info->shortcuts[i]);
            assert_int_equal(
                command_of_event(&press, conditions_around(info) | info->shortcuts[i].when).id, id);
            assert_true(info->when == 0 || command_of_event(&press, 0).id != id);
        }
    }
}

TEST(no_command_takes_a_default_control_from_the_player_without_a_condition)
{
    bindings defaults;
    bindings_from_names(&defaults, control_names_default());
    for (command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
        const command_info *info = command_describe(id);
        for (int i = 0; info->when != WHEN_IN_MENU && i < shortcut_count(info); i++) {
            const shortcut *s = &info->shortcuts[i];
            assert_true(s->when != 0 || info->when == WHEN_EDITING ||
                        bindings_action(&defaults, s->control) == ACTION_COUNT);
        }
    }
}

TEST(only_some_commands_act_on_a_repeat_or_a_release)
{
    assert_true(command_is_triggered((command_event){COMMAND_UNDO, COMMAND_REPEATED}));
    assert_false(command_is_triggered((command_event){COMMAND_PANEL, COMMAND_REPEATED}));
    assert_true(command_is_triggered((command_event){COMMAND_REWIND, COMMAND_RELEASED}));
    assert_false(command_is_triggered((command_event){COMMAND_UNDO, COMMAND_RELEASED}));
}

TEST(ctrl_shortcuts_follow_latin_letters_and_else_the_keys_place)
{
    static const struct {
        SDL_Scancode place;
        SDL_Keycode letter;
        command_id expected;
    } cases[] = {
        {SDL_SCANCODE_Z, 0x44F, COMMAND_UNDO}, /* Russian */
        {SDL_SCANCODE_Y, 0x43D, COMMAND_REDO},
        {SDL_SCANCODE_S, 0x44B, COMMAND_SAVE},
        {SDL_SCANCODE_F, 0x430, COMMAND_SEARCH},
        {SDL_SCANCODE_C, 0x441, COMMAND_COPY},
        {SDL_SCANCODE_Z, 0x3B6, COMMAND_UNDO},  /* Greek */
        {SDL_SCANCODE_S, 0x5D3, COMMAND_SAVE},  /* Hebrew */
        {SDL_SCANCODE_W, SDLK_z, COMMAND_UNDO}, /* AZERTY */
        {SDL_SCANCODE_Z, SDLK_w, COMMAND_NONE},
        {SDL_SCANCODE_SLASH, SDLK_z, COMMAND_UNDO}, /* Dvorak */
        {SDL_SCANCODE_Z, SDLK_SEMICOLON, COMMAND_NONE},
        {SDL_SCANCODE_Z, 0xE0, COMMAND_NONE}, /* BÉPO */
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const SDL_Event press = {
            .key = {
                .type = SDL_KEYDOWN,
                .keysym = {.scancode = cases[i].place, .sym = cases[i].letter, .mod = KMOD_LCTRL}}};
        assert_int_equal(command_of_event(&press, WHEN_PANEL_OPEN | WHEN_PANEL_FOCUSED).id,
                         cases[i].expected);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shortcut_gives_its_command_with_all_the_tools_open),
        cmocka_unit_test(no_command_takes_a_default_control_from_the_player_without_a_condition),
        cmocka_unit_test(only_some_commands_act_on_a_repeat_or_a_release),
        cmocka_unit_test(ctrl_shortcuts_follow_latin_letters_and_else_the_keys_place),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
