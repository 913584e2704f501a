#include "view/scene/sprite_sheets.h"

#include <stdio.h>

#include "base/assets.h"
#include "base/image.h"
#include "view/scene.h"

static const SDL_Point player_size = {PLAYER_SHEET_COLUMNS * PLAYER_FRAME_WIDTH,
                                      PLAYER_SHEET_ROWS *PLAYER_FRAME_HEIGHT};
static const SDL_Point objects_size = {256, 128};
static const SDL_Point effects_size = {192, 64};
static const SDL_Point icons_size = {ICON_COUNT * ICON_PIXELS, ICON_PIXELS};
static const SDL_Point logo_size = {LOGO_WIDTH, LOGO_HEIGHT};
static const SDL_Point terrain_size = {512, 256};
static const SDL_Point props_size = {192, 80};
static const SDL_Rect first_colour = {144, 0, 8, 8};

typedef struct loader {
    SDL_Renderer *renderer;
    const char *folder;
} loader;

static SDL_Texture *texture_of(SDL_Renderer *renderer, SDL_Surface *picture)
{
    SDL_Texture *texture = picture != NULL ? SDL_CreateTextureFromSurface(renderer, picture) : NULL;
    if (texture != NULL) {
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    }
    return texture;
}

SDL_Texture *sheet_load(SDL_Renderer *renderer, const char *path, SDL_Point size)
{
    SDL_Surface *picture = image_load_png(path, size.x, size.y);
    SDL_Texture *sheet = texture_of(renderer, picture);
    SDL_FreeSurface(picture);
    return sheet;
}

void sheet_destroy(SDL_Texture *sheet)
{
    if (sheet != NULL) {
        SDL_DestroyTexture(sheet);
    }
}

void sheet_tint(SDL_Texture *sheet, SDL_Color colour)
{
    SDL_SetTextureColorMod(sheet, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(sheet, colour.a);
}

typedef struct sheet_path {
    char text[ASSETS_PATH_SIZE];
} sheet_path;

static sheet_path path_of(const loader *from, const char *stem, const char *theme)
{
    sheet_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s.png", from->folder, stem, theme);
    return path;
}

static bool load_shared(const loader *from, const char *stem, SDL_Point size, SDL_Texture **sheet)
{
    *sheet = sheet_load(from->renderer, path_of(from, stem, "").text, size);
    return *sheet != NULL;
}

/*
 * The picture beside its mirror image, with the given bits set in every pixel. Flipping as it is
 * drawn would make SDL's software renderer allocate memory in every frame.
 */
static SDL_Texture *both_facings(SDL_Renderer *renderer, const SDL_Surface *picture,
                                 Uint32 set_bits)
{
    SDL_Surface *both =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * picture->w, picture->h, 32, SDL_PIXELFORMAT_ARGB8888);
    if (both == NULL) {
        return NULL;
    }
    for (int y = 0; y < picture->h; y++) {
        const Uint32 *from = image_row(picture, y);
        Uint32 *to = image_row(both, y);
        for (int x = 0; x < picture->w; x++) {
            to[x] = to[both->w - 1 - x] = from[x] | set_bits;
        }
    }
    SDL_Texture *texture = texture_of(renderer, both);
    SDL_FreeSurface(both);
    return texture;
}

static bool load_player(const loader *from, sprite_sheets *sheets)
{
    SDL_Surface *picture =
        image_load_png(path_of(from, "coyote", "").text, player_size.x, player_size.y);
    if (picture == NULL) {
        return false;
    }
    sheets->player = both_facings(from->renderer, picture, 0);
    sheets->silhouette = both_facings(from->renderer, picture, 0xFFFFFFU);
    SDL_FreeSurface(picture);
    return sheets->player != NULL && sheets->silhouette != NULL;
}

static bool load_theme(const loader *from, const char *name, theme_sheets *theme)
{
    theme->terrain = sheet_load(from->renderer, path_of(from, "terrain_", name).text, terrain_size);
    if (theme->terrain == NULL) {
        return false;
    }
    SDL_Surface *props =
        image_load_png(path_of(from, "props_", name).text, props_size.x, props_size.y);
    for (int i = 0; props != NULL && i < COLOUR_COUNT; i++) {
        SDL_Color *colour = &theme->colours[i];
        const SDL_Rect sample = sheet_frame(first_colour, i);
        SDL_GetRGB(image_row(props, sample.y)[sample.x], props->format, &colour->r, &colour->g,
                   &colour->b);
        colour->a = SDL_ALPHA_OPAQUE;
    }
    theme->props = texture_of(from->renderer, props);
    SDL_FreeSurface(props);
    return theme->props != NULL;
}

bool sprite_sheets_load(sprite_sheets *sheets, SDL_Renderer *renderer, const char *folder)
{
    const loader from = {renderer, folder};
    *sheets = (sprite_sheets){0};
    bool loaded = load_player(&from, sheets) &&
                  load_shared(&from, "objects", objects_size, &sheets->objects) &&
                  load_shared(&from, "effects", effects_size, &sheets->effects) &&
                  load_shared(&from, "icons", icons_size, &sheets->icons) &&
                  load_shared(&from, "logo", logo_size, &sheets->logo);
    for (int theme = 0; loaded && theme < THEME_COUNT; theme++) {
        loaded = load_theme(&from, level_theme_names[theme], &sheets->themes[theme]);
    }
    if (!loaded) {
        sprite_sheets_free(sheets);
    }
    return loaded;
}

void sprite_sheets_free(sprite_sheets *sheets)
{
    SDL_Texture *const shared[] = {sheets->player,  sheets->silhouette, sheets->objects,
                                   sheets->effects, sheets->icons,      sheets->logo};
    for (size_t i = 0; i < SDL_arraysize(shared); i++) {
        sheet_destroy(shared[i]);
    }
    for (int theme = 0; theme < THEME_COUNT; theme++) {
        sheet_destroy(sheets->themes[theme].terrain);
        sheet_destroy(sheets->themes[theme].props);
    }
    *sheets = (sprite_sheets){0};
}
