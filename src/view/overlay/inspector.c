#include <math.h>

#include "base/number.h"
#include "ui/widgets.h"
#include "view/abilities.h"
#include "view/cell_art.h"
#include "view/overlay/overlay.h"

static const double inset_margin = 0.9; /* tiles beyond the body that the inset shows, at least */
static const double hud_share = 0.085;  /* of the view's height, kept clear for the timer */

/* Sizes are in pixels before scaling. */
enum {
    MIN_WIDTH = 150,
    SIDE_MARGIN = 8,
    PLAYER_CLEARANCE = 40,
    PADDING = 5,
    ROW_HEIGHT = 12,
    LABEL_WIDTH = 62,
    FIXED_ROWS = 3,
    MAX_GAUGES = 12,
    MAX_PIPS = 8
};

/* How much of something is left: a bar, or pips for what is counted. */
typedef struct gauge {
    const char *label;
    int32_t left, full;
    bool counted;
    SDL_Color colour;
} gauge;

typedef struct gauges {
    gauge list[MAX_GAUGES];
    int count;
} gauges;

static void add_bar(gauges *g, const char *label, int32_t left, int32_t full, SDL_Color colour)
{
    g->list[g->count++] = (gauge){label, int_clamp(left, 0, full), full, false, colour};
}

/* A time window such as coyote time, whose age is 0 while it is closed. */
static void add_window(gauges *g, const char *label, int32_t age, int32_t length, SDL_Color colour)
{
    add_bar(g, label, age > 0 ? length - age + 1 : 0, length, colour);
}

static void add_count(gauges *g, const char *label, int32_t used, int32_t full)
{
    g->list[g->count++] = (gauge){label, int_max(full - used, 0), full, true, THEME_TEXT};
}

/* An optional move has gauges only while it is on and not locked. */
static gauges list_gauges(const overlay_source *source)
{
    const player_timers timers = player_timers_of(state_player(source->state));
    const int32_t *rule = source->tuning->rule;
    const ability_set usable = abilities_usable(source->tuning, source->state);
    gauges g = {0};
    add_bar(&g, "apex", timers.apex, CY_ONE, THEME_YELLOW);
    add_window(&g, "coyote", timers.coyote_age, rule[TUNE_JUMP_COYOTE_TIME], THEME_ORANGE);
    add_window(&g, "buffer", timers.buffer_age, rule[TUNE_JUMP_BUFFER_TIME], THEME_CYAN);
    if (abilities_have(usable, CY_ABILITY_AIR_JUMP)) {
        add_count(&g, "air jumps", timers.air_jumps_used, rule[TUNE_JUMP_AIR_JUMPS]);
    }
    if (abilities_have(usable, CY_ABILITY_DASH)) {
        add_count(&g, "dashes", timers.dashes_used, rule[TUNE_DASH_COUNT]);
        add_bar(&g, "cooldown", timers.dash_cooldown, rule[TUNE_DASH_COOLDOWN], THEME_VIOLET);
    }
    if (abilities_have(usable, CY_ABILITY_WALL_JUMP)) {
        add_window(&g, "wall grace", timers.wall_age, rule[TUNE_WALL_GRACE_TIME] + 1, THEME_ORANGE);
    }
    if (abilities_have(usable, CY_ABILITY_WALL_JUMP) || timers.steer_lock > 0) {
        add_bar(&g, "steer lock", timers.steer_lock,
                int_max(rule[TUNE_WALL_STEER_LOCK], rule[TUNE_BUMPER_STEER_LOCK]), THEME_RED);
    }
    if (abilities_have(usable, CY_ABILITY_WALL_CLIMB) && rule[TUNE_WALL_STAMINA] > 0) {
        add_bar(&g, "stamina", rule[TUNE_WALL_STAMINA] - timers.stamina_used,
                rule[TUNE_WALL_STAMINA], THEME_GREEN);
    }
    if (timers.lent_ticks > 0) {
        add_bar(&g, "lent speed", timers.lent_ticks, rule[TUNE_PLATFORM_LEND_TIME], THEME_CYAN);
    }
    return g;
}

static const char *describe_ground(player_activity activity)
{
    if (activity.stance != STANCE_STAND) {
        return activity.stance == STANCE_SLIDE ? "sliding" : "crouching";
    }
    if (activity.platform != NO_ENTITY) {
        return "carried";
    }
    const char *label = cell_art_of(activity.ground)->standing_label;
    return label != NULL ? label : "grounded";
}

static const char *describe_air(player_activity activity, cy_vec velocity)
{
    if (activity.wall_sliding) {
        return "wall slide";
    }
    if (velocity.y >= 0) {
        return activity.fast_falling ? "fast fall" : "falling";
    }
    static const char *const rises[] = {
        [JUMP_NONE] = "rising", [JUMP_HELD] = "jump held", [JUMP_CUT] = "jump cut"};
    return rises[activity.jump];
}

static const char *describe_state(const cy_state *state)
{
    static const char *const modes[] = {[MODE_DASH] = "dash",
                                        [MODE_LADDER] = "ladder",
                                        [MODE_WALL_GRAB] = "wall grab",
                                        [MODE_LEDGE_HANG] = "ledge hang",
                                        [MODE_LEDGE_CLIMB] = "ledge climb"};
    const cy_body body = cy_state_body(state);
    const player_activity activity = player_activity_of(state_player(state));
    if (state_phase(state) != PHASE_ALIVE) {
        return state_phase(state) == PHASE_DEAD ? "dead" : "finished";
    }
    if (activity.mode != MODE_FREE) {
        return modes[activity.mode];
    }
    return body.grounded ? describe_ground(activity) : describe_air(activity, body.velocity);
}

