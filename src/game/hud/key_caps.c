#include "game/hud/key_caps.h"

#include "base/translate.h"
#include "ui/canvas.h"
#include "ui/menu_style.h"

enum {
    CAP_MIN_WIDTH = 15,
    CAP_MARGIN = 4,
    CAP_GAP = 1,
    HINT_TEXT_GAP = 4,
    HINT_GAP = 14,
    BAR_HEIGHT = 24
};

static const font_face plain = {.scale = 1};

key_caps caps_of_action(const devices *input, action which)
{
    return (key_caps){{label_of_action(input, which)}, 1};
}

key_caps caps_of_control(const devices *input, device_control which)
{
    return (key_caps){{label_of_control(input, which)}, 1};
}

key_caps caps_of_move(const devices *input)
{
    if (input->in_use == DEVICE_PAD) {
        return (key_caps){{{"Stick", DEVICE_PAD}}, 1};
    }
    return (key_caps){{label_of_action(input, ACTION_LEFT), label_of_action(input, ACTION_RIGHT)},
                      2};
}

key_caps caps_of_command(const devices *input, command_id id)
{
    return caps_of_control(input, command_control(id, input->in_use));
}

static int cap_width(const font *f, const key_label *label)
{
    return SDL_max(font_width(f, plain, label->text) + 2 * CAP_MARGIN, CAP_MIN_WIDTH);
}

int caps_width(const font *f, const key_caps *caps)
{
    int width = -CAP_GAP;
    for (int i = 0; i < caps->count; i++) {
        width += cap_width(f, &caps->labels[i]) + CAP_GAP;
    }
    return width;
}

/* A square with its corners cut in steps: one for a key, three for a round button. */
static void draw_shape(draw_list *list, SDL_Rect area, int steps, SDL_Color colour)
{
    for (int step = 0; step <= steps; step++) {
        draw_fill(list, rect_inset(area, step, steps - step), colour);
    }
}

static int cap_draw(draw_list *list, int x, int y, const key_label *label)
{
    const int steps = label->device == DEVICE_PAD ? 3 : 1;
    const SDL_Rect edge = {x, y, cap_width(list->font, label), FONT_LINE_HEIGHT};
    const SDL_Rect top = {x, y, edge.w, edge.h - 2};
    draw_shape(list, edge, steps, (SDL_Color){150, 122, 150, 255});
    draw_shape(list, top, steps, MENU_TEXT);
    const int left = x + (edge.w - font_width(list->font, plain, label->text)) / 2;
    draw_text(list, left, y - 1, menu_text(MENU_INK, ALIGN_LEFT), label->text);
    return edge.w;
}

int caps_draw(draw_list *list, int x, int y, const key_caps *caps)
{
    int width = 0;
    for (int i = 0; i < caps->count; i++) {
        width += cap_draw(list, x + width, y, &caps->labels[i]) + CAP_GAP;
    }
    return width - CAP_GAP;
}

static int hint_width(const font *f, const key_hint *shown)
{
    return caps_width(f, &shown->caps) + HINT_TEXT_GAP + font_width(f, plain, shown->text);
}

void hints_draw(draw_list *list, const key_hint *hints, size_t count)
{
    int width = -HINT_GAP;
    size_t fitting = 0;
    while (fitting < count &&
           width + 2 * HINT_GAP + hint_width(list->font, &hints[fitting]) <= CANVAS_WIDTH) {
        width += HINT_GAP + hint_width(list->font, &hints[fitting++]);
    }
    const SDL_Rect bar = {0, CANVAS_HEIGHT - BAR_HEIGHT, CANVAS_WIDTH, BAR_HEIGHT};
    const int y = bar.y + (bar.h - FONT_LINE_HEIGHT + 1) / 2;
    int x = (CANVAS_WIDTH - width) / 2;
    draw_fill(list, bar, colour_with_alpha(MENU_INK, 215));
    for (size_t i = 0; i < fitting; i++) {
        x += caps_draw(list, x, y, &hints[i].caps) + HINT_TEXT_GAP;
        x += draw_text(list, x, y, menu_text(MENU_TEXT, ALIGN_LEFT), hints[i].text) + HINT_GAP;
    }
}

void hints_draw_for_menu(draw_list *list, const devices *input, const char *choose)
{
    const key_hint hints[] = {{caps_of_command(input, COMMAND_MENU_ACCEPT), choose},
                              {caps_of_command(input, COMMAND_MENU_BACK), tr("Back")}};
    hints_draw(list, hints, SDL_arraysize(hints));
}

/* Where there is a dash, the first control that runs without dashing, if run has one. */
static key_caps caps_of_run(const devices *input, bool can_dash)
{
    for (int slot = 0; can_dash && slot < CONTROLS_PER_ACTION; slot++) {
        const device_control bound = {input->in_use,
                                      input->bound.code[input->in_use][ACTION_RUN][slot]};
        if (bound.code != NO_CONTROL && !bindings_has(&input->bound, ACTION_DASH, bound)) {
            return caps_of_control(input, bound);
        }
    }
    return caps_of_action(input, ACTION_RUN);
}

void hints_draw_for_play(draw_list *list, const devices *input, ability_set usable)
{
    key_hint hints[9] = {{caps_of_move(input), tr("Move")},
                         {caps_of_action(input, ACTION_JUMP), tr("Jump")}};
    size_t count = 2;
    const bool can_dash = abilities_have(usable, CY_ABILITY_DASH);
    if ((usable & ABILITY_SET_RUN) != 0) {
        hints[count++] = (key_hint){caps_of_run(input, can_dash), tr("Run")};
    }
    if (can_dash) {
        hints[count++] = (key_hint){caps_of_action(input, ACTION_DASH), tr("Dash")};
    }
    if (abilities_have(usable, CY_ABILITY_WALL_CLIMB)) {
        hints[count++] = (key_hint){caps_of_action(input, ACTION_GRAB), tr("Grab")};
    }
    hints[count++] = (key_hint){caps_of_action(input, ACTION_RESTART), tr("Retry")};
    hints[count++] = (key_hint){caps_of_action(input, ACTION_PAUSE), tr("Pause")};
    hints[count++] = (key_hint){caps_of_command(input, COMMAND_PANEL),
                                tr(command_describe(COMMAND_PANEL)->label)};
    if (input->in_use == DEVICE_KEYBOARD) {
        hints[count++] = (key_hint){caps_of_command(input, COMMAND_OVERLAY), tr("Rays")};
    }
    hints_draw(list, hints, count);
}
