/* Choosing the language, and the size of the tools. */
#include <stdlib.h>

#include "game/languages.h"
#include "game/text_fit.h"

static void the_locale_chooses_unless_the_options_do(void **state)
{
    rig *r = *state;
    static const SDL_Locale chinese[] = {{"fr", "FR"}, {"zh", "SG"}, {"en", NULL}, {0}};
    static const SDL_Locale english[] = {{"en", "GB"}, {"zh", "CN"}, {0}};
    r->locales = chinese;
    rig_relaunch(r);
    assert_non_null(rig_shows(r, "选项"));
    rig_set_options(r, "\"language\": \"en\"");
    assert_non_null(rig_shows(r, "Options"));

    r->locales = english;
    rig_set_options(r, "\"language\": \"xx\"");
    assert_non_null(rig_shows(r, "Options"));
}

static void a_language_is_chosen_in_the_options_at_once_and_kept(void **state)
{
    rig *r = *state;
    rig_click(r, "Options");
    rig_click(r, "Automatic (English)");
    rig_click(r, "English");
    assert_non_null(rig_shows(r, "音量"));
    rig_click(r, "返回");
    rig_relaunch(r);
    assert_non_null(rig_shows(r, "选项"));
}

static void every_option_fits_in_both_languages(void **state)
{
    rig *r = *state;
    for (int chinese = 0; chinese <= 1; chinese++) {
        rig_set_options(r, chinese ? "\"language\": \"zh-CN\"" : "");
        rig_click(r, tr("Options"));
        for (int row = 0; row < OPTION_COUNT + 4; row++) {
            rig_assert_text_fits(r);
            if (chinese) {
                rig_assert_translated(r, "");
            }
            rig_tap(r, SDL_SCANCODE_DOWN);
        }
    }
}

static void a_catalogue_in_the_users_folder_may_be_partial_or_wrong(void **state)
{
    rig *r = *state;
    rig_write(r, "languages/de.json",
              "{\"name\": \"Deutsch\", \"texts\": {\"Options\": \"%s %n\", \"Quit\": 1}}");
    rig_set_options(r, "\"language\": \"de\"");
    assert_non_null(rig_shows(r, "%s %n"));
    assert_non_null(rig_shows(r, "Quit"));
    assert_contains(rig_notice(r, NOTICE_TOP), "de.json:1:");

    rig_write(r, "languages/de.json", "{\"format\": 2}");
    rig_relaunch(r);
    assert_non_null(rig_shows(r, "Options"));
    assert_contains(rig_notice(r, NOTICE_TOP), "Some text stays in English");
}

static void without_a_font_the_game_stays_english_and_says_what_to_install(void **state)
{
    rig *r = *state;
    setenv("COYOTE_FONT", "/no/such/font", 1);
    rig_set_options(r, "\"language\": \"zh-CN\"");
    assert_non_null(rig_shows(r, "Options"));
    assert_contains(rig_notice(r, NOTICE_TOP), "fonts-unifont");

    rig_set_options(r, "");
    rig_play(r, "{\"name\": \"土狼\", \"tiles\": [\"P.G\", \"###\"]}");
    assert_string_equal(rig_notice(r, NOTICE_TOP), "");
    rig_draw(r);
    rig_frame(r, 0);
    assert_contains(rig_notice(r, NOTICE_TOP), "fonts-unifont");
    unsetenv("COYOTE_FONT");
}

TEST(the_tools_suit_the_window_and_never_outgrow_it)
{
    static const struct {
        SDL_Point window;
        int wanted, percent;
    } cases[] = {
        {{640, 360}, 0, 100},     {{1280, 720}, 0, 150},   {{1920, 1080}, 0, 150},
        {{2560, 1440}, 0, 200},   {{3840, 2160}, 0, 300},  {{1080, 1920}, 0, 100},
        {{1280, 720}, 100, 100},  {{1280, 720}, 200, 150}, {{1920, 1080}, 400, 200},
        {{3840, 2160}, 250, 250},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const tool_size size = tool_size_for(cases[i].window, cases[i].wanted);
        assert_int_equal(size.percent, cases[i].percent);
        assert_near(100 * size.scale * size.zoom, size.percent, 1e-9);
    }
}

static void the_tools_size_goes_round_those_that_fit_and_is_kept(void **state)
{
    rig *r = *state;
    r->tool_size = TOOL_SIZE_AUTOMATIC;
    rig_relaunch(r);
    rig_click(r, "Options");
    rig_click(r, "Automatic (150%)");
    rig_tap(r, SDL_SCANCODE_RIGHT);
    assert_non_null(rig_shows(r, "150%"));
    rig_tap(r, SDL_SCANCODE_RIGHT);
    rig_click(r, "Automatic (150%)");
    rig_click(r, "Back");
    rig_relaunch(r);
    assert_int_equal(graphics_tool_size(game_tool_context(r->game)->graphics).percent, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_locale_chooses_unless_the_options_do),
        RIG_TEST(a_language_is_chosen_in_the_options_at_once_and_kept),
        RIG_TEST(every_option_fits_in_both_languages),
        RIG_TEST(a_catalogue_in_the_users_folder_may_be_partial_or_wrong),
        RIG_TEST(without_a_font_the_game_stays_english_and_says_what_to_install),
        cmocka_unit_test(the_tools_suit_the_window_and_never_outgrow_it),
        RIG_TEST(the_tools_size_goes_round_those_that_fit_and_is_kept),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
