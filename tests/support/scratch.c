#include "support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"

typedef struct kept_text {
    struct kept_text *next;
    char text[];
} kept_text;

static kept_text *kept;
static const char *folder;
static pid_t owner;

/* Zeroed room for a text that stays reachable, and so is no leak. */
static char *keep(size_t length)
{
    kept_text *block = calloc(1, sizeof *block + length + 1);
    assert_non_null(block);
    block->next = kept;
    kept = block;
    return block->text;
}

const char *scratch_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *text = keep(length);
    va_start(arguments, format);
    vsnprintf(text, length + 1, format, arguments);
    va_end(arguments);
    return text;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    remove(path);
    return 0;
}

static void remove_folder(void)
{
    if (getpid() == owner) {
        nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    }
}

const char *scratch_folder(void)
{
    if (folder == NULL) {
        const char *parent = getenv("TMPDIR");
        folder = mkdtemp(
            (char *)scratch_format("%s/coyote-test-XXXXXX", parent != NULL ? parent : "/tmp"));
        assert_non_null(folder);
        owner = getpid();
        atexit(remove_folder);
    }
    return folder;
}

const char *scratch_path(const char *name)
{
    return scratch_format("%s/%s", scratch_folder(), name);
}

const char *scratch_write_bytes(const char *name, const void *bytes, size_t size)
{
    for (const char *slash = strchr(name, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        mkdir(scratch_path(scratch_format("%.*s", (int)(slash - name), name)), 0777);
    }
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_write(const char *name, const char *text)
{
    return scratch_write_bytes(name, text, strlen(text));
}

const char *scratch_read(const char *path)
{
    struct stat status = {0};
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        print_error("cannot read %s\n", path);
    }
    assert_non_null(file);
    assert_int_equal(fstat(fileno(file), &status), 0);
    char *text = keep((size_t)status.st_size);
    assert_int_equal(fread(text, 1, (size_t)status.st_size, file), status.st_size);
    fclose(file);
    return text;
}
