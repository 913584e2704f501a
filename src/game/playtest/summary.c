#include "game/playtest/summary.h"

#include "analysis/retune/soundness.h"
#include "base/translate.h"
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

summary_line summary_line_of(const char *text, SDL_Color colour)
{
    summary_line line = {.colour = colour};
    text_copy(line.text, sizeof line.text, text);
    return line;
}

static void append(summary_line *line, const char *text)
{
    text_concatenate(line->text, sizeof line->text, text);
}

static void append_item(summary_line *line, const char *separator, const char *text)
{
    append(line, line->text[0] != '\0' ? separator : "");
    append(line, text);
}

static void append_phrase(summary_line *line, const char *text)
{
    append_item(line, " · ", text);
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
    return summary_line_of(sign, colour_if_stale(colour, is_stale));
}

summary_line summary_headline(const playtest_summary *s, bool is_stale)
{
    static const char *const texts[] = {
        [VERDICT_UNKNOWN] = TR_MARK("Gave up: the route is unknown"),
        [VERDICT_NO_GOAL] = TR_MARK("The level has no goal"),
        [VERDICT_NO_ROUTE] = TR_MARK("No route was found"),
        [VERDICT_ROUTE_ONLY] = TR_MARK("A route; traps are unknown"),
        [VERDICT_SOUND] = TR_MARK("A route, and no trap found")};
    const playtest_verdict verdict = summary_verdict(s);
    const int64_t traps = (int64_t)s->trap_count;
    summary_line line = begin_verdict(verdict, is_stale);
    if (verdict == VERDICT_TRAPPED && knows(s, PART_TRAPS)) {
        append(&line, tr_plural(traps, "A route, but {1} trap", "A route, but {1} traps").text);
    } else if (verdict == VERDICT_TRAPPED) {
        append(&line,
               tr_plural(traps, "A route, but at least {1} trap", "A route, but at least {1} traps")
                   .text);
    } else if (verdict == VERDICT_ROUTE_ONLY && !s->is_final) {
        line.colour = colour_if_stale(THEME_TEXT, is_stale);
        append(&line, tr("A route; looking for traps…"));
    } else {
        append(&line, tr(texts[verdict]));
    }
    return line;
}

/* Such as "42", or "500+" for a window that was not measured to its end. */
static number_text window_milliseconds(int32_t ticks)
{
    number_text number = number_of_integer(ticks_to_milliseconds(ticks));
    SDL_strlcat(number.text, ticks >= WINDOW_MAX_TICKS ? "+" : "", sizeof number.text);
    return number;
}

summary_line summary_brief(const playtest_summary *s, bool is_stale)
{
    static const char *const texts[] = {[VERDICT_UNKNOWN] = TR_MARK("unknown"),
                                        [VERDICT_NO_GOAL] = TR_MARK("no goal"),
                                        [VERDICT_NO_ROUTE] = TR_MARK("no route"),
                                        [VERDICT_ROUTE_ONLY] = TR_MARK("traps unknown")};
    const playtest_verdict verdict = summary_verdict(s);
    summary_line line = begin_verdict(verdict, is_stale);
    if (verdict == VERDICT_TRAPPED) {
        append(&line, tr_plural((int64_t)s->trap_count, "{1} trap", "{1} traps").text);
    } else if (verdict == VERDICT_SOUND) {
        const number_text window =
            window_milliseconds(s->has_hardest ? timed_move_window(&s->hardest) : WINDOW_MAX_TICKS);
        append(&line, tr_format("{1} ms", knows(s, PART_WINDOWS) ? window.text : "?").text);
    } else {
        append(&line, tr(texts[verdict]));
    }
    return line;
}

summary_line summary_of_move(const timed_move *move, bool is_stale)
{
    const int32_t window = timed_move_window(move);
    const tr_text text =
        tr_format("{1} {2} ms", tr(press_kind_label(move->kind)), window_milliseconds(window).text);
    return summary_line_of(text.text, colour_if_stale(window_colour(window), is_stale));
}

static tr_text describe_hardest(const playtest_summary *s)
{
    if (!knows(s, PART_WINDOWS)) {
        return tr_format("Windows unknown");
    }
    return s->has_hardest
               ? tr_format("Hardest: {1}", summary_of_move(&s->hardest, false).text)
               : tr_format("No window under {1} ms",
                           number_of_integer(ticks_to_milliseconds(WINDOW_MAX_TICKS)).text);
}

static void append_missed(summary_line *line, const playtest_summary *s)
{
    if (!knows(s, PART_REACH)) {
        append_phrase(line, tr("Coins unknown"));
        return;
    }
    if (s->missed_coins > 0) {
        append_phrase(line, tr_format(s->coin_count == 1 ? "{1} of {2} coin missed"
                                                         : "{1} of {2} coins missed",
                                      number_of_integer((int64_t)s->missed_coins).text,
                                      number_of_integer((int64_t)s->coin_count).text)
                                .text);
    } else if (s->coin_count > 0) {
        append_phrase(line, tr("No coin missed"));
    }
    if (s->missed_checkpoints > 0) {
        append_phrase(line, tr_plural((int64_t)s->missed_checkpoints, "{1} checkpoint missed",
                                      "{1} checkpoints missed")
                                .text);
    }
}

summary_line summary_details(const playtest_summary *s, bool is_stale)
{
    const bool has_missed = knows(s, PART_REACH) && s->missed_coins + s->missed_checkpoints > 0;
    summary_line line = {.colour =
                             colour_if_stale(has_missed ? THEME_YELLOW : THEME_DIM, is_stale)};
    if (s->solved) {
        append_phrase(&line, describe_hardest(s).text);
    }
    append_missed(&line, s);
    if (s->route_deaths > 0) {
        append_phrase(&line, tr("The route needs a death"));
    }
    return line;
}

summary_line summary_needs(const playtest_summary *s)
{
    if (!s->solved || !knows(s, PART_NEEDS)) {
        return summary_line_of(s->solved ? tr("Needs unknown") : "", THEME_DIM);
    }
    summary_line moves = {0};
    for (optional_move move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        if ((s->needs >> move & 1U) != 0) {
            append_item(&moves, tr_in("list", ", "), tr(optional_move_label(move)));
        }
    }
    return summary_line_of(s->needs != 0 ? tr_format("Needs {1}", moves.text).text : "", THEME_DIM);
}
