#include "ui/draw.h"

#include <stdlib.h>
#include <string.h>

#include "ui/theme.h"

static const char ellipsis[] = "…";

draw_list *draw_list_create(const font *f)
{
    draw_list *list = calloc(1, sizeof *list);
    if (list == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    list->font = f;
    return list;
}

void draw_list_destroy(draw_list *list)
{
    free(list);
}

void draw_list_clear(draw_list *list)
{
    list->count = 0;
    list->text_size = 0;
    list->caret = (SDL_Rect){0};
}

static void append(draw_list *list, draw_command command)
{
    if (list->count < DRAW_MAX_COMMANDS) {
        list->commands[list->count++] = command;
    }
}

void draw_fill(draw_list *list, SDL_Rect area, SDL_Color colour)
{
    if (area.w > 0 && area.h > 0 && colour.a > 0) {
        append(list, (draw_command){.kind = DRAW_FILL, .colour = colour, .area = area});
    }
}

void draw_rounded(draw_list *list, SDL_Rect area, int corner, SDL_Color colour)
{
    const SDL_Rect top = {area.x + corner, area.y, area.w - 2 * corner, corner};
    draw_fill(list, top, colour);
    draw_fill(list, rect_inset(area, 0, corner), colour);
    draw_fill(list, (SDL_Rect){top.x, area.y + area.h - corner, top.w, corner}, colour);
}

void draw_frame(draw_list *list, SDL_Rect area, int thickness, SDL_Color colour)
{
    const SDL_Rect sides = rect_inset(area, 0, thickness);
    draw_fill(list, (SDL_Rect){area.x, area.y, area.w, thickness}, colour);
    draw_fill(list, (SDL_Rect){area.x, sides.y + sides.h, area.w, thickness}, colour);
    draw_fill(list, (SDL_Rect){area.x, sides.y, thickness, sides.h}, colour);
    draw_fill(list, (SDL_Rect){area.x + area.w - thickness, sides.y, thickness, sides.h}, colour);
}

void draw_line(draw_list *list, SDL_Point from, SDL_Point to, int thickness, SDL_Color colour)
{
    const SDL_Rect run = {from.x, from.y, to.x - from.x, to.y - from.y};
    append(list,
           (draw_command){.kind = DRAW_LINE, .colour = colour, .area = run, .size = thickness});
}

static int draw_span(draw_list *list, int x, int y, text_style style, const char *text,
                     size_t length)
{
    const int scale = style.face.scale;
    const int width = font_span_width(list->font, style.face, text, length);
    if (length == 0 || length >= (size_t)(DRAW_MAX_TEXT - list->text_size)) {
        return width;
    }
    const draw_command command = {
        .kind = DRAW_TEXT,
        .colour = style.colour,
        .area = {x - width * (int)style.align / 2, y, width, FONT_LINE_HEIGHT * scale},
        .size = scale,
        .bold = style.face.bold,
        .text = list->text_size};
    memcpy(list->text + list->text_size, text, length);
    list->text_size += (int)length;
    list->text[list->text_size++] = '\0';
    if (style.shadow) {
        draw_command shadow = command;
        shadow.colour = colour_with_alpha(THEME_SHADE, style.colour.a);
        shadow.area.x += scale;
        shadow.area.y += scale;
        append(list, shadow);
    }
    append(list, command);
    return width;
}

int draw_text(draw_list *list, int x, int y, text_style style, const char *text)
{
    return draw_span(list, x, y, style, text, strlen(text));
}

void draw_label(draw_list *list, SDL_Rect area, text_style style, const char *text)
{
    const int y = area.y + (area.h - FONT_LINE_HEIGHT * style.face.scale) / 2;
    if (text[font_fit(list->font, style.face, text, area.w)] == '\0') {
        draw_text(list, area.x + area.w * (int)style.align / 2, y, style, text);
        return;
    }
    const int room = area.w - font_width(list->font, style.face, ellipsis) - style.face.scale;
    style.align = ALIGN_LEFT;
    const int width =
        draw_span(list, area.x, y, style, text, font_fit(list->font, style.face, text, room));
    draw_text(list, area.x + width + style.face.scale, y, style, ellipsis);
}

int draw_paragraph(draw_list *list, int x, int y, int width, text_style style, const char *text)
{
    int height = 0;
    while (text != NULL) {
        const font_line line = font_wrap(list->font, style.face, text, width);
        draw_span(list, x + width * (int)style.align / 2, y + height, style, text, line.length);
        height += FONT_LINE_HEIGHT * style.face.scale;
        text = line.next;
    }
    return height;
}

void draw_clip(draw_list *list, SDL_Rect area)
{
    append(list, (draw_command){.kind = DRAW_CLIP, .area = area});
}

void draw_unclip(draw_list *list)
{
    append(list, (draw_command){.kind = DRAW_CLIP});
}
