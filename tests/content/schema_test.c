/*
 * Holds the schemas to the readers. Each schema's example is changed in every way that the schema
 * allows or forbids, and the reader must agree. The tuning values, cells, objects and roles in the
 * schemas are made from their tables; run this program with COYOTE_UPDATE=1 to write them afresh.
 */
#include <regex.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/json_fields.h"
#include "content/import/roles.h"
#include "content/pack/pack.h"
#include "content/reading.h"

#define SCHEMA_KEY_PATTERN "^[$]schema$"

typedef enum presence {
    OPTIONAL,
    REQUIRED
} presence;

/* Reads the manifest as if it lay beside the level that the schema's example names. */
static bool as_pack(json_document *document)
{
    document->path = scratch_write("first.json", "");
    pack p;
    const bool read = pack_read(&p, document);
    pack_free(&p);
    return read;
}

static const struct {
    const char *name;
    file_reader *read;
} kinds[] = {{"level", as_level}, {"tuning", as_tuning}, {"replay", as_replay}, {"pack", as_pack}};

static const char *schema_path(int kind)
{
    return scratch_format(SOURCE_DIR "/assets/schemas/%s.schema.json", kinds[kind].name);
}

/* Null counts as absent, so whatever is optional may be null. */
static void put_type(json_writer *writer, const char *type, presence need)
{
    if (need == REQUIRED) {
        json_put_string(writer, "type", type);
        return;
    }
    json_begin_array(writer, "type", JSON_ONE_LINE);
    json_put_string(writer, NULL, type);
    json_put_string(writer, NULL, "null");
    json_end_array(writer);
}

/* The readers pass over "$schema" in any object, and warn of other keys that they do not know. */
static void forbid_unknown_keys(json_writer *writer)
{
    json_put_bool(writer, "additionalProperties", false);
    json_begin_object(writer, "patternProperties", JSON_ONE_LINE);
    json_begin_object(writer, SCHEMA_KEY_PATTERN, JSON_ONE_LINE);
    json_end_object(writer);
    json_end_object(writer);
}

static void put_value_schema(json_writer *writer, const tuning_info *info)
{
    const char *unit = tuning_unit_name(info->unit);
    json_begin_object(writer, info->key, JSON_ONE_LINE);
    json_put_string(writer, "description",
                    unit[0] != '\0' ? scratch_format("%s (%s)", info->help, unit) : info->help);
    if (info->unit == UNIT_SWITCH) {
        json_begin_array(writer, "enum", JSON_ONE_LINE);
        json_put_bool(writer, NULL, true);
        json_put_bool(writer, NULL, false);
        json_put_integer(writer, NULL, 1);
        json_put_integer(writer, NULL, 0);
        json_put_null(writer, NULL);
        json_end_array(writer);
    } else if (info->unit == UNIT_CHOICE) {
        json_begin_array(writer, "enum", JSON_ONE_LINE);
        for (const char *const *choice = info->choices; *choice != NULL; choice++) {
            json_put_string(writer, NULL, *choice);
        }
        for (int i = 0; info->choices[i] != NULL; i++) {
            json_put_integer(writer, NULL, i);
        }
        json_put_null(writer, NULL);
        json_end_array(writer);
    } else {
        put_type(writer, tuning_unit_is_whole(info->unit) ? "integer" : "number", OPTIONAL);
        json_put_fixed(writer, "minimum", info->min);
        json_put_fixed(writer, "maximum", info->max);
    }
    json_end_object(writer);
}

