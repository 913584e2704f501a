/* Tiled's XML maps through the real program. tools/tiled-twins makes their twins in JSON. */
#include <string.h>

#include "support/check.h"
#include "support/program.h"

#define TWINS SOURCE_DIR "/tests/content/import/twins/"

static void skip_without_libraries(const char *map)
{
    if (strstr(run_coyote("check", map).err, "was built without") != NULL) {
        skip();
    }
}

/* Writes the level and its picture to files that are named after the ending. */
static void convert_and_draw(const char *name, const char *ending)
{
    const char *map = scratch_format(TWINS "%s.%s", name, ending);
    skip_without_libraries(map);
    assert_status(run_coyote("convert", map, "-o", scratch_format("%s.json", ending)), 0);
    assert_status(run_coyote("shot", map, "-o", scratch_format("%s.png", ending)), 0);
}

TEST(a_map_gives_the_same_level_and_picture_as_its_export)
{
    static const char *const names[] = {"csv", "base64", "infinite", "layers", "objects",
                                        "old", "zlib",   "gzip",     "zstd"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        convert_and_draw(names[i], "tmx");
        convert_and_draw(names[i], "tmj");
        assert_string_equal(scratch_read(scratch_path("tmx.json")),
                            scratch_read(scratch_path("tmj.json")));
        assert_status(run_program("cmp", "tmx.png", "tmj.png"), 0);
    }
}

TEST(no_output_replaces_a_map)
{
    const char *text = scratch_read(TWINS "csv.tmx");
    const char *path = scratch_write("theirs.tmx", text);
    const char *other = TWINS "csv.tmj";
    assert_contains(run_coyote("convert", other, "-o", path).err, "is a map");
    assert_string_equal(scratch_read(path), text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_gives_the_same_level_and_picture_as_its_export),
        cmocka_unit_test(no_output_replaces_a_map),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
