/* Tiled's XML maps. cli/tmx_test.c compares whole maps with their exports. */
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "content/import/maps.h"
#include "content/pack/pack_copy.h"
#include "content/pack/pack_folder.h"

#define TWINS SOURCE_DIR "/tests/content/import/twins/"

static void skip_without_expat(void)
{
#ifndef COYOTE_HAS_EXPAT
    assert_refused(import_text("<map/>"), "built without expat");
    skip();
#endif
}

/* Its layers begin on line 3. */
static const char *xml_map(int width, int height, const char *layers)
{
    skip_without_expat();
    write_image_header("sheet.png", 30, 30);
    return scratch_format("<map width='%d' height='%d' tilewidth='10' tileheight='10'>\n"
                          "<tileset firstgid='1' name='t' tilewidth='10' tileheight='10'>"
                          "<image source='sheet.png'/></tileset>\n%s</map>",
                          width, height, layers);
}

static const char *ground_map(int size, const char *data)
{
    return xml_map(
        size, size,
        scratch_format("<layer name='Ground' width='%d' height='%d'>%s</layer>", size, size, data));
}

static const char *csv_map(const char *ids)
{
    return ground_map(2, scratch_format("<data encoding='csv'>%s</data>", ids));
}

TEST(csv_is_read_as_tiled_and_scripts_write_it)
{
    static const char *const forms[] = {"0,1,1,1",
                                        "\n0,1,\n1,1\n",
                                        "\r\n  0, 1,\r\n  1, 1,\r\n",
                                        "0,1\n1,1",
                                        "0,2147483649,-2147483647,1",
                                        "<![CDATA[0,1,1,1]]>",
                                        "0,1,<!-- floor -->1,1"};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        assert_rows(import_text(csv_map(forms[i])), ".#;##");
    }
    assert_rows(import_text(csv_map("\n")), "..;..");
}

TEST(a_mistake_is_reported_at_its_own_line)
{
    assert_refused(import_text(csv_map("\n0,1,\n1,x\n")), "map:5:3: error: a tile id must be");
    assert_refused(import_text(csv_map("\r\n0,1,\r\n,1\r\n")), "map:5:1: error: a tile id must be");
    assert_refused(import_text(csv_map("0,1,1,4294967296")), "a whole number of 32 bits");
    assert_refused(import_text(csv_map("0,1,1,1.5")), "a whole number of 32 bits");
    assert_refused(import_text(csv_map("0,1,1")), "map:3:43: error: the layer's data is truncated");
    assert_refused(import_text(csv_map("0,1,1,1,1")), "runs past its declared size");
    assert_refused(import_text(ground_map(1, "<data>\n<tile gid='1,1'/></data>")),
                   "map:4:1: error: a tile id");
    assert_refused(import_text(ground_map(1, "<data encoding='base64'>\n AQ!A</data>")),
                   "map:4:4: error: the layer's data is not base64");
    assert_refused(import_text(ground_map(1, "<data encoding='hex'>01</data>")),
                   "the encoding \"hex\" is unknown");
    assert_refused(import_text(xml_map(1, 1, "<objectgroup>\n<object x='1,5'/></objectgroup>")),
                   "map:4:1: error: \"x\" must be a number, not \"1,5\"");
    assert_refused(import_text(xml_map(1, 1, "<group>\n")),
                   "map:4:3: error: this is not valid XML");
}

static const char *named_map(const char *declared, const char *name)
{
    return scratch_format(
        "<?xml version='1.0' encoding='%s'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n%s", declared,
        xml_map(1, 1,
                scratch_format("<properties><property name='coyote_name' value='%s'/></properties>",
                               name)));
}

static void assert_named_cafe(const char *bytes, size_t size)
{
    const imported result = import_file(scratch_write_bytes("saved.tmx", bytes, size), NULL);
    assert_rows(result, ".");
    assert_string_equal(result.level->name, "Caf\xC3\xA9");
}

TEST(any_encoding_is_read_whatever_the_declaration_says)
{
    const char *const texts[] = {
        scratch_format("\xEF\xBB\xBF%s", named_map("UTF-8", "Caf\xC3\xA9")),
        scratch_format("\n\n%s", named_map("UTF-8", "Caf\xC3\xA9")),
        named_map("utf-16", "Caf\xC3\xA9"), named_map("ISO-8859-1", "Caf\xE9")};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        assert_named_cafe(texts[i], strlen(texts[i]));
    }
    text_buffer mark = {0};
    text_encoding utf16;
    text_append_bytes(&mark, "\xFF\xFE", 2);
    assert_null(encoding_decode(&mark, &utf16));
    text_buffer wide = encoding_encode(named_map("UTF-8", "Caf\xC3\xA9"), utf16);
    assert_named_cafe(wide.data, wide.length);
    text_buffer_free(&wide);
    text_buffer_free(&mark);
}

TEST(objects_have_their_shapes_text_and_typed_properties)
{
    skip_without_expat();
    const imported result = import_file(TWINS "objects.tmx", NULL);
    assert_rows(result, "...............#;.o.............#;...............#;................;......"
                        "/##L.===..;..../.####......;.../#..##.....G.;################");
    assert_string_equal(result.level->entities[0].text, "Jump <here>");
    assert_string_equal(result.level->entities[1].text, "Two\nlines");
}

