/* The levels that a command line names, with each pack replaced by its levels in order. */
#ifndef CLI_LEVEL_OPERANDS_H
#define CLI_LEVEL_OPERANDS_H

#include "base/arena.h"
#include "cli/arguments.h"

/* A pack that is empty or cannot be used counts as one of these, with a problem. */
typedef struct level_operand {
    const char *file;
    const char *problem; /* why it must not be opened, which has been printed; or NULL */
    cy_tuning tuning;    /* --tuning, or else its pack's, without the level's values or --set */
    bool is_of_pack;
} level_operand;

/* Zeroed, it is safe to free. */
typedef struct level_operands {
    level_operand *levels;
    int32_t count;
    size_t capacity;
    bool has_pack;
    arena memory;
} level_operands;

/*
 * Prints what is wrong with --tuning and the packs, and opens no level. False if the command cannot
 * go on. Free the result even then.
 */
bool level_operands_load(level_operands *result, const arguments *given);
void level_operands_free(level_operands *operands);

#endif
