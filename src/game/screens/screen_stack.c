#include "game/screens/screen_stack.h"

#include <stdlib.h>

static const double pointer_seconds = 2.5;

static const screen_type *const types[SCREEN_COUNT] = {
    [SCREEN_TITLE] = &title_screen,       [SCREEN_LEVELS] = &levels_screen,
    [SCREEN_PLAY] = &play_screen,         [SCREEN_PAUSE] = &pause_screen,
    [SCREEN_RESULTS] = &results_screen,   [SCREEN_OPTIONS] = &options_screen,
    [SCREEN_CONTROLS] = &controls_screen, [SCREEN_PACK_EDITOR] = &pack_editor_screen,
    [SCREEN_ENDING] = &ending_screen,
};

screen_id screen_stack_top(const screen_stack *stack)
{
    return stack->ids[stack->depth - 1];
}

static screen *top_screen(screen_stack *stack)
{
    return &stack->screens[stack->depth - 1];
}

static const screen_type *type_of(const screen_stack *stack, screen_id id)
{
    return id == SCREEN_LESSONS ? stack->context.lessons : types[id];
}

static const screen_type *top_type(const screen_stack *stack)
{
    return type_of(stack, screen_stack_top(stack));
}

bool screen_stack_is_in_level(const screen_stack *stack)
{
    return stack->ids[0] == SCREEN_PLAY;
}

bool screen_stack_wants_pointer(const screen_stack *stack)
{
    return stack->context.pointer_in_use || !stack->context.has_focus ||
           screen_stack_top(stack) != SCREEN_PLAY;
}

SDL_Rect screen_stack_area(const screen_stack *stack)
{
    const SDL_Point size = graphics_size(stack->context.graphics);
    return screen_stack_top(stack) == SCREEN_PLAY ? stack->context.tools->game_area
                                                  : (SDL_Rect){0, 0, size.x, size.y};
}

/* What worked the old screen must not also work the new one. */
static void pop_to(screen_stack *stack, int depth)
{
    for (; stack->depth > depth; stack->depth--) {
        const screen_type *type = top_type(stack);
        if (type->leave != NULL) {
            type->leave(top_screen(stack));
        }
        free(top_screen(stack)->state);
    }
    stack->menu_input = (menu_input){0};
    devices_drop_presses(stack->context.devices, session_held_buttons(stack->context.session));
}

static void open_at(screen_stack *stack, int depth, screen_id id)
{
    void *state = calloc(1, SDL_max(type_of(stack, id)->state_size, 1));
    if (state == NULL) {
        return;
    }
    pop_to(stack, depth);
    stack->ids[depth] = id;
    stack->screens[depth] = (screen){.with = &stack->context, .state = state};
    stack->depth = depth + 1;
    top_type(stack)->enter(top_screen(stack));
}

void screen_stack_open(screen_stack *stack, const screen_context *context, feedback *sounds)
{
    *stack = (screen_stack){.context = *context};
    stack->context.feedback = sounds;
    stack->context.has_focus = true;
    stack->context.widgets = (widgets){.list = context->graphics->list,
                                       .scale = 1,
                                       .skin = SKIN_MENU,
                                       .reach = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}};
    open_at(stack, 0, SCREEN_TITLE);
}

void screen_stack_close(screen_stack *stack)
{
    if (stack->depth > 0) {
        pop_to(stack, 0);
    }
    level_reader_close(&stack->context.reader);
}

void screen_stack_refresh_title(screen_stack *stack)
{
    if (screen_stack_top(stack) == SCREEN_TITLE) {
        open_at(stack, stack->depth - 1, SCREEN_TITLE);
    }
}

void screen_stack_follow_session(screen_stack *stack)
{
    if (stack->attempt != session_get_status(stack->context.session)->attempt) {
        stack->attempt = session_get_status(stack->context.session)->attempt;
        open_at(stack, 0, SCREEN_PLAY);
    }
}

static void carry_out(screen_stack *stack, screen_request request)
{
    if (request.change == SCREEN_PUSH) {
        open_at(stack, int_min(stack->depth, SCREEN_STACK_DEPTH - 1), request.target);
    } else if (request.change == SCREEN_REPLACE) {
        open_at(stack, 0, request.target);
    } else if (request.change == SCREEN_POP) {
        pop_to(stack, int_max(stack->depth - 1, 1));
    }
    stack->is_quitting |= request.change == SCREEN_QUIT;
    screen_stack_follow_session(stack);
}

void screen_stack_uncover_level(screen_stack *stack)
{
    if (screen_stack_top(stack) == SCREEN_PAUSE || screen_stack_top(stack) == SCREEN_RESULTS) {
        carry_out(stack, screen_do(SCREEN_POP));
    }
}

