/* The lessons as a player meets them, from the title screen on. */
#include "content/tuning/original_names.h"
#include "game/text_fit.h"
#include "lessons/course.h"
#include "lessons/lessons_screen.h"

#define SHIPPED SOURCE_DIR "/assets/lessons"

enum {
    WALKING = 3,
    COYOTE_TIME = 7
};

static const char *folder;
static course shipped;

static void add_lessons(rig *r)
{
    game_add_lessons(r->game, &lessons_screen, folder);
}

static int setup(void **state)
{
    const int status = rig_setup(state);
    rig *r = *state;
    folder = SHIPPED;
    r->add_tools = add_lessons;
    add_lessons(r);
    return status;
}

#define LESSON_TEST(name) cmocka_unit_test_setup_teardown(name, setup, rig_teardown)

static void tap_times(rig *r, SDL_Scancode key, int times)
{
    while (times-- > 0) {
        rig_tap(r, key);
    }
}

static void open_list(rig *r)
{
    rig_tap(r, SDL_SCANCODE_DOWN);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_int_equal(rig_screen(r), SCREEN_LESSONS);
}

static void open_lesson(rig *r, int index)
{
    open_list(r);
    tap_times(r, SDL_SCANCODE_DOWN, index);
    rig_tap(r, SDL_SCANCODE_RETURN);
}

static void run_ticks(rig *r, int ticks)
{
    while (ticks-- > 0) {
        rig_frame(r, 1.0 / CY_TICK_RATE);
    }
}

/* Holds right and jump on the keyboard, on the ticks on which the demonstration does. */
static void play_demonstration(rig *r, const lesson *l)
{
    for (int32_t tick = 0; tick < lesson_demonstration_ticks(l); tick++) {
        const cy_frame_input held = replay_input(&l->demonstration, (uint32_t)tick);
        rig_hold(r, SDL_SCANCODE_D, held.x > 0);
        rig_hold(r, SDL_SCANCODE_SPACE, (held.buttons & CY_BUTTON_JUMP) != 0);
        run_ticks(r, 1);
    }
}

static void every_lesson_can_be_done_in_turn_and_is_remembered(void **state)
{
    rig *r = *state;
    open_lesson(r, 0);
    for (int32_t i = 0; i < shipped.count; i++) {
        assert_non_null(rig_shows(r, shipped.lessons[i].title));
        rig_tap(r, SDL_SCANCODE_RETURN);
        assert_null(rig_shows(r, "You did it!"));
        play_demonstration(r, &shipped.lessons[i]);
        assert_non_null(rig_shows(r, "You did it!"));
        rig_wait(r, 2);
        rig_tap(r, SDL_SCANCODE_RETURN); /* Next, or after the last one the list */
    }
    assert_non_null(rig_shows_part(r, "11 of 11 done"));
    rig_relaunch(r);
    open_list(r);
    assert_non_null(rig_shows_part(r, "11 of 11 done"));
}

static void watching_does_not_count_as_doing(void **state)
{
    rig *r = *state;
    open_lesson(r, 0);
    rig_wait(r, 15);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_non_null(rig_shows_part(r, "0 of 11 done"));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(r), SCREEN_TITLE);
}

static void the_goal_without_the_rule_earns_a_hint_and_another_try(void **state)
{
    rig *r = *state;
    const lesson *l = &shipped.lessons[COYOTE_TIME];
    open_lesson(r, COYOTE_TIME);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_hold(r, SDL_SCANCODE_D, true);
    run_ticks(r, 48);
    rig_hold(r, SDL_SCANCODE_SPACE, true);
    run_ticks(r, 120);
    assert_non_null(rig_shows(r, l->success.hint));
    rig_assert_text_fits(r);

    rig_hold(r, SDL_SCANCODE_SPACE, false);
    rig_hold(r, SDL_SCANCODE_D, false);
    rig_tap(r, SDL_SCANCODE_R);
    play_demonstration(r, l);
    assert_non_null(rig_shows(r, "You did it!"));
}

