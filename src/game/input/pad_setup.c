#include "game/input/pad_setup.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/file.h"
#include "game/input/devices.h"

enum {
    PAD_NAME_SIZE = 80,
    PLATFORM_FIELD_SIZE = 64
};

static const char mappings_name[] = "gamecontrollerdb.txt";

static void add_mappings(const char *path, diagnostics *report)
{
    text_buffer text = {0};
    if (!file_read(path, &text, report)) {
        return;
    }
    const char *problem = encoding_to_utf8(&text);
    char platform[PLATFORM_FIELD_SIZE]; /* SDL skips a line without it, and says nothing */
    snprintf(platform, sizeof platform, "platform:%s,", SDL_GetPlatform());
    if (problem != NULL) {
        diagnostics_fail(report, path, "%s", problem);
    } else if (text.length == 0 || SDL_strstr(text.data, platform) == NULL) {
        diagnostics_fail(report, path, "no line has \"%s\"", platform);
    } else if (SDL_GameControllerAddMappingsFromRW(SDL_RWFromConstMem(text.data, (int)text.length),
                                                   1) < 0) {
        diagnostics_fail(report, path, "%s", SDL_GetError());
    }
    text_buffer_free(&text);
}

void pads_start(const char *user_folder, notices *queue)
{
    /* The labels and the stored bindings depend on this one, so the environment cannot change it.
     */
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    /* Over Bluetooth these pads rumble only when asked for extended reports. */
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) {
        notice_warn(queue, NOTICE_TOP, "Gamepads cannot be used: {1}", SDL_GetError());
        return;
    }
    char *path = user_folder != NULL ? path_join(user_folder, mappings_name) : NULL;
    if (path != NULL && file_exists(path)) {
        diagnostics report = {0};
        add_mappings(path, &report);
        notice_report(queue, NOTICE_TOP, "Your gamepad mappings are not used", &report);
    }
    free(path);
}

void pads_warn_if_unused(int device_index, const char *user_folder, notices *queue)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
    if (id < 0 || SDL_GameControllerFromInstanceID(id) != NULL) {
        return;
    }
    const char *given = SDL_JoystickNameForIndex(device_index);
    char name[PAD_NAME_SIZE];
    text_copy(name, sizeof name, given != NULL ? given : "Unnamed");
    if (SDL_IsGameController(device_index)) {
        notice_warn(queue, NOTICE_TOP,
                    "The gamepad \"{1}\" could not be opened. Up to {2} work at once.", name,
                    number_of_integer(DEVICES_MAX_PADS).text);
    } else {
        notice_warn(
            queue, NOTICE_TOP,
            "The buttons of \"{1}\" are not known. To play with it, add its mapping to {2}{3}",
            name, user_folder != NULL ? user_folder : "", mappings_name);
    }
}