static void put_pack_definitions(json_writer *writer)
{
    json_begin_object(writer, "text", JSON_ONE_LINE);
    put_type(writer, "string", OPTIONAL);
    json_put_integer(writer, "maxLength", PACK_MAX_TEXT);
    json_end_object(writer);

    json_begin_object(writer, "tuning", JSON_ONE_LINE);
    put_type(writer, "string", OPTIONAL);
    json_begin_array(writer, "examples", JSON_ONE_LINE);
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        json_put_string(writer, NULL, tuning_preset_name(i));
    }
    json_end_array(writer);
    json_end_object(writer);

    json_begin_object(writer, "levels", JSON_ONE_LINE);
    put_type(writer, "array", REQUIRED);
    json_put_integer(writer, "minItems", 1);
    json_put_integer(writer, "maxItems", PACK_MAX_LEVELS);
    json_put_bool(writer, "uniqueItems", true);
    json_begin_object(writer, "items", JSON_ONE_LINE);
    put_type(writer, "string", REQUIRED);
    json_put_integer(writer, "maxLength", PACK_MAX_PATH);
    json_put_string(writer, "pattern", "^[^/:\\\\][^:\\\\]*$");
    json_end_object(writer);
    json_end_object(writer);

    json_begin_object(writer, "ending", JSON_ONE_LINE);
    put_type(writer, "string", OPTIONAL);
    json_put_integer(writer, "maxLength", PACK_MAX_ENDING);
    json_end_object(writer);

    json_begin_object(writer, "credits", JSON_ONE_LINE);
    put_type(writer, "array", OPTIONAL);
    json_put_integer(writer, "maxItems", PACK_MAX_CREDITS);
    json_begin_object(writer, "items", JSON_ONE_LINE);
    put_type(writer, "string", REQUIRED);
    json_put_integer(writer, "maxLength", PACK_MAX_CREDIT);
    json_end_object(writer);
    json_end_object(writer);
}

static void put_definitions(json_writer *writer, file_reader *read)
{
    if (read == as_pack) {
        put_pack_definitions(writer);
        return;
    }
    if (read == as_level) {
        json_begin_object(writer, "key", JSON_LINES);
        json_begin_array(writer, "enum", JSON_LINES);
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            json_put_string(writer, NULL, tuning_describe(key)->key);
        }
        json_end_array(writer);
        json_end_object(writer);
    }
    if (read == as_tuning) {
        json_begin_object(writer, "preset", JSON_ONE_LINE);
        json_put_string(writer, "description", "The preset to start from.");
        json_begin_array(writer, "enum", JSON_ONE_LINE);
        for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
            json_put_string(writer, NULL, tuning_preset_name(i));
        }
        json_put_null(writer, NULL);
        json_end_array(writer);
        json_end_object(writer);
    }
    json_begin_object(writer, "values", JSON_LINES);
    put_type(writer, "object", OPTIONAL);
    forbid_unknown_keys(writer);
    json_begin_object(writer, "properties", JSON_LINES);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        put_value_schema(writer, tuning_describe(key));
    }
    json_end_object(writer);
    json_end_object(writer);
}

/* Compares the part of a schema between two marks, or rewrites it. Frees the fresh text. */
static void assert_part_is(const char *path, const char *after, const char *before,
                           text_buffer *fresh)
{
    const char *stored = scratch_read(path);
    const char *start = strstr(stored, after);
    assert_non_null(start);
    start += strlen(after);
    const char *end = strstr(start, before);
    assert_non_null(end);
    const char *wanted =
        scratch_format("%.*s%s%s", (int)(start - stored), stored, fresh->data, end);
    text_buffer_free(fresh);
    if (getenv("COYOTE_UPDATE") != NULL ? !file_write(path, wanted, strlen(wanted), NULL)
                                        : strcmp(wanted, stored) != 0) {
        fail_msg("%s is out of date: run this test with COYOTE_UPDATE=1", path);
    }
}

TEST(the_tuning_values_in_each_schema_are_those_of_the_table)
{
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        json_writer writer = {.depth = 2};
        put_definitions(&writer, kinds[kind].read);
        assert_part_is(schema_path(kind), "\n  \"definitions\": {", "\n  }\n}", &writer.text);
    }
}

/* Leaves the property's object open. */
static void begin_property(json_writer *writer, const char *key, json_layout layout,
                           const char *help, const char *type, presence need)
{
    json_begin_object(writer, key, layout);
    json_put_string(writer, "description", help);
    put_type(writer, type, need);
}

