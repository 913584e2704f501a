#include "content/import/parts/suggestions.h"

#include <string.h>

/* The first that a name has decides, so "door key" is a key and "flying enemy" a flyer. */
static const struct {
    const char *word;
    cy_entity_kind kind;
} suggestions[] = {
    {"key", CY_ENTITY_KEY},        {"switch", CY_ENTITY_SWITCH}, {"lever", CY_ENTITY_SWITCH},
    {"button", CY_ENTITY_SWITCH},  {"door", CY_ENTITY_DOOR},     {"gate", CY_ENTITY_DOOR},
    {"saw", CY_ENTITY_SAW},        {"wind", CY_ENTITY_WIND},     {"bumper", CY_ENTITY_BUMPER},
    {"fly", CY_ENTITY_FLYER},      {"flying", CY_ENTITY_FLYER},  {"bat", CY_ENTITY_FLYER},
    {"bird", CY_ENTITY_FLYER},     {"enemy", CY_ENTITY_WALKER},  {"enemies", CY_ENTITY_WALKER},
    {"monster", CY_ENTITY_WALKER}, {"mob", CY_ENTITY_WALKER},    {"slime", CY_ENTITY_WALKER},
};

/* Or its plural. */
static bool has_word(const words *name, const char *word)
{
    const size_t length = strlen(word);
    for (const char *at = strstr(name->text, word); at != NULL; at = strstr(at + 1, word)) {
        const char *rest = at + length;
        rest += strncmp(rest, "es", 2) == 0 ? 2 : rest[0] == 's';
        if ((at == name->text || at[-1] == ' ') && rest[0] == ' ') {
            return true;
        }
    }
    return false;
}

role suggest_role_for_name(const char *name)
{
    const words split = words_of(name);
    for (size_t i = 0; i < sizeof suggestions / sizeof suggestions[0]; i++) {
        if (has_word(&split, suggestions[i].word)) {
            return (role)(ROLE_FIRST_OBJECT + suggestions[i].kind);
        }
    }
    return ROLE_NONE;
}

role suggest_role(const map_element *element)
{
    if (element->object != NULL && element->object->shape == SHAPE_TEXT) {
        return ROLE_SIGN;
    }
    /* A class may be given as a property, as in "type: enemy". */
    const char *actor = element->own->hint_sources[HINT_OTHER_ACTOR];
    const char *const names[] = {element->own->class_name, element->own->name,
                                 actor != NULL ? actor : "", element->tile->file_name,
                                 element->layer->meta.name};
    role found = ROLE_NONE;
    for (size_t i = 0; i < sizeof names / sizeof names[0] && found == ROLE_NONE; i++) {
        found = suggest_role_for_name(names[i]);
    }
    return found;
}
