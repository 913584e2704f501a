#include "lessons/lesson.h"

#include <string.h>

#include "base/json_fields.h"
#include "content/level/level_native.h"
#include "core/events.h"

enum {
    MAX_ZOOM = 3
};

typedef struct lesson_reader {
    json_document *document;
    lesson *result;
} lesson_reader;

static const char *keep_text(const lesson_reader *r, const char *text)
{
    const char *kept = arena_copy(&r->result->memory, text, strlen(text));
    if (kept == NULL) {
        json_error(r->document, NULL, "out of memory");
    }
    return kept != NULL ? kept : "";
}

static const char *read_text(const lesson_reader *r, const cJSON *object, const char *key)
{
    const char *text = "";
    json_as_string(r->document, json_require(r->document, object, key), &text);
    return keep_text(r, text);
}

static const cJSON *require_object(json_document *document, const char *key)
{
    return json_as_object(document, json_require(document, document->root, key));
}

/* NULL, after an error, if it is missing or too long. */
static const cJSON *require_list(json_document *document, const cJSON *object, const char *key,
                                 int most)
{
    const cJSON *list = json_as_array(document, json_require(document, object, key));
    if (cJSON_GetArraySize(list) > most) {
        json_error(document, list, "\"%s\" has %d entries; there is room for %d", key,
                   cJSON_GetArraySize(list), most);
        return NULL;
    }
    return list;
}

static void check_placeholders(json_document *document, const cJSON *entry, const number_line *line)
{
    for (const char *at = strchr(line->text, '{'); at != NULL; at = strchr(at + 1, '{')) {
        if (at[1] > '0' + line->value_count && at[1] <= '9' && at[2] == '}') {
            json_report(document, SEVERITY_ERROR,
                        json_in_string(json_member(entry, "text"), (size_t)(at - line->text)),
                        "{%c} has no entry in \"values\"", at[1]);
        }
    }
}

static void read_number_line(const lesson_reader *r, const cJSON *entry, number_line *line)
{
    static const char *const keys[] = {"text", "values", NULL};
    json_check_keys(r->document, entry, keys);
    line->text = read_text(r, entry, "text");
    const cJSON *values = require_list(r->document, entry, "values", LESSON_MAX_VALUES);
    const cJSON *value = NULL;
    cJSON_ArrayForEach (value, values) {
        live_number_read(&line->values[line->value_count++], r->document, value);
    }
    check_placeholders(r->document, entry, line);
}

static void read_side(const lesson_reader *r, const char *name, rule_side which)
{
    static const char *const keys[] = {"label", "tuning", "input_interval", "input_delay", NULL};
    const cJSON *object = require_object(r->document, name);
    settings_overrides *values = &r->result->sides[which];
    if (object == NULL) {
        return;
    }
    json_check_keys(r->document, object, keys);
    r->result->labels[which] = read_text(r, object, "label");
    tuning_read_values(r->document, json_member(object, "tuning"), &values->tuning);
    for (input_setting setting = 0; setting < INPUT_SETTING_COUNT; setting++) {
        values->has_input[setting] =
            json_as_integer(r->document, json_member(object, input_setting_names[setting]),
                            input_setting_min(setting), INPUT_SETTING_MAX, &values->input[setting]);
    }
}

/* Also gives the slider the whole range of its setting. */
static bool read_slider_key(json_document *document, const cJSON *value, lesson_slider *s)
{
    const char *name = NULL;
    if (!json_as_string(document, value, &name)) {
        return false;
    }
    const int32_t input = names_find(input_setting_names, name);
    if (input >= 0) {
        s->is_input = true;
        s->input = (input_setting)input;
        s->range =
            (slider_range){input_setting_min(s->input), INPUT_SETTING_MAX, 1, .fine_step = 1};
        return true;
    }
    if (!tuning_find(name, &s->key)) {
        return json_error(document, value,
                          "\"%.80s\" is not a tuning key, \"input_interval\" or \"input_delay\"",
                          name);
    }
    const tuning_info *info = tuning_describe(s->key);
    /* As people write them: 0.4, and not the fixed-point number next to it. */
    return number_parse(number_of_fixed(info->min).text, &s->range.min) &&
           number_parse(number_of_fixed(info->max).text, &s->range.max);
}

