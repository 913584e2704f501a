#include "lessons/lesson_page.h"

#include "game/hud/prompt.h"
#include "lessons/panels.h"
#include "lessons/side_view.h"

enum {
    MARGIN = 4,
    TITLE_HEIGHT = 20,
    TEXT_HEIGHT = 3 * FONT_LINE_HEIGHT + 4,
    FORMULA_HEIGHT = FONT_LINE_HEIGHT + 2,
    NUMBERS_HEIGHT = LESSON_MAX_NUMBER_LINES * FONT_LINE_HEIGHT + 1,
    PANEL_WIDTH = 184
};

static const double praise_seconds = 2;

static bool is_trying(const lesson_page *page)
{
    return page->playback.mode == PLAYBACK_TRYING;
}

static void set_mode(lesson_page *page, playback_mode mode)
{
    playback_set_mode(&page->playback, mode);
    page->screen->captures_input = page->screen->is_played = is_trying(page);
    page->controls.is_disabled[LESSON_BUTTON_PAUSE] = is_trying(page);
    page->last_attempt = RUN_UNDECIDED;
}

static void show_lesson(lesson_page *page, int32_t index)
{
    const lesson *l = &page->course->lessons[index];
    page->index = index;
    page->screen->menu = lesson_controls_menu(l);
    page->controls.focus = LESSON_BUTTON_TRY;
    page->controls.is_disabled[LESSON_BUTTON_PREVIOUS] = index == 0;
    page->controls.is_disabled[LESSON_BUTTON_NEXT] = index + 1 == page->course->count;
    playback_show(&page->playback, l);
    set_mode(page, PLAYBACK_DEMONSTRATION);
}

bool lesson_page_open(lesson_page *page, screen *owner, course *c, int32_t index)
{
    page->screen = owner;
    page->course = c;
    page->controls = (lesson_controls){
        .rows = &owner->menu, .widgets = &owner->with->widgets, .playback = &page->playback};
    if (!playback_open(&page->playback, owner->with)) {
        notice_warn(owner->with->notices, NOTICE_TOP, "The lesson cannot be drawn: {1}",
                    SDL_GetError());
        lesson_page_close(page);
        return false;
    }
    show_lesson(page, index);
    return true;
}

void lesson_page_close(lesson_page *page)
{
    playback_close(&page->playback);
    if (page->screen != NULL) {
        page->screen->captures_input = page->screen->is_played = false;
    }
}

static void press(lesson_page *page, lesson_button which)
{
    playback *p = &page->playback;
    if (which == LESSON_BUTTON_TRY) {
        set_mode(page, is_trying(page) ? PLAYBACK_DEMONSTRATION : PLAYBACK_TRYING);
    } else if (which == LESSON_BUTTON_PAUSE) {
        set_mode(page, p->mode == PLAYBACK_PAUSED ? PLAYBACK_DEMONSTRATION : PLAYBACK_PAUSED);
    } else if (which == LESSON_BUTTON_RESET) {
        p->settings = lesson_start_settings(p->lesson);
        playback_rerun(p);
    } else if (which == LESSON_BUTTON_PREVIOUS || which == LESSON_BUTTON_NEXT) {
        show_lesson(page, page->index + (which == LESSON_BUTTON_NEXT ? 1 : -1));
    }
}

/* The keys and the pad are the character's. Returns what is left for the controls: the mouse. */
static nav_action filter_while_trying(lesson_page *page, screen_input input)
{
    const action pressed = input.device.action;
    if (pressed == ACTION_PAUSE || input.device.lost ||
        (pressed == ACTION_COUNT && input.nav == NAV_BACK)) {
        set_mode(page, PLAYBACK_DEMONSTRATION);
    } else if (pressed == ACTION_RESTART) {
        set_mode(page, PLAYBACK_TRYING);
    } else if (input.nav == NAV_POINT || input.nav == NAV_CLICK) {
        return menu_navigate(&page->screen->menu, page->controls.widgets, input.nav);
    }
    return NAV_NONE;
}

bool lesson_page_input(lesson_page *page, screen_input input)
{
    const nav_action nav = is_trying(page) ? filter_while_trying(page, input) : input.nav;
    const lesson_button chosen =
        nav != NAV_NONE ? lesson_controls_input(&page->controls, nav) : LESSON_BUTTON_NONE;
    press(page, chosen);
    return chosen != LESSON_BUTTON_LIST && !nav_leaves(nav);
}

static void offer_next(lesson_page *page)
{
    lesson_controls *c = &page->controls;
    set_mode(page, PLAYBACK_DEMONSTRATION);
    menu_select(c->rows, c->rows->count - 1);
    c->focus = c->is_disabled[LESSON_BUTTON_NEXT] ? LESSON_BUTTON_LIST : LESSON_BUTTON_NEXT;
}

bool lesson_page_update(lesson_page *page, double seconds)
{
    const bool runs = page->screen->with->has_focus || is_trying(page);
    const run_outcome ended = playback_update(&page->playback, runs ? seconds : 0);
    if (ended == RUN_SUCCEEDED) {
        course_mark_done(page->course, page->index);
        page->praise_seconds = praise_seconds;
    }
    if (ended == RUN_SUCCEEDED || ended == RUN_MISSED_EVENT) {
        page->last_attempt = ended;
    } else if (page->last_attempt == RUN_SUCCEEDED) {
        page->praise_seconds -= seconds;
        if (page->praise_seconds <= 0) {
            offer_next(page);
        }
    }
    return runs && page->playback.mode != PLAYBACK_PAUSED;
}

