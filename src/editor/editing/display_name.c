#include "editor/editing/display_name.h"

#include <SDL.h>
#include <string.h>

#include "base/text.h"
#include "base/translate.h"

static display_name display_name_in(const char *context, const char *name)
{
    display_name english;
    text_copy(english.text, sizeof english.text, name);
    english.text[0] = (char)SDL_toupper(english.text[0]);
    for (char *at = strchr(english.text, '_'); at != NULL; at = strchr(at, '_')) {
        *at = ' ';
    }
    display_name shown;
    text_copy(shown.text, sizeof shown.text, tr_in(context, english.text));
    return shown;
}

display_name display_name_of_kind(const char *name)
{
    return display_name_in("kind", name);
}

display_name display_name_of_field(const char *key)
{
    return display_name_in("field", key);
}

display_name display_name_of_choice(const char *name)
{
    return display_name_in("choice", name);
}

const char *display_help(const char *help)
{
    return tr_in("help", help);
}