/* Leaves the object of the two numbers open, for their range. */
static void begin_pair_items(json_writer *writer)
{
    json_put_integer(writer, "minItems", 2);
    json_put_integer(writer, "maxItems", 2);
    json_begin_object(writer, "items", JSON_ONE_LINE);
    json_put_string(writer, "type", "number");
}

static void put_choices(json_writer *writer, const object_field *field)
{
    const int32_t count = object_field_choice_count(field);
    json_begin_array(writer, "enum", JSON_ONE_LINE);
    for (int32_t i = 0; i < count; i++) {
        json_put_string(writer, NULL, field->choices[i]);
    }
    for (int32_t i = 0; field->is_numbered && i < count; i++) {
        json_put_integer(writer, NULL, i);
    }
    if (!field->required) {
        json_put_null(writer, NULL);
    }
    json_end_array(writer);
    if (!field->required) {
        json_put_string(writer, "default", field->choices[field->default_value.choice]);
    }
}

static void put_field_schema(json_writer *writer, const object_field *field)
{
    static const char *const json_types[] = {[FIELD_NUMBER] = "number",
                                             [FIELD_BOOL] = "boolean",
                                             [FIELD_VECTOR] = "array",
                                             [FIELD_PATH] = "array"};
    json_begin_object(writer, field->key, JSON_LINES);
    json_put_string(writer, "description", field->help);
    if (field->type != FIELD_CHOICE) {
        put_type(writer, json_types[field->type], field->required ? REQUIRED : OPTIONAL);
    }
    switch (field->type) {
    case FIELD_NUMBER:
        json_put_fixed(writer, "minimum", field->min);
        json_put_fixed(writer, "maximum", field->max);
        json_put_fixed(writer, "default", field->default_value.number);
        break;
    case FIELD_BOOL:
        json_put_bool(writer, "default", field->default_value.on);
        break;
    case FIELD_VECTOR:
        begin_pair_items(writer);
        json_put_fixed(writer, "minimum", field->min);
        json_put_fixed(writer, "maximum", field->max);
        json_end_object(writer);
        break;
    case FIELD_CHOICE:
        put_choices(writer, field);
        break;
    case FIELD_PATH:
        json_put_integer(writer, "maxItems", PLATFORM_MAX_PATH);
        json_begin_object(writer, "items", JSON_LINES);
        json_put_string(writer, "type", "array");
        begin_pair_items(writer);
        json_put_fixed(writer, "minimum", -ENTITY_MAX_OVERHANG);
        json_end_object(writer);
        json_end_object(writer);
        break;
    }
    json_end_object(writer);
}

static void put_box_schema(json_writer *writer, const object_type *type)
{
    const cy_vec size = type->default_size;
    for (int axis = 0; axis < 2; axis++) {
        begin_property(writer, axis == 0 ? "x" : "y", axis == 0 ? JSON_ONE_LINE : JSON_LINES,
                       axis == 0 ? "The left edge, in tiles."
                                 : "The top edge, in tiles down from the top row.",
                       "number", REQUIRED);
        json_put_fixed(writer, "minimum", -ENTITY_MAX_OVERHANG);
        json_end_object(writer);
    }
    for (int axis = 0; axis < 2; axis++) {
        begin_property(writer, axis == 0 ? "width" : "height", JSON_LINES, "In tiles.", "number",
                       OPTIONAL);
        json_put_fixed(writer, "minimum", ENTITY_MIN_SIZE);
        if (type->max_size != 0) {
            json_put_fixed(writer, "maximum", type->max_size);
        }
        json_put_fixed(writer, "default", axis == 0 ? size.x : size.y);
        json_end_object(writer);
    }
}

