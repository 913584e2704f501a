/* Finding the sprites in view, and the frame of an animation. */
#include "content/level/map_art.h"
#include "support/check.h"

enum {
    SIDE = 300,
    SPRITES = SIDE * SIDE + 1
};

static art_sprite sprites[SPRITES];

TEST(a_search_finds_each_sprite_in_view_once_in_order_and_no_others)
{
    for (int i = 0; i < SIDE * SIDE; i++) {
        const int place = i * 7919 % (SIDE * SIDE);
        const int x = place % SIDE;
        const int y = place / SIDE;
        sprites[i].box = (art_box){x, y, x + 1.5, y + 1.5};
    }
    sprites[SPRITES - 1].box = (art_box){0, 0, SIDE, SIDE};
    arena memory = {0};
    art_layer layer = {.sprites = sprites, .sprite_count = SPRITES};
    assert_true(art_layer_index(&layer, &memory));

    art_search search = {.layer = &layer, .area = {100, 100, 140, 123}};
    int visited = 0;
    int in_view = 0;
    const art_sprite *last = NULL;
    for (const art_sprite *found; (found = art_search_next(&search)) != NULL; last = found) {
        assert_true(last == NULL || found > last);
        visited++;
        in_view += found->box.right > 100 && found->box.left < 140 && found->box.bottom > 100 &&
                   found->box.top < 123;
    }
    assert_int_equal(in_view, 41 * 24 + 1);
    assert_int_equal(visited, 42 * 25 + 1); /* with those that only touch its edges */
    arena_free(&memory);
}

TEST(an_animation_shows_each_frame_for_its_time_and_loops)
{
    const art_frame frames[] = {{5, 100}, {6, 400}};
    art_piece pieces[2] = {[1] = {.frames = frames, .frame_count = 2}};
    const map_art art = {.pieces = pieces};
    assert_int_equal(map_art_frame(&art, 1, 0.05), 5);
    assert_int_equal(map_art_frame(&art, 1, 0.35), 6);
    assert_int_equal(map_art_frame(&art, 1, 0.45), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_finds_each_sprite_in_view_once_in_order_and_no_others),
        cmocka_unit_test(an_animation_shows_each_frame_for_its_time_and_loops),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
