/* The overlay's two panels: the magnified inset, and the readout of speeds and timers. */
#include <math.h>

#include "base/translate.h"
#include "ui/widgets.h"
#include "view/abilities.h"
#include "view/cell_art.h"
#include "view/overlay/colours.h"
#include "view/overlay/overlay.h"

static const double inset_margin = 0.9; /* tiles beyond the body that the inset shows, at least */
static const double hud_share = 0.085;  /* of the view's height, kept clear for the timer */

/* Sizes are in pixels before scaling. */
enum {
    MIN_WIDTH = 150,
    SMALL_INSET = 108,
    SIDE_MARGIN = 8,
    PLAYER_CLEARANCE = 40,
    PADDING = 5,
    ROW_HEIGHT = 13,
    LABEL_WIDTH = 66,
    FIXED_ROWS = 5,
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
    add_bar(&g, tr("apex"), timers.apex, CY_ONE, THEME_YELLOW);
    add_window(&g, tr("coyote"), timers.coyote_age, rule[TUNE_JUMP_COYOTE_TIME], THEME_ORANGE);
    add_window(&g, tr("buffer"), timers.buffer_age, rule[TUNE_JUMP_BUFFER_TIME], THEME_CYAN);
    if (abilities_have(usable, CY_ABILITY_AIR_JUMP)) {
        add_count(&g, tr("air jumps"), timers.air_jumps_used, rule[TUNE_JUMP_AIR_JUMPS]);
    }
    if (abilities_have(usable, CY_ABILITY_DASH)) {
        add_count(&g, tr("dashes"), timers.dashes_used, rule[TUNE_DASH_COUNT]);
        add_bar(&g, tr("cooldown"), timers.dash_cooldown, rule[TUNE_DASH_COOLDOWN], THEME_VIOLET);
    }
    if (abilities_have(usable, CY_ABILITY_WALL_JUMP)) {
        add_window(&g, tr("wall grace"), timers.wall_age, rule[TUNE_WALL_GRACE_TIME] + 1,
                   THEME_ORANGE);
    }
    if (abilities_have(usable, CY_ABILITY_WALL_JUMP) || timers.steer_lock > 0) {
        add_bar(&g, tr("steer lock"), timers.steer_lock,
                int_max(rule[TUNE_WALL_STEER_LOCK], rule[TUNE_BUMPER_STEER_LOCK]), THEME_RED);
    }
    if (abilities_have(usable, CY_ABILITY_WALL_CLIMB) && rule[TUNE_WALL_STAMINA] > 0) {
        add_bar(&g, tr("stamina"), rule[TUNE_WALL_STAMINA] - timers.stamina_used,
                rule[TUNE_WALL_STAMINA], THEME_GREEN);
    }
    if (timers.lent_ticks > 0) {
        add_bar(&g, tr("lent speed"), timers.lent_ticks, rule[TUNE_PLATFORM_LEND_TIME], THEME_CYAN);
    }
    return g;
}

const char *overlay_move_name(cy_move move)
{
    static const char *const names[] = {
        [CY_MOVE_DASH] = TR_MARK("dash"),
        [CY_MOVE_LADDER] = TR_MARK("ladder"),
        [CY_MOVE_WALL_GRAB] = TR_MARK("wall grab"),
        [CY_MOVE_LEDGE_HANG] = TR_MARK("ledge hang"),
        [CY_MOVE_LEDGE_CLIMB] = TR_MARK("ledge climb"),
        [CY_MOVE_WALL_SLIDE] = TR_MARK("wall sliding"),
        [CY_MOVE_CROUCH] = TR_MARK("crouching"),
        [CY_MOVE_SLIDE] = TR_MARK("sliding"),
    };
    return tr(names[move]);
}

const char *overlay_side_arrow(side which)
{
    static const char *const arrows[] = {
        [SIDE_LEFT] = "◀", [SIDE_RIGHT] = "▶", [SIDE_UP] = "▲", [SIDE_DOWN] = "▼"};
    return arrows[which];
}

number_text overlay_figure_text(units shown, tuning_unit unit, double value, int decimals)
{
    const double factor = units_factor(shown, unit);
    return number_with_decimals(value * factor, SDL_max(0, decimals - (int)lround(log10(factor))));
}

