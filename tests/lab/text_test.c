/* Every state of the lab has room for its text, in each language and units, in a small and a usual
 * window. */
#include <string.h>

#include "content/export/export.h"
#include "content/tuning/original_names.h"
#include "game/text_fit.h"
#include "lab/lab_rig.h"
#include "lab/panel_rows.h"

static const char flat[] = "P..G;####";

static const struct variant {
    const char *language;
    SDL_Point size;
    const char *units;
} variants[] = {{"en", {853, 480}, "tiles"},    {"en", {1280, 720}, "tiles"},
                {"en", {853, 480}, "frames"},   {"en", {853, 480}, "pixels"},
                {"zh-CN", {853, 480}, "tiles"}, {"zh-CN", {1280, 720}, "pixels"},
                {"zh-CN", {853, 480}, "frames"}};

static const struct variant *variant;

/* Presets, files and levels keep their names, and so do Tarodev and his fields. */
static void check(void)
{
    rig_assert_text_fits(bench.rig);
    if (strcmp(variant->language, "en") != 0) {
        text_buffer names = {0};
        text_append(&names, "Tarodev tarodev mine sketch One Two Gap Godot Unity GDScript "
                            "CharacterBody MonoBehaviour libcoyote");
        for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
            text_append_format(&names, " %s", tuning_preset_name(i));
        }
        for (int32_t i = 0; i < ORIGINAL_NAME_COUNT; i++) {
            const char *name = original_name_at(i)->name;
            text_append_format(&names, " %s", name + strspn(name, "_"));
        }
        rig_assert_translated(bench.rig, names.data);
        text_buffer_free(&names);
    }
}

static void press_and_check(SDL_Scancode key)
{
    lab_rig_press(key);
    check();
}

/* Points at each text in turn, and so at whatever has a hint. The game's picture has none. */
static void check_every_hint(void)
{
    enum {
        MOST_POINTS = 256
    };
    SDL_Point points[MOST_POINTS];
    int count = 0;
    rig_draw(bench.rig);
    int last_y = -1;
    for (size_t i = 0; i < bench.rig->drawn_count; i++) {
        const drawn_item *item = &bench.rig->drawn[i];
        const bool is_button = i > 0 && item[-1].kind == DRAW_FILL;
        if (item->kind == DRAW_TEXT && (item->area.y != last_y || is_button)) {
            assert_true(count < MOST_POINTS);
            points[count++] = (SDL_Point){item->area.x + 1, item->area.y + item->area.h / 2};
            last_y = item->area.y;
        }
    }
    for (int i = 0; i < count; i++) {
        lab_rig_mouse(SDL_MOUSEMOTION, points[i]);
        check();
    }
    lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){0, 0});
}

static void open_lab(void)
{
    bench.rig->size = variant->size;
    rig_set_options(bench.rig, scratch_format("\"language\": \"%s\", \"units\": \"%s\"",
                                              variant->language, variant->units));
    lab_rig_open(flat);
}

static void in_each_variant(void (*walk)(void))
{
    for (variant = variants; variant < variants + COUNT_OF(variants); variant++) {
        open_lab();
        walk();
    }
}

/* Each is changed, so that its help has the line about what it was, and its heading a count. */
static void walk_rows(void)
{
    lab_rig_press(SDL_SCANCODE_PAGEDOWN);
    lab_rig_press(SDL_SCANCODE_PAGEDOWN);
    row rows[ROW_COUNT];
    rows_make(rows);
    for (int i = 0; i < ROW_COUNT - SETTING_COUNT; i++) {
        if (row_is_editable(&rows[i])) {
            const cy_tuning before = *lab_rig_tuning();
            lab_rig_press(SDL_SCANCODE_L);
            if (memcmp(before.value, lab_rig_tuning()->value, sizeof before.value) == 0) {
                lab_rig_press(SDL_SCANCODE_J);
            }
            check();
        }
        if (rows[i].kind == ROW_VALUE) {
            rig_find(bench.rig, tuning_describe(rows[i].key)->key);
        }
        if (rows[i].kind >= ROW_HEADING) {
            lab_rig_press(SDL_SCANCODE_K);
        }
    }
    lab_rig_click(tr_format("Main {1}", "12").text);
    check();
    lab_rig_click(tr("Reset all"));
}

static void walk_hints(void)
{
    lab_rig_play(60, (cy_frame_input){0});
    check_every_hint();
    lab_rig_click("default");
    check_every_hint();
    for (int i = 0; tuning_preset_name(i) != NULL; i++) {
        press_and_check(SDL_SCANCODE_K);
    }
    press_and_check(SDL_SCANCODE_K);
    press_and_check(SDL_SCANCODE_K);
    lab_rig_press(SDL_SCANCODE_ESCAPE);
    lab_rig_click(tr("Units"));
    check_every_hint();
}

