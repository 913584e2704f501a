#include "content/level/level_native.h"

#include <limits.h>
#include <string.h>

#include "base/json_fields.h"
#include "content/file_kind.h"

enum {
    NOT_A_CELL = UINT8_MAX,
    RUN_STEP = 8 /* cells that one comparison covers */
};

const char *const level_keys[] = {"format",   "name",   "theme", "tiles", "spawn",
                                  "entities", "tuning", "needs", NULL};

/* The cells of which a level may have only so many. */
static const struct {
    int32_t most;
    const char *plural;
} cell_limits[CELL_KIND_COUNT] = {
    [CY_CELL_COIN] = {WORLD_MAX_COINS, "coins"},
    [CY_CELL_BREAKABLE] = {WORLD_MAX_BREAKABLE, "breakable blocks"},
};

/* A level on its way from the document to level_build. */
typedef struct native_reader {
    json_document *document;
    level *result;
    level_parts parts;                   /* in the document's memory */
    uint8_t cell_of_byte[UCHAR_MAX + 1]; /* the cell of each byte, or NOT_A_CELL */
    const cJSON *spawn_source;           /* the row or member that gave the spawn */
    int32_t cell_counts[CELL_KIND_COUNT];
} native_reader;

/* The end of a message about a character that is not a cell. */
static name_hint cell_hint(uint32_t character)
{
    static const struct {
        const char *mistakes, *hint;
    } hints[] = {
        {"p@", "; the spawn is \"P\""},
        {"g", "; the goal is \"G\""},
        {"c", "; a checkpoint is \"C\""},
        {"O0$", "; a coin is \"o\""},
        {"h", "; a ladder is \"H\""},
        {"s", "; a spring is \"S\""},
        {"b", "; a breakable block is \"B\""},
        {"V", "; spikes that point down are \"v\""},
        {"\\l", "; a falling slope is \"L\""},
        {"-_", "; a ledge is \"=\""},
        {"\t", "; an empty cell is \".\" or a space"},
    };
    name_hint hint = {"; the cells are"};
    for (size_t i = 0; character < 0x80 && i < sizeof hints / sizeof hints[0]; i++) {
        if (strchr(hints[i].mistakes, (int)character) != NULL) {
            text_copy(hint.text, sizeof hint.text, hints[i].hint);
            return hint;
        }
    }
    const level_symbols symbols = level_list_symbols();
    char *end = hint.text + strlen(hint.text);
    for (const char *symbol = symbols.text; *symbol != '\0'; symbol++) {
        *end++ = ' ';
        *end++ = *symbol;
    }
    return hint;
}

/*
 * Deals with the spawn or a mistake, and returns where the row goes on. Once no more errors can be
 * listed, that is its end, so that a grid of nothing but mistakes is refused quickly.
 */
static const char *read_other_symbol(native_reader *reader, const cJSON *line, const char *at,
                                     int32_t row)
{
    json_document *document = reader->document;
    const size_t column = (size_t)(at - line->valuestring);
    const json_anchor anchor = json_in_string(line, column);
    const char *next = at;
    const uint32_t character = utf8_next(&next);
    if (character != SPAWN_SYMBOL) {
        json_report(document, SEVERITY_ERROR, anchor, "%s is not a cell%s",
                    character_describe(character).text, cell_hint(character).text);
        const size_t length = (size_t)(next - at);
        while (strncmp(next, at, length) == 0) {
            next += length;
        }
    } else if (reader->spawn_source != NULL) {
        json_report(document, SEVERITY_ERROR, anchor, "a second spawn; the level has one already");
    } else {
        reader->spawn_source = line;
        reader->parts.spawn = level_feet_in_cell((int32_t)column, row);
        return next;
    }
    return diagnostics_has_room(document->report, SEVERITY_ERROR) ? next : next + strlen(next);
}

static void read_row(native_reader *reader, const cJSON *line, int32_t row, uint8_t *cells)
{
    json_document *document = reader->document;
    const char *text = line->valuestring;
    const char *end = text + strlen(text);
    reader->result->row_lines[row] = json_place(document, json_at(line)).line;
    for (const char *at = text; *at != '\0';) {
        const uint8_t cell = reader->cell_of_byte[(uint8_t)*at];
        if (cell == NOT_A_CELL) {
            at = read_other_symbol(reader, line, at, row);
            continue;
        }
        if (cell_limits[cell].most != 0 && reader->cell_counts[cell]++ == cell_limits[cell].most) {
            json_report(document, SEVERITY_ERROR, json_in_string(line, (size_t)(at - text)),
                        "the level has more than the limit of %d %s", (int)cell_limits[cell].most,
                        cell_limits[cell].plural);
        }
        cells[at++ - text] = cell;
        /* Most of a level is long runs of air or rock, which need no counting. */
        while (cell_limits[cell].most == 0 && end - at >= RUN_STEP &&
               memcmp(at - 1, at, RUN_STEP) == 0) {
            memset(&cells[at - text], cell, RUN_STEP);
            at += RUN_STEP;
        }
    }
}

