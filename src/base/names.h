/* Lists of names that end in NULL, and guesses at the one that a misspelt word meant. */
#ifndef BASE_NAMES_H
#define BASE_NAMES_H

#include <stdint.h>

/* The index of a name, or -1. */
int32_t names_find(const char *const *names, const char *name);

/* The name that was probably meant by a word, or NULL if none is close. */
const char *names_nearest(const char *const *names, const char *word);

typedef struct name_hint {
    char text[200];
} name_hint;

/* The end of a message about an unknown word: `; did you mean "x"?`, the choices, or nothing. */
name_hint names_hint(const char *const *names, const char *word);

#endif
