#include "game/toolbox.h"

#include "game/game.h"

bool workbench_open(app *a)
{
    SDL_StopTextInput(); /* a tool starts it when it takes typing */
    a->workbench.lab = lab_create(&(lab_config){.font = a->graphics.font,
                                                .tuning = a->config.tuning,
                                                .forced = a->config.settings,
                                                .user_folder = a->config.user_folder});
    return a->workbench.lab != NULL;
}

void workbench_close(app *a)
{
    reach_close(&a->workbench.reach);
    reload_close(&a->workbench.reload);
    if (a->workbench.lab != NULL) {
        lab_destroy(a->workbench.lab);
    }
}

cy_tuning workbench_tuning_for(app *a, const level *lvl)
{
    lab *l = a->workbench.lab;
    lab_set_level(l, &lvl->tuning);
    const cy_tuning tuning = *lab_tuning(l);
    lab_set_level(l, &a->session.level.tuning);
    return tuning;
}

void workbench_level_opened(app *a)
{
    reload_watch(&a->workbench.reload, &a->session.level.files);
    workbench_level_changed(a);
}

void workbench_level_changed(app *a)
{
    reach_level_changed(&a->workbench.reach);
    lab_set_level(a->workbench.lab, &a->session.level.tuning);
}

/*
 * The tools keep clear of the default bindings, and know when they may borrow one. A control that
 * the player has bound since is the game's, unless text is being typed.
 */
static bool belongs_to_game(const app *a, const SDL_Event *event)
{
    const control pressed = control_of_event(event);
    if (bindings_action(&a->devices.bound, pressed) == ACTION_COUNT || SDL_IsTextInputActive()) {
        return false;
    }
    bindings standard;
    bindings_from_names(&standard, control_names_default());
    return bindings_action(&standard, pressed) == ACTION_COUNT;
}

bool workbench_event(app *a, const SDL_Event *event)
{
    const bool over_level = app_screen(a) == &pause_screen || app_screen(a) == &results_screen;
    if (over_level && control_is_reserved(control_of_event(event))) {
        app_pop(a);
    }
    if (reload_event(a, event)) {
        return true;
    }
    const bool lets_go = devices_need_event(event) || event->type == SDL_MOUSEBUTTONUP;
    if (!app_is_in_level(a) || belongs_to_game(a, event) ||
        (app_screen(a) != &play_screen && !lets_go)) {
        return false;
    }
    return lab_handle_event(a->workbench.lab, a->session.run, event) || designer_event(a, event) ||
           reach_event(&a->workbench.reach, event);
}

void workbench_update(app *a, double seconds)
{
    lab *l = a->workbench.lab;
    reload_update(a, seconds);
    designer_update(a);
    const bool was_idle = lab_is_idle(l);
    lab_update(l, a->session.run, graphics_size(&a->graphics), seconds);
    reach_update(a);
    if (app_screen(a) == &play_screen && !(was_idle && lab_is_idle(l))) {
        a->changed = true;
    }
}

double workbench_time_scale(const app *a)
{
    return lab_time_scale(a->workbench.lab);
}

bool workbench_is_in_use(const app *a)
{
    return lab_panel_is_shown(a->workbench.lab) || a->workbench.design.open ||
           workbench_time_scale(a) == 0;
}

SDL_Rect workbench_game_area(const app *a, SDL_Point size)
{
    return lab_game_area(a->workbench.lab, size);
}

void workbench_draw(app *a, const viewport *view, double blend)
{
    graphics *g = &a->graphics;
    const bool designing = a->workbench.design.open;
    const viewport shown = designing ? designer_viewport(a) : *view;
    if (designing) {
        designer_draw_level(a, blend);
    }
    reach_draw(a, &shown);
    lab_draw(a->workbench.lab, g, a->session.run, &shown, blend);
    if (designing) {
        designer_draw_status(a);
    }
}
