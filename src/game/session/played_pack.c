#include "game/session/played_pack.h"

#include <SDL.h>
#include <string.h>

#include "base/file.h"

void played_pack_open(played_pack *played)
{
    *played = (played_pack){0};
    tuning_load_preset(&played->tuning.values, "default");
}

void played_pack_close(played_pack *played)
{
    SDL_free(played->level_path);
    file_watch_clear(&played->tuning_file);
}

bool played_pack_take_tuning(played_pack *played, const level_list *levels)
{
    const int32_t index = level_list_find_key(levels, played->key);
    const pack *p = index >= 0 ? &levels->packs[index].contents : NULL;
    const char *source = "";
    if (p != NULL && p->tuning_name != NULL) {
        source = p->tuning_path != NULL ? p->tuning_path : p->tuning_name;
    }
    if (strcmp(source, played->tuning.source) == 0) {
        return false;
    }
    text_copy(played->tuning.source, sizeof played->tuning.source, source);
    file_watch_clear(&played->tuning_file);
    if (source[0] == '\0') {
        tuning_load_preset(&played->tuning.values, "default");
        return true;
    }
    played->tuning.values = p->tuning;
    if (p->tuning_path != NULL) {
        char *path = played->tuning.source;
        file_watch_add(&played->tuning_file, &(path_list){.paths = &path, .count = 1});
    }
    return true;
}

void played_pack_join(played_pack *played, level_list *levels, const char *path, uint64_t key)
{
    const level_position at = path != NULL ? level_list_add_level(levels, path, key) : NO_POSITION;
    const listed_pack *entry = at.pack >= 0 ? &levels->packs[at.pack] : NULL;
    SDL_free(played->level_path);
    if (entry == NULL) {
        played->key = 0;
        played->level_path = NULL;
        return;
    }
    played->key = entry->key;
    played->level_path = SDL_strdup(entry->contents.levels[at.level].path);
    played->id = listed_pack_level_id(entry, at.level);
}

level_position played_pack_position(const played_pack *played, level_list *levels)
{
    level_position at = {level_list_find_key(levels, played->key), -1};
    if (at.pack < 0 || played->level_path == NULL) {
        return at;
    }
    listed_pack_read(&levels->packs[at.pack]);
    const pack *p = &levels->packs[at.pack].contents;
    for (int32_t i = 0; at.level < 0 && i < p->level_count; i++) {
        if (p->levels[i].path != NULL && strcmp(p->levels[i].path, played->level_path) == 0) {
            at.level = i;
        }
    }
    return at;
}

bool played_pack_poll(played_pack *played, double seconds)
{
    pack_tuning *tuning = &played->tuning;
    return file_watch_poll(&played->tuning_file, seconds) && file_is_regular(tuning->source) &&
           tuning_load(&tuning->values, tuning->source, NULL);
}
