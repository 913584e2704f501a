#include "game/screens/medal_display.h"

#include <math.h>

#include "game/hud/numbers.h"
#include "ui/menu_style.h"

enum {
    CARD_GAP = 6,
    CARD_PADDING = 6,
    DROP_HEIGHT = 14,
    SPARKS = 12,
    SPARK_REACH = 30
};

/* In seconds. */
static const double first_delay = 0.3;
static const double delay_between = 0.45;
static const double drop_time = 0.15;
static const double spark_time = 0.6;

tr_text medal_describe(medal_kind kind, int32_t par_ticks)
{
    if (kind == MEDAL_TIME) {
        return par_ticks > 0 ? tr_format("Par {1}", format_time((uint32_t)par_ticks).text)
                             : tr_format("Par");
    }
    return tr_format(kind == MEDAL_COINS ? "All coins" : "No deaths");
}

void medal_icons_draw(graphics *g, medal_set offered, medal_set held, int x, int y)
{
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        if (medals_have(offered, kind)) {
            graphics_medal(g, kind, medals_have(held, kind), x + (int)kind * (ICON_PIXELS + 1), y);
        }
    }
}

/* The share is of their time, from 0 to 1. */
static void draw_sparks(draw_list *list, SDL_Point middle, double share)
{
    const double turn = 2 * acos(-1);
    const double spread = 1 - (1 - share) * (1 - share);
    for (int i = 0; i < SPARKS; i++) {
        const double reach = LARGE_MEDAL_WIDTH / 2.0 + spread * SPARK_REACH / (1 + i % 2);
        const int x = middle.x + (int)lround(reach * cos(turn * i / SPARKS));
        const int y = middle.y + (int)lround(reach * sin(turn * i / SPARKS));
        const int arm = share < 0.6 ? 2 : 1;
        const SDL_Color colour = i % 2 == 0 ? MENU_GOLD : MENU_TEXT;
        draw_fill(list, (SDL_Rect){x - arm, y, 2 * arm + 1, 1}, colour);
        draw_fill(list, (SDL_Rect){x, y - arm, 1, 2 * arm + 1}, colour);
    }
}

/* How far the run was from a medal that it lacks; for par, how far on either side. */
static tr_text describe_standing(medal_kind kind, const run_result *result)
{
    if (!result->may_earn_medals) {
        return tr_format(medals_have(result->held, kind) ? "Earned" : "Not yet");
    }
    if (kind == MEDAL_TIME) {
        return tr_fill("{1}", format_gap(result->run.ticks - result->targets.par_ticks).text);
    }
    if (medals_have(result->held | result->earned, kind)) {
        return tr_format("Earned");
    }
    return kind == MEDAL_COINS
               ? tr_format("{1} missed",
                           format_count(result->targets.coin_count - result->run.coins).text)
               : tr_format("Not yet");
}

/* The age is since a new medal began to drop, and negative before that. */
static void draw_card(graphics *g, SDL_Rect card, medal_kind kind, const run_result *result,
                      double age)
{
    const bool was_held = medals_have(result->held, kind);
    const bool is_new = !was_held && medals_have(result->earned, kind) && age >= 0;
    const bool is_lit = was_held || is_new;
    draw_rounded(g->list, card, 2, is_new ? MENU_GOLD : MENU_WELL);
    draw_rounded(g->list, rect_inset(card, 1, 1), 1, MENU_WELL);

    const SDL_Point medal = {card.x + CARD_PADDING, card.y + (card.h - LARGE_MEDAL_HEIGHT) / 2};
    const double fallen = is_new ? fmin(age / drop_time, 1) : 1;
    graphics_large_medal(g, kind, is_lit, medal.x,
                         medal.y - (int)lround(DROP_HEIGHT * (1 - fallen * fallen)));

    const int left = medal.x + LARGE_MEDAL_WIDTH + CARD_PADDING;
    SDL_Rect line = {left, card.y + card.h / 2 - FONT_LINE_HEIGHT, card.x + card.w - 2 - left,
                     FONT_LINE_HEIGHT};
    draw_label(g->list, line, menu_text(is_lit ? MENU_TEXT : MENU_DIM, ALIGN_LEFT),
               medal_describe(kind, result->shown_par_ticks).text);
    line.y += FONT_LINE_HEIGHT + 1;
    if (is_new) {
        draw_label(g->list, line, menu_bold(MENU_GOLD, ALIGN_LEFT), tr("New medal!"));
    } else if (was_held || !medals_have(result->earned, kind)) {
        draw_label(g->list, line,
                   menu_text(medals_have(result->earned, kind) ? MENU_GOOD : MENU_DIM, ALIGN_LEFT),
                   describe_standing(kind, result).text);
    }
    if (is_new && age > drop_time && age < drop_time + spark_time) {
        draw_sparks(g->list,
                    (SDL_Point){medal.x + LARGE_MEDAL_WIDTH / 2,
                                medal.y + LARGE_MEDAL_HEIGHT - LARGE_MEDAL_WIDTH / 2},
                    (age - drop_time) / spark_time);
    }
}

void medal_cards_draw(graphics *g, SDL_Rect area, const run_result *result, double seconds)
{
    const medal_set offered = medals_offered(result->targets);
    int count = 0;
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        count += medals_have(offered, kind);
    }
    SDL_Rect card = area;
    card.w = (area.w + CARD_GAP) / int_max(count, 1) - CARD_GAP;
    double age = seconds - first_delay;
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        if (medals_have(offered, kind)) {
            draw_card(g, card, kind, result, age);
            card.x += card.w + CARD_GAP;
            age -= medals_have(result->earned & ~result->held, kind) ? delay_between : 0;
        }
    }
}