TEST(an_image_layer_repeats)
{
    const imported result = import_text(xml_map(
        1, 1, "<imagelayer repeatx='1' repeaty='0'><image source='sheet.png'/></imagelayer>"));
    assert_true(result.level->art->layers[0].repeat_x);
    assert_false(result.level->art->layers[0].repeat_y);
}

TEST(other_xml_is_named)
{
    skip_without_expat();
    assert_refused(import_text("<tileset tilewidth='8'/>"), "this is a Tiled tileset");
    assert_refused(import_text("<template><object/></template>"), "this is a Tiled template");
    assert_refused(import_text("<svg width='8'/>"), "this is XML, but not a Tiled map");
    assert_refused(import_text("<map orientation='hexagonal'/>"), "only orthogonal maps");
    assert_refused(import_file(write_quoted("a.oel", "<level/>"), NULL), "Ogmo");
    assert_contains(
        import_text(
            xml_map(1, 1, "<imagelayer><image format='png'><data>AAAA</data></image></imagelayer>"))
            .said,
        "warning: an image that is stored inside the file is not read");
}

TEST(a_million_tiles_load_as_csv_or_as_elements)
{
    enum {
        SIDE = 1024
    };
    const char *const forms[] = {
        scratch_format("<data encoding='csv'>0%s</data>", repeated(",1", SIDE * SIDE - 1)),
        scratch_format("<data><tile/>%s</data>",
                       repeated("\n   <tile gid='1'/>", SIDE * SIDE - 1))};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const imported result = import_text(ground_map(SIDE, forms[i]));
        assert_memory_equal(result.rows, ".###", 4);
        assert_int_equal(world_cell(result.level->world, SIDE - 1, SIDE - 1), CY_CELL_SOLID);
    }
}

TEST(input_past_a_limit_is_refused_by_name)
{
    assert_refused(import_text(ground_map(20000, "<data><tile/></data>")), "16384 cells a side");
    assert_refused(import_text(xml_map(1, 1, repeated("<group>", 70))), "the limit of 64");
    assert_refused(import_text(xml_map(1, 1, repeated("<group/>", 17000))), "16,384 layers");
    assert_refused(
        import_text(xml_map(
            1, 1, scratch_format("<objectgroup>%s</objectgroup>", repeated("<object/>", 100001)))),
        "100,000 objects");
    assert_refused(
        import_text(xml_map(1, 1,
                            scratch_format("<objectgroup><object>%s</object></objectgroup>",
                                           repeated("<point/>", 40)))),
        "the limit of 32");
    assert_refused(import_text(xml_map(
                       1, 1,
                       scratch_format("<objectgroup>%s</objectgroup>",
                                      repeated("<object id='' x='' y='' width=''/>", 400001)))),
                   "2 million elements");
    assert_refused(import_text("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>"), "declares entities");
}

TEST(a_map_has_a_sidecar_and_is_copied_into_a_pack_with_its_files)
{
    const char *map = write_quoted("cave.tmx", csv_map("0,0,1,1"));
    write_quoted("cave.tmx.coyote.json", "{'layers': {'Ground': 'ladder'}}");
    const imported result = import_file(map, NULL);
    assert_true(watches(result, "cave.tmx") && watches(result, "sheet.png"));
    scratch_write("pack/notes.txt", "");
    char *name = pack_copy_level(scratch_path("pack"), map, NULL);
    assert_string_equal(name, "cave/cave.tmx");
    free(name);
    const imported copy = import_file(scratch_path("pack/cave/cave.tmx"), NULL);
    assert_rows(copy, "..;HH");
    assert_true(copy.level->art->images[0].width > 0);
}

TEST(a_folder_lists_a_map_once_though_its_export_is_beside_it)
{
    static const char *const files[] = {"1.TMX", "2.tmx", "2.tmj", "3.tmx", "3.json", "set.tsx"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        scratch_write(scratch_format("folder/%s", files[i]), "");
    }
    path_list names = {0};
    assert_true(pack_folder_list_levels(scratch_path("folder"), &names, NULL));
    assert_int_equal(names.count, 3);
    assert_string_equal(names.paths[0], "1.TMX");
    assert_string_equal(names.paths[1], "2.tmj");
    assert_string_equal(names.paths[2], "3.json");
    path_list_free(&names);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(csv_is_read_as_tiled_and_scripts_write_it),
        cmocka_unit_test(a_mistake_is_reported_at_its_own_line),
        cmocka_unit_test(any_encoding_is_read_whatever_the_declaration_says),
        cmocka_unit_test(objects_have_their_shapes_text_and_typed_properties),
        cmocka_unit_test(an_image_layer_repeats),
        cmocka_unit_test(other_xml_is_named),
        cmocka_unit_test(a_million_tiles_load_as_csv_or_as_elements),
        cmocka_unit_test(input_past_a_limit_is_refused_by_name),
        cmocka_unit_test(a_map_has_a_sidecar_and_is_copied_into_a_pack_with_its_files),
        cmocka_unit_test(a_folder_lists_a_map_once_though_its_export_is_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
