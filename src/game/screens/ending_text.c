#include "game/screens/ending_text.h"

#include "base/translate.h"
#include "game/hud/numbers.h"

enum {
    TEXT_WIDTH = ENDING_PANEL_WIDTH - 2 * DIALOG_PADDING,
    PAGE_HEIGHT = 285,
    GAP = 8
};

/* Text on its way down the pages. One page is measured, and drawn if there is a list. */
typedef struct page_writer {
    const font *font;
    draw_list *list;
    int wanted_page, wanted_height;
    int page, y;
} page_writer;

/* A gap is never the first or last thing on a page. */
static void add_gap(page_writer *w)
{
    w->y += w->y > 0 ? GAP : 0;
}

static void make_room(page_writer *w, int height)
{
    if (w->y > 0 && w->y + height > PAGE_HEIGHT) {
        w->page++;
        w->y = 0;
    }
}

static void add_line(page_writer *w, text_style style, const char *text, size_t length)
{
    const int height = FONT_LINE_HEIGHT * style.face.scale;
    make_room(w, height);
    if (w->page == w->wanted_page) {
        w->wanted_height = w->y + height;
    }
    if (w->page == w->wanted_page && w->list != NULL) {
        char line[PACK_ENDING_SIZE];
        text_copy(line, SDL_min(length + 1, sizeof line), text);
        draw_text(w->list, ENDING_PANEL_LEFT + DIALOG_PADDING + TEXT_WIDTH * (int)style.align / 2,
                  ENDING_PANEL_TOP + DIALOG_PADDING + w->y, style, line);
    }
    w->y += height;
}

static void add_text(page_writer *w, text_style style, const char *text)
{
    while (text != NULL) {
        const font_line line = font_wrap(w->font, style.face, text, TEXT_WIDTH);
        if (line.length > 0) {
            add_line(w, style, text, line.length);
        } else {
            add_gap(w);
        }
        text = line.next;
    }
}

static void add_heading(page_writer *w, const char *text)
{
    text_style style = menu_bold(MENU_GOLD, ALIGN_CENTRE);
    style.face.scale = 2;
    add_text(w, style, text);
}

static void add_name_and_author(page_writer *w, const listed_pack *entry)
{
    add_text(w, menu_bold(MENU_ACCENT, ALIGN_CENTRE), listed_pack_shown_name(entry));
    if (entry->contents.author[0] != '\0') {
        add_text(w, menu_text(MENU_DIM, ALIGN_CENTRE),
                 tr_format("by {1}", entry->contents.author).text);
    }
}

static void add_words(page_writer *w, const listed_pack *entry)
{
    const char *words = entry->contents.ending.words;
    add_heading(w, tr("The end"));
    add_name_and_author(w, entry);
    add_gap(w);
    add_text(w, menu_text(MENU_TEXT, words != NULL ? ALIGN_LEFT : ALIGN_CENTRE),
             words != NULL ? listed_pack_shown_text(entry, words) : tr("Thank you for playing."));
}

static void add_game_credits(page_writer *w)
{
    static const char *const parts[][2] = {
        {TR_MARK("The game's code, art, levels and music"), TR_MARK("The Coyote project")},
        {TR_MARK("After the ideas of"), TR_MARK("Tarodev's Ultimate 2D Controller\nCeleste")},
        {TR_MARK("Made with"), TR_MARK("SDL2, SDL2_image, SDL2_ttf,\nSDL2_mixer and cJSON")},
    };
    for (size_t i = 0; i < SDL_arraysize(parts); i++) {
        add_gap(w);
        add_text(w, menu_bold(MENU_ACCENT, ALIGN_CENTRE), tr(parts[i][0]));
        add_text(w, menu_text(MENU_TEXT, ALIGN_CENTRE), tr(parts[i][1]));
    }
}

static void add_credits(page_writer *w, const listed_pack *entry)
{
    const pack_ending *ending = &entry->contents.ending;
    add_heading(w, tr("Credits"));
    add_name_and_author(w, entry);
    for (int32_t i = 0; i < ending->credit_count; i++) {
        add_text(w, menu_text(MENU_TEXT, ALIGN_CENTRE),
                 listed_pack_shown_text(entry, ending->credits[i]));
    }
    page_writer measured = {.font = w->font};
    add_game_credits(&measured);
    make_room(w, GAP + measured.wanted_height);
    add_game_credits(w);
}

static page_writer write_pages(page_writer w, const listed_pack *entry, ending_text which)
{
    if (which == ENDING_WORDS) {
        add_words(&w, entry);
    } else {
        add_credits(&w, entry);
    }
    return w;
}

int ending_text_count_pages(const font *f, const listed_pack *entry, ending_text which)
{
    return write_pages((page_writer){.font = f}, entry, which).page + 1;
}

void ending_text_draw(draw_list *list, const listed_pack *entry, ending_text which, int page)
{
    const page_writer measured =
        write_pages((page_writer){list->font, .wanted_page = page}, entry, which);
    const int number_height = measured.page > 0 ? GAP : 0;
    const SDL_Rect panel =
        ending_panel(measured.wanted_height + 2 * DIALOG_PADDING + number_height);
    draw_panel(list, panel);
    write_pages((page_writer){list->font, list, .wanted_page = page}, entry, which);
    if (measured.page > 0) {
        draw_text(list, panel.x + panel.w - DIALOG_PADDING,
                  panel.y + panel.h - 4 - FONT_LINE_HEIGHT, menu_text(MENU_DIM, ALIGN_RIGHT),
                  format_fraction(page + 1, measured.page + 1).text);
    }
}
