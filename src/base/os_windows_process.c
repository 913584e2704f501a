/*
 * The console and the end of the process. coyote.com always has a console; coyote.exe is the same
 * program linked to open none. Arguments are UTF-8 because packaging/windows/coyote.manifest asks.
 */
#include "base/os.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <windows.h>

enum {
    LONGEST_SHOWN_MESSAGE = 2000 /* bytes */
};

/* Windows' shells leave *.json to the program. This has the C library expand it. */
/* NOLINTNEXTLINE(*-reserved-identifier,cert-dcl*,*-non-const-global-variables): MinGW's name */
int _dowildcard = 1;

/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): both are the whole process's */
static UINT shell_code_page;
static bool is_logging;
/* NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables) */

static bool is_connected(FILE *stream)
{
    return _fileno(stream) >= 0 && _get_osfhandle(_fileno(stream)) >= 0;
}

static bool connect_stream(FILE *stream, const wchar_t *path, const wchar_t *mode)
{
#ifndef _UCRT
    stream->_file = _open("NUL", _O_WRONLY); /* Wine reopens only a stream that has a descriptor */
#endif
    return _wfreopen(path, mode, stream) != NULL;
}

static void restore_code_page(void)
{
    fflush(stdout);
    SetConsoleOutputCP(shell_code_page);
}

/* Into a temporary file, which Windows deletes when the process ends. */
static bool log_messages(void)
{
    wchar_t folder[MAX_PATH + 1];
    wchar_t path[MAX_PATH];
    return GetTempPathW(ARRAYSIZE(folder), folder) != 0 &&
           GetTempFileNameW(folder, L"coy", 0, path) != 0 && connect_stream(stderr, path, L"w+bD");
}

void os_init(void)
{
    AttachConsole(ATTACH_PARENT_PROCESS);
    shell_code_page = GetConsoleOutputCP();
    const bool has_console = shell_code_page != 0;
    if (has_console) {
        SetConsoleOutputCP(CP_UTF8);
        atexit(restore_code_page);
    }
    if (!is_connected(stdout)) {
        connect_stream(stdout, has_console ? L"CONOUT$" : L"NUL", L"wb");
    }
    if (!is_connected(stderr) && has_console) {
        connect_stream(stderr, L"CONOUT$", L"wb");
    } else if (!is_connected(stderr)) {
        is_logging = log_messages();
    }
    setvbuf(stderr, NULL, _IONBF, 0); /* Microsoft's library buffers it unless it is a console */
    FILE *const streams[] = {stdin, stdout, stderr};
    for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
        if (is_connected(streams[i])) {
            _setmode(_fileno(streams[i]), _O_BINARY);
        }
    }
}

void os_show_unseen_messages(void)
{
    if (!is_logging) {
        return;
    }
    char text[LONGEST_SHOWN_MESSAGE + 1];
    rewind(stderr);
    text[fread(text, 1, LONGEST_SHOWN_MESSAGE, stderr)] = '\0';
    MessageBoxA(NULL, text, "Coyote", MB_OK | MB_ICONERROR);
}

/* Windows ends the process when this returns, or else after five seconds. */
static BOOL WINAPI terminate_on_close(DWORD event)
{
    if (event == CTRL_CLOSE_EVENT) {
        raise(SIGTERM);
        Sleep(INFINITE);
    }
    return FALSE;
}

void os_outlast_terminal(void)
{
    SetConsoleCtrlHandler(terminate_on_close, TRUE);
}
