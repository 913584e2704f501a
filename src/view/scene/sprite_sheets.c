#include "view/scene/sprite_sheets.h"

#include <stdio.h>

#include "base/assets.h"
#include "base/image.h"
#include "view/scene.h"

static const SDL_Point player_size = {(PLAYER_SHEET_COLUMNS * PLAYER_FRAME_WIDTH),
                                      (PLAYER_SHEET_ROWS * PLAYER_FRAME_HEIGHT)};
static const SDL_Point objects_size = {256, 128};
static const SDL_Point items_size = {144, 72};
static const SDL_Point effects_size = {192, 64};
static const SDL_Point icons_size = {ICON_SHEET_COLUMNS * ICON_PIXELS, ICON_PIXELS};
static const SDL_Point medals_size = {MEDAL_SHEET_COLUMNS * LARGE_MEDAL_WIDTH,
                                      LARGE_MEDAL_HEIGHT + ICON_PIXELS};
static const SDL_Point logo_size = {LOGO_WIDTH, LOGO_HEIGHT};
static const SDL_Point terrain_size = {512, 256};
static const SDL_Point props_size = {192, 80};
static const SDL_Point enemies_size = {ENEMY_SHEET_WIDTH, 96};
static const SDL_Point devices_size = {192, 96};
static const SDL_Point background_size = {CANVAS_WIDTH, BACKGROUND_HEIGHT};
static const SDL_Point ending_size = {ENDING_SHEET_WIDTH,
                                      (THEME_COUNT * ENDING_ROW_HEIGHT) + PLAYER_FRAME_HEIGHT};
static const SDL_Rect first_theme_colour = {144, 0, 8, 8};
static const SDL_Rect first_channel_colour = {0, 40, 8, 8};

typedef struct sheet_path {
    char text[ASSETS_PATH_SIZE];
} sheet_path;

