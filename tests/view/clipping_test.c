/* What reaches far beyond the view is drawn where it crosses it, and costs no more than that. */
#include <math.h>
#include <stdlib.h>

#include "view/overlay/debug_draw.h"
#include "view/rig.h"
#include "view/screen.h"

static const viewport from_origin = {{0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, {0, 0}, TILE_PIXELS};
static const char room[] = ".{300};{60}P;#{300}";

TEST(a_line_is_cut_to_the_view_on_both_axes)
{
    static const struct {
        vec2 from, to;
        double tiles; /* in view */
    } lines[] = {
        {{1, 1}, {4, 5}, 5},
        {{-16000, 5}, {16000, 5}, 40},
        {{5, 16000}, {5, -16000}, 22.5},
        {{-3000, -4000}, {3000, 4000}, 22.5 * 5 / 4},
        {{-16000, 30}, {16000, 30}, 0}, /* between the sides, but below */
        {{-20, 10}, {10, -20}, 0},      /* past a corner */
        {{50, 5}, {50, 5}, 0},
    };
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const vec2 from = lines[i].from;
        const vec2 to = lines[i].to;
        const line_part part = viewport_clip_line(&from_origin, from, to, 0);
        assert_int_equal(part.from <= part.to, lines[i].tiles > 0);
        assert_near(fmax(part.to - part.from, 0) * hypot(to.x - from.x, to.y - from.y),
                    lines[i].tiles, 1e-6);
    }
}

TEST(the_longest_line_crosses_the_closest_view_at_the_right_place)
{
    static draw_list list;
    const viewport close = {{0, 0, 1280, 720}, {8000, 8000}, 96};
    debug_draw_line(&(debug_draw){&list, &close, 1}, (vec2){0, 0}, (vec2){16384, 16384}, THEME_RED);
    assert_int_equal(list.count, 1);
    assert_rect(list.commands[0].area, (SDL_Rect){-1, -1, 722, 722});
}

static void draw_room(const cy_entity *entity)
{
    rig r;
    rig_open(&r, room, entity, entity != NULL);
    rig_show(&r, screen_scene());
    scene_draw_through(r.scene, &from_origin, 1);
    SDL_RenderFlush(screen_renderer());
    rig_close(&r);
}

TEST(a_track_from_far_away_is_dotted_from_edge_to_edge)
{
    const cy_vec end = {FIXED(290), FIXED(5)};
    draw_room(NULL);
    screen_remember();
    draw_room(&(cy_entity){.kind = CY_ENTITY_PLATFORM,
                           .position = {FIXED(-250), FIXED(5)},
                           .size = {CY_ONE, CY_ONE},
                           .path = &end,
                           .path_count = 1,
                           .speed = CY_ONE});
    const changes dots = screen_changes();
    assert_near(dots.count, 2 * 2 * CANVAS_WIDTH / 6.0, 4);
    assert_int_equal(dots.bounds.h, 2);
}

static size_t largest_allocation;

static void *noting_malloc(size_t size)
{
    largest_allocation = SDL_max(largest_allocation, size);
    return malloc(size);
}

/* SDL's software renderer allocates every pixel that it scales across the picture's edge. */
TEST(only_the_visible_part_of_a_huge_bumper_is_scaled)
{
    draw_room(NULL);
    screen_remember();
    SDL_SetMemoryFunctions(noting_malloc, calloc, realloc, free);
    draw_room(&(cy_entity){.kind = CY_ENTITY_BUMPER,
                           .position = {FIXED(-100), FIXED(-100)},
                           .size = {FIXED(256), FIXED(256)},
                           .speed = CY_ONE});
    SDL_SetMemoryFunctions(malloc, calloc, realloc, free);
    assert_rect(screen_changes().bounds, SCREEN_AREA);
    assert_in_range(largest_allocation, 0, 3 * sizeof(Uint32) * CANVAS_WIDTH * CANVAS_HEIGHT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_is_cut_to_the_view_on_both_axes),
        cmocka_unit_test(the_longest_line_crosses_the_closest_view_at_the_right_place),
        cmocka_unit_test(a_track_from_far_away_is_dotted_from_edge_to_edge),
        cmocka_unit_test(only_the_visible_part_of_a_huge_bumper_is_scaled),
    };
    return cmocka_run_group_tests(tests, screen_open, screen_close);
}
