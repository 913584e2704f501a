/* Runs of random edits on files in many styles. */
#include <string.h>

#include "base/json_fields.h"
#include "content/editing.h"
#include "editor/edits/paint.h"
#include "editor/edits/region.h"

enum {
    RUNS = 40, /* for each file */
    SAVES_IN_A_RUN = 8,
    MOST_EDITS_IN_A_SAVE = 3
};

/* Comments hold "c:" and a letter of their own. */
static const char *const files[] = {
    "// c:a\n{\n  'format': 1,\n  'name': 'A',\n  'theme': 'desert', // c:b\n\n  'tiles': [\n"
    "  // c:c\n    '......', // c:d\n    '..o...',\n    '.P./##', // c:e\n    '######',\n  ],\n\n"
    "  // c:f\n  'entities': [\n    {'type': 'sign', 'x': 4, 'y': 1, 'text': '// \\''}, // c:g\n"
    "    {'type': 'platform', 'x': 1.50, 'y': 0, 'width': 3, 'path': [[2, 1]], 'speed': 4},\n  ],\n"
    "  'tuning': {\n    // c:h\n  },\n}\n",

    "{\r\n\t'tiles': [ /* c:a */\r\n\t\t'',\r\n\t\t/* c:b */ ' P',\r\n\t\t'## \\/\\u0023' // "
    "c:c\r\n"
    "\t],\r\n\t'entities': [\r\n\t\t{ // c:d\r\n\t\t\t'y': 1, /* c:e\r\n */\r\n\t\t\t'x': 2,\r\n"
    "\t\t\t'type': 'saw',\r\n\t\t\t'path': [\r\n\t\t\t\t[0, /* c:f */ 0], // c:g\r\n"
    "\t\t\t\t[1, 1]\r\n\t\t\t]\r\n\t\t}\r\n\t],\r\n\t'needs': [\r\n\t\t'dash.count' // c:h\r\n"
    "\t]\r\n}",

    "{'tiles':['....','.#','####'],'spawn':[1.25,/*c:a*/1],'entities':[{'type':'key','x':0,'y':0,"
    "'channel':3,'mine':{}},/*c:b*/{'type':'wind','x':1,'y':1,'velocity':[1,0]}],'tuning':null}",

    "{ // c:a\r 'entities': [],\r 'spawn': [0.5, // c:b\r  1],\r 'tiles': ['...', // c:c\r"
    "           '~~~'],\r 'tuning': {'dash.count': 1, // c:d\r  'jump.speed': null}, 'needs': []}",

    "{ 'tiles':\n  [ 'P..' // c:a\n  , '#' /* c:b */ ,\xC2\xA0'###'\n  ]\n, 'name': null // c:c\n"
    ", 'entities' /* c:d */ : [ /* c:e */ ]\n}",
};

static uint32_t seed;

static int32_t below(int32_t limit)
{
    seed = seed * 1664525U + 1013904223U;
    return (int32_t)((seed >> 8) % (uint32_t)limit);
}

static SDL_Point any_point(const editable_level *e)
{
    const int32_t column = below(e->width + 2) - 1;
    return (SDL_Point){column, below(e->height + 2) - 1};
}

static SDL_Rect any_area(const editable_level *e)
{
    const SDL_Point corner = any_point(e);
    const SDL_Point size = any_point(e);
    return (SDL_Rect){corner.x, corner.y, size.x + 1, size.y + 1};
}

static cy_vec any_place(const editable_level *e)
{
    const SDL_Point cell = any_point(e);
    return (cy_vec){cell.x * CY_ONE + below(2) * CY_ONE / 3, cell.y * CY_ONE};
}

static void edit_cells(editable_level *e)
{
    cell_brush brush = {.cell = below(3) == 0 ? CY_CELL_EMPTY : (cy_cell)below(CELL_KIND_COUNT)};
    brush.turns_to_fit = below(2) == 0;
    const SDL_Point at = any_point(e);
    switch (below(5)) {
    case 0:
        paint_rectangle(e, brush, any_area(e));
        break;
    case 1:
        paint_fill(e, brush, at);
        break;
    case 2:
        paint_spawn(e, at);
        break;
    default:
        paint_line(e, brush, at, any_point(e));
        break;
    }
}

static void edit_region(editable_level *e)
{
    const SDL_Rect area = any_area(e);
    const SDL_Point point = any_point(e);
    editable_level copy = region_copy(e, area);
    switch (below(4)) {
    case 0:
        region_paste(e, &copy, point);
        break;
    case 1:
        region_clear(e, area);
        break;
    case 2:
        region_move(e, area, (SDL_Point){point.x - area.x, point.y - area.y});
        break;
    default:
        region_mirror(e, area);
        break;
    }
    editable_level_free(&copy);
}

static void edit_size(editable_level *e)
{
    level_margins added = {0};
    int32_t *const edges[] = {&added.left, &added.right, &added.top, &added.bottom};
    const int32_t edge = below(COUNT_OF(edges));
    *edges[edge] = int_max(below(5) - 2, 1 - (edge < 2 ? e->width : e->height));
    editable_level_resize(e, added);
}

static void change_a_field(const editable_level *e, level_entity *entity, cy_vec path[2])
{
    const object_type *type = object_type_of(entity->definition.kind);
    if (type->field_count == 0) {
        entity->text =
            entity->definition.kind == CY_ENTITY_TRIGGER && below(3) > 0 ? "/* \"" : NULL;
        return;
    }
    const object_field *field = &type->fields[below(type->field_count)];
    path[0] = any_place(e);
    path[1] = any_place(e);
    field_value value = {.vector = path[0], .path = path, .path_count = below(3)};
    value.choice = below(2);
    value.on = value.choice == 1;
    value.number = value.choice * CY_ONE;
    object_field_set(field, &entity->definition, value);
}

