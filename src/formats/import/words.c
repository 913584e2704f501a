#include "formats/import/words.h"

#include <string.h>

typedef struct term {
    const char *phrase;
    hint meaning;
} term;

/* A phrase also matches its plural. The longest match at each word is taken. */
// clang-format off
static const term vocabulary[] = {
    {"spike", HINT_SPIKE},
    {"hazard", HINT_HAZARD}, {"lava", HINT_HAZARD}, {"lethal", HINT_HAZARD},
    {"death", HINT_HAZARD}, {"deadly", HINT_HAZARD}, {"kill", HINT_HAZARD},
    {"killzone", HINT_HAZARD}, {"danger", HINT_HAZARD}, {"dangerous", HINT_HAZARD},
    {"damage", HINT_HAZARD}, {"hurt", HINT_HAZARD}, {"acid", HINT_HAZARD}, {"thorn", HINT_HAZARD},
    {"ladder", HINT_LADDER}, {"climbable", HINT_LADDER},
    {"moving platform", HINT_MOVING}, {"elevator", HINT_MOVING},
    {"one way", HINT_ONE_WAY}, {"oneway", HINT_ONE_WAY}, {"jump through", HINT_ONE_WAY},
    {"jumpthrough", HINT_ONE_WAY}, {"jump thru", HINT_ONE_WAY}, {"jumpthru", HINT_ONE_WAY},
    {"drop through", HINT_ONE_WAY}, {"pass through", HINT_ONE_WAY},
    {"passthrough", HINT_ONE_WAY}, {"semi solid", HINT_ONE_WAY}, {"semisolid", HINT_ONE_WAY},
    {"slope", HINT_SLOPE}, {"ramp", HINT_SLOPE},
    {"spring", HINT_SPRING}, {"trampoline", HINT_SPRING}, {"jump pad", HINT_SPRING},
    {"coin", HINT_COIN}, {"gem", HINT_COIN}, {"diamond", HINT_COIN}, {"treasure", HINT_COIN},
    {"collectible", HINT_COIN}, {"collectable", HINT_COIN}, {"pickup", HINT_COIN},
    {"checkpoint", HINT_CHECKPOINT}, {"check point", HINT_CHECKPOINT},
    {"savepoint", HINT_CHECKPOINT}, {"save point", HINT_CHECKPOINT},
    {"goal", HINT_GOAL}, {"exit", HINT_GOAL}, {"finish", HINT_GOAL}, {"level end", HINT_GOAL},
    {"end level", HINT_GOAL},
    {"player", HINT_PLAYER}, {"hero", HINT_PLAYER},
    {"start", HINT_START}, {"playerstart", HINT_START},
    {"spawn", HINT_SPAWN}, {"spawnpoint", HINT_SPAWN}, {"playerspawn", HINT_SPAWN},
    {"enemy", HINT_OTHER_ACTOR}, {"enemies", HINT_OTHER_ACTOR}, {"monster", HINT_OTHER_ACTOR},
    {"mob", HINT_OTHER_ACTOR}, {"npc", HINT_OTHER_ACTOR}, {"boss", HINT_OTHER_ACTOR},
    {"item", HINT_OTHER_ACTOR}, {"camera", HINT_OTHER_ACTOR},
    {"solid", HINT_SOLID}, {"collide", HINT_SOLID}, {"collidable", HINT_SOLID},
    {"collideable", HINT_SOLID}, {"collision", HINT_SOLID}, {"collider", HINT_SOLID},
    {"blocked", HINT_SOLID}, {"impassable", HINT_SOLID},
    {"ground", HINT_GROUND}, {"terrain", HINT_GROUND}, {"wall", HINT_GROUND},
    {"main", HINT_GROUND}, {"floor", HINT_GROUND}, {"block", HINT_GROUND},
    {"platform", HINT_PLATFORM},
    {"static", HINT_STATIC},
    {"ice", HINT_ICE}, {"icy", HINT_ICE}, {"slippery", HINT_ICE},
    {"crumble", HINT_CRUMBLE}, {"crumbling", HINT_CRUMBLE},
    {"water", HINT_OPEN}, {"liquid", HINT_OPEN}, {"air", HINT_OPEN}, {"empty", HINT_OPEN},
    {"background", HINT_BACKGROUND}, {"back ground", HINT_BACKGROUND}, {"bg", HINT_BACKGROUND},
    {"back", HINT_BACKGROUND}, {"backdrop", HINT_BACKGROUND}, {"sky", HINT_BACKGROUND},
    {"parallax", HINT_BACKGROUND}, {"shadow", HINT_BACKGROUND},
    {"foreground", HINT_FOREGROUND}, {"fore ground", HINT_FOREGROUND}, {"fg", HINT_FOREGROUND},
    {"front", HINT_FOREGROUND}, {"above", HINT_FOREGROUND}, {"overhead", HINT_FOREGROUND},
    {"decoration", HINT_DECORATION}, {"decorative", HINT_DECORATION}, {"decor", HINT_DECORATION},
    {"deco", HINT_DECORATION}, {"detail", HINT_DECORATION}, {"prop", HINT_DECORATION},
    {"scenery", HINT_DECORATION},
};
// clang-format on

