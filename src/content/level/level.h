/*
 * A level, whatever kind of file it came from: the world that the core steps, and what the game
 * needs besides. It never changes once loaded; to reload, load another and swap.
 */
#ifndef CONTENT_LEVEL_LEVEL_H
#define CONTENT_LEVEL_LEVEL_H

#include "base/arena.h"
#include "base/path.h"
#include "content/tuning/tuning_file.h"
#include "core/world.h"

enum {
    LEVEL_FORMAT = 1
};

typedef enum level_theme {
    THEME_DESERT,
    THEME_CAVE,
    THEME_SNOW,
    THEME_JUNGLE,
    THEME_COUNT
} level_theme;

/* As files write them, ending in NULL. */
extern const char *const level_theme_names[THEME_COUNT + 1];

/* The one type of object that is not in the core's table, since the core knows no text. */
#define SIGN_TYPE "sign"
#define SIGN_TEXT_KEY "text"

typedef struct level_entity {
    cy_entity definition;
    const char *text; /* a sign is a CY_ENTITY_TRIGGER with text; NULL for all else */
} level_entity;

/* Makes an entity point to copies of its path and text. False without memory. */
bool level_entity_copy_into(level_entity *entity, arena *memory);

/* Zeroed, it is empty and safe to free. It owns all that it points to. */
typedef struct level {
    cy_world *world;
    arena memory; /* holds the name, entities and row_lines */
    char *name;   /* the file's stem if the level gives none */
    level_theme theme;
    level_entity *entities; /* parallel to the world's */
    tuning_overrides tuning;
    bool needs[TUNE_COUNT]; /* the level cannot be finished if one of these is off */
    int32_t *row_lines;     /* the line in the file of each row; NULL if rows are not lines there */
    path_list files;        /* all that it was read from, its own file first */
    struct map_art *art;    /* an imported map's own pictures, or NULL */
    diagnostics left_out;   /* what else an imported map holds that the level does not */
} level;

typedef struct level_options {
    const char *room;        /* the one room to take from a file of several, or NULL */
    bool explain_guesses;    /* add a note for each guess that an importer makes */
    struct map_parts *parts; /* if set, a map lists its parts here; see import/parts/map_parts.h */
    json_document *sidecar;  /* if set, a map takes this in place of its sidecar's file */
} level_options;

/*
 * Tells the format by content. The options may be NULL. Free the result even after a failure, when
 * it holds only the files that were tried, so that they can be watched for a fix.
 */
bool level_load(level *result, const char *path, const level_options *options, diagnostics *report);

/* The same in two steps, for a caller that needs the document too. End with json_close. */
void level_open_document(json_document *document, const char *path, diagnostics *report);
bool level_read(level *result, json_document *document, const level_options *options);

/* The end of level_open_document, for a document whose source is set: JSON, or Tiled's XML. */
bool level_parse_document(json_document *document);

void level_free(level *lvl);

/* A tuning with the level's own values over it, and over those the settings, which may be NULL. */
cy_tuning level_tuning(const level *lvl, const cy_tuning *base, const tuning_overrides *settings);

/* The key of the first value that the level needs and a tuning has off, or NULL. */
const char *level_unmet_need(const level *lvl, const cy_tuning *tuning);

/* What a level is built from. Everything is borrowed. */
typedef struct level_parts {
    const char *name; /* may be NULL */
    int32_t width, height;
    const uint8_t *cells; /* a cy_cell each, row by row from the top */
    cy_vec spawn;         /* the middle of the feet */
    const level_entity *entities;
    int32_t entity_count;
} level_parts;

/* The middle of a cell's bottom edge. */
static inline cy_vec level_feet_in_cell(int32_t column, int32_t row)
{
    return (cy_vec){column * CY_ONE + CY_ONE / 2, (row + 1) * CY_ONE};
}

/* Refuses a grid past the limits, by name. Ask before allocating its cells. */
bool level_check_size(json_document *document, const cJSON *at, int64_t width, int64_t height);

/* For the caller to destroy. NULL on failure; the error may be NULL, as for cy_world_create. */
cy_world *level_create_world(const level_parts *parts, const char **error);

/* Gives an empty level its world, name and entities, from copies. Free it even after a failure. */
bool level_build(level *result, const level_parts *parts, const char *path, diagnostics *report);

/* One screen with a floor, a spawn and a goal, and no file. Free it even after a failure. */
bool level_build_blank(level *result, diagnostics *report);

/* These write the native format, which holds all of a level but its art. */
void level_put(json_writer *writer, const level *lvl);
bool level_save(const level *lvl, const char *path, diagnostics *report);

/* The character that stands for a cell in the native format, and back. A space is empty too. */
static inline char level_cell_symbol(cy_cell cell)
{
    return cell_type_of(cell)->symbol;
}

bool level_cell_of_symbol(char symbol, cy_cell *cell);

typedef struct level_symbols {
    char text[CELL_KIND_COUNT + 2];
} level_symbols;

/* Every cell's character and the spawn's, in the order in which to show them to a person. */
level_symbols level_list_symbols(void);

#endif
