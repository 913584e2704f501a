#include "game/screens/level_preview.h"

#include "ui/menu_style.h"
#include "ui/paint.h"
#include "view/scene.h"
#include "view/schematic/minimap.h"

enum {
    MAP_HEIGHT = 72,
    MAP_GAP = 4
};

static SDL_Surface *create_picture(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

/* Fills an area with part of the level's first frame, with the character in view. */
static void draw_start(SDL_Surface *picture, SDL_Rect area, const level *lvl,
                       const cy_tuning *tuning)
{
    SDL_Surface *frame = create_picture(CANVAS_WIDTH, CANVAS_HEIGHT);
    SDL_Renderer *renderer = frame != NULL ? SDL_CreateSoftwareRenderer(frame) : NULL;
    scene *s = renderer != NULL ? scene_create(renderer) : NULL;
    if (s != NULL) {
        cy_state start;
        state_start(&start, lvl->world, tuning);
        scene_start(s, lvl, tuning, &start);
        scene_cut(s, tuning, &start);
        const viewport view = scene_draw(s, 1);
        SDL_RenderFlush(renderer);
        const SDL_Point feet = viewport_pixel(&view, vec2_of(state_feet(&start)));
        const SDL_Rect part = {int_clamp(feet.x - area.w / 5, 0, CANVAS_WIDTH - area.w),
                               int_clamp(feet.y - area.h * 4 / 5, 0, CANVAS_HEIGHT - area.h),
                               area.w, area.h};
        SDL_BlitSurface(frame, &part, picture, &area);
    }
    scene_destroy(s);
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(frame);
}

SDL_Surface *level_preview_draw(const level *lvl, const cy_tuning *tuning, SDL_Point size)
{
    SDL_Surface *picture = create_picture(size.x, size.y);
    if (picture != NULL) {
        surface_fill(picture, picture->clip_rect, MENU_INK);
        draw_start(picture, (SDL_Rect){0, 0, size.x, size.y - MAP_HEIGHT - MAP_GAP}, lvl, tuning);
        minimap_draw(picture, (SDL_Rect){0, size.y - MAP_HEIGHT, size.x, MAP_HEIGHT}, lvl);
    }
    return picture;
}
