#include <string.h>

#include "support/check.h"
#include "support/sketch.h"
#include "view/object_art.h"
#include "view/overlay/legend.h"
#include "view/overlay/marks.h"
#include "view/overlay/overlay.h"
#include "view/rig.h"

enum {
    ARROW_LINES = 3
};

static const viewport view = {{0, 0, 1280, 720}, {-20, -10}, 32};

static font *text_font;
static draw_list *list;
static level lvl;
static cy_tuning tuning;
static cy_state state;
static cy_probes seen;
static tick_report report;
static label_space space;
static overlay_source source;

static void begin(const char *preset, const char *rows)
{
    level_free(&lvl);
    lvl = sketch_level(rows);
    tuning = sketch_tuning(preset);
    state_start(&state, lvl.world, &tuning);
    source = (overlay_source){lvl.world, &tuning, &state, &seen, &report, units_standard()};
}

static void play(cy_frame_input input)
{
    step_with_report(lvl.world, &tuning, &state, input, &(cy_step_options){.probes = &seen},
                     &report);
}

static debug_draw cleared_debug_draw(void)
{
    draw_list_clear(list);
    return (debug_draw){list, &view, 1};
}

static bool is_coloured(const draw_command *command, draw_kind kind, SDL_Color colour)
{
    return command->kind == kind && memcmp(&command->colour, &colour, sizeof colour) == 0;
}

static int count_lines(SDL_Color colour)
{
    int count = 0;
    for (int i = 0; i < list->count; i++) {
        count += is_coloured(&list->commands[i], DRAW_LINE, colour);
    }
    return count;
}

static const draw_command *find_text(const char *text)
{
    for (const draw_command *c = list->commands; c < list->commands + list->count; c++) {
        if (c->kind == DRAW_TEXT && strcmp(list->text + c->text, text) == 0) {
            return c;
        }
    }
    return NULL;
}

static void draw_readout(void)
{
    const debug_draw dd = cleared_debug_draw();
    overlay_draw_readout(
        &dd, &source, overlay_layout_panels(&dd, &source, vec2_of(state_feet(&state)), 0).readout);
}

/* A bar is drawn as its label, its background, and then what is left, if anything is. */
static int bar_width(const char *label, SDL_Color colour)
{
    draw_readout();
    const draw_command *text = find_text(label);
    assert_non_null(text);
    return is_coloured(&text[2], DRAW_FILL, colour) ? text[2].area.w : 0;
}

TEST(every_ray_is_drawn_in_the_colour_of_its_result)
{
    begin("classic", "....;....;.P..;####");
    sketch_set(&tuning, TUNE_RAYS_COUNT, 5);
    play((cy_frame_input){0});
    const debug_draw dd = cleared_debug_draw();
    overlay_draw_probes(&dd, &source);
    assert_int_equal(count_lines(THEME_RED), 5);
    assert_int_equal(count_lines(THEME_GREEN), 15);
}

TEST(the_overlay_draws_no_ray_that_the_step_did_not_cast)
{
    begin("classic", ".P..;####");
    play((cy_frame_input){0});
    seen.count = 0;
    const debug_draw dd = cleared_debug_draw();
    overlay_draw_probes(&dd, &source);
    assert_int_equal(count_lines(THEME_RED) + count_lines(THEME_GREEN), 0);
}

TEST(the_coyote_bar_drains_over_its_window)
{
    begin("classic", "P.......;#.......;#.......;#.......;#.......");
    while (player_timers_of(state_player(&state)).coyote_age == 0) {
        play((cy_frame_input){.x = CY_ONE});
    }
    int ticks = 0;
    for (int last = INT32_MAX, width; (width = bar_width("coyote", THEME_ORANGE)) > 0; ticks++) {
        assert_true(width < last);
        last = width;
        play((cy_frame_input){.x = CY_ONE});
    }
    assert_int_equal(ticks, 12);
}

TEST(an_optional_move_has_gauges_only_while_it_is_on)
{
    static const char *const labels[] = {"dashes", "wall grace", "steer lock", "stamina",
                                         "air jumps"};
    for (int on = 0; on <= 1; on++) {
        begin(on ? "default" : "classic", "P.......;########");
        sketch_set(&tuning, TUNE_JUMP_AIR_JUMPS, on);
        play((cy_frame_input){.buttons = CY_BUTTON_DASH});
        draw_readout();
        for (int i = 0; i < COUNT_OF(labels); i++) {
            assert_int_equal(find_text(labels[i]) != NULL, on);
        }
        assert_non_null(find_text(on ? "dash" : "grounded"));
    }
}

