#include "cli/playtest/phrases.h"

#include "cli/search_report.h"

typedef struct part_words {
    const char *name, *label;
} part_words;

static part_words words_for_part(playtest_part part)
{
    switch (part) {
    case PART_ROUTE:
        return (part_words){"route", "the route"};
    case PART_REACH:
        return (part_words){"reach", "what can be reached"};
    case PART_TRAPS:
        return (part_words){"traps", "the traps"};
    case PART_WINDOWS:
        return (part_words){"windows", "the windows"};
    default:
        return (part_words){"needs", "the moves needed"};
    }
}

const char *part_name(playtest_part part)
{
    return words_for_part(part).name;
}

/* Appends the label of one bit in a list of them all, after any comma or "and". */
static void describe_member(text_buffer *text, uint32_t members, uint32_t bit, const char *label)
{
    if ((members & bit) == 0) {
        return;
    }
    if ((members & (bit - 1)) != 0) {
        text_append(text, members < 2 * bit ? " and " : ", ");
    }
    text_append(text, label);
}

void describe_moves(text_buffer *text, uint32_t moves)
{
    for (optional_move move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        describe_member(text, moves, 1U << move, optional_move_label(move));
    }
}

void describe_parts(text_buffer *text, uint32_t parts)
{
    for (uint32_t part = 1; part < PART_ALL; part <<= 1) {
        describe_member(text, parts, part, words_for_part((playtest_part)part).label);
    }
}

void describe_trap(text_buffer *text, trap_kind kind, cy_vec feet)
{
    text_append(text, kind == TRAP_STUCK ? "stuck at " : "the respawn at ");
    describe_place(text, feet);
}

void describe_window(text_buffer *text, const timed_move *move)
{
    if (move == NULL) {
        text_append_format(text, "%d ms or more", ticks_to_milliseconds(WINDOW_MAX_TICKS));
        return;
    }
    text_append_format(text, "%d ms (%s at ", ticks_to_milliseconds(timed_move_window(move)),
                       press_kind_label(move->kind));
    describe_place(text, move->feet);
    text_append(text, ")");
}

void describe_count(text_buffer *text, size_t count, const char *noun)
{
    text_append_format(text, "%zu %s%s", count, noun, count == 1 ? "" : "s");
}
