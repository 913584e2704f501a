/* A pack's manifest. Its texts must be printable, and its paths must stay in its folder. */
#include "harness.h"

#include <string.h>

#include "base/file.h"
#include "content/pack/pack.h"

static void require_printable(const char *text)
{
    while (*text != '\0') {
        REQUIRE(!character_is_control(utf8_next(&text)));
    }
}

static void require_shown(const pack_ending *ending)
{
    const char *words = ending->words != NULL ? ending->words : "";
    REQUIRE(strlen(words) < PACK_ENDING_SIZE && ending->credit_count <= PACK_MAX_CREDITS);
    while (*words != '\0') {
        const uint32_t character = utf8_next(&words);
        REQUIRE(character == '\n' || !character_is_control(character));
    }
    for (int32_t i = 0; i < ending->credit_count; i++) {
        require_printable(ending->credits[i]);
    }
}

static void require_inside(const char *path, const char *folder)
{
    char *real_path = path != NULL ? file_absolute(path) : NULL;
    char *real_folder = file_absolute(folder);
    REQUIRE(real_path == NULL || (path_is_inside(real_path, real_folder) && file_is_regular(path)));
    free(real_path);
    free(real_folder);
}

bool fuzz_document(json_document *document)
{
    pack p;
    bool is_whole = pack_read(&p, document) && p.level_count > 0;
    require_printable(p.name);
    require_printable(p.author);
    REQUIRE(strlen(p.name) < PACK_TEXT_SIZE && strlen(p.author) < PACK_TEXT_SIZE);
    require_shown(&p.ending);
    require_inside(p.tuning_path, p.folder);
    for (int32_t i = 0; i < p.level_count; i++) {
        require_printable(p.levels[i].name);
        require_inside(p.levels[i].path, p.folder);
        REQUIRE(p.levels[i].path != NULL || p.levels[i].problem != NULL);
        is_whole = is_whole && p.levels[i].problem == NULL;
    }
    pack_free(&p);
    return is_whole;
}