TEST(the_readout_shows_the_speed_that_gave_the_apex_and_marks_the_gravity_of_a_cut)
{
    begin("classic", "P;#");
    play((cy_frame_input){.buttons = CY_BUTTON_JUMP});
    play((cy_frame_input){0});
    draw_readout();
    assert_true(find_text("80.0") != NULL && find_text("cut") == NULL); /* it acts a tick later */
    while (report.apex == 0) {
        play((cy_frame_input){0});
    }
    draw_readout();
    assert_non_null(find_text("-9.3")); /* measured, which gives 1 - 9.3 / 10 */
    assert_non_null(find_text("0.07"));
    assert_non_null(find_text("-7.3")); /* the velocity, after this tick's gravity */
    assert_non_null(find_text("248.0"));
    assert_non_null(find_text("cut"));
}

static void check_panels(const viewport *shown, vec2 feet)
{
    const SDL_Rect legend = legend_area(text_font, shown->area, 1);
    const overlay_panels panels =
        overlay_layout_panels(&(debug_draw){list, shown, 1}, &source, feet, legend.h);
    const SDL_Rect player_column = {viewport_pixel(shown, feet).x - 20, 0, 40, shown->area.h};
    const SDL_Rect areas[] = {panels.inset.area, panels.readout};
    assert_false(SDL_HasIntersection(&areas[0], &areas[1]));
    for (int i = 0; i < COUNT_OF(areas); i++) {
        assert_false(SDL_HasIntersection(&areas[i], &player_column));
        assert_true(areas[i].x >= 0 && areas[i].x + areas[i].w <= shown->area.w);
        assert_true(areas[i].y >= 0 && areas[i].y + areas[i].h <= legend.y);
    }
    const debug_draw inset = {list, &panels.inset, 1};
    const double height = fixed_to_double(cy_state_body(&state).size.y);
    assert_true(debug_draw_sees(&inset, (vec2){feet.x, 0.2}, 0));
    assert_true(debug_draw_sees(&inset, (vec2){feet.x, -height - 0.2}, 0));
}

TEST(the_panels_keep_off_the_player_the_legend_and_each_other_and_show_the_whole_body)
{
    const viewport smallest = {{0, 0, 533, 300}, {-20, -10}, 533.0 / 40};
    for (int fullest = 0; fullest <= 1; fullest++) {
        begin(fullest ? "default" : "classic", "P;#");
        sketch_set(&tuning, TUNE_JUMP_AIR_JUMPS, fullest);
        for (int column = -20; column <= 20; column++) {
            sketch_set(&tuning, TUNE_BODY_HEIGHT, 2.1 + column / 10.0);
            state_start(&state, lvl.world, &tuning);
            check_panels(&view, (vec2){column, 0});
            check_panels(&smallest, (vec2){column, 0});
        }
    }
}

static const timeline_event two_assists[] = {{10, {CY_EVENT_COYOTE, {0, 0}, 5}},
                                             {20, {CY_EVENT_LAND, {0, 0}, 5}},
                                             {30, {CY_EVENT_BUFFER_MISSED, {0, 0}, 2}}};

TEST(marks_at_one_place_do_not_cover_each_other)
{
    const debug_draw dd = cleared_debug_draw();
    space.count = 0;
    marks_draw_tags(&dd, (timeline_events){two_assists, COUNT_OF(two_assists)}, NULL,
                    units_standard(), &space);
    const draw_command *saved = find_text("coyote, 42 ms late");
    const draw_command *missed = find_text("missed buffer by 17 ms");
    assert_true(saved != NULL && missed != NULL);
    assert_false(SDL_HasIntersection(&saved->area, &missed->area));
}

static int count_points_under_text(const trajectory *path)
{
    int count = 0;
    for (const draw_command *c = list->commands; c < list->commands + list->count; c++) {
        for (int32_t i = 0; c->kind == DRAW_TEXT && i < path->count; i++) {
            const SDL_Point point = viewport_pixel(&view, vec2_of(path->feet[i]));
            count += SDL_PointInRect(&point, &c->area) == SDL_TRUE;
        }
    }
    return count;
}

TEST(tags_keep_clear_of_a_trail_that_runs_where_they_would_go)
{
    static trajectory hop;
    begin("classic", "P.........;##########");
    sketch_set(&tuning, TUNE_JUMP_RELEASE_GRAVITY, 2.5);
    trajectory_jump(&hop, lvl.world, &tuning, &state, false);
    const timeline_event take_off = {1, {CY_EVENT_COYOTE, hop.feet[0], 5}};
    for (int is_taken = 0; is_taken <= 1; is_taken++) {
        const debug_draw dd = cleared_debug_draw();
        space.count = 0;
        if (is_taken) {
            label_space_take_path(&space, &dd, &hop);
        }
        marks_draw_tags(&dd, (timeline_events){&take_off, 1}, &hop, units_standard(), &space);
        assert_true(find_text("coyote, 42 ms late") != NULL && find_text("jump cut") != NULL);
        assert_int_equal(count_points_under_text(&hop) == 0, is_taken);
    }
}