typedef enum letter_kind {
    LETTER_NONE,
    LETTER_SMALL,
    LETTER_CAPITAL,
    LETTER_DIGIT
} letter_kind;

/* The same in every locale. Letters beyond ASCII count as small. */
static letter_kind kind_of(char c)
{
    if (c >= 'A' && c <= 'Z') {
        return LETTER_CAPITAL;
    }
    if (c >= '0' && c <= '9') {
        return LETTER_DIGIT;
    }
    return (c >= 'a' && c <= 'z') || (uint8_t)c >= 0x80 ? LETTER_SMALL : LETTER_NONE;
}

/* Whether a word ends with this letter. In "BGTiles", one ends with the "G". */
static bool ends_word(const char *at)
{
    const letter_kind next = kind_of(at[1]);
    if (kind_of(at[0]) != LETTER_CAPITAL) {
        return next != kind_of(at[0]);
    }
    return next == LETTER_CAPITAL ? kind_of(at[2]) == LETTER_SMALL : next != LETTER_SMALL;
}

words words_of(const char *name)
{
    words result = {""};
    size_t length = 0;
    for (size_t i = 0; name[i] != '\0' && i < sizeof result.text; i++) {
        const letter_kind kind = kind_of(name[i]);
        if (kind != LETTER_NONE && length + 2 < sizeof result.text) {
            result.text[length++] = (char)(kind == LETTER_CAPITAL ? name[i] - 'A' + 'a' : name[i]);
            if (ends_word(name + i)) {
                result.text[length++] = ' ';
            }
        }
    }
    return result;
}

/* The length of the phrase and its space at the start of the text, or 0. */
static size_t match(const char *text, const char *phrase)
{
    size_t length = 0;
    for (; phrase[length] != '\0'; length++) {
        if (text[length] != phrase[length]) {
            return 0;
        }
    }
    length += text[length] == 's';
    return text[length] == ' ' ? length + 1 : 0;
}

suggestion words_suggest(const words *name)
{
    suggestion result = {0};
    bool negated = false;
    for (const char *at = name->text; *at != '\0';) {
        size_t longest = 0;
        hint_set found = 0;
        for (size_t i = 0; i < sizeof vocabulary / sizeof vocabulary[0]; i++) {
            const size_t length = match(at, vocabulary[i].phrase);
            if (length > longest) {
                longest = length;
                found = (hint_set)1 << vocabulary[i].meaning;
            }
        }
        *(negated ? &result.denied : &result.hints) |= found;
        negated = match(at, "no") > 0 || match(at, "non") > 0 || match(at, "not") > 0;
        at += longest > 0 ? longest : strcspn(at, " ");
        at += *at == ' ';
    }
    return result;
}

bool words_ask_role(const words *name, role *asked)
{
    const size_t prefix = match(name->text, "coyote");
    if (prefix == 0 || name->text[prefix] == '\0') {
        return false;
    }
    *asked = 0;
    while (*asked < ROLE_NONE &&
           strcmp(name->text + prefix, words_of(role_names[*asked]).text) != 0) {
        ++*asked;
    }
    return true;
}
