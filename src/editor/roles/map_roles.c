#include "editor/roles/map_roles.h"

#include "editor/document/origin.h"

void map_roles_init(map_roles *roles, const tool_context *with)
{
    *roles = (map_roles){with,
                         .file.with = with,
                         .rows = INITIAL_ROLE_ROWS,
                         .selected = NO_PART,
                         .pointed = NO_PART,
                         .shows_tint = true};
}

void map_roles_reset(map_roles *roles)
{
    sidecar_file_close(&roles->file);
    map_parts_free(&roles->parts);
    role_rows_free(&roles->rows);
    map_roles_init(roles, roles->with);
}

static bool load_parts(const tool_context *with, map_parts *parts, diagnostics *report)
{
    const char *path = session_path(with->session);
    if (!origin_is_file(path)) {
        diagnostics_fail(report, path, "a map from a pipe can have no sidecar");
        return false;
    }
    level loaded;
    const level_options how = {.room = level_list_room(with->levels, path), .parts = parts};
    const bool is_loaded = level_load(&loaded, path, &how, report);
    level_free(&loaded);
    return is_loaded;
}

/* A single one that is no longer listed apart from its group gives that group. */
static int32_t same_part(const map_parts *old, int32_t index, const map_parts *now)
{
    if (index == NO_PART) {
        return NO_PART;
    }
    const int32_t found = map_parts_find(now, old->list[index].section, old->list[index].key);
    const int32_t parent = found != NO_PART ? now->list[found].parent : NO_PART;
    return parent != NO_PART && now->list[parent].child_count == 0 ? parent : found;
}

/* Takes over the parts. */
static void take_parts(map_roles *roles, const map_parts *parts)
{
    const bool is_first = roles->parts.count == 0;
    roles->selected = same_part(&roles->parts, roles->selected, parts);
    roles->rows.expanded = same_part(&roles->parts, roles->rows.expanded, parts);
    roles->pointed = NO_PART;
    map_parts_free(&roles->parts);
    roles->parts = *parts;
    role_rows_update(&roles->rows, &roles->parts);
    if (is_first && roles->rows.group_sizes[ROWS_NO_ROLE] > 0 && roles->rows.count > 1) {
        map_roles_select(roles, roles->rows.list[1].part); /* the first under that heading */
    }
}

void map_roles_follow(map_roles *roles)
{
    const uint32_t revision = session_level_revision(roles->with->session);
    if (roles->is_listed && revision == roles->listed_revision) {
        return;
    }
    roles->is_listed = true;
    roles->listed_revision = revision;
    roles->problem[0] = '\0';
    map_parts parts = {0};
    diagnostics report = {0};
    if (load_parts(roles->with, &parts, &report)) {
        take_parts(roles, &parts);
        sidecar_file_read(&roles->file, NULL);
    } else {
        const diagnostic *why = diagnostics_worst(&report);
        text_copy(roles->problem, sizeof roles->problem,
                  why != NULL ? why->cause : "out of memory");
        map_parts_free(&parts);
    }
    diagnostics_free(&report);
}

void map_roles_select(map_roles *roles, int32_t part)
{
    roles->selected = part;
    roles->click = CLICK_SELECTS;
    if (part != NO_PART) {
        role_rows_reveal(&roles->rows, &roles->parts, part);
        roles->must_scroll = true;
    }
}

void map_roles_select_at(map_roles *roles, vec2 at)
{
    const part_hits hits = map_parts_at(&roles->parts, (art_point){at.x, at.y});
    const bool is_again =
        (int32_t)at.x == roles->clicked_cell.x && (int32_t)at.y == roles->clicked_cell.y;
    int32_t next = 0;
    for (int32_t i = 0; is_again && i < hits.count; i++) {
        next = hits.list[i] == roles->selected ? (i + 1) % hits.count : next;
    }
    roles->clicked_cell = (SDL_Point){(int32_t)at.x, (int32_t)at.y};
    map_roles_select(roles, hits.count > 0 ? hits.list[next] : NO_PART);
}

void map_roles_step(map_roles *roles, int step)
{
    const role_rows *rows = &roles->rows;
    int32_t row = role_rows_find(rows, roles->selected) + step;
    while (row >= 0 && row < rows->count && rows->list[row].part == NO_PART) {
        row += step;
    }
    if (row >= 0 && row < rows->count) {
        map_roles_select(roles, rows->list[row].part);
        roles->must_show_place = true;
    }
}
