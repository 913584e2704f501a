/* The tuning panel in the real window. */
#include <signal.h>

#include "support/check.h"
#include "support/desktop.h"

static void open_on_jump_speed(desktop *screen)
{
    desktop_launch(screen, "level.json", "--tuning", "feel.json");
    desktop_wait_for_title(screen, "Yard");
}

/* The search leaves one slider, at the top of the list. */
static void drag_to_the_end(desktop *screen)
{
    desktop_send(screen, "key", "F1", "slash");
    desktop_send(screen, "type", "jump.speed\n");
    desktop_send(screen, "mousemove", "1100", "111", "mousedown", "1", "mousemove", "1150", "120",
                 "mousemove", "1275", "200", "mouseup", "1");
}

static void write_files(const desktop *screen)
{
    desktop_write(screen, "level.json", "{\"name\": \"Yard\", \"tiles\": [\".P..\", \"####\"]}");
    desktop_write(screen, "feel.json", "{\"base\": \"classic\"}");
}

static void a_dragged_slider_is_saved(void **state)
{
    desktop *screen = *state;
    write_files(screen);
    open_on_jump_speed(screen);
    drag_to_the_end(screen);
    desktop_send(screen, "mousemove", "1000", "41", "click", "1");
    desktop_wait_for_file(screen, "feel.json", "\"jump.speed\": 100");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_dragged_slider_is_saved, desktop_setup, desktop_teardown),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
