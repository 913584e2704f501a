#include <string.h>

#include "game/hud/numbers.h"
#include "game/hud/signs.h"
#include "game/rig.h"
#include "ui/menu_style.h"

/* The texts that a prompt draws, key caps among them, with | between. */
static const char *drawn(rig *r, device_kind device, const char *text, int width)
{
    devices input;
    devices_init(&input, 0);
    input.in_use = device;
    draw_list *list = game_tool_context(r->game)->graphics->list;
    draw_list_clear(list);
    prompt_draw(list, &input, text, width, (SDL_Point){width / 2, 0}, MENU_TEXT);
    const char *all = "";
    for (int i = 0; i < list->count; i++) {
        const draw_command *command = &list->commands[i];
        assert_true(command->area.x >= 0 && command->area.x + command->area.w <= width + 1);
        if (command->kind == DRAW_TEXT) {
            all = scratch_format("%s%s%s", all, all[0] != '\0' ? "|" : "",
                                 list->text + command->text);
        }
    }
    return all;
}

static void placeholders_show_the_binding_of_the_device_in_use(void **state)
{
    rig *r = *state;
    const char *text =
        "{move}{up}{down}{left}{right} {jump}, {dash} {grab} {restart} {pause} {tune}";
    assert_string_equal(drawn(r, DEVICE_KEYBOARD, text, 600), "←|→|↑|↓|←|→|Space|,|X|Z|R|Esc|F1");
    assert_string_equal(drawn(r, DEVICE_PAD, text, 600), "Stick|▲|▼|◀|▶|A|,|X|RT|Y|Start|Back");
}

static void other_braces_and_percent_signs_stay_text(void **state)
{
    assert_string_equal(drawn(*state, DEVICE_KEYBOARD, "{fly} {{jump}} %s%n {jump", 600),
                        "{fly}|{|Space|}|%s%n|{jump");
}

static void lines_break_at_spaces_and_inside_a_word_that_is_too_long(void **state)
{
    rig *r = *state;
    const font *f = game_tool_context(r->game)->graphics->font;
    devices input;
    devices_init(&input, 0);
    const int width = prompt_measure(f, &input, "Hold {jump}", 600).x;
    const SDL_Point wrapped = prompt_measure(f, &input, "Hold {jump} to go\nup", width);
    assert_int_equal(wrapped.x, width);
    assert_int_equal(wrapped.y, 3 * PROMPT_LINE_HEIGHT);
    assert_non_null(strchr(drawn(r, DEVICE_KEYBOARD, "Ééééééééééééééééééééééééé", width), '|'));
}

static int width_of(rig *r, const char *text)
{
    devices input;
    devices_init(&input, 0);
    return prompt_measure(game_tool_context(r->game)->graphics->font, &input, text, 600).x;
}

static const char *wrapped_after(rig *r, const char *text, const char *room_for)
{
    return drawn(r, DEVICE_KEYBOARD, text, width_of(r, room_for));
}

static void chinese_breaks_between_characters_and_keeps_punctuation_with_its_text(void **state)
{
    rig *r = *state;
    assert_string_equal(wrapped_after(r, "按 {dash} 向前冲刺", "按 {dash} 向前"), "按|X|向前|冲刺");
    assert_string_equal(wrapped_after(r, "向前冲刺。好", "向前冲刺"), "向前冲|刺。好");
    assert_string_equal(wrapped_after(r, "向前冲（刺）", "向前冲（"), "向前冲|（刺）");
    assert_string_equal(wrapped_after(r, "按住Shift键", "按住Shi"), "按住|Shift键");

    drawn(r, DEVICE_KEYBOARD, "在空中再按{dash}。", width_of(r, "在空中再按{dash}"));
    const draw_list *list = game_tool_context(r->game)->graphics->list;
    const draw_command *cap = &list->commands[list->count - 2];
    assert_string_equal(list->text + cap->text, "X");
    assert_true(cap->area.y > FONT_LINE_HEIGHT);
}

static void the_nearest_sign_speaks_and_a_far_one_does_not(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P\", \"##############################\"], \"entities\": ["
                "{\"type\": \"sign\", \"x\": 10, \"y\": 0, \"text\": \"a\"},"
                "{\"type\": \"sign\", \"x\": 13, \"y\": 0, \"text\": \"b\"}]}");
    const struct {
        int32_t column;
        bool a, b;
    } expected[] = {{1, false, false}, {11, true, false}, {13, false, true}, {25, false, false}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        session_place(r->session, (cy_vec){expected[i].column * CY_ONE, CY_ONE});
        rig_frame(r, 0);
        assert_int_equal(rig_shows(r, "a") != NULL, expected[i].a);
        assert_int_equal(rig_shows(r, "b") != NULL, expected[i].b);
    }
}

static void a_sign_lingers_after_it_is_passed_but_not_after_it_is_edited_away(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P\", \"##############################\"], \"entities\": ["
                "{\"type\": \"sign\", \"x\": 0, \"y\": 0, \"text\": \"a\"}]}");
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 1);
    assert_true(state_feet(rig_state(r)).x > 6 * CY_ONE && rig_shows(r, "a") != NULL);
    rig_write(r, "played.json", "{\"tiles\": [\"P\"]}");
    rig_tap(r, SDL_SCANCODE_F5);
    assert_null(rig_shows(r, "a"));
}

TEST(times_are_minutes_seconds_and_hundredths)
{
    assert_string_equal(format_time(0).text, "0:00.00");
    assert_string_equal(format_time(CY_TICK_RATE - 1).text, "0:00.99");
    assert_string_equal(format_time(65 * CY_TICK_RATE + 30).text, "1:05.25");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(placeholders_show_the_binding_of_the_device_in_use),
        RIG_TEST(other_braces_and_percent_signs_stay_text),
        RIG_TEST(lines_break_at_spaces_and_inside_a_word_that_is_too_long),
        RIG_TEST(chinese_breaks_between_characters_and_keeps_punctuation_with_its_text),
        RIG_TEST(the_nearest_sign_speaks_and_a_far_one_does_not),
        RIG_TEST(a_sign_lingers_after_it_is_passed_but_not_after_it_is_edited_away),
        cmocka_unit_test(times_are_minutes_seconds_and_hundredths),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