static command_id give_input(screen_stack *stack, screen_input input)
{
    screen *top = top_screen(stack);
    const bool is_menu = !top->is_played;
    const int selected = top->menu.selected;
    if (top->captures_input) {
        stack->menu_input = (menu_input){0};
    } else {
        input.nav = menu_navigate(&top->menu, &stack->context.widgets, input.nav);
    }
    const screen_request request = top_type(stack)->input(top, input);
    if (is_menu) {
        feedback_menu(stack->context.feedback, input.nav, top->menu.selected != selected);
    }
    widgets_end_pass(&stack->context.widgets);
    carry_out(stack, request);
    return request.command;
}

void screen_stack_watch_event(screen_stack *stack, const SDL_Event *event)
{
    if (event->type == SDL_QUIT) {
        stack->is_quitting = true;
    } else if (event->type == SDL_MOUSEMOTION || event->type == SDL_MOUSEBUTTONDOWN) {
        stack->pointer_wait = pointer_seconds;
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        stack->context.widgets.down = false;
        widgets_end_pass(&stack->context.widgets);
    } else if (event_leaves_window(event)) {
        stack->context.has_focus = false;
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        stack->context.has_focus = true;
    }
}

static void move_to_canvas(const screen_stack *stack, Sint32 *x, Sint32 *y)
{
    const SDL_Rect picture = canvas_fit(screen_stack_area(stack));
    *x = (*x - picture.x) * CANVAS_WIDTH / SDL_max(picture.w, 1);
    *y = (*y - picture.y) * CANVAS_HEIGHT / SDL_max(picture.h, 1);
}

/* Feeds the mouse to the widgets. NAV_NONE for any other event. */
static nav_action read_mouse(screen_stack *stack, SDL_Event event)
{
    const Uint8 pressed = event.type == SDL_MOUSEBUTTONDOWN ? event.button.button : 0;
    if (event.type == SDL_MOUSEMOTION) {
        move_to_canvas(stack, &event.motion.x, &event.motion.y);
    } else if (pressed == SDL_BUTTON_LEFT) {
        move_to_canvas(stack, &event.button.x, &event.button.y);
    } else if (event.type != SDL_MOUSEWHEEL || event.wheel.y == 0) {
        return pressed == SDL_BUTTON_RIGHT ? NAV_BACK : NAV_NONE;
    }
    widgets_feed(&stack->context.widgets, &event);
    return pressed == SDL_BUTTON_LEFT ? NAV_CLICK : NAV_POINT;
}

command_id screen_stack_event(screen_stack *stack, const SDL_Event *event, device_event device)
{
    const nav_action by_mouse = read_mouse(stack, *event);
    const bool is_typed = top_screen(stack)->captures_input && SDL_IsTextInputActive() &&
                          device.pressed.device == DEVICE_KEYBOARD;
    const nav_action nav =
        by_mouse != NAV_NONE || is_typed ? by_mouse : menu_input_press(&stack->menu_input, device);
    return give_input(stack, (screen_input){nav, device, event});
}

bool screen_stack_update(screen_stack *stack, double seconds)
{
    screen_context *with = &stack->context;
    stack->pointer_wait -= seconds;
    with->pointer_in_use = stack->pointer_wait > 0;

    const nav_action repeated = menu_input_repeat(&stack->menu_input, with->devices, seconds);
    if (repeated != NAV_NONE) {
        give_input(stack, (screen_input){repeated, NO_DEVICE_EVENT, NULL});
    }
    const screen_request request = top_type(stack)->update != NULL
                                       ? top_type(stack)->update(top_screen(stack), seconds)
                                       : screen_do(SCREEN_STAY);
    carry_out(stack, request);

    const bool drifts = !screen_stack_is_in_level(stack) && with->has_focus &&
                        with->profile->options.value[OPTION_REDUCED_MOTION] == 0;
    stack->backdrop_seconds += drifts ? seconds : 0;
    return drifts || repeated != NAV_NONE || request.change != SCREEN_STAY;
}

void screen_stack_draw(screen_stack *stack, const viewport *view)
{
    graphics *g = stack->context.graphics;
    stack->context.view = *view;
    const bool is_in_level = screen_stack_is_in_level(stack);
    if (!is_in_level && !top_screen(stack)->hides_backdrop) {
        scene_draw_backdrop(g->scene, stack->context.theme, stack->backdrop_seconds);
    } else if (is_in_level && screen_stack_top(stack) != SCREEN_PLAY) {
        draw_fill(g->list, view->area, MENU_VEIL);
    }
    top_type(stack)->draw(top_screen(stack));
    graphics_flush(g);
}
