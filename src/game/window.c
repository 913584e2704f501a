#include "game/window.h"

#include <signal.h>
#include <string.h>

#include "base/assets.h"
#include "base/image.h"

enum {
    USUAL_REFRESH_RATE = 60, /* for a display that does not say */
    IDLE_MILLISECONDS = 25   /* between looks for input, while nothing moves */
};

/* With no display SDL falls back on a driver that shows nothing, and the game would run unseen. */
static bool has_display(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    const bool shows_nothing = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                               strcmp(driver, "evdev") == 0;
    return !shows_nothing || (chosen != NULL && chosen[0] != '\0');
}

/* The largest whole multiple of the canvas that leaves some of the desktop free. */
static int starting_scale(void)
{
    SDL_Rect desktop = {0, 0, 2 * CANVAS_WIDTH, 2 * CANVAS_HEIGHT};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const int fitting = int_min(desktop.w / CANVAS_WIDTH, desktop.h / CANVAS_HEIGHT);
    return int_max(fitting > 2 ? fitting * 3 / 4 : fitting, 1);
}

static void set_icon(SDL_Window *handle)
{
    char path[ASSETS_PATH_SIZE];
    SDL_Surface *icon =
        assets_path("assets/sprites/icon.png", path) ? image_load_png(path, 0, 0) : NULL;
    if (icon != NULL) {
        SDL_SetWindowIcon(handle, icon);
        SDL_FreeSurface(icon);
    }
}

bool window_open(window *w)
{
    *w = (window){0};
    /* SDL turns it into a quit event, unless it is ignored, as in a script's background job. */
    signal(SIGINT, SIG_DFL);
    /* Coming back from an editor, the first press on a slider should already drag it. */
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* On some desktops the request turns off every window's effects. */
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    /* Otherwise SDL hides an IME's list of candidates on Windows. */
    SDL_SetHint("SDL_IME_SHOW_UI", "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || !has_display()) {
        fputs("coyote: error: there is no display to open a window on. Only playing needs one; "
              "see coyote --help for the other commands.\n",
              stderr);
        return false;
    }
    const int scale = starting_scale();
    w->handle = SDL_CreateWindow(
        "Coyote", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, scale * CANVAS_WIDTH,
        scale * CANVAS_HEIGHT, SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (w->handle != NULL) {
        w->renderer = SDL_CreateRenderer(w->handle, -1,
                                         SDL_RENDERER_PRESENTVSYNC | SDL_RENDERER_TARGETTEXTURE);
    }
    if (w->renderer == NULL) {
        fprintf(stderr, "coyote: error: cannot open a window: %s\n", SDL_GetError());
        return false;
    }
    SDL_SetWindowMinimumSize(w->handle, CANVAS_WIDTH, CANVAS_HEIGHT);
    set_icon(w->handle);
    return true;
}

void window_close(window *w)
{
    if (w->renderer != NULL) {
        SDL_DestroyRenderer(w->renderer);
    }
    if (w->handle != NULL) {
        SDL_DestroyWindow(w->handle);
    }
    SDL_Quit();
    *w = (window){0};
}

/* On a dense screen the window's coordinates are coarser than the renderer's pixels. */
static double pixel_density(const window *w)
{
    int width = 0;
    int pixels = 0;
    SDL_GetWindowSize(w->handle, &width, NULL);
    const bool is_known = SDL_GetRendererOutputSize(w->renderer, &pixels, NULL) == 0;
    return is_known && width > 0 && pixels > 0 ? (double)pixels / width : 1;
}

static void convert_to_pixels(const window *w, Sint32 *x, Sint32 *y)
{
    *x = zoom_length(pixel_density(w), *x);
    *y = zoom_length(pixel_density(w), *y);
}

/* On Windows, stopping text input turns the IME off only while the window has the focus. */
static void keep_ime_off(const SDL_Event *event)
{
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED &&
        !SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

static void pass_events(window *w, game *g)
{
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_MOUSEMOTION && !w->has_seen_pointer) {
            w->has_seen_pointer = true; /* a window that opens under it must not select a row */
            continue;
        }
        if (event.type == SDL_MOUSEMOTION) {
            convert_to_pixels(w, &event.motion.x, &event.motion.y);
            convert_to_pixels(w, &event.motion.xrel, &event.motion.yrel);
        } else if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) {
            convert_to_pixels(w, &event.button.x, &event.button.y);
        }
        keep_ime_off(&event);
        game_event(g, &event);
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
}

static void follow_game(window *w, const game *g)
{
    const game_status status = game_get_status(g);
    const bool full_screen = status.wants_full_screen;
    if (full_screen != w->full_screen) {
        w->full_screen = full_screen;
        SDL_SetWindowFullscreen(w->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    char title[WINDOW_TITLE_SIZE];
    game_title(g, title, sizeof title);
    if (strcmp(title, w->title) != 0) {
        text_copy(w->title, sizeof w->title, title);
        SDL_SetWindowTitle(w->handle, title);
    }
    if (!SDL_RectEquals(&status.caret, &w->caret)) {
        w->caret = status.caret;
        SDL_Rect place = zoom_rect(1 / pixel_density(w), status.caret);
        SDL_SetTextInputRect(&place); /* for an IME's list of candidates */
    }
    SDL_ShowCursor(status.wants_pointer ? SDL_ENABLE : SDL_DISABLE);
    /* The desktop does not count a gamepad or a replay as activity. */
    if (status.is_playing) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

static double seconds_now(void)
{
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

/*
 * Vsync may be promised and not kept, so wait out the frame. Rounding down leaves the last
 * millisecond to vsync where it works, so that no refresh is missed.
 */
static void limit_frame_rate(const window *w, double frame_start)
{
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(int_max(SDL_GetWindowDisplayIndex(w->handle), 0), &mode);
    const int rate = mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE;
    const double milliseconds = 1000 * (frame_start + 1.0 / rate - seconds_now());
    if (milliseconds >= 2) {
        SDL_Delay((Uint32)milliseconds - 1);
    }
}

static void present(const window *w, game *g)
{
    game_draw(g);
    SDL_RenderPresent(w->renderer);
}

void window_run(window *w, game *g)
{
    follow_game(w, g);
    SDL_ShowWindow(w->handle);
    game_update(g, 0);
    present(w, g);

    /* These can take a good part of a second, and the game does without them if they fail. */
    game_open_pads(g);
    game_open_sound(g);

    for (double last = seconds_now(); !game_get_status(g).is_quitting;) {
        const double now = seconds_now();
        pass_events(w, g);
        game_update(g, now - last);
        follow_game(w, g);
        last = now;
        if (game_get_status(g).needs_drawing &&
            (SDL_GetWindowFlags(w->handle) & SDL_WINDOW_MINIMIZED) == 0) {
            present(w, g);
            limit_frame_rate(w, now);
        } else {
            SDL_Delay(IDLE_MILLISECONDS);
        }
    }
}
