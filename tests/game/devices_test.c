#include "game/input/devices.h"

#include "game/fake_input.h"
#include "game/input/labels.h"
#include "game/input/stick.h"
#include "support/check.h"

enum {
    DEAD_ZONE = 25
};

static devices fresh_devices(void)
{
    devices input;
    devices_init(&input, DEAD_ZONE);
    return input;
}

static device_event send(devices *input, SDL_Event event)
{
    return devices_event(input, &event);
}

static void press(devices *input, SDL_Scancode key)
{
    send(input, key_event(key, true));
}

static void release(devices *input, SDL_Scancode key)
{
    send(input, key_event(key, false));
}

/* Returns whether the pad in use was lost. */
static bool poll_pads(devices *input)
{
    bool lost = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        lost = devices_event(input, &event).lost || lost;
    }
    return lost;
}

static cy_frame_input tick(devices *input)
{
    poll_pads(input);
    return devices_take_tick(input);
}

static SDL_Joystick *plug(devices *input)
{
    SDL_Joystick *pad = pad_plug();
    poll_pads(input);
    return pad;
}

static void unplug_and_close(devices *input, SDL_Joystick *pad)
{
    pad_unplug(pad);
    poll_pads(input);
    devices_close(input);
}

TEST(presses_made_together_all_show_on_the_next_tick)
{
    devices input = fresh_devices();
    press(&input, SDL_SCANCODE_D);
    press(&input, SDL_SCANCODE_W);
    press(&input, SDL_SCANCODE_C);
    press(&input, SDL_SCANCODE_LSHIFT);
    press(&input, SDL_SCANCODE_Z);
    const cy_frame_input held = tick(&input);
    assert_int_equal(held.x, CY_ONE);
    assert_int_equal(held.y, -CY_ONE);
    assert_int_equal(held.buttons,
                     CY_BUTTON_JUMP | CY_BUTTON_DASH | CY_BUTTON_GRAB | CY_BUTTON_RUN);
}

TEST(two_taps_between_ticks_are_two_presses_of_a_tick_each)
{
    devices input = fresh_devices();
    for (int i = 0; i < 2; i++) {
        press(&input, SDL_SCANCODE_SPACE);
        release(&input, SDL_SCANCODE_SPACE);
    }
    const uint32_t expected[] = {CY_BUTTON_JUMP, 0, CY_BUTTON_JUMP, 0, 0};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_int_equal(tick(&input).buttons, expected[i]);
    }
}

TEST(a_flood_of_taps_ends_soon_and_on_what_is_really_held)
{
    devices input = fresh_devices();
    for (int i = 0; i < 1000; i++) {
        release(&input, SDL_SCANCODE_SPACE);
        press(&input, SDL_SCANCODE_SPACE);
    }
    for (int i = 0; i < CY_TICK_RATE / 3; i++) {
        tick(&input);
    }
    assert_int_equal(tick(&input).buttons, CY_BUTTON_JUMP);
    assert_int_equal(tick(&input).buttons, CY_BUTTON_JUMP);
}

TEST(an_action_is_held_until_the_last_of_its_keys_is_let_go)
{
    devices input = fresh_devices();
    press(&input, SDL_SCANCODE_LEFT);
    press(&input, SDL_SCANCODE_A);
    release(&input, SDL_SCANCODE_LEFT);
    assert_int_equal(tick(&input).x, -CY_ONE);
    assert_int_equal(tick(&input).x, -CY_ONE);
    release(&input, SDL_SCANCODE_A);
    assert_int_equal(tick(&input).x, 0);
}

TEST(the_later_of_opposite_keys_wins_and_the_other_resumes)
{
    const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT};
    const cy_fixed ways[] = {-CY_ONE, CY_ONE};
    for (int first = 0; first < 2; first++) {
        for (int released = 0; released < 2; released++) {
            devices input = fresh_devices();
            press(&input, keys[first]);
            assert_int_equal(tick(&input).x, ways[first]);
            press(&input, keys[1 - first]);
            assert_int_equal(tick(&input).x, ways[1 - first]);
            release(&input, keys[released]);
            assert_int_equal(tick(&input).x, ways[1 - released]);
        }
    }
}

