#include "base/worker.h"

#include "support/check.h"

typedef struct task {
    worker worker;
    int ends;
} task;

static void run_until_cancelled(void *context)
{
    task *t = context;
    while (!worker_is_cancelled(&t->worker)) {
        SDL_Delay(1);
    }
    t->ends++;
}

TEST(a_worker_is_busy_until_its_job_ends_and_then_takes_another)
{
    task t = {0};
    for (int i = 1; i <= 3; i++) {
        assert_false(worker_is_busy(&t.worker));
        assert_true(worker_start(&t.worker, "test", run_until_cancelled, &t));
        assert_false(worker_is_cancelled(&t.worker));
        assert_true(worker_is_busy(&t.worker));
        worker_cancel(&t.worker);
        while (worker_is_busy(&t.worker)) {
            SDL_Delay(1);
        }
        assert_int_equal(t.ends, i);
    }
}

TEST(closing_cancels_the_job_and_waits_for_it)
{
    task t = {0};
    assert_true(worker_start(&t.worker, "test", run_until_cancelled, &t));
    worker_close(&t.worker);
    assert_int_equal(t.ends, 1);
    assert_false(worker_is_busy(&t.worker));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_worker_is_busy_until_its_job_ends_and_then_takes_another),
        cmocka_unit_test(closing_cancels_the_job_and_waits_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
