/* Any run of edits and saves, undone and saved, gives back the file's bytes. */
#include <string.h>

#include "base/file.h"
#include "editor/document_rig.h"
#include "editor/edits/paint.h"
#include "editor/edits/region.h"

enum {
    RUNS_PER_FORM = 4,
    ACTIONS_PER_RUN = 40
};

static const char sample[] =
    "// Château 雪 𝄞\n"
    "{\n"
    "\t\"name\" : \"By hand\", /* keep */\n"
    "\t\"entities\": [\n"
    "\t\t{\"type\": \"sign\", \"x\": 2, \"y\": 3, \"text\": \"caf\\u00e9 →\"}, // first\n"
    "\t\t{\"y\": 1.50, \"x\": 4, \"type\": \"platform\",\n"
    "\t\t \"path\": [[8, 1.5], ]},\n"
    "\t],\n"
    "\t\"tiles\": [\n"
    "\t\t\"\", // sky\n"
    "\t\t\"      o\",\n"
    "\t\t\"............\",\n"
    "\t\t\".P...12##L.G\",\n"
    "\t\t/* ground */ \"###^########\"\n"
    "\t],\n"
    "\t\"tuning\": {\"dash.count\": 0}\n"
    "}";

typedef struct file_form {
    const char *encoding, *mark, *line_end;
} file_form;

#define MARK "\xEF\xBB\xBF"

static const file_form forms[] = {{"UTF-8", "", "\n"},        {"UTF-8", MARK, "\n"},
                                  {"UTF-8", "", "\r\n"},      {"UTF-8", "", "\r"},
                                  {"UTF-16LE", MARK, "\r\n"}, {"UTF-16BE", "", "\n"},
                                  {"UTF-32LE", MARK, "\n"}};

static text_buffer sample_in(const file_form *form)
{
    text_buffer text = {0};
    text_append(&text, form->mark);
    for (const char *c = sample; *c != '\0'; c++) {
        text_append_bytes(&text, *c == '\n' ? form->line_end : c,
                          *c == '\n' ? strlen(form->line_end) : 1);
    }
    char converted[sizeof sample * 8]; /* as UTF-32, with longer line ends */
    const char *in = text.data;
    char *out = converted;
    size_t in_left = text.length;
    size_t out_left = sizeof converted;
    SDL_iconv_t converter = SDL_iconv_open(form->encoding, "UTF-8");
    SDL_iconv(converter, &in, &in_left, &out, &out_left);
    SDL_iconv_close(converter);
    assert_int_equal(in_left, 0);
    text.length = 0;
    text_append_bytes(&text, converted, sizeof converted - out_left);
    return text;
}

static uint64_t seed;

static int32_t between(int32_t least, int32_t most)
{
    seed = seed * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return least + (int32_t)((seed >> 33) % (uint64_t)(most - least + 1));
}

/* One number to a statement, since the order within an initializer is the compiler's choice. */
static SDL_Point any_point(SDL_Point least, SDL_Point most)
{
    const int32_t x = between(least.x, most.x);
    return (SDL_Point){x, between(least.y, most.y)};
}

static void edit_objects(editable_level *e, SDL_Point at)
{
    const int32_t index = e->entity_count > 0 ? between(0, e->entity_count - 1) : -1;
    const cy_vec place = {at.x * CY_ONE, at.y * CY_ONE};
    level_entity added = {.definition = {.position = place, .size = {CY_ONE, CY_ONE}}};
    switch (between(0, index >= 0 ? 4 : 1)) {
    case 0:
        added.definition.kind = CY_ENTITY_TRIGGER;
        added.text = "\"%s\"\n→ 𝄞";
        editable_level_add_entity(e, &added);
        break;
    case 1:
        added.definition.kind = CY_ENTITY_DOOR;
        added.definition.channel = between(0, 15);
        editable_level_add_entity(e, &added);
        break;
    case 2:
        region_move_entity(e, index, (cy_vec){CY_ONE / 2, -CY_ONE});
        break;
    case 3:
        region_mirror_entity(e, index);
        break;
    default:
        editable_level_remove_entity(e, index);
    }
}

