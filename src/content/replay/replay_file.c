/* Replays as JSON, and the little language of their inputs: "12 right jump". */
#include "content/replay/replay.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/json_fields.h"
#include "content/file_kind.h"
#include "content/tuning/tuning_file.h"

enum {
    LONGEST_WORD = 80
};

static const char no_break_space[] = "\xC2\xA0";

static const char *const control_names[] = {"left", "right", "up",    "down", "jump",
                                            "dash", "grab",  "retry", "run",  NULL};
static const cy_frame_input controls[] = {
    {.x = -CY_ONE},
    {.x = CY_ONE},
    {.y = -CY_ONE},
    {.y = CY_ONE},
    {.buttons = CY_BUTTON_JUMP},
    {.buttons = CY_BUTTON_DASH},
    {.buttons = CY_BUTTON_GRAB},
    {.buttons = CY_BUTTON_RETRY},
    {.buttons = CY_BUTTON_RUN},
};

/* Walks the words of one entry of "inputs". */
typedef struct word_reader {
    json_document *document;
    const cJSON *entry;
    const char *start, *end; /* of the current word */
    char word[LONGEST_WORD + 1];
} word_reader;

static size_t blank_length(const char *at)
{
    if (*at == ' ' || *at == '\t' || *at == '\n') {
        return 1;
    }
    return at[0] == no_break_space[0] && at[1] == no_break_space[1] ? strlen(no_break_space) : 0;
}

static bool next_word(word_reader *reader)
{
    reader->start = reader->end;
    while (blank_length(reader->start) > 0) {
        reader->start += blank_length(reader->start);
    }
    size_t length = 0;
    while (reader->start[length] != '\0' && blank_length(reader->start + length) == 0) {
        length++;
    }
    const size_t kept = length < LONGEST_WORD ? length : LONGEST_WORD;
    reader->end = reader->start + length;
    memcpy(reader->word, reader->start, kept);
    reader->word[kept] = '\0';
    return length > 0;
}

static bool refuse_word(const word_reader *reader, const char *cause, const char *hint)
{
    const size_t index = (size_t)(reader->start - reader->entry->valuestring);
    json_report(reader->document, SEVERITY_ERROR, json_in_string(reader->entry, index),
                "%s \"%s\"%s", cause, reader->word, hint);
    return false;
}

static bool read_axis(const word_reader *reader, cy_fixed *axis)
{
    double value = 0;
    if (!number_parse(reader->word + strlen("x="), &value) || fabs(value) > 1) {
        return refuse_word(reader, "an axis takes a number from -1 to 1, not", "");
    }
    *axis = fixed_from_double(value);
    return true;
}

/* Of two words for one axis the later wins, as the later key does in play. */
static bool read_control(const word_reader *reader, cy_frame_input *input)
{
    const char *word = reader->word;
    if ((word[0] == 'x' || word[0] == 'y') && word[1] == '=') {
        return read_axis(reader, word[0] == 'x' ? &input->x : &input->y);
    }
    const int32_t index = names_find(control_names, word);
    if (index < 0) {
        return refuse_word(reader, "unknown input",
                           json_hint(reader->document, SEVERITY_ERROR, control_names, word).text);
    }
    const cy_frame_input control = controls[index];
    input->x = control.x != 0 ? control.x : input->x;
    input->y = control.y != 0 ? control.y : input->y;
    input->buttons |= control.buttons;
    return true;
}

/* Any count past the limit is read as one past it. */
static bool read_count(const word_reader *reader, uint32_t *ticks)
{
    const char *word = reader->word;
    if (word[0] == '\0' || word[strspn(word, "0123456789")] != '\0') {
        return refuse_word(reader, "an input begins with a whole number of ticks, not", "");
    }
    const unsigned long count = strtoul(word, NULL, 10);
    *ticks = count > REPLAY_MAX_TICKS ? REPLAY_MAX_TICKS + 1 : (uint32_t)count;
    return true;
}

static bool read_entry(json_document *document, const cJSON *entry, cy_frame_input *input,
                       uint32_t *ticks)
{
    word_reader reader = {.document = document, .entry = entry};
    if (!json_as_string(document, entry, &reader.end)) {
        return false;
    }
    next_word(&reader);
    bool valid = read_count(&reader, ticks);
    while (valid && next_word(&reader)) {
        valid = read_control(&reader, input);
    }
    return valid;
}