static bool measure_rows(native_reader *reader, const cJSON *rows)
{
    int64_t width = 0;
    int64_t height = 0;
    bool all_text = true;
    const cJSON *line = NULL;
    cJSON_ArrayForEach (line, rows) {
        if (!cJSON_IsString(line)) {
            all_text = json_error(reader->document, line,
                                  "each row must be text in quotes, such as \"..P..\"");
            continue;
        }
        const int64_t length = (int64_t)strlen(line->valuestring);
        width = length > width ? length : width;
        height++;
    }
    if (!all_text || !level_check_size(reader->document, rows, width, height)) {
        return false;
    }
    reader->parts.width = (int32_t)width;
    reader->parts.height = (int32_t)height;
    return true;
}

static bool read_grid(native_reader *reader, const cJSON *rows)
{
    if (rows == NULL || !measure_rows(reader, rows)) {
        return false;
    }
    level *result = reader->result;
    const size_t width = (size_t)reader->parts.width;
    const size_t height = (size_t)reader->parts.height;
    uint8_t *cells = arena_allocate(&reader->document->tree, width * height);
    result->row_lines = arena_allocate(&result->memory, height * sizeof *result->row_lines);
    if (cells == NULL || result->row_lines == NULL) {
        return json_error(reader->document, NULL, "out of memory");
    }
    reader->parts.cells = cells;
    for (int symbol = 0; symbol <= UCHAR_MAX; symbol++) {
        cy_cell cell = CY_CELL_EMPTY;
        reader->cell_of_byte[symbol] =
            level_cell_of_symbol((char)symbol, &cell) ? (uint8_t)cell : NOT_A_CELL;
    }
    int32_t row = 0;
    for (const cJSON *line = rows->child; line != NULL; line = line->next, cells += width) {
        read_row(reader, line, row++, cells);
    }
    return true;
}

static void read_spawn(native_reader *reader, const cJSON *place, const cJSON *rows)
{
    json_document *document = reader->document;
    cy_vec *spawn = &reader->parts.spawn;
    if (place == NULL) {
        if (reader->spawn_source == NULL) {
            json_error(document, rows, "the level has no spawn; put a \"P\" in one cell");
        }
    } else if (reader->spawn_source != NULL) {
        json_error(document, place, "a second spawn; give either \"spawn\" or a \"P\"");
    } else if (json_as_vector(document, place, -fixed_to_double(ENTITY_MAX_OVERHANG),
                              WORLD_MAX_SIDE, spawn) &&
               (spawn->x < 0 || spawn->x > reader->parts.width * CY_ONE ||
                spawn->y > reader->parts.height * CY_ONE)) {
        json_error(document, place, "the spawn lies outside the level");
    }
}

static void read_entities(native_reader *reader, const cJSON *list, cy_vec grid)
{
    const int count = cJSON_GetArraySize(list);
    if (count > WORLD_MAX_ENTITIES) {
        json_error(reader->document, list, "the level has %d entities; the limit is %d", count,
                   WORLD_MAX_ENTITIES);
        return;
    }
    level_entity *entities = json_allocate(reader->document, (size_t)count * sizeof *entities);
    if (entities == NULL) {
        return;
    }
    reader->parts.entities = entities;
    const cJSON *object = NULL;
    cJSON_ArrayForEach (object, list) {
        entity_read(&entities[reader->parts.entity_count++], reader->document, object, grid);
    }
}

static void read_members(native_reader *reader)
{
    json_document *document = reader->document;
    level *result = reader->result;
    const cJSON *root = document->root;
    json_check_keys(document, root, level_keys);
    json_as_string(document, json_member(root, "name"), &reader->parts.name);
    int32_t theme = THEME_DESERT;
    json_as_choice(document, json_member(root, "theme"), level_theme_names, &theme);
    result->theme = (level_theme)theme;

    const cJSON *rows = json_as_array(document, json_require(document, root, "tiles"));
    cy_vec grid = {WORLD_MAX_SIDE * CY_ONE, WORLD_MAX_SIDE * CY_ONE};
    if (read_grid(reader, rows)) {
        read_spawn(reader, json_member(root, "spawn"), rows);
        grid = (cy_vec){reader->parts.width * CY_ONE, reader->parts.height * CY_ONE};
    }
    read_entities(reader, json_as_array(document, json_member(root, "entities")), grid);
    tuning_read_values(document, json_member(root, "tuning"), &result->tuning);
    tuning_read_keys(document, json_member(root, "needs"), result->needs);
}

bool level_read_native(level *result, json_document *document, const level_options *options)
{
    if (!file_kind_check(document, "level") || json_read_format(document, LEVEL_FORMAT) == 0) {
        return false;
    }
    if (options->room != NULL) {
        json_error(document, NULL, "there is no room \"%.80s\": only LDtk projects have rooms",
                   options->room);
    }
    native_reader reader = {.document = document, .result = result};
    read_members(&reader);
    return !document->failed &&
           level_build(result, &reader.parts, document->path, document->report);
}
