/* The shipped music as SDL2_mixer decodes, loops and fades it. docs/sound.md has what it prints. */
#include <math.h>

#include "base/file.h"
#include "support/scratch.h"
#include "view/speaker.h"

enum {
    SEAM_REACH = OUTPUT_RATE / 200, /* 5 ms each way hold the steps that a seam is compared with */
    MOST_BYTES = 5 * 1000 * 1000
};

static const double frame_seconds = (double)OUTPUT_BUFFER_FRAMES / OUTPUT_RATE;
static const double usual_loudness = -23;
static const music_request title = {MUSIC_TITLE, false};

static const char *path_of(const speaker *s, music_track track)
{
    return scratch_format("%s/%s.ogg", s->audio.music_folder, music_track_name(track));
}

static size_t size_of(const char *path)
{
    text_buffer bytes = {0};
    assert_true(file_read(path, &bytes, NULL));
    const size_t size = bytes.length;
    text_buffer_free(&bytes);
    return size;
}

static int frames_in(const char *path)
{
    Mix_Chunk *whole = Mix_LoadWAV(path);
    assert_non_null(whole);
    const int count = (int)(whole->alen / sizeof(stereo_frame));
    Mix_FreeChunk(whole);
    return count;
}

/* Leaves the track at its first sample and past its fade, as nothing has been listened to. */
static void cue(speaker *s, music_track track)
{
    music_stop(&s->audio.music);
    for (int frame = 0; frame < 100; frame++) {
        assert_true(audio_update_music(&s->audio, (music_request){track, false}, frame_seconds));
    }
    speaker_forget(s);
}

static waveform play(speaker *s, music_request request, double seconds)
{
    const int first = s->count;
    for (long left = lround(seconds / frame_seconds); left > 0; left--) {
        assert_true(audio_update_music(&s->audio, request, frame_seconds));
        speaker_listen(s, frame_seconds);
    }
    return waveform_part(speaker_heard(s), first, s->count - first);
}

/* The step into a frame, over the largest of those round it. A click is over 1. */
static double seam_ratio(waveform w, int frame)
{
    const double before = waveform_largest_step(waveform_part(w, frame - SEAM_REACH, SEAM_REACH));
    const double after = waveform_largest_step(waveform_part(w, frame, SEAM_REACH));
    return waveform_largest_step(waveform_part(w, frame - 1, 2)) / fmax(before, after);
}

static void use_scratch_folder(speaker *s)
{
    text_copy(s->audio.music_folder, sizeof s->audio.music_folder, scratch_folder());
}

TEST(the_meter_reads_the_standards_tone)
{
    static stereo_frame tone[OUTPUT_RATE];
    for (int i = 0; i < OUTPUT_RATE; i++) {
        tone[i].left = (float)sin(2 * M_PI * 997 * i / OUTPUT_RATE);
    }
    assert_near(waveform_loudness((waveform){tone, OUTPUT_RATE}), -3.01, 0.02);
}

static void every_track_is_long_level_and_loops_without_a_click(void **state)
{
    speaker *s = *state;
    size_t bytes = 0;
    for (int i = 0; i < MUSIC_TRACK_COUNT; i++) {
        const char *path = path_of(s, (music_track)i);
        const int length = frames_in(path);
        const double seconds = (double)length / OUTPUT_RATE;
        cue(s, (music_track)i);
        const waveform heard = speaker_listen(s, seconds + 1);
        const waveform loop = waveform_part(heard, 0, length);
        const double loudness = waveform_loudness(loop);
        print_message("%s: %.1f s, %zu bytes, %.1f LUFS, peak %.2f, DC %.6f, seam %.2f\n",
                      music_track_name((music_track)i), seconds, size_of(path), loudness,
                      waveform_peak(loop), waveform_offset(loop), seam_ratio(heard, length));
        assert_true(seconds >= 60);
        assert_near(loudness, usual_loudness, 0.5);
        assert_true(waveform_peak(loop) < 0.5); /* so the compressor leaves it alone */
        assert_true(waveform_offset(loop) < 1e-4);
        assert_true(seam_ratio(heard, length) <= 1);
        /* Not a sample is lost or added as it goes round, and the seam is not hidden in silence. */
        assert_memory_equal(heard.frames + length, heard.frames, sizeof *loop.frames * OUTPUT_RATE);
        assert_true(waveform_peak(waveform_part(heard, length - SEAM_REACH, SEAM_REACH)) > 0.01);
        bytes += size_of(path);
    }
    assert_true(bytes < MOST_BYTES);
}

