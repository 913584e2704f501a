#include "analysis/playtest/moves.h"

typedef struct move_words {
    const char *name, *label;
} move_words;

static const move_words press_words[] = {
    [PRESS_JUMP] = {"jump", "jump"},
    [PRESS_AIR_JUMP] = {"air_jump", "air jump"},
    [PRESS_WALL_JUMP] = {"wall_jump", "wall jump"},
    [PRESS_DASH] = {"dash", "dash"},
    [PRESS_STOMP] = {"stomp", "stomp"},
    [PRESS_RELEASE] = {"release", "release"},
    [PRESS_DROP] = {"drop", "drop"},
};

static const struct {
    move_words words;
    tuning_key key;
} optional_moves[OPTIONAL_MOVE_COUNT] = {
    [OPTIONAL_DASH] = {{"dash", "dash"}, TUNE_DASH_COUNT},
    [OPTIONAL_AIR_JUMP] = {{"air_jump", "air jump"}, TUNE_JUMP_AIR_JUMPS},
    [OPTIONAL_WALL_JUMP] = {{"wall_jump", "wall jump"}, TUNE_WALL_JUMP_SPEED},
    [OPTIONAL_WALL_CLIMB] = {{"wall_climb", "wall climb"}, TUNE_WALL_CLIMB_SPEED},
    [OPTIONAL_LEDGE_GRAB] = {{"ledge_grab", "ledge grab"}, TUNE_LEDGE_GRAB_REACH},
    [OPTIONAL_LADDER] = {{"ladder", "ladder"}, TUNE_LADDER_SPEED},
    [OPTIONAL_CROUCH] = {{"crouch", "crouch"}, TUNE_CROUCH_HEIGHT},
    [OPTIONAL_DROP] = {{"drop", "drop through ledges"}, TUNE_ONE_WAY_DROP},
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
