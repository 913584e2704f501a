/* Roles that the editor offers for what has none. No level depends on these words. */
#ifndef CONTENT_IMPORT_PARTS_SUGGESTIONS_H
#define CONTENT_IMPORT_PARTS_SUGGESTIONS_H

#include "content/import/imported_map.h"

/* By its name, class or image, and then by its layer's name. ROLE_NONE if nothing is likely. */
role suggest_role(const map_element *element);

role suggest_role_for_name(const char *name);

#endif
