#include "ui/notice_draw.h"

#include "base/path.h"
#include "ui/theme.h"

enum {
    PADDING = 8,
    MAX_WIDTH = 760,
    CHARACTER_WIDTH = 8 /* the excerpt is set in columns, as in the editor */
};

static void draw_reloaded(draw_list *list, SDL_Rect area, int scale)
{
    const text_style style = {{scale, true}, THEME_GREEN, ALIGN_CENTRE, false};
    const char *text = "✓ Reloaded";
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

static void describe_place(char *text, size_t size, const diagnostic *message)
{
    char name[128];
    text_copy(name, sizeof name, path_name(message->file));
    if (message->line > 0) {
        SDL_snprintf(text, size, "%s, line %d, column %d", name, message->line, message->column);
    } else {
        SDL_snprintf(text, size, "%s", name);
    }
}

static void describe_outcome(char *text, size_t size, const diagnostics *report)
{
    const int errors = report->totals[SEVERITY_ERROR];
    const int warnings = report->totals[SEVERITY_WARNING];
    if (errors > 0) {
        SDL_snprintf(text, size, "%d error%s: still playing the last good level", errors,
                     errors == 1 ? "" : "s");
    } else {
        SDL_snprintf(text, size, "Reloaded with %d warning%s", warnings, warnings == 1 ? "" : "s");
    }
}

void banner_draw(draw_list *list, SDL_Rect area, int scale, const diagnostics *report)
{
    const diagnostic *message = diagnostics_worst(report);
    if (message == NULL || message->severity == SEVERITY_NOTE) {
        draw_reloaded(list, area, scale);
        return;
    }
    const SDL_Color accent = message->severity == SEVERITY_ERROR ? THEME_RED : THEME_YELLOW;
    const text_style plain = {{scale, false}, THEME_TEXT, ALIGN_LEFT, false};
    const int padding = PADDING * scale;
    const int line = (FONT_LINE_HEIGHT + 2) * scale;
    const int width = SDL_min(area.w - 4 * padding, MAX_WIDTH * scale);
    const int cause_height = font_measure(list->font, plain.face, message->cause, width).y;
    const int excerpt_height = message->excerpt[0] != '\0' ? line + padding / 2 : 0;
    const SDL_Rect inside = {area.x + (area.w - width) / 2, area.y + 2 * padding, width,
                             line + cause_height + excerpt_height};
    draw_fill(list, rect_inset(inside, -padding, -padding), THEME_PANEL);
    draw_frame(list, rect_inset(inside, -padding, -padding), 2 * scale, accent);

    char text[256];
    describe_outcome(text, sizeof text, report);
    const int taken = draw_text(list, inside.x + inside.w, inside.y + scale,
                                (text_style){{scale, false}, THEME_DIM, ALIGN_RIGHT, false}, text);
    describe_place(text, sizeof text, message);
    draw_label(list, (SDL_Rect){inside.x, inside.y, inside.w - taken - padding, line},
               (text_style){{scale, true}, accent, ALIGN_LEFT, false}, text);
    draw_paragraph(list, inside.x, inside.y + line, width, plain, message->cause);
    if (excerpt_height > 0) {
        draw_excerpt(list, (SDL_Rect){inside.x, inside.y + inside.h - line, width, line}, scale,
                     message, accent);
    }
}