number_text overlay_gravity_text(const tick_report *report, units shown)
{
    return overlay_figure_text(shown, UNIT_ACCELERATION,
                               fixed_to_double(report->gravity) * CY_TICK_RATE, 1);
}

static const char *describe_ground(player_activity activity)
{
    if (activity.platform != NO_ENTITY) {
        return tr("carried");
    }
    const char *label = cell_art_of(activity.ground)->standing_label;
    return label != NULL ? tr(label) : tr("grounded");
}

static const char *describe_air(player_activity activity, cy_vec velocity)
{
    static const char *const rises[] = {[JUMP_NONE] = TR_MARK("rising"),
                                        [JUMP_HELD] = TR_MARK("jump held"),
                                        [JUMP_CUT] = TR_MARK("jump cut")};
    if (velocity.y >= 0) {
        return activity.fast_falling ? tr("fast fall") : tr("falling");
    }
    return tr(rises[activity.jump]);
}

static const char *describe_state(const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    const player_activity activity = player_activity_of(state_player(state));
    if (state_phase(state) != PHASE_ALIVE) {
        return state_phase(state) == PHASE_DEAD ? tr("dead") : tr("finished");
    }
    if (body.move != CY_MOVE_FREE) {
        return overlay_move_name(body.move);
    }
    return body.grounded ? describe_ground(activity) : describe_air(activity, body.velocity);
}

/* The area is cut down to whole pixels of the magnified art. */
static viewport inset_view(const overlay_source *source, SDL_Rect area, vec2 feet)
{
    const cy_fixed *value = source->tuning->value;
    const double tiles_shown =
        fixed_to_double(int_max(value[TUNE_BODY_WIDTH], value[TUNE_BODY_HEIGHT])) + inset_margin;
    const int zoom = (int)fmax(1, floor(area.h / tiles_shown / TILE_PIXELS));
    area.w -= area.w % zoom;
    area.h -= area.h % zoom;

    const double scale = zoom * TILE_PIXELS;
    const double waist = fixed_to_double(cy_state_body(source->state).size.y) / 2;
    const vec2 body = vec2_snapped(feet);
    const vec2 offset = vec2_snapped((vec2){area.w / scale / 2, area.h / scale / 2 + waist});
    return (viewport){area, {body.x - offset.x, body.y - offset.y}, scale};
}

overlay_panels overlay_layout_panels(const debug_draw *dd, const overlay_source *source, vec2 feet,
                                     int covered_height)
{
    const int unit = dd->scale;
    const SDL_Rect view = dd->view->area;
    const SDL_Rect hud = {view.x, view.y, view.w, (int)(view.h * hud_share)};
    const int width = SDL_max(MIN_WIDTH * unit, view.h * 3 / 10);
    const int height = ((FIXED_ROWS + list_gauges(source).count) * ROW_HEIGHT + 2 * PADDING) * unit;

    /* Most levels run to the right, so the left hides less of what is coming. */
    const int left = view.x + SIDE_MARGIN * unit;
    const int right = view.x + view.w - SIDE_MARGIN * unit;
    const int clearance = PLAYER_CLEARANCE * unit;
    const int player_x = viewport_pixel(dd->view, feet).x;
    const bool is_on_left = player_x >= left + width + clearance;
    SDL_Rect readout = {is_on_left ? left : right - width, hud.y + hud.h, width, height};

    const int room = view.h - hud.h - height - covered_height;
    const int small = SMALL_INSET * unit;
    if (room >= small) {
        const viewport inset =
            inset_view(source, (SDL_Rect){readout.x, readout.y, width, SDL_min(room, width)}, feet);
        readout.y += inset.area.h;
        readout.w = inset.area.w;
        return (overlay_panels){inset, readout, hud};
    }

    /* With no room above the readout, the inset goes opposite; or beside it, if the player is
     * there. */
    int x = player_x >= left + small + clearance ? left : readout.x - small;
    if (is_on_left) {
        x = player_x <= right - small - clearance ? right - small : left + width;
    }
    return (overlay_panels){inset_view(source, (SDL_Rect){x, readout.y, small, small}, feet),
                            readout, hud};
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
    for (int s = SIDE_LEFT; s <= SIDE_DOWN; s++) {
        const bool hit = (hits >> s & 1U) != 0;
        const SDL_Rect chip = {row.x + row.w * s / 4, row.y + w->scale, row.w / 4 - w->scale,
                               row.h - 2 * w->scale};
        draw_fill(w->list, chip, hit ? THEME_RED : THEME_RAISED);
        draw_label(w->list, chip, widgets_style(w, hit ? THEME_SHADE : THEME_FAINT, ALIGN_CENTRE),
                   overlay_side_arrow((side)s));
    }
}

