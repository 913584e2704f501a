#include "game/input/commands.h"

#include "base/translate.h"
#include "ui/shortcut_key.h"

/*
 * Keys go by scancode, like the player's, so that the two never meet on any layout. The gamepad's
 * shifted set needs the open panel, so that a finger resting on the shoulder does not stop a jump.
 */
/* clang-format off */
#define KEY(name)        {{DEVICE_KEYBOARD, SDL_SCANCODE_##name}, MODIFIER_ANY, 0}
#define NOT_ALT(name)    {{DEVICE_KEYBOARD, SDL_SCANCODE_##name}, MODIFIER_NOT_ALT, 0}
#define ALT(name)        {{DEVICE_KEYBOARD, SDL_SCANCODE_##name}, MODIFIER_ALT, 0}
#define ARROW(name)      {{DEVICE_KEYBOARD, SDL_SCANCODE_##name}, MODIFIER_ANY, WHEN_PANEL_ARROWS}
#define CTRL(name)       {{DEVICE_KEYBOARD, SDLK_##name}, MODIFIER_CTRL, WHEN_PANEL_FOCUSED}
#define CTRL_SHIFT(name) {{DEVICE_KEYBOARD, SDLK_##name}, MODIFIER_CTRL_SHIFT, WHEN_PANEL_FOCUSED}
#define EDIT_CTRL(name)  {{DEVICE_KEYBOARD, SDLK_##name}, MODIFIER_CTRL, 0}
#define EDIT_CTRL_SHIFT(name) {{DEVICE_KEYBOARD, SDLK_##name}, MODIFIER_CTRL_SHIFT, 0}
#define PAD(name)        {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_##name}, MODIFIER_ANY, 0}
#define SHIFTED(name)    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_##name}, MODIFIER_ANY, WHEN_PAD_SHIFTED}
#define INSPECTING(name) \
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_##name}, MODIFIER_ANY, WHEN_PAD_SHIFTED | WHEN_INSPECTING}
#define STICK(axis, positive) \
    {{DEVICE_PAD, PAD_AXIS_CONTROL(SDL_CONTROLLER_AXIS_##axis, positive)}, MODIFIER_ANY, 0}

static const command_info commands[COMMAND_COUNT] = {
    [COMMAND_FULL_SCREEN] = {TR_MARK("Full screen"), 0, .shortcuts = {KEY(F11), ALT(RETURN)}},
    [COMMAND_RELOAD] = {TR_MARK("Reload"), WHEN_IN_LEVEL, .shortcuts = {KEY(F5)}},
    [COMMAND_RETRY] = {TR_MARK("Retry from checkpoint"), .when = WHEN_IN_LEVEL},

    /* These always work beside the player's own, so that no rebinding can lock the player out. */
    [COMMAND_MENU_LEFT] = {TR_MARK("Left"), WHEN_IN_MENU,
        .shortcuts = {KEY(LEFT), PAD(DPAD_LEFT), STICK(LEFTX, false)}},
    [COMMAND_MENU_RIGHT] = {TR_MARK("Right"), WHEN_IN_MENU,
        .shortcuts = {KEY(RIGHT), PAD(DPAD_RIGHT), STICK(LEFTX, true)}},
    [COMMAND_MENU_UP] = {TR_MARK("Up"), WHEN_IN_MENU,
        .shortcuts = {KEY(UP), PAD(DPAD_UP), STICK(LEFTY, false)}},
    [COMMAND_MENU_DOWN] = {TR_MARK("Down"), WHEN_IN_MENU,
        .shortcuts = {KEY(DOWN), PAD(DPAD_DOWN), STICK(LEFTY, true)}},
    [COMMAND_MENU_ACCEPT] = {TR_MARK("Choose"), WHEN_IN_MENU,
        .shortcuts = {KEY(RETURN), KEY(KP_ENTER), PAD(A)}},
    [COMMAND_MENU_BACK] = {TR_MARK("Back"), WHEN_IN_MENU,
        .shortcuts = {KEY(ESCAPE), KEY(BACKSPACE), PAD(B)}},

    [COMMAND_PANEL] = {TR_MARK("Tune"), WHEN_LAB, .shortcuts = {KEY(F1), PAD(BACK)}},
    [COMMAND_OPEN_PANEL] = {TR_MARK("Tune the feel"), .when = WHEN_LAB},
    [COMMAND_OVERLAY] = {TR_MARK("Overlay"), WHEN_LAB, .shortcuts = {KEY(F2), SHIFTED(Y)},
        TR_MARK("Show the controller's rays, boxes and timers.")},
    [COMMAND_ASSISTS] = {TR_MARK("No assists"), WHEN_LAB, .shortcuts = {KEY(N), SHIFTED(X)},
        TR_MARK("Switch every assist off at once, to feel what they do.")},
    [COMMAND_RESET_FEEL] = {TR_MARK("Reset feel and restart"), .when = WHEN_LAB},

    /* These need the open panel, so that a stray finger cannot stop time or change the feel. */
    [COMMAND_REWIND] = {TR_MARK("Rewind"), WHEN_PANEL_OPEN, TRIGGER_HOLD,
        .shortcuts = {KEY(Q), PAD(LEFTSHOULDER)},
        TR_MARK("Hold to run time backwards. Let go to play on from there.")},
    [COMMAND_FREEZE] = {TR_MARK("Freeze"), WHEN_PANEL_OPEN, .shortcuts = {KEY(T), SHIFTED(A)},
        TR_MARK("Stop time. Your last attempt shows as a trail, and each slider plays it again.")},
    [COMMAND_STEP_BACK] = {"◀", WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(COMMA), SHIFTED(DPAD_LEFT)}, TR_MARK("One tick back (comma).")},
    [COMMAND_STEP_FORWARD] = {"▶", WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(PERIOD), SHIFTED(DPAD_RIGHT)},
        TR_MARK("One tick on (full stop), with whatever keys are held.")},
    [COMMAND_PREVIOUS_TRY] = {"◀", WHEN_PANEL_OPEN, TRIGGER_REPEAT, .shortcuts = {KEY(LEFTBRACKET)},
        TR_MARK("The place that the stepped mover tried before this one.")},
    [COMMAND_NEXT_TRY] = {"▶", WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(RIGHTBRACKET), INSPECTING(BACK)},
        TR_MARK("The next place that the stepped mover tried in this tick.")},
    [COMMAND_LEGEND] = {TR_MARK("Legend"), WHEN_PANEL_OPEN, .shortcuts = {KEY(F)},
        TR_MARK("Say what the overlay's colours mean.")},
    [COMMAND_SLOW] = {TR_MARK("Speed"), WHEN_PANEL_OPEN, .shortcuts = {KEY(M), SHIFTED(DPAD_DOWN)},
        TR_MARK("Slow motion, until you close the lab.")},
    [COMMAND_SWAP] = {TR_MARK("Swap"), WHEN_PANEL_OPEN, .shortcuts = {KEY(B), SHIFTED(B)},
        TR_MARK("Two slots hold a tuning each. B swaps them, and the other runs as a ghost.")},
    [COMMAND_GHOST] = {TR_MARK("Ghost"), WHEN_PANEL_OPEN, .shortcuts = {KEY(G), SHIFTED(DPAD_UP)},
        TR_MARK("Run the other slot's character on your inputs.")},
    [COMMAND_ARCS] = {TR_MARK("Arcs"), WHEN_PANEL_OPEN, .shortcuts = {KEY(V)},
        TR_MARK("Draw the full jump and the shortest hop from where you stand.")},
    [COMMAND_MARKS] = {TR_MARK("Marks"), WHEN_PANEL_OPEN, .shortcuts = {KEY(H)},
        TR_MARK("Mark where an assist saved a move, or a press just missed.")},
    [COMMAND_FORK] = {TR_MARK("From here"), WHEN_PANEL_OPEN,
        .help = TR_MARK("Start the new trail at the moment shown, not at the start of the "
                        "attempt.")},
    [COMMAND_CAMPAIGN] = {TR_MARK("All levels"), WHEN_PANEL_OPEN, .shortcuts = {KEY(E)},
        TR_MARK("Playtest every level with this tuning, and again after each change.")},
    [COMMAND_PAD_SHIFT] = {TR_MARK("Shift"), WHEN_PANEL_OPEN, TRIGGER_HOLD,
        .shortcuts = {PAD(RIGHTSHOULDER)}},

    [COMMAND_ROW_UP] = {TR_MARK("Up"), WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(I), ARROW(UP)}},
    [COMMAND_ROW_DOWN] = {TR_MARK("Down"), WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(K), ARROW(DOWN)}},
    [COMMAND_ROW_PAGE_UP] = {TR_MARK("Last group"), WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(PAGEUP)}},
    [COMMAND_ROW_PAGE_DOWN] = {TR_MARK("Next group"), WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(PAGEDOWN)}},
    [COMMAND_ROW_LESS] = {"◀", WHEN_PANEL_OPEN, TRIGGER_REPEAT, .shortcuts = {KEY(J), ARROW(LEFT)}},
    [COMMAND_ROW_MORE] = {"▶", WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(L), ARROW(RIGHT)}},
    [COMMAND_ROW_ACTIVATE] = {TR_MARK("Type"), WHEN_PANEL_OPEN,
        .shortcuts = {KEY(O), ARROW(RETURN), PAD(RIGHTSTICK)}},
    [COMMAND_ROW_RESET] = {TR_MARK("Reset"), WHEN_PANEL_OPEN,
        .shortcuts = {KEY(BACKSPACE), KEY(DELETE), PAD(LEFTSTICK)}},
    [COMMAND_RESET_ALL] = {TR_MARK("Reset all"), WHEN_PANEL_OPEN,
        .help = TR_MARK("Put every value back to the preset or the saved file. Undo takes it "
                        "back.")},
    [COMMAND_ARROWS] = {TR_MARK("Use arrows"), WHEN_PANEL_OPEN, .shortcuts = {KEY(TAB)}},
    [COMMAND_SEARCH] = {TR_MARK("Search"), WHEN_PANEL_OPEN, .shortcuts = {KEY(SLASH), CTRL(f)}},
    [COMMAND_UNDO] = {TR_MARK("Undo"), WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(U), CTRL(z), SHIFTED(LEFTSTICK)},
        TR_MARK("Take back the last change (U).")},
    [COMMAND_REDO] = {TR_MARK("Redo"), WHEN_PANEL_OPEN, TRIGGER_REPEAT,
        .shortcuts = {KEY(Y), CTRL(y), CTRL_SHIFT(z), SHIFTED(RIGHTSTICK)},
        TR_MARK("Make it again (Y).")},
    [COMMAND_SAVE] = {TR_MARK("Save"), WHEN_PANEL_OPEN, .shortcuts = {KEY(F6), CTRL(s)},
        TR_MARK("Write this slot back to its file. A preset is saved under a new name.")},
    [COMMAND_SAVE_AS] = {TR_MARK("Save as"), WHEN_PANEL_OPEN, .shortcuts = {KEY(F7)},
        TR_MARK("Save this slot in your folder under a new name.")},
    /* A gamepad cannot type, so this makes up a name if it needs one. */
    [COMMAND_QUICK_SAVE] = {TR_MARK("Save"), WHEN_PANEL_OPEN, .shortcuts = {SHIFTED(START)}},
    [COMMAND_COPY] = {TR_MARK("Copy JSON"), WHEN_PANEL_OPEN, .shortcuts = {KEY(F8), CTRL(c)},
        TR_MARK("Put this slot on the clipboard as a tuning file.")},
    [COMMAND_EXPORT] = {TR_MARK("Export"), WHEN_PANEL_OPEN, .shortcuts = {KEY(F9)},
        TR_MARK("Write this slot as code for Godot 4, Unity or C.")},

    [COMMAND_DESIGN_VIEW] = {TR_MARK("Editor"), WHEN_EDITOR, .shortcuts = {KEY(F3)},
        TR_MARK("Go back to the game. Unsaved edits stay.")},
    [COMMAND_OPEN_EDITOR] = {TR_MARK("Edit this level"), .when = WHEN_EDITOR},
    [COMMAND_PLAYTEST] = {TR_MARK("Playtest"), WHEN_EDITOR, .shortcuts = {NOT_ALT(F4)},
        TR_MARK("Show the route, traps and timing windows, and keep them up to date.")},
    [COMMAND_VIEW_LEVEL] = {TR_MARK("Whole level"), WHEN_DESIGN_VIEW, .shortcuts = {KEY(HOME)}},
    [COMMAND_VIEW_PLAYER] = {TR_MARK("Find the player"), WHEN_DESIGN_VIEW, .shortcuts = {KEY(END)}},
    [COMMAND_ZOOM_IN] = {TR_MARK("Zoom in"), WHEN_DESIGN_VIEW, TRIGGER_REPEAT,
        .shortcuts = {KEY(EQUALS), KEY(KP_PLUS)}},
    [COMMAND_ZOOM_OUT] = {TR_MARK("Zoom out"), WHEN_DESIGN_VIEW, TRIGGER_REPEAT,
        .shortcuts = {KEY(MINUS), KEY(KP_MINUS)}},
    [COMMAND_PLAY_HERE] = {TR_MARK("Play"), WHEN_CAN_EDIT, .shortcuts = {NOT_ALT(TAB)},
        TR_MARK("Go between editing and playing. With the key, play starts at the pointer.")},
    [COMMAND_PLAY_FROM_SPAWN] = {TR_MARK("From spawn"), WHEN_EDITING,
        .shortcuts = {NOT_ALT(RETURN)},
        TR_MARK("Play the level from its start.")},

    [COMMAND_BRUSH] = {TR_MARK("Brush"), WHEN_EDITING, .shortcuts = {KEY(B)},
        TR_MARK("Drag to paint. The right button erases.")},
    [COMMAND_LINE] = {TR_MARK("Line"), WHEN_EDITING, .shortcuts = {KEY(L)},
        TR_MARK("Drag to paint a line. The right button erases one.")},
    [COMMAND_RECTANGLE] = {TR_MARK("Box"), WHEN_EDITING, .shortcuts = {KEY(R)},
        TR_MARK("Drag to paint a rectangle. The right button erases one.")},
    [COMMAND_FILL] = {TR_MARK("Fill"), WHEN_EDITING, .shortcuts = {KEY(F)},
        TR_MARK("Click to fill joined cells of one kind. The right button empties them.")},
    [COMMAND_ERASE] = {TR_MARK("Erase"), WHEN_EDITING, .shortcuts = {KEY(E)},
        TR_MARK("Drag to erase cells and objects.")},
    [COMMAND_PICK] = {TR_MARK("Pick"), WHEN_EDITING, .shortcuts = {KEY(I)},
        TR_MARK("Click a cell or an object to paint with its kind.")},
    [COMMAND_SELECT] = {TR_MARK("Select"), WHEN_EDITING, .shortcuts = {KEY(V)},
        TR_MARK("Click an object or drag round an area. Then drag it, or use the arrows.")},
    [COMMAND_PATH] = {TR_MARK("Path"), WHEN_EDITING, .shortcuts = {KEY(P)},
        TR_MARK("Click a platform, flyer or saw, and then each stop. Right click removes a stop.")},
    [COMMAND_LINK] = {TR_MARK("Link"), WHEN_EDITING, .shortcuts = {KEY(K)},
        TR_MARK("Drag from a key or switch to a door, or the other way.")},
    [COMMAND_PREVIOUS_ITEM] = {TR_MARK("Previous item"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {KEY(LEFTBRACKET)}},
    [COMMAND_NEXT_ITEM] = {TR_MARK("Next item"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {KEY(RIGHTBRACKET)}},
    [COMMAND_TURN_TO_FIT] = {TR_MARK("Turn to fit"), WHEN_EDITING, .shortcuts = {KEY(T)},
        TR_MARK("Turn slopes and spikes to fit the ground that they are painted on.")},
    [COMMAND_GUIDES] = {TR_MARK("Jump and screen"), WHEN_EDITING, .shortcuts = {KEY(G)},
        TR_MARK("Show a running jump from the pointed ledge, and what the screen would show "
                "there.")},
    [COMMAND_DRAG_VIEW] = {TR_MARK("Move the view"), WHEN_EDITING, TRIGGER_HOLD,
        .shortcuts = {KEY(SPACE)}},
    [COMMAND_EDIT_LEFT] = {TR_MARK("Left"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {KEY(LEFT), KEY(A)}},
    [COMMAND_EDIT_RIGHT] = {TR_MARK("Right"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {KEY(RIGHT), KEY(D)}},
    [COMMAND_EDIT_UP] = {TR_MARK("Up"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {KEY(UP), KEY(W)}},
    [COMMAND_EDIT_DOWN] = {TR_MARK("Down"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {KEY(DOWN), KEY(S)}},
    [COMMAND_SELECT_ALL] = {TR_MARK("All"), WHEN_EDITING, .shortcuts = {EDIT_CTRL(a)},
        TR_MARK("Select the whole level.")},
    [COMMAND_EDIT_COPY] = {TR_MARK("Copy"), WHEN_EDITING, .shortcuts = {EDIT_CTRL(c)},
        TR_MARK("Copy the selection, for this level or another.")},
    [COMMAND_EDIT_CUT] = {TR_MARK("Cut"), WHEN_EDITING, .shortcuts = {EDIT_CTRL(x)},
        TR_MARK("Copy the selection and delete it.")},
    [COMMAND_EDIT_PASTE] = {TR_MARK("Paste"), WHEN_EDITING, .shortcuts = {EDIT_CTRL(v)},
        TR_MARK("Carry the copy with the pointer, and click to put it down.")},
    [COMMAND_MIRROR] = {TR_MARK("Mirror"), WHEN_EDITING, .shortcuts = {KEY(M)},
        TR_MARK("Swap left and right in the selection, or in what is being pasted.")},
    [COMMAND_DELETE] = {TR_MARK("Delete"), WHEN_EDITING, .shortcuts = {KEY(DELETE), KEY(BACKSPACE)},
        TR_MARK("Delete the selection.")},
    [COMMAND_EDIT_UNDO] = {TR_MARK("Undo"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {EDIT_CTRL(z)},
        TR_MARK("Take back the last edit.")},
    [COMMAND_EDIT_REDO] = {TR_MARK("Redo"), WHEN_EDITING, TRIGGER_REPEAT,
        .shortcuts = {EDIT_CTRL(y), EDIT_CTRL_SHIFT(z)}, TR_MARK("Make it again.")},
    [COMMAND_SAVE_LEVEL] = {TR_MARK("Save"), WHEN_EDITING, .shortcuts = {EDIT_CTRL(s)},
        TR_MARK("Write what has changed to the level's file.")},
    [COMMAND_REVERT] = {TR_MARK("Revert"), WHEN_EDITING,
        .help = TR_MARK("Go back to the level as it was saved. Undo brings the edits back.")},
    [COMMAND_KEEP_EDITS] = {TR_MARK("Keep my edits"), .when = WHEN_EDITING},
    [COMMAND_TAKE_FILE] = {TR_MARK("Take the file's"), .when = WHEN_EDITING},

    [COMMAND_PLACE_SPAWN] = {TR_MARK("Place spawn"), WHEN_EDITING, .shortcuts = {KEY(O)},
        TR_MARK("Then click the cell where the player is to start.")},
    [COMMAND_PLACE_GOAL] = {TR_MARK("Place goal"), WHEN_EDITING, .shortcuts = {KEY(X)},
        TR_MARK("Then click the cell that ends the level.")},
    [COMMAND_TINT] = {TR_MARK("Tint the collision"), WHEN_EDITING, .shortcuts = {KEY(C)},
        TR_MARK("Colour what is solid, one-way, deadly or climbable, over the map's art.")},
    [COMMAND_SAVE_AS_LEVEL] = {TR_MARK("Save as a Coyote level"), WHEN_EDITING,
        .help = TR_MARK("Make a copy in your folder to paint on. It does not keep the map's art.")},
};
/* clang-format on */

const command_info *command_describe(command_id id)
{
    return &commands[id];
}

static bool is_used(const shortcut *s)
{
    return !control_equals(s->control, (device_control){DEVICE_KEYBOARD, SDL_SCANCODE_UNKNOWN});
}

/* The key is zeroed for a gamepad's control. */
static bool matches(const shortcut *s, device_control pressed, SDL_Keysym key)
{
    const bool alt = (key.mod & KMOD_ALT) != 0;
    const bool chord =
        (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && s->control.code == shortcut_key(key);
    switch (s->modifier) {
    case MODIFIER_CTRL:
        return chord;
    case MODIFIER_CTRL_SHIFT:
        return chord && (key.mod & KMOD_SHIFT) != 0;
    case MODIFIER_ALT:
    case MODIFIER_NOT_ALT:
        return alt == (s->modifier == MODIFIER_ALT) && control_equals(s->control, pressed);
    default:
        return is_used(s) && control_equals(s->control, pressed);
    }
}

static command_id find_command(device_control pressed, SDL_Keysym key, command_conditions active)
{
    command_id best = COMMAND_NONE;
    int best_rank = -1;
    for (command_id id = COMMAND_NONE + 1; id < COMMAND_COUNT; id++) {
        for (int i = 0; i < COMMAND_MAX_SHORTCUTS; i++) {
            const shortcut *s = &commands[id].shortcuts[i];
            const int rank = 2 * (int)s->modifier + (s->when != 0);
            if (((commands[id].when | s->when) & ~active) == 0 && rank > best_rank &&
                matches(s, pressed, key)) {
                best = id;
                best_rank = rank;
            }
        }
    }
    return best;
}

command_id command_of_control(device_control pressed, command_conditions active)
{
    return find_command(pressed, (SDL_Keysym){0}, active);
}

command_event command_of_event(const SDL_Event *event, command_conditions active)
{
    const bool released = event->type == SDL_KEYUP || event->type == SDL_CONTROLLERBUTTONUP;
    command_event found = {COMMAND_NONE, released ? COMMAND_RELEASED : COMMAND_PRESSED};
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        const SDL_Keysym key = event->key.keysym;
        found.id = find_command((device_control){DEVICE_KEYBOARD, (int)key.scancode}, key, active);
        found.phase = event->key.repeat != 0 ? COMMAND_REPEATED : found.phase;
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP) {
        found.id = command_of_control((device_control){DEVICE_PAD, event->cbutton.button}, active);
    }
    return found;
}

bool command_is_triggered(command_event event)
{
    const command_trigger needed = event.phase == COMMAND_REPEATED ? TRIGGER_REPEAT : TRIGGER_HOLD;
    return event.id != COMMAND_NONE &&
           (event.phase == COMMAND_PRESSED || commands[event.id].trigger == needed);
}

device_control command_control(command_id id, device_kind device)
{
    for (int i = 0; i < COMMAND_MAX_SHORTCUTS; i++) {
        const shortcut *s = &commands[id].shortcuts[i];
        if (is_used(s) && s->control.device == device && s->when == 0) {
            return s->control;
        }
    }
    return (device_control){device, NO_CONTROL};
}

bool control_is_reserved(device_control input)
{
    return control_equals(input, command_control(COMMAND_PANEL, DEVICE_PAD)) ||
           (input.device == DEVICE_KEYBOARD && input.code >= SDL_SCANCODE_F1 &&
            input.code <= SDL_SCANCODE_F12);
}