static void put_object_schema(json_writer *writer, const object_type *type, bool is_sign)
{
    begin_property(writer, NULL, JSON_LINES,
                   is_sign ? "Shows its text to a player nearby." : type->help, "object", REQUIRED);
    json_begin_array(writer, "required", JSON_ONE_LINE);
    json_put_string(writer, NULL, "type");
    json_put_string(writer, NULL, "x");
    json_put_string(writer, NULL, "y");
    for (int32_t i = 0; i < type->field_count; i++) {
        if (type->fields[i].required) {
            json_put_string(writer, NULL, type->fields[i].key);
        }
    }
    if (is_sign) {
        json_put_string(writer, NULL, SIGN_TEXT_KEY);
    }
    json_end_array(writer);
    forbid_unknown_keys(writer);
    json_begin_object(writer, "properties", JSON_LINES);
    json_begin_object(writer, "type", JSON_ONE_LINE);
    json_put_string(writer, "const", is_sign ? SIGN_TYPE : type->name);
    json_end_object(writer);
    put_box_schema(writer, type);
    for (int32_t i = 0; i < type->field_count; i++) {
        put_field_schema(writer, &type->fields[i]);
    }
    if (is_sign) {
        begin_property(writer, SIGN_TEXT_KEY, JSON_LINES,
                       "{move}, {jump}, {dash} and the like show the player's own controls.",
                       "string", REQUIRED);
        json_end_object(writer);
    }
    json_end_object(writer);
    json_end_object(writer);
}

TEST(the_objects_in_the_level_schema_are_those_of_the_table)
{
    json_writer writer = {.depth = 5};
    put_object_schema(&writer, object_type_of(CY_ENTITY_TRIGGER), true);
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        put_object_schema(&writer, object_type_of((cy_entity_kind)kind), false);
    }
    assert_part_is(schema_path(0), "\"anyOf\": [", "\n        ]\n", &writer.text);
}

TEST(the_cells_in_the_level_schema_are_those_of_the_table)
{
    text_buffer text = {0};
    text_append_format(&text, ". %s", level_list_symbols().text + 1);
    assert_part_is(schema_path(0), "\"pattern\": \"^[", "]*$\"", &text);

    /* The description has its own words for the cells up to the goal. */
    text_append(&text, "");
    for (int cell = CY_CELL_GOAL + 1; cell < CELL_KIND_COUNT; cell++) {
        const cell_type *type = cell_type_of((cy_cell)cell);
        text_append_format(&text, ", %c %s", type->symbol, type->name);
    }
    assert_part_is(schema_path(0), "% crumbling block", "\"", &text);
}

/* The names of the roles before the end, filled into lines. */
static void assert_roles_are_listed(const char *definition, int end, presence need)
{
    enum {
        LINE_WIDTH = 100
    };
    static const char new_line[] = "\n       ";
    text_buffer text = {0};
    size_t column = LINE_WIDTH;
    const int count = end + (need == OPTIONAL);
    for (int kind = 0; kind < count; kind++) {
        const char *name = kind < end ? scratch_format("\"%s\"", role_name((role)kind)) : "null";
        const char *item = scratch_format(" %s%s", name, kind + 1 < count ? "," : "");
        if (column + strlen(item) > LINE_WIDTH) {
            text_append(&text, new_line);
            column = strlen(new_line) - 1;
        }
        text_append(&text, item);
        column += strlen(item);
    }
    assert_part_is(SOURCE_DIR "/assets/schemas/sidecar.schema.json",
                   scratch_format("\"%s\": {\n      \"enum\": [", definition), "\n      ]", &text);
}

TEST(the_roles_in_the_sidecar_schema_are_those_of_the_tables)
{
    assert_roles_are_listed("cell", ROLE_SPAWN, REQUIRED);
    assert_roles_are_listed("role", ROLE_COUNT, OPTIONAL);
}

typedef struct schema_walk {
    file_reader *read;
    const cJSON *definitions;
    cJSON *example;
} schema_walk;

static const char *reader_messages(const schema_walk *t)
{
    char *text = cJSON_PrintUnformatted(t->example);
    const char *said = messages_for_bytes(t->read, text, strlen(text));
    cJSON_free(text);
    return said;
}

static void expect(const schema_walk *t, bool valid)
{
    const char *said = reader_messages(t);
    if (valid ? said[0] != '\0' : strstr(said, "error") == NULL) {
        fail_msg("the schema %s %s\nbut the reader says: %s", valid ? "allows" : "forbids",
                 cJSON_PrintUnformatted(t->example), said);
    }
}

