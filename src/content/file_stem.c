#include "content/file_stem.h"

#include <SDL.h>
#include <string.h>

#include "base/text.h"

/* Beyond ASCII this goes by Unicode's blocks, leaving out punctuation, symbols and controls. */
static bool is_letter_or_digit(uint32_t character)
{
    static const struct {
        uint32_t first, last;
    } ranges[] = {{'0', '9'},         {'A', 'Z'},        {'a', 'z'},       {0xC0, 0xD6},
                  {0xD8, 0xF6},       {0xF8, 0x5FF},     {0x620, 0x1FFF},  {0x2C00, 0x2DFF},
                  {0x3005, 0x3007},   {0x3040, 0xD7FF},  {0xF900, 0xFDCF}, {0xFF66, 0xFFDC},
                  {0x10000, 0x1CFFF}, {0x20000, 0x3FFFD}};
    for (size_t i = 0; i < SDL_arraysize(ranges); i++) {
        if (character >= ranges[i].first && character <= ranges[i].last) {
            return true;
        }
    }
    return false;
}

/* Windows keeps its devices' names whatever the extension, and pack.json is a manifest. */
static bool is_reserved(const char *stem)
{
    static const char *const names[] = {"con", "prn", "aux", "nul", "pack"};
    for (size_t i = 0; i < SDL_arraysize(names); i++) {
        if (strcmp(stem, names[i]) == 0) {
            return true;
        }
    }
    return strlen(stem) == 4 && SDL_isdigit((uint8_t)stem[3]) &&
           (strncmp(stem, "com", 3) == 0 || strncmp(stem, "lpt", 3) == 0);
}

file_stem file_stem_of(const char *name, const char *noun)
{
    file_stem stem = {{0}};
    size_t length = 0;
    bool starts_word = false;
    while (*name != '\0') {
        const char *start = name;
        const uint32_t character = utf8_next(&name);
        const size_t size = (size_t)(name - start);
        if (!is_letter_or_digit(character)) {
            const bool is_apostrophe = character == '\'' || character == 0x2019;
            starts_word = starts_word || (length > 0 && !is_apostrophe);
            continue;
        }
        if (length + starts_word + size > FILE_STEM_MAX_LENGTH) {
            break;
        }
        if (starts_word) {
            stem.text[length++] = '-';
        }
        memcpy(stem.text + length, start, size);
        if (character >= 'A' && character <= 'Z') {
            stem.text[length] = (char)(character - 'A' + 'a');
        }
        length += size;
        starts_word = false;
    }
    if (length == 0 || is_reserved(stem.text)) {
        SDL_snprintf(stem.text + length, sizeof stem.text - length, "%s%s", length > 0 ? "-" : "",
                     noun);
    }
    return stem;
}
