/* Reading packs: their order, their text, and what they may name. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "content/pack/pack.h"
#include "content/reading.h"

static const char flat[] = "{\"tiles\": [\"P.G\", \"###\"]}";

typedef struct loaded_pack {
    pack pack;
    bool is_usable;
    const char *said;
} loaded_pack;

static loaded_pack load(const char *path)
{
    diagnostics report = {0};
    loaded_pack result;
    result.is_usable = pack_load(&result.pack, scratch_path(path), &report);
    result.said = printed(&report);
    return result;
}

/* The folder "p" has the levels a.json and sub/b.json, and beside it is outside.json. */
static loaded_pack load_manifest(const char *text)
{
    scratch_write("outside.json", flat);
    scratch_write("p/a.json", flat);
    scratch_write("p/sub/b.json", flat);
    scratch_write("p/pack.json", with_double_quotes(text));
    return load("p");
}

static const char *names_of(const pack *p)
{
    const char *names = "";
    for (int32_t i = 0; i < p->level_count; i++) {
        names = scratch_format("%s%s%s", names, i > 0 ? " " : "", p->levels[i].name);
    }
    return names;
}

static void assert_unusable(const char *manifest, const char *message)
{
    loaded_pack p = load_manifest(manifest);
    assert_false(p.is_usable);
    assert_contains(p.said, message);
    pack_free(&p.pack);
}

/* The name is as JSON writes it. */
static void assert_refused(const char *name, const char *message)
{
    loaded_pack p = load_manifest(scratch_format("{'levels': ['%s', 'a.json']}", name));
    assert_true(p.is_usable);
    assert_contains(p.said, "pack.json:1:13: error: level 1");
    assert_contains(p.pack.levels[0].problem, message);
    assert_null(p.pack.levels[0].path);
    assert_null(p.pack.levels[1].problem);
    pack_free(&p.pack);
    assert_unusable(scratch_format("{'tuning': '%s', 'levels': ['a.json']}", name), message);
}

TEST(a_manifest_gives_the_order_the_names_and_the_tuning)
{
    loaded_pack p = load_manifest("{'name': 'Caves', 'author': 'Ada', 'tuning': 'heavy', 'levels': "
                                  "['sub/b.json', 'a.json']}");
    assert_string_equal(p.said, "");
    assert_string_equal(p.pack.name, "Caves");
    assert_string_equal(p.pack.author, "Ada");
    assert_string_equal(names_of(&p.pack), "sub/b.json a.json");
    assert_string_equal(p.pack.levels[0].path, scratch_path("p/sub/b.json"));
    const cy_tuning heavy = tuning_from("{'base': 'heavy'}");
    assert_int_equal(tuning_hash(&p.pack.tuning), tuning_hash(&heavy));
    assert_null(p.pack.tuning_path);
    pack_free(&p.pack);
}

TEST(a_manifest_may_give_closing_words_and_credits)
{
    loaded_pack p = load_manifest("{'levels': ['a.json'], 'ending': 'Out.\\r\\n\\n终 {1} %s', "
                                  "'credits': ['Maps', '', 'Ñu']}");
    assert_string_equal(p.said, "");
    assert_string_equal(p.pack.ending.words, "Out.\n\n终 {1} %s");
    assert_int_equal(p.pack.ending.credit_count, 3);
    assert_string_equal(p.pack.ending.credits[2], "Ñu");
    pack_free(&p.pack);

    p = load_manifest("{'levels': ['a.json'], 'ending': ' \\n', 'credits': null}");
    assert_string_equal(p.said, "");
    assert_null(p.pack.ending.words);
    assert_int_equal(p.pack.ending.credit_count, 0);
    pack_free(&p.pack);
}

TEST(an_ending_and_credits_are_cut_to_their_limits_with_a_warning)
{
    loaded_pack p = load_manifest(
        scratch_format("{'levels': ['a.json'], 'ending': '%s', 'credits': ['%s', 'a\\nb'%s]}",
                       repeated("🐺", PACK_MAX_ENDING + 1), repeated("é", PACK_MAX_CREDIT + 1),
                       repeated(", 'x'", PACK_MAX_CREDITS - 1)));
    assert_string_equal(p.pack.ending.words, repeated("🐺", PACK_MAX_ENDING));
    assert_string_equal(p.pack.ending.credits[0], repeated("é", PACK_MAX_CREDIT));
    assert_string_equal(p.pack.ending.credits[1], "a b");
    assert_int_equal(p.pack.ending.credit_count, PACK_MAX_CREDITS);
    assert_contains(p.said, "warning: \"ending\" takes up to 600 characters");
    assert_contains(p.said, "warning: a line of \"credits\" takes up to 120 characters");
    assert_contains(p.said, "warning: a line of \"credits\" has a character that cannot be shown");
    assert_contains(p.said, "warning: \"credits\" takes up to 100 lines");
    pack_free(&p.pack);
}