/* Tries the example with one value, which is then freed, in the place of another. */
static void try_value(const schema_walk *t, cJSON *place, cJSON *value, bool valid)
{
    const cJSON original = *place;
    place->type = value->type;
    place->child = value->child;
    place->valuestring = value->valuestring;
    cJSON_SetNumberValue(place, value->valuedouble);
    expect(t, valid);
    *place = original;
    cJSON_Delete(value);
}

static void try_bound(const schema_walk *t, cJSON *place, const cJSON *bound, double beyond)
{
    if (bound != NULL) {
        try_value(t, place, cJSON_CreateNumber(bound->valuedouble), true);
        try_value(t, place, cJSON_CreateNumber(bound->valuedouble + beyond), false);
    }
}

static bool is_text(const cJSON *value, const char *text)
{
    return cJSON_IsString(value) && strcmp(value->valuestring, text) == 0;
}

static bool has_type(const cJSON *schema, const char *type)
{
    const cJSON *stated = json_member(schema, "type");
    bool found = is_text(stated, type);
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, stated) {
        found = found || is_text(item, type);
    }
    return found;
}

static bool lists(const cJSON *choices, const cJSON *value)
{
    const cJSON *choice = NULL;
    cJSON_ArrayForEach (choice, choices) {
        if (cJSON_Compare(choice, value, true)) {
            return true;
        }
    }
    return false;
}

static bool allows_null(const cJSON *schema)
{
    return has_type(schema, "null") ||
           lists(json_member(schema, "enum"), &(cJSON){.type = cJSON_NULL});
}

static void try_schema(const schema_walk *t, const cJSON *schema, cJSON *place);

/* For a word like no other, the reader lists those that it knows if they are few. */
static void expect_listed(const char *said, const cJSON *names)
{
    const char *list = strstr(said, "; expected ");
    char *words = (char *)scratch_format("%s", list != NULL ? list + strlen("; expected ") : "");
    words[strcspn(words, "\n")] = '\0';
    for (char *word = strtok(words, ", "); word != NULL; word = strtok(NULL, ", ")) {
        bool found = strcmp(word, "or") == 0;
        for (const cJSON *name = names->child; name != NULL; name = name->next) {
            found = found || (name->string ? strcmp(name->string, word) == 0 : is_text(name, word));
        }
        if (!found) {
            fail_msg("the reader knows \"%s\", but the schema does not", word);
        }
    }
}

static void try_choices(const schema_walk *t, const cJSON *choices, cJSON *place)
{
    for (const cJSON *choice = choices->child; choice != NULL; choice = choice->next) {
        try_value(t, place, cJSON_Duplicate(choice, true), true);
    }
    static const char *const others[] = {"true", "false", "0", "1", "2", "-1", "0.5", "\"true\""};
    for (int i = 0; i < COUNT_OF(others); i++) {
        cJSON *other = cJSON_Parse(others[i]);
        try_value(t, place, other, lists(choices, other));
    }
    if (cJSON_IsString(choices->child)) {
        const cJSON original = *place;
        place->type = cJSON_String;
        place->valuestring = (char *)"qqqq";
        expect(t, false);
        expect_listed(reader_messages(t), choices);
        *place = original;
    }
}

static bool is_required(const cJSON *schema, const char *key)
{
    const cJSON *required = json_member(schema, "required");
    const cJSON *name = NULL;
    cJSON_ArrayForEach (name, required) {
        if (strcmp(name->valuestring, key) == 0) {
            return true;
        }
    }
    return false;
}

