/* Layers that have no role but look like ground. */
#ifndef CONTENT_IMPORT_BUILDER_UNUSED_LAYERS_H
#define CONTENT_IMPORT_BUILDER_UNUSED_LAYERS_H

#include "content/import/builder/level_builder.h"

/*
 * Once the guessed ground is painted, and if it is made of shapes, adds each layer of shapes that
 * trace rows of tiles in its picture. Lone or narrow ones may be items or ropes, and are left.
 */
void unused_layers_adopt_shapes(level_builder *builder);

/* Warns of those that are left. Ground is the number of cells that can be stood on. */
void unused_layers_check(const level_builder *builder, int64_t ground);

#endif