TEST(an_ending_or_a_credit_of_the_wrong_type_is_an_error_with_its_place)
{
    assert_unusable("{'ending': ['a'], 'levels': ['a.json']}", "pack.json:1:12: error: ");
    assert_unusable("{'credits': 'a', 'levels': ['a.json']}", "pack.json:1:13: error: ");
    assert_unusable("{'credits': ['a', 7], 'levels': ['a.json']}", "pack.json:1:19: error: ");
}

TEST(a_pack_is_named_by_its_folder_or_its_manifest)
{
    loaded_pack p = load_manifest("{'levels': ['a.json']}");
    pack_free(&p.pack);
    static const char *const paths[] = {"p", "p/", "p/.", "p/pack.json"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        assert_true(pack_is_at(scratch_path(paths[i])));
        p = load(paths[i]);
        assert_string_equal(p.said, "");
        assert_string_equal(p.pack.name, "p");
        assert_null(p.pack.tuning_name);
        pack_free(&p.pack);
    }
    assert_false(pack_is_at(scratch_path("p/a.json")));
}

TEST(a_plain_folder_is_in_natural_order)
{
    static const char *const names[] = {
        "1.json",    "02.json",    "2.json",      "10.json", "99999999999999999999.json",
        "cave.json", "Cave-2.tmj", "cave-10.LDTK"};
    const char *expected = "";
    for (int i = 0; i < COUNT_OF(names); i++) {
        scratch_write(scratch_format("plain/%s", names[i]), flat);
        expected = scratch_format("%s%s%s", expected, i > 0 ? " " : "", names[i]);
    }
    loaded_pack p = load("plain");
    assert_string_equal(p.said, "");
    assert_false(p.pack.has_manifest);
    assert_string_equal(names_of(&p.pack), expected);
    pack_free(&p.pack);
}

TEST(a_plain_folder_leaves_out_what_is_no_level_but_keeps_a_broken_one)
{
    scratch_write("mixed/broken.json", "{\"tiles\": [");
    scratch_write("mixed/map.json", "{\"layers\": [], \"tilesets\": []}");
    scratch_write("mixed/map.json.coyote.json", "{}");
    scratch_write("mixed/tiles.json", "{\"type\": \"tileset\", \"tiles\": []}");
    scratch_write("mixed/feel.json", "{\"base\": \"heavy\"}");
    scratch_write("mixed/run.json", "{\"inputs\": []}");
    scratch_write("mixed/notes.txt", flat);
    scratch_write("mixed/.hidden.json", flat);
    scratch_write("mixed/folder.json/a.json", flat);
    loaded_pack p = load("mixed");
    assert_string_equal(names_of(&p.pack), "broken.json map.json");
    pack_free(&p.pack);
}

TEST(a_path_that_could_leave_the_folder_on_any_system_is_refused)
{
    assert_refused(scratch_path("p/a.json"), "must start from the pack's folder");
    assert_refused("C:/a.json", "no drive");
    assert_refused("c:a.json", "no drive");
    assert_refused("sub\\\\b.json", "backslash");
    assert_refused("../outside.json", "no \"..\"");
    assert_refused("sub/../a.json", "no \"..\"");
    assert_refused(".. /outside.json", "no \"..\"");
    assert_refused("", "empty");
    assert_refused("sub", "folder");
    assert_refused("a\\u001b[2J.json", "cannot be shown");
    assert_refused(repeated("a", PACK_MAX_PATH + 1), "too long");
}

TEST(a_link_may_not_lead_out_and_a_pipe_is_not_opened)
{
    scratch_write("p-too/a.json", flat);
    scratch_write("p/sub/b.json", flat);
    assert_int_equal(symlink("../outside.json", scratch_path("p/link.json")), 0);
    assert_int_equal(symlink("../p-too", scratch_path("p/linked")), 0);
    assert_int_equal(symlink("sub/b.json", scratch_path("p/within.json")), 0);
    assert_int_equal(mkfifo(scratch_path("p/pipe.json"), 0600), 0);
    assert_refused("link.json", "leads outside");
    assert_refused("linked/a.json", "leads outside");
    assert_refused("pipe.json", "not a regular file");
    loaded_pack p = load_manifest("{'levels': ['within.json']}");
    assert_string_equal(p.said, "");
    pack_free(&p.pack);

    assert_int_equal(unlink(scratch_path("p/pack.json")), 0);
    p = load("p");
    assert_contains(p.said, "\"link.json\": it is a link that leads outside");
    assert_contains(p.said, "\"pipe.json\": it is not a regular file");
    pack_free(&p.pack);
}

