#include "game/screens/level_preview.h"

void level_preview_close(level_preview *preview)
{
    scene_destroy(preview->scene);
    canvas_close(&preview->canvas);
    *preview = (level_preview){0};
}

void level_preview_render(level_preview *preview, SDL_Renderer *renderer, const level *lvl,
                          const cy_tuning *tuning)
{
    if (preview->scene == NULL) {
        preview->scene = scene_create(renderer);
        if (preview->scene == NULL || !canvas_open(&preview->canvas, renderer)) {
            level_preview_close(preview);
            return;
        }
    }
    cy_state start;
    state_start(&start, lvl->world, tuning);
    scene_start(preview->scene, lvl, tuning, &start);
    scene_cut(preview->scene, tuning, &start);
    canvas_begin(&preview->canvas);
    const viewport view = scene_draw(preview->scene, 1);
    SDL_SetRenderTarget(renderer, preview->canvas.output);
    preview->feet = viewport_pixel(&view, vec2_of(state_feet(&start)));
    preview->is_rendered = true;
}

void level_preview_draw(const level_preview *preview, SDL_Rect area)
{
    if (preview->is_rendered) {
        const SDL_Rect part = {
            int_clamp(preview->feet.x - area.w / 5, 0, CANVAS_WIDTH - area.w),
            int_clamp(preview->feet.y - area.h * 4 / 5, 0, CANVAS_HEIGHT - area.h), area.w, area.h};
        SDL_RenderCopy(preview->canvas.renderer, preview->canvas.picture, &part, &area);
    }
}
