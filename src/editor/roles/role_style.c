#include "editor/roles/role_style.h"

role_family role_family_of(role kind)
{
    const uint32_t cell = role_traits(kind);
    const uint32_t object = role_object_traits(kind);
    if (kind < CELL_KIND_COUNT && kind != CY_CELL_THORNS &&
        (cell & (TRAIT_SLOPE | TRAIT_HAZARD)) != 0) {
        return FAMILY_SHAPE;
    }
    if ((cell & TRAIT_HAZARD) != 0 || (object & OBJECT_ENEMY) != 0) {
        return FAMILY_DANGER;
    }
    if (role_is_objective(kind) || kind == ROLE_SPAWN || (object & OBJECT_ITEM) != 0 ||
        kind == ROLE_FIRST_OBJECT + CY_ENTITY_DOOR) {
        return FAMILY_ITEM;
    }
    return role_is_cell(kind) ? FAMILY_GROUND : FAMILY_OTHER;
}

display_name role_label(role kind)
{
    return display_name_of_kind(role_name(kind));
}

SDL_Color role_colour(role kind)
{
    const uint32_t cell = role_traits(kind);
    if (kind >= ROLE_IGNORE || kind == CY_CELL_EMPTY) {
        return THEME_FAINT;
    }
    if ((cell & TRAIT_HAZARD) != 0 || role_family_of(kind) == FAMILY_DANGER) {
        return THEME_RED;
    }
    if ((cell & TRAIT_LADDER) != 0 || kind == ROLE_SPAWN) {
        return THEME_GREEN;
    }
    if ((cell & TRAIT_ONE_WAY) != 0 || role_family_of(kind) == FAMILY_OTHER) {
        return THEME_CYAN;
    }
    return (cell & TRAIT_SOLID) != 0 ? THEME_VIOLET : THEME_YELLOW;
}

const char *role_help(role kind)
{
    static const char *const without_rows[ROLE_COUNT] = {
        [CY_CELL_EMPTY] = TR_MARK("Air, which clears what other layers put there."),
        [CY_CELL_SOLID] = TR_MARK("Ground or a wall."),
        [CY_CELL_ONE_WAY] = TR_MARK("A ledge to jump through from below."),
        [CY_CELL_THORNS] = TR_MARK("Kills from every side."),
        [ROLE_HAZARD] =
            TR_MARK("Spikes that point away from the block beside them, or else thorns."),
        [ROLE_SLOPE] = TR_MARK("Whichever slope fits its shape or its neighbours."),
        [ROLE_SPAWN] = TR_MARK("Where the player starts."),
        [ROLE_SIGN] = TR_MARK("Shows its text nearby."),
        [ROLE_IGNORE] = TR_MARK("Only a picture.")};
    if (without_rows[kind] != NULL) {
        return tr(without_rows[kind]);
    }
    return role_is_entity(kind) ? display_help(object_type_of(role_entity_kind(kind))->help) : NULL;
}

tr_text part_role_label(const map_part *part)
{
    if (part->role == ROLE_NONE) {
        return tr_format(part->is_scenery ? "Picture" : "No role");
    }
    if (part->is_varied) {
        return tr_format("Mixed");
    }
    return tr_fill("{1}{2}", role_label(part->role).text, part->is_mixed ? " +" : "");
}

SDL_Color part_role_colour(const map_part *part)
{
    if (part->needs_role) {
        return THEME_ORANGE;
    }
    return part->is_varied ? THEME_DIM : role_colour(part->role);
}
