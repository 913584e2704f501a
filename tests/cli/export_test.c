#include <string.h>

#include "support/check.h"
#include "support/program.h"

TEST(the_script_goes_to_standard_output_and_the_warning_does_not)
{
    const program_result result =
        run_coyote("export", "--for", "godot", "--units", "frames", "--set", "walk.max_speed=2");
    assert_status(result, 0);
    assert_contains(result.out, "@export var walk_max_speed: float = 2\n");
    assert_contains(result.out, "#   - wall climbing\n");
    assert_contains(result.err, "warning: the export leaves out");
    assert_contains(result.err, "wall climbing");
    assert_null(strstr(result.out, "warning"));
    assert_string_equal(run_coyote("export", "--for", "c").err, "");
}

TEST(a_folder_takes_the_usual_name_and_another_name_is_warned_of)
{
    scratch_write("Assets/my feel.json", "{\"base\": \"crisp\"}");
    const char *tuning = "--tuning=Assets/my feel.json";
    const program_result usual = run_coyote("export", "--for=unity", tuning, "-o", "Assets");
    assert_status(usual, 0);
    assert_string_equal(usual.out, "");
    assert_null(strstr(usual.err, "named for its class"));
    assert_contains(scratch_read(scratch_path("Assets/MyFeelMovement.cs")),
                    "public class MyFeelMovement : MonoBehaviour");

    const program_result other = run_coyote("export", "--for=unity", tuning, "-o", "Player.cs");
    assert_status(other, 0);
    assert_contains(other.err, "named for its class, as MyFeelMovement.cs");
}

TEST(a_tuning_is_not_overwritten_by_its_export)
{
    const char *text = "{\"base\": \"runner\"}";
    const char *path = scratch_write("kept.json", text);
    assert_status(run_coyote("export", "--for=c", "--tuning", path, "-o", path), 1);
    assert_status(run_coyote("export", "--for=c", "-o", path), 1);
    assert_string_equal(scratch_read(path), text);
}

TEST(a_missing_or_unknown_engine_and_a_failed_write_are_errors)
{
    assert_status(run_coyote("export"), 2);
    const program_result unknown = run_coyote("export", "--for", "unreal");
    assert_status(unknown, 2);
    assert_contains(unknown.err, "--for takes godot, unity or c");
    assert_status(run_coyote("export", "--for=godot", "-o", "no/such/folder.gd"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_script_goes_to_standard_output_and_the_warning_does_not),
        cmocka_unit_test(a_folder_takes_the_usual_name_and_another_name_is_warned_of),
        cmocka_unit_test(a_tuning_is_not_overwritten_by_its_export),
        cmocka_unit_test(a_missing_or_unknown_engine_and_a_failed_write_are_errors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
