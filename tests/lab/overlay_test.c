/* What the lab draws in the level, and the lab under random use. */
#include "analysis/measure.h"
#include "base/image.h"
#include "lab/lab_rig.h"

static const char yard[] = "................;..o...==....o...;.P..........S...;####^^####%%####";

static uint32_t seed = 1;

/* The first row of pixels with slot A's colour above the spawn, or -1. */
static int top_of_new_trail(const viewport *view)
{
    const SDL_Surface *picture = bench.rig->picture;
    const SDL_Color colour = THEME_ORANGE;
    const SDL_Point spawn = viewport_pixel(view, vec2_of(timeline_world(lab_rig_run())->spawn));
    rig_draw(bench.rig);
    for (int y = view->area.y; y < spawn.y - 2 * view->scale; y++) {
        for (int x = spawn.x - 1; x <= spawn.x + 1; x++) {
            if ((image_row(picture, y)[x] & 0xFFFFFFU) ==
                SDL_MapRGB(picture->format, colour.r, colour.g, colour.b)) {
                return y;
            }
        }
    }
    return -1;
}

TEST(a_slider_redraws_the_trail_in_the_same_frame_and_leaves_the_run_alone)
{
    lab_rig_open(yard);
    lab_rig_play(120, (cy_frame_input){.buttons = CY_BUTTON_JUMP});
    rig_tap(bench.rig, SDL_SCANCODE_T);
    const SDL_Point on_slider = lab_rig_slider("jump.speed");
    const uint64_t before = state_hash(rig_state(bench.rig));
    const tool_context *context = game_tool_context(bench.rig->game);
    const viewport on_canvas = scene_viewport(context->graphics->scene, 1);
    const viewport view = viewport_stretched(&on_canvas, canvas_fit(context->status->game_area));
    assert_int_equal(top_of_new_trail(&view), -1);

    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, on_slider);
    lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){on_slider.x + 20, on_slider.y});
    cy_world *track = measure_create_track();
    vec2 apex = vec2_of(timeline_world(lab_rig_run())->spawn);
    apex.y -= measure_rise(track, lab_rig_tuning()).height;
    cy_world_destroy(track);
    assert_near(top_of_new_trail(&view), viewport_pixel(&view, apex).y, 2);
    assert_int_equal(state_hash(rig_state(bench.rig)), before);
}

static int below(int limit)
{
    seed = seed * 1664525U + 1013904223U;
    return (int)(seed >> 8) % limit;
}

static void act_at_random(void)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F1,
                                        SDL_SCANCODE_F2,
                                        SDL_SCANCODE_F6,
                                        SDL_SCANCODE_F9,
                                        SDL_SCANCODE_T,
                                        SDL_SCANCODE_B,
                                        SDL_SCANCODE_N,
                                        SDL_SCANCODE_I,
                                        SDL_SCANCODE_K,
                                        SDL_SCANCODE_J,
                                        SDL_SCANCODE_L,
                                        SDL_SCANCODE_O,
                                        SDL_SCANCODE_U,
                                        SDL_SCANCODE_Y,
                                        SDL_SCANCODE_TAB,
                                        SDL_SCANCODE_COMMA,
                                        SDL_SCANCODE_SLASH,
                                        SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_RETURN,
                                        SDL_SCANCODE_UP,
                                        SDL_SCANCODE_PAGEDOWN,
                                        SDL_SCANCODE_BACKSPACE,
                                        SDL_SCANCODE_LEFTBRACKET,
                                        SDL_SCANCODE_RIGHTBRACKET,
                                        SDL_SCANCODE_F};
    const SDL_Point at = {below(4) > 0 ? 620 + below(360) : below(640), below(560) - 10};
    switch (below(8)) {
    case 0:
        lab_rig_mouse(SDL_MOUSEBUTTONDOWN, at);
        break;
    case 1:
        lab_rig_mouse(below(2) ? SDL_MOUSEBUTTONUP : SDL_MOUSEMOTION, at);
        break;
    case 2:
        lab_rig_send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = below(9) - 5}});
        break;
    case 3:
        lab_rig_send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {"e19.-"[below(5)]}}});
        break;
    case 4:
        lab_rig_play(below(60), (cy_frame_input){(below(3) - 1) * CY_ONE, 0, (uint32_t)below(8)});
        break;
    default:
        lab_rig_press(keys[below(COUNT_OF(keys))]);
        break;
    }
}

TEST(after_any_use_of_the_lab_values_are_in_range_and_the_recording_verifies)
{
    bench.rig->size = (SDL_Point){960, 540};
    lab_rig_open(yard);
    for (int i = 0; i < 3000; i++) {
        act_at_random();
        if (rig_screen(bench.rig) == SCREEN_PAUSE) {
            lab_rig_press(SDL_SCANCODE_ESCAPE);
        }
        if (i % 60 == 0) {
            rig_draw(bench.rig);
        }
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            assert_true(tuning_accepts(key, lab_rig_value(key)));
        }
    }
    replay recording;
    assert_true(timeline_record(lab_rig_run(), "yard", &recording));
    assert_true(recording.change_count > 0);
    replay_player playback;
    replay_player_start(&playback, &recording, timeline_world(lab_rig_run()), NULL);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    assert_true(replay_verify_end(&recording, &playback.state, "recording", NULL));
    replay_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_slider_redraws_the_trail_in_the_same_frame_and_leaves_the_run_alone),
        LAB_TEST(after_any_use_of_the_lab_values_are_in_range_and_the_recording_verifies),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
