#include "game/languages.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/file.h"

static int find_exactly(const languages *all, const char *code)
{
    for (int i = 0; i < all->count; i++) {
        if (SDL_strcasecmp(all->list[i].code, code) == 0) {
            return i;
        }
    }
    return -1;
}

int languages_find(const languages *all, const char *code)
{
    const size_t length = strcspn(code, "-_");
    int found = find_exactly(all, code);
    for (int i = 0; i < all->count && found < 0; i++) {
        const char *other = all->list[i].code;
        if (strcspn(other, "-") == length && SDL_strncasecmp(other, code, length) == 0) {
            found = i;
        }
    }
    return found;
}

static void add_file(languages *all, const char *path)
{
    const char *name = path_name(path);
    const size_t length = (size_t)(path_extension(name) - name);
    if (strcmp(name + length, ".json") != 0 || length >= LANGUAGE_CODE_SIZE ||
        all->count == LANGUAGES_MAX) {
        return;
    }
    language added = {.path = path};
    text_copy(added.code, length + 1, name);
    if (find_exactly(all, added.code) < 0) {
        all->list[all->count++] = added;
    }
}

static int find_preferred(const languages *all, const SDL_Locale *locale)
{
    int found = -1;
    for (; locale != NULL && locale->language != NULL && found < 0; locale++) {
        char code[LANGUAGE_CODE_SIZE];
        SDL_snprintf(code, sizeof code, "%s-%s", locale->language,
                     locale->country != NULL ? locale->country : "");
        found = languages_find(all, code);
    }
    return found >= 0 ? found : LANGUAGE_ENGLISH;
}

void languages_open(languages *all, const char *user_folder, const SDL_Locale *locales)
{
    char *own = user_folder != NULL ? path_join(user_folder, "languages") : NULL;
    char shipped[ASSETS_PATH_SIZE];
    if (own != NULL) {
        folder_list(own, &all->files, NULL);
        free(own);
    }
    if (assets_path("assets/languages", shipped)) {
        folder_list(shipped, &all->files, NULL);
    }
    all->list[all->count++] = (language){.code = "en", .texts = {.name = "English", .credit = ""}};
    for (int32_t i = 0; i < all->files.count; i++) {
        add_file(all, all->files.paths[i]);
    }
    all->automatic = find_preferred(all, locales);
}

void languages_close(languages *all)
{
    tr_use(NULL);
    for (int i = 0; i < all->count; i++) {
        catalogue_free(&all->list[i].texts);
    }
    path_list_free(&all->files);
    all->count = 0;
}

static void load(language *wanted, notices *queue)
{
    diagnostics report = {0};
    catalogue_load(&wanted->texts, wanted->path, &report);
    wanted->is_loaded = true;
    notice_report(queue, NOTICE_TOP, "Some text stays in English", &report);
}

void languages_choose(languages *all, const char *code, const font *f, notices *queue)
{
    const int found = code[0] != '\0' ? languages_find(all, code) : -1;
    const int index = found >= 0 ? found : all->automatic;
    if (index == all->chosen) {
        return;
    }
    all->chosen = index;
    language *wanted = &all->list[index];
    tr_use(NULL);
    if (wanted->path != NULL && !wanted->is_loaded) {
        load(wanted, queue);
    }
    if (font_can_draw(f, wanted->texts.name)) {
        tr_use(&wanted->texts);
    } else {
        languages_ask_for_font(queue);
    }
}

void languages_ask_for_font(notices *queue)
{
    notice_warn(queue, NOTICE_TOP,
                "Some text needs a font that is not installed. Install xfonts-wqy and "
                "fonts-unifont, or name a font file in COYOTE_FONT.");
}
