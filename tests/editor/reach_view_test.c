/* Reach shading. Tests wait for the search's answer, however long the machine takes. */
#include "editor/editor_rig.h"
#include "editor/reach_view.h"

enum {
    MOST_FRAMES = 60000
};

static const char *level_with_gap(int width)
{
    return scratch_format("{\"tuning\": {\"dash.count\": 0}, \"tiles\": [\"\", \"\", \"\","
                          "\".P.%*s.G.\", \"###%*s###\", \"\"]}",
                          width, "", width, "");
}

/* Waits for the search to end, and returns whether it reached the goal. */
static bool is_solved(rig *r)
{
    rig_frame(r, 0);
    for (int i = 0; i < MOST_FRAMES && rig_shows_part(r, "earching") != NULL; i++) {
        SDL_Delay(10);
        rig_frame(r, 0);
    }
    const bool solved = rig_shows(r, "✓ The goal can be reached") != NULL;
    assert_true(solved || rig_shows(r, "No route to the goal was found") != NULL);
    return solved;
}

static int pixels_of_colour(rig *r, SDL_Color colour)
{
    rig_draw(r);
    const Uint32 wanted = SDL_MapRGB(r->picture->format, colour.r, colour.g, colour.b);
    const Uint32 *pixels = r->picture->pixels;
    int count = 0;
    for (int i = 0; i < r->picture->h * r->picture->pitch / (int)sizeof *pixels; i++) {
        count += pixels[i] == wanted;
    }
    return count;
}

static void f4_shades_what_is_reached_and_what_is_not(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(16));
    rig_wait(r, 1);
    const uint32_t plain = rig_draw(r);
    rig_tap(r, SDL_SCANCODE_F4);
    assert_false(is_solved(r));
    assert_true(pixels_of_colour(r, SHADING_REACHED) > 100);
    assert_true(pixels_of_colour(r, SHADING_MISSED) > 100);
    rig_tap(r, SDL_SCANCODE_F4);
    assert_int_equal(rig_draw(r), plain);
}

static void a_saved_level_is_searched_again(void **state)
{
    rig *r = *state;
    rig_open(r, rig_write(r, "edit.json", level_with_gap(16)));
    rig_tap(r, SDL_SCANCODE_F4);
    assert_false(is_solved(r));
    rig_write(r, "edit.json", level_with_gap(5));
    rig_wait(r, 0.5);
    assert_true(is_solved(r));
    assert_int_equal(pixels_of_colour(r, SHADING_MISSED), 0);
}

static void a_changed_tuning_is_searched_again(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(9));
    rig_tap(r, SDL_SCANCODE_F4);
    assert_true(is_solved(r));
    rig_tap(r, SDL_SCANCODE_N); /* the gap needs coyote time, and this turns the assists off */
    assert_false(is_solved(r));
}

static void only_the_last_of_many_quick_changes_is_answered(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(9));
    rig_tap(r, SDL_SCANCODE_F4);
    for (int i = 0; i < 41; i++) {
        rig_tap(r, SDL_SCANCODE_N);
        rig_frame(r, 0);
    }
    assert_false(is_solved(r));
}

static void levels_may_be_swapped_and_the_game_closed_in_mid_search(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(40));
    rig_tap(r, SDL_SCANCODE_F4);
    for (int width = 60; width >= 5; width -= 5) {
        rig_play(r, level_with_gap(width));
        rig_frame(r, 0);
        rig_draw(r);
    }
    assert_true(is_solved(r));
    rig_play(r, level_with_gap(40));
    rig_frame(r, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(f4_shades_what_is_reached_and_what_is_not),
        EDITOR_TEST(a_saved_level_is_searched_again),
        EDITOR_TEST(a_changed_tuning_is_searched_again),
        EDITOR_TEST(only_the_last_of_many_quick_changes_is_answered),
        EDITOR_TEST(levels_may_be_swapped_and_the_game_closed_in_mid_search),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
