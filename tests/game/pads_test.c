/* Pads of other makes, pads that SDL does not know, and bindings that were stored by label. */
#include "game/rig.h"

#if SDL_VERSION_ATLEAST(2, 24, 0)

/* The raw buttons of the pads here. */
enum {
    BOTTOM,
    RIGHT,
    LEFT,
    TOP,
    BUTTON_COUNT
};

enum {
    NINTENDO = 0x057E,
    SWITCH_PRO = 0x2009,
    SONY = 0x054C,
    DUALSHOCK_4 = 0x05C4,
    NO_VENDOR = 0x1234
};

typedef struct test_pad {
    SDL_Joystick *joystick;
    char guid[33];
} test_pad;

/* SDL makes up a mapping for a virtual pad unless its type is another. */
static test_pad attach(SDL_JoystickType type, Uint16 vendor, Uint16 product)
{
    const int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = (Uint16)type,
                                   .nbuttons = BUTTON_COUNT,
                                   .vendor_id = vendor,
                                   .product_id = product,
                                   .name = "100%s Pad"});
    test_pad pad = {.joystick = SDL_JoystickOpen(index)};
    assert_non_null(pad.joystick);
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad.joystick), pad.guid, sizeof pad.guid);
    return pad;
}

static test_pad plug(rig *r, Uint16 vendor, Uint16 product)
{
    const test_pad pad = attach(SDL_JOYSTICK_TYPE_GAMECONTROLLER, vendor, product);
    rig_frame(r, 0);
    return pad;
}

/* The run's buttons while a raw button is held. */
static uint32_t buttons_of(rig *r, const test_pad *pad, int raw)
{
    rig_play(r, "{\"tiles\": [\"P\", \"#\"]}");
    pad_button(pad->joystick, (SDL_GameControllerButton)raw, true);
    rig_wait(r, 0.05);
    const uint32_t held = session_held_buttons(r->session);
    pad_button(pad->joystick, (SDL_GameControllerButton)raw, false);
    rig_frame(r, 0);
    return held;
}

static void hints_name_the_buttons_as_the_pad_does(void **state)
{
    static const struct {
        Uint16 vendor, product;
        const char *bottom, *left;
    } makes[] = {{NO_VENDOR, 1, "A", "X"},
                 {SONY, DUALSHOCK_4, "Cross", "Square"},
                 {NINTENDO, SWITCH_PRO, "B", "Y"}};
    rig *r = *state;
    for (int i = 0; i < COUNT_OF(makes); i++) {
        const test_pad pad = plug(r, makes[i].vendor, makes[i].product);
        assert_int_equal(buttons_of(r, &pad, BOTTOM), CY_BUTTON_JUMP);
        rig_assert_hint(r, "Jump", makes[i].bottom);
        rig_assert_hint(r, "Dash", makes[i].left);
        pad_unplug(pad.joystick);
    }
}

/* The two lines are in the form that SDL's own list has for such pads. */
static void a_pad_with_nintendo_letters_goes_by_place(void **state)
{
    rig *r = *state;
    const test_pad pad = attach(SDL_JOYSTICK_TYPE_UNKNOWN, NO_VENDOR, 2);
    rig_write(r, "gamecontrollerdb.txt",
              scratch_format("%s,Retro,a:b0,b:b1,x:b2,y:b3,hint:!SDL_GAMECONTROLLER_USE_BUTTON_"
                             "LABELS:=1,platform:%s,\n"
                             "%s,Retro,a:b1,b:b0,x:b3,y:b2,hint:SDL_GAMECONTROLLER_USE_BUTTON_"
                             "LABELS:=1,platform:%s,\n",
                             pad.guid, SDL_GetPlatform(), pad.guid, SDL_GetPlatform()));
    game_open_pads(r->game);
    rig_frame(r, 0);
    assert_int_equal(buttons_of(r, &pad, BOTTOM), CY_BUTTON_JUMP);
    assert_int_equal(buttons_of(r, &pad, LEFT), CY_BUTTON_DASH | CY_BUTTON_RUN);
    rig_assert_hint(r, "Jump", "B");
    pad_unplug(pad.joystick);
}

static const char rebound[] =
    "\"format\": 1, \"gamepad\": {\"jump\": [\"b\"], \"dash\": [\"y\"], \"restart\": [\"x\"]}";

