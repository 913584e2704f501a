#include "analysis/playtest/moves.h"

#include "base/translate.h"

typedef struct move_words {
    const char *name, *label;
} move_words;

static const move_words press_words[] = {
    [PRESS_JUMP] = {"jump", TR_MARK("jump")},
    [PRESS_AIR_JUMP] = {"air_jump", TR_MARK("air jump")},
    [PRESS_WALL_JUMP] = {"wall_jump", TR_MARK("wall jump")},
    [PRESS_DASH] = {"dash", TR_MARK("dash")},
    [PRESS_STOMP] = {"stomp", TR_MARK("stomp")},
    [PRESS_RELEASE] = {"release", TR_MARK("release")},
    [PRESS_DROP] = {"drop", TR_MARK("drop")},
};

static const struct {
    move_words words;
    tuning_key key;
} optional_moves[OPTIONAL_MOVE_COUNT] = {
    [OPTIONAL_DASH] = {{"dash", TR_MARK("dash")}, TUNE_DASH_COUNT},
    [OPTIONAL_AIR_JUMP] = {{"air_jump", TR_MARK("air jump")}, TUNE_JUMP_AIR_JUMPS},
    [OPTIONAL_WALL_JUMP] = {{"wall_jump", TR_MARK("wall jump")}, TUNE_WALL_JUMP_SPEED},
    [OPTIONAL_WALL_CLIMB] = {{"wall_climb", TR_MARK("wall climb")}, TUNE_WALL_CLIMB_SPEED},
    [OPTIONAL_LEDGE_GRAB] = {{"ledge_grab", TR_MARK("ledge grab")}, TUNE_LEDGE_GRAB_REACH},
    [OPTIONAL_LADDER] = {{"ladder", TR_MARK("ladder")}, TUNE_LADDER_SPEED},
    [OPTIONAL_CROUCH] = {{"crouch", TR_MARK("crouch")}, TUNE_CROUCH_HEIGHT},
    [OPTIONAL_DROP] = {{"drop", TR_MARK("drop through ledges")}, TUNE_ONE_WAY_DROP},
    [OPTIONAL_RUN] = {{"run", TR_MARK("run")}, TUNE_WALK_RUN_SPEED},
};

const char *press_kind_name(press_kind kind)
{
    return press_words[kind].name;
}

const char *press_kind_label(press_kind kind)
{
    return press_words[kind].label;
}

const char *optional_move_name(optional_move move)
{
    return optional_moves[move].words.name;
}

const char *optional_move_label(optional_move move)
{
    return optional_moves[move].words.label;
}

tuning_key optional_move_key(optional_move move)
{
    return optional_moves[move].key;
}
