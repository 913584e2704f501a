/* What the designer is working with: the document, the brush, the selection and the clipboard. */
#ifndef EDITOR_EDITING_EDITING_H
#define EDITOR_EDITING_EDITING_H

#include "editor/document/document.h"
#include "editor/editing/palette_items.h"

/* What the left button does in the level. They are in the order of their commands. */
typedef enum mouse_mode {
    MOUSE_BRUSH,
    MOUSE_LINE,
    MOUSE_RECTANGLE,
    MOUSE_FILL,
    MOUSE_ERASE,
    MOUSE_PICK,
    MOUSE_SELECT,
    MOUSE_PATH,
    MOUSE_LINK,
    MOUSE_MODE_COUNT
} mouse_mode;

_Static_assert(COMMAND_LINK - COMMAND_BRUSH == MOUSE_LINK, "each mode has its command");

static inline command_id mouse_mode_command(mouse_mode mode)
{
    return (command_id)(COMMAND_BRUSH + (int)mode);
}

static inline bool mouse_mode_paints(mouse_mode mode)
{
    return mode <= MOUSE_FILL;
}

/* One entity, or an area of cells with the entities in it, or nothing. */
typedef struct selection {
    int32_t entity; /* or NO_ENTITY */
    SDL_Rect area;  /* or empty */
} selection;

#define NO_SELECTION ((selection){.entity = NO_ENTITY})

typedef struct editing {
    const tool_context *with;
    document *doc;           /* NULL until the editor is opened on the level */
    struct map_roles *roles; /* for a Tiled or LDtk map, which has no use for the rest; or NULL */
    mouse_mode mode;
    int32_t item;    /* of the palette */
    int32_t channel; /* of the next key, switch or door: the one last set, linked or picked */
    bool turns_to_fit;
    selection selected;
    editable_level clipboard; /* has no cells until something is copied */
    SDL_Point unseen_shift; /* cells added at the left and top, which the view has yet to follow */
} editing;

/* A copy of the document's level, to change and give to editing_apply. */
editable_level editing_begin(const editing *ed);

/* Makes one step of undo, and frees the copy. False, after a notice, if the edit was refused. */
bool editing_apply(editing *ed, editable_level *edited);

/* In the document's level; or NULL. */
const level_entity *editing_selected_entity(const editing *ed);
bool editing_has_selection(const editing *ed);

/* Chooses an item of the palette, and a mode that paints with it. */
void editing_choose_item(editing *ed, int32_t item);

/* New objects get this one's channel from now on, if it has one. */
void editing_take_channel(editing *ed, const cy_entity *entity);

void editing_replace_selected(editing *ed, const level_entity *entity);
void editing_resize(editing *ed, level_margins added);

/* These act on the selection, and do nothing without one. */
void editing_copy(editing *ed);
void editing_delete(editing *ed);
void editing_mirror(editing *ed);
void editing_nudge(editing *ed, SDL_Point cells);

/*
 * Puts one entity on another's channel. Two that already share one with others get a channel of
 * their own.
 */
void editing_link(editing *ed, int32_t from, int32_t to);

#endif
