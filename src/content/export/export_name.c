/* Identifiers and file names from a tuning's name, which may be any text. */
#include <SDL.h>

#include "content/export/export.h"

enum {
    LONGEST_IDENTIFIER = 60 /* before its suffix */
};

static bool is_letter_or_digit(char c)
{
    return (uint8_t)c < 0x80 && SDL_isalnum(c) != 0;
}

/* Appends the name's runs of letters and digits: capitalised, or else each after an underscore. */
static void append_words(export_name *to, const char *name, bool capitalised)
{
    size_t length = SDL_strlen(to->text);
    for (const char *c = name; *c != '\0' && length < LONGEST_IDENTIFIER; c++) {
        if (!is_letter_or_digit(*c)) {
            continue;
        }
        const bool starts_word = c == name || !is_letter_or_digit(c[-1]);
        if (starts_word && !capitalised && length > 0) {
            to->text[length++] = '_';
        }
        to->text[length++] = (char)(starts_word && capitalised ? SDL_toupper(*c) : *c);
    }
    to->text[length] = '\0';
}

export_name export_identifier(export_target target, const char *name)
{
    export_name words = {""};
    append_words(&words, name, target == EXPORT_UNITY);
    export_name identifier = {""};
    if (target == EXPORT_C) {
        append_words(&identifier, "tuning", false);
        append_words(&identifier, words.text[0] != '\0' ? words.text : "values", false);
        return identifier;
    }
    /* The suffix keeps it from being a keyword, or one of the engine's own classes. */
    append_words(&identifier, SDL_isalpha(words.text[0]) ? "" : "coyote", target == EXPORT_UNITY);
    append_words(&identifier, words.text, target == EXPORT_UNITY);
    text_concatenate(identifier.text, sizeof identifier.text,
                     target == EXPORT_UNITY ? "Movement" : "_movement");
    return identifier;
}

export_name export_file_name(export_target target, const char *name)
{
    static const char *const extensions[EXPORT_COUNT] = {
        [EXPORT_GODOT] = ".gd", [EXPORT_UNITY] = ".cs", [EXPORT_C] = ".h"};
    export_name file = export_identifier(target, name);
    if (target == EXPORT_C) {
        text_copy(file.text, sizeof file.text - SDL_strlen(extensions[target]), name);
    }
    text_concatenate(file.text, sizeof file.text, extensions[target]);
    return file;
}
