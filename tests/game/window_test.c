/* What the window asks of the desktop. */
#include "game/window.h"

#include "game/rig.h"

static window opened;

static int open_window(void **state)
{
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return window_open(&opened) ? 0 : 1;
}

static int close_window(void **state)
{
    (void)state;
    window_close(&opened);
    return 0;
}

TEST(the_compositor_is_not_asked_to_stand_aside)
{
    assert_false(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE));
}

/* Runs the window for its last frame, and starts the game again. */
static bool screensaver_is_allowed(rig *r)
{
    rig_send(r, (SDL_Event){.type = SDL_QUIT});
    window_run(&opened, r->game);
    rig_relaunch(r);
    return SDL_IsScreenSaverEnabled();
}

static void only_a_running_level_blocks_the_screensaver(void **state)
{
    rig *r = *state;
    assert_true(screensaver_is_allowed(r));

    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_false(screensaver_is_allowed(r));

    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_P);
    assert_true(screensaver_is_allowed(r));

    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_send(r, focus_event(false));
    assert_true(screensaver_is_allowed(r));

    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_run_to_results(r, 0);
    assert_true(screensaver_is_allowed(r));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_compositor_is_not_asked_to_stand_aside),
        RIG_TEST(only_a_running_level_blocks_the_screensaver),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
