#include "game/session/recorder.h"

#include <string.h>

#include "base/file.h"

void recorder_update(recorder *r, const timeline *run, const char *level_name, const char *path)
{
    if (r->level_path != NULL && strcmp(r->level_path, path) != 0 &&
        !file_is_same(r->level_path, path)) {
        return;
    }
    r->is_cut = !timeline_is_whole(run);
    if (!r->is_cut) {
        replay_free(&r->recording);
        r->has_recording = timeline_record(run, level_name, &r->recording);
    }
}
