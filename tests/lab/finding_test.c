/* Finding a value in the panel: among the main dozen, among all, or by a search. */
#include <string.h>

#include "content/tuning/original_names.h"
#include "lab/lab_rig.h"
#include "lab/panel_rows.h"

static const char flat[] = "P...;####";

/* The help at the panel's foot is headed by the selected value's key. */
static void assert_finds(const char *search, const char *key)
{
    lab_rig_select(search);
    if (rig_shows(bench.rig, key) == NULL) {
        fail_msg("a search for \"%s\" does not select %s", search, key);
    }
}

/* Sliders and switches whose labels are wholly in view. */
static int count_values_in_view(void)
{
    row rows[ROW_COUNT];
    rows_make(rows);
    rig_draw(bench.rig);
    int count = 0;
    for (size_t i = 0; i < bench.rig->drawn_count; i++) {
        const drawn_item *item = &bench.rig->drawn[i];
        bool is_label = false;
        for (int n = 0; n < ROW_COUNT; n++) {
            is_label |= row_is_editable(&rows[n]) && strcmp(item->text, rows[n].label) == 0;
        }
        count += is_label && item->area.y >= item->clip.y &&
                 item->area.y + item->area.h <= item->clip.y + item->clip.h;
    }
    return count;
}

TEST(the_panel_opens_on_a_dozen_values_that_fit_the_smallest_window)
{
    bench.rig->size = (SDL_Point){853, 480};
    lab_rig_open(flat);
    assert_int_equal(count_values_in_view(), 12);

    bench.rig->size = (SDL_Point){1280, 720};
    lab_rig_open(flat);
    assert_int_equal(count_values_in_view(), 12);
    rig_find(bench.rig, "Forgives a press just after the edge.");
    lab_rig_press(SDL_SCANCODE_PAGEDOWN);
    assert_in_range(count_values_in_view(), 22, 40);
}

TEST(the_list_of_tunings_fits_the_smallest_window)
{
    bench.rig->size = (SDL_Point){853, 480};
    lab_rig_open(flat);
    lab_rig_click("default");
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        rig_find(bench.rig, tuning_preset_name(i));
    }
    const drawn_item *last = rig_shows(bench.rig, "Export…");
    assert_non_null(last);
    assert_true(last->area.y + last->area.h <= last->clip.y + last->clip.h);
}

static bool shows_all_values(void)
{
    return rig_shows(bench.rig, "Turn scale") != NULL;
}

TEST(one_click_key_or_button_shows_the_rest)
{
    lab_rig_open(flat);
    assert_false(shows_all_values());
    lab_rig_send((SDL_Event){
        .cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = SDL_CONTROLLER_BUTTON_RIGHTSTICK}});
    assert_true(shows_all_values());
    lab_rig_click("Main 12");
    assert_false(shows_all_values());
    lab_rig_click(scratch_format("All %d values", OUTCOME_COUNT + TUNE_COUNT));
    assert_true(shows_all_values());
    lab_rig_press(SDL_SCANCODE_PAGEUP);
    assert_false(shows_all_values());
    lab_rig_press(SDL_SCANCODE_K);
    lab_rig_press(SDL_SCANCODE_PAGEDOWN);
    assert_true(shows_all_values());
}

TEST(a_change_outside_the_dozen_has_a_sign_that_leads_to_it)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "20");
    lab_rig_enter("wind.lift", "100");
    lab_rig_press(SDL_SCANCODE_SLASH);
    lab_rig_press(SDL_SCANCODE_ESCAPE);
    assert_null(rig_shows(bench.rig, "Wind lift"));
    lab_rig_click("1 changed");
    rig_find(bench.rig, "Wind lift");
}

TEST(every_name_in_the_original_finds_its_value_and_shows_in_its_help)
{
    lab_rig_open(flat);
    for (int32_t i = 0; i < ORIGINAL_NAME_COUNT; i++) {
        const original_name *original = original_name_at(i);
        assert_finds(original->name, tuning_describe(original->key)->key);
        lab_rig_select(tuning_describe(original->key)->key);
        assert_non_null(rig_shows_part(bench.rig, original->name));
    }
    lab_rig_select("FallAcceleration");
    rig_find(bench.rig, "Apex gravity");
    lab_rig_select("_jumpHeight");
    assert_non_null(rig_shows_part(bench.rig, "this speed, not the"));
    lab_rig_select("jump height");
    rig_find(bench.rig, "Not Tarodev's _jumpHeight, which is jump.speed.");
}

