/* The value of each option, from its text. */
#include <stdlib.h>
#include <string.h>

#include "base/names.h"
#include "cli/parser.h"
#include "content/replay/replay.h"

enum {
    LEAST_PICTURE_SIDE = 16,
    MOST_PICTURE_SIDE = 8192,
    MOST_HOLD_MS = 1000,
    MOST_THREADS = 64,
    MOST_SECONDS = 7 * 24 * 60 * 60
};

/* Reads a whole number from the start of a text, and returns where it ends, or NULL. */
static const char *parse_whole(const char *text, int32_t least, int32_t most, int32_t *result)
{
    char *end = NULL;
    const long long value = strtoll(text, &end, 10);
    if (text[0] < '0' || text[0] > '9' || value < least || value > most) {
        return NULL;
    }
    *result = (int32_t)value;
    return end;
}

/* What is, for the message, the kind of number that the option takes. */
static int32_t take_whole(parser *p, flag_id id, const char *value, const char *what, int32_t least,
                          int32_t most)
{
    int32_t number = least;
    const char *end = parse_whole(value, least, most, &number);
    if (end == NULL || *end != '\0') {
        diagnostics_fail(&p->misuse, "coyote", "%s takes %s from %d to %d, not \"%s\"",
                         flag_table[id].name, what, (int)least, (int)most, value);
    }
    return number;
}

static void take_size(parser *p, const char *value)
{
    const char *end = parse_whole(value, LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE, &p->given.width);
    end = end != NULL && (*end == 'x' || *end == 'X')
              ? parse_whole(end + 1, LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE, &p->given.height)
              : NULL;
    if (end == NULL || *end != '\0') {
        diagnostics_fail(&p->misuse, "coyote",
                         "--size takes two sides from %d to %d, such as 1280x720, not \"%s\"",
                         LEAST_PICTURE_SIDE, MOST_PICTURE_SIDE, value);
    }
}

static void take_seconds(parser *p, const char *value)
{
    double *seconds = &p->given.seconds;
    if (!number_parse(value, seconds) || *seconds <= 0 || *seconds > MOST_SECONDS) {
        diagnostics_fail(&p->misuse, "coyote",
                         "--seconds takes a number above 0 and up to %d, not \"%s\"", MOST_SECONDS,
                         value);
    }
}

/* Whether the text is so many whole numbers, with a comma and perhaps spaces between each two. */
static bool parse_cell_numbers(const char *text, int32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text = parse_whole(text + strspn(text, " "), 0, WORLD_MAX_SIDE, &numbers[i]);
        if (text == NULL || *text++ != (i + 1 < count ? ',' : '\0')) {
            return false;
        }
    }
    return true;
}

static grid_cell take_cell(parser *p, flag_id id, const char *value)
{
    int32_t numbers[2] = {0};
    if (!parse_cell_numbers(value, numbers, 2)) {
        diagnostics_fail(
            &p->misuse, "coyote",
            "%s takes a cell's column and row, counted from 0, such as 12,7, not \"%s\"",
            flag_table[id].name, value);
    }
    return (grid_cell){numbers[0], numbers[1]};
}

static void take_avoided(parser *p, const char *value)
{
    int32_t numbers[4] = {0};
    if (!parse_cell_numbers(value, numbers, 4) || numbers[2] == 0 || numbers[3] == 0) {
        diagnostics_fail(
            &p->misuse, "coyote",
            "--avoid takes a column and a row, counted from 0, and a width and a height "
            "of 1 or more, such as 12,7,4,2, not \"%s\"",
            value);
    } else if (p->given.avoided_count == PLAYTEST_MAX_AVOIDED) {
        diagnostics_fail(&p->misuse, "coyote", "--avoid can be given up to %d times",
                         PLAYTEST_MAX_AVOIDED);
    } else {
        p->given.avoided[p->given.avoided_count++] =
            (box){numbers[0], numbers[1], numbers[0] + numbers[2] - 1, numbers[1] + numbers[3] - 1};
    }
}

/* The word's index among the words, which end in NULL; 0 after an error. */
static int32_t take_choice(parser *p, flag_id id, const char *value, const char *const *words,
                           const char *listed)
{
    const int32_t index = names_find(words, value);
    if (index < 0) {
        diagnostics_fail(&p->misuse, "coyote", "%s takes %s, not \"%s\"", flag_table[id].name,
                         listed, value);
    }
    return int_max(index, 0);
}

void parser_take_value(parser *p, flag_id id, const char *value)
{
    arguments *given = &p->given;
    const char **const texts[FLAG_COUNT] = {
        [FLAG_OUTPUT] = &given->output,     [FLAG_REPLAY] = &given->replay,
        [FLAG_RECORD] = &given->record,     [FLAG_MAP] = &given->map,
        [FLAG_LANGUAGE] = &given->language, [FLAG_ROOM] = &given->room,
        [FLAG_TUNING] = &given->tuning,     [FLAG_AGAINST] = &given->against,
    };
    if (texts[id] != NULL) {
        *texts[id] = value;
    } else if (id == FLAG_TICK) {
        given->tick = take_whole(p, id, value, "a whole number", 0, REPLAY_MAX_TICKS);
    } else if (id == FLAG_SIZE) {
        take_size(p, value);
    } else if (id == FLAG_SECONDS) {
        take_seconds(p, value);
    } else if (id == FLAG_HOLD) {
        given->hold_ms =
            take_whole(p, id, value, "a whole number of milliseconds", 1, MOST_HOLD_MS);
    } else if (id == FLAG_FROM) {
        given->from = take_cell(p, id, value);
    } else if (id == FLAG_TO) {
        given->to = take_cell(p, id, value);
    } else if (id == FLAG_AVOID) {
        take_avoided(p, value);
    } else if (id == FLAG_FIND) {
        tuning_parse_key(&given->find, value, "--find", &p->bad_values);
    } else if (id == FLAG_THREADS) {
        given->threads = take_whole(p, id, value, "a whole number", 1, MOST_THREADS);
    } else if (id == FLAG_SET) {
        p->settings[p->setting_count++] = value;
    } else if (id == FLAG_UNITS) {
        given->units.system =
            (unit_system)take_choice(p, id, value, unit_system_names, "tiles, pixels or frames");
    } else if (id == FLAG_FOR) {
        given->target =
            (export_target)take_choice(p, id, value, export_target_names, "godot, unity or c");
    } else if (id == FLAG_TILE_SIZE) {
        given->units.tile_size =
            take_whole(p, id, value, "a whole number of pixels", 1, UNITS_MAX_TILE_SIZE);
    } else if (id == FLAG_FRAME_RATE) {
        given->units.frame_rate =
            take_whole(p, id, value, "a whole number", 1, UNITS_MAX_FRAME_RATE);
    }
}
