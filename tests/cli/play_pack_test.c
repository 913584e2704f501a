/* coyote PACK, in a real window. */
#include <signal.h>

#include "support/check.h"
#include "support/desktop.h"

#define DESKTOP_TEST(name) cmocka_unit_test_setup_teardown(name, desktop_setup, desktop_teardown)

static void run_to_goal(desktop *screen, const char *level_name)
{
    desktop_wait_for_title(screen, level_name);
    desktop_send(screen, "keydown", "Right");
    desktop_wait_for_title(screen, "(finished)");
    desktop_send(screen, "keyup", "Right");
}

static void a_pack_plays_in_order_with_its_tuning_and_goes_on_where_it_was_left(void **state)
{
    desktop *screen = *state;
    desktop_write(screen, "pack.json",
                  "{\"name\": \"Caves\", \"tuning\": \"feel.json\","
                  " \"levels\": [\"z.json\", \"gone.json\", \"a.json\"]}");
    desktop_write(screen, "feel.json", "{\"values\": {\"jump.speed\": 19}}");
    desktop_write(screen, "z.json", "{\"name\": \"Way in\", \"tiles\": [\"P.G\", \"###\"]}");
    desktop_write(screen, "a.json", "{\"name\": \"Way out\", \"tiles\": [\"P..G\", \"####\"]}");
    desktop_launch(screen, ".");
    run_to_goal(screen, "Way in");
    for (int tries = 0; !desktop_title_has(screen, "Way out"); tries++) {
        assert_true(tries < 200);
        desktop_send(screen, "key", "Return", "sleep", "0.2");
    }
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);

    desktop_launch(screen, "pack.json", "--record", "run.json");
    run_to_goal(screen, "Way out");
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
    desktop_wait_for_file(screen, "coyote/progress.json", "/a.json");
    desktop_wait_for_file(screen, "run.json", "\"jump.speed\": 19");
}

static void a_broken_manifest_is_refused_before_a_window_opens(void **state)
{
    desktop *screen = *state;
    desktop_write(screen, "pack.json", "{\n\"levels\": 3}");
    assert_int_equal(desktop_run(screen, "pack.json"), 1);
    desktop_wait_for_file(screen, "output.txt", "pack.json:2");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(a_pack_plays_in_order_with_its_tuning_and_goes_on_where_it_was_left),
        DESKTOP_TEST(a_broken_manifest_is_refused_before_a_window_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
