/* Lesson files, and what their demonstrations come to. */
#include "lessons/course.h"
#include "lessons/lesson_run.h"
#include "support/messages.h"

static course shipped;
static notices queue;
static lesson_run run;

static int open_course(void **state)
{
    (void)state;
    course_open(&shipped, SOURCE_DIR "/assets/lessons", NULL, &queue);
    return 0;
}

static int close_course(void **state)
{
    (void)state;
    course_close(&shipped);
    return 0;
}

static void start(const lesson *l, rule_side which)
{
    const lesson_settings settings = lesson_start_settings(l);
    lesson_run_start(&run, l, &settings, which);
}

TEST(all_eleven_lessons_load_without_a_warning)
{
    assert_int_equal(shipped.count, 11);
    assert_int_equal(queue.count, 0);
}

TEST(each_demonstration_dies_or_falls_short_with_its_rule_off_and_succeeds_with_it_on)
{
    for (int32_t i = 0; i < shipped.count; i++) {
        start(&shipped.lessons[i], RULE_OFF);
        lesson_run_demonstrate(&run);
        if (run.outcome != RUN_DIED && run.outcome != RUN_UNDECIDED) {
            fail_msg("%s gets there with its rule off", run.lesson->id);
        }
        start(&shipped.lessons[i], RULE_ON);
        lesson_run_demonstrate(&run);
        if (run.outcome != RUN_SUCCEEDED) {
            fail_msg("%s fails with its rule on", run.lesson->id);
        }
    }
}

TEST(standing_still_finishes_no_lesson)
{
    for (int32_t i = 0; i < shipped.count; i++) {
        start(&shipped.lessons[i], RULE_ON);
        for (int tick = 0; tick < 2 * RUN_HISTORY_TICKS; tick++) {
            lesson_run_step(&run, (cy_frame_input){0});
        }
        assert_int_not_equal(run.outcome, RUN_SUCCEEDED);
    }
}

TEST(a_run_with_the_rule_on_is_the_plain_step)
{
    for (int32_t i = 0; i < shipped.count; i++) {
        const lesson *l = &shipped.lessons[i];
        start(l, RULE_ON);
        cy_state plain = run.state;
        lesson_run_demonstrate(&run);
        for (uint32_t tick = 0; tick < (uint32_t)run.tick; tick++) {
            cy_step(l->level.world, &run.settings.tuning, &plain,
                    replay_input(&l->demonstration, tick), NULL);
        }
        assert_memory_equal(&plain, &run.state, sizeof plain);
    }
}

/* The first line of numbers and then the second, on the tick at which the demonstration rests. */
static const char *numbers_at_pause(const lesson *l, rule_side which)
{
    start(l, which);
    for (int32_t tick = 0; tick < l->pause_at; tick++) {
        lesson_run_step(&run, replay_input(&l->demonstration, (uint32_t)tick));
    }
    const char *all = "";
    for (int32_t line = 0; line < l->number_count; line++) {
        for (int32_t i = 0; i < l->numbers[line].value_count; i++) {
            all = scratch_format("%s%s ", all,
                                 live_number_text(l->numbers[line].values[i], &run).text);
        }
    }
    return all;
}

TEST(the_live_numbers_at_the_pause_show_what_the_rule_did)
{
    static const char *const expected[][RULE_SIDE_COUNT] = {
        {"true 13 1.0 false false ", "true 0 1.0 true false "},
        {"true false 0.0 0.00 ", "true true 30.0 0.25 "},
        {"0 3 false ", "1 3 true "},
        {"0.0 90 1 12.94 12.93 13 ", "0.0 90 60 9.50 9.00 13 "},
        {"71.36 80 120 72.03 ", "40.00 80 40 40.00 "},
        {"2.0 10 0.80 80 80 0.80 80 ", "1.4 10 0.86 80 30 0.86 37 "},
        {"23.3 false true 80 1.00 80 ", "20.7 false true 80 3.00 240 "},
        {"true 9 0 false ", "true 9 12 true "},
        {"true 7 1 false ", "true 7 12 true "},
        {"true 0 10 0.00 ", "true 0 10 0.15 "},
        {"0 0 -0.04 ", "0.2 0.25 0.05 "},
    };
    assert_int_equal(shipped.count, COUNT_OF(expected));
    for (int32_t i = 0; i < shipped.count; i++) {
        assert_string_equal(numbers_at_pause(&shipped.lessons[i], RULE_OFF), expected[i][RULE_OFF]);
        assert_string_equal(numbers_at_pause(&shipped.lessons[i], RULE_ON), expected[i][RULE_ON]);
    }
}