overlay_inspector overlay_layout_inspector(const debug_draw *dd, const overlay_source *source,
                                           vec2 feet)
{
    const int unit = dd->scale;
    const SDL_Rect view = dd->view->area;
    const int max_width = SDL_max(MIN_WIDTH * unit, view.h * 3 / 10);
    const cy_fixed *value = source->tuning->value;
    const double tiles_shown =
        fixed_to_double(int_max(value[TUNE_BODY_WIDTH], value[TUNE_BODY_HEIGHT])) + inset_margin;
    const int zoom = (int)fmax(1, floor(max_width / tiles_shown / TILE_PIXELS));
    const int width = max_width / zoom * zoom;
    const int gauges_height =
        ((FIXED_ROWS + list_gauges(source).count) * ROW_HEIGHT + 2 * PADDING) * unit;
    const int below_hud = (int)(view.h * hud_share);
    const int top = below_hud + width + gauges_height <= view.h ? below_hud : 0;

    /* Most levels run to the right, so the left hides less of what is coming. */
    SDL_Rect inset = {view.x + SIDE_MARGIN * unit, view.y + top, width, width};
    if (viewport_pixel(dd->view, feet).x < inset.x + width + PLAYER_CLEARANCE * unit) {
        inset.x = view.x + view.w - width - SIDE_MARGIN * unit;
    }

    const double scale = zoom * TILE_PIXELS;
    const double half = width / scale / 2;
    const double waist = fixed_to_double(cy_state_body(source->state).size.y) / 2;
    const vec2 body = vec2_snapped(feet);
    const vec2 offset = vec2_snapped((vec2){half, half + waist});
    return (overlay_inspector){{inset, {body.x - offset.x, body.y - offset.y}, scale},
                               {inset.x, inset.y + width, width, gauges_height}};
}

/* Labels the next row, and returns the rest of it. */
static SDL_Rect begin_row(const widgets *w, SDL_Rect *area, const char *label)
{
    SDL_Rect row = cut_top(w, area, ROW_HEIGHT);
    draw_label(w->list, cut_left(w, &row, LABEL_WIDTH), widgets_style(w, THEME_DIM, ALIGN_LEFT),
               label);
    return row;
}

static void draw_contacts(const widgets *w, SDL_Rect row, uint32_t hits)
{
    static const char *const arrows[] = {
        [SIDE_LEFT] = "◀", [SIDE_RIGHT] = "▶", [SIDE_UP] = "▲", [SIDE_DOWN] = "▼"};
    for (int s = SIDE_LEFT; s <= SIDE_DOWN; s++) {
        const bool hit = (hits >> s & 1U) != 0;
        const SDL_Rect chip = {row.x + row.w * s / 4, row.y + w->scale, row.w / 4 - w->scale,
                               row.h - 2 * w->scale};
        draw_fill(w->list, chip, hit ? THEME_RED : THEME_RAISED);
        draw_label(w->list, chip, widgets_style(w, hit ? THEME_SHADE : THEME_FAINT, ALIGN_CENTRE),
                   arrows[s]);
    }
}

static void draw_gauge(const widgets *w, SDL_Rect row, const gauge *g)
{
    SDL_Rect bar = padded(w, row, 0, 3);
    if (g->full == 0) {
        draw_label(w->list, row, widgets_style(w, THEME_FAINT, ALIGN_LEFT), "off");
    } else if (g->counted && g->full <= MAX_PIPS) {
        for (int32_t i = 0; i < g->full; i++) {
            draw_rounded(w->list, cut_left(w, &bar, 7), w->scale,
                         i < g->left ? g->colour : THEME_RAISED);
            cut_left(w, &bar, 2);
        }
    } else {
        draw_fill(w->list, bar, THEME_RAISED);
        bar.w = (int)((int64_t)bar.w * g->left / g->full);
        draw_fill(w->list, bar, g->colour);
    }
}

static void draw_readout(const widgets *w, SDL_Rect area, const overlay_source *source)
{
    const player *p = state_player(source->state);
    const cy_vec velocity = player_body(p).velocity;
    draw_fill(w->list, area, THEME_SHADE);
    area = padded(w, area, PADDING, PADDING);
    draw_label(w->list, cut_top(w, &area, ROW_HEIGHT), widgets_bold(w, THEME_TEXT, ALIGN_LEFT),
               describe_state(source->state));

    SDL_Rect row = begin_row(w, &area, "velocity");
    const text_style number = widgets_style(w, THEME_YELLOW, ALIGN_RIGHT);
    draw_label(w->list, row, number, number_with_decimals(fixed_to_double(velocity.y), 1).text);
    row.w /= 2;
    draw_label(w->list, row, number, number_with_decimals(fixed_to_double(velocity.x), 1).text);
    draw_contacts(w, begin_row(w, &area, "contacts"), player_activity_of(p).ray_hits);

    const gauges g = list_gauges(source);
    for (int i = 0; i < g.count; i++) {
        row = begin_row(w, &area, g.list[i].label);
        if (i == 0) {
            draw_label(w->list, cut_right(w, &row, 25), number,
                       number_with_decimals(fixed_to_double(player_timers_of(p).apex), 2).text);
        }
        draw_gauge(w, row, &g.list[i]);
    }
}

void overlay_draw_inspector(const debug_draw *dd, const overlay_source *source,
                            const overlay_inspector *inspector)
{
    const debug_draw magnified = {dd->list, &inspector->inset, dd->scale};
    draw_clip(dd->list, inspector->inset.area);
    overlay_draw_collision(&magnified, source);
    overlay_draw_probes(&magnified, source);
    draw_unclip(dd->list);
    draw_frame(dd->list, inspector->inset.area, 2 * dd->scale, THEME_SHADE);
    draw_readout(&(widgets){.list = dd->list, .scale = dd->scale}, inspector->readout, source);
}
