#include "game/hud/prompt.h"

#include <string.h>

#include "base/text.h"
#include "ui/line_break.h"
#include "ui/menu_style.h"

enum {
    WORD_SIZE = 256,
    SPACING = 1 /* between two pieces, as the font leaves between two letters */
};

static const font_face plain = {.scale = 1};

/* A character, or the key caps of one placeholder. */
typedef struct piece {
    size_t length; /* in the text */
    int width;
    uint32_t character; /* the first */
    key_caps caps;      /* none for a character */
} piece;

static size_t placeholder_length(const char *text, const char *name)
{
    const size_t length = strlen(name);
    return text[0] == '{' && strncmp(text + 1, name, length) == 0 && text[length + 1] == '}'
               ? length + 2
               : 0;
}

static piece caps_piece(const devices *input, const char *text)
{
    size_t length = placeholder_length(text, "move");
    if (length > 0) {
        return (piece){.length = length, .caps = caps_of_move(input)};
    }
    length = placeholder_length(text, "tune");
    if (length > 0) {
        return (piece){.length = length, .caps = caps_of_command(input, COMMAND_PANEL)};
    }
    for (action which = 0; which < ACTION_COUNT; which++) {
        length = placeholder_length(text, action_name(which));
        if (length > 0) {
            return (piece){.length = length, .caps = caps_of_action(input, which)};
        }
    }
    return (piece){0};
}

static piece next_piece(const font *f, const devices *input, const char *text)
{
    piece found = text[0] == '{' ? caps_piece(input, text) : (piece){0};
    const char *end = text;
    found.character = utf8_next(&end);
    if (found.caps.count > 0) {
        found.width = caps_width(f, &found.caps);
    } else {
        found.length = (size_t)(end - text);
        found.width = font_span_width(f, plain, text, found.length);
    }
    return found;
}

typedef struct line {
    const char *end;
    const char *next; /* NULL after the last */
    int width;
} line;

/*
 * It ends at a newline, at the last space or place between Chinese characters that fits, or else
 * between two pieces.
 */
static line first_line(const font *f, const devices *input, const char *text, int width)
{
    line at_break = {0};
    int used = -SPACING;
    uint32_t before = ' ';
    const char *at = text;
    while (*at != '\0' && *at != '\n') {
        const piece next = next_piece(f, input, at);
        if (before != ' ' && (*at == ' ' || line_may_break_between(before, next.character))) {
            at_break = (line){at, at + strspn(at, " "), used};
        }
        if (at > text && used + SPACING + next.width > width) {
            return at_break.end != NULL ? at_break : (line){at, at, used};
        }
        used += SPACING + next.width;
        before = next.character;
        at += next.length;
    }
    return (line){at, *at == '\n' ? at + 1 : NULL, SDL_max(used, 0)};
}

SDL_Point prompt_measure(const font *f, const devices *input, const char *text, int width)
{
    SDL_Point size = {0, 0};
    for (int count = 0; text != NULL && count < PROMPT_MAX_LINES; count++) {
        const line current = first_line(f, input, text, width);
        size = (SDL_Point){SDL_max(size.x, current.width), size.y + PROMPT_LINE_HEIGHT};
        text = current.next;
    }
    return size;
}

/* Draws the text up to a space, a brace or the line's end, and returns that as one piece. */
static piece draw_word(draw_list *list, SDL_Point at, SDL_Color colour, const char *text,
                       const char *end)
{
    char word[WORD_SIZE];
    const size_t length = SDL_min(1 + strcspn(text + 1, " {"), (size_t)(end - text));
    text_copy(word, SDL_min(length + 1, sizeof word), text);
    draw_text(list, at.x, at.y, menu_text(colour, ALIGN_LEFT), word);
    return (piece){.length = SDL_max(strlen(word), 1),
                   .width = font_width(list->font, plain, word)};
}

void prompt_draw(draw_list *list, const devices *input, const char *text, int width, SDL_Point at,
                 SDL_Color colour)
{
    for (int count = 0; text != NULL && count < PROMPT_MAX_LINES; count++) {
        const line current = first_line(list->font, input, text, width);
        const int y = at.y + count * PROMPT_LINE_HEIGHT + 1;
        int x = at.x - current.width / 2;
        while (text < current.end) {
            piece next = next_piece(list->font, input, text);
            if (next.caps.count > 0) {
                caps_draw(list, x, y, &next.caps);
            } else if (next.character != ' ') {
                next = draw_word(list, (SDL_Point){x, y}, colour, text, current.end);
            }
            x += next.width + SPACING;
            text += next.length;
        }
        text = current.next;
    }
}