static void read_inputs(replay *run, json_document *document, const cJSON *list)
{
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, list) {
        cy_frame_input input = {0};
        uint32_t ticks = 0;
        if (!read_entry(document, entry, &input, &ticks)) {
            continue;
        }
        if (ticks > REPLAY_MAX_TICKS - replay_ticks(run)) {
            json_error(document, entry,
                       "the replay is longer than the limit of 24 hours (%d ticks)",
                       REPLAY_MAX_TICKS);
            return;
        }
        if (!replay_append(run, input, ticks)) {
            json_error(document, NULL, "out of memory");
            return;
        }
    }
}

static void read_change(replay *run, json_document *document, const cJSON *change, int32_t *tick)
{
    static const char *const keys[] = {"tick", "values", NULL};
    json_check_keys(document, change, keys);
    /* Changes come in order, so the last one's tick is the least that this one may have. */
    json_as_integer(document, json_require(document, change, "tick"), *tick, REPLAY_MAX_TICKS,
                    tick);
    tuning_overrides values = {0};
    tuning_read_values(document, json_require(document, change, "values"), &values);
    for (tuning_key key = 0; key < TUNE_COUNT && !document->failed; key++) {
        const replay_change added = {(uint32_t)*tick, key, values.value[key]};
        if (values.has[key] && !replay_add_change(run, added)) {
            json_error(document, NULL, "out of memory");
        }
    }
}

static void read_tuning(replay *run, json_document *document)
{
    const cJSON *start = json_member(document->root, "tuning");
    if (start != NULL) {
        tuning_overrides values = {0};
        tuning_read_values(document, start, &values);
        run->has_tuning = tuning_load_preset(&run->tuning, "classic");
        tuning_apply_overrides(&run->tuning, &values);
    }
    const cJSON *changes = json_as_array(document, json_member(document->root, "changes"));
    const cJSON *change = NULL;
    int32_t tick = 0;
    cJSON_ArrayForEach (change, changes) {
        if (json_as_object(document, change) != NULL) {
            read_change(run, document, change, &tick);
        }
    }
}

/* Recordings from before the rules had a number name none. */
static void read_rules(replay *run, json_document *document)
{
    const cJSON *value = json_member(document->root, "rules");
    int32_t rules = RULES_FIRST;
    if (cJSON_IsNumber(value) && value->valuedouble > RULES_NEWEST) {
        json_error(document, value,
                   "rules %s are newer than this version of Coyote, which plays up to rules %d",
                   number_of_double(value->valuedouble).text, RULES_NEWEST);
    } else {
        json_as_integer(document, value, RULES_FIRST, RULES_NEWEST, &rules);
    }
    run->has_rules = value != NULL || run->has_tuning;
    run->rules = (rules_version)rules;
}

static void read_level_identity(replay *run, json_document *document, const cJSON *object)
{
    static const char *const keys[] = {"name", "hash", NULL};
    json_check_keys(document, object, keys);
    const char *name = "";
    json_as_string(document, json_member(object, "name"), &name);
    text_copy(run->level_name, sizeof run->level_name, name);
    run->has_level_hash = json_as_hash(document, json_member(object, "hash"), &run->level_hash);
}

bool replay_read(replay *result, json_document *document)
{
    static const char *const keys[] = {"format",  "rules",  "level",      "tuning",
                                       "changes", "inputs", "final_hash", NULL};
    *result = (replay){0};
    if (!file_kind_check(document, "replay") || json_read_format(document, REPLAY_FORMAT) == 0) {
        return false;
    }
    const cJSON *root = document->root;
    json_check_keys(document, root, keys);
    read_level_identity(result, document, json_as_object(document, json_member(root, "level")));
    read_tuning(result, document);
    read_rules(result, document);
    read_inputs(result, document, json_as_array(document, json_require(document, root, "inputs")));
    result->has_final_hash =
        json_as_hash(document, json_member(root, "final_hash"), &result->final_hash);
    if (document->failed) {
        replay_free(result);
    }
    return !document->failed;
}