static void buttons_rebound_by_label_stay_where_they_were_on_any_pad(void **state)
{
    static const struct {
        Uint16 vendor, product;
        int b, y;
    } makes[] = {{NINTENDO, SWITCH_PRO, BOTTOM, LEFT}, {NO_VENDOR, 1, RIGHT, TOP}};
    rig *r = *state;
    for (int i = 0; i < COUNT_OF(makes); i++) {
        rig_set_options(r, rebound);
        rig_tap(r, SDL_SCANCODE_F11); /* saves before any pad is known */
        for (int launch = 0; launch < 2; launch++) {
            rig_relaunch(r);
            const test_pad pad = plug(r, makes[i].vendor, makes[i].product);
            assert_int_equal(buttons_of(r, &pad, makes[i].b), CY_BUTTON_JUMP);
            assert_int_equal(buttons_of(r, &pad, makes[i].y), CY_BUTTON_DASH);
            rig_tap(r, SDL_SCANCODE_F11);
            assert_contains(scratch_read(rig_path(r, "options.json")), "\"format\": 2");
            pad_unplug(pad.joystick);
        }
    }
}

static void face_buttons_that_were_never_rebound_take_the_default_places(void **state)
{
    rig *r = *state;
    rig_write(r, "options.json", scratch_read(SOURCE_DIR "/tests/formats/frozen/options-1.json"));
    rig_relaunch(r);
    const test_pad pad = plug(r, NINTENDO, SWITCH_PRO);
    assert_int_equal(buttons_of(r, &pad, BOTTOM), CY_BUTTON_JUMP);
    assert_int_equal(buttons_of(r, &pad, LEFT), CY_BUTTON_DASH | CY_BUTTON_RUN);
    rig_assert_hint(r, "Dash", "R");
    assert_string_equal(rig_notice(r, NOTICE_TOP), "");
    pad_unplug(pad.joystick);
}

static void an_unknown_pad_is_named_and_works_with_the_users_mapping(void **state)
{
    rig *r = *state;
    test_pad pad = attach(SDL_JOYSTICK_TYPE_UNKNOWN, NO_VENDOR, 3);
    rig_frame(r, 0);
    assert_contains(rig_notice(r, NOTICE_TOP), "\"100%s Pad\" are not known");
    assert_contains(rig_notice(r, NOTICE_TOP), rig_path(r, "gamecontrollerdb.txt"));
    pad_unplug(pad.joystick);

    rig_write(
        r, "gamecontrollerdb.txt",
        scratch_format("\xEF\xBB\xBF%s,Mine,a:b3,platform:%s,\r\n", pad.guid, SDL_GetPlatform()));
    rig_relaunch(r);
    pad = attach(SDL_JOYSTICK_TYPE_UNKNOWN, NO_VENDOR, 3);
    game_open_pads(r->game);
    rig_frame(r, 0);
    assert_int_equal(buttons_of(r, &pad, TOP), CY_BUTTON_JUMP);
    assert_string_equal(rig_notice(r, NOTICE_TOP), "");
    pad_unplug(pad.joystick);
}

static void mappings_that_sdl_would_skip_are_reported(void **state)
{
    const char *const texts[] = {"", "03000000341200000900000000000000,Mine,a:b0,\n"};
    rig *r = *state;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        rig_write(r, "gamecontrollerdb.txt", texts[i]);
        rig_relaunch(r);
        game_open_pads(r->game);
        assert_contains(rig_notice(r, NOTICE_TOP), "no line has \"platform:");
    }
}

static void one_pad_too_many_is_reported(void **state)
{
    rig *r = *state;
    test_pad pads[DEVICES_MAX_PADS + 1];
    for (int i = 0; i < COUNT_OF(pads); i++) {
        assert_string_equal(rig_notice(r, NOTICE_TOP), "");
        pads[i] = plug(r, NO_VENDOR, 1);
    }
    assert_contains(rig_notice(r, NOTICE_TOP), "Up to 8");
    for (int i = 0; i < COUNT_OF(pads); i++) {
        pad_unplug(pads[i].joystick);
    }
}

static void playstation_pads_are_asked_to_rumble_over_bluetooth(void **state)
{
    const rig *r = *state;
    game_open_pads(r->game);
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, SDL_FALSE));
}

#else
static void these_tests_need_sdl_2_24(void **state)
{
    (void)state;
    skip();
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
#if SDL_VERSION_ATLEAST(2, 24, 0)
        RIG_TEST(hints_name_the_buttons_as_the_pad_does),
        RIG_TEST(a_pad_with_nintendo_letters_goes_by_place),
        RIG_TEST(buttons_rebound_by_label_stay_where_they_were_on_any_pad),
        RIG_TEST(face_buttons_that_were_never_rebound_take_the_default_places),
        RIG_TEST(an_unknown_pad_is_named_and_works_with_the_users_mapping),
        RIG_TEST(mappings_that_sdl_would_skip_are_reported),
        RIG_TEST(one_pad_too_many_is_reported),
        RIG_TEST(playstation_pads_are_asked_to_rumble_over_bluetooth),
#else
        cmocka_unit_test(these_tests_need_sdl_2_24),
#endif
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
