/* The account of an import: which rule found each thing, and what the level does not hold. */
#ifndef CONTENT_IMPORT_IMPORT_REPORT_H
#define CONTENT_IMPORT_IMPORT_REPORT_H

#include "content/import/builder/level_builder.h"

/* Always warns of a weak guess and fills the level's left_out; adds notes if slips are sought. */
void import_report(const level_builder *builder);

#endif