static void try_object(const schema_walk *t, const cJSON *schema, cJSON *object)
{
    const cJSON *properties = json_member(schema, "properties");
    cJSON_AddNullToObject(object, "qqqq");
    assert_contains(reader_messages(t), "unknown key \"qqqq\"");
    expect_listed(reader_messages(t), properties);
    cJSON_DeleteItemFromObjectCaseSensitive(object, "qqqq");

    cJSON_AddTrueToObject(object, "$schema");
    expect(t,
           json_member(properties, "$schema") != NULL ||
               json_member(json_member(schema, "patternProperties"), SCHEMA_KEY_PATTERN) != NULL);
    cJSON_DeleteItemFromObjectCaseSensitive(object, "$schema");

    for (const cJSON *property = properties->child; property != NULL; property = property->next) {
        const char *key = property->string;
        cJSON *member = cJSON_DetachItemFromObjectCaseSensitive(object, key);
        expect(t, !is_required(schema, key));
        /* A null counts as absent, so it can stand in for what the example leaves out. */
        member = member != NULL ? member : cJSON_CreateNull();
        cJSON_AddItemToObject(object, key, member);
        expect(t, true);
        if (strcmp(key, "$schema") != 0) {
            try_schema(t, property, member);
        }
        if (cJSON_IsNull(member)) {
            cJSON_DeleteItemFromObjectCaseSensitive(object, key);
        }
    }
}

static const cJSON *resolve(const schema_walk *t, const cJSON *schema, const cJSON *place)
{
    const cJSON *reference = json_member(schema, "$ref");
    if (reference != NULL) {
        return json_member(t->definitions, path_name(reference->valuestring));
    }
    const cJSON *branches = json_member(schema, "anyOf");
    const cJSON *branch = NULL;
    cJSON_ArrayForEach (branch, branches) {
        const cJSON *type = json_member(json_member(branch, "properties"), "type");
        if (cJSON_Compare(json_member(type, "const"), json_member(place, "type"), true)) {
            return branch;
        }
    }
    assert_null(branches);
    return schema;
}

static void try_schema(const schema_walk *t, const cJSON *schema, cJSON *place)
{
    schema = resolve(t, schema, place);
    try_value(t, place, cJSON_CreateNull(), allows_null(schema));
    if (json_member(schema, "allOf") != NULL) {
        schema = resolve(t, json_member(schema, "allOf")->child, place);
    }
    const double step = has_type(schema, "integer") ? 1 : 0.01;
    try_bound(t, place, json_member(schema, "minimum"), -step);
    try_bound(t, place, json_member(schema, "maximum"), step);
    if (json_member(schema, "enum") != NULL) {
        try_choices(t, json_member(schema, "enum"), place);
    } else {
        try_value(t, place, cJSON_CreateTrue(), has_type(schema, "boolean"));
    }
    if (cJSON_IsObject(place)) {
        try_object(t, schema, place);
    } else if (cJSON_IsArray(place)) {
        for (cJSON *item = place->child; item != NULL; item = item->next) {
            try_schema(t, json_member(schema, "items"), item);
        }
    }
}

TEST(the_level_schemas_example_has_every_type_of_entity)
{
    cJSON *schema = cJSON_Parse(scratch_read(schema_path(0)));
    char *example = cJSON_PrintUnformatted(json_member(schema, "examples")->child);
    for (int kind = 0; kind < OBJECT_KIND_COUNT; kind++) {
        assert_contains(
            example, scratch_format("\"type\":\"%s\"", object_type_of((cy_entity_kind)kind)->name));
    }
    cJSON_free(example);
    cJSON_Delete(schema);
}

TEST(the_readers_agree_with_the_schemas_on_keys_types_ranges_and_choices)
{
    for (int kind = 0; kind < COUNT_OF(kinds); kind++) {
        cJSON *schema = cJSON_Parse(scratch_read(schema_path(kind)));
        assert_non_null(schema);
        const schema_walk t = {kinds[kind].read, json_member(schema, "definitions"),
                               json_member(schema, "examples")->child};
        expect(&t, true);
        try_schema(&t, schema, t.example);
        cJSON_Delete(schema);
    }
}

static cJSON *read_schema(const char *file)
{
    cJSON *schema =
        cJSON_Parse(scratch_read(scratch_format(SOURCE_DIR "/assets/schemas/%s", file)));
    assert_non_null(schema);
    return schema;
}

