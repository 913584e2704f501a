/* Settings by the names of Tarodev's two versions. */
#include "content/tuning/original_names.h"
#include "content/tuning/tuning_file.h"
#include "support/check.h"
#include "support/scratch.h"
#include "support/sketch.h"

#define WITH(preset, ...) with_settings(preset, (const char *const[]){__VA_ARGS__, NULL})

static cy_tuning with_settings(const char *preset, const char *const *settings)
{
    tuning_overrides overrides = {0};
    for (; *settings != NULL; settings++) {
        assert_true(tuning_parse_setting(&overrides, *settings, "--set", NULL));
    }
    cy_tuning tuning = sketch_tuning(preset);
    tuning_apply_overrides(&tuning, &overrides);
    return tuning;
}

/* Each key that the version names is as in the preset. */
static void assert_matches(const cy_tuning *tuning, original_version version, const char *preset)
{
    const cy_tuning expected = sketch_tuning(preset);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (original_name_of(key, version) != NULL) {
            assert_int_equal(tuning->value[key], expected.value[key]);
        }
    }
}

TEST(the_first_versions_own_numbers_give_classic)
{
    const cy_tuning tuning =
        WITH("floaty", "_acceleration=90", "_moveClamp=13", "_deAcceleration=60", "_apexBonus=2",
             "_jumpApexThreshold=10", "_jumpHeight=30", "_coyoteTimeThreshold=0.1",
             "_jumpBuffer=0.1", "_jumpEndEarlyGravityModifier=3", "_minFallSpeed=80",
             "_maxFallSpeed=120", "_fallClamp=-40");
    assert_matches(&tuning, ORIGINAL_FIRST, "classic");

    const cy_tuning probes = WITH("classic", "_detectorCount=5", "_detectionRayLength=0.25",
                                  "_rayBuffer=0.5", "_freeColliderIterations=7");
    const cy_tuning by_key =
        WITH("classic", "rays.count=5", "rays.length=0.25", "rays.inset=0.5", "mover.iterations=7");
    assert_memory_equal(&probes, &by_key, sizeof probes);
}

TEST(the_second_versions_own_numbers_give_tarodev2)
{
    const cy_tuning tuning =
        WITH("floaty", "MaxSpeed=14", "Acceleration=120", "AirDeceleration=30",
             "GroundDeceleration=60", "JumpPower=36", "FallAcceleration=110", "MaxFallSpeed=40",
             "JumpEndEarlyGravityModifier=3", "CoyoteTime=0.15", "JumpBuffer=0.2");
    assert_matches(&tuning, ORIGINAL_SECOND, "tarodev2");
    assert_int_equal(tuning.value[TUNE_GRAVITY_APEX], FIXED(110));
}

TEST(air_deceleration_is_a_share_of_whatever_the_ground_has)
{
    const tuning_key share = TUNE_AIR_DECELERATION_SCALE;
    assert_int_equal(WITH("classic", "AirDeceleration=15").value[share], FIXED(0.25));
    assert_int_equal(WITH("floaty", "AirDeceleration=15").value[share], FIXED(0.5));
    assert_int_equal(WITH("floaty", "AirDeceleration=15", "air.deceleration_scale=2").value[share],
                     FIXED(2));
}

static void assert_refused(const char *setting, const char *message)
{
    tuning_overrides overrides = {0};
    diagnostics report = {0};
    assert_false(tuning_parse_setting(&overrides, setting, "--set", &report));
    assert_contains(diagnostics_worst(&report)->cause, message);
    diagnostics_free(&report);
}

TEST(a_wrong_number_is_told_the_range_in_the_originals_terms)
{
    assert_refused("_fallClamp=40",
                   "\"_fallClamp\" cannot be \"40\"; expected a number from -120 to -1");
    assert_refused("AirDeceleration=-1", "from 0 to 28800 tiles/s²");
    assert_refused("FallAcceleration=fast", "from 5 to 600");
    assert_refused("_detectorCount=2.5", "a whole number");
}

TEST(a_near_miss_is_offered_the_kind_of_name_that_it_looks_like)
{
    assert_refused("_jumpHieght=30", "did you mean \"_jumpHeight\"?");
    assert_refused("jumpHeight=30", "did you mean \"_jumpHeight\"?");
    assert_refused("fallclamp=-30", "did you mean \"_fallClamp\"?");
    assert_refused("Maxspeed=9", "did you mean \"MaxSpeed\"?");
    assert_refused("max_speed=9", "did you mean \"walk.max_speed\"?");
    assert_refused("jump.height=3", "the height follows from \"jump.speed\"");
    assert_refused("jump_height=3", "the height follows from \"jump.speed\"");
}

TEST(a_file_is_told_the_key_for_an_originals_name)
{
    cy_tuning tuning;
    diagnostics report = {0};
    assert_true(
        tuning_load(&tuning, scratch_write("t.json", "{\"values\": {\"JumpPower\": 9}}"), &report));
    assert_contains(diagnostics_worst(&report)->cause, "only with --set, so use \"jump.speed\"");
    diagnostics_free(&report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_versions_own_numbers_give_classic),
        cmocka_unit_test(the_second_versions_own_numbers_give_tarodev2),
        cmocka_unit_test(air_deceleration_is_a_share_of_whatever_the_ground_has),
        cmocka_unit_test(a_wrong_number_is_told_the_range_in_the_originals_terms),
        cmocka_unit_test(a_near_miss_is_offered_the_kind_of_name_that_it_looks_like),
        cmocka_unit_test(a_file_is_told_the_key_for_an_originals_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
