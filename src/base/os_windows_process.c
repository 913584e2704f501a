/*
 * The console and the end of the process. coyote.com always has a console; coyote.exe is the same
 * program linked to open none. Arguments are UTF-8 because packaging/windows/coyote.manifest asks.
 */
#include "base/os.h"

#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

enum {
    CONSOLE_LINE_SIZE = 16 * 1024, /* bytes; a longer line is written in parts */
    LONGEST_SHOWN_MESSAGE = 2000   /* bytes */
};

/* Windows' shells leave *.json to the program. This has the C library expand it. */
/* NOLINTNEXTLINE(*-reserved-identifier,cert-dcl*,*-non-const-global-variables): MinGW's name */
int _dowildcard = 1;

/* NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables): both are the whole process's */
static HANDLE console_thread;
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

static bool is_console(FILE *stream)
{
    DWORD mode = 0;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): it is a handle */
    return GetConsoleMode((HANDLE)_get_osfhandle(_fileno(stream)), &mode);
}

static DWORD WINAPI copy_lines_to_console(void *lines)
{
    HANDLE console =
        CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    char line[CONSOLE_LINE_SIZE];
    while (fgets(line, sizeof line, lines) != NULL) {
        wchar_t wide[CONSOLE_LINE_SIZE];
        const int length =
            MultiByteToWideChar(CP_UTF8, 0, line, (int)strlen(line), wide, ARRAYSIZE(wide));
        DWORD written = 0;
        WriteConsoleW(console, wide, (DWORD)length, &written, NULL);
    }
    return 0;
}

static void finish_console(void)
{
    fclose(stdout);
    fclose(stderr);
    WaitForSingleObject(console_thread, INFINITE);
}

/*
 * A console has a code page of its own, and MinGW's printf writes to it a byte at a time, which
 * breaks up characters. So the text goes through a pipe to a thread that writes lines of UTF-16.
 */
static void relay_to_console(void)
{
    FILE *const streams[] = {stdout, stderr};
    int ends[2];
    if (_pipe(ends, CONSOLE_LINE_SIZE, _O_BINARY | _O_NOINHERIT) != 0) {
        return;
    }
    FILE *lines = _fdopen(ends[0], "rb");
    console_thread =
        lines != NULL ? CreateThread(NULL, 0, copy_lines_to_console, lines, 0, NULL) : NULL;
    if (console_thread != NULL) {
        for (size_t i = 0; i < ARRAYSIZE(streams); i++) {
            if (is_connected(streams[i]) ? is_console(streams[i])
                                         : connect_stream(streams[i], L"NUL", L"wb")) {
                _dup2(ends[1], _fileno(streams[i]));
                setvbuf(streams[i], NULL, _IONBF, 0);
            }
        }
        atexit(finish_console);
    }
    _close(ends[1]);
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
    /* It is refused if the program has a console already. */
    if (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED) {
        relay_to_console();
    }
    if (!is_connected(stdout)) {
        connect_stream(stdout, L"NUL", L"wb");
    }
    is_logging = !is_connected(stderr) && log_messages();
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
