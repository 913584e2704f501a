#include "game/pack_play.h"

typedef enum level_choice {
    ANY_LEVEL,
    UNFINISHED_LEVEL,
    FINISHED_LEVEL
} level_choice;

/* The levels that could not be opened. */
typedef struct passed_levels {
    int32_t count;
    char first_name[PACK_MAX_PATH + 1];
    char first_problem[PROBLEM_SIZE];
} passed_levels;

static bool try_level(const play_context *with, level_position at, passed_levels *passed)
{
    const listed_pack *entry = &with->levels->packs[at.pack];
    const pack_level *listed = &entry->contents.levels[at.level];
    level opened = {0};
    diagnostics report = {0};
    if (listed->problem != NULL) {
        diagnostics_fail(&report, listed->name, "%s", listed->problem);
    } else {
        const level_options how = {.room = level_list_room(with->levels, listed->path)};
        if (level_load(&opened, listed->path, &how, &report)) {
            diagnostics_free(&report);
            return session_open_in_pack(with->session, &opened, entry->key);
        }
    }
    if (passed->count++ == 0) {
        text_copy(passed->first_name, sizeof passed->first_name, listed->name);
        problem_describe(passed->first_problem, &report, listed->path != NULL ? listed->path : "");
    }
    diagnostics_free(&report);
    level_free(&opened);
    return false;
}

static bool try_levels(const play_context *with, level_position at, level_choice wanted,
                       passed_levels *passed)
{
    const listed_pack *entry = &with->levels->packs[at.pack];
    for (; at.level < entry->contents.level_count; at.level++) {
        const bool is_finished = listed_pack_find_finish(entry, at.level, with->achieved) != NULL;
        if ((wanted == ANY_LEVEL || is_finished == (wanted == FINISHED_LEVEL)) &&
            try_level(with, at, passed)) {
            return true;
        }
    }
    return false;
}

static void name_passed(const play_context *with, const passed_levels *passed, bool opened)
{
    if (passed->count == 1) {
        notice_warn(with->notices, NOTICE_TOP,
                    opened ? "Passed over “{1}”: {2}." : "Cannot play “{1}”: {2}.",
                    passed->first_name, passed->first_problem);
    } else if (passed->count > 1) {
        notice_warn(with->notices, NOTICE_TOP,
                    opened ? "Passed over “{1}”: {2}. {3} more cannot be played either."
                           : "Cannot play “{1}”: {2}. {3} more cannot be played either.",
                    passed->first_name, passed->first_problem,
                    number_of_integer(passed->count - 1).text);
    }
}

bool pack_play_level(const play_context *with, level_position at)
{
    passed_levels passed = {0};
    const bool opened = try_level(with, at, &passed);
    name_passed(with, &passed, opened);
    return opened;
}

bool pack_play_continue(const play_context *with, int32_t pack_index)
{
    listed_pack *entry = &with->levels->packs[pack_index];
    listed_pack_read(entry);
    if (entry->contents.level_count == 0) {
        notice_warn(with->notices, NOTICE_TOP,
                    entry->problem[0] != '\0' ? "Cannot play “{1}”: {2}."
                                              : "Cannot play “{1}”: it has no levels.",
                    entry->contents.name, entry->problem);
        return false;
    }
    const level_position first = {pack_index, 0};
    passed_levels passed = {0};
    const bool opened = try_levels(with, first, UNFINISHED_LEVEL, &passed) ||
                        try_levels(with, first, FINISHED_LEVEL, &passed);
    name_passed(with, &passed, opened);
    return opened;
}

bool pack_play_path(const play_context *with, const char *path)
{
    const int32_t index = level_list_add_pack(with->levels, path);
    if (index < 0) {
        notice_warn(with->notices, NOTICE_TOP, "The pack's folder cannot be opened.");
        return false;
    }
    return pack_play_continue(with, index);
}

bool pack_play_next(const play_context *with)
{
    const level_position at = session_position(with->session);
    passed_levels passed = {0};
    const bool opened = at.level >= 0 && try_levels(with, (level_position){at.pack, at.level + 1},
                                                    ANY_LEVEL, &passed);
    name_passed(with, &passed, opened);
    if (!opened && passed.count == 0) {
        notice_warn(with->notices, NOTICE_TOP, "No level follows this one.");
    }
    return opened;
}