TEST(only_a_jump_that_was_cut_is_marked)
{
    static trajectory jump;
    begin("classic", "P.........;##########");
    for (int held = 0; held <= 1; held++) {
        trajectory_jump(&jump, lvl.world, &tuning, &state, held);
        const debug_draw dd = cleared_debug_draw();
        space.count = 0;
        marks_draw_cuts(&dd, &jump);
        assert_int_equal(count_lines(THEME_PINK) > 0, !held);
        marks_draw_tags(&dd, (timeline_events){0}, &jump, units_standard(), &space);
        assert_int_equal(find_text("jump cut") != NULL, !held);
    }
}

static int count_outline(const char *rows)
{
    begin("default", rows);
    const debug_draw dd = cleared_debug_draw();
    overlay_draw_collision(&dd, &source);
    return count_lines((SDL_Color){255, 255, 255, 150});
}

TEST(the_outline_follows_the_surface_and_has_no_steps_under_a_slope)
{
    assert_int_equal(count_outline("P....;#####"), 1);
    assert_int_equal(count_outline("P.../#;.../##;######"), 4);
    assert_int_equal(count_outline("P.12##;######"), 4);
    assert_int_equal(count_outline("P.1.;####"), 4); /* with the drop behind half a slope */
}

static int count_arrows_on(cy_event_kind kind, cy_frame_input input, SDL_Color colour)
{
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        cy_events events;
        cy_step_with(lvl.world, &tuning, &state, input,
                     &(cy_step_options){.events = &events, .probes = &seen});
        for (int i = 0; i < events.count; i++) {
            if (events.list[i].kind == kind) {
                const debug_draw dd = cleared_debug_draw();
                overlay_draw_probes(&dd, &source);
                return count_lines(colour) / ARROW_LINES;
            }
        }
    }
    return -1;
}

TEST(a_nudge_is_an_arrow_and_a_plain_bump_is_not)
{
    for (int nudges = 0; nudges <= 1; nudges++) {
        begin("default", "..#..;.....;.....;.P...;#####");
        const cy_vec feet = state_feet(&state);
        cy_state_place(&state, lvl.world, &tuning,
                       (cy_vec){feet.x + (nudges ? CY_ONE / 5 : CY_ONE), feet.y});
        assert_int_equal(count_arrows_on(nudges ? CY_EVENT_NUDGE : CY_EVENT_BUMP,
                                         (cy_frame_input){.buttons = CY_BUTTON_JUMP}, THEME_ORANGE),
                         nudges);
    }
}

TEST(a_ray_that_looks_for_a_wall_has_colours_of_its_own)
{
    begin("default", "#....;#....;#P...;#....;#....;#....");
    play((cy_frame_input){0});
    const debug_draw dd = cleared_debug_draw();
    overlay_draw_probes(&dd, &source);
    int hits = 0;
    int misses = 0;
    for (int i = 0; i < seen.count; i++) {
        *(seen.list[i].hit ? &hits : &misses) += seen.list[i].kind == CY_PROBE_REACH_RAY;
    }
    assert_true(hits > 0 && misses > 0);
    assert_int_equal(count_lines(THEME_ORANGE), hits);
    assert_int_equal(count_lines(THEME_VIOLET), misses);
}

TEST(a_platform_shows_its_carry_and_the_speed_that_it_lends)
{
    begin("default", "P;#");
    const cy_vec end = {6 * CY_ONE, 2 * CY_ONE};
    const level_entity platform = {{.kind = CY_ENTITY_PLATFORM,
                                    .position = {0, 2 * CY_ONE},
                                    .size = {3 * CY_ONE, CY_ONE},
                                    .path = &end,
                                    .path_count = 1,
                                    .speed = 10 * CY_ONE},
                                   NULL};
    const uint8_t air[4 * 10] = {CY_CELL_EMPTY};
    const level_parts parts = {NULL, 10, 4, air, level_feet_in_cell(1, 1), &platform, 1};
    level_free(&lvl);
    assert_true(level_build(&lvl, &parts, "ride", NULL));
    source.world = lvl.world;
    state_start(&state, lvl.world, &tuning);
    play((cy_frame_input){0});
    play((cy_frame_input){0});
    const debug_draw dd = cleared_debug_draw();
    overlay_draw_probes(&dd, &source);
    assert_int_equal(count_lines(THEME_CYAN), 2 * ARROW_LINES);
}

