/* Starts the test program again, as the other process of a test. */
#ifndef WINDOWS_CHILD_H
#define WINDOWS_CHILD_H

#include <windows.h>

/* The job is the child's one argument. The flags are CreateProcess's. */
HANDLE child_start(const char *job, DWORD flags);

/* Returns its exit status, and closes the handle. */
DWORD child_wait(HANDLE child);

#endif
