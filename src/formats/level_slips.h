/* Warnings of what is legal in a level, but probably not what its designer meant. */
#ifndef FORMATS_LEVEL_SLIPS_H
#define FORMATS_LEVEL_SLIPS_H

#include "formats/level.h"

/* The document is the one that the level was read from. */
void level_find_slips(const level *stage, json_document *document, const level_options *options);

#endif
