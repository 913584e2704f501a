#include "cli/playtest/changes_text.h"

#include "cli/playtest/phrases.h"

static void describe_route(text_buffer *text, const tested_level *subject)
{
    const comparison *changes = &subject->changes;
    if (changes->route_is_lost) {
        text_append(text, "  Route lost: there was one, and now none is found.\n");
    } else if (changes->route_is_gained) {
        text_append(text, "  Route gained: none was found, and now there is one.\n");
    } else if (changes->deaths_differ) {
        text_append_format(text, "  The route %s needs a death.\n",
                           subject->now.result.route_deaths > 0 ? "now" : "no longer");
    }
}

static void describe_cell_change(text_buffer *text, const char *noun, const char *change,
                                 const cell_list *list)
{
    if (list->count > 0) {
        text_append(text, "  ");
        describe_count(text, list->count, noun);
        text_append_format(text, " %s: ", change);
        describe_cells(text, list);
        text_append(text, ".\n");
    }
}

static void describe_trap_change(text_buffer *text, const char *change, const trap_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        text_append_format(text, "  Trap %s: ", change);
        describe_trap(text, list->traps[i]->kind, list->traps[i]->feet);
        text_append(text, ".\n");
    }
}

static int32_t window_or_widest(const timed_move *move)
{
    return move != NULL ? timed_move_window(move) : WINDOW_MAX_TICKS;
}

static void describe_window_change(text_buffer *text, window_change hardest)
{
    const int32_t before = window_or_widest(hardest.before);
    text_append_format(text, " is %s: from %d ms%s to ",
                       window_or_widest(hardest.after) < before ? "harder" : "easier",
                       ticks_to_milliseconds(before), hardest.before == NULL ? " or more" : "");
    describe_window(text, hardest.after);
    text_append(text, ".\n");
}

static void describe_windows(text_buffer *text, const tested_level *subject)
{
    const comparison *changes = &subject->changes;
    if (changes->hardest_differs) {
        text_append(text, "  The level");
        describe_window_change(text, changes->hardest);
    }
    for (size_t i = 0; i < changes->section_count; i++) {
        const section_change *section = &changes->sections[i];
        if (section->is_new) {
            text_append_format(
                text, "  Section %zu now runs between other checkpoints: ", section->index + 1);
            describe_window(text, section->hardest.after);
            text_append(text, ".\n");
        } else if (subject->now.result.section_count > 1) {
            text_append_format(text, "  Section %zu", section->index + 1);
            describe_window_change(text, section->hardest);
        }
    }
}

static void describe_need_change(text_buffer *text, const char *change, uint32_t moves)
{
    if (moves != 0) {
        text_append_format(text, "  %s needs: ", change);
        describe_moves(text, moves);
        text_append(text, ".\n");
    }
}

void changes_text_describe(text_buffer *text, const tested_level *subject)
{
    const comparison *changes = &subject->changes;
    const bool is_unchanged = !comparison_has_changes(changes) && changes->unknown_parts == 0;
    text_append_format(text, "Against %s:%s\n", subject->against,
                       is_unchanged ? " nothing has changed." : "");
    describe_route(text, subject);
    describe_trap_change(text, "added", &changes->added_traps);
    describe_trap_change(text, "removed", &changes->removed_traps);
    describe_cell_change(text, "coin", "lost", &changes->coins.lost);
    describe_cell_change(text, "coin", "gained", &changes->coins.gained);
    describe_cell_change(text, "checkpoint", "lost", &changes->checkpoints.lost);
    describe_cell_change(text, "checkpoint", "gained", &changes->checkpoints.gained);
    describe_windows(text, subject);
    describe_need_change(text, "Now", changes->added_needs);
    describe_need_change(text, "No longer", changes->removed_needs);
    if (changes->unknown_parts != 0) {
        text_append(text, "  Not compared, as a search was cut short: ");
        describe_parts(text, changes->unknown_parts);
        text_append(text, ".\n");
    }
}
