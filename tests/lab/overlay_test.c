/* The lab with its drawing, on a renderer in memory. */
#include "lab_rig.h"

static const char yard[] = "................;..o...==....o...;.P..........S...;####^^####%%####";

static SDL_Surface *picture;
static SDL_Renderer *renderer;
static graphics drawing;
static uint32_t seed = 1;

static int open_drawing(void **state)
{
    const int status = lab_rig_setup(state);
    bench.size = (SDL_Point){960, 540};
    picture = SDL_CreateRGBSurfaceWithFormat(0, 960, 540, 32, SDL_PIXELFORMAT_RGB888);
    renderer = SDL_CreateSoftwareRenderer(picture);
    assert_true(graphics_open(&drawing, renderer));
    lab_rig_open(yard);
    scene_start(drawing.scene, &bench.level, lab_tuning(bench.lab), timeline_state(bench.run));
    return status;
}

static int close_drawing(void **state)
{
    lab_destroy(bench.lab);
    bench.lab = NULL;
    graphics_close(&drawing);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture);
    return lab_rig_teardown(state);
}

static void draw(void)
{
    scene_cut(drawing.scene, timeline_tuning(bench.run), timeline_state(bench.run));
    const viewport small = scene_viewport(drawing.scene, 1);
    const viewport view =
        viewport_stretched(&small, canvas_fit(lab_game_area(bench.lab, bench.size)));
    lab_draw(bench.lab, &drawing, bench.run, &view, 1);
}

static cy_fixed highest_of(const trajectory *path)
{
    cy_fixed highest = INT32_MAX;
    for (int32_t i = 0; i < path->count; i++) {
        highest = int_min(highest, path->feet[i].y);
    }
    return highest;
}

TEST(a_slider_redraws_the_trail_in_the_same_frame_and_leaves_the_run_alone)
{
    lab_rig_play(120, (cy_frame_input){.buttons = CY_BUTTON_JUMP});
    lab_rig_press(SDL_SCANCODE_T);
    const SDL_Point knob = lab_rig_select("jump.speed");
    const uint64_t before = state_hash(timeline_state(bench.run));
    const level_overlay *shown = &bench.lab->level_overlay;
    draw();
    assert_true(trajectory_equals(&shown->first, &shown->second));

    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, knob);
    lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){knob.x + 20, knob.y});
    draw();
    const double height = desk_feel(bench.lab->desk, 0)->metrics[METRIC_JUMP_HEIGHT];
    assert_near(fixed_to_double(bench.level.world->spawn.y - highest_of(&shown->second)), height,
                0);
    assert_true(highest_of(&shown->second) < highest_of(&shown->first));
    assert_int_equal(state_hash(timeline_state(bench.run)), before);
}

static int below(int limit)
{
    seed = seed * 1664525U + 1013904223U;
    return (int)(seed >> 8) % limit;
}

static void act_at_random(void)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_F1,    SDL_SCANCODE_F2,       SDL_SCANCODE_F6,       SDL_SCANCODE_F9,
        SDL_SCANCODE_T,     SDL_SCANCODE_B,        SDL_SCANCODE_N,        SDL_SCANCODE_I,
        SDL_SCANCODE_K,     SDL_SCANCODE_J,        SDL_SCANCODE_L,        SDL_SCANCODE_O,
        SDL_SCANCODE_U,     SDL_SCANCODE_Y,        SDL_SCANCODE_TAB,      SDL_SCANCODE_COMMA,
        SDL_SCANCODE_SLASH, SDL_SCANCODE_ESCAPE,   SDL_SCANCODE_ESCAPE,   SDL_SCANCODE_RETURN,
        SDL_SCANCODE_UP,    SDL_SCANCODE_PAGEDOWN, SDL_SCANCODE_BACKSPACE};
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
    for (int i = 0; i < 3000; i++) {
        act_at_random();
        if (i % 60 == 0) {
            draw();
        }
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            assert_true(tuning_accepts(key, lab_rig_value(key)));
        }
    }
    replay recording;
    assert_true(timeline_record(bench.run, "yard", &recording));
    assert_true(recording.change_count > 0);
    replay_player playback;
    replay_player_start(&playback, &recording, bench.level.world, NULL);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    assert_true(replay_verify_end(&recording, &playback.state, "recording", NULL));
    replay_free(&recording);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            a_slider_redraws_the_trail_in_the_same_frame_and_leaves_the_run_alone, open_drawing,
            close_drawing),
        cmocka_unit_test_setup_teardown(
            after_any_use_of_the_lab_values_are_in_range_and_the_recording_verifies, open_drawing,
            close_drawing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
