#include "view/scene/sprite_sheets.h"

#include <stdio.h>

#include "base/assets.h"
#include "view/scene.h"

static const SDL_Point figure_size = {FIGURE_COLUMNS * FIGURE_WIDTH, FIGURE_ROWS *FIGURE_HEIGHT};
static const SDL_Point objects_size = {256, 128};
static const SDL_Point effects_size = {192, 64};
static const SDL_Point icons_size = {ICON_COUNT * ICON_PIXELS, ICON_PIXELS};
static const SDL_Point logo_size = {LOGO_WIDTH, LOGO_HEIGHT};
static const SDL_Point terrain_size = {512, 256};
static const SDL_Point props_size = {192, 80};
static const SDL_Rect first_swatch = {144, 0, 8, 8};

typedef struct loader {
    SDL_Renderer *renderer;
    const char *folder;
} loader;

SDL_Texture *sheet_create_opaque(SDL_Renderer *renderer, SDL_TextureAccess access, int width,
                                 int height)
{
    /*
     * The software renderer copies aligned rows past the processor's cache, which slows all that is
     * then drawn over them. An odd width keeps it to ordinary copies.
     */
    return SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, (int)access, width | 1, height);
}

SDL_Texture *sheet_texture(SDL_Renderer *renderer, const SDL_Surface *picture, int width,
                           bool opaque)
{
    const SDL_TextureAccess access = SDL_TEXTUREACCESS_STATIC;
    SDL_Texture *texture =
        opaque ? sheet_create_opaque(renderer, access, width, picture->h)
               : SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access, width, picture->h);
    if (texture != NULL) {
        SDL_UpdateTexture(texture, &(SDL_Rect){0, 0, width, picture->h}, picture->pixels,
                          picture->pitch);
        SDL_SetTextureBlendMode(texture, opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return texture;
}

void sheet_destroy(SDL_Texture *texture)
{
    if (texture != NULL) {
        SDL_DestroyTexture(texture);
    }
}

static SDL_Surface *load(const loader *from, const char *stem, const char *theme, SDL_Point size)
{
    char path[ASSETS_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s%s.png", from->folder, stem, theme);
    return assets_load_picture(path, size.x, size.y);
}

static bool load_plain(const loader *from, const char *stem, SDL_Point size, SDL_Texture **texture)
{
    SDL_Surface *picture = load(from, stem, "", size);
    *texture = picture != NULL ? sheet_texture(from->renderer, picture, size.x, false) : NULL;
    SDL_FreeSurface(picture);
    return *texture != NULL;
}

/* The software renderer allocates for every flipped copy, so both facings are made in advance. */
static SDL_Texture *both_facings(SDL_Renderer *renderer, const SDL_Surface *picture, Uint32 whiten)
{
    SDL_Surface *both =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * picture->w, picture->h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (both == NULL) {
        return NULL;
    }
    for (int y = 0; y < picture->h; y++) {
        const Uint32 *from = assets_picture_row(picture, y);
        Uint32 *to = assets_picture_row(both, y);
        for (int x = 0; x < picture->w; x++) {
            to[x] = to[both->w - 1 - x] = from[x] | whiten;
        }
    }
    SDL_Texture *texture = sheet_texture(renderer, both, both->w, false);
    SDL_FreeSurface(both);
    return texture;
}

static bool load_figure(const loader *from, sheets *art)
{
    SDL_Surface *picture = load(from, "coyote", "", figure_size);
    if (picture == NULL) {
        return false;
    }
    art->figure = both_facings(from->renderer, picture, 0);
    art->silhouette = both_facings(from->renderer, picture, 0xFFFFFFU);
    SDL_FreeSurface(picture);
    return art->figure != NULL && art->silhouette != NULL;
}

static bool load_theme(const loader *from, const char *name, theme_sheets *theme)
{
    SDL_Surface *terrain = load(from, "terrain_", name, terrain_size);
    SDL_Surface *props = terrain != NULL ? load(from, "props_", name, props_size) : NULL;
    if (props != NULL) {
        theme->terrain = sheet_texture(from->renderer, terrain, terrain->w, false);
        theme->bedrock = sheet_texture(from->renderer, terrain, TILE_PIXELS, true);
        theme->props = sheet_texture(from->renderer, props, props->w, false);
        for (int i = 0; i < SWATCH_COUNT; i++) {
            SDL_Color *colour = &theme->swatches[i];
            const int x = first_swatch.x + i * first_swatch.w;
            SDL_GetRGB(assets_picture_row(props, first_swatch.y)[x], props->format, &colour->r,
                       &colour->g, &colour->b);
            colour->a = SDL_ALPHA_OPAQUE;
        }
    }
    SDL_FreeSurface(terrain);
    SDL_FreeSurface(props);
    return theme->terrain != NULL && theme->bedrock != NULL && theme->props != NULL;
}

bool sheets_open(sheets *art, SDL_Renderer *renderer, const char *folder)
{
    const loader from = {renderer, folder};
    *art = (sheets){0};
    bool loaded = load_figure(&from, art) &&
                  load_plain(&from, "objects", objects_size, &art->objects) &&
                  load_plain(&from, "effects", effects_size, &art->effects) &&
                  load_plain(&from, "icons", icons_size, &art->icons) &&
                  load_plain(&from, "logo", logo_size, &art->logo);
    for (int theme = 0; loaded && theme < THEME_COUNT; theme++) {
        loaded = load_theme(&from, level_theme_names[theme], &art->themes[theme]);
    }
    if (!loaded) {
        sheets_close(art);
    }
    return loaded;
}

void sheets_close(sheets *art)
{
    SDL_Texture *const shared[] = {art->figure,  art->silhouette, art->objects,
                                   art->effects, art->icons,      art->logo};
    for (size_t i = 0; i < SDL_arraysize(shared); i++) {
        sheet_destroy(shared[i]);
    }
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        sheet_destroy(art->themes[theme].terrain);
        sheet_destroy(art->themes[theme].bedrock);
        sheet_destroy(art->themes[theme].props);
    }
    *art = (sheets){0};
}
