/* Text beyond the pixel font: drawing, wrapping and typing it. */
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "support/check.h"
#include "ui/paint.h"
#include "ui/text_field.h"

static const font_face plain = {1, false};

static int begin(void **state)
{
    *state = font_load(SOURCE_DIR "/assets/fonts/coyote.png");
    return *state != NULL ? 0 : -1;
}

static int end(void **state)
{
    font_destroy(*state);
    return unsetenv("COYOTE_FONT");
}

static void need_chinese(const font *f)
{
    if (!font_can_draw(f, "狼")) {
        skip();
    }
}

static glyph glyph_of(const font *f, const char *text)
{
    return *font_next_glyph(f, false, &text);
}

static void other_scripts_come_from_a_system_font(void **state)
{
    need_chinese(*state);
    const glyph box = glyph_of(*state, "\xFF");
    const char *const others[] = {"土", "狼", "Ж", "λ", "の"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        const glyph shape = glyph_of(*state, others[i]);
        assert_memory_not_equal(shape.rows, box.rows, sizeof box.rows);
        assert_in_range(glyph_ink_width(&shape), 3, shape.advance - GLYPH_GAP);
    }
    assert_int_equal(glyph_of(*state, "\x07").id, box.id);
    assert_false(font_needs_system_font(*state));
}

static void without_a_system_font_they_are_boxes(void **state)
{
    setenv("COYOTE_FONT", "/no/such/font", 1);
    assert_true(font_can_draw(*state, "Déjà vu →"));
    assert_false(font_needs_system_font(*state));
    assert_int_equal(glyph_of(*state, "狼").id, glyph_of(*state, "\xFF").id);
    assert_true(font_needs_system_font(*state));
}

static void chinese_wraps_between_characters_and_keeps_its_punctuation(void **state)
{
    static const char *const cases[][3] = {
        /* The text, what would just fit, and the second line. */
        {"土狼时间很短", "土狼时间", "很短"},         {"土狼时间。很短", "土狼时间", "间。很短"},
        {"土狼（时间）", "土狼（", "（时间）"},       {"按下Space键", "按下Spa", "Space键"},
        {"按 F1 打开调校室", "按 F1 打开", "调校室"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const int width = font_width(*state, plain, cases[i][1]);
        assert_string_equal(font_wrap(*state, plain, cases[i][0], width).next, cases[i][2]);
    }
}

static void text_is_drawn_alike_after_more_glyphs_than_the_caches_hold(void **state)
{
    need_chinese(*state);
    static Uint32 pictures[2][30][90];
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 90, 30, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = SDL_CreateSoftwareRenderer(surface);
    painter *p = painter_create(renderer, *state);
    draw_list *list = draw_list_create(*state);
    const text_style style = {{2, false}, THEME_TEXT, ALIGN_LEFT, false};
    painter_set_zoom(p, 0.75);
    for (int i = 0; i < 2; i++) {
        text_buffer many = {0};
        for (uint32_t character = 0x4E00; character < 0x4E00 + 5000; character++) {
            text_append_character(&many, character);
        }
        draw_text(list, 0, 0, style, i == 0 ? "" : many.data);
        draw_fill(list, (SDL_Rect){0, 0, 120, 40}, THEME_SHADE);
        draw_text(list, 0, 0, style, "a土狼");
        painter_paint(p, list);
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_ARGB8888, pictures[i],
                             sizeof pictures[i][0]);
        text_buffer_free(&many);
    }
    assert_memory_equal(pictures[0], pictures[1], sizeof pictures[0]);
    assert_memory_not_equal(pictures[0][10], pictures[0][29], sizeof pictures[0][0]);
    draw_list_destroy(list);
    painter_destroy(p);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
}

static void an_ime_composes_beside_the_caret_and_then_types(void **state)
{
    const SDL_Event composing = {.edit = {.type = SDL_TEXTEDITING, .text = "tu lang"}};
    const SDL_Event chosen = {.text = {.type = SDL_TEXTINPUT, .text = "土狼"}};
    const SDL_Event enter = {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = SDLK_RETURN}}};
    const SDL_Rect area = {10, 10, 200, 21};
    widgets w = {.list = draw_list_create(*state), .scale = 1};
    text_field field = {0};

    assert_int_equal(text_field_feed(&field, &composing), FIELD_UNCHANGED);
    assert_int_equal(text_field_feed(&field, &enter), FIELD_UNCHANGED);
    widget_text_field(&w, area, &field, true, "Search");
    assert_string_equal(w.list->text, "tu lang");
    assert_true(SDL_HasIntersection(&w.list->caret, &area));

    assert_int_equal(text_field_feed(&field, &chosen), FIELD_EDITED);
    assert_string_equal(field.text, "土狼");
    assert_int_equal(text_field_feed(&field, &enter), FIELD_ENTERED);
    draw_list_destroy(w.list);
}

#define FONT_TEST(name) cmocka_unit_test_setup_teardown(name, begin, end)

int main(void)
{
    const struct CMUnitTest tests[] = {
        FONT_TEST(other_scripts_come_from_a_system_font),
        FONT_TEST(without_a_system_font_they_are_boxes),
        FONT_TEST(chinese_wraps_between_characters_and_keeps_its_punctuation),
        FONT_TEST(text_is_drawn_alike_after_more_glyphs_than_the_caches_hold),
        FONT_TEST(an_ime_composes_beside_the_caret_and_then_types),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