static void read_slider(const lesson_reader *r, const cJSON *entry, lesson_slider *s)
{
    static const char *const keys[] = {"key", "label", "min", "max", "step", NULL};
    json_document *document = r->document;
    json_check_keys(document, entry, keys);
    s->label = read_text(r, entry, "label");
    if (!read_slider_key(document, json_require(document, entry, "key"), s)) {
        return;
    }
    const bool is_whole = s->is_input || tuning_unit_is_whole(tuning_describe(s->key)->unit);
    const double finest = is_whole ? 1 : 0.001;
    slider_range *range = &s->range;
    json_as_number(document, json_require(document, entry, "min"), range->min, range->max - finest,
                   &range->min);
    json_as_number(document, json_require(document, entry, "max"), range->min + finest, range->max,
                   &range->max);
    json_as_number(document, json_require(document, entry, "step"), finest, range->max - range->min,
                   &range->step);
    range->fine_step = range->step;
}

static void read_lists(const lesson_reader *r)
{
    json_document *document = r->document;
    lesson *l = r->result;
    const cJSON *numbers =
        require_list(document, document->root, "numbers", LESSON_MAX_NUMBER_LINES);
    const cJSON *sliders = require_list(document, document->root, "sliders", LESSON_MAX_SLIDERS);
    const cJSON *entry = NULL;
    cJSON_ArrayForEach (entry, numbers) {
        if (json_as_object(document, entry) != NULL) {
            read_number_line(r, entry, &l->numbers[l->number_count++]);
        }
    }
    cJSON_ArrayForEach (entry, sliders) {
        if (json_as_object(document, entry) != NULL) {
            read_slider(r, entry, &l->sliders[l->slider_count++]);
        }
    }
}

static void read_needed_event(const lesson_reader *r, const cJSON *object)
{
    lesson_success *success = &r->result->success;
    const char *names[EVENT_KIND_COUNT + 1] = {0};
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        names[kind] = event_name((cy_event_kind)kind);
    }
    int32_t kind = 0;
    if (json_as_choice(r->document, json_member(object, "event"), names, &kind)) {
        success->needs_event = true;
        success->event = (cy_event_kind)kind;
        success->hint = read_text(r, object, "hint");
    }
}

static void read_success(const lesson_reader *r)
{
    static const char *const keys[] = {"goal", "stop_between", "event", "hint", NULL};
    json_document *document = r->document;
    const cy_world *world = r->result->level.world;
    lesson_success *success = &r->result->success;
    const cJSON *object = require_object(document, "success");
    if (object == NULL) {
        return;
    }
    json_check_keys(document, object, keys);
    const cJSON *stop = json_member(object, "stop_between");
    bool is_goal = false;
    cy_vec ends;
    json_as_bool(document, json_member(object, "goal"), &is_goal);
    if (is_goal == (stop != NULL)) {
        json_error(document, object, "give either \"goal\": true or \"stop_between\"");
    } else if (is_goal && world != NULL && world->goal_count == 0) {
        json_error(document, object, "the level has no goal; put a \"G\" in one cell");
    } else if (json_as_vector(document, stop, 0, WORLD_MAX_SIDE, &ends)) {
        *success = (lesson_success){.is_stop = true, .left = ends.x, .right = ends.y};
        if (ends.x >= ends.y) {
            json_error(document, stop, "the left end must come first");
        }
    }
    read_needed_event(r, object);
}

