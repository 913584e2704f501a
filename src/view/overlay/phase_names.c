#include "view/overlay/phase_names.h"

#include "base/translate.h"

static const phase_info phases[TICK_PHASE_COUNT] = {
    [TICK_INPUT] = {TR_MARK("Input"),
                    TR_MARK("Reads the FrameInput and ages the timers. A press starts the buffer."),
                    1, "GatherInput"},
    [TICK_OBJECTS] = {TR_MARK("Objects"), .help = TR_MARK("Platforms carry and push the body.")},
    [TICK_CONTACTS] = {TR_MARK("Contacts"),
                       TR_MARK("Casts rays from each side. Losing the ground starts coyote time."),
                       2, "RunCollisionChecks"},
    [TICK_OTHER_MOVES] = {TR_MARK("Other moves"),
                          .help =
                              TR_MARK("Starts, continues or ends a dash, a climb or a crouch.")},
    [TICK_WALK] = {TR_MARK("Walk"), TR_MARK("Speeds up or brakes vx, the speed to the right."), 3,
                   "CalculateWalk"},
    [TICK_APEX] = {TR_MARK("Apex"),
                   TR_MARK("Nears 1 as the speed measured over the last tick nears 0."), 4,
                   "CalculateJumpApex"},
    [TICK_GRAVITY] = {TR_MARK("Gravity"),
                      TR_MARK("Adds 1/120 s of gravity to vy, the speed downwards."), 5,
                      "CalculateGravity"},
    [TICK_JUMP] = {TR_MARK("Jump"),
                   TR_MARK("Spends a press on a jump, or cuts a jump that is no longer held."), 6,
                   "CalculateJump"},
    [TICK_MOVE] = {TR_MARK("Movement"),
                   TR_MARK("Moves at that speed for 1/120 s, as far as the body fits."), 7,
                   "MoveCharacter"},
    [TICK_LIFE] = {TR_MARK("Life"),
                   .help = TR_MARK("A fall out of the level, a retry or a respawn.")},
};

const phase_info *phase_describe(tick_phase phase)
{
    return &phases[phase];
}
