#include "content/import/words.h"

#include <string.h>

/* What a term can mean beside the hints. */
enum {
    FILLER_WORD = HINT_COUNT,
    NEGATION,
    /* Added to a hint that counts only in a name with no other word: "trap", not "trap door". */
    VAGUE = 64
};

typedef struct term {
    const char *phrase;
    int meaning;
} term;

/*
 * A phrase also matches its plural, and without its spaces. The longest match at each word is
 * taken.
 */
// clang-format off
static const term vocabulary[] = {
    {"spike", HINT_SPIKE},
    {"hazard", HINT_HAZARD}, {"lava", HINT_HAZARD}, {"lethal", HINT_HAZARD},
    {"death", HINT_HAZARD}, {"deadly", HINT_HAZARD}, {"kill", HINT_HAZARD},
    {"danger", HINT_HAZARD}, {"dangerous", HINT_HAZARD},
    {"damage", HINT_HAZARD}, {"hurt", HINT_HAZARD}, {"acid", HINT_HAZARD}, {"thorn", HINT_HAZARD},
    {"trap", VAGUE | HINT_HAZARD}, {"saw", VAGUE | HINT_HAZARD}, {"saw blade", HINT_HAZARD},
    {"pit", VAGUE | HINT_HAZARD}, {"dead zone", VAGUE | HINT_HAZARD},
    {"don t touch", VAGUE | HINT_HAZARD},
    {"ladder", HINT_LADDER}, {"climbable", HINT_LADDER},
    {"moving platform", HINT_MOVING}, {"elevator", HINT_MOVING},
    {"one way", HINT_ONE_WAY}, {"jump through", HINT_ONE_WAY}, {"jump thru", HINT_ONE_WAY},
    {"drop through", HINT_ONE_WAY}, {"pass through", HINT_ONE_WAY}, {"semi solid", HINT_ONE_WAY},
    {"uni solid", HINT_ONE_WAY},
    {"slope", HINT_SLOPE}, {"ramp", HINT_SLOPE},
    {"spring", HINT_SPRING}, {"trampoline", HINT_SPRING}, {"jump pad", HINT_SPRING},
    {"coin", HINT_COIN}, {"gem", HINT_COIN}, {"diamond", HINT_COIN}, {"treasure", HINT_COIN},
    {"collectible", HINT_COIN}, {"collectable", HINT_COIN}, {"pickup", HINT_COIN},
    {"fruit", VAGUE | HINT_PRIZE}, {"star", VAGUE | HINT_PRIZE}, {"cherry", VAGUE | HINT_PRIZE},
    {"cherries", VAGUE | HINT_PRIZE},
    {"check point", HINT_CHECKPOINT}, {"save point", HINT_CHECKPOINT},
    {"goal", HINT_GOAL}, {"exit", HINT_GOAL}, {"finish", HINT_GOAL}, {"level end", HINT_GOAL},
    {"end level", HINT_GOAL},
    {"end", VAGUE | HINT_END}, {"player end", HINT_END}, {"next level", HINT_END},
    {"flag", VAGUE | HINT_END}, {"portal", VAGUE | HINT_END}, {"win", VAGUE | HINT_END},
    {"victory", VAGUE | HINT_END},
    {"player", HINT_PLAYER}, {"hero", HINT_PLAYER}, {"start", HINT_START}, {"spawn", HINT_SPAWN},
    {"enemy", HINT_OTHER_ACTOR}, {"enemies", HINT_OTHER_ACTOR}, {"monster", HINT_OTHER_ACTOR},
    {"mob", HINT_OTHER_ACTOR}, {"npc", HINT_OTHER_ACTOR}, {"camera", HINT_OTHER_ACTOR},
    {"boss", HINT_OTHER_THING}, {"item", HINT_OTHER_THING}, {"bound", HINT_OTHER_THING},
    {"boundary", HINT_OTHER_THING}, {"limit", HINT_OTHER_THING},
    {"solid", HINT_SOLID}, {"collide", HINT_SOLID}, {"collidable", HINT_SOLID},
    {"collideable", HINT_SOLID}, {"collision", HINT_SOLID}, {"collider", HINT_SOLID},
    {"blocked", HINT_SOLID}, {"impassable", HINT_SOLID},
    {"top", HINT_TOP}, {"up", HINT_TOP}, {"bottom", HINT_OTHER_SIDE}, {"down", HINT_OTHER_SIDE},
    {"left", HINT_OTHER_SIDE}, {"right", HINT_OTHER_SIDE},
    {"ground", HINT_GROUND}, {"terrain", HINT_GROUND}, {"wall", HINT_GROUND},
    {"floor", HINT_GROUND}, {"block", HINT_GROUND}, {"main", HINT_MAIN},
    {"platform", HINT_PLATFORM}, {"sky platform", HINT_PLATFORM}, {"air platform", HINT_PLATFORM},
    {"static", HINT_STATIC},
    {"ice", HINT_ICE}, {"icy", HINT_ICE}, {"slippery", HINT_ICE},
    {"crumble", HINT_CRUMBLE}, {"crumbling", HINT_CRUMBLE},
    {"water", HINT_OPEN}, {"liquid", HINT_OPEN}, {"air", HINT_OPEN}, {"empty", HINT_OPEN},
    {"back ground", HINT_BACKGROUND}, {"bg", HINT_BACKGROUND},
    {"back", HINT_BACKGROUND}, {"backdrop", HINT_BACKGROUND}, {"sky", HINT_BACKGROUND},
    {"parallax", HINT_BACKGROUND}, {"shadow", HINT_BACKGROUND},
    {"fore ground", HINT_FOREGROUND}, {"fg", HINT_FOREGROUND},
    {"front", HINT_FOREGROUND}, {"above", HINT_FOREGROUND}, {"overhead", HINT_FOREGROUND},
    {"decoration", HINT_DECORATION}, {"decorative", HINT_DECORATION}, {"decor", HINT_DECORATION},
    {"deco", HINT_DECORATION}, {"detail", HINT_DECORATION}, {"prop", HINT_DECORATION},
    {"scenery", HINT_DECORATION}, {"sign", HINT_DECORATION},
    {"layer", FILLER_WORD}, {"tile", FILLER_WORD}, {"object", FILLER_WORD},
    {"entity", FILLER_WORD}, {"level", FILLER_WORD}, {"zone", FILLER_WORD},
    {"area", FILLER_WORD}, {"box", FILLER_WORD}, {"point", FILLER_WORD},
    {"trigger", FILLER_WORD}, {"is", FILLER_WORD},
    {"no", NEGATION}, {"non", NEGATION}, {"not", NEGATION},
};
// clang-format on

