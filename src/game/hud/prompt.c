#include "game/hud/prompt.h"

#include <string.h>

#include "base/text.h"
#include "ui/menu_style.h"

enum {
    WORD_SIZE = 256,
    SPACING = 1 /* between two pieces, as the font leaves between two letters */
};

static const font_face plain = {.scale = 1};

/* What cannot be split over two lines: a word, a space, or key caps. */
typedef struct piece {
    size_t length; /* in the text */
    int width;
    key_caps caps; /* none for a word */
    char word[WORD_SIZE];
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

/* A word that is longer than a line comes in several pieces. */
static piece next_piece(const font *f, const devices *input, const char *text, int width)
{
    piece found = caps_piece(input, text);
    if (found.length > 0) {
        found.width = caps_width(f, &found.caps);
        return found;
    }
    text_copy(found.word, sizeof found.word, text);
    found.word[text[0] == ' ' ? 1 : 1 + strcspn(found.word + 1, " \n{")] = '\0';
    const size_t fitting = font_fit(f, plain, found.word, width);
    if (fitting > 0) {
        found.word[fitting] = '\0';
    }
    found.length = SDL_max(strlen(found.word), 1);
    found.width = font_width(f, plain, found.word);
    return found;
}

typedef struct line {
    const char *end;
    const char *next; /* NULL after the last */
    int width;
} line;

/* It ends at a line break, at the last space that fits, or else between two pieces. */
static line first_line(const font *f, const devices *input, const char *text, int width)
{
    line at_space = {0};
    int used = -SPACING;
    const char *at = text;
    while (*at != '\0' && *at != '\n') {
        if (*at == ' ' && at > text && at[-1] != ' ') {
            at_space = (line){at, at + strspn(at, " "), used};
        }
        const piece next = next_piece(f, input, at, width);
        if (at > text && used + SPACING + next.width > width) {
            return at_space.end != NULL ? at_space : (line){at, at, used};
        }
        used += SPACING + next.width;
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

void prompt_draw(draw_list *list, const devices *input, const char *text, int width, SDL_Point at,
                 SDL_Color colour)
{
    for (int count = 0; text != NULL && count < PROMPT_MAX_LINES; count++) {
        const line current = first_line(list->font, input, text, width);
        const int y = at.y + count * PROMPT_LINE_HEIGHT + 1;
        int x = at.x - current.width / 2;
        while (text < current.end) {
            const piece next = next_piece(list->font, input, text, width);
            if (next.caps.count > 0) {
                caps_draw(list, x, y, &next.caps);
            } else if (next.word[0] != ' ') {
                draw_text(list, x, y, menu_text(colour, ALIGN_LEFT), next.word);
            }
            x += next.width + SPACING;
            text += next.length;
        }
        text = current.next;
    }
}
