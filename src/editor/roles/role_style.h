/* How a role is shown: its family, colour and help, and the words for a part's role. */
#ifndef EDITOR_ROLES_ROLE_STYLE_H
#define EDITOR_ROLES_ROLE_STYLE_H

#include "base/translate.h"
#include "content/import/parts/map_parts.h"
#include "editor/editing/display_name.h"
#include "ui/theme.h"

typedef enum role_family {
    FAMILY_GROUND,
    FAMILY_DANGER,
    FAMILY_ITEM,
    FAMILY_OTHER,
    FAMILY_SHAPE /* spikes and slopes that face one way */
} role_family;

role_family role_family_of(role kind);

display_name role_label(role kind);

/* Close to the tint of its cells. It takes ROLE_NONE too. */
SDL_Color role_colour(role kind);

/* Translated. May be NULL. */
const char *role_help(role kind);

/* Such as "One way", "Solid +" if a little of it has another role, "Mixed" or "No role". */
tr_text part_role_label(const map_part *part);
SDL_Color part_role_colour(const map_part *part);

#endif