static bool as_lesson(json_document *document)
{
    lesson l;
    const bool is_good = lesson_read(&l, document);
    lesson_free(&l);
    return is_good;
}

/* A good lesson, but for one member. With a NULL value, that is left out. */
static const char *lesson_with(const char *key, const char *value)
{
    static const char *const members[][2] = {
        {"format", "1"},
        {"title", "'T'"},
        {"summary", "'S'"},
        {"text", "'T'"},
        {"formula", "'F'"},
        {"task", "'T'"},
        {"numbers", "[{'text': '{1}', 'values': ['apex']}]"},
        {"off", "{'label': 'L', 'input_delay': 1}"},
        {"on", "{'label': 'L'}"},
        {"sliders", "[]"},
        {"level", "{'tiles': ['P.G', '###']}"},
        {"demonstration", "{'inputs': ['30 right']}"},
        {"success", "{'goal': true}"},
        {"pause_at", "5"},
        {"panel", "'none'"},
    };
    const char *text = "{";
    for (int i = 0; i < COUNT_OF(members); i++) {
        const char *given = SDL_strcmp(members[i][0], key) == 0 ? value : members[i][1];
        if (given != NULL) {
            text = scratch_format("%s'%s': %s,\n", text, members[i][0], given);
        }
    }
    return scratch_format("%s}", text);
}

static const char *slider_with(const char *members)
{
    return lesson_with("sliders", scratch_format("[{'label': 'L', %s}]", members));
}

TEST(a_bad_lesson_is_refused_with_the_place_and_the_cause)
{
    const message_case cases[] = {
        {lesson_with("", NULL), ""},
        {lesson_with("format", "2"), "newer"},
        {lesson_with("title", NULL), "\"title\""},
        {lesson_with("on", NULL), "\"on\""},
        {lesson_with("level", NULL), "\"level\""},
        {lesson_with("level", "{'tiles': ['P?G']}"), "f:11:23: error: \"?\" is not a cell"},
        {lesson_with("level", "{'tiles': ['P..']}"), "f:13:12: error: the level has no goal"},
        {lesson_with("demonstration", "{'inputs': ['3 jmup']}"), "did you mean \"jump\"?"},
        {lesson_with("demonstration", "{'inputs': ['601']}"), "601 ticks; the limit is 600"},
        {lesson_with("demonstration", "{'inputs': ['9'], 'tuning': {}}"), "has only inputs"},
        {lesson_with("pause_at", "31"), "f:14:13: error"},
        {lesson_with("panel", "'phase'"), "did you mean \"phases\"?"},
        {lesson_with("off", "{'label': 'L', 'input_interval': 0}"), "f:8:41: error"},
        {lesson_with("off", "{'label': 'L', 'tuning': {'jump.speed': 0}}"), "jump.speed"},
        {lesson_with("numbers", "[{'text': '', 'values': ['apx']}]"), "did you mean \"apex\"?"},
        {lesson_with("numbers", "[{'text': '{2}', 'values': ['x']}]"), "{2} has no entry"},
        {lesson_with("numbers", "[{}, {}, {}]"), "has 3 entries; there is room for 2"},
        {lesson_with("success", "{}"), "give either"},
        {lesson_with("success", "{'stop_between': [2, 1]}"), "the left end must come first"},
        {lesson_with("success", "{'goal': true, 'event': 'coyote'}"), "\"hint\""},
        {lesson_with("success", "{'goal': true, 'event': 'coyotte'}"), "did you mean \"coyote\"?"},
        {slider_with("'key': 'touch.spike_inset', 'min': 0, 'max': 0.4, 'step': 0.1"), ""},
        {slider_with("'key': 'speed', 'min': 1, 'max': 2, 'step': 1"), "is not a tuning key"},
        {slider_with("'key': 'jump.speed', 'min': 9, 'max': 9, 'step': 1"), "\"max\""},
        {slider_with("'key': 'jump.speed', 'min': 1, 'max': 900, 'step': 1"), "\"max\""},
        {slider_with("'key': 'rays.count', 'min': 1, 'max': 9, 'step': 0.5"), "\"step\""},
    };
    assert_messages(as_lesson, cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_eleven_lessons_load_without_a_warning),
        cmocka_unit_test(
            each_demonstration_dies_or_falls_short_with_its_rule_off_and_succeeds_with_it_on),
        cmocka_unit_test(standing_still_finishes_no_lesson),
        cmocka_unit_test(a_run_with_the_rule_on_is_the_plain_step),
        cmocka_unit_test(the_live_numbers_at_the_pause_show_what_the_rule_did),
        cmocka_unit_test(a_bad_lesson_is_refused_with_the_place_and_the_cause),
    };
    return cmocka_run_group_tests(tests, open_course, close_course);
}
