#include "content/profile/options.h"

#include <string.h>

#include "base/json_fields.h"
#include "base/json_writer.h"
#include "base/translate.h"

enum {
    FORMAT_WITH_LABELS = 1,
    OTHER_KEYS = 7 /* beside those of the options' table and the devices */
};

static const option_info option_table[OPTION_COUNT] = {
    [OPTION_VOLUME] = {"volume", TR_MARK("Volume"), TR_MARK("How loud the sounds are."), 0, 100, 10,
                       70},
    [OPTION_MUSIC_VOLUME] = {"music_volume", TR_MARK("Music volume"),
                             TR_MARK("How loud the music is."), 0, 100, 10, 70},
    [OPTION_FULL_SCREEN] = {"full_screen", TR_MARK("Full screen"),
                            TR_MARK("F11 switches it at any time."), 0, 1, 1, 0},
    [OPTION_REDUCED_MOTION] = {"reduced_motion", TR_MARK("Reduced motion"),
                               TR_MARK("No shake, wipes or drifting backgrounds."), 0, 1, 1, 0},
    [OPTION_GAME_SPEED] = {"game_speed", TR_MARK("Game speed"),
                           TR_MARK("The timer slows too, so times still count."), 50, 150, 10, 100},
    [OPTION_GHOST] = {"ghost", TR_MARK("Ghost to race"),
                      TR_MARK("Your best run is blue, and par is pink."), 0, 1, 1, 1},
    [OPTION_RUMBLE] = {"rumble", TR_MARK("Rumble"),
                       TR_MARK("The gamepad shakes on landings, dashes and deaths."), 0, 1, 1, 1},
    [OPTION_DEAD_ZONE] = {"dead_zone", TR_MARK("Stick dead zone"),
                          TR_MARK("Raise it if the coyote walks off by itself."), 0, 60, 5, 25},
    [OPTION_GRAB_TOGGLE] = {"grab_toggle", TR_MARK("Toggle grab"),
                            TR_MARK("Press grab once to hold on, and again to let go."), 0, 1, 1,
                            0},
};

static const char *const device_keys[DEVICE_COUNT] = {"keyboard", "gamepad"};

const option_info *option_describe(option_key key)
{
    return &option_table[key];
}

bool option_is_switch(option_key key)
{
    return option_table[key].max == 1;
}

ghost_choice options_ghost(const options *settings)
{
    if (settings->value[OPTION_GHOST] == 0) {
        return GHOST_NONE;
    }
    return settings->races_par ? GHOST_PAR : GHOST_BEST;
}

void options_reset(options *settings)
{
    for (option_key key = 0; key < OPTION_COUNT; key++) {
        settings->value[key] = option_table[key].standard;
    }
    settings->language[0] = '\0';
    settings->tool_size = 0;
    settings->units = units_standard();
    settings->races_par = false;
    settings->controls = *control_names_default();
    settings->buttons_by_label = false;
}

static void read_value(json_document *document, option_key key, int32_t *value)
{
    const option_info *info = &option_table[key];
    const cJSON *member = json_member(document->root, info->key);
    bool on = false;
    if (!option_is_switch(key)) {
        json_as_integer(document, member, info->min, info->max, value);
    } else if (json_as_bool(document, member, &on)) {
        *value = on ? 1 : 0;
    }
}

static void read_language_and_size(json_document *document, options *settings)
{
    const char *code = "";
    json_as_string(document, json_member(document->root, "language"), &code);
    text_copy(settings->language, sizeof settings->language, code);
    json_as_integer(document, json_member(document->root, "tool_size"), TOOL_SIZE_LEAST,
                    TOOL_SIZE_MOST, &settings->tool_size);
    settings->tool_size -= settings->tool_size % TOOL_SIZE_STEP;
}

static void read_units(json_document *document, units *chosen)
{
    const cJSON *root = document->root;
    int32_t system = (int32_t)chosen->system;
    json_as_choice(document, json_member(root, "units"), unit_system_names, &system);
    chosen->system = (unit_system)system;
    json_as_integer(document, json_member(root, "tile_size"), 1, UNITS_MAX_TILE_SIZE,
                    &chosen->tile_size);
    json_as_integer(document, json_member(root, "frame_rate"), 1, UNITS_MAX_FRAME_RATE,
                    &chosen->frame_rate);
}

