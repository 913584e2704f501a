#include "windows/child.h"

#include <stdio.h>

#include "support/check.h"

HANDLE child_start(const char *job, DWORD flags)
{
    char program[4096];
    char command[64];
    GetModuleFileNameA(NULL, program, sizeof program);
    snprintf(command, sizeof command, "child %s", job);
    STARTUPINFOA startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    assert_true(
        CreateProcessA(program, command, NULL, NULL, FALSE, flags, NULL, NULL, &startup, &child));
    CloseHandle(child.hThread);
    return child.hProcess;
}

DWORD child_wait(HANDLE child)
{
    DWORD status = 0;
    WaitForSingleObject(child, INFINITE);
    assert_true(GetExitCodeProcess(child, &status));
    CloseHandle(child);
    return status;
}
