/* Decides which files a pack may name: regular ones, inside its folder. */
#ifndef CONTENT_PACK_PACK_PATH_H
#define CONTENT_PACK_PACK_PATH_H

#include "base/arena.h"

typedef struct pack_file {
    const char *path;      /* NULL if it must not be opened. A file that is only missing has one */
    const char *real_path; /* with links followed; NULL if it has a problem */
    const char *problem;   /* such as "it leads outside the pack's folder", or NULL */
} pack_file;

/* Why a name is refused on every system, whatever the folder holds; or NULL. */
const char *pack_path_spelling_problem(const char *name);

/* Follows a name from the pack's folder, without opening it. The result lives in the arena. */
pack_file pack_path_resolve(arena *memory, const char *folder, const char *name);

#endif
