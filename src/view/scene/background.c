#include "view/scene/background.h"

#include <math.h>
#include <stdio.h>

#include "base/assets.h"

enum {
    PICTURE_HEIGHT = CANVAS_HEIGHT + BACKGROUND_LAYERS * LAYER_HEIGHT
};

/* Each layer's share of the level's scrolling, from far to near. */
static const double parallax[BACKGROUND_LAYERS] = {0.08, 0.2, 0.4};

/* Tiles of climbing in which the nearest layer uses most of its spare height. */
static const double climb_scale = 14;

typedef struct weather {
    int specks;
    vec2 drift;  /* pixels/s */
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

bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme)
{
    char path[ASSETS_PATH_SIZE];
    path_of(path, folder, theme);
    SDL_Surface *picture = assets_load_picture(path, CANVAS_WIDTH, PICTURE_HEIGHT);
    if (picture == NULL) {
        return false;
    }
    b->layers = sheet_texture(renderer, picture, CANVAS_WIDTH, false);
    SDL_FreeSurface(picture);
    return b->layers != NULL;
}

void background_close(background *b)
{
    sheet_destroy(b->layers);
    *b = (background){0};
}

static double wrapped(double value, double size)
{
    return value - floor(value / size) * size;
}

void background_draw(const background *b, SDL_Renderer *renderer, vec2 travel)
{
    const SDL_Rect sky = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_SetTextureBlendMode(b->layers, SDL_BLENDMODE_NONE);
    SDL_RenderCopy(renderer, b->layers, &sky, &sky);
    SDL_SetTextureBlendMode(b->layers, SDL_BLENDMODE_BLEND);
    const double risen = tanh(fmax(travel.y, 0) / climb_scale);
    for (int layer = 0; layer < BACKGROUND_LAYERS; layer++) {
        const double nearness = parallax[layer] / parallax[BACKGROUND_LAYERS - 1];
        const int sunk = (int)lround((LAYER_HEIGHT - CANVAS_HEIGHT) * (1 - risen * nearness));
        const int top = CANVAS_HEIGHT + layer * LAYER_HEIGHT + sunk;
        const int shift = (int)wrapped(travel.x * TILE_PIXELS * parallax[layer], CANVAS_WIDTH);
        const int rest = CANVAS_WIDTH - shift;
        SDL_RenderCopy(renderer, b->layers, &(SDL_Rect){shift, top, rest, CANVAS_HEIGHT},
                       &(SDL_Rect){0, 0, rest, CANVAS_HEIGHT});
        SDL_RenderCopy(renderer, b->layers, &(SDL_Rect){0, top, shift, CANVAS_HEIGHT},
                       &(SDL_Rect){rest, 0, shift, CANVAS_HEIGHT});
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
