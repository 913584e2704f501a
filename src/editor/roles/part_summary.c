#include "editor/roles/part_summary.h"

#include <string.h>

#include "editor/roles/role_style.h"

/* A whole sentence for each source of a guess that the importer names. */
static const struct {
    const char *source, *sentence;
} guesses[] = {
    {"layer", TR_MARK("Guessed from layer \"{1}\"")},
    {"layer property", TR_MARK("Guessed from layer property \"{1}\"")},
    {"object", TR_MARK("Guessed from object \"{1}\"")},
    {"object property", TR_MARK("Guessed from object property \"{1}\"")},
    {"tile class", TR_MARK("Guessed from tile class \"{1}\"")},
    {"tile property", TR_MARK("Guessed from tile property \"{1}\"")},
    {"value", TR_MARK("Guessed from value \"{1}\"")},
    {"image", TR_MARK("Guessed from image \"{1}\"")},
    {"object that names another map",
     TR_MARK("Guessed from object that names another map \"{1}\"")},
    {"tile shapes in layer", TR_MARK("Guessed from tile shapes in layer \"{1}\"")},
    {"transparent tile in layer", TR_MARK("Guessed from transparent tile in layer \"{1}\"")},
    {"shapes over the ground's picture in layer",
     TR_MARK("Guessed from shapes over the ground's picture in layer \"{1}\"")},
};

static tr_text describe_guess(const map_part *part)
{
    for (size_t i = 0; i < SDL_arraysize(guesses); i++) {
        if (strcmp(guesses[i].source, part->source) == 0) {
            return tr_format(guesses[i].sentence, part->source_name);
        }
    }
    return tr_format("Guessed from \"{1}\"", part->source_name);
}

static tr_text describe_reason(const map_part *part)
{
    if (part->role == ROLE_NONE) {
        return tr_format("It does nothing in the game.");
    }
    if (part->origin == ROLE_BY_GUESS) {
        return describe_guess(part);
    }
    if (part->origin == ROLE_BY_CLASS) {
        return tr_format("By the class \"{1}\"", part->source_name);
    }
    return part->is_choice_used ? tr_format("Your choice")
                                : tr_format("Your choice for \"{1}\"", part->source_name);
}

static tr_text describe_places(const map_part *part)
{
    static const struct {
        const char *one, *many;
    } sentences[SIDECAR_SECTION_COUNT] = {
        [SIDECAR_LAYERS] = {TR_MARK("Layer \"{1}\", in 1 place"),
                            TR_MARK("Layer \"{1}\", in {2} places")},
        [SIDECAR_TILES] = {TR_MARK("Tile \"{1}\", in 1 place"),
                           TR_MARK("Tile \"{1}\", in {2} places")},
        [SIDECAR_OBJECTS] = {TR_MARK("Object \"{1}\", in 1 place"),
                             TR_MARK("Object \"{1}\", in {2} places")}};
    char key[96];
    text_copy_printable(key, sizeof key, part->key);
    return tr_format(part->count == 1 ? sentences[part->section].one
                                      : sentences[part->section].many,
                     key, number_of_integer(part->count).text);
}

static tr_text describe_role(const map_part *part)
{
    const tr_text name = part->role != ROLE_NONE ? tr_fill("{1}", role_label(part->role).text)
                                                 : tr_format("No role");
    return part->is_mixed ? tr_format("{1}, in part", name.text) : name;
}

static void line_pass(form *f, SDL_Color colour, const char *text)
{
    draw_label(f->w->list, cut_top(f->w, &f->rest, FONT_LINE_HEIGHT),
               widgets_style(f->w, colour, ALIGN_LEFT), text);
}

static void two_lines_pass(form *f, SDL_Color colour, const char *text)
{
    const font_line first =
        font_wrap(f->w->list->font, (font_face){f->w->scale, false}, text, f->rest.w);
    tr_text start;
    text_copy(start.text, first.length + 1, text);
    line_pass(f, colour, start.text);
    line_pass(f, colour, first.next != NULL ? first.next : "");
}

void part_summary_pass(form *f, const map_part *part)
{
    form_heading(f, part->name);
    line_pass(f, THEME_FAINT, describe_places(part).text);
    line_pass(f, part_role_colour(part), describe_role(part).text);
    two_lines_pass(f, THEME_DIM, describe_reason(part).text);
}
