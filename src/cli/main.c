#include <errno.h>
#include <signal.h>
#include <string.h>

#include "cli/arguments.h"

int main(int argc, char **argv)
{
#ifdef SIGXFSZ
    /* A limit on the size of files should fail a save, with a message, and not end the game. */
    signal(SIGXFSZ, SIG_IGN);
#endif
    const exit_status status = arguments_run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "coyote: error: cannot write the output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
