#include "cli/subcommands.h"

#define TAKES(name) FLAG_BIT(FLAG_##name)
#define TAKES_FEEL                                                                                 \
    (TAKES(TUNING) | TAKES(SET) | TAKES(UNITS) | TAKES(TILE_SIZE) | TAKES(FRAME_RATE))

const flag_info flag_table[FLAG_COUNT] = {
    [FLAG_OUTPUT] = {"--output", "-o", "FILE",
                     "the file to write, or playtest's or export's folder"},
    [FLAG_REPLAY] = {"--replay", NULL, "FILE", "take the inputs from a script or recording"},
    [FLAG_RECORD] = {"--record", NULL, "FILE", "write a recording of the run on exit"},
    [FLAG_TRACE] = {"--trace", NULL, NULL, "print a row of CSV after each tick"},
    [FLAG_TICK] = {"--tick", NULL, "N", "the tick to show"},
    [FLAG_OVERLAY] = {"--overlay", NULL, NULL, "draw the rays, boxes and timers"},
    [FLAG_PANEL] = {"--panel", NULL, NULL, "draw the tuning panel"},
    [FLAG_INSPECT] = {"--inspect", NULL, NULL, "draw the lab frozen, with the tick's phases"},
    [FLAG_DESIGN] = {"--design", NULL, NULL, "draw the level editor"},
    [FLAG_SIZE] = {"--size", NULL, "WxH", "the picture's size in pixels"},
    [FLAG_LANGUAGE] = {"--language", NULL, "CODE", "the picture's language, such as zh-CN"},
    [FLAG_MAP] = {"--map", NULL, "FILE.png", "draw the reached area and the route"},
    [FLAG_SECONDS] = {"--seconds", NULL, "N", "give up after this long (60; for par, 300)"},
    [FLAG_HOLD] = {"--hold", NULL, "MS", "change the input no faster than this (50)"},
    [FLAG_FROM] = {"--from", NULL, "C,R", "start in this cell, by column and row"},
    [FLAG_TO] = {"--to", NULL, "C,R", "end in this cell, and not at the goal"},
    [FLAG_AVOID] = {"--avoid", NULL, "C,R,W,H", "keep out of these cells; may be repeated"},
    [FLAG_AGAINST] = {"--against", NULL, "TUNING", "say what has changed from this tuning"},
    [FLAG_FIND] = {"--find", NULL, "KEY", "find the range of a value that keeps all levels sound"},
    [FLAG_THREADS] = {"--threads", NULL, "N", "search on this many threads (one for each core)"},
    [FLAG_FOR] = {"--for", NULL, "ENGINE", "godot, unity or c"},
    [FLAG_JSON] = {"--json", NULL, NULL, "print the result as JSON"},
    [FLAG_ROOM] = {"--room", NULL, "NAME", "take one level of an LDtk project"},
    [FLAG_TUNING] = {"--tuning", NULL, "TUNING", "the feel: a preset, a file or a saved name"},
    [FLAG_SET] = {"--set", NULL, "KEY=VALUE", "set a value or an outcome; may be repeated"},
    [FLAG_UNITS] = {"--units", NULL, "SYSTEM",
                    "tiles, pixels or frames, for --set and figures (tiles)"},
    [FLAG_TILE_SIZE] = {"--tile-size", NULL, "N", "pixels in a tile of your game (16)"},
    [FLAG_FRAME_RATE] = {"--frame-rate", NULL, "N", "frames in a second of your game (60)"},
    [FLAG_HELP] = {"--help", "-h", NULL, "print this help"},
    [FLAG_VERSION] = {"--version", NULL, NULL, "print the version"},
};

