#include "lessons/lessons_screen.h"

#include "game/hud/key_caps.h"
#include "lessons/lesson_page.h"

enum {
    VISIBLE_ROWS = 12,
    SUMMARY_X = 186 /* from the left of a row's inside */
};

static const SDL_Rect dialog = {70, 12, 500, 316};

typedef struct lessons_state {
    course course;
    bool is_in_lesson;
    lesson_page page;
} lessons_state;

/* A row for each lesson, and then one that goes back. */
static void show_list(screen *self, int32_t selected)
{
    lessons_state *s = self->state;
    s->is_in_lesson = false;
    self->menu = menu_in_dialog(dialog, s->course.count + 1);
    self->menu.visible = SDL_min(self->menu.count, VISIBLE_ROWS);
    menu_select(&self->menu, selected);
}

static void enter(screen *self)
{
    course *c = &((lessons_state *)self->state)->course;
    course_open(c, self->with->lessons_folder, self->with->profile->folder, self->with->notices);
    int32_t first_undone = 0;
    while (first_undone < c->count && course_is_done(c, first_undone)) {
        first_undone++;
    }
    show_list(self, first_undone < c->count ? first_undone : 0);
}

static void leave(screen *self)
{
    lessons_state *s = self->state;
    lesson_page_close(&s->page);
    course_close(&s->course);
}

static screen_request handle_input(screen *self, screen_input input)
{
    lessons_state *s = self->state;
    const int row = self->menu.selected;
    if (s->is_in_lesson) {
        if (!lesson_page_input(&s->page, input)) {
            lesson_page_close(&s->page);
            show_list(self, s->page.index);
        }
    } else if (nav_leaves(input.nav) || (nav_chooses(input.nav) && row == s->course.count)) {
        return screen_do(SCREEN_POP);
    } else if (nav_chooses(input.nav)) {
        s->is_in_lesson = lesson_page_open(&s->page, self, &s->course, row);
    }
    return screen_do(SCREEN_STAY);
}

static screen_request update(screen *self, double seconds)
{
    lessons_state *s = self->state;
    const bool changed = s->is_in_lesson && lesson_page_update(&s->page, seconds);
    return screen_do(changed ? SCREEN_REDRAW : SCREEN_STAY);
}

static void draw_lesson_row(const screen *self, const course *c, int row)
{
    graphics *g = self->with->graphics;
    const widgets *w = &self->with->widgets;
    const lesson *l = &c->lessons[row];
    menu_draw_row(g->list, &self->menu, row, ALIGN_LEFT,
                  tr_format("{1}. {2}", number_of_integer(row + 1).text, lesson_tr(l->title)).text);
    SDL_Rect area = menu_row_inside(&self->menu, row);
    cut_left(w, &area, SUMMARY_X);
    const SDL_Rect tick = cut_right(w, &area, ICON_PIXELS);
    draw_label(g->list, area,
               menu_text(row == self->menu.selected ? MENU_INK : MENU_DIM, ALIGN_LEFT),
               lesson_tr(l->summary));
    if (course_is_done(c, row)) {
        graphics_icon(g, ICON_TICK, tick.x, tick.y + 3);
    }
}

static void draw_lessons_list(const screen *self, const course *c)
{
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    draw_dialog(list, dialog, tr("Lessons"));
    for (int row = m->first; row < m->first + m->visible; row++) {
        if (row < c->count) {
            draw_lesson_row(self, c, row);
        } else {
            menu_draw_row(list, m, row, ALIGN_LEFT, tr("Back"));
        }
    }
    menu_draw_scrollbar(&self->with->widgets, m);
    int32_t done = 0;
    for (int32_t i = 0; i < c->count; i++) {
        done += course_is_done(c, i);
    }
    draw_dialog_help(list, dialog,
                     tr_format("How Tarodev's controller works, rule by rule. {1} of {2} done.",
                               number_of_integer(done).text, number_of_integer(c->count).text)
                         .text);
    hints_draw_for_menu(list, self->with->devices, tr("Choose"));
}

static void draw(screen *self)
{
    const lessons_state *s = self->state;
    if (s->is_in_lesson) {
        lesson_page_draw(&s->page);
    } else {
        draw_lessons_list(self, &s->course);
    }
}

const screen_type lessons_screen = {sizeof(lessons_state), enter,  leave,
                                    handle_input,          update, draw};
