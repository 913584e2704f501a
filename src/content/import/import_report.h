/* Reports on an import: which rule gave each role, and what the level does not hold. */
#ifndef CONTENT_IMPORT_IMPORT_REPORT_H
#define CONTENT_IMPORT_IMPORT_REPORT_H

#include "content/import/builder/level_builder.h"

/* Fills the level's left_out. Adds notes if explain_guesses is set. */
void import_report(const level_builder *builder);

#endif
