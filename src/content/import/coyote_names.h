/* The names that begin with "coyote_", and warnings of those that mean nothing where they are. */
#ifndef CONTENT_IMPORT_COYOTE_NAMES_H
#define CONTENT_IMPORT_COYOTE_NAMES_H

#include "content/import/importer.h"

#define PROPERTY_NAME "coyote_name"
#define PROPERTY_THEME "coyote_theme"
#define PROPERTY_TUNING "coyote_tuning"
#define PROPERTY_NEEDS "coyote_needs"
#define PROPERTY_MARKERS "coyote_markers"

/* For a name or class that is no role. "What" says which of the two it is. */
void coyote_names_check_role(importer *imp, const char *what, const char *name);

void coyote_names_check_property(importer *imp, const char *name, bool is_on_map);

#endif
