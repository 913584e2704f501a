/* The tuning panel in the real window, whose places are those of a window of 1280 by 720. */
#include <signal.h>

#include "support/check.h"
#include "support/desktop.h"

static void open_panel(desktop *screen, const char *tuning)
{
    desktop_write(screen, "level.json", "{\"name\": \"Yard\", \"tiles\": [\".P..\", \"####\"]}");
    if (tuning != NULL) {
        desktop_launch(screen, "level.json", "--tuning", tuning);
    } else {
        desktop_launch(screen, "level.json", "--record", "run.json");
    }
    desktop_wait_for_title(screen, "Yard");
    desktop_send(screen, "key", "F1");
}

static void drag_max_speed_to_its_end(desktop *screen)
{
    desktop_send(screen, "mousemove", "1050", "262", "mousedown", "1", "mousemove", "1150", "267",
                 "mousemove", "1275", "300", "mouseup", "1");
}

static void a_dragged_slider_is_saved(void **state)
{
    desktop *screen = *state;
    desktop_write(screen, "feel.json", "{\"base\": \"classic\"}");
    open_panel(screen, "feel.json");
    drag_max_speed_to_its_end(screen);
    desktop_send(screen, "mousemove", "850", "62", "click", "1");
    desktop_wait_for_file(screen, "feel.json", "\"walk.max_speed\": 60");
}

static void an_unsaved_drag_survives_a_kill(void **state)
{
    desktop *screen = *state;
    open_panel(screen, NULL);
    drag_max_speed_to_its_end(screen);
    desktop_wait_for_file(screen, "coyote/unsaved/tuning.json", "\"walk.max_speed\": 60");
    desktop_stop(screen, SIGKILL);

    open_panel(screen, NULL);
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
    desktop_wait_for_file(screen, "run.json", "\"walk.max_speed\": 60");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dragged_slider_is_saved, desktop_setup, desktop_teardown),
        cmocka_unit_test_setup_teardown(an_unsaved_drag_survives_a_kill, desktop_setup,
                                        desktop_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
