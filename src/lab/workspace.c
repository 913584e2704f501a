#include "lab/workspace.h"

#include <stdlib.h>
#include <string.h>

workspace *workspace_create(const tool_context *context, const source *first,
                            workspace_origin origin, const tuning_overrides *forced)
{
    workspace *w = calloc(1, sizeof *w);
    tuning_slots *slots = w != NULL ? slots_create(first, forced) : NULL;
    if (slots == NULL) {
        free(w);
        return NULL;
    }
    text_copy(w->opened, sizeof w->opened, first->name);
    w->store = (tuning_store){slots, context->notices, context->user_folder,
                              .given = origin != WORKSPACE_LAST_USED ? w->opened : NULL,
                              .is_of_pack = origin == WORKSPACE_OF_PACK};
    autosave_open(&w->autosave, &w->store);
    w->forced_slot = slots->active;
    return w;
}

void workspace_destroy(workspace *first)
{
    while (first != NULL) {
        workspace *w = first;
        first = w->next;
        autosave_write(&w->autosave, &w->store);
        autosave_close(&w->autosave);
        store_close(&w->store);
        slots_destroy(w->store.slots);
        free(w);
    }
}

workspace *workspace_for_pack(workspace **list, const tool_context *context,
                              const pack_tuning *tuning, const tuning_overrides *forced)
{
    source first = {.values = tuning->values};
    source_set_name(&first, tuning->source);
    for (workspace *w = *list; w != NULL; w = w->next) {
        if (strcmp(w->opened, first.name) == 0) {
            return w;
        }
    }
    workspace *added = workspace_create(context, &first, WORKSPACE_OF_PACK, forced);
    if (added != NULL) {
        added->next = *list;
        *list = added;
    }
    return added;
}
