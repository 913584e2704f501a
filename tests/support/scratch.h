/*
 * A folder of the test program's own, made on first use and removed at exit. Every string that
 * these functions return lasts until then, so tests free nothing.
 */
#ifndef SUPPORT_SCRATCH_H
#define SUPPORT_SCRATCH_H

#include <stddef.h>

const char *scratch_folder(void);

/* The name may have folders in it, which scratch_write makes. Both writers return the path. */
const char *scratch_path(const char *name);
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t size);

/* The contents of any file, terminated. Fails the test if it cannot be read. */
const char *scratch_read(const char *path);

const char *scratch_format(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
