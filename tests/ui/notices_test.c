#include "ui/notices.h"

#include "support/check.h"

static const char *shown(const notices *queue, notice_place place)
{
    const notice *current = notices_current(queue, place);
    return current != NULL ? current->message.text : "";
}

TEST(notices_at_the_top_wait_their_turn_and_are_not_repeated)
{
    notices queue = {0};
    for (int i = 0; i < 10; i++) {
        notice_say(&queue, NOTICE_TOP, "{1}", number_of_integer(i).text);
        notice_say(&queue, NOTICE_TOP, "0");
    }
    static const char *const expected[] = {"0", "1", "2", "9", ""};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(shown(&queue, NOTICE_TOP), expected[i]);
        notices_update(&queue, NOTICE_TOP, 60);
    }
}

TEST(a_status_replaces_the_last_and_leaves_other_places_alone)
{
    notices queue = {0};
    notice_say(&queue, NOTICE_TOP, "top");
    notice_say(&queue, NOTICE_STATUS, "first");
    notice_warn(&queue, NOTICE_STATUS, "second");
    assert_string_equal(shown(&queue, NOTICE_STATUS), "second");
    notices_update(&queue, NOTICE_STATUS, 60);
    assert_string_equal(shown(&queue, NOTICE_STATUS), "");
    assert_string_equal(shown(&queue, NOTICE_TOP), "top");
}

TEST(a_banner_of_an_error_stays_until_it_is_replaced)
{
    notices queue = {0};
    diagnostics report = {0};
    diagnostics_fail(&report, "level.json", "broken");
    notice_banner(&queue, "failed", &report);
    notices_update(&queue, NOTICE_BANNER, 1e6);
    assert_string_equal(notices_current(&queue, NOTICE_BANNER)->cause.cause, "broken");

    diagnostics_free(&report);
    notice_banner(&queue, "mended", &report);
    assert_string_equal(shown(&queue, NOTICE_BANNER), "mended");
    notices_update(&queue, NOTICE_BANNER, 2);
    assert_null(notices_current(&queue, NOTICE_BANNER));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notices_at_the_top_wait_their_turn_and_are_not_repeated),
        cmocka_unit_test(a_status_replaces_the_last_and_leaves_other_places_alone),
        cmocka_unit_test(a_banner_of_an_error_stays_until_it_is_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
