#include "lab/phase_text.h"

#include <string.h>

#include "base/text.h"
#include "view/overlay/overlay.h"

static void add(tr_text *list, const char *item)
{
    text_concatenate(list->text, sizeof list->text, list->text[0] != '\0' ? " · " : "");
    text_concatenate(list->text, sizeof list->text, item);
}

/* As with two decimals in tiles, or as many more as it takes to show that the two differ. */
static void add_number(tr_text *list, const char *name, cy_fixed before, cy_fixed after,
                       units shown, tuning_unit unit)
{
    enum {
        MOST_DECIMALS = 6 /* these tell any two fixed-point numbers apart, in any units */
    };
    for (int decimals = 2; before != after && decimals <= MOST_DECIMALS; decimals++) {
        const number_text from =
            overlay_figure_text(shown, unit, fixed_to_double(before), decimals);
        const number_text to = overlay_figure_text(shown, unit, fixed_to_double(after), decimals);
        if (strcmp(from.text, to.text) != 0) {
            add(list, tr_fill("{1} {2} → {3}", name, from.text, to.text).text);
            return;
        }
    }
}

/* A window's age counts on after it has closed, which is no longer of interest. */
static void add_window(tr_text *list, const char *name, int32_t before, int32_t after,
                       int32_t length)
{
    if (after != before && after > 0 && after <= length) {
        add(list, tr_format("{1} tick {2}/{3}", name, number_of_integer(after).text,
                            number_of_integer(length).text)
                      .text);
    } else if (after != before && before > 0 && before <= length) {
        add(list, tr_format("{1} ends", name).text);
    }
}

static void add_rays(tr_text *list, uint32_t hits)
{
    const char *arrows[SIDE_DOWN + 1];
    for (side s = SIDE_LEFT; s <= SIDE_DOWN; s++) {
        arrows[s] = (hits >> s & 1U) != 0 ? overlay_side_arrow(s) : "";
    }
    add(list,
        hits == 0
            ? tr("no ray hits")
            : tr_format("rays hit {1}{2}{3}{4}", arrows[0], arrows[1], arrows[2], arrows[3]).text);
}

static void add_gravity(tr_text *list, const tick_report *report, const phase_report *phase,
                        const cy_tuning *tuning, units shown)
{
    const number_text gravity = overlay_gravity_text(report, shown);
    add(list, report->jump_is_cut
                  ? tr_format("gravity {1}, with ×{2} for the cut", gravity.text,
                              number_of_fixed(tuning->value[TUNE_JUMP_RELEASE_GRAVITY]).text)
                        .text
                  : tr_format("gravity {1}", gravity.text).text);
    const cy_fixed speed = phase->after.velocity.y;
    if (speed >= tuning->rule[TUNE_GRAVITY_MAX_FALL_SPEED] &&
        speed - phase->before.velocity.y < report->gravity) {
        add(list, tr("at the fall cap"));
    }
}

/* What a phase went by, whether or not that changed anything. */
static void add_causes(tr_text *list, const tick_report *report, const phase_report *phase,
                       const cy_tuning *tuning, units shown)
{
    if (phase->phase == TICK_CONTACTS) {
        add_rays(list, phase->after.ray_hits);
    } else if (phase->phase == TICK_APEX && !phase->after.grounded) {
        const number_text speed =
            overlay_figure_text(shown, UNIT_SPEED, fixed_to_double(report->measured_fall), 2);
        add(list, tr_format("measured vy {1}", speed.text).text);
    } else if (phase->phase == TICK_GRAVITY && report->gravity != 0) {
        add_gravity(list, report, phase, tuning, shown);
    } else if (phase->phase == TICK_LIFE && phase->before.life == PHASE_DEAD &&
               phase->after.life == PHASE_DEAD) {
        add(list, tr("waiting to respawn"));
    }
}

static void add_states(tr_text *list, const tick_values *before, const tick_values *after)
{
    static const char *const lives[] = {[PHASE_ALIVE] = TR_MARK("respawned"),
                                        [PHASE_DEAD] = TR_MARK("died"),
                                        [PHASE_FINISHED] = TR_MARK("reached the goal")};
    static const char *const jumps[] = {[JUMP_NONE] = TR_MARK("rise ends"),
                                        [JUMP_HELD] = TR_MARK("jumped"),
                                        [JUMP_CUT] = TR_MARK("jump cut")};
    if (after->life != before->life) {
        add(list, tr(lives[after->life]));
    }
    if (after->move != before->move) {
        add(list, after->move != CY_MOVE_FREE
                      ? tr_format("{1} starts", overlay_move_name(after->move)).text
                      : tr_format("{1} ends", overlay_move_name(before->move)).text);
    }
    if (after->move != before->move && after->jump == JUMP_NONE && !after->grounded) {
        return; /* that a dash or climb ends a jump, or leaves the ground, goes without saying */
    }
    const bool jumped = after->jump == JUMP_HELD && before->jump != JUMP_HELD;
    if (after->jump != before->jump) {
        add(list, tr(jumps[after->jump]));
    }
    if (after->grounded != before->grounded && !jumped) {
        add(list, after->grounded ? tr("landed") : tr("left the ground"));
    }
}

tr_text phase_changes(const tick_report *report, const phase_report *phase, const cy_tuning *tuning,
                      units shown)
{
    const tick_values *before = &phase->before;
    const tick_values *after = &phase->after;
    tr_text list = {""};
    add_causes(&list, report, phase, tuning, shown);
    add_states(&list, before, after);
    if (!vec_equals(before->position, after->position)) {
        const vec2 from = vec2_of(before->position);
        const vec2 to = vec2_of(after->position);
        add(&list, tr_format("moved {1}, {2}",
                             overlay_figure_text(shown, UNIT_TILES, to.x - from.x, 3).text,
                             overlay_figure_text(shown, UNIT_TILES, to.y - from.y, 3).text)
                       .text);
    }
    add_number(&list, "vx", before->velocity.x, after->velocity.x, shown, UNIT_SPEED);
    add_number(&list, "vy", before->velocity.y, after->velocity.y, shown, UNIT_SPEED);
    add_number(&list, tr("apex"), before->apex, after->apex, shown, UNIT_SCALE);
    add_window(&list, tr("coyote"), before->coyote_age, after->coyote_age,
               tuning->rule[TUNE_JUMP_COYOTE_TIME]);
    /* The tick of the press counts, even with no buffer. */
    add_window(&list, tr("buffer"), before->buffer_age, after->buffer_age,
               int_max(tuning->rule[TUNE_JUMP_BUFFER_TIME], 1));
    return list;
}

tr_text try_describe(const mover_try *tried, const cy_tuning *tuning)
{
    switch (tried->kind) {
    case TRY_DESTINATION:
        return tr_format(tried->fits ? "the destination fits" : "the destination is blocked");
    case TRY_POINT:
        return tr_format(tried->fits ? "point {1}/{2} fits" : "point {1}/{2} is blocked",
                         number_of_integer(tried->point).text,
                         number_of_integer(tuning->rule[TUNE_MOVER_ITERATIONS]).text);
    case TRY_PUSH:
        return tr_format(tried->fits ? "the corner push fits" : "the corner push is blocked");
    default:
        return tr_format("slid along each axis");
    }
}
