/* One frame of the editor: the level with its marks, and then the panels and the status bar. */
#include "editor/editor_state.h"
#include "editor/roles/role_input.h"
#include "editor/roles/role_overlay.h"
#include "editor/view/design_draw.h"
#include "editor/view/guides.h"
#include "editor/view/selection_draw.h"
#include "editor/view/status_bar.h"
#include "view/overlay/marks.h"

enum {
    TRAIL_ALPHA = 210
};

/* Each layer gets the whole list, which a large level seen from afar could fill. */
static void next_layer(const editor *e, const viewport *view)
{
    graphics_flush(e->with->graphics);
    draw_clip(e->with->graphics->list, view->area);
}

static uint32_t shown_tick(const editor *e)
{
    return editor_is_editing(e) ? 0 : cy_state_tick(session_state(e->with->session));
}

static bool points_at_level(const editor *e)
{
    return editor_points_at_view(e) &&
           hit_is_in_level(session_level(e->with->session), editor_pointer(e).at);
}

static int32_t pointed_entity(const editor *e)
{
    return points_at_level(e)
               ? hit_entity(session_level(e->with->session), editor_pointer(e).at, shown_tick(e))
               : NO_ENTITY;
}

static void draw_marks(const editor *e, const debug_draw *dd)
{
    const session *s = e->with->session;
    const level_pointer pointer = editor_pointer(e);
    const bool edits = editor_is_editing(e);
    marks_draw_path(dd, &e->test.trail, colour_with_alpha(THEME_VIOLET, TRAIL_ALPHA));
    if (e->panels.shows_guides && !edits) {
        guides_draw_screen(dd, scene_viewport(e->with->graphics->scene, session_alpha(s)).corner);
    } else if (e->panels.shows_guides && points_at_level(e) && e->gesture.kind == GESTURE_NONE) {
        guides_draw(dd, session_level(s)->world, session_tuning(s), pointer.at);
    }
    if (points_at_level(e)) {
        const SDL_Point cell = hit_cell(pointer.at);
        const SDL_Rect area = viewport_box(dd->view, box_of_cell(cell.x, cell.y));
        draw_frame(dd->list, rect_inset(area, -dd->scale, -dd->scale), 2 * dd->scale, THEME_YELLOW);
    }
    if (edits && e->editing.roles != NULL) {
        role_overlay_draw_parts(dd, e->editing.roles,
                                editor_points_at_view(e) ? &pointer.at : NULL);
    } else if (edits) {
        selection_draw(dd, &e->editing, &e->gesture, editor_points_at_view(e) ? &pointer : NULL);
    }
}

static int32_t pointed_part(const editor *e)
{
    if (!editor_points_at_view(e)) {
        return role_list_pointed(&e->panels.role_list, &e->panels.widgets, &e->roles);
    }
    const vec2 at = editor_pointer(e).at;
    const part_hits hits = map_parts_at(&e->roles.parts, (art_point){at.x, at.y});
    return hits.count > 0 ? hits.list[0] : NO_PART;
}

void editor_draw_level(editor *e, viewport *view)
{
    if (!e->is_open) {
        playtest_view_draw_overlay(&e->playtest, view);
        return;
    }
    graphics *g = e->with->graphics;
    const session *s = e->with->session;
    const level *shown = session_level(s);
    *view = design_camera_view(&e->camera, editor_current_layout(e).view);
    const debug_draw dd = {g->list, view, graphics_tool_scale(g)};
    const viewport pixels = graphics_view_in_pixels(g, view);
    if (editor_is_editing(e)) {
        scene_draw_at_start(g->scene, &pixels, shown, session_tuning(s));
    } else {
        scene_draw_through(g->scene, &pixels, session_alpha(s));
    }
    design_draw_rulers(&dd, shown);
    next_layer(e, view);
    if (editor_is_editing(e) && e->editing.roles != NULL) {
        e->roles.pointed = pointed_part(e);
        role_overlay_draw_tint(&dd, &e->roles);
        next_layer(e, view);
    }
    design_draw_grid(&dd, shown);
    const bool links_selected = editor_is_editing(e) && e->editing.selected.entity != NO_ENTITY &&
                                e->editing.selected.entity < shown->world->entity_count;
    design_draw_entities(&dd, shown,
                         links_selected ? e->editing.selected.entity : pointed_entity(e));
    playtest_view_draw_overlay(&e->playtest, view);
    next_layer(e, view);
    draw_marks(e, &dd);
    graphics_flush(g);
}

static const char *advice_while_editing(const editor *e)
{
    const editing *ed = &e->editing;
    if (ed->roles != NULL) {
        return role_input_advice(ed->roles);
    }
    if (e->gesture.kind == GESTURE_PASTE) {
        return tr("Click to put it down. Mirror turns it round, and Esc cancels.");
    }
    if (editor_points_at_view(e) &&
        hit_level_edges(session_level(e->with->session), editor_pointer(e)) != 0) {
        return tr("Drag to grow or crop the level.");
    }
    if (mouse_mode_paints(ed->mode) && palette_item_at(ed->item).kind == ITEM_OBJECT) {
        return tr("Click to place it, or drag to size it. The right button erases.");
    }
    return tr(command_describe(mouse_mode_command(ed->mode))->help);
}

static const char *advice_while_playing(const editor *e)
{
    const session *s = e->with->session;
    if (playtest_view_has_target(&e->playtest)) {
        return tr("Click: play it · Right click: play from here");
    }
    if (session_is_finished(s)) {
        return tr("Finished: click to play on from there, or F3 for the results");
    }
    if (session_pause_cause(s) == PAUSE_REPLAY_ENDED) {
        return tr("The replay has ended: jump to take over");
    }
    if (session_is_demonstrating(s)) {
        return tr("Playing the playtester's route: move or jump to take over");
    }
    return session_pause_cause(s) != PAUSE_NONE
               ? tr("Paused: move or jump to go on")
               : tr("Click: play from here · Drag: look · Wheel: zoom");
}

/* The editor covers the game's own notices, so its bar shows them instead. */
static const char *advice(const editor *e)
{
    const notice *hidden = notices_current(e->with->notices, NOTICE_TOP);
    if (hidden != NULL) {
        return hidden->message.text;
    }
    if (e->panels.widgets.hint != NULL) {
        return e->panels.widgets.hint;
    }
    return editor_is_editing(e) ? advice_while_editing(e) : advice_while_playing(e);
}

void editor_draw_panels(editor *e)
{
    playtest_view_draw_panel(&e->playtest);
    if (!e->is_open) {
        return;
    }
    graphics *g = e->with->graphics;
    const editor_layout layout = editor_current_layout(e);
    widgets *w = &e->panels.widgets;
    w->scale = graphics_tool_scale(g);
    if (editor_is_editing(e)) {
        panels_pass(&e->panels, &e->editing, &layout);
        graphics_flush(g);
        panels_draw_pictures(&e->panels, &e->editing);
    }
    const SDL_Point cell = hit_cell(editor_pointer(e).at);
    widgets_enter(w, g->list, layout.status_bar);
    status_bar_draw(w, layout.status_bar,
                    &(status_bar){session_level(e->with->session),
                                  document_get_status(e->editing.doc),
                                  points_at_level(e) ? &cell : NULL, pointed_entity(e), advice(e),
                                  .offers_editing = e->is_playing && !e->lab_is_open});
    widgets_end_pass(w);
    graphics_flush(g);
}