const subcommand subcommands[] = {
    {
        .name = "play",
        .run_on_inputs = run_play,
        .usage = "[LEVEL|PACK] [--replay FILE] [--record FILE]",
        .summary = "Play the game, one level or a pack.",
        .shows_units = true,
        .takes_packs = true,
        .most_files = 1,
        .options = TAKES(REPLAY) | TAKES(RECORD) | TAKES(ROOM) | TAKES_FEEL,
        .one_level_options = TAKES(REPLAY) | TAKES(ROOM),
    },
    {
        .name = "sim",
        .run_on_inputs = run_sim,
        .usage = "sim LEVEL --replay FILE [--trace]",
        .summary = "Run a replay without a window, until its inputs end or it reaches the goal.",
        .least_files = 1,
        .most_files = 1,
        .options = TAKES(REPLAY) | TAKES(TRACE) | TAKES(ROOM) | TAKES_FEEL,
        .required = TAKES(REPLAY),
    },
    {
        .name = "shot",
        .run_on_inputs = run_shot,
        .usage = "shot LEVEL -o FILE.png [--replay FILE] [--tick N] [--overlay] [--panel] "
                 "[--size WxH] [--language CODE]",
        .summary = "Draw one frame to a PNG file.",
        .shows_units = true,
        .least_files = 1,
        .most_files = 1,
        .options = TAKES(OUTPUT) | TAKES(REPLAY) | TAKES(TICK) | TAKES(OVERLAY) | TAKES(PANEL) |
                   TAKES(INSPECT) | TAKES(DESIGN) | TAKES(SIZE) | TAKES(LANGUAGE) | TAKES(ROOM) |
                   TAKES_FEEL,
        .required = TAKES(OUTPUT),
    },
    {
        .name = "check",
        .run = run_check,
        .usage = "check LEVEL|PACK... [--json]",
        .summary = "Validate levels and packs, and warn of likely slips.",
        .takes_packs = true,
        .least_files = 1,
        .most_files = INT32_MAX,
        .options = TAKES(JSON) | TAKES(ROOM) | TAKES_FEEL,
    },
    {
        .name = "measure",
        .run_on_inputs = run_measure,
        .usage = "measure [LEVEL] [--json] [--against TUNING]",
        .summary = "Find what a tuning does, by running it. A level adds its own values.",
        .shows_units = true,
        .most_files = 1,
        .options = TAKES(AGAINST) | TAKES(JSON) | TAKES(ROOM) | TAKES_FEEL,
    },
    {
        .name = "solve",
        .run_on_inputs = run_solve,
        .usage = "solve LEVEL [-o REPLAY] [--map FILE.png] [--seconds N] [--hold MS] [--json]",
        .summary = "Search for a route to the goal.",
        .least_files = 1,
        .most_files = 1,
        .options = TAKES(OUTPUT) | TAKES(MAP) | TAKES(SECONDS) | TAKES(HOLD) | TAKES(JSON) |
                   TAKES(ROOM) | TAKES_FEEL,
    },
    {
        .name = "playtest",
        .run = run_playtest,
        .usage = "playtest LEVEL|PACK... [--json] [--map FILE.png] [--seconds N] [-o FOLDER]\n"
                 "                [--from C,R] [--to C,R] [--avoid C,R,W,H]... [--against TUNING] "
                 "[--find KEY]",
        .summary =
            "Find where a player can get stuck, how hard each level is and which moves it needs.",
        .takes_packs = true,
        .least_files = 1,
        .most_files = INT32_MAX,
        .options = TAKES(OUTPUT) | TAKES(MAP) | TAKES(SECONDS) | TAKES(FROM) | TAKES(TO) |
                   TAKES(AVOID) | TAKES(AGAINST) | TAKES(FIND) | TAKES(THREADS) | TAKES(JSON) |
                   TAKES(ROOM) | TAKES_FEEL,
        .one_level_options = TAKES(MAP) | TAKES(FROM) | TAKES(TO) | TAKES(AVOID),
    },
    {
        .name = "par",
        .run = run_par,
        .usage = "par LEVEL|PACK... [--seconds N] [--json]",
        .summary =
            "Write a par beside each level that has none that fits: a time and a ghost to race.",
        .takes_packs = true,
        .least_files = 1,
        .most_files = INT32_MAX,
        .options = TAKES(SECONDS) | TAKES(THREADS) | TAKES(JSON),
    },
    {
        .name = "convert",
        .run_on_inputs = run_convert,
        .usage = "convert LEVEL -o FILE.json",
        .summary = "Write any readable level in the native format.",
        .least_files = 1,
        .most_files = 1,
        .options = TAKES(OUTPUT) | TAKES(ROOM),
        .required = TAKES(OUTPUT),
    },
    {
        .name = "export",
        .run_on_inputs = run_export,
        .usage = "export --for godot|unity|c [-o FILE]",
        .summary =
            "Write a tuning as a controller for Godot 4 or Unity, or as values for libcoyote.",
        .shows_units = true,
        .uses_tile_size = true,
        .options = TAKES(FOR) | TAKES(OUTPUT) | TAKES_FEEL,
        .required = TAKES(FOR),
    },
    {
        .name = "new",
        .run = run_new,
        .usage = "new FILE",
        .summary = "Write a commented starter level. Nothing is overwritten.",
        .least_files = 1,
        .most_files = 1,
    },
};
