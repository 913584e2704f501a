/* The words for what the step reported that each of a tick's phases changed. */
#ifndef LAB_PHASE_TEXT_H
#define LAB_PHASE_TEXT_H

#include "base/translate.h"
#include "content/tuning/units.h"
#include "view/overlay/phase_names.h"

/* Translated, such as "landed · vy 21.40 → 0.00". Empty if there is nothing to say. */
tr_text phase_changes(const tick_report *report, const phase_report *phase, const cy_tuning *tuning,
                      units shown);

/* Translated, such as "point 3/10: fits". */
tr_text try_describe(const mover_try *tried, const cy_tuning *tuning);

#endif
