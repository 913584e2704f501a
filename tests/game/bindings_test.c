#include "game/input/bindings.h"

#include <string.h>

#include "support/check.h"

static bindings defaults(void)
{
    bindings bound;
    assert_null(bindings_from_names(&bound, control_names_default()));
    return bound;
}

static device_control key(SDL_Scancode code)
{
    return (device_control){DEVICE_KEYBOARD, (int)code};
}

static void assert_no_clash(const bindings *bound, action which, device_control input)
{
    for (action other = 0; other < ACTION_COUNT; other++) {
        assert_true(other == which || actions_can_share(which, other) ||
                    !bindings_has(bound, other, input));
    }
}

TEST(bindings_survive_the_trip_through_their_names)
{
    const bindings bound = defaults();
    control_names names;
    bindings_to_names(&bound, &names);
    assert_memory_equal(&names, control_names_default(), sizeof names);
}

TEST(a_new_key_comes_first_and_leaves_its_old_action)
{
    bindings bound = defaults();
    bindings_toggle(&bound, ACTION_JUMP, key(SDL_SCANCODE_W));
    assert_int_equal(bound.code[DEVICE_KEYBOARD][ACTION_JUMP][0], SDL_SCANCODE_W);
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_W)), ACTION_JUMP);
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_SPACE)), ACTION_JUMP);
    assert_int_equal(bound.code[DEVICE_KEYBOARD][ACTION_UP][1], NO_CONTROL);
}

TEST(binding_a_key_again_removes_it_unless_it_is_the_last)
{
    bindings bound = defaults();
    bindings_toggle(&bound, ACTION_JUMP, key(SDL_SCANCODE_SPACE));
    bindings_toggle(&bound, ACTION_JUMP, key(SDL_SCANCODE_C));
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_SPACE)), ACTION_COUNT);
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_C)), ACTION_JUMP);
}

TEST(no_run_of_rebindings_leaves_an_action_bare_or_a_control_with_two_that_clash)
{
    bindings bound = defaults();
    uint32_t seed = 1;
    for (int i = 0; i < 5000; i++) {
        seed = seed * 1664525U + 1013904223U;
        const device_control button = {DEVICE_PAD, (int)((seed >> 8) % SDL_CONTROLLER_BUTTON_MAX)};
        bindings_toggle(&bound, (action)((seed >> 20) % ACTION_COUNT), button);
        for (action which = 0; which < ACTION_COUNT; which++) {
            const int *slots = bound.code[DEVICE_PAD][which];
            assert_int_not_equal(slots[0], NO_CONTROL);
            for (int slot = 0; slot < CONTROLS_PER_ACTION && slots[slot] != NO_CONTROL; slot++) {
                assert_no_clash(&bound, which, (device_control){DEVICE_PAD, slots[slot]});
                assert_true(slot == 0 ||
                            (slots[slot] != slots[slot - 1] && slots[slot] != slots[0]));
            }
        }
    }
}

TEST(run_shares_a_key_with_dash_or_grab_and_with_nothing_else)
{
    bindings bound = defaults();
    bindings_toggle(&bound, ACTION_RUN, key(SDL_SCANCODE_LCTRL));
    assert_true(bindings_has(&bound, ACTION_GRAB, key(SDL_SCANCODE_LCTRL)));
    bindings_toggle(&bound, ACTION_DASH, key(SDL_SCANCODE_LCTRL));
    assert_true(bindings_has(&bound, ACTION_RUN, key(SDL_SCANCODE_LCTRL)));
    assert_false(bindings_has(&bound, ACTION_GRAB, key(SDL_SCANCODE_LCTRL)));
    bindings_toggle(&bound, ACTION_JUMP, key(SDL_SCANCODE_LCTRL));
    assert_false(bindings_has(&bound, ACTION_RUN, key(SDL_SCANCODE_LCTRL)));
    assert_false(bindings_has(&bound, ACTION_DASH, key(SDL_SCANCODE_LCTRL)));
}

TEST(a_default_of_run_yields_to_the_action_that_a_file_gives_it_to)
{
    control_names names = *control_names_default();
    strcpy(names.name[DEVICE_KEYBOARD][ACTION_JUMP][0], "X");
    bindings bound;
    assert_null(bindings_from_names(&bound, &names));
    assert_no_clash(&bound, ACTION_JUMP, key(SDL_SCANCODE_X));
    assert_true(bindings_has(&bound, ACTION_RUN, key(SDL_SCANCODE_LSHIFT)));
    assert_true(bindings_has(&bound, ACTION_DASH, key(SDL_SCANCODE_LSHIFT)));
}

TEST(an_unknown_name_is_reported_and_the_action_keeps_its_defaults)
{
    control_names names = *control_names_default();
    strcpy(names.name[DEVICE_KEYBOARD][ACTION_RESTART][0], "Any Key");
    bindings bound;
    assert_string_equal(bindings_from_names(&bound, &names), "Any Key");
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_R)), ACTION_RESTART);
}

TEST(a_name_that_is_another_actions_default_is_taken_from_it)
{
    control_names names = *control_names_default();
    strcpy(names.name[DEVICE_KEYBOARD][ACTION_JUMP][0], "w");
    bindings bound;
    assert_null(bindings_from_names(&bound, &names));
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_W)), ACTION_JUMP);
    assert_int_equal(bindings_action(&bound, key(SDL_SCANCODE_UP)), ACTION_UP);
}

TEST(the_steering_stick_cannot_be_bound)
{
    const device_control left = {DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_LEFTY, true)};
    const device_control right = {DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_RIGHTX, false)};
    assert_false(control_is_bindable(left));
    assert_true(control_is_bindable(right));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bindings_survive_the_trip_through_their_names),
        cmocka_unit_test(a_new_key_comes_first_and_leaves_its_old_action),
        cmocka_unit_test(binding_a_key_again_removes_it_unless_it_is_the_last),
        cmocka_unit_test(
            no_run_of_rebindings_leaves_an_action_bare_or_a_control_with_two_that_clash),
        cmocka_unit_test(run_shares_a_key_with_dash_or_grab_and_with_nothing_else),
        cmocka_unit_test(a_default_of_run_yields_to_the_action_that_a_file_gives_it_to),
        cmocka_unit_test(an_unknown_name_is_reported_and_the_action_keeps_its_defaults),
        cmocka_unit_test(a_name_that_is_another_actions_default_is_taken_from_it),
        cmocka_unit_test(the_steering_stick_cannot_be_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
