/* The languages that the game can show: English, and one for each catalogue that is installed. */
#ifndef GAME_LANGUAGES_H
#define GAME_LANGUAGES_H

#include "base/path.h"
#include "content/profile/options.h"
#include "ui/font.h"
#include "ui/notices.h"

enum {
    LANGUAGES_MAX = 32, /* further catalogues are ignored */
    LANGUAGE_ENGLISH = 0
};

typedef struct language {
    char code[LANGUAGE_CODE_SIZE]; /* such as "zh-CN": its file's name */
    const char *path;              /* NULL for English */
    bool is_loaded;
    catalogue texts;
} language;

/* Starts zeroed. */
typedef struct languages {
    language list[LANGUAGES_MAX];
    int count;
    int automatic; /* the one that the system's locale asks for */
    int chosen;
    path_list files;
} languages;

/*
 * Lists the catalogues in the user's languages folder and in the game's. The locales are in order
 * of preference, end in one with no language, and may be NULL.
 */
void languages_open(languages *all, const char *user_folder, const SDL_Locale *locales);
void languages_close(languages *all);

/* The language with this code, or else one for another country, or else -1. */
int languages_find(const languages *all, const char *code);

/*
 * Makes tr translate into the language with this code, or the automatic one for "". The text stays
 * English if the catalogue cannot be read or the font cannot draw it.
 */
void languages_choose(languages *all, const char *code, const font *f, notices *queue);

static inline const language *languages_chosen(const languages *all)
{
    return &all->list[all->chosen];
}

/* Tells the player what to install. */
void languages_ask_for_font(notices *queue);

#endif
