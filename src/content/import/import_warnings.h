/* Signs that the guesses have made a level that cannot be played as its designer meant. */
#ifndef CONTENT_IMPORT_IMPORT_WARNINGS_H
#define CONTENT_IMPORT_IMPORT_WARNINGS_H

#include "content/import/builder/level_builder.h"

/* After level_builder_run, and before art_builder_run takes the layers' grids. */
void import_warnings(const level_builder *builder);

#endif
