/* The lab's C export, given to a compiler as a host game would give it. */
#include <stdlib.h>

#include "content/export/export.h"
#include "support/check.h"
#include "support/program.h"

TEST(every_exported_preset_compiles_against_the_public_header_alone)
{
    scratch_write("host.c",
                  "#include \"feel.h\"\n"
                  "bool apply(cy_tuning *tuning)\n"
                  "{\n"
                  "    return cy_tuning_apply(tuning, tuning_my_feel,\n"
                  "                           sizeof tuning_my_feel / sizeof(cy_setting));\n"
                  "}\n");
    const char *include = scratch_format("-I%s/src/core/include", SOURCE_DIR);
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        cy_tuning tuning;
        assert_true(tuning_load_preset(&tuning, tuning_preset_name(i)));
        char *text = export_text(EXPORT_C, &tuning, "my feel", units_standard(), NULL);
        assert_non_null(text);
        scratch_write("feel.h", text);
        free(text);
        assert_status(run_program("cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                                  "-fsyntax-only", include, "host.c"),
                      0);
    }
}

TEST(any_label_gives_a_readable_identifier)
{
    static const char *const cases[][2] = {{" my  feel (2)", " tuning_my_feel_2[]"},
                                           {"прыжок", " tuning_values[]"}};
    cy_tuning tuning;
    assert_true(tuning_load_preset(&tuning, "default"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = export_text(EXPORT_C, &tuning, cases[i][0], units_standard(), NULL);
        assert_contains(text, cases[i][1]);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exported_preset_compiles_against_the_public_header_alone),
        cmocka_unit_test(any_label_gives_a_readable_identifier),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
