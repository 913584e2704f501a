#include "ui/system_font.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "ui/line_break.h"

typedef struct font_file {
    const char *path;
    int size;        /* in pixels; the one at which it is crisp */
    bool is_bundled; /* the path is from the game's own folder */
} font_file;

/* The first that has a character draws it. WenQuanYi is nearest to the pixel font in size. */
static const font_file known_files[] = {
    {"fonts/wenquanyi_9pt.pcf", 12, true},                               /* the Windows zip */
    {"fonts/unifont.otf", 16, true},                                     /* the Windows zip */
    {"/usr/share/fonts/X11/misc/wenquanyi_9pt.pcf", 12, false},          /* Debian */
    {"/usr/share/fonts/wqy-bitmap/wenquanyi_9pt.pcf", 12, false},        /* Fedora */
    {"/usr/share/fonts/opentype/unifont/unifont.otf", 16, false},        /* Debian */
    {"/usr/share/fonts/unifont/unifont.otf", 16, false},                 /* Fedora */
    {"/usr/share/fonts/wenquanyi/wqy-zenhei/wqy-zenhei.ttc", 12, false}, /* Arch */
    {"/System/Library/Fonts/Hiragino Sans GB.ttc", 12, false},           /* macOS */
    {"C:/Windows/Fonts/simsun.ttc", 12, false},                          /* Windows */
};

enum {
    FILE_COUNT = SDL_arraysize(known_files),
    CHOSEN_FONT_SIZE = 12,
    END_OF_ALPHABETS = 0x2000,
    CACHE_SIZE = 4096 /* characters; it is emptied when three quarters full */
};

struct system_font {
    TTF_Font *opened[FILE_COUNT];
    int opened_count;
    int tried_count; /* files */
    /* NULL until SDL2_ttf is started. A free place has no id, and a character in no font no
     * advance. */
    glyph *cache;
    int cached_count;
};

system_font *system_font_create(void)
{
    return calloc(1, sizeof(system_font));
}

void system_font_destroy(system_font *fonts)
{
    if (fonts != NULL && fonts->cache != NULL) {
        for (int i = 0; i < fonts->opened_count; i++) {
            TTF_CloseFont(fonts->opened[i]);
        }
        TTF_Quit();
        free(fonts->cache);
    }
    free(fonts);
}

/* COYOTE_FONT names the one file to use in place of those known. */
static void open_next_file(system_font *fonts)
{
    const char *chosen = SDL_getenv("COYOTE_FONT");
    font_file file = known_files[fonts->tried_count++];
    if (chosen != NULL && chosen[0] != '\0') {
        file = (font_file){chosen, CHOSEN_FONT_SIZE, false};
        fonts->tried_count = FILE_COUNT;
    }
    char bundled[ASSETS_PATH_SIZE];
    if (file.is_bundled && !assets_path(file.path, bundled)) {
        return;
    }
    TTF_Font *opened = TTF_OpenFont(file.is_bundled ? bundled : file.path, file.size);
    if (opened != NULL) {
        fonts->opened[fonts->opened_count++] = opened;
    }
}

static TTF_Font *find_font(system_font *fonts, uint32_t character)
{
    for (int i = 0;; i++) {
        while (i == fonts->opened_count && fonts->tried_count < FILE_COUNT) {
            open_next_file(fonts);
        }
        if (i == fonts->opened_count) {
            return NULL;
        }
        if (TTF_GlyphIsProvided32(fonts->opened[i], character)) {
            return fonts->opened[i];
        }
    }
}

/* The shape must have ink. */
static void move_to_left_edge(glyph *shape)
{
    uint32_t columns = 0;
    for (int y = 0; y < GLYPH_ROWS; y++) {
        columns |= shape->rows[y];
    }
    const uint32_t first_column = columns & (~columns + 1);
    for (int y = 0; y < GLYPH_ROWS; y++) {
        shape->rows[y] /= first_column;
    }
}

/* WenQuanYi centres punctuation, and Greek and Cyrillic letters, in a full character's width. */
static void adjust_spacing(glyph *shape, uint32_t character)
{
    if (character < END_OF_ALPHABETS) {
        move_to_left_edge(shape);
        shape->advance = glyph_ink_width(shape) + GLYPH_GAP;
    } else if (character_is_closing(character)) {
        move_to_left_edge(shape);
    }
}

/* Without smoothing, and on the pixel font's baseline. */
static glyph render(TTF_Font *from, uint32_t character)
{
    glyph shape = {0};
    SDL_Surface *picture = TTF_RenderGlyph32_Solid(from, character, (SDL_Color){0, 0, 0, 255});
    if (picture == NULL) {
        return shape;
    }
    const int width = SDL_min(picture->w, GLYPH_MAX_WIDTH - GLYPH_GAP);
    const int first_row = TTF_FontAscent(from) - (GLYPH_BASELINE - GLYPH_TOP);
    for (int y = SDL_max(first_row, 0); y < SDL_min(first_row + GLYPH_ROWS, picture->h); y++) {
        const uint8_t *indices = (const uint8_t *)picture->pixels + (ptrdiff_t)y * picture->pitch;
        for (int x = 0; x < width; x++) {
            shape.rows[y - first_row] |= indices[x] != 0 ? 1U << x : 0;
        }
    }
    shape.advance = SDL_max(width, glyph_ink_width(&shape) + GLYPH_GAP);
    if (glyph_ink_width(&shape) > 0) {
        adjust_spacing(&shape, character);
    }
    SDL_FreeSurface(picture);
    return shape;
}

static bool start(system_font *fonts)
{
    if (TTF_Init() != 0) {
        return false;
    }
    fonts->cache = calloc(CACHE_SIZE, sizeof *fonts->cache);
    if (fonts->cache == NULL) {
        TTF_Quit();
    }
    return fonts->cache != NULL;
}

const glyph *system_font_glyph(system_font *fonts, uint32_t character)
{
    if (fonts->cache == NULL && !start(fonts)) {
        return NULL;
    }
    if (fonts->cached_count > CACHE_SIZE * 3 / 4) {
        memset(fonts->cache, 0, CACHE_SIZE * sizeof *fonts->cache);
        fonts->cached_count = 0;
    }
    const uint32_t id = SYSTEM_GLYPH_IDS + character;
    uint32_t place = id % CACHE_SIZE;
    while (fonts->cache[place].id != id && fonts->cache[place].id != 0) {
        place = (place + 1) % CACHE_SIZE;
    }
    glyph *cached = &fonts->cache[place];
    if (cached->id == 0) {
        TTF_Font *from = find_font(fonts, character);
        *cached = from != NULL ? render(from, character) : (glyph){0};
        cached->id = id;
        fonts->cached_count++;
    }
    return cached->advance > 0 ? cached : NULL;
}

bool system_font_is_missing(const system_font *fonts)
{
    return fonts->tried_count == FILE_COUNT && fonts->opened_count == 0;
}
