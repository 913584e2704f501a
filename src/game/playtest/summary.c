#include "game/playtest/summary.h"

#include <stdio.h>
#include <string.h>

#include "analysis/retune/soundness.h"
#include "view/playtest_style.h"

playtest_summary summary_of(const playtest_result *result, bool is_final)
{
    return (playtest_summary){
        .known_parts = result->known_parts,
        .is_final = is_final,
        .has_goal = result->has_goal,
        .solved = result->solved,

        .has_hardest = result->hardest != NULL,
        .hardest = result->hardest != NULL ? *result->hardest : (timed_move){0},
        .route_deaths = result->route_deaths,
        .trap_count = result->trap_count,
        .coin_count = result->coin_count,
        .missed_coins = result->unreached_coins.count,
        .missed_checkpoints = result->unreached_checkpoints.count,
        .needs = result->needs,
    };
}

static bool knows(const playtest_summary *s, playtest_part part)
{
    return (s->known_parts & part) != 0;
}

size_t summary_missed_coins(const playtest_summary *s)
{
    return knows(s, PART_REACH) ? s->missed_coins : 0;
}

playtest_verdict summary_verdict(const playtest_summary *s)
{
    const playtest_verdict verdicts[] = {
        [SOUNDNESS_UNKNOWN] = s->solved ? VERDICT_ROUTE_ONLY : VERDICT_UNKNOWN,
        [SOUNDNESS_NO_ROUTE] = s->has_goal ? VERDICT_NO_ROUTE : VERDICT_NO_GOAL,
        [SOUNDNESS_TRAP] = VERDICT_TRAPPED,
        [SOUNDNESS_SOUND] = VERDICT_SOUND};
    return verdicts[soundness_of(&(playtest_result){.known_parts = s->known_parts,
                                                    .has_goal = s->has_goal,
                                                    .solved = s->solved,
                                                    .trap_count = s->trap_count})];
}

SDL_Color colour_if_stale(SDL_Color colour, bool is_stale)
{
    const SDL_Color grey = THEME_EDGE;
    const SDL_Color faded = {(Uint8)((colour.r + grey.r) / 2), (Uint8)((colour.g + grey.g) / 2),
                             (Uint8)((colour.b + grey.b) / 2), colour.a};
    return is_stale ? faded : colour;
}