static void a_death_starts_the_attempt_again(void **state)
{
    rig *r = *state;
    open_lesson(r, WALKING);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_hold(r, SDL_SCANCODE_D, true);
    run_ticks(r, 150);
    rig_hold(r, SDL_SCANCODE_D, false);
    assert_non_null(rig_shows(r, "× Fails"));
    run_ticks(r, LESSON_SETTLE_TICKS);
    assert_null(rig_shows(r, "× Fails"));
    play_demonstration(r, &shipped.lessons[WALKING]);
    assert_non_null(rig_shows(r, "You did it!"));
}

static void a_slider_runs_the_demonstration_again(void **state)
{
    rig *r = *state;
    open_lesson(r, COYOTE_TIME);
    rig_wait(r, 1);
    assert_non_null(rig_shows(r, "_coyoteTimeThreshold"));
    assert_non_null(rig_shows(r, "✓ Makes it"));
    rig_tap(r, SDL_SCANCODE_UP);
    tap_times(r, SDL_SCANCODE_LEFT, 2);
    assert_non_null(rig_shows(r, "0.05 s"));
    assert_non_null(rig_shows(r, "tick 0"));
    assert_null(rig_shows(r, "✓ Makes it"));
    rig_click(r, "Reset sliders");
    assert_non_null(rig_shows(r, "✓ Makes it"));
}

static void the_demonstration_rests_on_its_deciding_tick_and_can_be_stepped(void **state)
{
    rig *r = *state;
    open_lesson(r, COYOTE_TIME);
    rig_wait(r, 2);
    assert_non_null(rig_shows(r, "tick 83"));
    assert_non_null(rig_shows_part(r, "9 <= 12 ticks?"));
    tap_times(r, SDL_SCANCODE_UP, 2);
    rig_tap(r, SDL_SCANCODE_LEFT);
    rig_wait(r, 3);
    assert_non_null(rig_shows_part(r, "8 <= 12 ticks?"));
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_wait(r, 0.1);
    assert_non_null(rig_shows(r, "tick 83"));
}

static void the_mouse_works_everything(void **state)
{
    rig *r = *state;
    rig_click(r, "Lessons");
    rig_click(r, "9. The jump buffer");
    rig_click(r, "◀ Previous");
    const SDL_Rect track = rig_find_slider(r, "_coyoteTimeThreshold");
    const SDL_Point end = {track.x + track.w, track.y};
    rig_drag(r, (SDL_Point){track.x + track.w / 2, track.y}, end);
    assert_non_null(rig_shows(r, "0.3 s"));

    const SDL_Point middle = {track.x + track.w / 2, rig_find(r, "tick 0").y};
    rig_drag(r, middle, middle);
    assert_non_null(rig_shows(r, "tick 116"));
    rig_click(r, "Try it yourself");
    rig_drag(r, end, (SDL_Point){0, track.y});
    assert_non_null(rig_shows(r, "0 s"));
    rig_click(r, "Watch again");
    rig_click(r, "Next ▶");
    assert_non_null(rig_shows(r, "The jump buffer"));
    rig_click(r, "All lessons");
    rig_click(r, "Back");
    assert_int_equal(rig_screen(r), SCREEN_TITLE);
}

static void a_gamepad_works_everything(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    for (int i = 0; i < WALKING; i++) {
        rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_non_null(rig_shows(r, "65 tiles/s²"));
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_assert_text_fits(r);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 100);
    run_ticks(r, 98);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
    run_ticks(r, 40);
    assert_non_null(rig_shows(r, "You did it!"));
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_START);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_B);
    assert_non_null(rig_shows_part(r, "1 of 11 done"));
    pad_unplug(pad);
}

