/* Turns a name that a person typed into the start of a file's or a folder's. */
#ifndef CONTENT_FILE_STEM_H
#define CONTENT_FILE_STEM_H

enum {
    FILE_STEM_MAX_LENGTH = 64 /* bytes that are taken from the name */
};

typedef struct file_stem {
    char text[FILE_STEM_MAX_LENGTH + 16];
} file_stem;

/*
 * "My level" gives "my-level". Whatever the name holds, any system takes the result, and it is not
 * hidden or a manifest's. The noun, such as "level", is added to one that is empty or reserved.
 */
file_stem file_stem_of(const char *name, const char *noun);

#endif