/* The level's and the replay's own readers take a document's root, so each part is made that. */
static void read_level_and_demonstration(const lesson_reader *r)
{
    json_document *document = r->document;
    lesson *l = r->result;
    cJSON *root = document->root;
    const bool has_level = require_object(document, "level") != NULL;
    const cJSON *script = require_object(document, "demonstration");
    if (has_level) {
        document->root = cJSON_GetObjectItemCaseSensitive(root, "level");
        document->failed |= !level_read_native(&l->level, document, &(level_options){0});
    }
    if (script != NULL) {
        document->root = cJSON_GetObjectItemCaseSensitive(root, "demonstration");
        replay_read(&l->demonstration, document);
    }
    document->root = root;

    const uint32_t ticks = replay_ticks(&l->demonstration);
    if (l->demonstration.has_tuning || l->demonstration.change_count > 0) {
        json_error(document, script, "a demonstration has only inputs; tune in \"off\" and \"on\"");
    } else if (ticks > LESSON_MAX_INPUT_TICKS) {
        json_error(document, script, "the demonstration has %u ticks; the limit is %d",
                   (unsigned)ticks, LESSON_MAX_INPUT_TICKS);
    } else if (!document->failed) {
        json_as_integer(document, json_member(root, "pause_at"), 0, (int32_t)ticks, &l->pause_at);
    }
}

static void read_look(const lesson_reader *r)
{
    static const char *const panels[] = {[LESSON_PANEL_NONE] = "none",
                                         [LESSON_PANEL_PHASES] = "phases",
                                         [LESSON_PANEL_APEX_PLOTS] = "apex_plots",
                                         NULL};
    static const char *const probes[] = {[LESSON_PROBES_NONE] = "none",
                                         [LESSON_PROBES_RAYS] = "rays",
                                         [LESSON_PROBES_HIT_BOXES] = "hit_boxes",
                                         NULL};
    const cJSON *root = r->document->root;
    int32_t panel = LESSON_PANEL_NONE;
    json_as_choice(r->document, json_member(root, "panel"), panels, &panel);
    r->result->panel = (lesson_panel)panel;
    r->result->zoom = 1;
    json_as_integer(r->document, json_member(root, "zoom"), 1, MAX_ZOOM, &r->result->zoom);
    int32_t shown = LESSON_PROBES_NONE;
    json_as_choice(r->document, json_member(root, "probes"), probes, &shown);
    r->result->probes = (lesson_probes)shown;
}

bool lesson_read(lesson *result, json_document *document)
{
    static const char *const keys[] = {"format",        "title",    "summary", "text",  "formula",
                                       "numbers",       "off",      "on",      "task",  "sliders",
                                       "demonstration", "pause_at", "success", "level", "zoom",
                                       "probes",        "panel",    NULL};
    const lesson_reader r = {document, result};
    *result = (lesson){0};
    if (json_read_format(document, LESSON_FORMAT) == 0) {
        return false;
    }
    json_check_keys(document, document->root, keys);
    read_level_and_demonstration(&r);
    result->id = keep_text(&r, path_name(document->path));
    result->title = read_text(&r, document->root, "title");
    result->summary = read_text(&r, document->root, "summary");
    result->text = read_text(&r, document->root, "text");
    result->formula = read_text(&r, document->root, "formula");
    result->task = read_text(&r, document->root, "task");
    read_side(&r, "off", RULE_OFF);
    read_side(&r, "on", RULE_ON);
    read_lists(&r);
    read_success(&r);
    read_look(&r);
    if (document->failed) {
        lesson_free(result);
    }
    return !document->failed;
}

bool lesson_load(lesson *result, const char *path, diagnostics *report)
{
    json_document document;
    *result = (lesson){0};
    if (json_open(&document, path, report)) {
        lesson_read(result, &document);
    }
    return json_close(&document);
}

void lesson_free(lesson *l)
{
    level_free(&l->level);
    replay_free(&l->demonstration);
    arena_free(&l->memory);
    *l = (lesson){0};
}

lesson_settings lesson_start_settings(const lesson *l)
{
    lesson_settings settings = settings_classic();
    tuning_apply_overrides(&settings.tuning, &l->level.tuning);
    settings_apply(&settings, &l->sides[RULE_ON]);
    return settings;
}
