/* Small files that ask for much are refused by name. */
#include <sys/stat.h>

#include "content/import/maps.h"

#define CHUNK(x, y, side)                                                                          \
    "{'x': " #x ", 'y': " #y ", 'width': " #side ", 'height': " #side ", 'data': [1]},"

static imported import_chunks(const char *chunks)
{
    return import_text(tiled_map(0, 0, sheet_with(""),
                                 scratch_format("{'type': 'tilelayer', 'chunks': [%s]}", chunks)));
}

TEST(huge_and_far_apart_chunks_are_refused)
{
    assert_refused(import_chunks(CHUNK(0, 0, 2000000000)), "the limit is 16384 cells a side");
    assert_refused(import_chunks(CHUNK(0, 0, 5000)), "the limit is 16 million cells");
    assert_refused(import_chunks(CHUNK(-99999999, 0, 1) CHUNK(99999999, 0, 1)), "cells a side");
    assert_refused(import_text(tiled_map(0, 0, sheet_with(""), tile_layer("A", "", "1"),
                                         tile_layer("B", "'offsetx': 1e9,", "1"))),
                   "cells a side");
    const char *sparse =
        "{'type': 'tilelayer', 'chunks': [" CHUNK(0, 0, 1) CHUNK(4000, 4000, 1) "]}";
    assert_refused(import_text(tiled_map(0, 0, sheet_with(""), sparse, sparse, sparse)),
                   "32 million cells in all its layers");
}

TEST(huge_rooms_are_refused)
{
    assert_refused(import_text("{'jsonVersion': '1.5.3', 'levels': [{'pxWid': 1e9, 'pxHei': 16, "
                               "'layerInstances': []}]}"),
                   "cells a side");
}

TEST(deep_groups_are_refused)
{
    const char *nest =
        scratch_format("%s%s", repeated("{'type': 'group', 'layers': [", 40), repeated("]}", 40));
    assert_refused(import_text(tiled_map(1, 1, "", nest)), "64");
}

TEST(many_large_shapes_are_refused)
{
    const char *shapes = repeated("{'width': 10000, 'height': 10000},", 200);
    assert_refused(import_text(tiled_map(1000, 1000, "", object_layer("Solid", shapes))),
                   "the limit on work");
}

TEST(files_that_refer_to_themselves_are_refused)
{
    write_quoted("loop.tj", "{'object': {'template': 'loop.tj'}}");
    write_quoted("loop.tsj", "{'source': 'loop.tsj'}");
    write_quoted("loop.ldtkl", "{'externalRelPath': 'loop.ldtkl'}");
    assert_refused(import_text(tiled_map(1, 1, "", object_layer("A", "{'template': 'loop.tj'}"))),
                   "a template cannot refer to a template");
    assert_refused(import_text(tiled_map(1, 1, "{'firstgid': 1, 'source': 'loop.tsj'}", NULL)),
                   "not a Tiled tileset");
    assert_refused(import_text(tiled_map(1, 1, "{'firstgid': 1, 'source': 'map'}", NULL)),
                   "not a Tiled tileset");
    assert_refused(import_text("{'jsonVersion': '1.5.3', 'levels': [{'pxWid': 8, 'pxHei': 8, "
                               "'externalRelPath': 'loop.ldtkl'}]}"),
                   "\"layerInstances\" is missing");
}

TEST(a_pipe_is_never_opened)
{
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    assert_int_equal(mkfifo(scratch_path("piped.coyote.json"), 0600), 0);
    assert_refused(import_text(tiled_map(1, 1, "{'firstgid': 1, 'source': 'pipe'}", NULL)),
                   "not a regular file");
    assert_contains(
        import_text(tiled_map(1, 1, "", "{'type': 'imagelayer', 'image': 'pipe'}")).said,
        "not a regular file");
    assert_refused(import_file(write_quoted("piped", tiled_map(1, 1, "", NULL)), NULL),
                   "not a regular file");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(huge_and_far_apart_chunks_are_refused),
        cmocka_unit_test(huge_rooms_are_refused),
        cmocka_unit_test(deep_groups_are_refused),
        cmocka_unit_test(many_large_shapes_are_refused),
        cmocka_unit_test(files_that_refer_to_themselves_are_refused),
        cmocka_unit_test(a_pipe_is_never_opened),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
