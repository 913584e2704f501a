/*
 * Every catalogue has an entry for each text that the window can show, and no other. Run this with
 * COYOTE_UPDATE=1 to drop stale entries and add missing ones, empty, for a translator to fill in.
 */
#include <stdlib.h>
#include <string.h>

#include "base/catalogue.h"
#include "base/file.h"
#include "base/json_writer.h"
#include "cli/english.h"
#include "content/import/role_properties.h"
#include "content/pack/pack.h"
#include "editor/editing/display_name.h"
#include "lab/panel_rows.h"
#include "lessons/course.h"
#include "support/check.h"
#include "support/scratch.h"
#include "ui/font.h"

static void add_sources(path_list *keys, const char *folder)
{
    path_list entries = {0};
    assert_true(folder_list(folder, &entries, NULL));
    for (int32_t i = 0; i < entries.count; i++) {
        const char *extension = path_extension(entries.paths[i]);
        if (file_is_folder(entries.paths[i])) {
            add_sources(keys, entries.paths[i]);
        } else if (strcmp(extension, ".c") == 0 || strcmp(extension, ".h") == 0) {
            english_add_from_source(keys, scratch_read(entries.paths[i]));
        }
    }
    path_list_free(&entries);
}

/* A folder's pack, its levels whether listed or not, and the packs below it. */
static void add_shipped_folder(path_list *keys, const char *folder)
{
    pack shipped;
    assert_true(pack_load(&shipped, folder, NULL));
    english_add(keys, "level", shipped.name);
    english_add(keys, "level", shipped.ending.words);
    for (int32_t i = 0; i < shipped.ending.credit_count; i++) {
        english_add(keys, "level", shipped.ending.credits[i]);
    }
    pack_free(&shipped);

    path_list files = {0};
    assert_true(folder_list(folder, &files, NULL));
    for (int32_t i = 0; i < files.count; i++) {
        const char *path = files.paths[i];
        level lvl = {0};
        if (file_exists(scratch_format("%s/" PACK_MANIFEST, path))) {
            add_shipped_folder(keys, path);
        } else if (pack_is_level_name(path_name(path))) {
            assert_true(level_load(&lvl, path, NULL, NULL));
            english_add(keys, "level", lvl.name);
            for (int32_t n = 0; n < lvl.world->entity_count; n++) {
                english_add(keys, "level", lvl.entities[n].text);
            }
        }
        level_free(&lvl);
    }
    path_list_free(&files);
}

static void add_shipped_levels(path_list *keys)
{
    add_shipped_folder(keys, SOURCE_DIR "/levels");
}

/* The core and the measures keep plain English, and the panel makes labels from keys. */
static void add_tuning_tables(path_list *keys)
{
    row rows[ROW_COUNT];
    rows_make(rows);
    for (int i = 0; i < ROW_COUNT; i++) {
        english_add(keys, row_label_context(&rows[i]), rows[i].label);
    }
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const tuning_info *info = tuning_describe(key);
        english_add(keys, NULL, info->help);
        english_add(keys, NULL, info->unit != UNIT_SCALE ? tuning_unit_name(info->unit) : "");
        for (int i = 0; info->choices != NULL && info->choices[i] != NULL; i++) {
            english_add(keys, info->key, info->choices[i]);
        }
    }
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        english_add(keys, NULL, tuning_preset_help(i));
    }
    for (metric which = 0; which < METRIC_COUNT; which++) {
        english_add(keys, NULL, metric_describe(which)->label);
        english_add(keys, NULL, metric_describe(which)->help);
    }
}

static void add_choices(path_list *keys, const char *const *names)
{
    for (; names != NULL && *names != NULL; names++) {
        english_add(keys, "choice", display_name_of_choice(*names).text);
    }
}

static void add_fields(path_list *keys, role kind)
{
    const role_properties properties = role_list_properties(kind);
    for (int32_t i = 0; i < properties.count; i++) {
        const object_field *field = properties.list[i].field;
        english_add(keys, "field", display_name_of_field(properties.list[i].key).text);
        if (field != NULL && field->type == FIELD_PATH) {
            english_add(keys, "field", display_name_of_field(field->key).text);
        }
        if (field != NULL) {
            english_add(keys, "help", field->help);
            add_choices(keys, field->choices);
        }
    }
}

/* The editor's palette and inspector. Every cell and object is one of a map's roles too. */
static void add_cells_and_objects(path_list *keys)
{
    for (int kind = 0; kind < ROLE_COUNT; kind++) {
        english_add(keys, "kind", display_name_of_kind(role_name((role)kind)).text);
        add_fields(keys, (role)kind);
    }
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        english_add(keys, "help", object_type_of((cy_entity_kind)kind)->help);
    }
    add_choices(keys, level_theme_names);
}