/* Follows a reference, which is to the same file or to the level's schema. */
static bool sidecar_allows_null(const cJSON *schema)
{
    const char *reference = cJSON_GetStringValue(json_member(schema, "$ref"));
    if (reference == NULL) {
        return allows_null(schema);
    }
    cJSON *file = read_schema(reference[0] == '#' ? "sidecar.schema.json" : "level.schema.json");
    const bool allows =
        allows_null(json_member(json_member(file, "definitions"), path_name(reference)));
    cJSON_Delete(file);
    return allows;
}

static void assert_optional_keys_allow_null(const cJSON *schema)
{
    const cJSON *properties = json_member(schema, "properties");
    const cJSON *property = NULL;
    cJSON_ArrayForEach (property, properties) {
        if (strcmp(property->string, "$schema") != 0 &&
            sidecar_allows_null(property) == is_required(schema, property->string)) {
            fail_msg("\"%s\" must allow null just if it is optional", property->string);
        }
        const cJSON *entry = json_member(property, "additionalProperties");
        assert_true(entry == NULL || sidecar_allows_null(entry));
        assert_optional_keys_allow_null(json_member(property, "items"));
    }
}

TEST(the_sidecar_schema_allows_null_for_just_what_is_optional)
{
    cJSON *schema = read_schema("sidecar.schema.json");
    assert_optional_keys_allow_null(schema);
    cJSON_Delete(schema);
}

/* Whether the pattern for the items of a schema's list matches a text. */
static bool pattern_matches(int kind, const char *list, const char *text)
{
    cJSON *schema = cJSON_Parse(scratch_read(schema_path(kind)));
    const cJSON *items = json_member(json_member(json_member(schema, "properties"), list), "items");
    regex_t pattern;
    assert_int_equal(regcomp(&pattern, json_member(items, "pattern")->valuestring, REG_EXTENDED),
                     0);
    const bool matches = regexec(&pattern, text, 0, NULL, 0) == 0;
    regfree(&pattern);
    cJSON_Delete(schema);
    return matches;
}

TEST(the_patterns_take_the_cells_and_inputs_that_the_readers_take)
{
    for (int symbol = ' '; symbol <= '~'; symbol++) {
        cy_cell cell = CY_CELL_EMPTY;
        assert_int_equal(pattern_matches(0, "tiles", scratch_format("%c", symbol)),
                         symbol == 'P' || level_cell_of_symbol((char)symbol, &cell));
    }
    static const char *const inputs[] = {"20",
                                         " 3  left right up down jump dash grab run ",
                                         "1 x=-0.5 y=1",
                                         "1 x=+.25",
                                         "\t3\tleft\njump\n",
                                         "3\xC2\xA0jump",
                                         "007 x=1. y=0.",
                                         "1 x=00.5 y=-01.0",
                                         "1 x=5e-1 y=1.E+0",
                                         "1 x=.",
                                         "1 x=1e",
                                         "1 x=10",
                                         "1 x=1.01",
                                         "1\rjump",
                                         "",
                                         "right",
                                         "1.5",
                                         "-1",
                                         "3right",
                                         "3 Jump",
                                         "3 x=",
                                         "3 x=1.5",
                                         "3 z=0"};
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        json_writer writer = {0};
        json_put_string(&writer, NULL, inputs[i]);
        const char *said =
            messages_for(as_replay, scratch_format("{'inputs': [%s]}", writer.text.data));
        text_buffer_free(&writer.text);
        assert_int_equal(pattern_matches(2, "inputs", inputs[i]), said[0] == '\0');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_tuning_values_in_each_schema_are_those_of_the_table),
        cmocka_unit_test(the_objects_in_the_level_schema_are_those_of_the_table),
        cmocka_unit_test(the_cells_in_the_level_schema_are_those_of_the_table),
        cmocka_unit_test(the_roles_in_the_sidecar_schema_are_those_of_the_tables),
        cmocka_unit_test(the_level_schemas_example_has_every_type_of_entity),
        cmocka_unit_test(the_readers_agree_with_the_schemas_on_keys_types_ranges_and_choices),
        cmocka_unit_test(the_sidecar_schema_allows_null_for_just_what_is_optional),
        cmocka_unit_test(the_patterns_take_the_cells_and_inputs_that_the_readers_take),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
