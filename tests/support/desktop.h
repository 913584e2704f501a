/*
 * Runs the real program in a window on a private X server (Xvfb), and works it with xdotool.
 *
 * The window's title tells a test where the game is: it holds the level's name during play, and
 * ends in "(paused)" or "(finished)". Waits are for conditions, and fail the test after a minute.
 *
 *     cmocka_unit_test_setup_teardown(my_test, desktop_setup, desktop_teardown)
 *     static void my_test(void **state) { desktop *screen = *state; ... }
 */
#ifndef SUPPORT_DESKTOP_H
#define SUPPORT_DESKTOP_H

#include <SDL.h>
#include <stdbool.h>
#include <sys/types.h>

enum {
    DESKTOP_PATH_SIZE = 512
};

typedef struct desktop {
    pid_t server, game;
    int game_errors; /* if not 0, the descriptor that a launched game has as standard error */
    char display[16];
    char folder[DESKTOP_PATH_SIZE]; /* scratch: the game's working folder and XDG_DATA_HOME */
    char window[32];                /* the id that xdotool knows it by */
} desktop;

/* The teardown stops whatever still runs and removes the folder. */
int desktop_setup(void **state);
int desktop_teardown(void **state);

#define DESKTOP_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/*
 * Starts the game with these arguments, waits for its window, puts it at the screen's corner and
 * gives it the keyboard. Skips the test if Xvfb or xdotool is not installed.
 */
#define desktop_launch(screen, ...) desktop_launch_words(screen, DESKTOP_WORDS(__VA_ARGS__))
void desktop_launch_words(desktop *screen, const char *const *arguments);

/* One xdotool command line, such as "keydown", "Right" or "mousemove", "40", "90". */
#define desktop_send(screen, ...) desktop_send_words(screen, DESKTOP_WORDS(__VA_ARGS__))
void desktop_send_words(desktop *screen, const char *const *words);

bool desktop_title_has(desktop *screen, const char *part);
void desktop_wait_for_title(desktop *screen, const char *part);

/* Until a file of that name in the folder holds the text. */
void desktop_wait_for_file(desktop *screen, const char *name, const char *part);

/* Until some pixel of an area of the screen has exactly this colour. */
void desktop_wait_for_colour(desktop *screen, SDL_Rect area, SDL_Color colour);

/* Writes an area of the screen to NAME.png in the folder that COYOTE_PICTURES names, if it is set.
 */
void desktop_save_picture(desktop *screen, SDL_Rect area, const char *name);

/* Writes a file in the folder. */
void desktop_write(const desktop *screen, const char *name, const char *text);

/* Sends the signal unless it is 0, and waits. Returns the exit status, or -1 if it was killed. */
int desktop_stop(desktop *screen, int signal_number);

/* Runs the program to its end with no display. Its output and messages go to "output.txt". */
#define desktop_run(screen, ...) desktop_run_words(screen, DESKTOP_WORDS(__VA_ARGS__))
int desktop_run_words(desktop *screen, const char *const *arguments);

#endif
