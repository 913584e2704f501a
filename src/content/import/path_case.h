/*
 * Finds a file whose name is written in another letter case, as a map from Windows or macOS may
 * have it without its author knowing.
 */
#ifndef CONTENT_IMPORT_PATH_CASE_H
#define CONTENT_IMPORT_PATH_CASE_H

#include "base/path.h"

/* Starts zeroed. It lists each folder once, since a map may name thousands of files in one. */
typedef struct path_case_search {
    struct listed_folder *folders;
} path_case_search;

/*
 * Changes the case of the ASCII letters after the first start bytes of a path, as far as that leads
 * to something that exists. Adds to the work, in steps of a few nanoseconds.
 */
void path_case_correct(path_case_search *search, char *path, size_t start, int64_t *work);

void path_case_free(path_case_search *search);

#endif
