#include "game/session/hot_reload.h"

#include <string.h>

#include "analysis/lint.h"
#include "game/game.h"
#include "ui/glyphs.h"
#include "ui/notice_draw.h"
#include "ui/theme.h"

static const double clean_banner_seconds = 1;
static const double warning_banner_seconds = 8;

static bool is_broken(const reloader *r)
{
    return r->report.totals[SEVERITY_ERROR] > 0;
}

void reload_close(reloader *r)
{
    file_watch_clear(&r->watch);
    diagnostics_free(&r->report);
    r->banner_wait = 0;
}

void reload_watch(reloader *r, const path_list *files)
{
    reload_close(r);
    file_watch_add(&r->watch, files);
}

static void reload_now(app *a)
{
    reloader *r = &a->workbench.reload;
    const char *path = session_path(&a->session);
    const lint_options how = {
        .room = app_room_of(a, path),
        .has_glyph = font_has_glyph,
        .tuning = lab_tuning(a->workbench.lab),
    };
    level edited = {0};
    diagnostics_free(&r->report);
    const bool loaded = lint_load_level(&edited, path, &how, &r->report);
    diagnostics_print(&r->report, stderr);

    /* Even after a failure, as the mend may come to a tileset that this save first named. */
    file_watch_add(&r->watch, &edited.files);
    if (loaded) {
        play_swap_level(a, &edited);
    }
    level_free(&edited);
    r->banner_wait =
        r->report.totals[SEVERITY_WARNING] > 0 ? warning_banner_seconds : clean_banner_seconds;
    a->changed = true;
}

bool reload_event(app *a, const SDL_Event *event)
{
    if (event->type == SDL_DROPFILE) {
        play_file(a, event->drop.file);
        return true;
    }
    if (event->type != SDL_KEYDOWN || event->key.keysym.scancode != SDL_SCANCODE_F5) {
        return false;
    }
    if (event->key.repeat == 0 && app_is_in_level(a)) {
        reload_now(a);
    }
    return true;
}

void reload_update(app *a, double seconds)
{
    reloader *r = &a->workbench.reload;
    if (r->banner_wait > 0) {
        r->banner_wait -= seconds;
        a->changed = a->changed || r->banner_wait <= 0;
    }
    if (file_watch_poll(&r->watch, seconds)) {
        reload_now(a);
    }
}

void reload_draw(app *a)
{
    const reloader *r = &a->workbench.reload;
    if (app_is_in_level(a) && (is_broken(r) || r->banner_wait > 0)) {
        const SDL_Point size = graphics_size(&a->graphics);
        banner_draw(a->graphics.list, a->picture, theme_scale(size.x, size.y), &r->report);
        graphics_flush(&a->graphics);
    }
}
