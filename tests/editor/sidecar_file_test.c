/* What the editor keeps of a sidecar that a person wrote, and when it refuses to write one. */
#include <sys/stat.h>
#include <unistd.h>

#include "base/encoding.h"
#include "base/file.h"
#include "editor/map_rig.h"

static text_buffer in_utf16(const char *text)
{
    text_buffer mark = {0};
    text_encoding encoding;
    text_append_bytes(&mark, "\xFF\xFE{\0}\0", 6);
    assert_null(encoding_decode(&mark, &encoding));
    text_buffer_free(&mark);
    return encoding_encode(text, encoding);
}

static void comments_line_ends_and_encoding_are_kept(void **state)
{
    rig *r = *state;
    text_buffer before =
        in_utf16("{\r\n\t\"objects\": {\r\n\t\t\"bat\": \"saw\", // née\r\n\t},\r\n}");
    text_buffer after = in_utf16("{\r\n\t\"objects\": {\r\n\t\t\"bat\": \"saw\", // "
                                 "née\r\n\t\t\"urn %s\": \"ice\",\r\n\t},\r\n}");
    const char *path = rig_write(r, SIDECAR, "");
    assert_true(file_write(path, before.data, before.length, NULL));
    map_rig_open(r, NULL);
    map_rig_choose(r, "Ice");
    assert_int_equal(file_size(path), after.length);
    assert_memory_equal(scratch_read(path), after.data, after.length);
    map_rig_undo(r);
    assert_memory_equal(scratch_read(path), before.data, before.length);
    text_buffer_free(&before);
    text_buffer_free(&after);
}

static void a_text_editors_change_shows_and_is_kept(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    rig_write(r, SIDECAR, "{\"layers\": {\"Shelves\": \"ladder\"}}");
    rig_wait(r, 0.5);
    assert_int_equal(map_rig_cell(r, 2, 1), CY_CELL_LADDER);
    assert_non_null(rig_shows(r, "Your choices"));
    rig_write(r, SIDECAR, "{\"name\": \"Not yet seen\"}");
    map_rig_choose(r, "Ice");
    assert_contains(map_rig_sidecar(r), "Not yet seen");
    map_rig_undo(r);
    assert_string_equal(map_rig_sidecar(r), "{\"name\": \"Not yet seen\"}");
}

static void a_broken_or_newer_sidecar_is_left_alone(void **state)
{
    static const char *const texts[] = {"{\"objects\": ", "", "{\"format\": 99}",
                                        "{\"objects\": {\"urn %s\": \"icy\"}}"};
    rig *r = *state;
    map_rig_open(r, NULL);
    map_rig_choose(r, "Coin");
    for (int i = 0; i < COUNT_OF(texts); i++) {
        rig_write(r, SIDECAR, texts[i]);
        rig_wait(r, 0.5);
        map_rig_choose(r, "Ice");
        assert_contains(rig_notice(r, NOTICE_STATUS), "Not changed");
        assert_contains(rig_notice(r, NOTICE_STATUS), SIDECAR);
        map_rig_undo(r);
        assert_string_equal(map_rig_sidecar(r), texts[i]);
    }
}

static void a_read_only_sidecar_is_left_alone(void **state)
{
    rig *r = *state;
    map_rig_open(r, NULL);
    map_rig_choose(r, "Coin");
    const char *written = map_rig_sidecar(r);
    assert_int_equal(chmod(rig_path(r, SIDECAR), S_IRUSR), 0);
    if (access(rig_path(r, SIDECAR), W_OK) == 0) {
        return; /* the superuser may write to anything */
    }
    map_rig_choose(r, "Ice");
    assert_contains(rig_notice(r, NOTICE_STATUS), "Not changed");
    map_rig_undo(r);
    assert_string_equal(map_rig_sidecar(r), written);
    assert_int_equal(map_rig_cell(r, 3, 2), CY_CELL_COIN);
}

static void a_role_that_would_pass_a_limit_is_refused(void **state)
{
    rig *r = *state;
    text_buffer crowd = {0};
    text_append(
        &crowd,
        "{\"width\": 8, \"height\": 4, \"tilewidth\": 10, \"tileheight\": 10, \"tilesets\": [],"
        "\"layers\": [{\"type\": \"objectgroup\", \"name\": \"Things\", \"objects\": [");
    for (int i = 0; i <= WORLD_MAX_ENTITIES; i++) {
        text_append(&crowd, THING(0, "bat", 5) ",");
    }
    text_append(&crowd, "]}]}");
    rig_open(r, rig_write(r, "cave.tmj", crowd.data));
    text_buffer_free(&crowd);
    rig_tap(r, SDL_SCANCODE_F3);
    rig_click(r, "Flyer?");
    assert_contains(rig_notice(r, NOTICE_STATUS), "limit");
    assert_false(file_exists(rig_path(r, SIDECAR)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(comments_line_ends_and_encoding_are_kept),
        EDITOR_TEST(a_text_editors_change_shows_and_is_kept),
        EDITOR_TEST(a_broken_or_newer_sidecar_is_left_alone),
        EDITOR_TEST(a_read_only_sidecar_is_left_alone),
        EDITOR_TEST(a_role_that_would_pass_a_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
