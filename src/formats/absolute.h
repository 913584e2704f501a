/* Paths that stay good whatever folder the program is next started from. */
#ifndef FORMATS_ABSOLUTE_H
#define FORMATS_ABSOLUTE_H

/* For the caller to free. NULL if there is no such file, or without memory. */
char *file_absolute(const char *path);

#endif
