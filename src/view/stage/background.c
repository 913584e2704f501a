#include "view/stage/background.h"

#include <math.h>
#include <stdio.h>

#include "view/assets.h"

enum {
    PICTURE_HEIGHT = CANVAS_HEIGHT + BACKGROUND_LAYERS * LAYER_HEIGHT,
    PATCH_COLUMNS = CANVAS_WIDTH / PATCH_WIDTH,
    PATCH_ROWS = LAYER_HEIGHT / PATCH_HEIGHT
};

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
    for (int y = top; y < top + PATCH_HEIGHT; y++) {
        const Uint32 *row = assets_picture_row(picture, y);
        for (int x = left; x < left + PATCH_WIDTH; x++) {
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

bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme)
{
    char path[ASSETS_PATH_SIZE];
    path_of(path, folder, theme);
    SDL_Surface *picture = assets_load_picture(path, CANVAS_WIDTH, PICTURE_HEIGHT);
    if (picture == NULL) {
        return false;
    }
    for (int layer = 0; layer < BACKGROUND_LAYERS; layer++) {
        for (int row = 0; row < PATCH_ROWS; row++) {
            for (int column = 0; column < PATCH_COLUMNS; column++) {
                b->patches[layer][row][column] = (uint8_t)classify(
                    picture, column * PATCH_WIDTH, layer_top(layer) + row * PATCH_HEIGHT);
            }
        }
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

/* Draws the runs of one kind of patch. The layer is shifted left, wrapping round, and up. */
static void draw_patches(const background *b, SDL_Renderer *renderer, int layer, patch_kind kind,
                         SDL_Point shift)
{
    SDL_Texture *texture = kind == PATCH_OPAQUE ? b->opaque : b->blended;
    for (int row = 0; row < PATCH_ROWS; row++) {
        const uint8_t *patches = b->patches[layer][row];
        for (int column = 0; column < PATCH_COLUMNS; column++) {
            const int start = column;
            while (column < PATCH_COLUMNS && patches[column] == kind) {
                column++;
            }
            const SDL_Rect part = {start * PATCH_WIDTH, layer_top(layer) + row * PATCH_HEIGHT,
                                   (column - start) * PATCH_WIDTH, PATCH_HEIGHT};
            SDL_Rect target = {part.x - shift.x, row * PATCH_HEIGHT - shift.y, part.w, part.h};
            for (; part.w > 0 && target.x < CANVAS_WIDTH; target.x += CANVAS_WIDTH) {
                if (target.x + target.w > 0) {
                    SDL_RenderCopy(renderer, texture, &part, &target);
                }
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
        draw_patches(b, renderer, layer, PATCH_OPAQUE, shift);
        draw_patches(b, renderer, layer, PATCH_MIXED, shift);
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
