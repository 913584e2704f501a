/* The sounds, what sets them off and how they are mixed. */
#include "support/scratch.h"
#include "view/rig.h"
#include "view/sound/event_sounds.h"
#include "view/speaker.h"

static const sound_request jump = {SOUND_JUMP, 1, 0};

static double last_sample(waveform heard)
{
    return heard.frames[heard.count - 1].left;
}

static void every_shipped_sound_is_audible_smooth_and_ends(void **state)
{
    speaker *s = *state;
    for (int i = 0; i < SOUND_COUNT; i++) {
        audio_play(&s->audio, (sound_request){(sound)i, 1, 0});
        const waveform heard = speaker_listen(s, 2);
        const double peak = waveform_peak(heard);
        assert_true(peak > 0.05 && peak < 0.7);
        assert_true(waveform_largest_step(heard) < peak / 2);
        assert_near(waveform_peak(speaker_listen(s, 0.5)), 0, 0);
    }
}

/* Makes the jump half a second at one level, which would click at its ends and at any change. */
static void use_worst_case(speaker *s)
{
    sound_clip *clip = &s->audio.bank.clips[SOUND_JUMP];
    assert_true(clip->count >= 4000);
    *clip = (sound_clip){clip->samples, 4000, 8000};
    for (int i = 0; i < clip->count; i++) {
        clip->samples[i] = 0.6F;
    }
}

static void nothing_clicks_at_a_sounds_ends_or_a_change_of_volume(void **state)
{
    speaker *s = *state;
    use_worst_case(s);
    audio_play(&s->audio, jump);
    speaker_listen(s, 0.1);
    audio_set_sound_volume(&s->audio, 0);
    assert_near(last_sample(speaker_listen(s, 0.1)), 0, 0);
    audio_set_sound_volume(&s->audio, 100);
    assert_near(waveform_peak(speaker_listen(s, 0.5)), 0.6, 1e-6);
    assert_near(last_sample(speaker_heard(s)), 0, 0);
    assert_true(waveform_largest_step(speaker_heard(s)) < 0.01);
}

static void more_sounds_than_channels_neither_clip_nor_click(void **state)
{
    speaker *s = *state;
    use_worst_case(s);
    for (int i = 0; i < 3 * SOUND_CHANNEL_COUNT; i++) {
        audio_play(&s->audio, jump);
        speaker_listen(s, 0.01);
    }
    speaker_listen(s, 1);
    const waveform heard = speaker_heard(s);
    assert_true(waveform_peak(heard) > 0.9 && waveform_peak(heard) <= 1);
    assert_true(waveform_largest_step(heard) < 0.01);
}

static void an_octave_up_takes_half_the_time(void **state)
{
    speaker *s = *state;
    use_worst_case(s);
    audio_play(&s->audio, (sound_request){SOUND_JUMP, 1, 12});
    assert_near(last_sample(speaker_listen(s, 0.24)), 0.6, 1e-6);
    assert_near(last_sample(speaker_listen(s, 0.01)), 0, 0);
}

static void a_bad_file_is_named_and_the_others_load_in_any_format(void **state)
{
    speaker *s = *state;
    /* Two frames of 8-bit stereo at 8,000 Hz: both channels at a half, and then at 0. */
    static const char wav[] = "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\2\0\x40\x1F\0\0\x80\x3E\0\0"
                              "\2\0\x08\0data\4\0\0\0\xC0\xC0\x80\x80";
    scratch_write("sounds/step.wav", "This is not a sound at all.");
    scratch_write_bytes("sounds/coin.wav", wav, sizeof wav - 1);
    sound_bank bank;
    assert_false(sound_bank_load(&bank, scratch_path("sounds")));
    assert_contains(SDL_GetError(), "step.wav: cannot read the sound");
    assert_int_equal(bank.clips[SOUND_COIN].count, 2);
    assert_int_equal(bank.clips[SOUND_COIN].rate, 8000);
    assert_near(bank.clips[SOUND_COIN].samples[0], 0.5, 0.01);

    sound_channels_play(&s->audio.channels, &bank, (sound_request){SOUND_STEP, 1, 0});
    assert_near(waveform_peak(speaker_listen(s, 0.5)), 0, 0);
    sound_bank_free(&bank);
}

TEST(with_no_device_opening_says_so_and_playing_is_harmless)
{
    SDL_setenv("SDL_AUDIODRIVER", "no-such-driver", 1);
    audio_device s = {0};
    assert_false(audio_open(&s));
    assert_contains(SDL_GetError(), "there is no sound device");
    audio_set_sound_volume(&s, 50);
    audio_set_music_volume(&s, 50);
    audio_play(&s, jump);
    assert_true(audio_update_music(&s, (music_request){MUSIC_TITLE, false}, 1));
    audio_close(&s);
    SDL_Quit();
}

typedef struct heard_sounds {
    event_sounds sounds;
    int count[SOUND_COUNT];
    sound_request first[SOUND_COUNT], last[SOUND_COUNT];
} heard_sounds;

static void play(rig *r, cy_frame_input input, int ticks, heard_sounds *heard)
{
    for (int tick = 0; tick < ticks; tick++) {
        const cy_state before = r->state;
        rig_step(r, input, 1);
        const sound_requests requests = event_sounds_tick(
            &heard->sounds, &(played_tick){r->lvl.world, &before, &r->state, &r->events});
        for (int i = 0; i < requests.count; i++) {
            const sound kind = requests.list[i].sound;
            heard->last[kind] = requests.list[i];
            if (heard->count[kind]++ == 0) {
                heard->first[kind] = requests.list[i];
            }
        }
    }
}

