#include "game/hud/unlock_banner.h"

#include "base/translate.h"
#include "core/events.h"
#include "game/hud/hud.h"

enum {
    SHOWN_TICKS = 4 * CY_TICK_RATE,

    /* In pixels. */
    EMBLEM_GAP = 4,
    HIGH_PLACE = 56,
    LOW_PLACE = CANVAS_HEIGHT * 2 / 3
};

static const struct {
    const char *heading, *prompt;
} texts[ABILITY_COUNT] = {
    [CY_ABILITY_DASH] = {TR_MARK("Dash unlocked"), TR_MARK("Hold a direction and press {dash}")},
    [CY_ABILITY_AIR_JUMP] = {TR_MARK("Air jump unlocked"),
                             TR_MARK("Press {jump} again in the air")},
    [CY_ABILITY_WALL_JUMP] = {TR_MARK("Wall jump unlocked"),
                              TR_MARK("Press {jump} in the air beside a wall")},
    [CY_ABILITY_WALL_CLIMB] = {TR_MARK("Wall climb unlocked"),
                               TR_MARK("{grab} grabs a wall, and {up} climbs it")},
};

unlock_banner unlock_banner_tick(unlock_banner before, const cy_world *world,
                                 const cy_events *events, const viewport *view)
{
    const cy_event *pickup = events_find(events, CY_EVENT_PICKUP);
    if (pickup != NULL) {
        const bool is_low = viewport_pixel(view, vec2_of(pickup->at)).y < CANVAS_HEIGHT * 2 / 5;
        return (unlock_banner){world->entities[pickup->value].definition.grants, is_low,
                               SHOWN_TICKS};
    }
    return (unlock_banner){before.ability, before.is_low, int_max(before.ticks_left - 1, 0)};
}

void unlock_banner_draw(graphics *g, const devices *input, unlock_banner shown, ability_set usable)
{
    if (shown.ticks_left == 0) {
        return;
    }
    const char *prompt = abilities_have(usable, shown.ability)
                             ? tr(texts[shown.ability].prompt)
                             : tr("Your tuning has it off. {tune} opens the sliders");
    const SDL_Point heading = hud_draw_banner_at(g->list, input, tr(texts[shown.ability].heading),
                                                 prompt, shown.is_low ? LOW_PLACE : HIGH_PLACE);
    graphics_icon_variant(g, ICON_ABILITY, (int32_t)shown.ability,
                          heading.x - ICON_PIXELS - EMBLEM_GAP, heading.y + 1);
}
