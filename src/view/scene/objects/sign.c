#include "view/object_art.h"

static const SDL_Rect sprite = {224, 0, 16, 16};

/* A sign is a trigger that has text. Other triggers are invisible. */
void sign_draw(const draw_context *ctx, int32_t index)
{
    const world_entity *sign = &ctx->lvl->world->entities[index];
    const cy_vec foot = {sign->position.x + sign->size.x / 2, sign->position.y + sign->size.y};
    if (ctx->lvl->entities[index].text != NULL) {
        context_blit_standing(ctx, ctx->sheets->objects, sprite, vec2_snapped(vec2_of(foot)));
    }
}
