/* Jump arcs and the run button. */
#include "analysis/trajectory.h"
#include "support/check.h"
#include "support/sketch.h"

static const char flat[] = ".P......................;########################";

static double length_of(const trajectory *arc)
{
    return fixed_to_double(arc->feet[arc->count - 1].x - arc->feet[0].x);
}

TEST(an_arc_runs_while_run_is_held_and_a_running_jump_always_does)
{
    static trajectory arc;
    level lvl = sketch_level(flat);
    const cy_tuning tuning = sketch_tuning("runner");
    cy_state standing;
    state_start(&standing, lvl.world, &tuning);
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        cy_step(lvl.world, &tuning, &standing, (cy_frame_input){0}, NULL);
    }
    trajectory_jump(&arc, lvl.world, &tuning, &standing, true);
    const double walked = length_of(&arc);

    cy_state ready = standing;
    cy_step(lvl.world, &tuning, &ready, (cy_frame_input){.buttons = CY_BUTTON_RUN}, NULL);
    trajectory_jump(&arc, lvl.world, &tuning, &ready, true);
    assert_true(length_of(&arc) > walked + 1);

    trajectory_running_jump(&arc, lvl.world, &tuning, &standing, 1);
    const double speed = length_of(&arc) * CY_TICK_RATE / (arc.count - 1);
    assert_near(speed, fixed_to_double(tuning.value[TUNE_WALK_RUN_SPEED]), 0.01);
    level_free(&lvl);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_arc_runs_while_run_is_held_and_a_running_jump_always_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