static void edit_settings(editable_level *e)
{
    editable_level_set_name(e, scratch_format("Näme %d", (int)between(0, 2)));
    e->theme = (level_theme)between(0, THEME_COUNT - 1);
    e->tuning.has[TUNE_JUMP_SPEED] = between(0, 1) == 1;
    e->tuning.value[TUNE_JUMP_SPEED] = between(20, 30) * CY_ONE;
}

static void edit_somehow(editable_level *e)
{
    const SDL_Point last = {e->width - 1, e->height - 1};
    const SDL_Point at = any_point((SDL_Point){0, 0}, last);
    const SDL_Point to = any_point(at, last);
    const SDL_Point shift = any_point((SDL_Point){-1, -1}, (SDL_Point){2, 2});
    const SDL_Rect area = {at.x, at.y, to.x - at.x + 1, to.y - at.y + 1};
    const cell_brush brush = {(cy_cell)between(0, CELL_KIND_COUNT - 1), .turns_to_fit = true};
    editable_level copy = region_copy(e, area);
    switch (between(0, 11)) {
    case 0:
        paint_line(e, brush, at, to);
        break;
    case 1:
        paint_rectangle(e, brush, area);
        break;
    case 2:
        paint_fill(e, brush, at);
        break;
    case 3:
        paint_spawn(e, at);
        break;
    case 4:
        region_move(e, area, shift);
        break;
    case 5:
        region_mirror(e, area);
        break;
    case 6:
        region_clear(e, area);
        break;
    case 7:
        region_paste(e, &copy, shift);
        break;
    case 8:
        editable_level_resize(e, (level_margins){shift.x, shift.y, at.x % 3 - 1, at.y % 3 - 1});
        break;
    case 9:
        edit_settings(e);
        break;
    default:
        edit_objects(e, at);
    }
    editable_level_free(&copy);
}

static void make_stroke(void)
{
    editable_level edited = editable_level_copy(document_level(doc));
    for (int32_t frames = between(1, 3); frames > 0; frames--) {
        edit_somehow(&edited);
        document_preview(doc, &edited);
    }
    editable_level_free(&edited);
}

static void act_somehow(void)
{
    static void (*const actions[])(document *) = {document_save, document_undo,   document_undo,
                                                  document_redo, document_revert, document_cancel};
    const int32_t choice = between(0, 3 * COUNT_OF(actions));
    make_stroke();
    (choice < COUNT_OF(actions) ? actions[choice] : document_commit)(doc);
}

static void assert_saves_as(const char *path, const text_buffer *expected)
{
    document_save(doc);
    assert_false(document_get_status(doc).is_modified);
    text_buffer bytes = {0};
    assert_true(file_read(path, &bytes, NULL));
    assert_int_equal(bytes.length, expected->length);
    assert_memory_equal(bytes.data, expected->data, bytes.length);
    text_buffer_free(&bytes);
}

static void check_run(rig *r, const text_buffer *original)
{
    const char *path =
        scratch_write_bytes(scratch_format("%s/a.json", r->name), original->data, original->length);
    document_rig_open(r, path);
    for (int i = 0; i < ACTIONS_PER_RUN; i++) {
        act_somehow();
    }
    document_save(doc);
    text_buffer edited = {0};
    assert_true(file_read(path, &edited, NULL));
    assert_memory_equal(edited.data, original->data, 16); /* in the same encoding */

    int steps = 0;
    for (; document_get_status(doc).can_undo && steps <= ACTIONS_PER_RUN; steps++) {
        document_undo(doc);
    }
    assert_in_range(steps, ACTIONS_PER_RUN / 8, ACTIONS_PER_RUN);
    assert_saves_as(path, original);
    for (; steps > 0; steps--) {
        document_redo(doc);
    }
    assert_saves_as(path, &edited);
    text_buffer_free(&edited);
}

static void undo_gives_back_the_files_bytes_and_redo_the_edited_ones(void **state)
{
    for (int form = 0; form < COUNT_OF(forms); form++) {
        text_buffer original = sample_in(&forms[form]);
        for (int run = 0; run < RUNS_PER_FORM; run++) {
            seed = (uint64_t)form * RUNS_PER_FORM + (uint64_t)run;
            check_run(*state, &original);
        }
        text_buffer_free(&original);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCUMENT_TEST(undo_gives_back_the_files_bytes_and_redo_the_edited_ones),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