static void the_seam_check_fails_on_a_loop_that_is_cut_short(void **state)
{
    speaker *s = *state;
    const char *whole = path_of(s, MUSIC_TITLE);
    const int length = frames_in(scratch_write_bytes("title.ogg", scratch_read(whole), 100000));
    use_scratch_folder(s);
    cue(s, MUSIC_TITLE);
    const double ratio = seam_ratio(speaker_listen(s, (double)length / OUTPUT_RATE + 1), length);
    print_message("cut short: seam %.2f\n", ratio);
    assert_true(ratio > 1);
}

static void the_sounds_that_matter_stand_above_the_music(void **state)
{
    speaker *s = *state;
    const sound cues[] = {SOUND_JUMP, SOUND_DASH, SOUND_COIN, SOUND_CHECKPOINT, SOUND_DEATH};
    for (int i = 0; i < COUNT_OF(cues); i++) {
        audio_play(&s->audio, (sound_request){cues[i], 1, 0});
        const double lead = waveform_top_loudness(speaker_listen(s, 1)) - usual_loudness;
        print_message("sound %d: %.1f dB above the music\n", (int)cues[i], lead);
        assert_true(lead > 3);
    }
}

static void music_and_every_sound_together_do_not_clip(void **state)
{
    speaker *s = *state;
    for (int track = 0; track < MUSIC_TRACK_COUNT; track++) {
        cue(s, (music_track)track);
        for (int i = 0; i < 4 * SOUND_COUNT; i++) {
            audio_play(&s->audio, (sound_request){(sound)(i % SOUND_COUNT), 1.15F, 0});
            speaker_listen(s, 0.1);
        }
        const double peak = waveform_peak(speaker_heard(s));
        print_message("%s with ten sounds a second: peak %.3f\n",
                      music_track_name((music_track)track), peak);
        assert_true(peak > 0.7 && peak < 1);
    }
}

/* The gain of each buffer that was heard, against the same track at full volume. */
static void measure_gains(speaker *s, music_track track, double gains[], int count)
{
    for (int i = 0; i < count; i++) {
        gains[i] = waveform_peak(
            waveform_part(speaker_heard(s), i * OUTPUT_BUFFER_FRAMES, OUTPUT_BUFFER_FRAMES));
    }
    cue(s, track);
    for (int i = 0; i < count; i++) {
        gains[i] /= waveform_peak(speaker_listen(s, frame_seconds));
    }
}

static void it_fades_in_down_up_and_out_by_small_steps_and_keeps_its_place(void **state)
{
    speaker *s = *state;
    enum {
        STAGE = 75 /* buffers: 0.8 s */
    };
    const music_request quiet = {MUSIC_TITLE, true};
    const music_request cave = {music_of_theme(THEME_CAVE), false};
    play(s, title, STAGE * frame_seconds);
    play(s, quiet, STAGE * frame_seconds);
    play(s, cave, 0.2); /* a fade that is turned back */
    play(s, title, STAGE * frame_seconds - 0.2);
    play(s, cave, 0.7);
    double gains[4 * STAGE];
    const int count = s->count / OUTPUT_BUFFER_FRAMES;
    measure_gains(s, MUSIC_TITLE, gains, count);
    assert_near(gains[0], 0, 0);
    assert_near(gains[STAGE / 2], 0.32, 0.03);
    assert_near(gains[STAGE - 1], 1, 0);
    assert_near(20 * log10(gains[2 * STAGE - 1]), -9, 0.5);
    assert_near(gains[3 * STAGE - 1], 1, 0);
    assert_near(gains[count - 1], 0, 0);
    for (int i = 1; i < count; i++) {
        assert_near(gains[i], gains[i - 1], 0.04);
    }
}

