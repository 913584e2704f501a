#include <string.h>

#include "base/os.h"
#include "support/check.h"
#include "windows/child.h"

static int print(void)
{
    os_init();
    printf("%s %d\n", "é×ü", 1);
    fprintf(stderr, "%s %d", "ß", 2);
    return 0;
}

static bool row_starts_with(SHORT row, const wchar_t *expected)
{
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    wchar_t shown[32] = {0};
    DWORD count = 0;
    ReadConsoleOutputCharacterW(screen, shown, (DWORD)wcslen(expected), (COORD){0, row}, &count);
    CloseHandle(screen);
    return wcscmp(shown, expected) == 0;
}

/* As a shell would, in a console of its own. */
static int run_and_read_screen(void)
{
    child_wait(child_start("print", 0));
    return row_starts_with(0, L"é×ü 1") && row_starts_with(1, L"ß 2") ? 0 : 1;
}

TEST(a_console_shows_both_streams_in_order_with_whole_characters)
{
    assert_int_equal(child_wait(child_start("shell", CREATE_NO_WINDOW)), 0);
}

/* With the argument "shell" or "print", it is another process of the test. */
int main(int argc, char **argv)
{
    if (argc > 1) {
        return strcmp(argv[1], "shell") == 0 ? run_and_read_screen() : print();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_console_shows_both_streams_in_order_with_whole_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
