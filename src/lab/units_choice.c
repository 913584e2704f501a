#include "lab/units_choice.h"

static const units_setting_info settings[SETTING_COUNT] = {
    [SETTING_SYSTEM] = {TR_MARK("Units"),
                        "",
                        TR_MARK("Changes what you read and type, never the feel."),
                        TR_MARK("Tiles and seconds, pixels and seconds, or pixels and frames. "
                                "Files, recordings and lessons stay in tiles and seconds."),
                        TR_MARK(
                            "units, pixels, frames, tiles, seconds, px, px/s, px/frame, convert"),
                        {0, UNITS_COUNT - 1, 1, .fine_step = 1}},
    [SETTING_TILE_SIZE] =
        {TR_MARK("Tile size"),
         TR_MARK("px"),
         TR_MARK("How many pixels make a tile in your game."),
         TR_MARK("Turns tiles into pixels, here and in an export. The level is drawn as before."),
         TR_MARK("pixels per tile, pixels per unit, grid, cell size"),
         {1, UNITS_MAX_TILE_SIZE, 1, 1, .curved = true, .usual_max = 64}},
    [SETTING_FRAME_RATE] = {TR_MARK("Frame rate"),
                            TR_MARK("fps"),
                            TR_MARK("How many frames your game runs in a second."),
                            TR_MARK("Turns seconds into frames, here and in an export. Coyote "
                                    "still steps 120 times a second."),
                            TR_MARK("fps, frames per second, Hz"),
                            {1, UNITS_MAX_FRAME_RATE, 1, 1, .usual_max = 120}},
};

const units_setting_info *units_setting_describe(units_setting which)
{
    return &settings[which];
}

int32_t units_setting_value(units chosen, units_setting which)
{
    if (which == SETTING_SYSTEM) {
        return (int32_t)chosen.system;
    }
    return which == SETTING_TILE_SIZE ? chosen.tile_size : chosen.frame_rate;
}

void units_choice_set(units_choice *choice, units_setting which, int32_t value)
{
    choice->is_unsaved |= value != units_setting_value(choice->shown, which);
    if (which == SETTING_SYSTEM) {
        choice->shown.system = (unit_system)value;
    } else if (which == SETTING_TILE_SIZE) {
        choice->shown.tile_size = value;
    } else {
        choice->shown.frame_rate = value;
    }
}

void units_choice_keep(units_choice *choice, profile *user)
{
    if (choice->is_unsaved) {
        choice->is_unsaved = false;
        user->options.units = choice->shown;
        profile_save_options(user);
    }
}
