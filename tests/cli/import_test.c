/* Imported maps through the real program. */
#include "support/check.h"
#include "support/program.h"

static const char starter[] = SOURCE_DIR "/assets/tiled/starter.tmj";

TEST(the_starter_map_can_be_solved_and_plays_the_same_once_converted)
{
    assert_status(run_coyote("solve", starter, "-o", "route.json", "--seconds", "300"), 0);
    assert_status(run_coyote("convert", starter, "-o", "native.json"), 0);
    const program_result imported = run_coyote("sim", starter, "--replay", "route.json");
    assert_status(imported, 0);
    assert_string_equal(imported.err, "");
    assert_string_equal(run_coyote("sim", "native.json", "--replay", "route.json").out,
                        imported.out);
}

TEST(convert_lists_what_it_could_not_carry_and_leaves_the_source)
{
    const char *map =
        "{\"width\": 1, \"height\": 1, \"tilewidth\": 8, \"tileheight\": 8, \"layers\": "
        "[{\"type\": \"objectgroup\", \"objects\": [{\"name\": \"Bat\"}]}]}";
    const char *path = scratch_write("map.tmj", map);
    const program_result converted = run_coyote("convert", path, "-o", "out.json");
    assert_status(converted, 0);
    assert_contains(converted.err, "not carried over: objects with no role: \"Bat\" (1)");
    assert_int_not_equal(run_coyote("convert", path, "-o", path).status, 0);
    assert_string_equal(scratch_read(path), map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_starter_map_can_be_solved_and_plays_the_same_once_converted),
        cmocka_unit_test(convert_lists_what_it_could_not_carry_and_leaves_the_source),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
