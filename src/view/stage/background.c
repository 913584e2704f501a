#include "view/stage/background.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "view/assets.h"

enum {
    PICTURE_HEIGHT = CANVAS_HEIGHT + BACKGROUND_LAYERS * LAYER_HEIGHT
};

typedef enum patch_kind {
    PATCH_CLEAR,
    PATCH_OPAQUE,
    PATCH_MIXED
} patch_kind;

/* Each layer's share of the level's scrolling, from far to near. */
static const double parallax[BACKGROUND_LAYERS] = {0.08, 0.2, 0.4};

/* Tiles of climbing in which the nearest layer uses most of its spare height. */
static const double climb_scale = 14;

typedef struct weather {
    int specks;
    place drift; /* pixels/s */
    double sway; /* pixels */
} weather;

static const weather weathers[THEME_COUNT] = {[THEME_DESERT] = {18, {-34, 3}, 5},
                                              [THEME_CAVE] = {28, {2, -6}, 9},
                                              [THEME_SNOW] = {70, {-12, 26}, 6}};

static void path_of(char path[ASSETS_PATH_SIZE], const char *folder, level_theme theme)
{
    snprintf(path, ASSETS_PATH_SIZE, "%s/background_%s.png", folder, level_theme_names[theme]);
}

bool background_check(const char *folder, level_theme theme)
{
    char path[ASSETS_PATH_SIZE];
    path_of(path, folder, theme);
    return assets_check_picture(path, CANVAS_WIDTH, PICTURE_HEIGHT);
}

static patch_kind classify(const SDL_Surface *picture, int left, int top)
{
    Uint32 any = 0;
    Uint32 all = UINT32_MAX;
    for (int y = top; y < top + PATCH_PIXELS; y++) {
        const Uint32 *row = assets_picture_row(picture, y);
        for (int x = left; x < left + PATCH_PIXELS; x++) {
            any |= row[x];
            all &= row[x];
        }
    }
    if (any >> 24 == SDL_ALPHA_TRANSPARENT) {
        return PATCH_CLEAR;
    }
    return all >> 24 == SDL_ALPHA_OPAQUE ? PATCH_OPAQUE : PATCH_MIXED;
}

static int layer_top(int layer)
{
    return CANVAS_HEIGHT + layer * LAYER_HEIGHT;
}

/* Takes the widest run of like patches that starts here, and as many rows below as match it. */
static layer_part take_part(uint8_t kinds[PATCH_ROWS][PATCH_COLUMNS], uint8_t column, uint8_t row)
{
    const uint8_t *first = &kinds[row][column];
    layer_part part = {column, row, 1, 1, *first == PATCH_OPAQUE};
    while (column + part.columns < PATCH_COLUMNS && first[part.columns] == *first) {
        part.columns++;
    }
    while (row + part.rows < PATCH_ROWS &&
           memcmp(&kinds[row + part.rows][column], first, part.columns) == 0) {
        part.rows++;
    }
    for (int taken = row; taken < row + part.rows; taken++) {
        memset(&kinds[taken][column], PATCH_CLEAR, part.columns);
    }
    return part;
}

static void cut_layer(const SDL_Surface *picture, int top, layer_parts *parts)
{
    uint8_t kinds[PATCH_ROWS][PATCH_COLUMNS];
    for (int row = 0; row < PATCH_ROWS; row++) {
        for (int column = 0; column < PATCH_COLUMNS; column++) {
            kinds[row][column] =
                (uint8_t)classify(picture, column * PATCH_PIXELS, top + row * PATCH_PIXELS);
        }
    }
    parts->count = 0;
    for (int row = 0; row < PATCH_ROWS; row++) {
        for (int column = 0; column < PATCH_COLUMNS; column++) {
            if (kinds[row][column] != PATCH_CLEAR) {
                parts->list[parts->count++] = take_part(kinds, (uint8_t)column, (uint8_t)row);
            }
        }
    }
}

bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme)
{
    char path[ASSETS_PATH_SIZE];
    path_of(path, folder, theme);
    SDL_Surface *picture = assets_load_picture(path, CANVAS_WIDTH, PICTURE_HEIGHT);
    if (picture == NULL) {
        return false;
    }
    for (int layer = 0; layer < BACKGROUND_LAYERS; layer++) {
        cut_layer(picture, layer_top(layer), &b->layers[layer]);
    }
    b->opaque = sheet_texture(renderer, picture, picture->w, true);
    b->blended = sheet_texture(renderer, picture, picture->w, false);
    SDL_FreeSurface(picture);
    if (b->opaque == NULL || b->blended == NULL) {
        background_close(b);
    }
    return b->opaque != NULL;
}

void background_close(background *b)
{
    sheet_destroy(b->opaque);
    sheet_destroy(b->blended);
    b->opaque = b->blended = NULL;
}

/* The layer is shifted left, wrapping round, and up. Each texture's parts go in one batch. */
static void draw_parts(const background *b, SDL_Renderer *renderer, int layer, bool opaque,
                       SDL_Point shift)
{
    const layer_parts *parts = &b->layers[layer];
    for (const layer_part *part = parts->list; part < parts->list + parts->count; part++) {
        if (part->opaque != opaque) {
            continue;
        }
        const SDL_Rect source = {part->column * PATCH_PIXELS,
                                 layer_top(layer) + part->row * PATCH_PIXELS,
                                 part->columns * PATCH_PIXELS, part->rows * PATCH_PIXELS};
        SDL_Rect target = {source.x - shift.x, part->row * PATCH_PIXELS - shift.y, source.w,
                           source.h};
        for (; target.x < CANVAS_WIDTH; target.x += CANVAS_WIDTH) {
            if (target.x + target.w > 0 && target.y + target.h > 0) {
                SDL_RenderCopy(renderer, opaque ? b->opaque : b->blended, &source, &target);
            }
        }
    }
}

static double wrapped(double value, double size)
{
    return value - floor(value / size) * size;
}

void background_draw(const background *b, SDL_Renderer *renderer, place travel)
{
    const SDL_Rect sky = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_RenderCopy(renderer, b->opaque, &sky, &sky);

    const double risen = tanh(fmax(travel.y, 0) / climb_scale);
    for (int layer = 0; layer < BACKGROUND_LAYERS; layer++) {
        const double nearness = parallax[layer] / parallax[BACKGROUND_LAYERS - 1];
        const SDL_Point shift = {
            (int)wrapped(travel.x * TILE_PIXELS * parallax[layer], CANVAS_WIDTH),
            (int)lround((LAYER_HEIGHT - CANVAS_HEIGHT) * (1 - risen * nearness))};
        draw_parts(b, renderer, layer, true, shift);
        draw_parts(b, renderer, layer, false, shift);
    }
}

void background_draw_specks(const easel *e, level_theme theme)
{
    const weather *air = &weathers[theme];
    SDL_Color colour = e->theme->swatches[SWATCH_SPECKS];
    for (int i = 0; i < air->specks; i++) {
        const double nearness = 0.5 + scatter_share(i, 0) / 2;
        const double swing = sin(e->seconds * (1 + scatter_share(i, 1)) + i) * air->sway;
        const double x = scatter_share(i, 2) * CANVAS_WIDTH + swing +
                         (e->seconds * air->drift.x - e->view.corner.x * TILE_PIXELS) * nearness;
        const double y = scatter_share(i, 3) * CANVAS_HEIGHT +
                         (e->seconds * air->drift.y - e->view.corner.y * TILE_PIXELS) * nearness;
        const int size = nearness > 0.85 ? 2 : 1;
        colour.a = (Uint8)(nearness * 170);
        easel_fill(
            e, colour, e->view.corner,
            (SDL_Rect){(int)wrapped(x, CANVAS_WIDTH), (int)wrapped(y, CANVAS_HEIGHT), size, size});
    }
}