TEST(losing_focus_clears_what_is_held_and_what_is_waiting)
{
    devices input = fresh_devices();
    press(&input, SDL_SCANCODE_RIGHT);
    tick(&input);
    press(&input, SDL_SCANCODE_SPACE);
    assert_true(send(&input, focus_event(false)).lost);
    send(&input, focus_event(true));
    const cy_frame_input held = tick(&input);
    assert_int_equal(held.x, 0);
    assert_int_equal(held.buttons, 0);
    press(&input, SDL_SCANCODE_RIGHT);
    assert_int_equal(tick(&input).x, CY_ONE);
}

TEST(keys_act_by_their_place_whatever_the_layout_calls_them)
{
    devices input = fresh_devices();
    SDL_Event azerty = key_event(SDL_SCANCODE_A, true);
    azerty.key.keysym.sym = SDLK_q;
    send(&input, azerty);
    assert_int_equal(tick(&input).x, -CY_ONE);
}

TEST(a_pad_works_after_every_replug_and_unplugging_lets_go)
{
    devices input = fresh_devices();
    for (int round = 0; round < 3; round++) {
        SDL_Joystick *pad = plug(&input);
        pad_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        assert_int_equal(tick(&input).x, CY_ONE);
        pad_unplug(pad);
        assert_true(poll_pads(&input));
        assert_int_equal(tick(&input).x, 0);
    }
}

TEST(removing_the_first_of_two_pads_leaves_the_second_working)
{
    devices input = fresh_devices();
    SDL_Joystick *first = plug(&input);
    SDL_Joystick *second = plug(&input);
    pad_axis(first, SDL_CONTROLLER_AXIS_LEFTX, 100);
    pad_button(second, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(tick(&input).x, CY_ONE);
    pad_unplug(first);
    assert_false(poll_pads(&input));
    const cy_frame_input held = tick(&input);
    assert_int_equal(held.x, 0);
    assert_int_equal(held.buttons, CY_BUTTON_JUMP);
    pad_axis(second, SDL_CONTROLLER_AXIS_LEFTX, -100);
    assert_int_equal(tick(&input).x, -CY_ONE);
    unplug_and_close(&input, second);
}

TEST(a_drifting_stick_neither_steers_nor_takes_over_from_the_keys)
{
    devices input = fresh_devices();
    SDL_Joystick *pad = plug(&input);
    for (int i = 0; i < 10 * CY_TICK_RATE; i++) {
        const bool left = i / 30 % 2 == 0;
        send(&input, key_event(SDL_SCANCODE_LEFT, left));
        pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 10 + i % 2);
        assert_int_equal(tick(&input).x, left ? -CY_ONE : 0);
        assert_int_equal(input.in_use, DEVICE_KEYBOARD);
    }
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 100);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 20);
    const cy_frame_input held = tick(&input);
    assert_int_equal(held.x, CY_ONE);
    assert_int_equal(held.y, 0);
    assert_int_equal(input.in_use, DEVICE_PAD);
    unplug_and_close(&input, pad);
}

TEST(a_trigger_is_a_button)
{
    devices input = fresh_devices();
    SDL_Joystick *pad = plug(&input);
    assert_int_equal(tick(&input).buttons, 0);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    assert_int_equal(tick(&input).buttons, CY_BUTTON_GRAB | CY_BUTTON_RUN);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -100);
    assert_int_equal(tick(&input).buttons, 0);
    unplug_and_close(&input, pad);
}

