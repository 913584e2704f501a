#include "base/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "core/fixed.h"

enum {
    LONGEST_NAME = 63, /* bytes; a longer word is near nothing */
    MOST_CHOICES_LISTED = 16,
    SHORTEST_PART = 4
};

int32_t names_find(const char *const *names, const char *name)
{
    for (int32_t i = 0; names[i] != NULL; i++) {
        if (strcmp(names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

/* Case and the choice of separator are the commonest mistakes, so they cost nothing. */
static bool alike(char a, char b)
{
    return tolower((uint8_t)a) == tolower((uint8_t)b) ||
           (strchr("._- ", a) != NULL && strchr("._- ", b) != NULL);
}

/* The fewest insertions, deletions, changes and swaps of neighbours that turn a into b. */
static int32_t edit_distance(const char *a, int32_t a_length, const char *b, int32_t b_length)
{
    int32_t cost[LONGEST_NAME + 1][LONGEST_NAME + 1];
    for (int32_t i = 0; i <= a_length; i++) {
        for (int32_t j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
                continue;
            }
            cost[i][j] = int_min(int_min(cost[i - 1][j], cost[i][j - 1]) + 1,
                                 cost[i - 1][j - 1] + !alike(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1])) {
                cost[i][j] = int_min(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a_length][b_length];
}

static int32_t length_up_to(const char *text, int32_t most)
{
    const char *end = memchr(text, '\0', (size_t)most);
    return end != NULL ? (int32_t)(end - text) : most;
}

const char *names_nearest(const char *const *names, const char *word)
{
    const int32_t length = length_up_to(word, LONGEST_NAME + 1);
    if (length > LONGEST_NAME) {
        return NULL;
    }
    const char *nearest = NULL;
    const char *starting = NULL;
    const char *containing = NULL;
    int32_t least = (length + 1) / 3 + 1;
    for (; *names != NULL; names++) {
        const int32_t distance =
            edit_distance(word, length, *names, length_up_to(*names, LONGEST_NAME));
        if (distance < least) {
            least = distance;
            nearest = *names;
        }
        const char *part = length >= SHORTEST_PART ? strstr(*names, word) : NULL;
        starting = starting == NULL && part == *names ? *names : starting;
        containing = containing == NULL && part != NULL ? *names : containing;
    }
    nearest = nearest != NULL ? nearest : starting;
    return nearest != NULL ? nearest : containing;
}

name_hint names_hint(const char *const *names, const char *word)
{
    name_hint hint = {""};
    const char *nearest = names_nearest(names, word);
    if (nearest != NULL) {
        snprintf(hint.text, sizeof hint.text, "; did you mean \"%s\"?", nearest);
        return hint;
    }
    int32_t count = 0;
    while (names[count] != NULL) {
        count++;
    }
    for (int32_t i = 0; i < count && count <= MOST_CHOICES_LISTED; i++) {
        const size_t used = strlen(hint.text);
        const char *between = i + 1 < count ? ", " : " or ";
        snprintf(hint.text + used, sizeof hint.text - used, "%s%s",
                 i == 0 ? "; expected " : between, names[i]);
    }
    return hint;
}
