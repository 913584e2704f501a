#include "cli/playtest/find_range.h"

#include <stdlib.h>

#include "cli/playtest/range_report.h"
#include "lab/row_values.h"

/* The arrays are parallel, and hold the levels that could be loaded. */
typedef struct range_finder {
    playtest_command *command;
    tested_level *loaded;
    range_level *levels;
    const char **files;
    size_t count;
    char progress_subject[DIAGNOSTIC_FILE_SIZE];
} range_finder;

static bool load_levels(range_finder *finder)
{
    const int32_t wanted = finder->command->operands.count;
    for (int32_t i = 0; i < wanted; i++) {
        tested_level *subject = &finder->loaded[finder->count];
        if (tested_level_load(subject, finder->command, i)) {
            finder->files[finder->count] = subject->file;
            finder->levels[finder->count++] =
                (range_level){subject->loaded.level.world, subject->loaded.tuning};
        } else {
            tested_level_free(subject);
        }
    }
    return finder->count == (size_t)wanted;
}

/* The value that the levels play with, or if theirs differ, that of the first one's base tuning. */
static cy_fixed present_value(const range_finder *finder, tuning_key key)
{
    const cy_fixed first = finder->levels[0].tuning.value[key];
    for (size_t i = 1; i < finder->count; i++) {
        if (finder->levels[i].tuning.value[key] != first) {
            return finder->command->operands.levels[finder->loaded[0].index].tuning.value[key];
        }
    }
    return first;
}

static void before_playtest(void *context, size_t level_index, cy_fixed value)
{
    range_finder *finder = context;
    const tuning_key key = finder->command->given->find;
    snprintf(finder->progress_subject, sizeof finder->progress_subject, "%s, %s=%s",
             finder->files[level_index], tuning_describe(key)->key,
             tuning_value_text_in(finder->command->given->units, key, value).text);
    search_timer_restart(&finder->command->timer, finder->progress_subject);
}

static bool is_cancelled(void *context)
{
    (void)context;
    return search_was_interrupted();
}

static exit_status fail_without_memory(void)
{
    fputs("coyote: error: out of memory\n", stderr);
    return STATUS_FAILED;
}

static exit_status search_and_report(range_finder *finder, exit_status status)
{
    const arguments *given = finder->command->given;
    const range_query query = {
        .levels = finder->levels,
        .level_count = finder->count,
        .key = given->find,
        .present = present_value(finder, given->find),
        .step = row_range(&(row){.kind = ROW_VALUE, .key = given->find}, units_standard()).step,
        .options = finder->command->options,
        .before_playtest = before_playtest,
        .is_cancelled = is_cancelled,
        .context = finder};
    sound_range range;
    if (sound_range_find(&query, &range)) {
        const range_report report = {&query, &range, finder->files, given->units};
        (given->json ? range_report_print_json : range_report_print)(&report);
        for (size_t i = 0; i < finder->count; i++) {
            const range_trial *trial = &range.present[i];
            status = playtest_status(status, trial->solved, trial->verdict == SOUNDNESS_TRAP);
        }
    } else {
        status = fail_without_memory();
    }
    sound_range_free(&range);
    return status;
}

exit_status find_range(playtest_command *command)
{
    const size_t most = (size_t)command->operands.count;
    range_finder finder = {.command = command,
                           .loaded = calloc(most, sizeof *finder.loaded),
                           .levels = calloc(most, sizeof *finder.levels),
                           .files = calloc(most, sizeof *finder.files)};
    exit_status status = STATUS_DONE;
    if (finder.loaded == NULL || finder.levels == NULL || finder.files == NULL) {
        status = fail_without_memory();
    } else if (!load_levels(&finder)) {
        status = STATUS_FAILED;
    }
    if (finder.count > 0) {
        status = search_and_report(&finder, status);
    }
    for (size_t i = 0; i < finder.count; i++) {
        tested_level_free(&finder.loaded[i]);
    }
    free(finder.loaded);
    free(finder.levels);
    free(finder.files);
    return status;
}
