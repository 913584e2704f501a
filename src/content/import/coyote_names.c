#include "content/import/coyote_names.h"

#include <SDL.h>
#include <string.h>

#include "content/import/words.h"

#define PREFIX "coyote_"

static const char *const map_properties[] = {PROPERTY_NAME, PROPERTY_THEME, PROPERTY_TUNING,
                                             PROPERTY_NEEDS, NULL};

/* What follows the prefix, or NULL for a name without it. */
static const char *after_prefix(const char *name)
{
    return SDL_strncasecmp(name, PREFIX, strlen(PREFIX)) == 0 ? name + strlen(PREFIX) : NULL;
}

/* Many objects may share one mistake. */
static void warn_once(importer *imp, const char *cause)
{
    const diagnostics *report = imp->document->report;
    for (int32_t i = 0; report != NULL && i < report->count; i++) {
        if (strcmp(report->list[i].cause, cause) == 0) {
            return;
        }
    }
    json_warning(imp->document, NULL, "%s", cause);
}

/* Each search for the nearest name is charged, as a mistake that is repeated adds no warning. */
static name_hint hint_among(importer *imp, const char *const *names, const char *word)
{
    enum {
        WORK_PER_HINT = 512
    };
    return importer_spend(imp, BUDGET_WORK, WORK_PER_HINT)
               ? json_hint(imp->document, SEVERITY_WARNING, names, word)
               : (name_hint){""};
}

void coyote_names_check_role(importer *imp, const char *what, const char *name)
{
    const char *rest = after_prefix(name);
    if (rest != NULL) {
        char cause[DIAGNOSTIC_CAUSE_SIZE];
        snprintf(cause, sizeof cause, "in the %s \"%.80s\", \"%.80s\" is no role%s", what, name,
                 rest, hint_among(imp, role_list_names().names, rest).text);
        warn_once(imp, cause);
    }
}

static bool is_among(const char *const *names, const words *name)
{
    while (*names != NULL && strcmp(words_of(*names).text, name->text) != 0) {
        names++;
    }
    return *names != NULL;
}

/* Compared without the prefix, which would make every name seem close to every other. */
static name_hint hint_at_property(importer *imp, const char *rest, bool is_on_map)
{
    const char *known[ROLE_COUNT + sizeof map_properties / sizeof *map_properties + 1] = {NULL};
    const char **next = known;
    for (const char *const *name = map_properties; *name != NULL; name++) {
        *next++ = after_prefix(*name);
    }
    if (!is_on_map) {
        *next++ = after_prefix(PROPERTY_MARKERS);
        memcpy(next, role_list_names().names, ROLE_COUNT * sizeof *next);
    }
    return hint_among(imp, known, rest);
}

void coyote_names_check_property(importer *imp, const char *name, bool is_on_map)
{
    const char *rest = after_prefix(name);
    if (rest == NULL) {
        return;
    }
    const words split = words_of(name);
    const bool is_for_map = is_among(map_properties, &split);
    const bool is_for_parts = words_role(&split) != ROLE_NONE ||
                              is_among((const char *const[]){PROPERTY_MARKERS, NULL}, &split);
    if (is_on_map ? is_for_map : is_for_parts) {
        return;
    }
    char cause[DIAGNOSTIC_CAUSE_SIZE];
    if (is_for_map || is_for_parts) {
        snprintf(cause, sizeof cause, "the property \"%.80s\" has %s on the map itself", name,
                 is_for_map ? "an effect only" : "no effect");
    } else {
        snprintf(cause, sizeof cause, "in the property \"%.80s\", \"%.80s\" is unknown%s", name,
                 rest, hint_at_property(imp, rest, is_on_map).text);
    }
    warn_once(imp, cause);
}