static void edit_entity(editable_level *e)
{
    cy_vec path[2];
    level_entity entity = {.definition = entity_default((cy_entity_kind)below(OBJECT_KIND_COUNT))};
    entity.definition.position = any_place(e);
    const int32_t index = below(e->entity_count + 1);
    if (index == e->entity_count) {
        change_a_field(e, &entity, path);
        editable_level_add_entity(e, &entity);
        return;
    }
    switch (below(7)) {
    case 0:
        editable_level_remove_entity(e, index);
        break;
    case 1:
        editable_level_set_entity(e, index, &entity);
        break;
    case 2:
        region_move_entity(e, index, any_place(e));
        break;
    case 3:
        region_mirror_entity(e, index);
        break;
    default:
        entity = e->entities[index];
        entity.definition.size.y = (1 + below(2)) * CY_ONE;
        change_a_field(e, &entity, path);
        editable_level_set_entity(e, index, &entity);
        break;
    }
}

static void edit_settings(editable_level *e)
{
    static const tuning_key keys[] = {TUNE_DASH_COUNT, TUNE_JUMP_SPEED, TUNE_MOVER_KIND};
    const tuning_key key = keys[below(COUNT_OF(keys))];
    e->tuning.has[key] = below(2) == 0;
    e->tuning.value[key] = below(2) == 0 ? tuning_describe(key)->min : tuning_describe(key)->max;
    e->needs[key] = below(2) == 0;
    e->theme = (level_theme)below(THEME_COUNT);
    editable_level_set_name(e, below(2) == 0 ? "B \\ \xC3\xA9" : e->name);
}

static void assert_keeps_comments(const char *before, const char *after)
{
    for (const char *at = strstr(before, "c:"); at != NULL; at = strstr(at + 1, "c:")) {
        const char *found = strstr(after, scratch_format("%.3s", at));
        assert_non_null(found);
        assert_null(strstr(found + 1, scratch_format("%.3s", at)));
    }
}

/* With all of its line if it has that to itself, unless the line may gain or lose a last comma. */
static void assert_keeps_item(const char *before, const char *after, const cJSON *item,
                              bool next_stays)
{
    size_t start = json_offsets_of(item).key;
    size_t end = json_offsets_of(item).end;
    size_t line_start = start;
    while (before[line_start - 1] == ' ' || before[line_start - 1] == '\t') {
        line_start--;
    }
    const size_t line_end = end + strcspn(before + end, "\r\n");
    if (next_stays && strchr("\r\n", before[line_start - 1]) != NULL && before[end] == ',' &&
        json_offsets_of(item->next).key > line_end) {
        start = line_start - 1;
        end = line_end + 1;
    }
    assert_contains(after, scratch_format("%.*s", (int)(end - start), before + start));
}

static bool row_is_untouched(const editable_level *was, const editable_level *wanted, int32_t row)
{
    const int32_t new_row = row + wanted->added_top;
    return new_row >= 0 && new_row < wanted->height && wanted->added_left == 0 &&
           was->width == wanted->width && fixed_cell(was->spawn.y) != row + 1 &&
           fixed_cell(wanted->spawn.y) != new_row + 1 &&
           memcmp(editable_level_row(was, row), editable_level_row(wanted, new_row),
                  (size_t)was->width) == 0;
}

static void assert_keeps_untouched_lines(const char *before, const char *after,
                                         const editable_level *wanted)
{
    editable_level was = editable_from(before);
    json_document document;
    assert_true(json_open_bytes(&document, "f", with_double_quotes(before), strlen(before), NULL));
    const bool is_cropped =
        wanted->added_top < 0 || wanted->height - wanted->added_top < was.height;
    const cJSON *line = json_member(document.root, "tiles")->child;
    for (int32_t row = 0; line != NULL; row++, line = line->next) {
        /* After a crop, a short row may have to give the level its width. */
        if (row_is_untouched(&was, wanted, row) &&
            (!is_cropped || strlen(line->valuestring) == (size_t)was.width)) {
            assert_keeps_item(before, after, line,
                              line->next != NULL && row + 1 + wanted->added_top < wanted->height);
        }
    }
    for (int32_t i = 0; i < wanted->entity_count; i++) {
        const int32_t source = wanted->sources[i];
        if (source != ENTITY_IS_NEW &&
            strcmp(entity_text(&was.entities[source]), entity_text(&wanted->entities[i])) == 0) {
            assert_keeps_item(before, after,
                              cJSON_GetArrayItem(json_member(document.root, "entities"), source),
                              i + 1 < wanted->entity_count && source + 1 < was.entity_count);
        }
    }
    json_close(&document);
    editable_level_free(&was);
}

static const char *edited_at_random(const char *text)
{
    static void (*const edits[])(editable_level *) = {edit_cells,  edit_region, edit_size,
                                                      edit_entity, edit_entity, edit_settings};
    editable_level e = editable_from(text);
    assert_string_equal(patched(text, &e), text);
    for (int32_t left = below(MOST_EDITS_IN_A_SAVE); left >= 0; left--) {
        edits[below(COUNT_OF(edits))](&e);
    }
    const char *result = patched(text, &e);
    assert_keeps_comments(text, result);
    assert_keeps_untouched_lines(text, result, &e);
    editable_level_free(&e);
    return result;
}

TEST(any_edits_read_back_as_wanted_and_keep_the_rest_of_the_text)
{
    for (int run = 0; run < RUNS * COUNT_OF(files); run++) {
        seed = (uint32_t)run;
        const char *text = files[run % COUNT_OF(files)];
        for (int save = 0; save < SAVES_IN_A_RUN; save++) {
            text = edited_at_random(text);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_edits_read_back_as_wanted_and_keep_the_rest_of_the_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
