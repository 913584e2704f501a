#include "view/screen.h"

#include <math.h>

#include "base/image.h"
#include "core/hash.h"
#include "support/check.h"

enum {
    PIXEL_COUNT = CANVAS_WIDTH * CANVAS_HEIGHT,
    MAGENTA = 0xFF00FF
};

static SDL_Surface *surface;
static SDL_Renderer *renderer;
static scene *the_scene;
static Uint32 remembered[PIXEL_COUNT];

int screen_open(void **unused)
{
    (void)unused;
    surface =
        SDL_CreateRGBSurfaceWithFormat(0, CANVAS_WIDTH, CANVAS_HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    renderer = SDL_CreateSoftwareRenderer(surface);
    the_scene = scene_create(renderer);
    return the_scene == NULL;
}

int screen_close(void **unused)
{
    (void)unused;
    scene_destroy(the_scene);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(surface);
    SDL_Quit();
    return 0;
}

SDL_Renderer *screen_renderer(void)
{
    return renderer;
}

scene *screen_scene(void)
{
    return the_scene;
}

static Uint32 pixel(int x, int y)
{
    return image_row(surface, y)[x] & 0xFFFFFFU;
}

SDL_Point pixel_containing(const viewport *view, vec2 at)
{
    return (SDL_Point){view->area.x + (int)floor((at.x - view->corner.x) * view->scale),
                       view->area.y + (int)floor((at.y - view->corner.y) * view->scale)};
}

Uint32 screen_colour(const viewport *view, vec2 at)
{
    const SDL_Point point = pixel_containing(view, at);
    assert_true(SDL_PointInRect(&point, &SCREEN_AREA));
    SDL_RenderFlush(renderer);
    return pixel(point.x, point.y);
}

int screen_count(SDL_Color colour)
{
    const Uint32 wanted = SDL_MapRGB(surface->format, colour.r, colour.g, colour.b);
    int count = 0;
    SDL_RenderFlush(renderer);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        count += pixel(i % CANVAS_WIDTH, i / CANVAS_WIDTH) == wanted;
    }
    return count;
}

uint64_t screen_hash(SDL_Rect area)
{
    uint64_t hash = HASH_START;
    SDL_RenderFlush(renderer);
    for (int i = 0; i < area.w * area.h; i++) {
        hash = hash_int(hash, pixel(area.x + i % area.w, area.y + i / area.w));
    }
    return hash;
}

void screen_remember(void)
{
    SDL_RenderFlush(renderer);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        remembered[i] = pixel(i % CANVAS_WIDTH, i / CANVAS_WIDTH);
    }
}

void screen_clear_and_remember(void)
{
    SDL_RenderFlush(renderer);
    SDL_FillRect(surface, NULL, MAGENTA);
    screen_remember();
}

changes screen_changes(void)
{
    changes found = {{0}, 0};
    SDL_RenderFlush(renderer);
    for (int i = 0; i < PIXEL_COUNT; i++) {
        const SDL_Rect at = {i % CANVAS_WIDTH, i / CANVAS_WIDTH, 1, 1};
        if (pixel(at.x, at.y) != remembered[i]) {
            SDL_UnionRect(&found.bounds, &at, &found.bounds);
            found.count++;
        }
    }
    return found;
}

void assert_rect(SDL_Rect actual, SDL_Rect expected)
{
    assert_int_equal(actual.x, expected.x);
    assert_int_equal(actual.y, expected.y);
    assert_int_equal(actual.w, expected.w);
    assert_int_equal(actual.h, expected.h);
}