TEST(labels_follow_the_device_in_use)
{
    devices input = fresh_devices();
    SDL_Joystick *pad = plug(&input);
    assert_string_equal(label_of_action(&input, ACTION_JUMP).text, "Space");
    pad_button(pad, SDL_CONTROLLER_BUTTON_X, true);
    poll_pads(&input);
    assert_string_equal(label_of_action(&input, ACTION_JUMP).text, "A");
    assert_string_equal(label_of_action(&input, ACTION_GRAB).text, "RT");
    press(&input, SDL_SCANCODE_X);
    assert_string_equal(label_of_action(&input, ACTION_LEFT).text, "←");
    unplug_and_close(&input, pad);
}

static int16_t raw(int percent)
{
    return (int16_t)(percent * INT16_MAX / 100);
}

TEST(down_needs_a_firmer_push_than_up_and_diagonals_run_at_full_speed)
{
    const cy_vec rest = {0, 0};
    assert_int_equal(stick_steering(0, raw(-50), DEAD_ZONE, rest).y, -CY_ONE);
    assert_int_equal(stick_steering(0, raw(50), DEAD_ZONE, rest).y, 0);
    const cy_vec diagonal = stick_steering(raw(71), raw(71), DEAD_ZONE, rest);
    assert_int_equal(diagonal.x, CY_ONE);
    assert_int_equal(diagonal.y, CY_ONE);
}

TEST(the_dead_zone_is_adjustable_and_full_tilt_is_always_full_speed)
{
    const cy_vec rest = {0, 0};
    for (int dead_zone = 0; dead_zone <= 60; dead_zone += 5) {
        assert_int_equal(stick_steering(raw(dead_zone), 0, dead_zone, rest).x, 0);
        assert_true(stick_steering(raw(dead_zone + 2), 0, dead_zone, rest).x > 0);
        assert_int_equal(stick_steering(INT16_MIN, 0, dead_zone, rest).x, -CY_ONE);
    }
}

TEST(a_trembling_sweep_of_the_stick_changes_once_a_step_and_mirrors)
{
    cy_vec right = {0, 0};
    cy_vec left = {0, 0};
    int changes = 0;
    for (int i = 0; i < 2000; i++) {
        const int16_t value = (int16_t)(i * 16 + i % 2 * 500);
        const cy_vec next = stick_steering(value, 0, DEAD_ZONE, right);
        left = stick_steering((int16_t)-value, 0, DEAD_ZONE, left);
        changes += next.x != right.x ? 1 : 0;
        right = next;
        assert_int_equal(left.x, -right.x);
    }
    assert_int_equal(changes, STICK_STEPS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(presses_made_together_all_show_on_the_next_tick),
        cmocka_unit_test(two_taps_between_ticks_are_two_presses_of_a_tick_each),
        cmocka_unit_test(a_flood_of_taps_ends_soon_and_on_what_is_really_held),
        cmocka_unit_test(an_action_is_held_until_the_last_of_its_keys_is_let_go),
        cmocka_unit_test(the_later_of_opposite_keys_wins_and_the_other_resumes),
        cmocka_unit_test(losing_focus_clears_what_is_held_and_what_is_waiting),
        cmocka_unit_test(keys_act_by_their_place_whatever_the_layout_calls_them),
        cmocka_unit_test(a_pad_works_after_every_replug_and_unplugging_lets_go),
        cmocka_unit_test(removing_the_first_of_two_pads_leaves_the_second_working),
        cmocka_unit_test(a_drifting_stick_neither_steers_nor_takes_over_from_the_keys),
        cmocka_unit_test(a_trigger_is_a_button),
        cmocka_unit_test(labels_follow_the_device_in_use),
        cmocka_unit_test(down_needs_a_firmer_push_than_up_and_diagonals_run_at_full_speed),
        cmocka_unit_test(the_dead_zone_is_adjustable_and_full_tilt_is_always_full_speed),
        cmocka_unit_test(a_trembling_sweep_of_the_stick_changes_once_a_step_and_mirrors),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
