/*
 * Runs the real program, or any other, in the scratch folder. It inherits the test's environment,
 * but its user's folder (XDG_DATA_HOME) is scratch_path("data").
 */
#ifndef SUPPORT_PROGRAM_H
#define SUPPORT_PROGRAM_H

#include <sys/types.h>

#include "support/scratch.h"

typedef struct program_result {
    int status;            /* the exit status, or 128 plus the signal that ended it */
    const char *out, *err; /* last until the test program ends */
} program_result;

typedef struct running_program {
    pid_t pid;
    const char *out_path, *err_path;
} running_program;

/*
 * The words end in NULL, and the first is looked up in PATH. Prepare may be NULL; it runs in the
 * new process, to set its environment or limits.
 */
running_program program_start(const char *const *words, void (*prepare)(void));

/* Fails the test if a sanitizer reported anything. */
program_result program_wait(running_program program);

#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define run_program(...) program_wait(program_start(WORDS(__VA_ARGS__), NULL))
#define run_coyote(...) run_program(COYOTE_PROGRAM, __VA_ARGS__)

/* Shows what the program said if its status is another. */
#define assert_status(result, expected) check_status(result, expected, __FILE__, __LINE__)
void check_status(program_result result, int expected, const char *file, int line);

#endif