static void walk_typing(void)
{
    press_and_check(SDL_SCANCODE_TAB);
    lab_rig_press(SDL_SCANCODE_TAB);
    press_and_check(SDL_SCANCODE_SLASH);
    lab_rig_send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "_fall_Clamp"}});
    check();
    press_and_check(SDL_SCANCODE_RETURN);
    press_and_check(SDL_SCANCODE_O);
    lab_rig_type("1000");
    check();
    lab_rig_enter("jump.speed", "?");
    check();
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        lab_rig_enter(metric_describe(outcome_describe(which)->metric)->key, "0");
        check();
        lab_rig_press(SDL_SCANCODE_U);
        lab_rig_press(SDL_SCANCODE_O);
        lab_rig_type("100000");
        check();
        lab_rig_press(SDL_SCANCODE_U);
    }
    lab_rig_select("zz");
    check();
}

static void walk_saving(void)
{
    press_and_check(SDL_SCANCODE_F7);
    lab_rig_type("?");
    check();
    lab_rig_press(SDL_SCANCODE_ESCAPE);
    for (int round = 0; round < 2; round++) {
        lab_rig_press(SDL_SCANCODE_F7);
        lab_rig_type("mine");
        check();
        press_and_check(SDL_SCANCODE_RETURN);
    }
    press_and_check(SDL_SCANCODE_F6);
    press_and_check(SDL_SCANCODE_F8);
    for (export_target target = 0; target < EXPORT_COUNT; target++) {
        press_and_check(SDL_SCANCODE_F9);
        press_and_check(SDL_SCANCODE_DOWN);
        press_and_check(SDL_SCANCODE_RETURN);
    }
    press_and_check(SDL_SCANCODE_B);
    press_and_check(SDL_SCANCODE_B);
    lab_rig_pick("mine", "runner");
    check();
    lab_rig_pick("runner", "crisp");
    check();
}

static void walk_overrides(void)
{
    lab_rig_change_level(flat, "gravity.apex=123.45");
    lab_rig_enter("gravity.apex", "50");
    check();
    lab_rig_select("assist.coyote");
    press_and_check(SDL_SCANCODE_N);
    lab_rig_press(SDL_SCANCODE_SLASH);
    press_and_check(SDL_SCANCODE_ESCAPE);
    press_and_check(SDL_SCANCODE_N);
    lab_rig_play(60, (cy_frame_input){0});
    press_and_check(SDL_SCANCODE_T);
    for (int speed = 0; speed < 4; speed++) {
        press_and_check(SDL_SCANCODE_M);
    }
}

/* Its levels are sound with a coin out of reach, impossible, and unreadable. */
static void walk_verdicts(void)
{
    rig *r = bench.rig;
    const char *one = scratch_format("%s/shipped/one.json", r->name);
    scratch_write(one,
                  "{\"name\": \"One\", \"tiles\": [\"#####\", \"o#...\", \"##P.G\", \"#####\"]}");
    scratch_write(scratch_format("%s/shipped/gap.json", r->name),
                  "{\"name\": \"Gap\", \"tiles\": [\"#####\", \"...#.\", \".P.#G\", \"#####\"]}");
    scratch_write(scratch_format("%s/shipped/x.json", r->name), "{");
    rig_list_campaign(r, "\"one.json\", \"gap.json\", \"x.json\"");
    r->runs_playtests = true;
    rig_relaunch(r);
    rig_open(r, scratch_path(one));
    press_and_check(SDL_SCANCODE_F1);
    rig_await_playtest(r);
    press_and_check(SDL_SCANCODE_E);
    rig_await(r, tr_plural(1, "{1} coin missed", "{1} coins missed").text);
    check_every_hint();
    press_and_check(SDL_SCANCODE_N);
}

TEST(every_row_and_its_help)
{
    in_each_variant(walk_rows);
}
TEST(every_hint_and_the_list_of_tunings)
{
    in_each_variant(walk_hints);
}
TEST(searching_and_typing)
{
    in_each_variant(walk_typing);
}
TEST(saving)
{
    in_each_variant(walk_saving);
}
TEST(overridden_values_and_time)
{
    in_each_variant(walk_overrides);
}
TEST(the_verdict_and_the_table_of_all_levels)
{
    in_each_variant(walk_verdicts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(every_row_and_its_help),     LAB_TEST(every_hint_and_the_list_of_tunings),
        LAB_TEST(searching_and_typing),       LAB_TEST(saving),
        LAB_TEST(overridden_values_and_time), LAB_TEST(the_verdict_and_the_table_of_all_levels),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
