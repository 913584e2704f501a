/* The list reads its files off the frame. A pipe stands for a file that takes any time to read. */
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "game/rig.h"

static const SDL_Rect preview = {500, 120, 700, 380};

static const char *level_named(const char *name)
{
    return scratch_format("{\"name\": \"%s\", \"tiles\": [\"P.oo.G\", \"######\"]}", name);
}

static const char *add_pipe(const rig *r, const char *name)
{
    const char *path = rig_path(r, scratch_format("levels/%s", name));
    assert_true(folder_create(rig_path(r, "levels"), NULL));
    assert_int_equal(mkfifo(path, 0600), 0);
    return path;
}

/* Its writing end, or -1 if nothing is reading it. */
static int open_pipe(const char *path)
{
    const int end = open(path, O_WRONLY | O_NONBLOCK);
    assert_true(end >= 0 || errno == ENXIO);
    return end;
}

static int await_reader(rig *r, const char *path)
{
    int end;
    while ((end = open_pipe(path)) < 0) {
        SDL_Delay(1);
        rig_frame(r, 0);
    }
    return end;
}

static void finish_file(int end, const char *text)
{
    assert_int_equal(write(end, text, strlen(text)), strlen(text));
    close(end);
}

static void open_list(rig *r, const char *pack_name)
{
    rig_click(r, "Levels");
    rig_click(r, pack_name);
}

static void the_list_works_while_a_file_is_being_read(void **state)
{
    rig *r = *state;
    rig_write(r, "levels/1.json", level_named("One"));
    rig_write(r, "levels/2.json", "{\"name\": \"Two\", \"tiles\": [\"P\", \"#\"]}");
    const char *slow = add_pipe(r, "slow.json");
    open_list(r, "Your levels");
    const int end = await_reader(r, slow);
    rig_wait(r, 1);
    assert_non_null(rig_shows(r, "Two"));
    assert_non_null(rig_shows(r, "slow.json"));
    assert_non_null(rig_shows(r, "0/2"));
    rig_tap(r, SDL_SCANCODE_DOWN);
    rig_wait(r, 1);
    assert_non_null(rig_shows(r, "Loading…"));
    assert_null(rig_shows(r, "0/2"));

    finish_file(end, level_named("Slow"));
    rig_await(r, "Slow");
    rig_await(r, "0/0");
    assert_null(rig_shows(r, "Loading…"));
}

static void leaving_waits_for_no_file_and_what_it_held_is_dropped(void **state)
{
    rig *r = *state;
    const char *slow = add_pipe(r, "slow.json");
    open_list(r, "Your levels");
    const int end = await_reader(r, slow);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(r), SCREEN_TITLE);

    assert_int_equal(unlink(slow), 0);
    rig_write(r, "levels/other.json", level_named("Other"));
    open_list(r, "Your levels");
    finish_file(end, level_named("Stale"));
    rig_await(r, "Other");
    assert_null(rig_shows(r, "Stale"));
}

static void a_file_is_not_read_until_its_row_is_in_view(void **state)
{
    rig *r = *state;
    for (int i = 8; i < 21; i++) {
        rig_write(r, scratch_format("levels/%d.json", i), level_named(scratch_format("L%d", i)));
    }
    const char *below = add_pipe(r, "21.json");
    open_list(r, "Your levels");
    rig_await(r, "L20");
    rig_wait(r, 1);
    assert_int_equal(open_pipe(below), -1);
    for (int i = 0; i < 12; i++) {
        rig_tap(r, SDL_SCANCODE_DOWN);
    }
    rig_send(r, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    finish_file(await_reader(r, below), level_named("Below"));
    rig_await(r, "Below");
}

static void the_preview_follows_the_selection_and_outlasts_a_lost_device(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"reduced_motion\": true");
    open_list(r, "Campaign");
    rig_await(r, "0/1");
    const uint32_t first = rig_draw_area(r, preview);
    rig_tap(r, SDL_SCANCODE_DOWN);
    rig_await(r, "0/0");
    const uint32_t second = rig_draw_area(r, preview);
    assert_int_not_equal(second, first);
    rig_send(r, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    rig_await(r, "0/0");
    assert_int_equal(rig_draw_area(r, preview), second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_list_works_while_a_file_is_being_read),
        RIG_TEST(leaving_waits_for_no_file_and_what_it_held_is_dropped),
        RIG_TEST(a_file_is_not_read_until_its_row_is_in_view),
        RIG_TEST(the_preview_follows_the_selection_and_outlasts_a_lost_device),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
