#include "lab/asked_outcomes.h"

#include <string.h>

static bool was_edited(const workspace *w)
{
    return w != NULL && w->store.slots->step_count > 0;
}

void asked_outcomes_follow(asked_outcomes *asked, workspace *w, units shown)
{
    if (!request_has_outcomes(&asked->request) || was_edited(asked->solved_in) || was_edited(w)) {
        return;
    }
    tuning_slots *slots = w->store.slots;
    slot *s = &slots->slot[w->forced_slot];
    cy_tuning base = s->own;
    tuning_apply_overrides(&base, &slots->level);
    if (w == asked->solved_in &&
        memcmp(base.value, asked->solved_over.value, sizeof base.value) == 0) {
        return;
    }
    asked->solved_in = w;
    asked->solved_over = base;
    const request_result result = request_solve(slots->track, &asked->request, &base);
    s->forced = result.values;
    if (!result.is_met) {
        const tr_text why = request_explain(&asked->request, &result, shown);
        notice_post(w->store.notices, NOTICE_STATUS, SEVERITY_WARNING, TR_PARTS("{1}", why.text));
    }
}