void summary_append(summary_line *line, const char *format, ...)
{
    char added[2 * sizeof line->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(added, sizeof added, format, arguments);
    va_end(arguments);
    const size_t used = strlen(line->text);
    text_copy(line->text + used, sizeof line->text - used, added);
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static summary_line begin_verdict(playtest_verdict verdict, bool is_stale)
{
    SDL_Color colour = verdict == VERDICT_NO_GOAL ? THEME_DIM : THEME_YELLOW;
    const char *sign = "";
    if (verdict == VERDICT_SOUND) {
        colour = GROUND_SAFE_COLOUR;
        sign = is_stale ? "" : "✓ ";
    } else if (verdict_is_failure(verdict)) {
        colour = GROUND_TRAP_COLOUR;
        sign = "▲ ";
    }
    summary_line line = {.colour = colour_if_stale(colour, is_stale)};
    summary_append(&line, "%s", sign);
    return line;
}

summary_line summary_headline(const playtest_summary *s, bool is_stale)
{
    static const char *const texts[] = {[VERDICT_UNKNOWN] = "Gave up: the route is unknown",
                                        [VERDICT_NO_GOAL] = "The level has no goal",
                                        [VERDICT_NO_ROUTE] = "No route was found",
                                        [VERDICT_ROUTE_ONLY] = "A route; traps are unknown",
                                        [VERDICT_SOUND] = "A route, and no trap found"};
    const playtest_verdict verdict = summary_verdict(s);
    summary_line line = begin_verdict(verdict, is_stale);
    if (verdict == VERDICT_TRAPPED) {
        summary_append(&line, "A route, but %s%zu trap%s", knows(s, PART_TRAPS) ? "" : "at least ",
                       s->trap_count, plural(s->trap_count));
    } else if (verdict == VERDICT_ROUTE_ONLY && !s->is_final) {
        line.colour = colour_if_stale(THEME_TEXT, is_stale);
        summary_append(&line, "A route; looking for traps…");
    } else {
        summary_append(&line, "%s", texts[verdict]);
    }
    return line;
}

summary_line summary_brief(const playtest_summary *s, bool is_stale)
{
    static const char *const texts[] = {[VERDICT_UNKNOWN] = "unknown",
                                        [VERDICT_NO_GOAL] = "no goal",
                                        [VERDICT_NO_ROUTE] = "no route",
                                        [VERDICT_ROUTE_ONLY] = "traps unknown",
                                        [VERDICT_SOUND] = "500+ ms"};
    const playtest_verdict verdict = summary_verdict(s);
    summary_line line = begin_verdict(verdict, is_stale);
    if (verdict == VERDICT_TRAPPED) {
        summary_append(&line, "%zu trap%s", s->trap_count, plural(s->trap_count));
    } else if (verdict == VERDICT_SOUND && !knows(s, PART_WINDOWS)) {
        summary_append(&line, "? ms");
    } else if (verdict == VERDICT_SOUND && s->has_hardest) {
        summary_append(&line, "%d ms", (int)ticks_to_milliseconds(timed_move_window(&s->hardest)));
    } else {
        summary_append(&line, "%s", texts[verdict]);
    }
    return line;
}

summary_line summary_of_move(const timed_move *move, bool is_stale)
{
    const int32_t window = timed_move_window(move);
    summary_line line = {.colour = colour_if_stale(window_colour(window), is_stale)};
    summary_append(&line, "%s %d%s ms", press_kind_label(move->kind),
                   (int)ticks_to_milliseconds(window), window >= WINDOW_MAX_TICKS ? "+" : "");
    return line;
}

static void begin_phrase(summary_line *line)
{
    summary_append(line, "%s", line->text[0] != '\0' ? " · " : "");
}

static void append_hardest(summary_line *line, const playtest_summary *s)
{
    if (!knows(s, PART_WINDOWS)) {
        summary_append(line, "Windows unknown");
    } else if (s->has_hardest) {
        summary_append(line, "Hardest: %s", summary_of_move(&s->hardest, false).text);
    } else {
        summary_append(line, "No window under %d ms", (int)ticks_to_milliseconds(WINDOW_MAX_TICKS));
    }
}

static void append_items(summary_line *line, const playtest_summary *s)
{
    if (!knows(s, PART_REACH)) {
        begin_phrase(line);
        summary_append(line, "Coins unknown");
        return;
    }
    if (s->coin_count > 0) {
        begin_phrase(line);
        if (s->missed_coins > 0) {
            summary_append(line, "%zu of %zu coin%s missed", s->missed_coins, s->coin_count,
                           plural(s->coin_count));
        } else {
            summary_append(line, "No coin missed");
        }
    }
    if (s->missed_checkpoints > 0) {
        begin_phrase(line);
        summary_append(line, "%zu checkpoint%s missed", s->missed_checkpoints,
                       plural(s->missed_checkpoints));
    }
}

summary_line summary_details(const playtest_summary *s, bool is_stale)
{
    const bool has_missed = knows(s, PART_REACH) && s->missed_coins + s->missed_checkpoints > 0;
    summary_line line = {.colour =
                             colour_if_stale(has_missed ? THEME_YELLOW : THEME_DIM, is_stale)};
    if (s->solved) {
        append_hardest(&line, s);
    }
    append_items(&line, s);
    if (s->route_deaths > 0) {
        summary_append(&line, " · The route needs a death");
    }
    return line;
}

summary_line summary_needs(const playtest_summary *s)
{
    summary_line line = {.colour = THEME_DIM};
    if (!s->solved) {
        return line;
    }
    if (!knows(s, PART_NEEDS)) {
        summary_append(&line, "Needs unknown");
        return line;
    }
    for (optional_move move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        if ((s->needs >> move & 1U) != 0) {
            summary_append(&line, "%s%s", line.text[0] != '\0' ? ", " : "Needs ",
                           optional_move_label(move));
        }
    }
    return line;
}
