/* Sums up the tiles and objects of one part: their role and its reason, and whether they need one.
 */
#ifndef CONTENT_IMPORT_PARTS_PART_TALLY_H
#define CONTENT_IMPORT_PARTS_PART_TALLY_H

#include "content/import/imported_map.h"
#include "content/import/parts/map_parts.h"

/* Starts zeroed. */
typedef struct part_tally {
    const map_element *first;
    const map_element *commonest; /* one with the role that most have, or NULL */
    int32_t role_counts[ROLE_COUNT];
    const sidecar_entry *entry; /* under the part's key */
    bool has_picture_only;      /* an element with no name and no role */
    bool has_bare_shape;        /* such an element that has no picture either */
    bool has_likely_role;       /* an element with no role is outside the scenery */
} part_tally;

void part_tally_add(part_tally *tally, map_part *part, const map_element *element);

/* Fills in the rest of the part, with copies of what the import owns. False without memory. */
bool part_tally_finish(const part_tally *tally, map_part *part, arena *memory);

#endif