static sheet_path path_of(const char *folder, const char *stem, const char *theme)
{
    sheet_path path;
    snprintf(path.text, sizeof path.text, "%s/%s%s.png", folder, stem, theme);
    return path;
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

static bool load_player(sprite_sheets *sheets, SDL_Renderer *renderer, sheet_path path)
{
    SDL_Surface *picture = image_load_png(path.text, player_size.x, player_size.y);
    if (picture == NULL) {
        return false;
    }
    sheets->player = both_facings(renderer, picture, 0);
    sheets->silhouette = both_facings(renderer, picture, 0xFFFFFFU);
    SDL_FreeSurface(picture);
    return sheets->player != NULL && sheets->silhouette != NULL;
}

static bool load_enemies(theme_sheets *theme, SDL_Renderer *renderer, sheet_path path)
{
    SDL_Surface *picture = image_load_png(path.text, enemies_size.x, enemies_size.y);
    theme->enemies = picture != NULL ? both_facings(renderer, picture, 0) : NULL;
    SDL_FreeSurface(picture);
    return theme->enemies != NULL;
}

/* A row of colour samples in a sheet, and where to put them. */
typedef struct colour_row {
    SDL_Rect first;
    int count;
    SDL_Color *colours;
} colour_row;

static bool load_with_colours(SDL_Texture **sheet, SDL_Renderer *renderer, sheet_path path,
                              SDL_Point size, colour_row row)
{
    SDL_Surface *picture = image_load_png(path.text, size.x, size.y);
    for (int i = 0; picture != NULL && i < row.count; i++) {
        SDL_Color *colour = &row.colours[i];
        const SDL_Rect sample = sheet_frame(row.first, i);
        SDL_GetRGB(image_row(picture, sample.y)[sample.x], picture->format, &colour->r, &colour->g,
                   &colour->b);
        colour->a = SDL_ALPHA_OPAQUE;
    }
    *sheet = texture_of(renderer, picture);
    SDL_FreeSurface(picture);
    return *sheet != NULL;
}

static bool load(SDL_Texture **sheet, SDL_Renderer *renderer, sheet_path path, SDL_Point size)
{
    return load_with_colours(sheet, renderer, path, size, (colour_row){0});
}

bool sprite_sheets_load(sprite_sheets *sheets, SDL_Renderer *renderer, const char *folder)
{
    *sheets = (sprite_sheets){.folder = folder};
    bool ok = true;
    for (int i = 0; ok && i < THEME_COUNT; i++) {
        ok = image_check_png(path_of(folder, "background_", level_theme_names[i]).text,
                             background_size.x, background_size.y);
    }
    ok = ok && load_player(sheets, renderer, path_of(folder, "coyote", "")) &&
         load(&sheets->objects, renderer, path_of(folder, "objects", ""), objects_size) &&
         load_with_colours(
             &sheets->items, renderer, path_of(folder, "items", ""), items_size,
             (colour_row){first_channel_colour, CHANNEL_COUNT, sheets->channel_colours}) &&
         load(&sheets->effects, renderer, path_of(folder, "effects", ""), effects_size) &&
         load(&sheets->icons, renderer, path_of(folder, "icons", ""), icons_size) &&
         load(&sheets->medals, renderer, path_of(folder, "medals", ""), medals_size) &&
         load(&sheets->logo, renderer, path_of(folder, "logo", ""), logo_size) &&
         image_check_png(path_of(folder, "ending", "").text, ending_size.x, ending_size.y);
    for (int i = 0; ok && i < THEME_COUNT; i++) {
        theme_sheets *theme = &sheets->themes[i];
        const char *name = level_theme_names[i];
        ok = load(&theme->terrain, renderer, path_of(folder, "terrain_", name), terrain_size) &&
             load_with_colours(&theme->props, renderer, path_of(folder, "props_", name), props_size,
                               (colour_row){first_theme_colour, COLOUR_COUNT, theme->colours}) &&
             load_enemies(theme, renderer, path_of(folder, "enemies_", name)) &&
             load(&theme->devices, renderer, path_of(folder, "devices_", name), devices_size);
    }
    if (!ok) {
        sprite_sheets_free(sheets);
    }
    return ok;
}

static SDL_Texture *load_once(SDL_Texture **sheet, bool *tried, SDL_Renderer *renderer,
                              sheet_path path, SDL_Point size)
{
    if (!*tried && !load(sheet, renderer, path, size)) {
        SDL_LogWarn(SDL_LOG_CATEGORY_APPLICATION, "%s", SDL_GetError());
    }
    *tried = true;
    return *sheet;
}

SDL_Texture *sprite_sheets_background(sprite_sheets *sheets, SDL_Renderer *renderer,
                                      level_theme theme)
{
    theme_sheets *own = &sheets->themes[theme];
    return load_once(&own->background, &own->background_tried, renderer,
                     path_of(sheets->folder, "background_", level_theme_names[theme]),
                     background_size);
}

SDL_Texture *sprite_sheets_ending(sprite_sheets *sheets, SDL_Renderer *renderer)
{
    return load_once(&sheets->ending, &sheets->ending_tried, renderer,
                     path_of(sheets->folder, "ending", ""), ending_size);
}

void sprite_sheets_free(sprite_sheets *sheets)
{
    texture_free(&sheets->player);
    texture_free(&sheets->silhouette);
    texture_free(&sheets->objects);
    texture_free(&sheets->items);
    texture_free(&sheets->effects);
    texture_free(&sheets->icons);
    texture_free(&sheets->medals);
    texture_free(&sheets->logo);
    texture_free(&sheets->ending);
    for (int i = 0; i < THEME_COUNT; i++) {
        texture_free(&sheets->themes[i].terrain);
        texture_free(&sheets->themes[i].props);
        texture_free(&sheets->themes[i].enemies);
        texture_free(&sheets->themes[i].devices);
        texture_free(&sheets->themes[i].background);
    }
}
