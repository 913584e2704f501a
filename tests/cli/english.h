/* Gathers English texts as the keys of a catalogue, each once. */
#ifndef CLI_ENGLISH_H
#define CLI_ENGLISH_H

#include "base/path.h"

/* The context may be NULL. Empty text is left out. */
void english_add(path_list *keys, const char *context, const char *text);

/* The literals that C source passes to tr and the like. */
void english_add_from_source(path_list *keys, const char *source);

#endif