TEST(the_manifest_itself_may_be_no_pipe)
{
    scratch_write("piped/a.json", flat);
    assert_int_equal(mkfifo(scratch_path("piped/pack.json"), 0600), 0);
    loaded_pack p = load("piped");
    assert_false(p.is_usable);
    assert_contains(p.said, "pack.json: error: cannot read: it is not a regular file");
    pack_free(&p.pack);
}

TEST(a_missing_or_repeated_level_is_named_and_keeps_its_place)
{
    loaded_pack p = load_manifest("{'levels': ['a.json', 'gone.json', './a.json', 'sub/b.json']}");
    assert_true(p.is_usable);
    assert_contains(p.said, "level 2, \"gone.json\": it is missing");
    assert_contains(p.said, "level 3, \"./a.json\": it is in the pack twice");
    assert_null(p.pack.levels[3].problem);
    pack_free(&p.pack);
}

TEST(text_is_made_printable_and_cut_to_length)
{
    loaded_pack p = load_manifest(scratch_format(
        "{'name': 'a\\u001b[2J\\n\\u009bb', 'author': '%s', 'levels': ['\\u0007.json']}",
        repeated("é", 500)));
    assert_string_equal(p.pack.name, "a?[2J ?b");
    assert_string_equal(p.pack.author, repeated("é", PACK_MAX_TEXT));
    assert_string_equal(p.pack.levels[0].name, "?.json");
    assert_contains(p.said, "warning: \"author\" takes up to 60 printable characters");
    assert_null(strpbrk(p.said, "\x1B\x07"));
    pack_free(&p.pack);
}

TEST(an_empty_pack_is_an_error_but_loads_so_that_it_can_be_filled)
{
    loaded_pack p = load_manifest("{'name': 'New', 'levels': []}");
    assert_true(p.is_usable);
    assert_contains(p.said, "error: the pack lists no levels");
    pack_free(&p.pack);
    scratch_write("bare/notes.txt", "");
    p = load("bare");
    assert_contains(p.said, "error: the folder has no levels, and no pack.json");
    pack_free(&p.pack);
}

TEST(too_many_levels_are_refused)
{
    assert_unusable(scratch_format("{'levels': [%s]}", repeated("'a',", PACK_MAX_LEVELS + 1)),
                    "limit of 1000 levels");
    for (int i = 0; i <= PACK_MAX_LEVELS; i++) {
        scratch_write(scratch_format("many/%d.tmj", i), "");
    }
    loaded_pack p = load("many");
    assert_false(p.is_usable);
    assert_contains(p.said, "limit of 1000 levels");
    pack_free(&p.pack);
}

TEST(a_mistaken_manifest_or_tuning_is_explained)
{
    assert_unusable("{'format': 2, 'levels': ['a.json']}", "newer");
    assert_unusable("{'name': 'Caves'}", "\"levels\"");
    assert_unusable("{'tiles': ['P']}", "this file is a level, but a pack is needed");
    assert_unusable("{'tuning': 'haevy', 'levels': ['a.json']}", "did you mean \"heavy\"?");
    assert_unusable("{'tuning': 'gone.json', 'levels': ['a.json']}", "it is missing");
    assert_unusable("{'tuning': 'a.json', 'levels': ['a.json']}", "is a level, but a tuning");
    assert_unusable("{'tuning': 'pack.json', 'levels': ['a.json']}", "is a pack, but a tuning");
    assert_contains(messages_for(as_level, "{'levels': []}"), "is a pack, but a level is needed");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_manifest_gives_the_order_the_names_and_the_tuning),
        cmocka_unit_test(a_manifest_may_give_closing_words_and_credits),
        cmocka_unit_test(an_ending_and_credits_are_cut_to_their_limits_with_a_warning),
        cmocka_unit_test(an_ending_or_a_credit_of_the_wrong_type_is_an_error_with_its_place),
        cmocka_unit_test(a_pack_is_named_by_its_folder_or_its_manifest),
        cmocka_unit_test(a_plain_folder_is_in_natural_order),
        cmocka_unit_test(a_plain_folder_leaves_out_what_is_no_level_but_keeps_a_broken_one),
        cmocka_unit_test(a_path_that_could_leave_the_folder_on_any_system_is_refused),
        cmocka_unit_test(a_link_may_not_lead_out_and_a_pipe_is_not_opened),
        cmocka_unit_test(the_manifest_itself_may_be_no_pipe),
        cmocka_unit_test(a_missing_or_repeated_level_is_named_and_keeps_its_place),
        cmocka_unit_test(text_is_made_printable_and_cut_to_length),
        cmocka_unit_test(an_empty_pack_is_an_error_but_loads_so_that_it_can_be_filled),
        cmocka_unit_test(too_many_levels_are_refused),
        cmocka_unit_test(a_mistaken_manifest_or_tuning_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