static void the_next_track_follows_from_its_start(void **state)
{
    speaker *s = *state;
    const music_request snow = {music_of_theme(THEME_SNOW), false};
    cue(s, MUSIC_TITLE);
    while (s->audio.music.track != snow.track) {
        assert_true(s->count < OUTPUT_RATE);
        speaker_listen(s, frame_seconds);
        assert_true(audio_update_music(&s->audio, snow, frame_seconds));
    }
    speaker_forget(s);
    play(s, snow, 1);
    double gains[90];
    measure_gains(s, snow.track, gains, COUNT_OF(gains));
    assert_near(gains[0], 0, 0.01);
    assert_near(gains[COUNT_OF(gains) - 1], 1, 0);
}

static void a_late_frame_does_not_make_a_fade_jump(void **state)
{
    speaker *s = *state;
    cue(s, MUSIC_TITLE);
    assert_true(audio_update_music(&s->audio, (music_request){MUSIC_TITLE, true}, 5));
    speaker_listen(s, frame_seconds);
    double gain;
    measure_gains(s, MUSIC_TITLE, &gain, 1);
    assert_true(gain > 0.9 && gain < 1);
}

static void each_volume_silences_only_its_own_part(void **state)
{
    speaker *s = *state;
    audio_set_sound_volume(&s->audio, 0);
    audio_set_music_volume(&s->audio, 10);
    play(s, title, 1);
    assert_true(waveform_peak(play(s, (music_request){MUSIC_TITLE, true}, 1)) > 0);
    audio_set_music_volume(&s->audio, 0);
    play(s, title, 1);
    assert_false(Mix_PlayingMusic());
    audio_play(&s->audio, (sound_request){SOUND_JUMP, 1, 0});
    assert_near(waveform_peak(play(s, title, 0.5)), 0, 0);
    audio_set_sound_volume(&s->audio, 100);
    audio_play(&s->audio, (sound_request){SOUND_JUMP, 1, 0});
    assert_near(waveform_peak(play(s, title, 0.5)), 0.3, 0.01);
}

static void a_missing_or_broken_file_is_named_once_and_the_others_play(void **state)
{
    speaker *s = *state;
    const char *whole = path_of(s, MUSIC_TITLE);
    scratch_write_bytes("title.ogg", scratch_read(whole), size_of(whole));
    scratch_write("cave.ogg", "This is not music at all.");
    scratch_write_bytes("snow.ogg", scratch_read(whole), 5000); /* its headers and no more */
    use_scratch_folder(s);
    const level_theme broken[] = {THEME_DESERT, THEME_CAVE, THEME_SNOW};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        const music_request request = {music_of_theme(broken[i]), false};
        while (audio_update_music(&s->audio, request, frame_seconds)) {
            assert_true(s->count < OUTPUT_RATE);
            speaker_listen(s, frame_seconds);
        }
        assert_contains(SDL_GetError(), path_of(s, request.track));
        assert_contains(SDL_GetError(), "cannot read the music");
        play(s, request, 0.1);
    }
    assert_near(waveform_peak(speaker_heard(s)), 0, 0);
    assert_true(waveform_peak(play(s, title, 1)) > 0.05);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_meter_reads_the_standards_tone),
        SPEAKER_TEST(every_track_is_long_level_and_loops_without_a_click),
        SPEAKER_TEST(the_seam_check_fails_on_a_loop_that_is_cut_short),
        SPEAKER_TEST(the_sounds_that_matter_stand_above_the_music),
        SPEAKER_TEST(music_and_every_sound_together_do_not_clip),
        SPEAKER_TEST(it_fades_in_down_up_and_out_by_small_steps_and_keeps_its_place),
        SPEAKER_TEST(the_next_track_follows_from_its_start),
        SPEAKER_TEST(a_late_frame_does_not_make_a_fade_jump),
        SPEAKER_TEST(each_volume_silences_only_its_own_part),
        SPEAKER_TEST(a_missing_or_broken_file_is_named_once_and_the_others_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
