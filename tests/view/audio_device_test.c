/* Losing and regaining a device. SDL's "disk" driver plays into the file that a test names. */
#include "base/file.h"
#include "support/check.h"
#include "support/scratch.h"
#include "view/sound/audio_device.h"

#define AUDIO_TEST(name) cmocka_unit_test_setup_teardown(name, setup, teardown)

enum {
    POLL_MILLISECONDS = 10,
    PATIENCE_MILLISECONDS = 60 * 1000
};

static const char failing_device[] = "/dev/full"; /* it opens, and is lost at the first write */

static int setup(void **state)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    *state = SDL_calloc(1, sizeof(audio_device));
    audio_set_sound_volume(*state, 100);
    audio_set_music_volume(*state, 100);
    return 0;
}

static int teardown(void **state)
{
    audio_close(*state);
    SDL_free(*state);
    SDL_Quit();
    return 0;
}

static void set_default_device(const char *path)
{
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
}

static void open_failing_device(audio_device *audio)
{
    if (!file_exists(failing_device)) {
        skip();
    }
    set_default_device(failing_device);
    assert_true(audio_open(audio));
}

static SDL_Event wait_for_loss(void)
{
    SDL_Event event = {0};
    while (event.type != SDL_AUDIODEVICEREMOVED) {
        assert_true(SDL_WaitEventTimeout(&event, PATIENCE_MILLISECONDS));
    }
    return event;
}

static void add_device(audio_device *audio, bool is_microphone)
{
    audio_event(audio, &(SDL_Event){.adevice = {SDL_AUDIODEVICEADDED, .iscapture = is_microphone}});
}

static bool holds_sound(const char *path)
{
    text_buffer samples = {0};
    assert_true(file_read(path, &samples, NULL));
    bool found = false;
    for (size_t i = 0; i < samples.length; i++) {
        found = found || samples.data[i] != 0;
    }
    text_buffer_free(&samples);
    return found;
}

static void assert_plays_into(audio_device *audio, const char *path)
{
    audio_play(audio, (sound_request){SOUND_JUMP, 1, 0});
    for (int waited = 0; !holds_sound(path); waited += POLL_MILLISECONDS) {
        assert_true(waited < PATIENCE_MILLISECONDS);
        SDL_Delay(POLL_MILLISECONDS);
    }
}

static void sound_moves_to_the_default_device_when_its_own_is_lost(void **state)
{
    audio_device *audio = *state;
    open_failing_device(audio);
    const SDL_Event loss = wait_for_loss();
    set_default_device(scratch_path("speakers"));
    audio_event(audio, &loss);
    assert_plays_into(audio, scratch_path("speakers"));
}

static void the_music_starts_again_on_the_next_device(void **state)
{
    audio_device *audio = *state;
    const music_request title = {MUSIC_TITLE, false};
    open_failing_device(audio);
    assert_true(audio_update_music(audio, title, 0));
    const SDL_Event loss = wait_for_loss();
    set_default_device(scratch_path("music"));
    audio_event(audio, &loss);
    for (int waited = 0; !holds_sound(scratch_path("music")); waited += POLL_MILLISECONDS) {
        assert_true(waited < PATIENCE_MILLISECONDS);
        assert_true(audio_update_music(audio, title, POLL_MILLISECONDS / 1000.0));
        SDL_Delay(POLL_MILLISECONDS);
    }
}

static void sound_begins_when_the_first_device_appears(void **state)
{
    audio_device *audio = *state;
    set_default_device(scratch_path("no/such/device"));
    assert_false(audio_open(audio));
    assert_contains(SDL_GetError(), "there is no sound device");
    set_default_device(scratch_path("headphones"));
    add_device(audio, true);
    assert_false(audio->has_device);
    add_device(audio, false);
    assert_plays_into(audio, scratch_path("headphones"));
}

static void a_device_that_always_fails_is_left_until_another_appears(void **state)
{
    audio_device *audio = *state;
    open_failing_device(audio);
    for (int losses = 0; audio->has_device; losses++) {
        assert_true(losses < 3);
        SDL_Event loss = wait_for_loss();
        loss.adevice.timestamp = audio->opened_at;
        audio_event(audio, &loss);
    }
    set_default_device(scratch_path("another"));
    add_device(audio, false);
    assert_plays_into(audio, scratch_path("another"));
}

static void other_devices_come_and_go_unheeded(void **state)
{
    audio_device *audio = *state;
    set_default_device(scratch_path("in use"));
    assert_true(audio_open(audio));
    set_default_device(scratch_path("unused"));
    add_device(audio, false);
    audio_event(audio, &(SDL_Event){.adevice = {SDL_AUDIODEVICEREMOVED, .which = 0}});
    assert_plays_into(audio, scratch_path("in use"));
    assert_false(file_exists(scratch_path("unused")));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AUDIO_TEST(sound_moves_to_the_default_device_when_its_own_is_lost),
        AUDIO_TEST(the_music_starts_again_on_the_next_device),
        AUDIO_TEST(sound_begins_when_the_first_device_appears),
        AUDIO_TEST(a_device_that_always_fails_is_left_until_another_appears),
        AUDIO_TEST(other_devices_come_and_go_unheeded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