static void begin_with(const char *rows, cy_entity object)
{
    rig r;
    rig_open(&r, rows, &object, 1);
    level_free(&lvl);
    lvl = r.lvl;
    tuning = r.tuning;
    state = r.state;
    source = (overlay_source){lvl.world, &tuning, &state, &seen, &report, units_standard()};
}

/* Whether the top edge of a box's outline was drawn. */
static bool has_box(box area, SDL_Color colour)
{
    const SDL_Rect outline = viewport_box(&view, area);
    for (const draw_command *c = list->commands; c < list->commands + list->count; c++) {
        if (is_coloured(c, DRAW_FILL, colour) && c->area.x == outline.x && c->area.y == outline.y &&
            c->area.w == outline.w) {
            return true;
        }
    }
    return false;
}

TEST(every_object_in_view_has_its_box_and_a_walker_its_patrol)
{
    for (cy_entity_kind kind = 0; kind < (cy_entity_kind)OBJECT_KIND_COUNT; kind++) {
        begin_with("P;;#{19}", rig_object(kind, 17, 1, 1, 1));
        const debug_draw dd = cleared_debug_draw();
        overlay_draw_collision(&dd, &source);
        const SDL_Color colour = *object_art_of(kind)->overlay_colour;
        assert_true(has_box(box_of_cell(17, 1), colour));
        assert_int_equal(count_lines(colour_with_alpha(colour, colour.a * 2 / 3)) > 0,
                         kind == CY_ENTITY_WALKER);
    }
}

TEST(an_enemy_shows_the_boxes_that_hurt_and_stomp_until_it_is_defeated)
{
    const box flyer = box_of_cell(0, 4);
    begin_with("P;{8}###", rig_object(CY_ENTITY_FLYER, 0, 4, 1, 1));
    box stomp = box_grown(flyer, tuning.rule[TUNE_STOMP_REACH]);
    stomp.bottom = flyer.bottom;
    bool showed_both = false;
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        play((cy_frame_input){0});
        const debug_draw dd = cleared_debug_draw();
        overlay_draw_collision(&dd, &source);
        overlay_draw_probes(&dd, &source);
        showed_both |= has_box(stomp, THEME_GREEN) &&
                       has_box(box_grown(flyer, -tuning.rule[TUNE_ENEMY_INSET]), THEME_RED);
    }
    assert_true(showed_both);
    assert_false(has_box(flyer, *object_art_of(CY_ENTITY_FLYER)->overlay_colour));
}

TEST(a_locked_move_has_no_gauge)
{
    begin_with("P;###", rig_object(CY_ENTITY_PICKUP, 0, 0, 1, 1));
    draw_readout();
    assert_null(find_text("dashes"));
    play((cy_frame_input){0});
    draw_readout();
    assert_non_null(find_text("dashes"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ray_is_drawn_in_the_colour_of_its_result),
        cmocka_unit_test(the_overlay_draws_no_ray_that_the_step_did_not_cast),
        cmocka_unit_test(the_coyote_bar_drains_over_its_window),
        cmocka_unit_test(an_optional_move_has_gauges_only_while_it_is_on),
        cmocka_unit_test(
            the_readout_shows_the_speed_that_gave_the_apex_and_marks_the_gravity_of_a_cut),
        cmocka_unit_test(
            the_panels_keep_off_the_player_the_legend_and_each_other_and_show_the_whole_body),
        cmocka_unit_test(tags_keep_clear_of_a_trail_that_runs_where_they_would_go),
        cmocka_unit_test(only_a_jump_that_was_cut_is_marked),
        cmocka_unit_test(marks_at_one_place_do_not_cover_each_other),
        cmocka_unit_test(the_outline_follows_the_surface_and_has_no_steps_under_a_slope),
        cmocka_unit_test(a_nudge_is_an_arrow_and_a_plain_bump_is_not),
        cmocka_unit_test(a_ray_that_looks_for_a_wall_has_colours_of_its_own),
        cmocka_unit_test(a_platform_shows_its_carry_and_the_speed_that_it_lends),
        cmocka_unit_test(every_object_in_view_has_its_box_and_a_walker_its_patrol),
        cmocka_unit_test(an_enemy_shows_the_boxes_that_hurt_and_stomp_until_it_is_defeated),
        cmocka_unit_test(a_locked_move_has_no_gauge),
    };
    text_font = font_load(SOURCE_DIR "/assets/fonts/coyote.png");
    list = draw_list_create(text_font);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    level_free(&lvl);
    draw_list_destroy(list);
    font_destroy(text_font);
    SDL_Quit();
    return failures;
}
