#include "game/text_fit.h"

#include <string.h>

enum {
    SLACK = 2 /* pixels, for rounding */
};

static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
static const char usual_words[] = "Ctrl Shift Alt Enter Return Esc Escape Space Tab Backspace Del "
                                  "Delete Home End PgUp PgDn Start Select Coyote Tiled LDtk JSON";

/* The rows of a line that capitals and Chinese characters take. */
static SDL_Rect ink_of(const drawn_item *text)
{
    return rect_inset(text->area, 0, text->area.h / 5);
}

static bool holds(SDL_Rect outer, SDL_Rect inner)
{
    SDL_Rect both;
    outer = rect_inset(outer, -SLACK, -SLACK);
    return SDL_RectEmpty(&inner) ||
           (SDL_IntersectRect(&outer, &inner, &both) && SDL_RectEquals(&both, &inner));
}

/* Empty if its clip hides it. */
static SDL_Rect visible_ink(const drawn_item *text)
{
    SDL_Rect ink = ink_of(text);
    if (!SDL_RectEmpty(&text->clip) && !SDL_IntersectRect(&ink, &text->clip, &ink)) {
        return (SDL_Rect){0};
    }
    return ink;
}

static void check_background(const rig *r, const drawn_item *text)
{
    const SDL_Rect ink = visible_ink(text);
    const SDL_Point start = {ink.x + SLACK, ink.y + ink.h / 2};
    const drawn_item *below = text;
    while (below-- > r->drawn) {
        if (below->kind == DRAW_FILL && below->area.h >= ink_of(text).h &&
            SDL_PointInRect(&start, &below->area)) {
            if (!holds(below->area, ink)) {
                fail_msg("\"%s\" runs out of what it is drawn on", text->text);
            }
            return;
        }
    }
}

static void check_overlaps(const rig *r, const drawn_item *text)
{
    SDL_Rect ink = rect_inset(visible_ink(text), 1, 1);
    for (const drawn_item *above = text + 1; above < r->drawn + r->drawn_count; above++) {
        const SDL_Rect other = visible_ink(above);
        if (above->kind == DRAW_FILL && above->area.h > ink.h &&
            SDL_HasIntersection(&above->area, &ink)) {
            return; /* a dialog has opened over it */
        }
        if (above->kind == DRAW_TEXT && strcmp(above->text, text->text) != 0 &&
            SDL_HasIntersection(&other, &ink)) {
            fail_msg("\"%s\" lies on \"%s\"", above->text, text->text);
        }
    }
}

void rig_assert_text_fits(rig *r)
{
    rig_draw_area(r, (SDL_Rect){0});
    const char *previous = "";
    for (const drawn_item *text = r->drawn; text < r->drawn + r->drawn_count; text++) {
        const SDL_Rect ink = visible_ink(text);
        if (text->kind != DRAW_TEXT || SDL_RectEmpty(&ink)) {
            continue;
        }
        if (text->is_ellipsis || ink.w + SLACK < text->area.w) {
            fail_msg("\"%s\" is cut short", text->is_ellipsis ? previous : text->text);
        }
        if (!holds((SDL_Rect){0, 0, r->size.x, r->size.y}, ink)) {
            fail_msg("\"%s\" leaves the window", text->text);
        }
        check_background(r, text);
        check_overlaps(r, text);
        previous = text->text;
    }
}

static bool is_listed(const char *list, const char *word, size_t length)
{
    for (; *list != '\0'; list += strspn(list, " ")) {
        const size_t listed = strcspn(list, " ");
        if (listed == length && strncmp(list, word, length) == 0) {
            return true;
        }
        list += listed;
    }
    return false;
}

static bool has_chinese(const char *text)
{
    while (*text != '\0') {
        const uint32_t character = utf8_next(&text);
        if (character >= 0x3000 && character != REPLACEMENT_CHARACTER) {
            return true;
        }
    }
    return false;
}

static bool has_english(const char *text, const char *allowed_words)
{
    for (text += strcspn(text, letters); *text != '\0'; text += strcspn(text, letters)) {
        const size_t length = strspn(text, letters);
        const char *end = text + length;
        if (*end != '\0' && strchr("._/", *end) != NULL && strspn(end + 1, letters) > 0) {
            end += strcspn(end, " ");
        } else if (length >= 3 && !is_listed(usual_words, text, length) &&
                   !is_listed(allowed_words, text, length)) {
            return true;
        }
        text = end;
    }
    return false;
}

void rig_assert_translated(rig *r, const char *allowed_words)
{
    rig_draw_area(r, (SDL_Rect){0});
    for (size_t i = 0; i < r->drawn_count; i++) {
        const char *text = r->drawn[i].text;
        if (!has_chinese(text) && has_english(text, allowed_words)) {
            fail_msg("\"%s\" is not translated", text);
        }
    }
}
