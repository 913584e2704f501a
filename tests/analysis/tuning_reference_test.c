/*
 * Makes docs/tuning-reference.md. With COYOTE_UPDATE=1 it writes the page; otherwise it compares.
 */
#include <stdlib.h>
#include <string.h>

#include "analysis/measure.h"
#include "base/file.h"
#include "content/tuning/original_names.h"
#include "support/check.h"
#include "support/sketch.h"

static const char page_path[] = SOURCE_DIR "/docs/tuning-reference.md";

enum {
    MAX_PRESETS = 16
};

typedef struct presets {
    int32_t count;
    cy_tuning tunings[MAX_PRESETS];
    measurements feels[MAX_PRESETS];
} presets;

/* One column for a name and one for each preset. Meanings go in another table, to keep it narrow.
 */
static void put_presets_head(text_buffer *page, const presets *all, const char *first)
{
    text_append_format(page, "\n| %s |", first);
    for (int32_t i = 0; i < all->count; i++) {
        text_append_format(page, " %s |", tuning_preset_name(i));
    }
    text_append(page, "\n|---|");
    for (int32_t i = 0; i < all->count; i++) {
        text_append(page, "--:|");
    }
    text_append(page, "\n");
}

static void put_figures(text_buffer *page, const presets *all)
{
    text_append(page, "\n## Figures\n\nAs `coyote measure --tuning PRESET --json` names and finds "
                      "them. They are the same on every machine.\n\n"
                      "| Figure | Meaning | Unit |\n|---|---|---|\n");
    for (metric which = 0; which < METRIC_COUNT; which++) {
        const metric_info *info = metric_describe(which);
        text_append_format(page, "| `%s` | %s | %s |\n", info->key, info->help,
                           tuning_unit_name(info->unit));
    }
    put_presets_head(page, all, "Figure");
    for (metric which = 0; which < METRIC_COUNT; which++) {
        text_append_format(page, "| `%s` |", metric_describe(which)->key);
        for (int32_t i = 0; i < all->count; i++) {
            text_append_format(page, " %s |",
                               number_with_decimals(all->feels[i].metrics[which], 2).text);
        }
        text_append(page, "\n");
    }
}

static void put_original_name(text_buffer *page, const original_name *original)
{
    if (original != NULL) {
        text_append_format(page, " `%s`", original->name);
    }
    if (original != NULL && original->note != NULL) {
        text_append_format(page, " (%s)", original->note);
    }
    text_append(page, " |");
}

static void put_original_names(text_buffer *page)
{
    text_append(page,
                "\n## Tarodev's names\n\n"
                "What the two versions of Tarodev's Ultimate 2D Controller call these values. "
                "The panel's search and\n[`--set`](command-line.md#tarodevs-names) take "
                "either name; files take only the key.\n\n"
                "| Key | First version (`classic`) | Second version (`tarodev2`) |\n"
                "|---|---|---|\n");
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const original_name *first = original_name_of(key, ORIGINAL_FIRST);
        const original_name *second = original_name_of(key, ORIGINAL_SECOND);
        if (first != NULL || second != NULL) {
            text_append_format(page, "| `%s` |", tuning_describe(key)->key);
            put_original_name(page, first);
            put_original_name(page, second);
            text_append(page, "\n");
        }
    }
}

static void put_range(text_buffer *page, tuning_key key)
{
    const tuning_info *info = tuning_describe(key);
    if (info->unit == UNIT_SWITCH || info->unit == UNIT_CHOICE) {
        for (cy_fixed value = info->min; value <= info->max; value += CY_ONE) {
            text_append_format(page, "%s%s", value > info->min ? ", " : "",
                               tuning_value_text(key, value).text);
        }
    } else {
        text_append_format(page, "%s to %s%s%s", number_of_fixed(info->min).text,
                           number_of_fixed(info->max).text, info->unit == UNIT_COUNT ? "" : " ",
                           tuning_unit_name(info->unit));
    }
}

static bool presets_differ(const presets *all, tuning_key key)
{
    for (int32_t i = 1; i < all->count; i++) {
        if (all->tunings[i].value[key] != all->tunings[0].value[key]) {
            return true;
        }
    }
    return false;
}

static void put_differences(text_buffer *page, const presets *all, tuning_group group)
{
    bool has_head = false;
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (tuning_describe(key)->group != group || !presets_differ(all, key)) {
            continue;
        }
        if (!has_head) {
            put_presets_head(page, all, "Key");
            has_head = true;
        }
        text_append_format(page, "| `%s` |", tuning_describe(key)->key);
        for (int32_t i = 0; i < all->count; i++) {
            text_append_format(page, " %s |",
                               tuning_value_text(key, all->tunings[i].value[key]).text);
        }
        text_append(page, "\n");
    }
}

static void put_group(text_buffer *page, const presets *all, tuning_group group)
{
    text_append_format(page, "\n## %s\n\n| Key | Meaning | Range | %s |\n|---|---|---|--:|\n",
                       tuning_group_name(group), tuning_preset_name(0));
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        const tuning_info *info = tuning_describe(key);
        if (info->group == group) {
            text_append_format(page, "| `%s` | %s | ", info->key, info->help);
            put_range(page, key);
            text_append_format(page, " | %s |\n",
                               tuning_value_text(key, all->tunings[0].value[key]).text);
        }
    }
    put_differences(page, all, group);
}

static void put_page(text_buffer *page)
{
    static presets all;
    text_append(
        page,
        "<!-- Made from the tuning table by: COYOTE_UPDATE=1 ctest -R tuning_reference -->\n\n"
        "# Tuning reference\n\n"
        "Every value that a slider, a tuning file, a level's `tuning` or `--set` can "
        "change. Times are rounded to\nticks of 1/120 s. [Tuning](tuning.md) is the guide.\n\n"
        "A group's second table has the values in which the presets differ. Every other value is "
        "as in `default`.\n\n"
        "## Presets\n\n| Preset | Feel |\n|---|---|\n");
    cy_world *track = measure_create_track();
    for (; tuning_preset_name(all.count) != NULL; all.count++) {
        const int32_t i = all.count;
        assert_true(i < MAX_PRESETS);
        all.tunings[i] = sketch_tuning(tuning_preset_name(i));
        measure_all(track, &all.tunings[i], &all.feels[i]);
        text_append_format(page, "| `%s` | %s |\n", tuning_preset_name(i), tuning_preset_help(i));
    }
    cy_world_destroy(track);
    put_figures(page, &all);
    put_original_names(page);
    for (tuning_group group = 0; group < GROUP_COUNT; group++) {
        put_group(page, &all, group);
    }
}

TEST(the_reference_page_is_current)
{
    text_buffer page = {0};
    text_buffer stored = {0};
    put_page(&page);
    if (getenv("COYOTE_UPDATE") != NULL) {
        assert_true(file_write(page_path, page.data, page.length, NULL));
    }
    assert_true(file_read(page_path, &stored, NULL));
    if (strcmp(stored.data, page.data) != 0) {
        fail_msg("%s is out of date; run this test with COYOTE_UPDATE=1", page_path);
    }
    text_buffer_free(&stored);
    text_buffer_free(&page);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_reference_page_is_current)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
