/* coyote playtest: the traps, difficulty and needs of each level. Its parts are in playtest/. */
#include "base/file.h"
#include "cli/picture.h"
#include "cli/playtest/find_range.h"
#include "cli/playtest/level_json.h"
#include "cli/playtest/level_table.h"
#include "cli/playtest/level_text.h"
#include "cli/playtest/phrases.h"
#include "cli/playtest/recordings.h"
#include "cli/subcommands.h"

/* Before the search, so that none is run for an output that cannot be written. */
static bool prepare_outputs(const tested_level *subject, const arguments *given)
{
    if (given->map != NULL &&
        !inputs_allow_output(&subject->loaded, given, given->map, "picture")) {
        return false;
    }
    diagnostics report = {0};
    if (given->output != NULL) {
        folder_create(given->output, &report);
    }
    return report_finish(&report) == STATUS_DONE;
}

static bool write_map(const tested_level *subject, const playtest_command *command)
{
    const arguments *given = command->given;
    /* Asked again, since a recording may now have the map's name. */
    if (!inputs_allow_output(&subject->loaded, given, given->map, "picture")) {
        return false;
    }
    text_buffer caption = {0};
    level_text_summarize(&caption, subject, given);
    const route_map map = {.lvl = &subject->loaded.level,
                           .tuning = &subject->loaded.tuning,
                           .result = &subject->now.result,
                           .caption = text_of(&caption),
                           .shows_playtest = true,
                           .has_target = given->has_to,
                           .avoided = command->avoided,
                           .avoided_count = given->avoided_count};
    diagnostics report = {0};
    picture_save_map(&map, given->map, &report);
    text_buffer_free(&caption);
    return report_finish(&report) == STATUS_DONE;
}

/* False, with a message, after any error. The level may have been tested all the same. */
static bool test_level(tested_level *subject, playtest_command *command, int32_t index)
{
    const arguments *given = command->given;
    if (!tested_level_load(subject, command, index) || !prepare_outputs(subject, given) ||
        !tested_level_run(subject, command)) {
        return false;
    }
    const bool has_recordings = given->output == NULL || recordings_write(subject, command);
    const bool has_map = given->map == NULL || write_map(subject, command);
    return has_recordings && has_map;
}

static void print_level(const tested_level *subject, const arguments *given)
{
    text_buffer text = {0};
    level_text_describe(&text, subject, given);
    fputs(text_of(&text), stdout);
    text_buffer_free(&text);
}

static exit_status test_levels(playtest_command *command)
{
    const arguments *given = command->given;
    const level_operands *operands = &command->operands;
    const bool has_table = (operands->count > 1 || operands->has_pack) && !given->json;
    level_table table = has_table ? level_table_begin(command) : (level_table){0};
    exit_status status = STATUS_DONE;
    for (int32_t i = 0; i < operands->count; i++) {
        tested_level subject;
        const playtest_result *result = &subject.now.result;
        status = test_level(&subject, command, i)
                     ? playtest_status(status, result->solved, result->trap_count > 0)
                     : STATUS_FAILED;
        if (given->json) {
            level_json_print(&subject);
        } else if (has_table) {
            level_table_add(&table, &subject);
        } else if (subject.was_tested) {
            print_level(&subject, given);
        }
        fflush(stdout); /* so that each result is seen while the next level is tested */
        tested_level_free(&subject);
    }
    if (has_table) {
        level_table_end(&table);
    }
    return status;
}

exit_status run_playtest(const arguments *given)
{
    playtest_command command;
    exit_status status = STATUS_FAILED;
    if (playtest_command_begin(&command, given)) {
        status = given->has_find ? find_range(&command) : test_levels(&command);
    }
    playtest_command_free(&command);
    return status;
}
