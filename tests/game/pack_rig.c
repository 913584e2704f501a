#include "game/pack_rig.h"

const char *pack_rig_write_level(const rig *r, const char *path, const char *name, int length)
{
    return rig_write(r, path,
                     scratch_format("{\"name\": \"%s\", \"tiles\": [\"P%.*sG\", \"#%.*s#\"]}", name,
                                    length, "................", length, "################"));
}

const char *pack_rig_write(const rig *r, const char *folder, const char *name, const char *members)
{
    for (int i = 1; i <= 2; i++) {
        pack_rig_write_level(r, scratch_format("%s/%d.json", folder, i),
                             scratch_format("%s %d", name, i), 2 * i);
    }
    rig_write(r, scratch_format("%s/pack.json", folder),
              scratch_format("{\"name\": \"%s\", %s\"levels\": [\"1.json\", \"2.json\"]}", name,
                             members));
    return rig_path(r, folder);
}

void pack_rig_drop(rig *r, const char *path)
{
    char *file = SDL_strdup(path);
    rig_send(r, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = file}});
    SDL_free(file);
    rig_frame(r, 0);
}

void pack_rig_assert_playing(const rig *r, const char *level_name)
{
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_string_equal(session_level(r->session)->name, level_name);
}
