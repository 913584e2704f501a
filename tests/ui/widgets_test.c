#include <math.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "ui/glyphs.h"
#include "ui/paint.h"
#include "ui/slider.h"
#include "ui/text_field.h"

static const font_face plain = {1, false};
static const SDL_Rect window = {0, 0, 400, 300};
static const SDL_Rect slider_area = {96, 20, 108, 20}; /* its track runs from 100 to 200 */
static const slider percent = {1, {0, 100, 1, .fine_step = 0.1}, NAN, .colour = {255, 0, 0, 255}};

static font *type;
static draw_list *list;
static widgets ui;
static double value;

static int begin(void **state)
{
    (void)state;
    ui = (widgets){.scale = 1};
    widgets_enter(&ui, list, window);
    draw_list_clear(list);
    value = 50.123;
    return 0;
}

static bool slide(SDL_Event event)
{
    widgets_feed(&ui, &event);
    const bool changed = widget_slider(&ui, slider_area, &percent, &value);
    widgets_end_pass(&ui);
    return changed;
}

static SDL_Event mouse(Uint32 kind, Uint8 which, int x, int y)
{
    return (SDL_Event){.button = {.type = kind, .button = which, .x = x, .y = y}};
}

static SDL_Event motion(int x, int y)
{
    return (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = x, .y = y}};
}

static SDL_Event key(SDL_Keycode code)
{
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = code}}};
}

TEST(showing_or_taking_hold_of_a_slider_leaves_its_value)
{
    assert_false(slide(motion(150, 30)));
    assert_false(slide(mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 152, 30)));
    assert_false(slide(mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 152, 30)));
    assert_near(value, 50.123, 0);
}

TEST(a_drag_keeps_its_slider_wherever_the_pointer_goes)
{
    assert_true(slide(mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 120, 30)));
    assert_near(value, 20, 0);
    slide(motion(900, 250));
    assert_near(value, 100, 0);
    slide(motion(170, -40));
    assert_near(value, 70, 0);
    slide(mouse(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, 170, -40));
    assert_false(slide(motion(110, 30)));
}

TEST(a_fine_drag_moves_a_tenth_as_far_and_never_jumps)
{
    assert_false(slide(mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, 110, 30)));
    slide(motion(123, 30));
    assert_near(value, 51.4, 1e-9);
}

TEST(losing_the_focus_ends_a_drag)
{
    slide(mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 120, 30));
    slide((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_false(slide(motion(180, 30)));
}

TEST(a_widget_outside_the_reach_is_not_clicked)
{
    widgets_enter(&ui, list, (SDL_Rect){0, 100, 400, 200});
    assert_false(slide(mouse(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, 120, 30)));
}

TEST(steps_land_on_whole_steps_and_stop_at_the_ends)
{
    assert_near(slider_step(&percent.range, 50.5, 1, false), 51, 0);
    assert_near(slider_step(&percent.range, 50.5, -1, false), 50, 0);
    assert_near(slider_step(&percent.range, 49.99999, 1, false), 51, 0);
    assert_near(slider_step(&percent.range, 50, -1, true), 49.9, 1e-9);
    assert_near(slider_step(&percent.range, 100, 1, false), 100, 0);
}

TEST(the_scrollbar_stays_within_its_content)
{
    const SDL_Rect bar = {390, 0, 10, 300};
    int offset = 0;
    slide(motion(10, 10));
    ui.wheel = -100;
    widget_scrollbar(&ui, 2, bar, window, 1000, &offset);
    assert_int_equal(offset, 700);
    widget_scrollbar(&ui, 2, bar, window, 200, &offset);
    assert_int_equal(offset, 0);
}

TEST(a_text_field_edits_whole_characters_and_never_overflows)
{
    text_field field;
    text_field_begin(&field, "old");
    const SDL_Event typed = {.text = {.type = SDL_TEXTINPUT, .text = "é"}};
    for (int i = 0; i < 100; i++) {
        text_field_feed(&field, &typed);
    }
    assert_int_equal(strlen(field.text), TEXT_FIELD_SIZE - 2);
    const SDL_Event erase = key(SDLK_BACKSPACE);
    for (int i = 0; i < 30; i++) {
        text_field_feed(&field, &erase);
    }
    assert_string_equal(field.text, "é");
    const SDL_Event enter = key(SDLK_RETURN);
    assert_int_equal(text_field_feed(&field, &enter), FIELD_ENTERED);
}

TEST(a_long_text_is_edited_at_its_caret_and_keeps_its_end_when_it_is_full)
{
    text_field field;
    text_field_begin_long(&field, "aéb", true);
    const SDL_Keycode keys[] = {SDLK_END, SDLK_LEFT, SDLK_LEFT, SDLK_DELETE};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        const SDL_Event press = key(keys[i]);
        text_field_feed(&field, &press);
    }
    SDL_Event line_break = key(SDLK_RETURN);
    line_break.key.keysym.mod = KMOD_LSHIFT;
    assert_int_equal(text_field_feed(&field, &line_break), FIELD_EDITED);
    assert_string_equal(field.text, "a\nb");
    const SDL_Event typed = {.text = {.type = SDL_TEXTINPUT, .text = "xyz"}};
    for (int i = 0; i < TEXT_FIELD_LONG_SIZE; i++) {
        text_field_feed(&field, &typed);
    }
    assert_int_equal(strlen(field.text), TEXT_FIELD_LONG_SIZE - 1);
    assert_int_equal(field.text[TEXT_FIELD_LONG_SIZE - 2], 'b');
}

