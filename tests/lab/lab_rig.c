#include "lab/lab_rig.h"

#include <math.h>
#include <string.h>

#include "lab/lab.h"

lab_rig bench;

static void add_lab(rig *r)
{
    lab *l = lab_create(game_tool_context(r->game), bench.tuning, &bench.forced);
    assert_non_null(l);
    lab_ask_outcomes(l, &bench.asked);
    game_add_tool(r->game, &lab_tool, l);
}

int lab_rig_setup(void **state)
{
    const int status = rig_setup(state);
    bench = (lab_rig){.rig = *state};
    bench.rig->add_tools = add_lab;
    add_lab(bench.rig);
    return status;
}

void lab_rig_change_level(const char *rows, const char *setting)
{
    level lvl = sketch_level(rows);
    assert_true(setting == NULL || tuning_parse_setting(&lvl.tuning, setting, "", NULL));
    assert_true(session_open(bench.rig->session, &lvl));
    lab_rig_wait(0);
}

void lab_rig_open(const char *rows)
{
    rig_relaunch(bench.rig);
    lab_rig_change_level(rows, NULL);
    lab_rig_press(SDL_SCANCODE_F1);
}

void lab_rig_wait(double seconds)
{
    const int frames = (int)fmax(ceil(seconds / 0.05), 1);
    for (int frame = 0; frame < frames; frame++) {
        game_update_interface(bench.rig->game, seconds / frames);
    }
}

void lab_rig_play(int ticks, cy_frame_input input)
{
    while (ticks-- > 0) {
        session_step(bench.rig->session, input);
    }
    lab_rig_wait(0);
}

void lab_rig_send(SDL_Event event)
{
    rig_send(bench.rig, event);
    lab_rig_wait(0);
}

void lab_rig_key(Uint32 type, SDL_Scancode key, Uint16 modifiers)
{
    SDL_Event event = key_event(key, type == SDL_KEYDOWN);
    event.key.keysym.mod = modifiers;
    lab_rig_send(event);
}

void lab_rig_press(SDL_Scancode key)
{
    lab_rig_key(SDL_KEYDOWN, key, 0);
    lab_rig_key(SDL_KEYUP, key, 0);
}

void lab_rig_mouse(Uint32 type, SDL_Point at)
{
    rig_mouse(bench.rig, type, at);
    lab_rig_wait(0);
}

void lab_rig_flick(SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_Event event = {
        .caxis = {.type = SDL_CONTROLLERAXISMOTION, .axis = (Uint8)axis, .value = value}};
    lab_rig_send(event);
    event.caxis.value = 0;
    lab_rig_send(event);
}

void lab_rig_button(Uint32 type, SDL_GameControllerButton which)
{
    lab_rig_send((SDL_Event){.cbutton = {.type = type, .button = (Uint8)which}});
}

void lab_rig_type(const char *text)
{
    SDL_Event event = {.text = {.type = SDL_TEXTINPUT}};
    text_copy(event.text.text, sizeof event.text.text, text);
    lab_rig_send(event);
    lab_rig_press(SDL_SCANCODE_RETURN);
}

void lab_rig_select(const char *search)
{
    lab_rig_press(SDL_SCANCODE_SLASH);
    lab_rig_type(search);
}

/* Below the panel's buttons come a heading's arrow and name, and then the first row's label. */
SDL_Point lab_rig_slider(const char *search)
{
    lab_rig_select(search);
    const drawn_item *item = rig_shows(bench.rig, "Reset all");
    assert_non_null(item);
    while (strcmp(item->text, "▼") != 0) {
        item++;
    }
    for (item += 2; item->kind != DRAW_TEXT || strstr(item->text, "changed") != NULL;) {
        item++;
    }
    const SDL_Rect track = item[1].area;
    return (SDL_Point){track.x + track.w / 3, track.y + track.h / 2};
}

void lab_rig_enter(const char *search, const char *value)
{
    lab_rig_select(search);
    lab_rig_press(SDL_SCANCODE_O);
    lab_rig_type(value);
}

void lab_rig_click(const char *text)
{
    const drawn_item *last = NULL;
    rig_draw(bench.rig);
    for (size_t i = 0; i < bench.rig->drawn_count; i++) {
        last = strcmp(bench.rig->drawn[i].text, text) == 0 ? &bench.rig->drawn[i] : last;
    }
    assert_non_null(last);
    const SDL_Point at = {last->area.x, last->area.y};
    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, at);
    lab_rig_mouse(SDL_MOUSEBUTTONUP, at);
}

void lab_rig_pick(const char *present, const char *entry)
{
    lab_rig_click(present);
    lab_rig_click(entry);
}

const cy_tuning *lab_rig_tuning(void)
{
    return session_tuning(bench.rig->session);
}

double lab_rig_value(tuning_key key)
{
    return fixed_to_double(lab_rig_tuning()->value[key]);
}

timeline *lab_rig_run(void)
{
    return session_timeline(bench.rig->session);
}

double lab_rig_speed(void)
{
    return game_tool_context(bench.rig->game)->status->speed;
}

const char *lab_rig_notice(void)
{
    return rig_notice(bench.rig, NOTICE_STATUS);
}