/* The texts of the lessons' files. */
static void add_lessons(path_list *keys)
{
    notices queue = {0};
    course shipped;
    course_open(&shipped, SOURCE_DIR "/assets/lessons", NULL, &queue);
    for (int32_t i = 0; i < shipped.count; i++) {
        const lesson *l = &shipped.lessons[i];
        const char *const texts[] = {
            l->title,           l->summary,     l->text, l->task, l->formula, l->labels[RULE_OFF],
            l->labels[RULE_ON], l->success.hint};
        for (int n = 0; n < COUNT_OF(texts); n++) {
            english_add(keys, "lesson", texts[n]);
        }
        for (int32_t n = 0; n < l->number_count; n++) {
            english_add(keys, "lesson", l->numbers[n].text);
        }
        for (int32_t n = 0; n < l->slider_count; n++) {
            english_add(keys, "lesson", l->sliders[n].label);
        }
    }
    course_close(&shipped);
}

static void collect_english(path_list *keys)
{
    add_sources(keys, SOURCE_DIR "/src");
    add_shipped_levels(keys);
    add_tuning_tables(keys);
    add_cells_and_objects(keys);
    add_lessons(keys);
}

static void rewrite(const char *path, const path_list *keys)
{
    catalogue old;
    assert_true(catalogue_load(&old, path, NULL));
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format", CATALOGUE_FORMAT);
    json_put_string(&writer, "name", old.name);
    json_put_string(&writer, "credit", old.credit);
    json_begin_object(&writer, "texts", JSON_LINES);
    for (int32_t i = 0; i < keys->count; i++) {
        const char *translation = catalogue_find(&old, keys->paths[i]);
        json_put_string(&writer, keys->paths[i], translation != NULL ? translation : "");
    }
    json_end_object(&writer);
    json_end_object(&writer);
    assert_true(json_save(&writer, path, NULL));
    catalogue_free(&old);
}

/* Whether each "{1}" or "{jump}" of one text is in the other. */
static bool has_placeholders_of(const char *text, const char *other)
{
    for (const char *at = strchr(other, '{'); at != NULL; at = strchr(at + 1, '{')) {
        if (strstr(text, scratch_format("%.*s", (int)strcspn(at, "}") + 1, at)) == NULL) {
            return false;
        }
    }
    return true;
}

/* What is wrong with an entry, or NULL. */
static const char *fault_of(const font *f, const char *english, const char *translation)
{
    if (translation == NULL) {
        return "missing";
    }
    if (!has_placeholders_of(translation, english) || !has_placeholders_of(english, translation)) {
        return "other placeholders";
    }
    return font_can_draw(f, translation) ? NULL : "no font draws it";
}

static int count_faults(const char *path, const path_list *keys)
{
    font *f = font_load(SOURCE_DIR "/assets/fonts/coyote.png");
    catalogue texts;
    assert_true(catalogue_load(&texts, path, NULL));
    int faults = 0;
    for (int32_t i = 0; i < keys->count; i++) {
        const char *fault = fault_of(f, keys->paths[i], catalogue_find(&texts, keys->paths[i]));
        if (fault != NULL) {
            print_error("%s: %s: %s\n", path_name(path), fault, keys->paths[i]);
            faults++;
        }
    }
    for (size_t i = 0; i < texts.count; i++) {
        if (!path_list_has(keys, texts.entries[i].english)) {
            print_error("%s: stale: %s\n", path_name(path), texts.entries[i].english);
            faults++;
        }
    }
    catalogue_free(&texts);
    font_destroy(f);
    return faults;
}

TEST(no_catalogue_has_a_missing_or_stale_entry)
{
    path_list keys = {0};
    path_list files = {0};
    collect_english(&keys);
    assert_true(folder_list(SOURCE_DIR "/assets/languages", &files, NULL));
    assert_true(files.count > 0);
    int faults = 0;
    for (int32_t i = 0; i < files.count; i++) {
        if (getenv("COYOTE_UPDATE") != NULL) {
            rewrite(files.paths[i], &keys);
        }
        faults += count_faults(files.paths[i], &keys);
    }
    path_list_free(&keys);
    path_list_free(&files);
    assert_int_equal(faults, 0);
}

TEST(each_kind_of_fault_in_a_catalogue_is_found)
{
    path_list keys = {0};
    english_add_from_source(&keys, "tr(a ? \"Right\" : \"Miss\" \"ing\"); /* tr(\"Comment\") */\n"
                                   "substr(\"Other\", '\"'); tr_in(\"key\", \"Up\");\n"
                                   "notice_say(f(q, 1), TOP, \"Saved {1}\", \"value\");");
    const char *path = scratch_write("xx.json", "{\"name\": \"X\", \"texts\": {\"Right\": \"R\", "
                                                "\"key|Up\": \"U\", \"Saved {1}\": \"S {2}\", "
                                                "\"Stale\": \"S\", \"Missing\": \"\"}}");
    assert_int_equal(keys.count, 4);
    assert_int_equal(count_faults(path, &keys), 3);
    path_list_free(&keys);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_catalogue_has_a_missing_or_stale_entry),
        cmocka_unit_test(each_kind_of_fault_in_a_catalogue_is_found),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
