/* Which music plays on each screen, and how loudly, as SDL2_mixer tells. */
#include "game/rig.h"

#if SDL_MIXER_COMPILEDVERSION < SDL_VERSIONNUM(2, 6, 0)
#define Mix_GetMusicTitle(music) (skip(), "")
#endif

enum {
    USUAL = 63, /* of 128, at 70% */
    QUIET = 23
};

static void play_theme(rig *r, const char *theme)
{
    rig_play(r, scratch_format("{\"theme\": \"%s\", \"tiles\": [\"P.^..G\", \"######\"]}", theme));
}

static void assert_settles_on(rig *r, const char *title, int volume)
{
    rig_wait(r, 2);
    assert_string_equal(Mix_GetMusicTitle(NULL), title);
    assert_int_equal(Mix_VolumeMusic(-1), volume);
}

static void assert_goes_on(rig *r, double seconds)
{
    for (int frame = 0; frame < seconds * 60; frame++) {
        rig_frame(r, 1.0 / 60);
        assert_int_equal(Mix_VolumeMusic(-1), USUAL);
    }
}

static void send_window_event(rig *r, Uint8 kind)
{
    rig_send(r, (SDL_Event){.window = {SDL_WINDOWEVENT, .event = kind}});
}

static void the_title_and_each_theme_have_their_own_music(void **state)
{
    rig *r = *state;
    game_open_sound(r->game);
    assert_false(Mix_PlayingMusic());
    assert_settles_on(r, "Coyote", USUAL);
    rig_click(r, "Options");
    assert_goes_on(r, 1);
    const char *const themes[][2] = {
        {"desert", "Desert"}, {"cave", "Cave"}, {"snow", "Snow"}, {"jungle", "Jungle"}};
    for (int i = 0; i < COUNT_OF(themes); i++) {
        play_theme(r, themes[i][0]);
        assert_settles_on(r, themes[i][1], USUAL);
    }
}

static void it_goes_on_through_a_death_a_restart_and_a_level_of_the_same_theme(void **state)
{
    rig *r = *state;
    game_open_sound(r->game);
    play_theme(r, "cave");
    assert_settles_on(r, "Cave", USUAL);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    assert_goes_on(r, 2);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    assert_true(rig_count_events(r, CY_EVENT_DEATH) > 0);
    rig_tap(r, SDL_SCANCODE_R);
    assert_goes_on(r, 1);
    play_theme(r, "cave");
    assert_goes_on(r, 1);
}

static void it_is_quieter_while_paused_or_unfocused_but_not_under_the_results(void **state)
{
    rig *r = *state;
    game_open_sound(r->game);
    send_window_event(r, SDL_WINDOWEVENT_FOCUS_LOST);
    assert_settles_on(r, "Coyote", QUIET);
    send_window_event(r, SDL_WINDOWEVENT_FOCUS_GAINED);
    rig_click(r, "Play");
    assert_settles_on(r, "Desert", USUAL);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_settles_on(r, "Desert", QUIET);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_settles_on(r, "Desert", USUAL);
    session_pause(r->session, PAUSE_UNTIL_INPUT);
    assert_settles_on(r, "Desert", QUIET);
    rig_run_to_results(r, 0);
    assert_settles_on(r, "Desert", USUAL);
}

static void its_slider_is_heard_at_once_and_kept(void **state)
{
    rig *r = *state;
    game_open_sound(r->game);
    rig_click(r, "Options");
    const SDL_Rect track = rig_find_slider(r, "Music volume");
    const SDL_Point middle = {track.x + track.w / 2, track.y};
    rig_drag(r, middle, middle);
    assert_settles_on(r, "Coyote", MIX_MAX_VOLUME / 4);
    rig_click(r, "Back");
    assert_contains(scratch_read(rig_path(r, "options.json")), "\"music_volume\": 50");
}

static void a_game_that_was_silent_before_it_had_music_stays_so(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"volume\": 0");
    game_open_sound(r->game);
    rig_wait(r, 1);
    assert_false(Mix_PlayingMusic());
}

int main(void)
{
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_title_and_each_theme_have_their_own_music),
        RIG_TEST(it_goes_on_through_a_death_a_restart_and_a_level_of_the_same_theme),
        RIG_TEST(it_is_quieter_while_paused_or_unfocused_but_not_under_the_results),
        RIG_TEST(its_slider_is_heard_at_once_and_kept),
        RIG_TEST(a_game_that_was_silent_before_it_had_music_stays_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
