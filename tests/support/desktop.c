#include "support/desktop.h"

#include <SDL_image.h>
#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "base/image.h"
#include "support/check.h"

enum {
    PATIENCE_SECONDS = 60,
    POLL_NANOSECONDS = 10 * 1000 * 1000,
    SCREEN_WIDTH = 1600,
    SCREEN_HEIGHT = 900,
    MAX_WORDS = 64,
    TEXT_SIZE = 64 * 1024,
    NOT_INSTALLED = 127
};

static const char OUTPUT[] = "output.txt";
static const char SERVER_OUTPUT[] = "display.txt";
static const char TOOL_OUTPUT[] = "xdotool.txt";

static FILE *open_in_folder(const desktop *screen, const char *name, const char *mode)
{
    char path[2 * DESKTOP_PATH_SIZE];
    snprintf(path, sizeof path, "%s/%s", screen->folder, name);
    return fopen(path, mode);
}

/* A missing file reads as empty. */
static void read_text(const desktop *screen, const char *name, char *text, size_t size)
{
    FILE *file = open_in_folder(screen, name, "rb");
    text[file != NULL ? fread(text, 1, size - 1, file) : 0] = '\0';
    if (file != NULL) {
        fclose(file);
    }
}

void desktop_write(const desktop *screen, const char *name, const char *text)
{
    FILE *file = open_in_folder(screen, name, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

static void enter_child(const desktop *screen, const char *display, const char *output)
{
    if (chdir(screen->folder) != 0) {
        _exit(EXIT_FAILURE);
    }
    if (output != NULL) {
        const int file = open(output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
    } else if (screen->game_errors != 0) {
        dup2(screen->game_errors, STDERR_FILENO);
    }
    unsetenv("WAYLAND_DISPLAY");
    unsetenv("SDL_VIDEODRIVER");
    setenv("DISPLAY", display, 1);
    setenv("XDG_DATA_HOME", screen->folder, 1);
    setenv("XDG_RUNTIME_DIR", screen->folder, 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    /* Xvfb has no GPU, and the GL libraries that stand in for one start slowly and leak. */
    setenv("SDL_RENDER_DRIVER", "software", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
}

static pid_t spawn(const desktop *screen, const char *display, const char *output,
                   const char *program, const char *const *words)
{
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        char *argv[MAX_WORDS + 2] = {strdup(program)};
        for (int i = 0; i < MAX_WORDS && words[i] != NULL; i++) {
            argv[i + 1] = strdup(words[i]);
        }
        enter_child(screen, display, output);
        execvp(program, argv);
        _exit(NOT_INSTALLED);
    }
    return child;
}

static void pause_or_fail(time_t start, const char *awaited)
{
    if (difftime(time(NULL), start) > PATIENCE_SECONDS) {
        fail_msg("gave up waiting for %s", awaited);
    }
    nanosleep(&(struct timespec){.tv_nsec = POLL_NANOSECONDS}, NULL);
}

static int wait_for_exit(pid_t child)
{
    int status = 0;
    for (const time_t start = time(NULL); waitpid(child, &status, WNOHANG) == 0;) {
        pause_or_fail(start, "a program to end");
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static int xdotool(const desktop *screen, const char *const *words)
{
    return wait_for_exit(spawn(screen, screen->display, TOOL_OUTPUT, "xdotool", words));
}

static void start_server(desktop *screen)
{
    if (xdotool(screen, DESKTOP_WORDS("version")) == NOT_INSTALLED ||
        wait_for_exit(spawn(screen, "", TOOL_OUTPUT, "Xvfb", DESKTOP_WORDS("-help"))) ==
            NOT_INSTALLED) {
        print_message("This test needs Xvfb and xdotool.\n");
        skip();
    }
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    char descriptor[16];
    snprintf(descriptor, sizeof descriptor, "%d", ends[1]);
    char size[32];
    snprintf(size, sizeof size, "%dx%dx24", SCREEN_WIDTH, SCREEN_HEIGHT);
    screen->server = spawn(screen, "", SERVER_OUTPUT, "Xvfb",
                           DESKTOP_WORDS("-displayfd", descriptor, "-screen", "0", size,
                                         "-nolisten", "tcp", "-noreset", "-fbdir", "."));
    close(ends[1]);
    FILE *announcement = fdopen(ends[0], "r");
    assert_non_null(announcement);
    screen->display[0] = ':';
    const char *number = fgets(screen->display + 1, sizeof screen->display - 1, announcement);
    fclose(announcement);
    assert_non_null(number);
    screen->display[strcspn(screen->display, "\n")] = '\0';
}

static void require_running(desktop *screen)
{
    if (screen->game != 0 && waitpid(screen->game, NULL, WNOHANG) != 0) {
        screen->game = 0;
        fail_msg("the game ended unasked");
    }
}

void desktop_launch_words(desktop *screen, const char *const *arguments)
{
    if (screen->server == 0) {
        start_server(screen);
    }
    screen->game = spawn(screen, screen->display, NULL, COYOTE_PROGRAM, arguments);
    const time_t start = time(NULL);
    while (xdotool(screen, DESKTOP_WORDS("search", "--onlyvisible", "--name", "Coyote")) != 0) {
        require_running(screen);
        pause_or_fail(start, "the window");
    }
    read_text(screen, TOOL_OUTPUT, screen->window, sizeof screen->window);
    screen->window[strcspn(screen->window, "\n")] = '\0';
    desktop_send(screen, "windowmove", screen->window, "0", "0", "windowfocus", "--sync",
                 screen->window);
}

void desktop_send_words(desktop *screen, const char *const *words)
{
    assert_int_equal(xdotool(screen, words), 0);
}

static bool file_holds(const desktop *screen, const char *name, const char *part)
{
    char text[TEXT_SIZE];
    read_text(screen, name, text, sizeof text);
    return strstr(text, part) != NULL;
}

bool desktop_title_has(desktop *screen, const char *part)
{
    require_running(screen);
    return xdotool(screen, DESKTOP_WORDS("getwindowname", screen->window)) == 0 &&
           file_holds(screen, TOOL_OUTPUT, part);
}

void desktop_wait_for_title(desktop *screen, const char *part)
{
    for (const time_t start = time(NULL); !desktop_title_has(screen, part);) {
        pause_or_fail(start, part);
    }
}

void desktop_wait_for_file(desktop *screen, const char *name, const char *part)
{
    for (const time_t start = time(NULL); !file_holds(screen, name, part);) {
        require_running(screen);
        pause_or_fail(start, part);
    }
}

/* Xvfb keeps its pixels at the end of a file, four bytes each. The caller frees the result. */
static SDL_Surface *read_screen(const desktop *screen, SDL_Rect area)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, area.w, area.h, 32, SDL_PIXELFORMAT_RGB888);
    FILE *file = open_in_folder(screen, "Xvfb_screen0", "rb");
    assert_true(picture != NULL && file != NULL);
    for (int y = 0; y < area.h; y++) {
        const long pixels_from_end = (long)(SCREEN_HEIGHT - area.y - y) * SCREEN_WIDTH - area.x;
        assert_int_equal(fseek(file, -pixels_from_end * (long)sizeof(Uint32), SEEK_END), 0);
        assert_int_equal(fread(image_row(picture, y), sizeof(Uint32), (size_t)area.w, file),
                         area.w);
    }
    fclose(file);
    return picture;
}

static bool shows_colour(const desktop *screen, SDL_Rect area, SDL_Color colour)
{
    SDL_Surface *picture = read_screen(screen, area);
    const Uint32 wanted = SDL_MapRGB(picture->format, colour.r, colour.g, colour.b);
    bool is_found = false;
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            is_found |= (image_row(picture, y)[x] & 0xFFFFFFU) == wanted;
        }
    }
    SDL_FreeSurface(picture);
    return is_found;
}

void desktop_wait_for_colour(desktop *screen, SDL_Rect area, SDL_Color colour)
{
    for (const time_t start = time(NULL); !shows_colour(screen, area, colour);) {
        require_running(screen);
        pause_or_fail(start, "a colour");
    }
}

void desktop_save_picture(desktop *screen, SDL_Rect area, const char *name)
{
    const char *folder = getenv("COYOTE_PICTURES");
    if (folder != NULL) {
        desktop_send(screen, "sleep", "3"); /* for the playtester, and for notices to go */
        char path[2 * DESKTOP_PATH_SIZE];
        snprintf(path, sizeof path, "%s/%s.png", folder, name);
        SDL_Surface *picture = read_screen(screen, area);
        assert_int_equal(IMG_SavePNG(picture, path), 0);
        SDL_FreeSurface(picture);
    }
}

int desktop_stop(desktop *screen, int signal_number)
{
    assert_true(screen->game > 0);
    kill(screen->game, signal_number);
    const int status = wait_for_exit(screen->game);
    screen->game = 0;
    return status;
}

int desktop_run_words(desktop *screen, const char *const *arguments)
{
    return wait_for_exit(spawn(screen, "", OUTPUT, COYOTE_PROGRAM, arguments));
}

int desktop_setup(void **state)
{
    desktop *screen = calloc(1, sizeof *screen);
    assert_non_null(screen);
    *state = screen;
    const char *temporary = getenv("TMPDIR");
    snprintf(screen->folder, sizeof screen->folder, "%s/coyote-desktop-XXXXXX",
             temporary != NULL ? temporary : "/tmp");
    return mkdtemp(screen->folder) != NULL ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void end_process(pid_t child, int signal_number)
{
    if (child > 0) {
        kill(child, signal_number);
        waitpid(child, NULL, 0);
    }
}

int desktop_teardown(void **state)
{
    desktop *screen = *state;
    end_process(screen->game, SIGKILL);
    end_process(screen->server, SIGTERM);
    const int result = nftw(screen->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(screen);
    return result;
}