static void read_action(json_document *document, const cJSON *list,
                        char names[CONTROLS_PER_ACTION][CONTROL_NAME_SIZE])
{
    const int count = cJSON_GetArraySize(list);
    if (count < 1 || count > CONTROLS_PER_ACTION) {
        json_error(document, list, "\"%s\" takes 1 to %d controls, not %d", list->string,
                   CONTROLS_PER_ACTION, count);
    }
    char found[CONTROLS_PER_ACTION][CONTROL_NAME_SIZE] = {0};
    int used = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!cJSON_IsString(item)) {
            json_error(document, item, "each control of \"%s\" must be a name in quotes",
                       list->string);
        } else if (used < CONTROLS_PER_ACTION) {
            text_copy(found[used++], CONTROL_NAME_SIZE, item->valuestring);
        }
    }
    if (used > 0) {
        memcpy(names, found, sizeof found);
    }
}

static void read_device(json_document *document, device_kind device, control_names *controls)
{
    const cJSON *object =
        json_as_object(document, json_member(document->root, device_keys[device]));
    if (object == NULL) {
        return;
    }
    const char *known[ACTION_COUNT + 1] = {NULL};
    for (action which = 0; which < ACTION_COUNT; which++) {
        known[which] = action_name(which);
        const cJSON *list = json_as_array(document, json_member(object, known[which]));
        if (list != NULL) {
            read_action(document, list, controls->name[device][which]);
        }
    }
    json_check_keys(document, object, known);
}

bool options_read(options *settings, json_document *document)
{
    const int32_t format = json_read_format(document, OPTIONS_FORMAT);
    if (format == 0) {
        return false;
    }
    options_reset(settings);
    settings->buttons_by_label = format == FORMAT_WITH_LABELS;
    const char *known[OTHER_KEYS + OPTION_COUNT + DEVICE_COUNT + 1] = {
        "format", "language", "tool_size", "units", "tile_size", "frame_rate", "race_par"};
    read_language_and_size(document, settings);
    read_units(document, &settings->units);
    json_as_bool(document, json_member(document->root, "race_par"), &settings->races_par);
    for (option_key key = 0; key < OPTION_COUNT; key++) {
        known[OTHER_KEYS + key] = option_table[key].key;
        read_value(document, key, &settings->value[key]);
    }
    /* A file from before there was music: whoever turned the game down must not be startled. */
    if (json_member(document->root, option_table[OPTION_MUSIC_VOLUME].key) == NULL) {
        settings->value[OPTION_MUSIC_VOLUME] = settings->value[OPTION_VOLUME];
    }
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        known[OTHER_KEYS + OPTION_COUNT + device] = device_keys[device];
        read_device(document, device, &settings->controls);
    }
    json_check_keys(document, document->root, known);
    return !document->failed;
}

static void put_device(json_writer *writer, device_kind device, const control_names *controls)
{
    json_begin_object(writer, device_keys[device], JSON_LINES);
    for (action which = 0; which < ACTION_COUNT; which++) {
        json_begin_array(writer, action_name(which), JSON_ONE_LINE);
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            if (controls->name[device][which][slot][0] != '\0') {
                json_put_string(writer, NULL, controls->name[device][which][slot]);
            }
        }
        json_end_array(writer);
    }
    json_end_object(writer);
}

static void put_units(json_writer *writer, units chosen)
{
    const units standard = units_standard();
    if (chosen.system != standard.system) {
        json_put_string(writer, "units", unit_system_names[chosen.system]);
    }
    if (chosen.tile_size != standard.tile_size) {
        json_put_integer(writer, "tile_size", chosen.tile_size);
    }
    if (chosen.frame_rate != standard.frame_rate) {
        json_put_integer(writer, "frame_rate", chosen.frame_rate);
    }
}

bool options_save(const options *settings, const char *path, diagnostics *report)
{
    json_writer writer = {0};
    json_begin_object(&writer, NULL, JSON_LINES);
    json_put_integer(&writer, "format",
                     settings->buttons_by_label ? FORMAT_WITH_LABELS : OPTIONS_FORMAT);
    for (option_key key = 0; key < OPTION_COUNT; key++) {
        if (option_is_switch(key)) {
            json_put_bool(&writer, option_table[key].key, settings->value[key] != 0);
        } else {
            json_put_integer(&writer, option_table[key].key, settings->value[key]);
        }
    }
    if (settings->language[0] != '\0') {
        json_put_string(&writer, "language", settings->language);
    }
    if (settings->tool_size != 0) {
        json_put_integer(&writer, "tool_size", settings->tool_size);
    }
    if (settings->races_par) {
        json_put_bool(&writer, "race_par", true);
    }
    put_units(&writer, settings->units);
    for (device_kind device = 0; device < DEVICE_COUNT; device++) {
        put_device(&writer, device, &settings->controls);
    }
    json_end_object(&writer);
    return json_save(&writer, path, report);
}
