#include <errno.h>
#include <string.h>

#include "base/os.h"
#include "cli/arguments.h"

int main(int argc, char **argv)
{
    os_init();
    const exit_status status = arguments_run(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "coyote: error: cannot write the output: %s\n", strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