/* The count that an entry's string begins with. Entries written any other way are counted later. */
static int32_t leading_ticks(const char *entry)
{
    int32_t ticks = 0;
    if (*entry == '"') {
        for (entry++; *entry >= '0' && *entry <= '9' && ticks <= REPLAY_MAX_TICKS; entry++) {
            ticks = ticks * 10 + (*entry - '0');
        }
    }
    return ticks;
}

bool replay_load(replay *result, const char *path, diagnostics *report)
{
    *result = (replay){0};
    json_document document = {.path = path, .report = report};
    /* This refuses an overlong replay before the words of millions of entries are read. */
    static const json_list_limit limits[] = {
        {"inputs", REPLAY_MAX_TICKS, "ticks in a replay, which is 24 hours", leading_ticks},
        {NULL, 0, NULL, NULL},
    };
    if (json_read_source(&document) && json_parse(&document, limits)) {
        replay_read(result, &document);
    }
    return json_close(&document);
}

static void append_axis(text_buffer *entry, char name, cy_fixed value)
{
    if (value != 0 && int_abs(value) != CY_ONE) {
        text_append_format(entry, " %c=%s", name, number_of_fixed(value).text);
    }
}

static void append_entry(text_buffer *entry, cy_frame_input input, uint32_t ticks)
{
    input.x = int_clamp(input.x, -CY_ONE, CY_ONE);
    input.y = int_clamp(input.y, -CY_ONE, CY_ONE);
    text_append_format(entry, "%" PRIu32, ticks);
    append_axis(entry, 'x', input.x);
    append_axis(entry, 'y', input.y);
    for (int32_t i = 0; control_names[i] != NULL; i++) {
        const cy_frame_input control = controls[i];
        if ((control.x != 0 && control.x == input.x) || (control.y != 0 && control.y == input.y) ||
            (control.buttons & input.buttons) != 0) {
            text_append_format(entry, " %s", control_names[i]);
        }
    }
}

static void put_inputs(json_writer *writer, const replay *run)
{
    text_buffer entry = {0};
    uint32_t start = 0;
    json_begin_array(writer, "inputs", JSON_LINES);
    for (int32_t i = 0; i < run->span_count; i++) {
        entry.length = 0;
        append_entry(&entry, run->spans[i].input, run->spans[i].end - start);
        if (entry.failed) {
            writer->text.failed = true;
            break;
        }
        json_put_string(writer, NULL, entry.data);
        start = run->spans[i].end;
    }
    json_end_array(writer);
    text_buffer_free(&entry);
}

static void put_changes(json_writer *writer, const replay *run)
{
    json_begin_array(writer, "changes", JSON_LINES);
    for (int32_t i = 0; i < run->change_count;) {
        const uint32_t tick = run->changes[i].tick;
        json_begin_object(writer, NULL, JSON_ONE_LINE);
        json_put_integer(writer, "tick", tick);
        json_begin_object(writer, "values", JSON_ONE_LINE);
        for (; i < run->change_count && run->changes[i].tick == tick; i++) {
            const replay_change *change = &run->changes[i];
            tuning_put_value(writer, tuning_describe(change->key)->key, change->key, change->value);
        }
        json_end_object(writer);
        json_end_object(writer);
    }
    json_end_array(writer);
}

void replay_put(json_writer *writer, const replay *run)
{
    json_begin_object(writer, NULL, JSON_LINES);
    json_put_integer(writer, "format", REPLAY_FORMAT);
    if (run->has_rules) {
        json_put_integer(writer, "rules", run->rules);
    }
    if (run->has_level_hash) {
        json_begin_object(writer, "level", JSON_ONE_LINE);
        json_put_string(writer, "name", run->level_name);
        json_put_hash(writer, "hash", run->level_hash);
        json_end_object(writer);
    }
    if (run->has_tuning) {
        tuning_put_values(writer, "tuning", &run->tuning);
    }
    if (run->change_count > 0) {
        put_changes(writer, run);
    }
    put_inputs(writer, run);
    if (run->has_final_hash) {
        json_put_hash(writer, "final_hash", run->final_hash);
    }
    json_end_object(writer);
}

bool replay_save(const replay *run, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    replay_put(&writer, run);
    return json_save(&writer, path, report);
}
