/* The account of an import: which rule found each thing, and what the level does not hold. */
#ifndef FORMATS_IMPORT_FINDINGS_H
#define FORMATS_IMPORT_FINDINGS_H

#include "formats/import/draft.h"

/* Always warns of a weak guess and fills the level's left_out; adds notes if slips are sought. */
void findings_report(const draft *made);

#endif