TEST(the_games_own_words_find_their_values)
{
    static const char *const words[][2] = {
        {"jump cut", "jump.release_gravity"}, {"hop", "jump.release_gravity"},
        {"hang time", "gravity.apex"},        {"Double  Jump ", "jump.air_jumps"},
        {"jump buffer", "jump.buffer_time"},  {"fall cap", "gravity.max_fall_speed"},
        {"wall grace", "wall.grace_time"},    {"lent speed", "platform.lend_scale"},
        {"planks", "one_way.drop"},           {"wall slide", "wall.slide_speed"},
        {"spikes", "touch.spike_inset"},      {"coyote time", "jump.coyote_time"},
        {"sprint", "walk.run_speed"},         {"analog", "walk.follows_tilt"},
        {"running jump", "jump.run_bonus"},   {"instant drop", "jump.release_keep"},
        {"instant", "walk.acceleration"},     {"trampoline", "spring.jump_scale"}};
    lab_rig_open(flat);
    for (int i = 0; i < COUNT_OF(words); i++) {
        assert_finds(words[i][0], words[i][1]);
    }
}

TEST(a_misspelt_search_is_offered_a_name_which_enter_takes)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_SLASH);
    lab_rig_send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "_fallClmap"}});
    rig_find(bench.rig, "Did you mean _fallClamp?");
    lab_rig_press(SDL_SCANCODE_RETURN);
    rig_find(bench.rig, "gravity.max_fall_speed");
    lab_rig_select("zzzz");
    rig_find(bench.rig, "No value matches.");
    assert_null(rig_shows_part(bench.rig, "Did you mean"));
}

TEST(in_chinese_both_languages_find_a_value)
{
    static const char *const words[][2] = {{"土狼时间", "jump.coyote_time"},
                                           {"郊狼跳", "jump.coyote_time"},
                                           {"跳跃缓冲", "jump.buffer_time"},
                                           {"顶点修改器", "assist.apex"},
                                           {"提前跳跃释放", "jump.release_gravity"},
                                           {"边缘检测", "assist.corner_nudge"},
                                           {"二段跳", "jump.air_jumps"},
                                           {"冲刺\u3000冷却", "dash.cooldown"},
                                           {"擦除", "effects.transition"},
                                           {"jump cut", "jump.release_gravity"},
                                           {"wipe", "effects.transition"},
                                           {"_jumpHeight", "jump.speed"}};
    rig_set_options(bench.rig, "\"language\": \"zh-CN\"");
    lab_rig_open(flat);
    for (int i = 0; i < COUNT_OF(words); i++) {
        assert_finds(words[i][0], words[i][1]);
    }
}

TEST(an_input_method_composes_in_the_search)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_SLASH);
    lab_rig_send((SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "tu lang"}});
    lab_rig_press(SDL_SCANCODE_RETURN);
    rig_find(bench.rig, "tu lang");
    lab_rig_type("wipe");
    rig_find(bench.rig, "effects.transition");
}

TEST(the_slider_takes_over_from_a_set_air_deceleration)
{
    assert_true(tuning_parse_setting(&bench.forced, "AirDeceleration=30", "", NULL));
    lab_rig_open(flat);
    lab_rig_enter("GroundDeceleration", "60");
    assert_near(lab_rig_value(TUNE_AIR_DECELERATION_SCALE), 0.5, 0);
    lab_rig_change_level(flat, "air.deceleration_scale=3");
    lab_rig_enter("AirDeceleration", "2");
    assert_near(lab_rig_value(TUNE_AIR_DECELERATION_SCALE), 2, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_panel_opens_on_a_dozen_values_that_fit_the_smallest_window),
        LAB_TEST(the_list_of_tunings_fits_the_smallest_window),
        LAB_TEST(one_click_key_or_button_shows_the_rest),
        LAB_TEST(a_change_outside_the_dozen_has_a_sign_that_leads_to_it),
        LAB_TEST(every_name_in_the_original_finds_its_value_and_shows_in_its_help),
        LAB_TEST(the_games_own_words_find_their_values),
        LAB_TEST(a_misspelt_search_is_offered_a_name_which_enter_takes),
        LAB_TEST(in_chinese_both_languages_find_a_value),
        LAB_TEST(an_input_method_composes_in_the_search),
        LAB_TEST(the_slider_takes_over_from_a_set_air_deceleration),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
