/* What Windows makes of the manifest and icon, which this program links as the game does. */
#include <windows.h>

#include "support/check.h"

TEST(arguments_and_paths_are_utf8)
{
    assert_int_equal(GetACP(), CP_UTF8);
}

/* It reads what the loader parsed, since Wine calls every program aware of DPI. */
TEST(the_program_asks_for_each_screens_real_pixels)
{
    wchar_t awareness[32] = {0};
    assert_true(QueryActCtxSettingsW(0, NULL,
                                     L"http://schemas.microsoft.com/SMI/2016/WindowsSettings",
                                     L"dpiAwareness", awareness, ARRAYSIZE(awareness), NULL));
    assert_int_equal(wcscmp(awareness, L"PerMonitorV2"), 0);
}

TEST(the_icon_loads_at_the_sizes_that_explorer_shows)
{
    const int sizes[] = {16, 32, 48, 256};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        HICON icon = LoadImageW(GetModuleHandleW(NULL), L"#1", IMAGE_ICON, sizes[i], sizes[i], 0);
        assert_non_null(icon);
        DestroyIcon(icon);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_and_paths_are_utf8),
        cmocka_unit_test(the_program_asks_for_each_screens_real_pixels),
        cmocka_unit_test(the_icon_loads_at_the_sizes_that_explorer_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
