#include "editor/roles/role_input.h"

#include "editor/editing/hit_test.h"
#include "editor/roles/role_edits.h"

static void toggle_click(map_roles *roles, map_click click)
{
    roles->click = roles->click == click ? CLICK_SELECTS : click;
}

void role_input_command(map_roles *roles, document *doc, command_id id)
{
    switch (id) {
    case COMMAND_PLACE_SPAWN:
        toggle_click(roles, CLICK_PLACES_SPAWN);
        break;
    case COMMAND_PLACE_GOAL:
        toggle_click(roles, CLICK_PLACES_GOAL);
        break;
    case COMMAND_TINT:
        roles->shows_tint = !roles->shows_tint;
        break;
    case COMMAND_PREVIOUS_ITEM:
    case COMMAND_NEXT_ITEM:
        map_roles_step(roles, id == COMMAND_NEXT_ITEM ? 1 : -1);
        break;
    case COMMAND_DELETE:
        if (roles->selected != NO_PART) {
            role_edit_choose(roles, map_roles_selection(roles), ROLE_NONE);
        }
        break;
    case COMMAND_EDIT_UNDO:
    case COMMAND_EDIT_REDO:
        role_edit_move_in_history(roles, id == COMMAND_EDIT_UNDO ? HISTORY_UNDO : HISTORY_REDO);
        break;
    case COMMAND_SAVE_LEVEL:
        notice_say(roles->with->notices, NOTICE_STATUS,
                   "Each choice is saved as you make it, in a file beside the map.");
        break;
    case COMMAND_SAVE_AS_LEVEL:
        document_save(doc);
        break;
    default:
        break;
    }
}

void role_input_click(map_roles *roles, vec2 at)
{
    if (roles->click == CLICK_SELECTS) {
        map_roles_select_at(roles, at);
    } else if (hit_is_in_level(session_level(roles->with->session), at)) {
        const SDL_Point cell = hit_cell(at);
        role_edit_place(roles, &cell);
    }
}

bool role_input_escape(map_roles *roles)
{
    if (roles->click != CLICK_SELECTS) {
        roles->click = CLICK_SELECTS;
    } else if (roles->selected != NO_PART) {
        map_roles_select(roles, NO_PART);
    } else {
        return false;
    }
    return true;
}

const char *role_input_advice(const map_roles *roles)
{
    return roles->click == CLICK_SELECTS
               ? tr("Click the level to select what is there, and again for what else is.")
               : tr("Click a cell to place it. Esc cancels.");
}
