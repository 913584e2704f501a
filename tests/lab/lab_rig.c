#include "lab_rig.h"

#include <string.h>

lab_rig bench;

int lab_rig_setup(void **state)
{
    static int tests;
    (void)state;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1); /* for the clipboard and key codes */
    bench =
        (lab_rig){.font = font_load(SOURCE_DIR "/assets/fonts/coyote.png"), .size = {1280, 720}};
    bench.config.font = bench.font;
    bench.config.user_folder = scratch_path(scratch_format("user-%d/", tests++));
    return SDL_Init(SDL_INIT_VIDEO);
}

static void close_lab(void)
{
    lab_destroy(bench.lab);
    timeline_destroy(bench.run);
    level_free(&bench.level);
}

int lab_rig_teardown(void **state)
{
    (void)state;
    close_lab();
    font_destroy(bench.font);
    SDL_Quit();
    return 0;
}

void lab_rig_open(const char *rows)
{
    close_lab();
    bench.level = sketch_level(rows);
    bench.lab = lab_create(&bench.config);
    assert_non_null(bench.lab);
    bench.run = timeline_create(bench.level.world, lab_tuning(bench.lab));
    lab_show_panel(bench.lab, true);
    lab_rig_wait(0);
}

void lab_rig_wait(double seconds)
{
    lab_update(bench.lab, bench.run, bench.size, seconds);
}

void lab_rig_play(int ticks, cy_frame_input input)
{
    while (ticks-- > 0) {
        timeline_advance(bench.run, lab_tuning(bench.lab), input);
    }
    lab_rig_wait(0);
}

bool lab_rig_send(SDL_Event event)
{
    const bool used = lab_handle_event(bench.lab, bench.run, &event);
    lab_rig_wait(0);
    return used;
}

bool lab_rig_key(Uint32 type, SDL_Scancode key, Uint16 modifiers)
{
    const SDL_Keysym symbol = {
        .scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
    return lab_rig_send((SDL_Event){.key = {.type = type, .keysym = symbol}});
}

bool lab_rig_press(SDL_Scancode key)
{
    const bool used = lab_rig_key(SDL_KEYDOWN, key, 0);
    assert_false(lab_rig_key(SDL_KEYUP, key, 0));
    return used;
}

bool lab_rig_mouse(Uint32 type, SDL_Point at)
{
    if (type == SDL_MOUSEMOTION) {
        return lab_rig_send((SDL_Event){.motion = {.type = type, .x = at.x, .y = at.y}});
    }
    return lab_rig_send(
        (SDL_Event){.button = {.type = type, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}});
}

void lab_rig_type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    text_copy(event.text.text, sizeof event.text.text, text);
    assert_true(lab_rig_send(event));
    assert_true(lab_rig_press(SDL_SCANCODE_RETURN));
}

static const draw_command *find_text(const char *text)
{
    const draw_list *lists[] = {bench.lab->panel_pane.list, bench.lab->dock_pane.list};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        for (int j = 0; j < lists[i]->count; j++) {
            const draw_command *command = &lists[i]->commands[j];
            if (command->kind == DRAW_TEXT && strcmp(lists[i]->text + command->text, text) == 0) {
                return command;
            }
        }
    }
    return NULL;
}

bool lab_rig_shows(const char *text)
{
    return find_text(text) != NULL;
}

SDL_Point lab_rig_find(const char *text)
{
    const draw_command *command = find_text(text);
    if (command == NULL) {
        print_error("the lab does not show \"%s\"\n", text);
    }
    assert_non_null(command);
    return (SDL_Point){command->area.x + command->area.w / 2,
                       command->area.y + command->area.h / 2};
}

void lab_rig_click(const char *text)
{
    const SDL_Point at = lab_rig_find(text);
    assert_true(lab_rig_mouse(SDL_MOUSEBUTTONDOWN, at));
    lab_rig_mouse(SDL_MOUSEBUTTONUP, at);
}

SDL_Point lab_rig_select(const char *search)
{
    lab_rig_press(SDL_SCANCODE_SLASH);
    lab_rig_type(search);
    const panel *p = &bench.lab->panel;
    assert_true(p->selected > SOURCE_ROW);
    /* The first match is the first row below the first heading. */
    const lab_layout layout = surface_arrange(bench.lab, bench.size);
    return (SDL_Point){layout.panel.x + 170 * layout.scale, 111 * layout.scale};
}

void lab_rig_enter(const char *search, const char *value)
{
    lab_rig_select(search);
    lab_rig_press(SDL_SCANCODE_O);
    lab_rig_type(value);
}

double lab_rig_value(tuning_key key)
{
    return fixed_to_double(lab_tuning(bench.lab)->value[key]);
}

const char *lab_rig_notice(void)
{
    return bench.lab->notice.seconds_left > 0 ? bench.lab->notice.message.text : "";
}
