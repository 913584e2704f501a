#include "game/screens/level_preview.h"

void postcard_close(postcard *card)
{
    scene_destroy(card->scene);
    canvas_close(&card->canvas);
    *card = (postcard){0};
}

void postcard_take(postcard *card, SDL_Renderer *renderer, const level *lvl,
                   const cy_tuning *tuning)
{
    if (card->scene == NULL) {
        card->scene = scene_create(renderer);
        if (card->scene == NULL || !canvas_open(&card->canvas, renderer)) {
            postcard_close(card);
            return;
        }
    }
    cy_state start;
    state_start(&start, lvl->world, tuning);
    scene_start(card->scene, lvl, tuning, &start);
    scene_cut(card->scene, tuning, &start);
    canvas_begin(&card->canvas);
    const viewport view = scene_draw(card->scene, 1);
    SDL_SetRenderTarget(renderer, card->canvas.output);
    card->feet = viewport_pixel(&view, vec2_of(start.player.position));
    card->taken = true;
}

void postcard_draw(const postcard *card, SDL_Rect area)
{
    if (card->taken) {
        const SDL_Rect part = {int_clamp(card->feet.x - area.w / 5, 0, CANVAS_WIDTH - area.w),
                               int_clamp(card->feet.y - area.h * 4 / 5, 0, CANVAS_HEIGHT - area.h),
                               area.w, area.h};
        SDL_RenderCopy(card->canvas.renderer, card->canvas.picture, &part, &area);
    }
}