static void a_lesson_looks_the_same_after_the_renderer_is_reset(void **state)
{
    rig *r = *state;
    open_lesson(r, 0);
    const uint32_t before = rig_draw(r);
    rig_send(r, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_frame(r, 0);
    assert_int_equal(rig_draw(r), before);
}

static void a_bad_lesson_is_left_out_with_a_notice(void **state)
{
    rig *r = *state;
    rig_write(r, "course/1.json", "{\n\"format\": 7}");
    rig_write(r, "course/2.json", scratch_read(SHIPPED "/03-rays.json"));
    folder = rig_path(r, "course");
    rig_relaunch(r);
    open_list(r);
    assert_contains(rig_notice(r, NOTICE_TOP), "1.json");
    assert_non_null(rig_shows(r, "1. Rays"));
}

static void a_newer_record_of_finished_lessons_is_left_alone(void **state)
{
    rig *r = *state;
    const char *path = rig_write(r, COURSE_DONE_FILE, "{\"format\": 2}");
    open_lesson(r, 0);
    rig_tap(r, SDL_SCANCODE_RETURN);
    play_demonstration(r, &shipped.lessons[0]);
    assert_non_null(rig_shows(r, "You did it!"));
    assert_contains(rig_notice(r, NOTICE_TOP), "will not be remembered");
    assert_string_equal(scratch_read(path), "{\"format\": 2}");
}

/* The original's names stay as they are in every language. */
static const char *untranslated_words(void)
{
    const char *words = "JumpDown JumpUp min GatherInput RunCollisionChecks CalculateWalk "
                        "CalculateJumpApex CalculateGravity CalculateJump MoveCharacter";
    for (int32_t i = 0; i < ORIGINAL_NAME_COUNT; i++) {
        const char *name = original_name_at(i)->name;
        words = name[0] == '_' ? scratch_format("%s %s", words, name + 1) : words;
    }
    return words;
}

static void check_text(rig *r, bool is_chinese)
{
    rig_assert_text_fits(r);
    if (is_chinese) {
        rig_assert_translated(r, untranslated_words());
    }
}

static void check_every_page(rig *r, bool is_chinese)
{
    check_text(r, is_chinese);
    open_list(r);
    for (int32_t i = 0; i < shipped.count; i++) {
        const lesson *l = &shipped.lessons[i];
        check_text(r, is_chinese);
        rig_tap(r, SDL_SCANCODE_RETURN);
        const font *f = game_tool_context(r->game)->graphics->font;
        const font_face face = {.scale = 1};
        assert_true(font_measure(f, face, lesson_tr(l->text), CANVAS_WIDTH - 16).y <=
                    3 * FONT_LINE_HEIGHT);
        assert_true(!l->success.needs_event ||
                    font_width(f, (font_face){1, true}, lesson_tr(l->success.hint)) <=
                        CANVAS_WIDTH - 16);
        for (int moment = 0; moment < 6; moment++) {
            check_text(r, is_chinese);
            rig_wait(r, 0.9);
        }
        rig_tap(r, SDL_SCANCODE_RETURN);
        check_text(r, is_chinese);
        tap_times(r, SDL_SCANCODE_ESCAPE, 2);
        rig_tap(r, SDL_SCANCODE_DOWN);
    }
}

static void all_text_fits_in_english(void **state)
{
    check_every_page(*state, false);
}

static void all_text_fits_and_is_translated_in_chinese(void **state)
{
    rig_set_options(*state, "\"language\": \"zh-CN\"");
    check_every_page(*state, true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LESSON_TEST(every_lesson_can_be_done_in_turn_and_is_remembered),
        LESSON_TEST(watching_does_not_count_as_doing),
        LESSON_TEST(the_goal_without_the_rule_earns_a_hint_and_another_try),
        LESSON_TEST(a_death_starts_the_attempt_again),
        LESSON_TEST(a_slider_runs_the_demonstration_again),
        LESSON_TEST(the_demonstration_rests_on_its_deciding_tick_and_can_be_stepped),
        LESSON_TEST(the_mouse_works_everything),
        LESSON_TEST(a_gamepad_works_everything),
        LESSON_TEST(a_lesson_looks_the_same_after_the_renderer_is_reset),
        LESSON_TEST(a_bad_lesson_is_left_out_with_a_notice),
        LESSON_TEST(a_newer_record_of_finished_lessons_is_left_alone),
        LESSON_TEST(all_text_fits_in_english),
        LESSON_TEST(all_text_fits_and_is_translated_in_chinese),
    };
    static notices queue;
    course_open(&shipped, SHIPPED, NULL, &queue);
    const int failures = cmocka_run_group_tests(tests, pads_setup, pads_teardown);
    course_close(&shipped);
    return failures;
}
