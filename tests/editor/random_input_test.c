/* Whatever is done with the mouse and the keys can be undone, back to the file's bytes. */
#include "editor/editor_rig.h"
#include "view/noise.h"

enum {
    RUNS = 6,
    EVENTS = 1500,
    BELOW_TOOLBAR = 30 /* whose buttons would leave the editor */
};

static const char original[] =
    "// A level\r\n{\"tiles\": [\r\n"
    "\t\"\", // the sky\r\n\t\"   o   ==\",\r\n\t\"P  /##L    ^ "
    "G\",\r\n\t\"##############\",\r\n],\r\n"
    "\"entities\": [{\"type\": \"saw\", \"x\": 1, \"y\": 0, \"path\": [[4, 0], [6, 1]]}, /* two "
    "*/\r\n"
    "{\"type\": \"key\", \"x\": 9, \"y\": 2}, {\"type\": \"door\", \"x\": 12, \"y\": 2.0}]}\r\n";

static int32_t below(int32_t *seed, int32_t limit)
{
    return (int32_t)(noise_bits((*seed)++, 0) % (uint32_t)limit);
}

/* Mostly in or just round the level, and otherwise anywhere below the toolbar. */
static SDL_Point random_place(const rig *r, const viewport *view, int32_t *seed)
{
    if (below(seed, 4) == 0) {
        const int x = below(seed, r->size.x);
        return (SDL_Point){x, BELOW_TOOLBAR + below(seed, r->size.y - BELOW_TOOLBAR)};
    }
    const cy_world *world = session_level(r->session)->world;
    const double x = below(seed, 4 * world->width + 4) / 4.0 - 0.4;
    const double y = below(seed, 4 * world->height + 4) / 4.0 - 0.4;
    const SDL_Point at = viewport_pixel(view, (vec2){x, y});
    return (SDL_Point){at.x, int_max(at.y, BELOW_TOOLBAR)};
}

static void press_random_key(rig *r, int32_t *seed)
{
    static const SDL_Keycode keys[] = {'b', 'l', 'r',         'f',       'e',       'i',
                                       'v', 'v', 'p',         'k',       'm',       't',
                                       '[', ']', SDLK_DELETE, SDLK_LEFT, SDLK_DOWN, SDLK_HOME};
    static const SDL_Keycode chords[] = {'z', 'y', 'c', 'x', 'v', 'a', 's'};
    const bool is_chord = below(seed, 3) == 0;
    const SDL_Keycode key =
        is_chord ? chords[below(seed, COUNT_OF(chords))] : keys[below(seed, COUNT_OF(keys))];
    editor_rig_chord(r, is_chord ? KMOD_LCTRL : KMOD_NONE, SDL_GetScancodeFromKey(key));
}

static void send_random_event(rig *r, const viewport *view, int32_t *seed)
{
    const SDL_Point at = random_place(r, view, seed);
    const int32_t kind = below(seed, 12);
    if (kind < 6) {
        const Uint8 which = below(seed, 6) == 0 ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
        rig_send(r, (SDL_Event){.button = {kind < 3 ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                           .button = which, .x = at.x, .y = at.y}});
    } else if (kind < 8) {
        rig_mouse(r, SDL_MOUSEMOTION, at);
        rig_frame(r, 0);
    } else if (kind == 8) {
        rig_send(r, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "2"}});
    } else {
        press_random_key(r, seed);
    }
}

static void any_input_undone_gives_back_the_files_bytes(void **state)
{
    rig *r = *state;
    r->size = (SDL_Point){960, 540};
    rig_relaunch(r);
    int32_t seed = 1;
    for (int run = 0; run < RUNS; run++) {
        editor_rig_edit(r, original);
        viewport view = {0};
        for (int i = 0; i < EVENTS; i++) {
            if (i % 25 == 0) {
                rig_draw(r);
                view = editor_rig_viewport();
            }
            send_random_event(r, &view, &seed);
        }
        assert_string_not_equal(editor_rig_save(r), original);
        for (int i = 0; i < EVENTS; i++) {
            editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_Z);
        }
        assert_string_equal(editor_rig_save(r), original);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {EDITOR_TEST(any_input_undone_gives_back_the_files_bytes)};
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
