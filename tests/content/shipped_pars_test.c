/* Every level of every pack that the game ships with has a par. */
#include "base/file.h"
#include "content/pack/pack.h"
#include "content/replay/par.h"
#include "support/check.h"
#include "support/scratch.h"

/* NULL if its par verifies, reaches the goal without dying, and has the pack's tuning. */
static const char *par_problem(const pack *p, const char *path)
{
    level lvl;
    assert_true(level_load(&lvl, path, NULL, NULL));
    const cy_tuning intended = level_tuning(&lvl, &p->tuning, NULL);
    par loaded;
    diagnostics report = {0};
    const char *problem = NULL;
    if (par_load(&loaded, path, lvl.world, &report) == PAR_ABSENT) {
        problem = "it has no par";
    } else if (diagnostics_worst(&report) != NULL) {
        problem = scratch_format("%s", diagnostics_worst(&report)->cause);
    } else if (!par_is_for(&loaded, tuning_hash(&intended))) {
        problem = "its par has another tuning";
    }
    diagnostics_free(&report);
    par_free(&loaded);
    level_free(&lvl);
    return problem;
}

static int count_problems(const char *folder)
{
    pack p;
    assert_true(pack_load(&p, folder, NULL));
    int count = 0;
    for (int32_t i = 0; i < p.level_count; i++) {
        const pack_level *listed = &p.levels[i];
        const char *problem =
            listed->problem != NULL ? listed->problem : par_problem(&p, listed->path);
        if (problem != NULL) {
            print_error("%s/%s: %s\n", folder, listed->name, problem);
            count++;
        }
    }
    if (count > 0) {
        print_error("To mend it, run: coyote par %s\n", folder);
    }
    pack_free(&p);
    return count;
}

TEST(every_level_of_every_shipped_pack_has_a_par_that_fits)
{
    path_list entries = {0};
    assert_true(folder_list(SOURCE_DIR "/levels", &entries, NULL));
    int problems = count_problems(SOURCE_DIR "/levels");
    for (int32_t i = 0; i < entries.count; i++) {
        problems += file_is_folder(entries.paths[i]) ? count_problems(entries.paths[i]) : 0;
    }
    path_list_free(&entries);
    assert_int_equal(problems, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_of_every_shipped_pack_has_a_par_that_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