TEST(text_wraps_at_spaces_newlines_and_inside_long_words)
{
    const int width = font_width(type, plain, "one two");
    font_line line = font_wrap(type, plain, "one two three", width);
    assert_int_equal(line.length, 7);
    assert_string_equal(line.next, "three");
    assert_string_equal(font_wrap(type, plain, "a\nb", width).next, "b");
    assert_int_equal(font_measure(type, plain, "a\n\nb", width).y, 3 * FONT_LINE_HEIGHT);
    line = font_wrap(type, plain, "éé", 0);
    assert_string_equal(line.next, "é");
    assert_null(font_wrap(type, plain, "cut \xE2\x80", 1000).next);
}

TEST(a_label_that_is_too_long_ends_in_an_ellipsis_inside_its_area)
{
    draw_label(list, (SDL_Rect){0, 0, 50, 20}, widgets_style(&ui, THEME_TEXT, ALIGN_LEFT),
               "a label that is far too long");
    const draw_command *last = &list->commands[list->count - 1];
    assert_string_equal(list->text + last->text, "…");
    assert_in_range(last->area.x + last->area.w, 40, 50);
}

TEST(a_full_list_ignores_further_drawing)
{
    for (int i = 0; i < 2 * DRAW_MAX_COMMANDS; i++) {
        draw_text(list, 0, 0, widgets_style(&ui, THEME_TEXT, ALIGN_LEFT), "a few words");
        draw_fill(list, window, THEME_TEXT);
    }
    assert_int_equal(list->count, DRAW_MAX_COMMANDS);
    assert_true(list->text_size <= DRAW_MAX_TEXT);
}

TEST(a_cached_picture_follows_its_list_and_equals_plain_painting)
{
    static Uint32 cached[300][400];
    static Uint32 direct[300][400];
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 400, 300, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    painter *p = painter_create(renderer, type);
    paint_cache *cache = paint_cache_create();
    const SDL_Rect area = {50, 40, 200, 100};
    static const char *const words[] = {"12", "12", "21"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        draw_list_clear(list);
        draw_fill(list, area, THEME_PANEL);
        draw_label(list, area, widgets_style(&ui, THEME_TEXT, ALIGN_CENTRE), words[i]);
        painter_paint_cached(p, cache, list, area);
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, cached, sizeof cached[0]);
        painter_paint(p, list);
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, direct, sizeof direct[0]);
        assert_true(memcmp(cached, direct, sizeof cached) == 0);
    }
    paint_cache_destroy(cache);
    painter_destroy(p);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(showing_or_taking_hold_of_a_slider_leaves_its_value, begin),
        cmocka_unit_test_setup(a_drag_keeps_its_slider_wherever_the_pointer_goes, begin),
        cmocka_unit_test_setup(a_fine_drag_moves_a_tenth_as_far_and_never_jumps, begin),
        cmocka_unit_test_setup(losing_the_focus_ends_a_drag, begin),
        cmocka_unit_test_setup(a_widget_outside_the_reach_is_not_clicked, begin),
        cmocka_unit_test_setup(steps_land_on_whole_steps_and_stop_at_the_ends, begin),
        cmocka_unit_test_setup(the_scrollbar_stays_within_its_content, begin),
        cmocka_unit_test_setup(a_long_text_is_edited_at_its_caret_and_keeps_its_end_when_it_is_full,
                               begin),
        cmocka_unit_test_setup(a_text_field_edits_whole_characters_and_never_overflows, begin),
        cmocka_unit_test_setup(text_wraps_at_spaces_newlines_and_inside_long_words, begin),
        cmocka_unit_test_setup(a_label_that_is_too_long_ends_in_an_ellipsis_inside_its_area, begin),
        cmocka_unit_test_setup(a_full_list_ignores_further_drawing, begin),
        cmocka_unit_test_setup(a_cached_picture_follows_its_list_and_equals_plain_painting, begin),
    };
    type = font_load(SOURCE_DIR "/assets/fonts/coyote.png");
    list = draw_list_create(type);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    draw_list_destroy(list);
    font_destroy(type);
    SDL_Quit();
    return failures;
}
