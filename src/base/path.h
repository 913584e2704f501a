/* Paths as text; nothing here touches the disk. Free each char * result; NULL means no memory. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The last part: "b.json" of "a/b.json". */
const char *path_name(const char *path);

/* ".json" of "a/b.json", or "" if there is none. */
const char *path_extension(const char *path);

/* "a" of "a/b.json", and "." of "b.json". */
char *path_folder(const char *path);

/* With "/", or on Windows with "\" if the folder is written so. */
char *path_join(const char *folder, const char *name);

/* Where a path leads that is written in a file: beside that file, unless it is absolute. */
char *path_beside(const char *file, const char *path);

/* Whether it is a Windows path to \\server\share. Opening one sends the server the user's login. */
bool path_names_server(const char *path);

/* Whether a path is below a folder, by their text alone. Both must be as file_absolute gives them.
 */
bool path_is_inside(const char *path, const char *folder);

/* Like strcmp, but as a person would sort: "2" comes before "10", and case only breaks a tie. */
int path_compare_naturally(const char *a, const char *b);

/* Starts zeroed, and owns its paths. */
typedef struct path_list {
    char **paths;
    int32_t count;
    size_t capacity;
} path_list;

bool path_list_has(const path_list *list, const char *path);

/* Adds a copy unless the path is already listed. False without memory. */
bool path_list_add(path_list *list, const char *path);

/* Without the search, for a path that is known to be new. */
bool path_list_append(path_list *list, const char *path);

/* By the last part of each path. */
void path_list_sort_naturally(path_list *list);
void path_list_free(path_list *list);

#endif
