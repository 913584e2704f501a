#include "ui/notice_draw.h"

#include "base/path.h"
#include "ui/canvas.h"
#include "ui/menu_style.h"

enum {
    TOP_Y = 30,
    TOP_WIDTH = 480,
    MARGIN = 6,
    PADDING = 8,
    BANNER_WIDTH = 760,
    MAX_FILE_NAME = 128, /* bytes */
    CHARACTER_WIDTH = 8  /* the excerpt is set in columns, as in a text editor */
};

void notice_draw_top(draw_list *list, const char *text)
{
    const text_style style = menu_text(MENU_TEXT, ALIGN_LEFT);
    const SDL_Point size = font_measure(list->font, style.face, text, TOP_WIDTH);
    const int width = size.x + 2 * DIALOG_PADDING + MARGIN;
    const SDL_Rect panel = {(CANVAS_WIDTH - width) / 2, TOP_Y, width, size.y + 2 * MARGIN};
    draw_panel(list, panel);
    draw_fill(list, (SDL_Rect){panel.x + MARGIN, panel.y + MARGIN, 3, size.y}, MENU_ACCENT);
    draw_paragraph(list, panel.x + DIALOG_PADDING + MARGIN, panel.y + MARGIN, TOP_WIDTH, style,
                   text);
}

void notice_draw_status(draw_list *list, SDL_Point bottom, int width, int scale, const char *text,
                        severity kind)
{
    const text_style style = {{scale, false}, THEME_TEXT, ALIGN_CENTRE, false};
    const SDL_Point size = font_measure(list->font, style.face, text, width);
    const SDL_Rect inside = {bottom.x - size.x / 2, bottom.y - size.y - 2 * MARGIN * scale, size.x,
                             size.y};
    draw_rounded(list, rect_inset(inside, -9 * scale, -5 * scale), scale,
                 kind == SEVERITY_NOTE ? THEME_EDGE : THEME_RED);
    draw_fill(list, rect_inset(inside, -8 * scale, -4 * scale), THEME_SHADE);
    draw_paragraph(list, inside.x, inside.y, size.x, style, text);
}

static void draw_success(draw_list *list, SDL_Rect area, int scale, const char *text)
{
    const text_style style = {{scale, true}, THEME_GREEN, ALIGN_CENTRE, false};
    const int width = font_width(list->font, style.face, text) + 2 * PADDING * scale;
    const SDL_Rect plate = {area.x + (area.w - width) / 2, area.y + area.h / 10, width,
                            (FONT_LINE_HEIGHT + PADDING) * scale};
    draw_rounded(list, plate, scale, THEME_PANEL);
    draw_label(list, plate, style, text);
}

/* Scrolled so that the marked character is in view. */
static void draw_excerpt(draw_list *list, SDL_Rect well, int scale, const diagnostic *message,
                         SDL_Color accent)
{
    const int pitch = CHARACTER_WIDTH * scale;
    const int columns = well.w / pitch - 1;
    const int first = message->caret < columns ? 0 : message->caret - columns / 2;
    const int left = well.x + pitch / 2 - first * pitch;
    draw_fill(list, well, THEME_SHADE);
    draw_fill(list, (SDL_Rect){left + message->caret * pitch, well.y, pitch, well.h}, accent);

    const char *next = message->excerpt;
    for (int column = 0; *next != '\0' && column < first + columns; column++) {
        const char *start = next;
        utf8_next(&next);
        char character[5] = {0};
        SDL_memcpy(character, start, SDL_min((size_t)(next - start), sizeof character - 1));
        const SDL_Color colour = column == message->caret ? THEME_SHADE : THEME_TEXT;
        if (column >= first) {
            draw_text(list, left + column * pitch + (pitch + scale) / 2, well.y + scale,
                      (text_style){{scale, false}, colour, ALIGN_CENTRE, false}, character);
        }
    }
}

void notice_draw_banner(draw_list *list, SDL_Rect area, int scale, const notice *banner)
{
    const diagnostic *message = &banner->cause;
    if (banner->severity == SEVERITY_NOTE) {
        draw_success(list, area, scale, banner->message.text);
        return;
    }
    const SDL_Color accent = message->severity == SEVERITY_ERROR ? THEME_RED : THEME_YELLOW;
    const text_style plain = {{scale, false}, THEME_TEXT, ALIGN_LEFT, false};
    const int padding = PADDING * scale;
    const int line = (FONT_LINE_HEIGHT + 2) * scale;
    const int width = SDL_min(area.w - 4 * padding, BANNER_WIDTH * scale);
    const int cause_height = font_measure(list->font, plain.face, message->cause, width).y;
    const int excerpt_height = message->excerpt[0] != '\0' ? line + padding / 2 : 0;
    const SDL_Rect inside = {area.x + (area.w - width) / 2, area.y + 2 * padding, width,
                             line + cause_height + excerpt_height};
    draw_fill(list, rect_inset(inside, -padding, -padding), THEME_PANEL);
    draw_frame(list, rect_inset(inside, -padding, -padding), 2 * scale, accent);

    const int taken = draw_text(list, inside.x + inside.w, inside.y + scale,
                                (text_style){{scale, false}, THEME_DIM, ALIGN_RIGHT, false},
                                banner->message.text);
    char text[256];
    text_copy(text, MAX_FILE_NAME, path_name(message->file));
    if (message->line > 0) {
        text_concatenate(text, sizeof text,
                         tr_format(", line {1}, column {2}", number_of_integer(message->line).text,
                                   number_of_integer(message->column).text)
                             .text);
    }
    draw_label(list, (SDL_Rect){inside.x, inside.y, inside.w - taken - padding, line},
               (text_style){{scale, true}, accent, ALIGN_LEFT, false}, text);
    draw_paragraph(list, inside.x, inside.y + line, width, plain, message->cause);
    if (excerpt_height > 0) {
        draw_excerpt(list, (SDL_Rect){inside.x, inside.y + inside.h - line, width, line}, scale,
                     message, accent);
    }
}
