#include <math.h>

#include "base/number.h"
#include "ui/widgets.h"
#include "view/overlay/overlay.h"

#define INSET_MARGIN 0.9 /* tiles beyond the body that the inset shows, at the least */
#define HUD_SHARE                                                                                  \
    0.085 /* of the view's height, kept clear for the timer if the card fits below                 \
           */

/* Sizes are before scaling. */
enum {
    NARROWEST_CARD = 150,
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

static void add_window(gauges *g, const char *label, int32_t age, int32_t length, SDL_Color colour)
{
    add_bar(g, label, age > 0 ? length - age + 1 : 0, length, colour);
}

static void add_count(gauges *g, const char *label, int32_t used, int32_t full)
{
    g->list[g->count++] = (gauge){label, int_max(full - used, 0), full, true, THEME_TEXT};
}

/* A further move has gauges only while it is switched on. */
static gauges list_gauges(const overlay_subject *subject)
{
    const player *body = &subject->state->player;
    const int32_t *rule = subject->tuning->rule;
    gauges g = {0};
    add_bar(&g, "apex", body->apex, CY_ONE, THEME_YELLOW);
    add_window(&g, "coyote", body->coyote_age, rule[TUNE_JUMP_COYOTE_TIME], THEME_ORANGE);
    add_window(&g, "buffer", body->buffer_age, rule[TUNE_JUMP_BUFFER_TIME], THEME_CYAN);
    if (rule[TUNE_JUMP_AIR_JUMPS] > 0) {
        add_count(&g, "air jumps", body->air_jumps_used, rule[TUNE_JUMP_AIR_JUMPS]);
    }
    if (rule[TUNE_DASH_COUNT] > 0) {
        add_count(&g, "dashes", body->dashes_used, rule[TUNE_DASH_COUNT]);
        add_bar(&g, "cooldown", body->dash_cooldown, rule[TUNE_DASH_COOLDOWN], THEME_VIOLET);
    }
    if (rule[TUNE_WALL_JUMP_SPEED] > 0) {
        add_window(&g, "wall grace", body->wall_age, rule[TUNE_WALL_GRACE_TIME] + 1, THEME_ORANGE);
    }
    if (rule[TUNE_WALL_JUMP_SPEED] > 0 || body->steer_lock > 0) {
        add_bar(&g, "steer lock", body->steer_lock,
                int_max(rule[TUNE_WALL_STEER_LOCK], rule[TUNE_BUMPER_STEER_LOCK]), THEME_RED);
    }
    if (rule[TUNE_WALL_CLIMB_SPEED] > 0 && rule[TUNE_WALL_STAMINA] > 0) {
        add_bar(&g, "stamina", rule[TUNE_WALL_STAMINA] - body->stamina_used,
                rule[TUNE_WALL_STAMINA], THEME_GREEN);
    }
    if (body->lent_ticks > 0) {
        add_bar(&g, "lent speed", body->lent_ticks, rule[TUNE_PLATFORM_LEND_TIME], THEME_CYAN);
    }
    return g;
}

static const char *describe_ground(const player *body)
{
    if (body->stance != STANCE_STAND) {
        return body->stance == STANCE_SLIDE ? "sliding" : "crouching";
    }
    if (body->platform != NO_ENTITY) {
        return "carried";
    }
    return body->ground == CY_CELL_ICE ? "grounded on ice" : "grounded";
}

static const char *describe_air(const player *body)
{
    if (body->wall_sliding) {
        return "wall slide";
    }
    if (body->velocity.y >= 0) {
        return body->fast_falling ? "fast fall" : "falling";
    }
    static const char *const rises[] = {
        [JUMP_NONE] = "rising", [JUMP_HELD] = "jump held", [JUMP_CUT] = "jump cut"};
    return rises[body->jump];
}

static const char *describe_state(const cy_state *state)
{
    static const char *const modes[] = {[MODE_DASH] = "dash",
                                        [MODE_LADDER] = "ladder",
                                        [MODE_WALL_GRAB] = "wall grab",
                                        [MODE_LEDGE_HANG] = "ledge hang",
                                        [MODE_LEDGE_CLIMB] = "ledge climb"};
    const player *body = &state->player;
    if (state->phase != PHASE_ALIVE) {
        return state->phase == PHASE_DEAD ? "dead" : "finished";
    }
    if (body->mode != MODE_FREE) {
        return modes[body->mode];
    }
    return body->grounded ? describe_ground(body) : describe_air(body);
}

overlay_card overlay_place_card(const debug_draw *p, const overlay_subject *subject, vec2 feet)
{
    const int u = p->scale;
    const SDL_Rect view = p->view->area;
    const int room = SDL_max(NARROWEST_CARD * u, view.h * 3 / 10);
    const cy_fixed *value = subject->tuning->value;
    const double shown =
        fixed_to_double(int_max(value[TUNE_BODY_WIDTH], value[TUNE_BODY_HEIGHT])) + INSET_MARGIN;
    const int zoom = (int)fmax(1, floor(room / shown / TILE_PIXELS));
    const int width = room / zoom * zoom;
    const int gauges_height =
        ((FIXED_ROWS + list_gauges(subject).count) * ROW_HEIGHT + 2 * PADDING) * u;
    const int below_hud = (int)(view.h * HUD_SHARE);
    const int top = below_hud + width + gauges_height <= view.h ? below_hud : 0;

    /* Most levels run to the right, so the left hides less of what is coming. */
    SDL_Rect inset = {view.x + SIDE_MARGIN * u, view.y + top, width, width};
    if (debug_draw_point(p, feet).x < inset.x + width + PLAYER_CLEARANCE * u) {
        inset.x = view.x + view.w - width - SIDE_MARGIN * u;
    }

    const double scale = zoom * TILE_PIXELS;
    const double half = width / scale / 2;
    const double waist = fixed_to_double(subject->state->player.height) / 2;
    const vec2 body = vec2_snapped(feet);
    const vec2 offset = vec2_snapped((vec2){half, half + waist});
    return (overlay_card){{inset, {body.x - offset.x, body.y - offset.y}, scale},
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

static void draw_readout(const widgets *w, SDL_Rect area, const overlay_subject *subject)
{
    const player *body = &subject->state->player;
    draw_fill(w->list, area, THEME_SHADE);
    area = padded(w, area, PADDING, PADDING);
    draw_label(w->list, cut_top(w, &area, ROW_HEIGHT), widgets_bold(w, THEME_TEXT, ALIGN_LEFT),
               describe_state(subject->state));

    SDL_Rect row = begin_row(w, &area, "velocity");
    const text_style number = widgets_style(w, THEME_YELLOW, ALIGN_RIGHT);
    draw_label(w->list, row, number,
               number_with_decimals(fixed_to_double(body->velocity.y), 1).text);
    row.w /= 2;
    draw_label(w->list, row, number,
               number_with_decimals(fixed_to_double(body->velocity.x), 1).text);
    draw_contacts(w, begin_row(w, &area, "contacts"), body->ray_hits);

    const gauges g = list_gauges(subject);
    for (int i = 0; i < g.count; i++) {
        row = begin_row(w, &area, g.list[i].label);
        if (i == 0) {
            draw_label(w->list, cut_right(w, &row, 25), number,
                       number_with_decimals(fixed_to_double(body->apex), 2).text);
        }
        draw_gauge(w, row, &g.list[i]);
    }
}

void overlay_draw_card(const debug_draw *p, const overlay_subject *subject,
                       const overlay_card *card)
{
    const debug_draw magnified = {p->list, &card->inset, p->scale};
    draw_clip(p->list, card->inset.area);
    overlay_draw_collision(&magnified, subject);
    overlay_draw_probes(&magnified, subject);
    draw_unclip(p->list);
    draw_frame(p->list, card->inset.area, 2 * p->scale, THEME_SHADE);
    draw_readout(&(widgets){.list = p->list, .scale = p->scale}, card->readout, subject);
}
