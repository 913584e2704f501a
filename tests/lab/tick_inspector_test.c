/* The tick inspector and the legend, worked as a user would. */
#include "game/text_fit.h"
#include "lab/lab_rig.h"
#include "ui/zoom.h"

static const char *const methods[] = {"GatherInput",       "RunCollisionChecks", "CalculateWalk",
                                      "CalculateJumpApex", "CalculateGravity",   "CalculateJump",
                                      "MoveCharacter"};

/* A ledge to clip with the head, a slope, a ladder, spikes and a pit. */
static const char yard[] = "..............;..##...H......;.......H......;.......H..#...;"
                           "P.../#.H..#...;########^^##.#";

static const cy_frame_input jump = {.buttons = CY_BUTTON_JUMP};

static bool shows(const char *text)
{
    return rig_shows(bench.rig, text) != NULL;
}

static void open_frozen(const char *preset, const char *rows)
{
    bench.tuning = preset;
    lab_rig_open(rows);
    lab_rig_press(SDL_SCANCODE_F2);
    lab_rig_press(SDL_SCANCODE_T);
}

/* Stops on the tick of a full jump's fall on which the floor blocks the destination. */
static void open_on_landing(void)
{
    open_frozen("classic", "P.;##");
    do {
        lab_rig_play(1, jump);
    } while (timeline_tick_report(lab_rig_run())->try_count == 1 &&
             cy_state_tick(rig_state(bench.rig)) < CY_TICK_RATE);
    assert_true(timeline_tick_report(lab_rig_run())->try_count > 2);
}

/* The text must be on the line of a method's name. */
static void assert_in_row(const char *method, const char *text)
{
    const int row = rig_find(bench.rig, method).y;
    assert_int_equal(rig_find(bench.rig, text).y, row);
}

TEST(the_phases_are_listed_in_order_only_while_frozen_with_the_overlay_on)
{
    open_frozen("classic", "P.;##");
    assert_non_null(rig_shows_part(bench.rig, "No tick has led here"));
    lab_rig_play(1, jump);
    for (int i = 1; i < COUNT_OF(methods); i++) {
        assert_true(rig_find(bench.rig, methods[i - 1]).y < rig_find(bench.rig, methods[i]).y);
    }
    lab_rig_press(SDL_SCANCODE_F2);
    assert_false(shows("GatherInput"));
    lab_rig_press(SDL_SCANCODE_F2);
    lab_rig_press(SDL_SCANCODE_T);
    assert_false(shows("GatherInput"));
}

TEST(each_change_is_on_the_line_of_its_phase_also_after_a_step_back)
{
    open_frozen("classic", ".P..;####");
    lab_rig_play(1, (cy_frame_input){.x = CY_ONE, .buttons = CY_BUTTON_JUMP});
    lab_rig_play(2, (cy_frame_input){0});
    assert_in_row("CalculateJumpApex", "measured vy -29.33");
    assert_in_row("CalculateGravity", "gravity 240.0, with ×3 for the cut · vy -29.33 → -27.33");

    lab_rig_press(SDL_SCANCODE_COMMA);
    assert_in_row("CalculateGravity", "gravity 80.0 · vy -30.00 → -29.33");

    lab_rig_press(SDL_SCANCODE_COMMA);
    assert_in_row("GatherInput", "x 1.00");
    assert_in_row("GatherInput", "buffer tick 1/12");
    assert_in_row("RunCollisionChecks", "rays hit ▼");
    assert_in_row("CalculateWalk", "vx 0.00 → 0.75");
    assert_in_row("CalculateJump", "jumped · vy 0.00 → -30.00 · buffer ends");
    assert_in_row("MoveCharacter", "moved 0.006, -0.250");
}

static uint32_t picture_of(const char *text)
{
    const drawn_item *shown = rig_shows(bench.rig, text);
    assert_non_null(shown);
    return rig_draw_area(bench.rig, shown->area);
}

TEST(jump_down_held_and_up_light_on_their_own_ticks)
{
    static const char *const flags[] = {"jump down", "held", "up"};
    static const struct {
        uint32_t buttons;
        bool lit[3];
    } ticks[] = {{CY_BUTTON_JUMP, {true, true, false}},
                 {CY_BUTTON_JUMP, {false, true, false}},
                 {0, {false, false, true}},
                 {0, {false, false, false}}};
    open_frozen("classic", "P.;##");
    lab_rig_play(1, (cy_frame_input){0});
    const uint32_t unlit[] = {picture_of(flags[0]), picture_of(flags[1]), picture_of(flags[2])};
    for (int t = 0; t < COUNT_OF(ticks); t++) {
        lab_rig_play(1, (cy_frame_input){.buttons = ticks[t].buttons});
        for (int i = 0; i < COUNT_OF(flags); i++) {
            assert_int_equal(picture_of(flags[i]) != unlit[i], ticks[t].lit[i]);
        }
    }
}