static void draw_gauge(const widgets *w, SDL_Rect row, const gauge *g)
{
    SDL_Rect bar = padded(w, row, 0, 3);
    if (g->full == 0) {
        draw_label(w->list, row, widgets_style(w, THEME_FAINT, ALIGN_LEFT), tr("off"));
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

static number_text speed_text(const overlay_source *source, cy_fixed speed)
{
    return overlay_figure_text(source->units, UNIT_SPEED, fixed_to_double(speed), 1);
}

/* The speed is the state's; the measured speed and the gravity are those that the tick used. */
static void draw_speeds(const widgets *w, SDL_Rect *area, const overlay_source *source)
{
    const tick_report *report = source->report;
    const cy_vec velocity = cy_state_body(source->state).velocity;
    const text_style number = widgets_style(w, THEME_YELLOW, ALIGN_RIGHT);
    SDL_Rect row = begin_row(w, area, tr("velocity"));
    draw_label(w->list, row, number, speed_text(source, velocity.y).text);
    row.w /= 2;
    draw_label(w->list, row, number, speed_text(source, velocity.x).text);

    draw_label(w->list, begin_row(w, area, tr_in("speed", "measured")), number,
               speed_text(source, report->measured_fall).text);

    row = begin_row(w, area, tr("gravity"));
    if (report->jump_is_cut) {
        draw_label(w->list, row, widgets_style(w, OVERLAY_JUMP_CUT, ALIGN_LEFT),
                   tr_in("gravity", "cut"));
    }
    draw_label(w->list, row,
               report->jump_is_cut ? widgets_style(w, OVERLAY_JUMP_CUT, ALIGN_RIGHT) : number,
               overlay_gravity_text(report, source->units).text);
}

void overlay_draw_readout(const debug_draw *dd, const overlay_source *source, SDL_Rect area)
{
    const widgets *w = &(widgets){.list = dd->list, .scale = dd->scale};
    const player *p = state_player(source->state);
    draw_fill(w->list, area, THEME_SHADE);
    area = padded(w, area, PADDING, PADDING);
    const SDL_Rect title = cut_top(w, &area, ROW_HEIGHT);
    draw_label(w->list, title, widgets_bold(w, THEME_TEXT, ALIGN_LEFT),
               describe_state(source->state));
    draw_label(w->list, title, widgets_style(w, THEME_FAINT, ALIGN_RIGHT),
               tr(units_name(source->units, UNIT_SPEED)));
    draw_contacts(w, begin_row(w, &area, tr("contacts")), player_activity_of(p).ray_hits);
    draw_speeds(w, &area, source);

    const gauges g = list_gauges(source);
    for (int i = 0; i < g.count; i++) {
        SDL_Rect row = begin_row(w, &area, g.list[i].label);
        if (i == 0) {
            draw_label(w->list, cut_right(w, &row, 25), widgets_style(w, THEME_YELLOW, ALIGN_RIGHT),
                       number_of_fixed_rounded(player_timers_of(p).apex, 2).text);
        }
        draw_gauge(w, row, &g.list[i]);
    }
}

void overlay_draw_inset(const debug_draw *dd, const overlay_source *source, const viewport *inset)
{
    const debug_draw magnified = {dd->list, inset, dd->scale};
    draw_clip(dd->list, inset->area);
    overlay_draw_collision(&magnified, source);
    overlay_draw_probes(&magnified, source);
    draw_unclip(dd->list);
    draw_frame(dd->list, inset->area, 2 * dd->scale, THEME_SHADE);
}