typedef enum letter_kind {
    LETTER_NONE,
    LETTER_SMALL,
    LETTER_CAPITAL,
    LETTER_DIGIT
} letter_kind;

/* Letters beyond ASCII count as small. */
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

/* What follows a phrase at the start of a text, or NULL if it is not there. */
static const char *after_phrase(const char *text, const char *phrase)
{
    for (; *phrase != '\0'; phrase++) {
        if (*text == *phrase) {
            text++;
        } else if (*phrase != ' ') {
            return NULL;
        }
    }
    return text;
}

/* The next word, if no more than a plural's ending is left of this one, and otherwise NULL. */
static const char *after_ending(const char *rest)
{
    rest += rest[0] == 'e' && rest[1] == 's';
    rest += rest[0] == 's';
    return rest[0] == ' ' ? rest + 1 : NULL;
}

typedef struct match {
    const term *found; /* NULL if the word is unknown */
    const char *next;
} match;

/* A term may stop within a word if another ends it, as in "spikelayer" but not in "starfield". */
static match match_term(const char *text, bool may_stop_within)
{
    match whole = {NULL, text};
    match part = {NULL, text};
    for (const term *t = vocabulary; t < vocabulary + sizeof vocabulary / sizeof *t; t++) {
        const char *rest = t->phrase[0] == text[0] ? after_phrase(text, t->phrase) : NULL;
        const char *next = rest != NULL ? after_ending(rest) : NULL;
        if (next != NULL && next > whole.next) {
            whole = (match){t, next};
        } else if (rest != NULL && rest > part.next) {
            part = (match){t, rest};
        }
    }
    if (whole.found != NULL || part.found == NULL || !may_stop_within) {
        return whole;
    }
    if (match_term(part.next, false).found != NULL) {
        return part;
    }
    const bool is_plural = *part.next == 's' && match_term(part.next + 1, false).found != NULL;
    return is_plural ? (match){part.found, part.next + 1} : whole;
}

static match match_word(const char *text)
{
    static const term number = {"", FILLER_WORD};
    const match known =
        kind_of(*text) == LETTER_DIGIT ? (match){&number, text} : match_term(text, true);
    const char *end = text + strcspn(text, " ");
    return known.next > text ? known : (match){known.found, end + (*end == ' ')};
}

/* "Spike decoration" is only a picture, though an exit sign may be the map's only goal. */
static hint_set without_decorated_kinds(hint_set hints)
{
    if ((hints & HINT(DECORATION)) == 0) {
        return hints;
    }
    return (hints & ~(KIND_HINTS | SPAWN_HINTS)) | ((hints & HINT(GOAL)) != 0 ? HINT(END) : 0);
}

word_hints words_hints(const words *name)
{
    word_hints result = {.all_words_known = true};
    hint_set vague = 0;
    bool negated = false;
    for (const char *at = name->text; *at != '\0';) {
        const match word = match_word(at);
        const int meaning = word.found != NULL ? word.found->meaning & ~VAGUE : FILLER_WORD;
        const hint_set found = meaning < HINT_COUNT ? (hint_set)1 << meaning : 0;
        if (negated) {
            result.denied |= found;
        } else if (word.found != NULL) {
            *((word.found->meaning & VAGUE) != 0 ? &vague : &result.hints) |= found;
        }
        result.all_words_known = result.all_words_known && word.found != NULL;
        negated = meaning == NEGATION;
        at = word.next;
    }
    result.mentioned = result.hints | vague;
    result.hints =
        result.hints == 0 && result.all_words_known ? vague : without_decorated_kinds(result.hints);
    return result;
}

role words_role(const words *name)
{
    const size_t prefix = strlen("coyote ");
    role kind = strncmp(name->text, "coyote ", prefix) == 0 ? 0 : ROLE_NONE;
    while (kind < ROLE_NONE && strcmp(name->text + prefix, words_of(role_name(kind)).text) != 0) {
        kind++;
    }
    return kind;
}