TEST(keys_walk_the_tries_both_ways_and_another_tick_lets_go)
{
    open_on_landing();
    const uint64_t before = state_hash(rig_state(bench.rig));
    assert_null(rig_shows_part(bench.rig, "tiles across"));
    lab_rig_press(SDL_SCANCODE_RIGHTBRACKET);
    assert_true(shows("the destination is blocked"));
    assert_non_null(rig_shows_part(bench.rig, "tiles across"));
    lab_rig_press(SDL_SCANCODE_RIGHTBRACKET);
    assert_true(shows("point 1/10 fits"));
    lab_rig_press(SDL_SCANCODE_LEFTBRACKET);
    lab_rig_press(SDL_SCANCODE_LEFTBRACKET);
    assert_true(shows("all"));
    lab_rig_press(SDL_SCANCODE_LEFTBRACKET);
    assert_non_null(rig_shows_part(bench.rig, "/10 is blocked"));
    assert_int_equal(state_hash(rig_state(bench.rig)), before);

    lab_rig_press(SDL_SCANCODE_COMMA);
    assert_true(shows("1 place tried"));
}

TEST(the_mouse_and_a_gamepad_walk_the_tries_too)
{
    open_on_landing();
    lab_rig_click("]");
    assert_true(shows("the destination is blocked"));

    SDL_Joystick *pad = pad_plug();
    rig_frame(bench.rig, 0);
    pad_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    rig_frame(bench.rig, 0);
    rig_tap_button(bench.rig, pad, SDL_CONTROLLER_BUTTON_BACK);
    pad_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false);
    rig_frame(bench.rig, 0);
    assert_true(shows("point 1/10 fits"));
    pad_unplug(pad);

    lab_rig_click("[");
    assert_true(shows("the destination is blocked"));

    /* The squares begin where the room for the try's description ends. */
    const SDL_Rect words = rig_shows(bench.rig, "the destination is blocked")->area;
    const SDL_Point third_square = {words.x + 175, words.y + words.h / 2};
    rig_drag(bench.rig, third_square, third_square);
    assert_true(shows("point 2/10 fits"));
}

TEST(the_legend_comes_with_the_overlay_and_can_be_hidden)
{
    lab_rig_open("P.;##");
    assert_false(shows("ray hit"));
    lab_rig_press(SDL_SCANCODE_F2);
    assert_true(shows("ray hit"));
    lab_rig_press(SDL_SCANCODE_F);
    assert_false(shows("ray hit"));
    lab_rig_press(SDL_SCANCODE_F);
    lab_rig_press(SDL_SCANCODE_F1);
    assert_true(shows("ray hit"));
}

static uint32_t below(uint32_t *seed, uint32_t limit)
{
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) % limit;
}

/* Looks at the ticks on which something happens, since those have most to say. */
static void check_text_in_random_play(const char *preset, bool is_translated)
{
    enum {
        LOOKS = SANITIZED ? 10 : 80
    };
    static const uint32_t buttons[] = {
        0, 0, CY_BUTTON_JUMP, CY_BUTTON_JUMP, CY_BUTTON_DASH, CY_BUTTON_GRAB};
    open_frozen(preset, yard);
    lab_rig_play(1, jump);
    for (int i = 0; i < COUNT_OF(methods); i++) {
        lab_rig_mouse(SDL_MOUSEMOTION, rig_find(bench.rig, methods[i])); /* for its hint */
        rig_assert_text_fits(bench.rig);
    }
    uint32_t seed = 1;
    cy_frame_input input = {0};
    for (int looks = 0; looks < LOOKS;) {
        if (below(&seed, 20) == 0) {
            input.x = below(&seed, 3) == 0 ? -CY_ONE : CY_ONE;
            input.y = ((cy_fixed)below(&seed, 5) - 2) / 2 * CY_ONE;
            input.buttons = buttons[below(&seed, COUNT_OF(buttons))];
        }
        session_step(bench.rig->session, input);
        if (timeline_last_events(lab_rig_run())->count > 0 ||
            timeline_tick_report(lab_rig_run())->try_count > 1) {
            lab_rig_press(SDL_SCANCODE_LEFTBRACKET);
            rig_assert_text_fits(bench.rig);
            if (is_translated) {
                rig_assert_translated(bench.rig, "GatherInput RunCollisionChecks CalculateWalk "
                                                 "CalculateJumpApex CalculateGravity CalculateJump "
                                                 "MoveCharacter classic default sketch");
            }
            looks++;
        }
    }
}

TEST(the_text_fits_in_both_languages_in_the_smallest_window_and_a_wide_one)
{
    static const SDL_Point sizes[] = {{TOOL_LEAST_WIDTH, TOOL_LEAST_HEIGHT}, {1280, 720}};
    for (int variant = 0; variant < 2 * UNITS_COUNT; variant++) {
        const bool chinese = variant % 2 != 0;
        const unit_system system = (unit_system)(variant / 2);
        rig_set_options(bench.rig,
                        scratch_format("\"language\": \"%s\", \"units\": \"%s\"",
                                       chinese ? "zh-CN" : "en", unit_system_names[system]));
        for (int i = 0; i < (system == UNITS_TILES ? COUNT_OF(sizes) : 1); i++) {
            bench.rig->size = sizes[i];
            check_text_in_random_play("classic", chinese);
            check_text_in_random_play("default", chinese);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_phases_are_listed_in_order_only_while_frozen_with_the_overlay_on),
        LAB_TEST(each_change_is_on_the_line_of_its_phase_also_after_a_step_back),
        LAB_TEST(jump_down_held_and_up_light_on_their_own_ticks),
        LAB_TEST(keys_walk_the_tries_both_ways_and_another_tick_lets_go),
        LAB_TEST(the_mouse_and_a_gamepad_walk_the_tries_too),
        LAB_TEST(the_legend_comes_with_the_overlay_and_can_be_hidden),
        LAB_TEST(the_text_fits_in_both_languages_in_the_smallest_window_and_a_wide_one),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