/* They end at an x. */
static void draw_hints(const lesson_page *page, int right, int y)
{
    const devices *input = page->screen->with->devices;
    draw_list *list = page->controls.widgets->list;
    const key_hint watching[] = {{caps_of_command(input, COMMAND_MENU_ACCEPT), tr("Choose")},
                                 {caps_of_command(input, COMMAND_MENU_BACK), tr("Back")}};
    const key_hint trying[] = {{caps_of_move(input), tr("Move")},
                               {caps_of_action(input, ACTION_JUMP), tr("Jump")},
                               {caps_of_action(input, ACTION_RESTART), tr("Retry")},
                               {caps_of_action(input, ACTION_PAUSE), tr("Back")}};
    const key_hint *hints = is_trying(page) ? trying : watching;
    for (size_t i = is_trying(page) ? SDL_arraysize(trying) : SDL_arraysize(watching); i-- > 0;) {
        right -= draw_text(list, right, y, menu_text(MENU_DIM, ALIGN_RIGHT), hints[i].text);
        right -= caps_width(list->font, &hints[i].caps) + MARGIN;
        caps_draw(list, right, y, &hints[i].caps);
        right -= 2 * MARGIN;
    }
}

static void draw_title(const lesson_page *page, SDL_Rect area)
{
    graphics *g = page->screen->with->graphics;
    const int y = area.y + 3;
    int x = area.x + 2 * MARGIN;
    draw_fill(g->list, area, MENU_INK);
    x += draw_text(g->list, x, y, menu_text(MENU_DIM, ALIGN_LEFT),
                   tr_format("Lesson {1} of {2}", number_of_integer(page->index + 1).text,
                             number_of_integer(page->course->count).text)
                       .text);
    x += 2 * MARGIN;
    x += draw_text(g->list, x, y, menu_bold(MENU_GOLD, ALIGN_LEFT),
                   lesson_tr(page->playback.lesson->title));
    if (course_is_done(page->course, page->index)) {
        graphics_icon(g, ICON_TICK, x + MARGIN, y + 1);
    }
    draw_hints(page, area.x + area.w - 2 * MARGIN, y);
}

static void draw_task(const lesson_page *page, SDL_Rect area)
{
    const lesson *l = page->playback.lesson;
    draw_list *list = page->controls.widgets->list;
    if (page->last_attempt == RUN_SUCCEEDED) {
        text_style praise = menu_bold(MENU_GOOD, ALIGN_CENTRE);
        praise.face.scale = 2;
        draw_label(list, area, praise, tr("You did it!"));
        return;
    }
    prompt_draw(list, page->screen->with->devices, lesson_tr(l->task), area.w,
                (SDL_Point){area.x + area.w / 2, area.y + 4}, MENU_GOLD);
    const SDL_Rect below = {area.x, area.y + area.h - 22, area.w, FONT_LINE_HEIGHT};
    if (page->last_attempt == RUN_MISSED_EVENT) {
        draw_label(list, below, menu_bold(THEME_PINK, ALIGN_CENTRE), lesson_tr(l->success.hint));
    } else {
        draw_label(list, below, menu_text(MENU_DIM, ALIGN_CENTRE),
                   tr("You steer both coyotes. The one with the rule on is the one that counts."));
    }
}

void lesson_page_draw(const lesson_page *page)
{
    const playback *p = &page->playback;
    widgets *w = page->controls.widgets;
    SDL_Rect area = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    draw_fill(w->list, area, MENU_PANEL);
    area.h = menu_area(page->controls.rows).y - 2;
    draw_title(page, cut_top(w, &area, TITLE_HEIGHT));
    area = rect_inset(area, MARGIN, 0);

    const SDL_Rect text = rect_inset(cut_top(w, &area, TEXT_HEIGHT), MARGIN, 0);
    if (is_trying(page)) {
        draw_task(page, text);
    } else {
        draw_paragraph(w->list, text.x, text.y + 2, text.w, menu_text(MENU_TEXT, ALIGN_LEFT),
                       lesson_tr(p->lesson->text));
    }
    const SDL_Rect formula = cut_bottom(w, &area, FORMULA_HEIGHT);
    draw_fill(w->list, formula, MENU_WELL);
    draw_label(w->list, formula, menu_text(MENU_GOLD, ALIGN_CENTRE), lesson_tr(p->lesson->formula));

    if (p->lesson->panel != LESSON_PANEL_NONE) {
        lesson_panel_draw(p, w, cut_right(w, &area, PANEL_WIDTH));
        cut_right(w, &area, MARGIN);
    }
    const int width = (area.w - MARGIN) / RULE_SIDE_COUNT;
    for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
        SDL_Rect half = cut_left(w, &area, width);
        cut_left(w, &area, MARGIN);
        side_view_draw_numbers(p, which, cut_bottom(w, &half, NUMBERS_HEIGHT));
        side_view_draw(p, which, half);
    }
    lesson_controls_draw(&page->controls);
}