TEST(a_run_is_heard_step_by_step_and_is_silent_at_rest)
{
    rig r;
    heard_sounds heard = {0};
    rig_open(&r, ";{8}P.{14}o.o.o.C.{8}G;#{32}", NULL, 0);
    play(&r, hold_nothing, CY_TICK_RATE, &heard);
    assert_memory_equal(heard.count, (int[SOUND_COUNT]){0}, sizeof heard.count);
    play(&r, (cy_frame_input){CY_ONE, 0, CY_BUTTON_DASH}, 1, &heard);
    play(&r, hold_right, 5 * CY_TICK_RATE, &heard);
    assert_int_equal(heard.count[SOUND_DASH], 1);
    assert_in_range(heard.count[SOUND_STEP], 9, 14);
    assert_int_equal(heard.count[SOUND_COIN], 3);
    assert_near(heard.last[SOUND_COIN].semitones - heard.first[SOUND_COIN].semitones, 4, 0);
    assert_int_equal(heard.count[SOUND_CHECKPOINT], 1);
    assert_int_equal(heard.count[SOUND_GOAL], 1);
    rig_close(&r);
}

TEST(jumps_vary_slightly_and_harder_landings_are_louder)
{
    rig r;
    heard_sounds heard = {0};
    rig_open(&r, ";{8}P.^;###", NULL, 0);
    play(&r, hold_jump, 1, &heard);
    play(&r, hold_nothing, CY_TICK_RATE, &heard);
    play(&r, hold_jump, 2 * CY_TICK_RATE, &heard);
    assert_int_equal(heard.count[SOUND_JUMP], 2);
    assert_true(heard.first[SOUND_JUMP].semitones != heard.last[SOUND_JUMP].semitones);
    assert_near(heard.last[SOUND_JUMP].semitones, 0, 1.2);
    assert_true(heard.last[SOUND_LAND].gain > heard.first[SOUND_LAND].gain);
    play(&r, hold_right, CY_TICK_RATE / 2, &heard);
    play(&r, hold_nothing, CY_TICK_RATE, &heard);
    assert_int_equal(heard.count[SOUND_DEATH], 1);
    assert_int_equal(heard.count[SOUND_RESPAWN], 1);
    rig_close(&r);
}

TEST(each_object_is_heard_and_doors_once_for_each_change)
{
    cy_entity objects[] = {
        rig_object(CY_ENTITY_SWITCH, 3, 8, 1, 1), rig_object(CY_ENTITY_KEY, 5, 8, 1, 1),
        rig_object(CY_ENTITY_PICKUP, 7, 8, 1, 1), rig_object(CY_ENTITY_ROOM, 9, 0, 30, 10),
        rig_object(CY_ENTITY_DOOR, 20, 0, 1, 1),  rig_object(CY_ENTITY_DOOR, 22, 0, 1, 1),
        rig_object(CY_ENTITY_REFILL, 29, 5, 3, 1)};
    objects[0].seconds = CY_ONE;
    objects[1].channel = 1;
    rig r;
    heard_sounds heard = {0};
    rig_open(&r, ";{4}.{30}B;.;.;.;P;#{31}", objects, COUNT_OF(objects));
    play(&r, hold_right, CY_TICK_RATE, &heard);
    assert_int_equal(heard.count[SOUND_DOOR], 1);
    play(&r, hold_right, 3 * CY_TICK_RATE, &heard);
    assert_int_equal(heard.count[SOUND_DOOR], 2);
    play(&r, (cy_frame_input){0, -CY_ONE, CY_BUTTON_DASH}, CY_TICK_RATE, &heard);

    const sound varied[] = {SOUND_SWITCH, SOUND_BREAK};
    const sound exact[] = {SOUND_KEY, SOUND_PICKUP, SOUND_ROOM, SOUND_REFILL};
    for (int i = 0; i < COUNT_OF(varied); i++) {
        assert_int_equal(heard.count[varied[i]], 1);
        assert_true(heard.first[varied[i]].semitones != 0);
    }
    for (int i = 0; i < COUNT_OF(exact); i++) {
        assert_int_equal(heard.count[exact[i]], 1);
        assert_near(heard.first[exact[i]].semitones, 0, 0);
    }
    rig_close(&r);
}

TEST(a_stomp_is_heard)
{
    const cy_entity flyer = rig_object(CY_ENTITY_FLYER, 0, 4, 1, 1);
    rig r;
    heard_sounds heard = {0};
    rig_open(&r, "P;{8}###", &flyer, 1);
    play(&r, hold_nothing, CY_TICK_RATE, &heard);
    assert_int_equal(heard.count[SOUND_STOMP], 1);
    rig_close(&r);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SPEAKER_TEST(every_shipped_sound_is_audible_smooth_and_ends),
        SPEAKER_TEST(nothing_clicks_at_a_sounds_ends_or_a_change_of_volume),
        SPEAKER_TEST(more_sounds_than_channels_neither_clip_nor_click),
        SPEAKER_TEST(an_octave_up_takes_half_the_time),
        SPEAKER_TEST(a_bad_file_is_named_and_the_others_load_in_any_format),
        cmocka_unit_test(with_no_device_opening_says_so_and_playing_is_harmless),
        cmocka_unit_test(a_run_is_heard_step_by_step_and_is_silent_at_rest),
        cmocka_unit_test(jumps_vary_slightly_and_harder_landings_are_louder),
        cmocka_unit_test(each_object_is_heard_and_doors_once_for_each_change),
        cmocka_unit_test(a_stomp_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
