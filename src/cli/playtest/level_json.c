#include "cli/playtest/level_json.h"

#include "analysis/retune/soundness.h"
#include "cli/playtest/phrases.h"

static void put_string_or_null(json_writer *writer, const char *key, const char *value)
{
    if (value != NULL) {
        json_put_string(writer, key, value);
    } else {
        json_put_null(writer, key);
    }
}

static void put_parts(json_writer *writer, const char *key, uint32_t parts)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (uint32_t part = 1; part < PART_ALL; part <<= 1) {
        if ((parts & part) != 0) {
            json_put_string(writer, NULL, part_name((playtest_part)part));
        }
    }
    json_end_array(writer);
}

static void put_needs(json_writer *writer, const char *key, uint32_t needs)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (optional_move move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        if ((needs >> move & 1) != 0) {
            json_put_string(writer, NULL, optional_move_name(move));
        }
    }
    json_end_array(writer);
}

static void put_move(json_writer *writer, const char *key, const timed_move *move)
{
    if (move == NULL) {
        json_put_null(writer, key);
        return;
    }
    json_begin_object(writer, key, JSON_ONE_LINE);
    json_put_string(writer, "move", press_kind_name(move->kind));
    put_press_fields(writer, move);
    json_end_object(writer);
}

void put_trap_fields(json_writer *writer, trap_kind kind, cy_vec feet)
{
    json_put_string(writer, "kind", trap_kind_name(kind));
    json_put_fixed(writer, "x", feet.x);
    json_put_fixed(writer, "y", feet.y);
}

static void put_traps(json_writer *writer, const playtest_result *result, const path_list *paths)
{
    json_begin_array(writer, "traps", JSON_ONE_LINE);
    for (size_t i = 0; i < result->trap_count; i++) {
        json_begin_object(writer, NULL, JSON_ONE_LINE);
        put_trap_fields(writer, result->traps[i].kind, result->traps[i].feet);
        put_string_or_null(writer, "replay", i < (size_t)paths->count ? paths->paths[i] : NULL);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void put_windows(json_writer *writer, const playtest_result *result)
{
    put_move(writer, "hardest", result->hardest);
    json_begin_array(writer, "sections", JSON_ONE_LINE);
    for (size_t i = 0; i < result->section_count; i++) {
        put_move(writer, NULL, result->sections[i].hardest);
    }
    json_end_array(writer);
}

static void put_trap_list(json_writer *writer, const char *key, const trap_list *list)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    for (size_t i = 0; i < list->count; i++) {
        json_begin_object(writer, NULL, JSON_ONE_LINE);
        put_trap_fields(writer, list->traps[i]->kind, list->traps[i]->feet);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void put_section_changes(json_writer *writer, const comparison *changes)
{
    json_begin_array(writer, "sections_changed", JSON_ONE_LINE);
    for (size_t i = 0; i < changes->section_count; i++) {
        const section_change *section = &changes->sections[i];
        json_begin_object(writer, NULL, JSON_ONE_LINE);
        json_put_integer(writer, "index", (int64_t)section->index);
        json_put_bool(writer, "new", section->is_new);
        put_move(writer, "before", section->hardest.before);
        put_move(writer, "after", section->hardest.after);
        json_end_object(writer);
    }
    json_end_array(writer);
}

static void put_changes(json_writer *writer, const tested_level *subject)
{
    if (subject->against == NULL || !subject->was_tested) {
        json_put_null(writer, "against");
        return;
    }
    const comparison *changes = &subject->changes;
    const playtest_result *before = &subject->before.result;
    json_begin_object(writer, "against", JSON_ONE_LINE);
    json_put_string(writer, "tuning", subject->against);
    json_put_string(writer, "verdict", soundness_name(soundness_of(before)));
    json_put_bool(writer, "solved", before->solved);
    json_put_string(writer, "search", subject->before.ending.name);
    json_put_integer(writer, "deaths", before->route_deaths);
    put_move(writer, "hardest", before->hardest);
    json_put_bool(writer, "changed", comparison_has_changes(changes));
    put_parts(writer, "unknown", changes->unknown_parts);
    json_put_bool(writer, "route_lost", changes->route_is_lost);
    json_put_bool(writer, "route_gained", changes->route_is_gained);
    put_trap_list(writer, "traps_added", &changes->added_traps);
    put_trap_list(writer, "traps_removed", &changes->removed_traps);
    put_cells(writer, "coins_lost", &changes->coins.lost);
    put_cells(writer, "coins_gained", &changes->coins.gained);
    put_cells(writer, "checkpoints_lost", &changes->checkpoints.lost);
    put_cells(writer, "checkpoints_gained", &changes->checkpoints.gained);
    put_section_changes(writer, changes);
    put_needs(writer, "needs_added", changes->added_needs);
    put_needs(writer, "needs_removed", changes->removed_needs);
    json_end_object(writer);
}

void level_json_print(const tested_level *subject)
{
    static const level_test untested = {0};
    const level_test *test = subject->was_tested ? &subject->now : &untested;
    const playtest_result *result = &test->result;
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_ONE_LINE);
    json_put_string(&writer, "file", subject->file);
    json_put_string(&writer, "verdict",
                    subject->was_tested ? soundness_name(soundness_of(result)) : "error");
    json_put_bool(&writer, "solved", result->solved);
    json_put_bool(&writer, "has_goal", result->has_goal);
    put_string_or_null(&writer, "search", test->ending.name);
    put_parts(&writer, "unknown", subject->was_tested ? unknown_parts_of(result) : PART_ALL);
    put_traps(&writer, result, &subject->trap_paths);
    put_windows(&writer, result);
    put_needs(&writer, "needs", result->needs);
    put_reach_fields(&writer, result);
    json_put_integer(&writer, "ticks", route_ticks(&result->route));
    json_put_integer(&writer, "states", (int64_t)result->states);
    json_begin_array(&writer, "moves", JSON_ONE_LINE);
    for (size_t i = 0; i < result->move_count; i++) {
        put_move(&writer, NULL, &result->moves[i]);
    }
    json_end_array(&writer);
    put_string_or_null(&writer, "replay", subject->route_path);
    put_string_or_null(&writer, "moved_level", subject->moved_level_path);
    put_changes(&writer, subject);
    json_end_object(&writer);
    json_print(&writer, stdout);
}
